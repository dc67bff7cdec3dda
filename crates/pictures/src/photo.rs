//! Finding a maze that is somewhere in a picture, at any angle and in any light.
//!
//! The work is done on a smaller copy of the picture, the [`Scene`]. Removing shadows and uneven
//! light from it leaves the [`Ink`]. Each connected piece of ink is a stroke, and nearby strokes
//! are grouped into [`Figure`]s. A figure is read as a [`rectangle`] if it has a grid, and
//! otherwise pixel by pixel inside its [`outline`].

mod axis;
mod figure;
mod filter;
mod grid;
mod grid_lines;
mod measured_figure;
mod outline;
mod rectangle;
mod scene;
mod straighten;
mod tile_states;

use image::RgbImage;
use parlour_core::Point;

use self::figure::{Figure, Strokes};
use self::measured_figure::{ColouredAreas, MeasuredFigure};
use self::scene::{Ink, Scene};
use self::straighten::Straightening;
use crate::PictureError;
use crate::ends::Ends;

use crate::reading::{Layout, Reading, Tone};
use crate::tiles;

/// The lighting is measured over squares of 1/32 of the picture's length, then 1/12, and so on. A
/// small square follows shadows closely, but mistakes a wall that is thicker than the square for a
/// shadow.
const LIGHT_DIVISIONS: [u32; 4] = [32, 12, 5, 1];
/// If a maze's walls are fewer than this many pixels apart, it is read again from a more detailed
/// copy of the picture.
const COMFORTABLE_PITCH: f32 = 9.0;

/// Why no maze was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NoMaze,
    /// There is a grid, but many walls are broken or do not line up with it.
    Irregular,
    /// The wall near this pixel of the picture is neither clearly there nor clearly absent.
    UnclearWall(Point),
    Blurred,
    CutOff,
    SeveralMazes,
}

impl From<Failure> for PictureError {
    fn from(failure: Failure) -> Self {
        Self::Unclear(match failure {
            Failure::NoMaze => return Self::NoMaze,
            Failure::SeveralMazes => return Self::SeveralMazes,
            Failure::Irregular => "many of its walls are broken or out of line".to_owned(),
            Failure::UnclearWall(pixel) => {
                format!("the wall near pixel {pixel} is faint, broken or hidden")
            }
            Failure::Blurred => "its walls are too fine, faint or blurred".to_owned(),
            Failure::CutOff => "part of it is missing".to_owned(),
        })
    }
}

/// Reads the maze whose walls have one of `tones`. A picture that `is_flat` has no noise.
pub fn read(picture: &RgbImage, tones: &[Tone], is_flat: bool) -> Result<Reading, Failure> {
    let scene = Scene::new(picture, is_flat);
    let mut tones = tones.to_vec();
    let likely = scene.likely_tone();
    tones.sort_by_key(|&tone| tone != likely);
    search(&scene, &tones, Some(picture))
}

/// Looks for a maze in `scene`. If the full-size `picture` is given, a fine maze is looked at again
/// in more detail.
fn search(
    scene: &Scene,
    tones: &[Tone],
    mut picture: Option<&RgbImage>,
) -> Result<Reading, Failure> {
    let mut second_best = None;
    let mut failure = None;
    let mut is_tone_settled = false;

    let inks = tones
        .iter()
        .flat_map(|&tone| LIGHT_DIVISIONS.map(|parts| (tone, parts)));
    for (ink, strokes) in inks.flat_map(|(tone, parts)| versions_of_ink(scene.ink(tone, parts))) {
        if is_tone_settled && ink.tone != tones[0] {
            break;
        }
        let figures = strokes.figures(&ink);
        for figure in &figures {
            let is_finely_drawn = figure.passage + figure.wall < COMFORTABLE_PITCH;
            let closer = picture
                .take_if(|_| is_finely_drawn)
                .and_then(|picture| scene.closer(picture, figure));
            let closely = closer.and_then(|closer| search(&closer, &[ink.tone], None).ok());

            let read = closely.map_or_else(|| read_figure(scene, &ink, figure), Ok);
            match read {
                // An earlier attempt found a maze with a flaw, such as an unclear wall. Reading it
                // pixel by pixel would hide that flaw, so this result is ignored.
                Ok(reading) if reading.layout == Layout::Outline && failure.is_some() => {}
                Ok(reading) if is_final(&reading) => {
                    let is_maze =
                        |other| read_figure(scene, &ink, other).is_ok_and(|other| other.is_sound);
                    if figures
                        .iter()
                        .any(|other| other.rivals(figure) && is_maze(other))
                    {
                        return Err(Failure::SeveralMazes);
                    }
                    return Ok(reading);
                }
                Ok(reading) if ink.tone == tones[0] && is_passable(&reading) => {
                    second_best.get_or_insert(reading);
                }
                Ok(_) | Err(Failure::NoMaze) => {}
                Err(cause) if second_best.is_none() => {
                    // Thin lines on a grid must be the walls, so the other tone need not be tried.
                    let is_thin = !scene.is_flat && 2.0 * figure.wall < figure.passage;
                    is_tone_settled |= is_thin && matches!(cause, Failure::UnclearWall(_));
                    failure = failure.or(Some(cause));
                }
                Err(_) => {}
            }
        }
    }
    failure.map_or(second_best.ok_or(Failure::NoMaze), Err)
}

