//! A figure in a photo, with how dark its walls and its floor are, and any colours drawn on or near
//! it.

use image::GrayImage;
use parlour_core::{BitGrid, Point};

use super::figure::Figure;
use super::scene::{Ink, Scene};
use crate::geometry::{Place, image_size, median};
use crate::paint::{self, Colour, Paint, Palette, Patch};
use crate::reading::Tone;

/// A colour counts as paint if it is this far from the maze's own colours, as a share of the
/// paper's lightness there.
const MIN_VIVIDNESS: f32 = 0.22;
/// A mark's average colour must be this vivid. That rules out the tint of a shadow.
const MIN_MARK_VIVIDNESS: f32 = 0.28;

/// Whether lines and areas of a second colour count as floor or as wall.
#[derive(Clone, Copy, PartialEq)]
pub enum ColouredAreas {
    Floor,
    Wall,
}

pub struct MeasuredFigure<'a> {
    pub scene: &'a Scene,
    pub ink: &'a Ink,
    pub figure: &'a Figure<'a>,
    /// The strength of the ink on the floor.
    floor: f32,
    /// The strength of the ink in the middle of a wall.
    wall: f32,
    paint: Paint,
}

impl<'a> MeasuredFigure<'a> {
    pub fn new(scene: &'a Scene, ink: &'a Ink, figure: &'a Figure) -> Option<Self> {
        let step = (figure.bounds.extent() as usize / 100) | 1;
        let inside = figure
            .bounds
            .pixels(step)
            .filter(|&pixel| figure.distance_outside(pixel.into()) < 0.0);
        let (inked, bare): (Vec<_>, Vec<_>) =
            inside.partition(|&pixel| ink.at(pixel) > ink.threshold);

        // The ink along the hull must be the outer wall, so it shows what a wall looks like.
        let deepest = |(on, inward): (Place, Place)| {
            let line =
                (0..=figure.wall as usize + 1).map(|depth| (on + inward * depth as f32).pixel());
            let line = line.filter(|&pixel| ink.at(pixel) > ink.threshold);
            line.max_by_key(|&pixel| ink.at(pixel))
        };
        let outer_wall = Vec::from_iter(figure.rim().filter_map(deepest));

        let strengths =
            |pixels: &[Point]| Vec::from_iter(pixels.iter().map(|&pixel| f32::from(ink.at(pixel))));
        let mut all_ink = strengths(&inked);
        all_ink.sort_by(f32::total_cmp);
        let outer = median(&mut strengths(&outer_wall))?;
        let wall = all_ink.get(all_ink.len() * 2 / 3)?.min(outer);
        let floor = median(&mut strengths(&bare))?;

        let palette = Palette::new(usual_colour(scene, &outer_wall), usual_colour(scene, &bare));
        let paint = paint_around(scene, ink, figure, palette);
        Some(Self {
            scene,
            ink,
            figure,
            floor,
            wall,
            paint,
        })
    }

    /// The strength of ink that is this `share` of the way from floor to wall.
    pub fn ink_threshold(&self, share: f32) -> f32 {
        self.floor + share * (self.wall - self.floor)
    }

    /// The strength of the ink at each pixel, with the marks wiped off. Coloured lines and areas
    /// are wiped off too, if they count as floor.
    pub fn walls(&self, areas: ColouredAreas) -> GrayImage {
        let mut strength = self.ink.strength.clone();
        let lines = paint::pixels_of(&self.paint.areas).filter(|_| areas == ColouredAreas::Floor);
        for pixel in paint::pixels_of(&self.paint.marks).chain(lines) {
            strength.put_pixel(pixel.x as u32, pixel.y as u32, [self.floor as u8].into());
        }
        strength
    }

    /// The pixels of coloured lines and areas that are dark enough to be walls.
    pub fn dark_areas(&self) -> impl Iterator<Item = Point> {
        paint::pixels_of(&self.paint.areas)
            .filter(|&pixel| f32::from(self.ink.at(pixel)) > self.ink_threshold(0.5))
    }

    pub fn has_dark_areas(&self) -> bool {
        self.dark_areas()
            .any(|pixel| self.figure.distance_outside(pixel.into()) < 0.0)
    }

    /// The marks, in the pixels of the scene.
    pub fn marks(&self) -> &[Patch] {
        &self.paint.marks
    }
}

fn usual_colour(scene: &Scene, pixels: &[Point]) -> Colour {
    [0, 1, 2].map(|channel| {
        let values = pixels
            .iter()
            .map(|&pixel| f32::from(paint::colour_at(&scene.colours, pixel)[channel]));
        median(&mut Vec::from_iter(values)).unwrap_or_default() as u8
    })
}

fn paint_around(scene: &Scene, ink: &Ink, figure: &Figure, palette: Palette) -> Paint {
    let size = image_size(&scene.colours);
    let light_at = |pixel: Point| match ink.tone {
        Tone::Dark => f32::from(ink.ground_at(pixel).max(110)),
        Tone::Light => 200.0,
    };

    let mut vivid = BitGrid::new(size);
    for pixel in figure.surroundings(size).pixels(1) {
        if palette.is_further_than(
            MIN_VIVIDNESS * light_at(pixel),
            paint::colour_at(&scene.colours, pixel),
        ) {
            vivid.set(pixel, true);
        }
    }

    let extent = figure.bounds.extent().max(12.0 * figure.passage);
    let is_inside = |pixel: Point| figure.distance_outside(pixel.into()) < figure.passage / 2.0;
    let mut paint = Paint::new(&scene.colours, vivid, palette, extent, is_inside);
    let is_strong = |patch: &Patch| {
        let min_vividness = MIN_MARK_VIVIDNESS * light_at(patch.pixels[patch.pixels.len() / 2]);
        patch.pixels.len() >= 4 && palette.is_further_than(min_vividness, patch.colour)
    };
    paint.marks.retain(is_strong);
    paint
}
