//! Choosing among the ways of reading a picture.
//!
//! The quick ways are tried first, and the first result that is plainly a maze is taken. If there
//! is none, a drawing may still be a map, such as a game level, which can have any shape.

use image::RgbImage;
use parlour_core::{Point, Size};
use parlour_maze::MazeError;

use crate::PictureError;
use crate::drawing::{self, Drawing};
use crate::ends::Ends;
use crate::geometry::{Bounds, image_size};
use crate::photo::{self, Failure};
use crate::reading::{Layout, Reading, Tone};
use crate::threshold::Thresholded;
use crate::tiles;

/// A picture with more pixels than this, and many tones, is assumed to be a photograph. So it is
/// not tried as a drawing first.
const MAX_PIXELS_TRIED_AS_DRAWING: usize = 3_000_000;

/// Tiles of fewer pixels than this can be read only as a drawing.
const MIN_TILE_PIXELS: f32 = 3.0;

/// A map counts as walled if this share of its border is wall. It is under a half, because some
/// maps have no right or bottom wall.
const MIN_WALLED_SHARE: f32 = 0.45;

/// A clean drawing with at most this many tiles on a side is assumed to be a real grid of tiles,
/// and not one that fits by chance.
const MAX_COARSE_TILES: f32 = 100.0;

pub fn find(picture: &RgbImage, invert: bool) -> Result<Reading, PictureError> {
    let thresholded = Thresholded::of(picture);
    let usual = read(picture, &thresholded, &[Tone::Dark, Tone::Light]);
    if !invert {
        return usual;
    }
    let tone = usual.map_or(Tone::Dark, |reading| reading.tone);
    read(picture, &thresholded, &[tone.other()])
}

/// Reads a maze whose walls have one of `tones`. The first tone is used if the picture does not
/// show which is right.
fn read(
    picture: &RgbImage,
    thresholded: &Thresholded,
    tones: &[Tone],
) -> Result<Reading, PictureError> {
    let is_plain = |drawing: &Drawing| drawing.is_exact && drawing.reading.is_sound;
    let as_drawing = || drawing::read(picture, thresholded, tones[0]);
    let may_be_drawn =
        thresholded.is_flat || image_size(picture).area() <= MAX_PIXELS_TRIED_AS_DRAWING;

    let drawn = match may_be_drawn.then(as_drawing) {
        Some(Ok(drawing)) if is_plain(&drawing) => return Ok(drawing.reading),
        // Its light tiles are joined, so as walls they would leave no route between two doors.
        Some(Ok(drawing))
            if is_one_grid(&drawing) && tiles::joined_share(&drawing.reading.walls) == 1.0 =>
        {
            return Ok(drawing.reading);
        }
        Some(Err(error @ (MazeError::BadSize(_) | MazeError::TooManyTiles(_)))) => {
            return Err(error.into());
        }
        drawn => drawn,
    };
    // If dark walls run along the picture's very edge, the maze cannot have light walls.
    let fills_picture = |drawing: &Drawing| {
        let walls = &drawing.reading.walls;
        drawing.is_exact
            && walls.size() == image_size(picture)
            && tiles::walled_share(walls) >= MIN_WALLED_SHARE
    };
    let may_be_swapped =
        may_be_drawn && !matches!(&drawn, Some(Ok(drawing)) if fills_picture(drawing));
    if let (true, Some(&tone)) = (may_be_swapped, tones.get(1))
        && let Ok(drawing) = drawing::read(picture, thresholded, tone)
        && is_plain(&drawing)
        && tiles::is_made_of_cells(&drawing.reading.walls)
    {
        return Ok(drawing.reading);
    }
    let drawn = match drawn {
        Some(Ok(drawing)) if is_one_grid(&drawing) => return Ok(drawing.reading),
        drawn => drawn,
    };

    let exact = drawn
        .as_ref()
        .and_then(|drawn| drawn.as_ref().ok())
        .filter(|drawing| drawing.is_exact);
    let photographed = match exact {
        Some(drawing) if drawing.reading.passage < MIN_TILE_PIXELS => Err(Failure::NoMaze),
        _ => photo::read(picture, tones, thresholded.is_flat),
    };
    let is_exact = exact.is_some();
    let drawn = || drawn.unwrap_or_else(as_drawing);

    match photographed {
        Ok(reading) if is_exact && !reading.is_sound => {
            as_map(drawn(), thresholded, Failure::NoMaze)
        }
        Ok(reading) if reading.layout == Layout::Outline && !thresholded.is_flat => Ok(reading),
        Ok(reading) if reading.layout == Layout::Outline => {
            Ok(outline_or_map(reading, drawn().ok()))
        }
        Ok(mut reading) => {
            // If no ends were found, try reading the picture as a drawing. If that gives the same
            // walls, use its ends.
            if matches!(reading.ends, Ends::Unknown { .. })
                && let Ok(drawing) = drawn()
                && drawing.reading.walls == reading.walls
            {
                reading.ends = drawing.reading.ends;
            }
            Ok(reading)
        }
        Err(failure) => as_map(drawn(), thresholded, failure),
    }
}