/// Whether the search can stop. An outline with no ends is not enough, since it may be only a part
/// of the maze, or the table round it.
fn is_final(reading: &Reading) -> bool {
    reading.is_sound
        && (reading.layout != Layout::Outline || matches!(reading.ends, Ends::Shown { .. }))
}

/// Whether `reading` will do if nothing better is found. A real maze may be in several pieces, but
/// blocks or curves in many pieces have more likely been misread.
fn is_passable(reading: &Reading) -> bool {
    let min_joined = match (reading.layout, reading.tone) {
        (Layout::Cells, _) => 0.3,
        (Layout::Outline, _) => 0.5,
        (_, Tone::Dark) => 0.85,
        (_, Tone::Light) => return false,
    };
    tiles::joined_share(&reading.walls) >= min_joined
}

/// The versions of the ink to try: first without any lines ruled between its blocks, then as it is.
fn versions_of_ink(ink: Ink) -> impl Iterator<Item = (Ink, Strokes)> {
    let strokes = Strokes::of(&ink);
    let unruled = grid_lines::removed(&ink, &strokes).map(|ink| {
        let strokes = Strokes::of(&ink);
        (ink, strokes)
    });
    unruled.into_iter().chain([(ink, strokes)])
}

fn read_figure(scene: &Scene, ink: &Ink, figure: &Figure) -> Result<Reading, Failure> {
    let measured = MeasuredFigure::new(scene, ink, figure).ok_or(Failure::NoMaze)?;
    let on_grid = match Straightening::of(figure) {
        Some(straightening) => read_with_colours_either_way(&measured, |areas| {
            rectangle::read(&measured, &straightening, areas)
        }),
        None => Err(Failure::NoMaze),
    };
    let in_outline =
        || read_with_colours_either_way(&measured, |areas| outline::read(&measured, areas));
    match on_grid {
        Err(Failure::NoMaze) => in_outline(),
        // In a narrow shape, hexagons can pass for slanting squares. A clean drawing has no damage
        // to explain walls that are out of line, so its grid must be of another kind.
        Err(Failure::Irregular) if scene.is_flat => {
            in_outline().ok().filter(is_final).ok_or(Failure::Irregular)
        }
        read => read,
    }
}

/// Reads the figure with its coloured lines as floor, in case they are a drawn solution. If the
/// result is not clearly a maze, it tries again with them as walls.
fn read_with_colours_either_way(
    measured: &MeasuredFigure,
    read: impl Fn(ColouredAreas) -> Result<Reading, Failure>,
) -> Result<Reading, Failure> {
    let without = read(ColouredAreas::Floor);
    if without.as_ref().is_ok_and(|reading| reading.is_sound) || !measured.has_dark_areas() {
        return without;
    }
    match (read(ColouredAreas::Wall), without) {
        (Ok(with), _) if with.is_sound => Ok(with),
        (with, Err(Failure::NoMaze)) => with,
        (_, without) => without,
    }
}
