//! The lines of a straightened maze's grid, along one axis.
//!
//! The pitch is the distance from one grid line to the next. The gaps between walls in a row are
//! whole numbers of pitches, however the page is bent. A bend only adds a drift, which is a smooth
//! shift of the lines. The drift is measured where it is clearest, and followed outwards from
//! there.

mod crossings;
mod drift;

use std::collections::HashMap;
use std::f32::consts::TAU;

use self::crossings::Crossing;
pub use self::crossings::Crossings;
use self::drift::Drift;
use crate::geometry::{Place, median};

pub struct Axis {
    pub pitch: f32,
    /// The thickness of the wall on each line. It is `None` for a maze of blocks, whose lines run
    /// between the blocks.
    pub wall: Option<f32>,
    /// How far the walls usually stray from their lines, in pixels.
    pub wobble: f32,
    drift: Drift,
}

impl Axis {
    /// Fits lines to both axes. The crossings of the second have x and y swapped.
    pub fn fit_both([across, down]: &[Crossings; 2]) -> Option<[Self; 2]> {
        let (width, height) = (across.pitch()?, down.pitch()?);
        Some([
            Self::fit(across, across.doubled_if_half_of(width, height))?,
            Self::fit(down, down.doubled_if_half_of(height, width))?,
        ])
    }

    fn fit(crossings: &Crossings, pitch: f32) -> Option<Self> {
        let (inked, bare) = crossings.inked_and_bare();
        let short = |spans: &[f32], max_pitches: f32| {
            Vec::from_iter(
                spans
                    .iter()
                    .copied()
                    .filter(|&span| span < max_pitches * pitch),
            )
        };
        let are_whole = |spans: &[f32]| 6 * short(spans, 0.65).len() < spans.len();
        // Light lines may be ruled between the blocks.
        let are_ruled =
            |spans: &[f32]| 10 * short(spans, 0.15).len() > 9 * short(spans, 0.65).len();
        let wall = if are_whole(&inked) && (are_whole(&bare) || are_ruled(&bare)) {
            None
        } else {
            Some(median(&mut short(&inked, 1.0))?)
        };

        // Each edge of a wall gives an estimate of where its middle is, called a vote. That needs
        // the wall's thickness. For blocks, the thickness used is the small amount by which blur
        // has widened or narrowed them.
        let thickness = wall.unwrap_or_else(|| {
            let mean = Place::mean(inked.iter().map(|span| turn(span / pitch)));
            pitch * mean.y.atan2(mean.x) / TAU
        });
        let middle = |crossing: &Crossing| {
            crossing.place + Place::new(thickness / if crossing.enters { 2.0 } else { -2.0 }, 0.0)
        };
        let votes = Vec::from_iter(crossings.iter().map(middle));

        let drift = Drift::fit(&votes, pitch, crossings.size);
        let mut axis = Self {
            pitch,
            wall,
            wobble: 0.0,
            drift,
        };
        axis.wobble = axis.wobble_of(&votes);
        Some(axis)
    }

    /// The number of the grid line at `place`. For example, 2.5 is halfway between lines 2 and 3.
    pub fn line_at(&self, place: Place) -> f32 {
        place.x / self.pitch - self.drift.at(place)
    }

    /// The x coordinate of grid line number `line`. Lines may bend, so it is measured at the place
    /// `near`.
    pub fn x_of(&self, line: f32, near: Place) -> f32 {
        (line + self.drift.at(near)) * self.pitch
    }

    /// Measures how much the walls wobble, as the median distance of the `votes` from the middle of
    /// their own line. A printed line wobbles very little, even if rounding has shifted all of it.
    fn wobble_of(&self, votes: &[Place]) -> f32 {
        let mut lines = HashMap::<i32, Vec<f32>>::new();
        for line in votes.iter().map(|&vote| self.line_at(vote)) {
            lines.entry(line.round() as i32).or_default().push(line);
        }

        let mut strays = Vec::new();
        for mut line in lines.into_values() {
            let middle = median(&mut line).unwrap_or_default();
            strays.extend(line.iter().map(|at| (at - middle).abs() * self.pitch));
        }
        median(&mut strays).unwrap_or_default()
    }
}

/// The point reached by going `turns` times round a circle of radius 1. For example, 0.25 and 1.25
/// both give (0, 1).
fn turn(turns: f32) -> Place {
    let (sine, cosine) = (TAU * turns.fract()).sin_cos();
    Place::new(cosine, sine)
}
