//! Finding a maze that is somewhere in a picture, at any angle and in any light.
//!
//! The work is done on a reduced copy, the [`Scene`]. Evening out its light gives the [`Ink`], whose
//! strokes are gathered into [`Figure`]s. A figure is read on a [`grid`] if it has one, and otherwise
//! inside its [`outline`].

mod axis;
mod figure;
mod filter;
mod grid;
mod grid_lines;
mod outline;
mod scene;
mod sheet;
mod straighten;
mod survey;

use image::RgbImage;
use parlour_core::Point;

use self::figure::{Figure, Strokes};
use self::scene::{Ink, Scene};
use self::sheet::{Sheet, Spread};
use self::straighten::Straightening;
use crate::PictureError;
use crate::geometry::{Bounds, size_of};
use crate::reading::{Layout, Reading, Tone};
use crate::tiles;

/// The light is judged over this many parts of the picture's length. A small part follows shadows
/// closely, but takes a wall that is thicker than itself for one.
const LIGHT_DIVISIONS: [u32; 4] = [48, 16, 6, 1];
/// A maze with fewer pixels than this from wall to wall is looked at again, more closely.
const COMFORTABLE_PITCH: f32 = 12.0;

/// Why no maze was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NoMaze,
    /// There is a grid, but many walls fill only a part of their place in it.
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

/// Reads the maze whose walls have one of `tones`.
pub fn read(picture: &RgbImage, tones: &[Tone]) -> Result<Reading, Failure> {
    let scene = Scene::new(picture, Bounds::whole(size_of(picture)));
    let mut tones = tones.to_vec();
    let likely = scene.likely_tone();
    tones.sort_by_key(|&tone| tone != likely);
    search(&scene, &tones, Some(picture))
}

/// With the whole `picture` at hand, a fine maze can be looked at more closely.
fn search(
    scene: &Scene,
    tones: &[Tone],
    mut picture: Option<&RgbImage>,
) -> Result<Reading, Failure> {
    let mut second_best = None;
    let mut failure = None;

    let inks = tones
        .iter()
        .flat_map(|&tone| LIGHT_DIVISIONS.map(|parts| (tone, parts)));
    for (ink, strokes) in inks.flat_map(|(tone, parts)| ways_to_see(scene.ink(tone, parts))) {
        let figures = strokes.figures(&ink);
        for figure in &figures {
            let is_fine = figure.passage + figure.wall < COMFORTABLE_PITCH;
            let closer = picture
                .filter(|_| is_fine)
                .and_then(|picture| scene.closer(picture, figure));
            let attempt = match closer {
                Some(closer) => {
                    picture = None;
                    search(&closer, &[ink.tone], None)
                        .map(Attempt::Final)
                        .or_else(|_| read_figure(scene, &ink, figure))
                }
                None => read_figure(scene, &ink, figure),
            };

            match attempt {
                Ok(Attempt::Final(reading)) if reading.is_sound => {
                    let is_maze = |other| {
                        read_figure(scene, &ink, other).is_ok_and(|other| other.reading().is_sound)
                    };
                    let has_rival = figures
                        .iter()
                        .any(|other| other.rivals(figure) && is_maze(other));
                    return if has_rival {
                        Err(Failure::SeveralMazes)
                    } else {
                        Ok(reading)
                    };
                }
                Ok(Attempt::Final(reading) | Attempt::ForLackOfGrid(reading)) => {
                    let is_likely =
                        ink.tone == tones[0] && tiles::joined_share(&reading.walls) >= 0.3;
                    if second_best.is_none() && is_likely {
                        second_best = Some(reading);
                    }
                }
                Err(Failure::NoMaze) => {}
                Err(cause) => failure = failure.or(Some(cause)),
            }
        }
    }

    // Pixels are no answer for a maze that showed a grid.
    match (second_best, failure) {
        (Some(reading), None) => Ok(reading),
        (Some(reading), _) if reading.layout != Layout::Outline => Ok(reading),
        (_, failure) => Err(failure.unwrap_or(Failure::NoMaze)),
    }
}

/// The ink without any lines that are ruled between its blocks, and then the ink as it is.
fn ways_to_see(ink: Ink) -> impl Iterator<Item = (Ink, Strokes)> {
    let strokes = Strokes::of(&ink);
    let unruled = grid_lines::removed(&ink, &strokes).map(|ink| {
        let strokes = Strokes::of(&ink);
        (ink, strokes)
    });
    unruled.into_iter().chain([(ink, strokes)])
}

enum Attempt {
    Final(Reading),
    /// The walls run two ways, so a better view of them might still find a grid.
    ForLackOfGrid(Reading),
}

impl Attempt {
    fn reading(&self) -> &Reading {
        match self {
            Self::Final(reading) | Self::ForLackOfGrid(reading) => reading,
        }
    }
}

fn read_figure(scene: &Scene, ink: &Ink, figure: &Figure) -> Result<Attempt, Failure> {
    let sheet = Sheet::new(scene, ink, figure).ok_or(Failure::NoMaze)?;
    let Some(straightening) = Straightening::of(figure) else {
        return first_sound(&sheet, |spread| outline::read(&sheet, spread)).map(Attempt::Final);
    };

    match first_sound(&sheet, |spread| grid::read(&sheet, &straightening, spread)) {
        Err(Failure::NoMaze) => {
            first_sound(&sheet, |spread| outline::read(&sheet, spread)).map(Attempt::ForLackOfGrid)
        }
        read => read.map(Attempt::Final),
    }
}

/// Lines of colour are first taken for a solution, and then for walls.
fn first_sound(
    sheet: &Sheet,
    read: impl Fn(Spread) -> Result<Reading, Failure>,
) -> Result<Reading, Failure> {
    let without = read(Spread::Floor);
    if without.as_ref().is_ok_and(|reading| reading.is_sound) || !sheet.has_dark_spread() {
        return without;
    }
    match (read(Spread::Wall), without) {
        (Ok(with), _) if with.is_sound => Ok(with),
        (with, Err(Failure::NoMaze)) => with,
        (_, without) => without,
    }
}
