//! The cheapest run by the simulator's scoring, which rewards long straights and diagonals.

use std::iter::successors;

use parlour_core::Point;
use parlour_maze::mouse::Heading;

use super::costs::{Costs, UNREACHED, Unseen, cost_of_move, cost_of_turning};
use super::known_maze::{KnownMaze, Pose, poses_at, poses_in};

pub(super) struct Race {
    /// The run's cost, doubled as in [`Costs`].
    pub cost: u32,
    pub commands: Vec<String>,
    /// Every place on the way.
    pub places: Vec<Point>,
    pub end: Pose,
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
    /// The cheapest run through edges that are known to be open.
    pub fn fastest(known: &KnownMaze, start: Pose, finish: &[Point]) -> Option<Self> {
        let mut costs = Costs::new(known, Unseen::Walled);
        costs.restart([start]);
        costs.search(known, finish, UNREACHED, None);
        Self::traced(&costs, known, finish)
    }

    /// Traces the cheapest route to `finish` that a search has found. Ties are broken by position
    /// and heading, so the result does not depend on the order of the search.
    pub fn traced(costs: &Costs, known: &KnownMaze, finish: &[Point]) -> Option<Self> {
        let order = |&pose: &Pose| (costs.of(pose), pose.place.y, pose.place.x, pose.heading);
        let end = poses_in(finish).min_by_key(order)?;
        let cost = Some(costs.of(end)).filter(|&cost| cost != UNREACHED)?;

        let (mut commands, mut places) = (Vec::new(), Vec::new());
        let mut pose = end;
        while costs.of(pose) > 0 {
            let (before, half_steps) =
                moves_to(pose, costs, known).min_by_key(|(before, _)| order(before))?;
            commands.push(format!("moveForwardHalf {half_steps}"));
            let turns = turns_between(before.heading, pose.heading);
            commands.extend(turns.iter().map(|&turn| turn.to_owned()));

            let line = successors(Some(before.place), |&place| Some(pose.heading.step(place)));
            places.extend(line.take(half_steps as usize + 1));
            pose = before;
        }
        commands.reverse();
        Some(Self {
            cost,
            commands,
            places,
            end,
        })
    }
}

/// Each move that can end a cheapest route to `pose`, as its starting pose and its length in half
/// steps.
fn moves_to(pose: Pose, costs: &Costs, known: &KnownMaze) -> impl Iterator<Item = (Pose, u32)> {
    let back = pose.heading.turned(4);
    successors(Some(back.step(pose.place)), move |&place| {
        Some(back.step(place))
    })
    .take_while(|&place| costs.is_passable(place, known))
    .zip(1..)
    .flat_map(|(place, half_steps)| poses_at(place).map(|before| (before, half_steps)))
    .filter(move |&(before, half_steps)| {
        let added = cost_of_turning(before, pose.heading) + cost_of_move(half_steps);
        costs.of(before).saturating_add(added) == costs.of(pose)
    })
}
