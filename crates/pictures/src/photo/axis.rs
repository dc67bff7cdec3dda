//! The lines of a straightened maze's grid, along one axis.
//!
//! The gaps between walls in a row are whole numbers of the pitch, however the page is bent. What the
//! bend adds is a drift: a smooth shift of the lines, which is followed out from where it is clearest.

mod drift;

use std::collections::HashMap;
use std::f32::consts::TAU;

use image::GrayImage;

use self::drift::Drift;
use crate::geometry::{Bounds, Place, median, size_of};

/// No grid is finer than this many pixels.
const SMALLEST_PITCH: f32 = 4.0;
/// How well the gaps must agree with a pitch, from 0 for chance to 1.
const LEAST_AGREEMENT: f32 = 0.3;

pub struct Axis {
    pub pitch: f32,
    /// The thickness of the wall on each line. Without one, the lines divide blocks.
    pub wall: Option<f32>,
    /// How far the walls usually stray from their lines, in pixels.
    pub wobble: f32,
    drift: Drift,
}

/// Where a row enters or leaves the ink.
#[derive(Clone, Copy)]
struct Crossing {
    place: Place,
    enters: bool,
}

impl Axis {
    /// Fits upright lines to the ink that is over `level`, within `bounds`.
    pub fn fit(ink: &GrayImage, level: f32, bounds: Bounds) -> Option<Self> {
        let rows = bounds.first.y.max(1)..bounds.last.y.min(size_of(ink).height - 1);
        let rows = Vec::from_iter(rows.map(|y| crossings(ink, level, y, bounds)));
        let spans = |apart: usize, from: bool, to: bool| {
            let windows = rows.iter().flat_map(move |row| row.windows(apart + 1));
            let wanted =
                windows.filter(move |run| run[0].enters == from && run[apart].enters == to);
            Vec::from_iter(wanted.map(move |run| run[apart].place.x - run[0].place.x))
        };
        let pitch = pitch_of([spans(2, true, true), spans(2, false, false)].concat())?;
        let (inked, bare) = (spans(1, true, false), spans(1, false, true));

        let short = |spans: &[f32], limit: f32| {
            Vec::from_iter(spans.iter().copied().filter(|&span| span < limit * pitch))
        };
        let are_whole = |spans: &[f32]| 6 * short(spans, 0.65).len() < spans.len();
        let wall = if are_whole(&inked) && are_whole(&bare) {
            None
        } else {
            Some(median(&mut short(&inked, 1.0))?)
        };

        // Both sides of a wall vote for its middle. Blur makes even a block a little wide or narrow.
        let thickness = wall.unwrap_or_else(|| {
            let mean = Place::mean(inked.iter().map(|span| turn(span / pitch)));
            pitch * mean.y.atan2(mean.x) / TAU
        });
        let middle = |crossing: &Crossing| {
            crossing.place + Place::new(thickness / if crossing.enters { 2.0 } else { -2.0 }, 0.0)
        };
        let votes = Vec::from_iter(rows.iter().flatten().map(middle));

        let drift = Drift::fit(&votes, pitch, size_of(ink));
        let mut axis = Self {
            pitch,
            wall,
            wobble: 0.0,
            drift,
        };
        axis.wobble = axis.wobble_of(&votes);
        Some(axis)
    }

    /// The number of the line that `place` is on, with a fraction if it is between two.
    pub fn line_at(&self, place: Place) -> f32 {
        place.x / self.pitch - self.drift.at(place)
    }

    /// The x of a `line`, close to the place `near`.
    pub fn x_of(&self, line: f32, near: Place) -> f32 {
        (line + self.drift.at(near)) * self.pitch
    }

    /// A printed line may be out of place as a whole, by rounding, but it does not wander.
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

/// The point of the unit circle that is this many `turns` round it.
fn turn(turns: f32) -> Place {
    let (sine, cosine) = (TAU * turns.fract()).sin_cos();
    Place::new(cosine, sine)
}

/// The crossings of row `y` within `bounds`. Those along the side of a level wall are left out.
fn crossings(ink: &GrayImage, level: f32, y: usize, bounds: Bounds) -> Vec<Crossing> {
    let width = ink.width() as usize;
    let [above, row, below] = [y - 1, y, y + 1].map(|y| &ink.as_raw()[y * width..][..width]);
    let threshold = level as u8;

    let mut crossings = Vec::new();
    for x in bounds.first.x..bounds.last.x.min(width - 1) {
        let enters = row[x + 1] > threshold;
        if enters == (row[x] > threshold) {
            continue;
        }
        let pair = |row: &[u8]| i32::from(row[x]) + i32::from(row[x + 1]);
        let rise = |row: &[u8]| i32::from(row[x + 1]) - i32::from(row[x]);
        if 4 * (rise(above) + rise(row) + rise(below)).abs() > 5 * (pair(below) - pair(above)).abs()
        {
            let share = (f32::from(threshold) + 0.5 - f32::from(row[x])) / rise(row) as f32;
            let place = Place::new(x as f32 + share, y as f32);
            crossings.push(Crossing { place, enters });
        }
    }
    crossings
}

/// The length that the `gaps` are most nearly multiples of.
fn pitch_of(mut gaps: Vec<f32>) -> Option<f32> {
    const SAMPLES: usize = 400;

    // Over a long gap, a small change of scale adds up to a whole pitch.
    gaps.sort_by(f32::total_cmp);
    gaps.truncate(gaps.len() * 4 / 5);
    let gaps = Vec::from_iter(gaps.iter().copied().step_by(gaps.len() / SAMPLES + 1));
    let usual = *gaps.get(gaps.len() / 2)?;

    let agreement = |pitch: f32| {
        let of_gap = |&gap: &f32| {
            if gap < pitch / 2.0 {
                -1.0
            } else {
                turn(gap / pitch).x
            }
        };
        gaps.iter().map(of_gap).sum::<f32>() / gaps.len() as f32
    };
    let pitches = std::iter::successors(Some(1.2 * usual), |pitch| Some(pitch * 0.995));
    let pitches = pitches.take_while(|&pitch| pitch >= (usual / 5.0).max(SMALLEST_PITCH));

    // Half the pitch fits as well as the pitch does, so a shorter one has to fit better.
    let scored = pitches.map(|pitch| (pitch, agreement(pitch) * pitch.powf(0.1)));
    let (pitch, _) = scored.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (agreement(pitch) >= LEAST_AGREEMENT).then_some(pitch)
}
