//! The corridors of a level, laid out so that a ghost can go along one at no cost.
//!
//! A lane is a run of steps on which a roaming ghost has nothing to decide and keeps its speed. Its
//! steps are stored one after another. So the distance that a ghost has come along its lane gives
//! its cell at once, and the engine need not look at the ghost until the lane ends.

use parlour_core::Direction;

use super::{Region, Spot, Tile};

/// The way from the middle of one cell to the middle of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The cell that the step leaves.
    pub spot: Spot,
    pub heading: Direction,
    /// The cells from here to the end of its lane.
    pub region: Region,
    /// How many more steps its lane has.
    pub steps_after: u8,
}

/// Lists every step of the level, lane by lane, and tells each tile where its own steps are.
pub(super) fn lay_out(tiles: &mut [Tile]) -> Vec<Step> {
    let every_step = (0..tiles.len())
        .flat_map(|index| Direction::ALL.map(|heading| (Spot::from_index(index), heading)));

    let mut is_follower = vec![[false; 4]; tiles.len()];
    for (spot, heading) in every_step.clone().filter_map(|step| following(step, tiles)) {
        is_follower[spot.index()][heading.index()] = true;
    }
    let firsts = every_step
        .clone()
        .filter(|(spot, heading)| !is_follower[spot.index()][heading.index()]);

    let mut steps = Vec::with_capacity(4 * tiles.len());
    let mut is_placed = vec![[false; 4]; tiles.len()];
    // A corridor that is a ring has no first step, so the second pass starts it anywhere.
    for first in firsts.chain(every_step) {
        let lane_start = steps.len();
        let mut next = Some(first);

        while let Some((spot, heading)) = next
            && !is_placed[spot.index()][heading.index()]
        {
            is_placed[spot.index()][heading.index()] = true;
            tiles[spot.index()].steps[heading.index()] = steps.len() as u32;
            steps.push(Step {
                spot,
                heading,
                region: Region::default(),
                steps_after: 0,
            });
            next = following((spot, heading), tiles);
        }

        let mut region = Region::default();
        for (steps_after, step) in steps[lane_start..].iter_mut().rev().enumerate() {
            let from = &tiles[step.spot.index()];
            let to = &tiles[from.next(step.heading).index()];
            region = region.with(from.x, from.y).with(to.x, to.y);

            step.region = region;
            // A lane that is too long to count in a byte is taken in parts.
            step.steps_after = steps_after.try_into().unwrap_or(u8::MAX);
        }
    }
    steps
}

/// The step that a ghost must take next, if it has no choice and does not change its speed.
fn following((spot, heading): (Spot, Direction), tiles: &[Tile]) -> Option<(Spot, Direction)> {
    let here = &tiles[spot.index()];
    let there = &tiles[here.next(heading).index()];

    let is_corridor = here.ways.contains(heading) && there.ways.len() == 2;
    if !is_corridor || here.is_tunnel != there.is_tunnel {
        return None;
    }
    Some((here.next(heading), there.ways_on(heading).first()?))
}
