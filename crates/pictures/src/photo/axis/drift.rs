//! On a bent page, the grid lines are not evenly spaced. This measures how far they have shifted,
//! or drifted, in each part of the picture.

use std::collections::BinaryHeap;
use std::f32::consts::TAU;

use parlour_core::{Point, Size};

use super::turn;
use crate::geometry::Place;
use crate::tiles::Connectivity;

/// The drift, measured in pitches, for each square of the picture. A square is one pitch across.
pub struct Drift {
    pitch: f32,
    size: Size,
    shifts: Vec<f32>,
}

impl Drift {
    /// Works out the drift from `votes`, which are places that seem to lie on grid lines. `picture`
    /// is the size of the picture that they are in.
    pub fn fit(votes: &[Place], pitch: f32, picture: Size) -> Self {
        let squares = |side: usize| (side as f32 / pitch) as usize + 2;
        let size = Size::new(squares(picture.width), squares(picture.height));
        let mut drift = Self {
            pitch,
            size,
            shifts: vec![0.0; size.area()],
        };

        drift.shifts = drift.shifts_from(&drift.misfits(votes, 2));
        // Smoothing makes the drift too flat at the maze's edges. To correct that, the remaining
        // error is measured and added on a few times.
        for _ in 0..3 {
            let misfits = drift.misfits(votes, 3);
            for (shift, misfit) in drift.shifts.iter_mut().zip(misfits) {
                *shift += turns_of(misfit);
            }
        }
        drift
    }

    pub fn at(&self, place: Place) -> f32 {
        let within = |at: f32, side: usize| (at / self.pitch).clamp(0.0, side as f32 - 1.001);
        let (x, y) = (
            within(place.x, self.size.width),
            within(place.y, self.size.height),
        );
        let row = |y: usize| {
            let pair = &self.shifts[self.size.index_of(Point::new(x as usize, y))..];
            pair[0] + (pair[1] - pair[0]) * x.fract()
        };
        let above = row(y as usize);
        above + (row(y as usize + 1) - above) * y.fract()
    }

    /// For each square, how far the votes near it are from the grid lines. Each vote becomes an
    /// arrow of length 1, whose angle is its distance from a line: a whole turn is one pitch. The
    /// angle of the arrows' sum then gives the average distance.
    fn misfits(&self, votes: &[Place], smoothings: usize) -> Vec<Place> {
        let mut sums = vec![Place::default(); self.size.area()];
        for &vote in votes {
            let square = (vote * (1.0 / self.pitch)).pixel();
            if self.size.contains(square) {
                let sum = &mut sums[self.size.index_of(square)];
                *sum = *sum + turn(vote.x / self.pitch - self.at(vote));
            }
        }

        for step in [Point::new(1, 0), Point::new(0, 1)].repeat(smoothings) {
            let at = |square: Point| {
                if self.size.contains(square) {
                    sums[self.size.index_of(square)]
                } else {
                    Place::default()
                }
            };
            let three = |square: Point| {
                let before =
                    Point::new(square.x.wrapping_sub(step.x), square.y.wrapping_sub(step.y));
                at(before) + at(square) + at(Point::new(square.x + step.x, square.y + step.y))
            };
            sums = self.size.points().map(three).collect();
        }
        sums
    }

    /// Turns misfits into shifts. A misfit cannot tell a shift of 0.2 pitches from one of 1.2, so
    /// each square takes the shift that is nearest its neighbour's. The squares with the most votes
    /// go first.
    fn shifts_from(&self, misfits: &[Place]) -> Vec<f32> {
        let weight = |index: usize| misfits[index].length() as u64;
        let first = (0..misfits.len())
            .max_by_key(|&index| weight(index))
            .unwrap_or(0);
        let mut shifts = vec![None; misfits.len()];
        let mut pending = BinaryHeap::from([(0, first, first)]);

        while let Some((_, index, from)) = pending.pop() {
            if shifts[index].is_some() {
                continue;
            }
            let (own, beside) = (turns_of(misfits[index]), shifts[from].unwrap_or(0.0_f32));
            shifts[index] = Some(if weight(index) == 0 {
                beside
            } else {
                own + (beside - own).round()
            });

            let round = Connectivity::Sides.neighbours(self.size.point_at(index));
            for next in round.filter(|&next| self.size.contains(next)) {
                let next = self.size.index_of(next);
                pending.push((weight(next), next, index));
            }
        }
        shifts.into_iter().flatten().collect()
    }
}

fn turns_of(place: Place) -> f32 {
    place.y.atan2(place.x) / TAU
}
