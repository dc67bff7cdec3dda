//! Reads a clean, upright drawing at its full size. One lightness threshold divides all its pixels
//! into dark and light.
//!
//! This is quick, and reads tiles as small as a pixel. `parlour_maze` fits the grid, and each tile
//! is then checked against the picture's tones.

use std::collections::HashMap;
use std::ops::Range;

use image::RgbImage;
use parlour_core::{BitGrid, Point, Rng};
use parlour_maze::{MazeError, Reduction, Tiling};

use crate::ends::EndClues;
use crate::geometry::{Bounds, Place, image_size};
use crate::paint::{self, Colour, Paint, Palette};
use crate::reading::{Layout, Placement, Reading, Tone};
use crate::threshold::{Thresholded, lightness_of};
use crate::tiles;

/// A colour counts as paint if it is this far from the maze's wall and floor colours, out of 255.
const MIN_VIVIDNESS: f32 = 48.0;
/// This many pixels are sampled to find the main colours.
const COLOUR_SAMPLES: usize = 20_000;

/// A reading of a drawing, and how far it can be trusted.
pub struct Drawing {
    pub reading: Reading,
    /// Whether every tile is plainly wall or floor, and a passage is a tile wide.
    pub is_exact: bool,
    /// Whether every tile is plainly wall or floor, however wide the passages.
    pub is_clear: bool,
    /// The width of a tile in pixels.
    pub tile_width: f32,
}

pub fn read(
    picture: &RgbImage,
    thresholded: &Thresholded,
    tone: Tone,
) -> Result<Drawing, MazeError> {
    let mut ink = match tone {
        Tone::Dark => thresholded.dark.clone(),
        Tone::Light => tiles::inverted(&thresholded.dark),
    };
    let paint = paint_in(picture, thresholded, tone);
    let mut painted = BitGrid::new(ink.size());
    for pixel in paint::pixels_of(&paint.marks) {
        ink.set(pixel, false);
    }
    for pixel in paint::pixels_of(&paint.marks).chain(paint::pixels_of(&paint.areas)) {
        painted.set(pixel, true);
    }
    let reader = DrawingReader {
        thresholded,
        tone,
        paint: &paint,
        painted,
    };

    let mut dark_areas = paint::pixels_of(&paint.areas)
        .filter(|&pixel| ink.get(pixel))
        .peekable();
    if dark_areas.peek().is_none() {
        return reader.read(&ink);
    }

    // Dark lines of colour may be a drawn solution, or coloured walls. They count as a solution if
    // the picture is still a good maze without them, and they cover none of its posts.
    let mut bare = ink.clone();
    dark_areas.for_each(|pixel| bare.set(pixel, false));
    let without = reader
        .read(&bare)
        .ok()
        .filter(|drawing| drawing.is_exact && drawing.reading.is_sound);
    match without {
        Some(drawing) if !reader.has_painted_post(&drawing.reading) => Ok(drawing),
        _ => match (reader.read(&ink), without) {
            (Ok(with), _) if with.is_exact && with.reading.is_sound => Ok(with),
            (with, without) => without.map_or(with, Ok),
        },
    }
}

struct DrawingReader<'a> {
    thresholded: &'a Thresholded,
    tone: Tone,
    paint: &'a Paint,
    painted: BitGrid,
}