/// Whether a drawing is one grid of cells right out to its outer wall. A micromouse maze may have a
/// corridor that runs nearly all the way round, but unlike a frame, its outer wall touches the rest.
fn is_one_grid(drawing: &Drawing) -> bool {
    let walls = &drawing.reading.walls;
    drawing.is_exact
        && tiles::is_made_of_cells(walls)
        && tiles::doors(walls).len() <= tiles::MAX_DOORS
        && tiles::spurs(walls) > 0
}

/// Chooses between two readings of one picture: the `outline` of a maze, and the map that was read
/// as a drawing. If the maze is alone on its page, the margin is cropped, so that its tiles have
/// the same coordinates in both.
fn outline_or_map(mut outline: Reading, drawn: Option<Drawing>) -> Reading {
    let Some(Drawing { reading: map, .. }) = drawn else {
        return outline;
    };
    let Some(floor) = Bounds::around(tiles::inverted(&outline.walls).ones()) else {
        return outline;
    };
    let last = Bounds::whole(map.walls.size()).last;
    let [first, last] = [Point::default(), last].map(|tile| map.placement.middle(tile).pixel());
    let page = Bounds { first, last };

    let near = floor.grown((outline.passage / 2.0) as usize + 2, outline.walls.size());
    let is_alone = map.tone == outline.tone
        && Bounds::around([near.first, near.last, first, last]) == Some(near);
    if !is_alone {
        return outline;
    }
    // The outline only keeps routes from going round the outside. A map that fills its rectangle
    // has no outside, so it is used as it is.
    let floor_of = |walls, size: Size| tiles::floor_share(walls) * size.area() as f32;
    let fills_it =
        floor_of(&outline.walls, outline.walls.size()) >= 0.96 * floor_of(&map.walls, page.size());
    if fills_it && tiles::walled_share(&map.walls) >= 0.85 {
        return map;
    }
    if map.layout != Layout::Pixels {
        return outline;
    }

    if Bounds::around([floor.first, floor.last, first, last]) == Some(page) {
        outline.crop(page);
    }
    outline
}

/// Reads a drawing as a map. This is the last resort, after the search for a maze ended in
/// `failure`.
fn as_map(
    drawn: Result<Drawing, MazeError>,
    thresholded: &Thresholded,
    failure: Failure,
) -> Result<Reading, PictureError> {
    let Drawing {
        mut reading,
        is_exact,
        is_clear,
        tile_width,
    } = match (drawn, &failure) {
        (Ok(drawing), _) => drawing,
        (Err(error), Failure::NoMaze) => return Err(error.into()),
        (Err(error @ MazeError::NoMazeInPicture), Failure::CutOff | Failure::Irregular)
            if thresholded.is_flat =>
        {
            return Err(error.into());
        }
        _ => return Err(failure.into()),
    };

    let is_walled = tiles::walled_share(&reading.walls) >= MIN_WALLED_SHARE;
    let is_joined = |share| tiles::joined_share(&reading.walls) >= share;
    // Light lettering or lines on a dark background look like narrow passages too. They cover very
    // little of the picture, so a map must have enough floor.
    let has_floor = tiles::floor_share(&reading.walls) >= 0.28
        || (failure == Failure::NoMaze && is_joined(0.2));
    // A maze with a title and a frame may fit a grid by chance, but only a grid of many small
    // tiles.
    let is_coarse = Bounds::whole(reading.walls.size()).extent() <= MAX_COARSE_TILES
        || (tile_width >= 4.0 && is_walled);
    let is_tiled = if is_exact {
        has_floor
    } else {
        is_clear && thresholded.is_flat && is_coarse && is_joined(0.5)
    };
    if is_tiled && failure != Failure::SeveralMazes {
        return Ok(reading);
    }

    let (size, whole) = (reading.walls.size(), thresholded.dark.size());
    let corner = reading.placement.middle(Point::default()).pixel();
    let has_margin = corner.x.min(corner.y) > 0 && size.width + 2 <= whole.width;
    let may_be_a_map = match failure {
        Failure::NoMaze => !thresholded.is_low_contrast && is_joined(0.2),
        Failure::Irregular => thresholded.is_flat && is_walled,
        Failure::CutOff => thresholded.is_flat && is_walled && !has_margin,
        _ => false,
    };
    if !may_be_a_map {
        return Err(failure.into());
    }

    let could_go_round = !is_walled && (has_margin || !thresholded.is_flat);
    if could_go_round && matches!(reading.ends, Ends::Usual { .. }) {
        reading.ends = Ends::Unknown {
            only: None,
            why: "it does not look like a maze, having no outer wall and no marks".to_owned(),
        };
    }
    Ok(reading)
}
