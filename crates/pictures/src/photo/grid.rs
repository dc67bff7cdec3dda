//! A straightened figure, and the grid that lies on it.

use std::ops::RangeInclusive;

use image::{GrayImage, Luma, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use parlour_core::{Point, Size};

use super::axis::{Axis, Crossings};
use super::measured_figure::{ColouredAreas, MeasuredFigure};
use super::straighten::{Straightening, project};
use crate::geometry::{Bounds, Place};

/// A fine maze is enlarged until it has about this many pixels from wall to wall.
const WORKING_PITCH: f32 = 12.0;
const MAX_STRAIGHTENED_PIXELS: f32 = 8e6;
/// Walls are thin if they take up less than this share of the pitch.
const THIN_SHARE: f32 = 0.36;
/// Walls count as drawn by hand if they wobble by more than both of these: a share of the pitch,
/// and a number of pixels.
const MAX_WOBBLE: (f32, f32) = (0.016, 0.5);

/// The straightened ink, and the grid that lies on it.
pub struct Grid {
    pub ink: GrayImage,
    axes: [Axis; 2],
    /// Where tile 0,0 lies along each axis. It is counted in half pitches if the axis has walls on
    /// its lines, and in whole pitches if it has blocks.
    first: [i32; 2],
    /// The size in tiles. It has a spare tile on every side of the figure, or a spare cell if the
    /// walls are thin.
    pub size: Size,
    pub has_thin_walls: bool,
    to_scene: Projection,
    scale: f32,
}

impl Grid {
    /// Fits a grid to the ink that is stronger than this `share` of the walls' strength.
    pub fn fit(
        measured: &MeasuredFigure,
        straightening: &Straightening,
        areas: ColouredAreas,
        share: f32,
    ) -> Option<Self> {
        let figure = measured.figure;
        let pitch = figure.passage + figure.wall;
        let hull = |projection| {
            figure
                .hull
                .iter()
                .map(move |&corner| project(projection, corner))
        };
        let (columns, rows) = (
            span(hull(straightening.projection).map(|corner| corner.x)),
            span(hull(straightening.projection).map(|corner| corner.y)),
        );
        let margin = 1.5 * pitch + 4.0;
        let [width, height] = [columns, rows].map(|(least, most)| most - least + 2.0 * margin);
        let scale = (WORKING_PITCH / pitch)
            .max(1.0)
            .min((MAX_STRAIGHTENED_PIXELS / (width * height)).sqrt());

        let shift = Projection::translate((margin - columns.0).round(), (margin - rows.0).round());
        let projection = straightening
            .projection
            .and_then(shift)
            .and_then(Projection::scale(scale, scale));
        let mut ink = GrayImage::new((width * scale) as u32 + 3, (height * scale) as u32 + 3);
        warp_into(
            &measured.walls(areas),
            projection,
            Interpolation::Bilinear,
            Border::Constant(Luma([0])),
            &mut ink,
        );

        let rim = Vec::from_iter(figure.rim().map(|(place, _)| project(projection, place)));
        let flipped = Vec::from_iter(rim.iter().copied().map(transposed));
        let crossings = |ink: &GrayImage, rim: &[Place]| {
            let (left, right) = span(rim.iter().map(|place| place.x));
            let (top, bottom) = span(rim.iter().map(|place| place.y));
            let slack = 3.0 * scale;
            Crossings::of(
                ink,
                measured.ink_threshold(share),
                Bounds {
                    first: Place::new(left - slack, top).pixel(),
                    last: Place::new(right + slack, bottom).pixel(),
                },
            )
        };
        let flipped_ink = imageops::flip_horizontal(&imageops::rotate90(&ink));
        let axes = Axis::fit_both(&[crossings(&ink, &rim), crossings(&flipped_ink, &flipped)])?;

        let has_thin_walls = axes
            .iter()
            .all(|axis| axis.wall.is_some_and(|wall| wall < THIN_SHARE * axis.pitch));
        let [across, down] = [(&axes[0], &rim), (&axes[1], &flipped)]
            .map(|(axis, rim)| tiles_along(axis, rim, has_thin_walls));
        Some(Self {
            first: [*across.start(), *down.start()],
            size: Size::new(across.count(), down.count()),
            to_scene: projection.invert(),
            ink,
            axes,
            has_thin_walls,
            scale,
        })
    }

    /// The middle of a tile in the straightened ink.
    pub fn middle(&self, tile: Point) -> Place {
        let [across, down] = &self.axes;
        let line = |axis: &Axis, number: i32| match axis.wall {
            Some(_) => number as f32 / 2.0,
            None => number as f32 + 0.5,
        };
        let (column, row) = (
            line(across, self.first[0] + tile.x as i32),
            line(down, self.first[1] + tile.y as i32),
        );

        let mut place = Place::new(column * across.pitch, row * down.pitch);
        for _ in 0..5 {
            place = Place::new(
                across.x_of(column, place),
                down.x_of(row, transposed(place)),
            );
        }
        place
    }

    /// The width and height of a tile in the straightened ink.
    pub fn sides(&self, tile: Point) -> Place {
        let side = |axis: &Axis, number: i32| match axis.wall {
            Some(wall) if number % 2 == 0 => wall,
            wall => axis.pitch - wall.unwrap_or(0.0),
        };
        Place::new(
            side(&self.axes[0], self.first[0] + tile.x as i32),
            side(&self.axes[1], self.first[1] + tile.y as i32),
        )
    }

    pub fn in_scene(&self, tile: Point) -> Place {
        project(self.to_scene, self.middle(tile))
    }

    /// The width of a passage in the scene.
    pub fn passage(&self) -> f32 {
        let widths = self
            .axes
            .each_ref()
            .map(|axis| axis.pitch - axis.wall.unwrap_or(0.0));
        widths[0].min(widths[1]) / self.scale
    }

    /// Whether the floor is drawn in thin lines, as it is when wall and floor have been swapped.
    pub fn has_thin_floor(&self) -> bool {
        self.axes.iter().all(|axis| {
            axis.wall
                .is_some_and(|wall| wall > (1.0 - THIN_SHARE) * axis.pitch)
        })
    }

    pub fn is_freehand(&self) -> bool {
        let wanders =
            |axis: &Axis| axis.wobble > (MAX_WOBBLE.0 * axis.pitch).max(MAX_WOBBLE.1 * self.scale);
        self.axes.iter().all(wanders)
    }
}

/// The range of tile numbers along `axis` that covers a figure's `rim`, with a margin at each end.
fn tiles_along(axis: &Axis, rim: &[Place], has_thin_walls: bool) -> RangeInclusive<i32> {
    let (least, most) = span(rim.iter().map(|&place| axis.line_at(place)));
    match axis.wall {
        _ if has_thin_walls => 2 * least.round() as i32 - 2..=2 * most.round() as i32 + 2,
        Some(_) => (2.0 * least).floor() as i32..=(2.0 * most).ceil() as i32,
        None => least.round() as i32 - 1..=most.round() as i32,
    }
}

fn span(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(least, most), value| {
        (least.min(value), most.max(value))
    })
}

fn transposed(place: Place) -> Place {
    Place::new(place.y, place.x)
}