impl DrawingReader<'_> {
    fn read(&self, ink: &BitGrid) -> Result<Drawing, MazeError> {
        let tiling = Tiling::of(ink)?;
        let walls = tiling.maze.walls();
        let middles = |spans: &[Range<usize>]| {
            Vec::from_iter(
                spans
                    .iter()
                    .map(|span| (span.start + span.end - 1) as f32 / 2.0),
            )
        };
        let (columns, rows) = (middles(&tiling.columns), middles(&tiling.rows));
        let tile_width =
            (columns[columns.len() - 1] - columns[0]) / (columns.len() - 1).max(1) as f32;
        let placement = Placement::Upright { columns, rows };

        let layout = match tiling.reduction {
            Reduction::Pixels => Layout::Pixels,
            Reduction::Cells if tiling.columns[1].len() > tiling.columns[0].len() * 3 / 2 + 1 => {
                Layout::Cells
            }
            _ => Layout::Blocks,
        };
        let is_narrow = tiles::has_narrow_passages(walls);
        let passage = match layout {
            Layout::Cells => 1.7 * tile_width,
            _ if is_narrow => tile_width.max(1.0),
            _ => tile_width * tiles::passage_width(walls),
        };
        let (is_clear, blots) = match layout {
            Layout::Pixels => (
                self.thresholded.is_flat && !self.thresholded.is_low_contrast,
                Vec::new(),
            ),
            _ => self.check(&tiling, layout),
        };

        // Ruled lines between blocks, or a drawn solution, can be mistaken for a finer grid of
        // cells.
        let is_sound = tiles::is_sound(walls);
        let is_misread = tiling.reduction == Reduction::Cells
            && (tiles::has_half_pitch(walls)
                || (!is_sound && 2 * tiling.columns[1].len() < tiling.columns[0].len()));
        let is_clear = is_clear && !is_misread;

        let doors = tiles::doors(walls);
        let clues = EndClues {
            walls,
            layout,
            placement: &placement,
            passage,
            has_usual_ends: layout != Layout::Cells || tiles::walled_share(walls) >= 0.45,
            doors,
            marks: &self.paint.marks,
            blots,
            room: None,
        };
        let reading = Reading {
            ends: clues.ends(),
            doors: Vec::new(),
            is_sound,
            walls: walls.clone(),
            tone: self.tone,
            layout,
            placement,
            passage,
        };
        Ok(Drawing {
            reading,
            is_exact: is_clear && is_narrow,
            is_clear,
            tile_width,
        })
    }

    /// How like a wall a pixel is, from 0 to 1. It is `None` for a painted pixel.
    fn ink_at(&self, pixel: Point) -> Option<f32> {
        let is_plain = self.painted.size().contains(pixel) && !self.painted.get(pixel);
        is_plain.then(|| match self.tone {
            Tone::Dark => self.thresholded.darkness(pixel),
            Tone::Light => 1.0 - self.thresholded.darkness(pixel),
        })
    }

    /// Checks each tile against the picture. It returns whether every wall and opening is clear to
    /// see, and the cells that have something drawn in them, such as a dot.
    fn check(&self, tiling: &Tiling, layout: Layout) -> (bool, Vec<Point>) {
        let mut blots = Vec::new();
        for tile in tiling.maze.size().points() {
            let (across, down) = (&tiling.columns[tile.x], &tiling.rows[tile.y]);
            let middle = Point::new(
                across.start.midpoint(across.end - 1),
                down.start.midpoint(down.end - 1),
            );
            let row = across.clone().map(|x| Point::new(x, middle.y));
            let column = down.clone().map(|y| Point::new(middle.x, y));
            let is_inked = |pixel| self.ink_at(pixel).is_some_and(|ink| ink >= 0.5);
            let is_bare = |pixel| self.ink_at(pixel).is_some_and(|ink| ink < 0.45);
            let is_faint = |pixel| self.ink_at(pixel).is_some_and(|ink| ink > 0.25);

            let is_clear = match (layout, tile.x % 2, tile.y % 2, tiling.maze.is_wall(tile)) {
                (Layout::Cells, 0, 0, _) => true,
                (Layout::Cells, 1, 1, false) => {
                    if row.chain(column).filter(|&pixel| is_inked(pixel)).count() >= 2 {
                        blots.push(tile);
                    }
                    true
                }
                // A gap anywhere along a thin wall could be a door.
                (Layout::Cells, 1, 0, true) => !row.into_iter().any(is_bare),
                (Layout::Cells, 0, 1, true) => !column.into_iter().any(is_bare),
                (.., true) => !is_bare(middle),
                // A faint wall may have been read as floor, so this looks for one. It looks at the
                // neighbouring pixels too, since the grid may be off by a pixel.
                (Layout::Cells, ..) => !tiles::Connectivity::Sides
                    .neighbours(middle)
                    .chain([middle])
                    .any(is_faint),
                _ => !is_inked(middle),
            };
            if !is_clear {
                return (false, blots);
            }
        }
        (true, blots)
    }

    fn has_painted_post(&self, reading: &Reading) -> bool {
        let mut posts = Bounds::whole(reading.walls.size()).pixels(2);
        posts.any(|post| {
            self.painted
                .get(Place::pixel(reading.placement.middle(post)))
        })
    }
}

fn paint_in(picture: &RgbImage, thresholded: &Thresholded, tone: Tone) -> Paint {
    let pixels = picture.as_chunks::<3>().0;
    let is_grey = |&[red, green, blue]: &Colour| red.abs_diff(green).max(green.abs_diff(blue)) < 24;
    if pixels.iter().all(is_grey) {
        return Paint::default();
    }

    let [dark, light] =
        [Tone::Dark, Tone::Light].map(|tone| main_colour(picture, thresholded, tone));
    let palette = match tone {
        Tone::Dark => Palette::new(dark, light),
        Tone::Light => Palette::new(light, dark),
    };

    let size = image_size(picture);
    let mut vivid = BitGrid::new(size);
    let mut last = (light, false);
    for (index, &colour) in pixels.iter().enumerate() {
        if colour != last.0 && colour != dark && colour != light {
            last = (colour, palette.is_further_than(MIN_VIVIDNESS, colour));
        }
        if last == (colour, true) {
            vivid.set(size.point_at(index), true);
        }
    }
    Paint::new(
        picture,
        vivid,
        palette,
        size.width.max(size.height) as f32,
        |_| true,
    )
}

/// The darkest of the common dark colours, or the lightest of the common light ones.
fn main_colour(picture: &RgbImage, thresholded: &Thresholded, tone: Tone) -> Colour {
    let size = image_size(picture);
    // The samples are random, since evenly spaced ones could all fall between the walls.
    let mut rng = Rng::new(0);
    let samples =
        (0..COLOUR_SAMPLES.min(4 * size.area())).map(|_| size.point_at(rng.below(size.area())));

    let mut counts = HashMap::<Colour, (usize, Colour)>::new();
    for pixel in samples {
        if thresholded.dark.get(pixel) == (tone == Tone::Dark) {
            let colour = paint::colour_at(picture, pixel);
            counts
                .entry(colour.map(|channel| channel / 32))
                .or_insert((0, colour))
                .0 += 1;
        }
    }

    let most = counts.values().map(|&(count, _)| count).max().unwrap_or(0);
    let common = counts.into_values().filter(|&(count, _)| 5 * count >= most);
    let by_lightness = common.map(|(_, colour)| (lightness_of(colour), colour));
    match tone {
        Tone::Dark => by_lightness.min().map_or([0; 3], |(_, colour)| colour),
        Tone::Light => by_lightness.max().map_or([255; 3], |(_, colour)| colour),
    }
}
