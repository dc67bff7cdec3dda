//! Telling the inside of an outline from the outside, and finding its doors.
//!
//! Imagine a large disc that rolls round the figure. The outside is wherever it can reach. It
//! follows the hollows of a star or a heart, but is too large to go through a door. A door is where
//! the outside meets a floor that leads somewhere.

use image::{GrayImage, Luma};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use parlour_core::{BitGrid, Point, Size};

use super::MIN_PASSAGE_PIXELS;
use crate::geometry::Bounds;
use crate::photo::filter;
use crate::tiles::{self, Connectivity};

/// The disc rolls on a coarse grid with about this many squares along the maze.
const COARSE_LENGTH: f32 = 200.0;

/// A maze's own floor is at least this share of all that its outline encloses.
const MIN_MAZE_SHARE: f32 = 0.3;

/// The walls, doors and passage width of the maze inside an outline.
pub struct Inside {
    /// Has a 1 for each wall pixel, and for each pixel outside the maze.
    pub walls: BitGrid,
    pub outside: BitGrid,
    pub doors: Vec<Vec<Point>>,
    pub passage: f32,
}

impl Inside {
    pub fn of(lines: &BitGrid, passage: f32) -> Option<Self> {
        let size = lines.size();
        // Lines that were drawn by hand do not always quite meet.
        let sealed = filter::closed(&image_of(lines), (passage / 10.0) as usize);
        let lines = BitGrid::from_fn(size, |pixel| sealed.as_raw()[size.index_of(pixel)] > 0);
        let outside = outside_of(&lines);

        let mut walls = BitGrid::filled(size);
        let mut doors = Vec::new();
        let floor = BitGrid::from_fn(size, |pixel| !lines.get(pixel) && !outside.get(pixel));
        for piece in tiles::pieces(floor, Connectivity::Sides) {
            let leads_out = |pixel: &&Point| {
                Connectivity::Sides
                    .neighbours(**pixel)
                    .any(|next| outside.get(next) || !size.contains(next))
            };
            let mouth = Vec::from_iter(piece.iter().filter(leads_out).copied());

            // A wide and shallow piece of floor, or a tiny one, is only a dent in the outline. It
            // is not a passage.
            let is_hollow = piece.len() < mouth.len().saturating_pow(2) / 2
                || (piece.len() as f32) < 2.0 * passage * passage;
            if mouth.is_empty() || !is_hollow {
                piece.into_iter().for_each(|pixel| walls.set(pixel, false));
                doors.extend(mouth);
            }
        }

        let mut mouths = BitGrid::new(size);
        doors.into_iter().for_each(|pixel| mouths.set(pixel, true));
        let doors = tiles::pieces(mouths, Connectivity::SidesAndCorners)
            .filter(|door| door.len() as f32 >= passage / 5.0);

        // Counting edges by rows and columns makes a slanting one seem longer than it is.
        let passage = 1.2 * tiles::passage_width(&walls);
        (passage >= MIN_PASSAGE_PIXELS).then(|| Self {
            doors: doors.collect(),
            walls,
            outside,
            passage,
        })
    }

    /// Keeps only one piece of floor, if it has two ends of its own among the doors and the `dots`,
    /// and is a good part of all the floor. The other pieces are then no part of the maze. They are
    /// holes, or hollows that the disc could not enter, such as the gaps between letters.
    pub fn drop_hollows(&mut self, dots: &[Point]) {
        let floor = tiles::inverted(&self.walls);
        let min_pixels = (MIN_MAZE_SHARE * floor.count_ones() as f32) as usize;
        let pieces = tiles::pieces(floor, Connectivity::Sides);

        for piece in pieces.filter(|piece| piece.len() >= min_pixels) {
            let mut walls = BitGrid::filled(self.walls.size());
            piece.into_iter().for_each(|pixel| walls.set(pixel, false));

            let is_kept = |door: &Vec<Point>| door.iter().any(|&pixel| !walls.get(pixel));
            let doors = self.doors.iter().filter(|door| is_kept(door)).count();
            let dots = dots.iter().filter(|&&dot| !walls.get(dot)).count();
            if doors == 2 || (doors, dots) == (1, 1) {
                self.doors.retain(is_kept);
                self.walls = walls;
                return;
            }
        }
    }
}

pub fn image_of(grid: &BitGrid) -> GrayImage {
    let mut image = GrayImage::new(grid.size().width as u32, grid.size().height as u32);
    grid.ones()
        .for_each(|pixel| image.put_pixel(pixel.x as u32, pixel.y as u32, Luma([u8::MAX])));
    image
}

/// The squares that are more than `radius` from all the ones of `grid`.
fn further_than(radius: usize, grid: &BitGrid) -> BitGrid {
    let distances = euclidean_squared_distance_transform(&image_of(grid));
    BitGrid::from_fn(grid.size(), |square| {
        distances.as_raw()[grid.size().index_of(square)] > (radius * radius) as f64
    })
}

fn outside_of(lines: &BitGrid) -> BitGrid {
    let size = lines.size();
    let step = (Bounds::whole(size).extent() / COARSE_LENGTH) as usize + 1;
    let radius = size.width.min(size.height) / (3 * step) + 1;
    let square_of =
        |pixel: Point| Point::new(pixel.x / step + radius + 2, pixel.y / step + radius + 2);

    let mut coarse = BitGrid::new(Size::new(
        size.width / step + 2 * radius + 5,
        size.height / step + 2 * radius + 5,
    ));
    lines
        .ones()
        .for_each(|pixel| coarse.set(square_of(pixel), true));
    let mut centres = BitGrid::new(coarse.size());
    for centre in tiles::take_piece(
        &mut further_than(radius, &coarse),
        Point::default(),
        Connectivity::Sides,
        |_| true,
    ) {
        centres.set(centre, true);
    }
    let unreached = further_than(radius, &centres);
    let mut outside = BitGrid::from_fn(size, |pixel| !unreached.get(square_of(pixel)));

    // On the coarse grid the outside does not quite reach the outer wall, so it is grown the rest
    // of the way one pixel at a time.
    let is_bare =
        |outside: &BitGrid, pixel| size.contains(pixel) && !outside.get(pixel) && !lines.get(pixel);
    let mut front = Vec::from_iter(outside.ones().filter(|&pixel| {
        Connectivity::Sides
            .neighbours(pixel)
            .any(|next| is_bare(&outside, next))
    }));
    for _ in 0..2 * step + 1 {
        for pixel in std::mem::take(&mut front) {
            for next in Connectivity::Sides.neighbours(pixel) {
                if is_bare(&outside, next) {
                    outside.set(next, true);
                    front.push(next);
                }
            }
        }
    }
    outside
}
