//! The cheapest run by the simulator's scoring, which rewards long straights and diagonals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_core::Point;
use parlour_maze::mouse::{Effort, Heading};

use super::chart::{Chart, Pose, START};

pub(super) struct Race {
    /// Twice the cost, which is then a whole number.
    halves: u32,
    pub commands: Vec<String>,
    /// Every place on the way.
    pub places: Vec<Point>,
    pub end: Pose,
}

/// How the search came to a pose: from where, and by how many half steps after turning.
#[derive(Clone, Copy)]
struct Arrival {
    halves: u32,
    from: Option<(Pose, u32)>,
}

pub(super) fn turns_between(from: Heading, to: Heading) -> &'static [&'static str] {
    match (to.index() + 8 - from.index()) % 8 {
        0 => &[],
        1 => &["turnRight45"],
        2 => &["turnRight"],
        3 => &["turnRight", "turnRight45"],
        4 => &["turnRight", "turnRight"],
        5 => &["turnLeft", "turnLeft45"],
        6 => &["turnLeft"],
        _ => &["turnLeft45"],
    }
}

impl Race {
    /// By Dijkstra's search over places and headings. If `is_hopeful`, unseen walls are not there.
    pub fn fastest(chart: &Chart, start: Pose, finish: &[Point], is_hopeful: bool) -> Option<Self> {
        let index_of = |pose: Pose| 8 * chart.places().index_of(pose.place) + pose.heading.index();
        let pose_at = |index: usize| Pose {
            place: chart.places().point_at(index / 8),
            heading: Heading::ALL[index % 8],
        };
        let is_passable = |place| chart.is_open(place) || is_hopeful && !chart.is_wall(place);

        let mut arrivals: Vec<Option<Arrival>> = vec![None; 8 * chart.places().area()];
        arrivals[index_of(start)] = Some(Arrival {
            halves: 0,
            from: None,
        });
        // For each pose, the least that any straight through it has cost one half step further on.
        let mut straights = vec![u32::MAX; arrivals.len()];
        let mut pending = BinaryHeap::from([Reverse((0, index_of(start)))]);

        while let Some(Reverse((halves, index))) = pending.pop() {
            let pose = pose_at(index);
            if arrivals[index].is_some_and(|best| best.halves < halves) {
                continue;
            }
            if finish.contains(&pose.cell()) {
                return Some(Self::traced(pose, halves, |pose| {
                    arrivals[index_of(pose)]?.from
                }));
            }

            for heading in Heading::ALL {
                // No run is under way in the start cell, so turning there is free.
                let turns = if pose.place == START.place {
                    0
                } else {
                    turns_between(pose.heading, heading).len() as u32
                };
                let cost_of =
                    |half_steps| halves + 2 * turns + (2.0 * Effort::of_move(half_steps)) as u32;

                let mut place = pose.place;
                for half_steps in 1.. {
                    place = heading.step(place);
                    if !is_passable(place) {
                        break;
                    }

                    let (next, halves) = (index_of(Pose { place, heading }), cost_of(half_steps));
                    if arrivals[next].is_none_or(|best| halves < best.halves) {
                        let from = Some((pose, half_steps));
                        arrivals[next] = Some(Arrival { halves, from });
                        pending.push(Reverse((halves, next)));
                    }

                    // From there each half step costs the same, so it cannot overtake an earlier one.
                    let onward = cost_of(half_steps + 1);
                    if onward >= straights[next] {
                        break;
                    }
                    straights[next] = onward;
                }
            }
        }
        None
    }

    fn traced(end: Pose, halves: u32, step_before: impl Fn(Pose) -> Option<(Pose, u32)>) -> Self {
        let (mut commands, mut places) = (Vec::new(), Vec::new());
        let mut pose = end;

        while let Some((before, half_steps)) = step_before(pose) {
            commands.push(format!("moveForwardHalf {half_steps}"));
            commands.extend(
                turns_between(before.heading, pose.heading)
                    .iter()
                    .map(|&turn| turn.to_owned()),
            );
            let line =
                std::iter::successors(Some(before.place), |&place| Some(pose.heading.step(place)));
            places.extend(line.take(half_steps as usize + 1));
            pose = before;
        }
        commands.reverse();
        Self {
            halves,
            commands,
            places,
            end,
        }
    }

    /// How much cheaper it is than `other`.
    pub fn saving_on(&self, other: &Self) -> f64 {
        (f64::from(other.halves) - f64::from(self.halves)) / 2.0
    }
}
