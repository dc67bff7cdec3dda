//! Finds the lowest cost, by the simulator's scoring, of reaching each place with each heading.
//!
//! Costs are doubled, which makes them small whole numbers. Dijkstra's shortest-path search can
//! then keep one list for each cost, and needs no heap.

use parlour_core::{Point, Size};
use parlour_maze::mouse::Heading;

use super::known_maze::{KnownMaze, Pose, START};
use super::race::turns_between;

pub(super) const UNREACHED: u32 = u32::MAX;

const TURN: u32 = 2;
/// The cost of a move of one half step. A longer move costs this plus `CRUISING_STEP` for each of
/// its half steps.
const SETTING_OFF: u32 = 2;
const CRUISING_STEP: u32 = 1;

pub(super) fn cost_of_move(half_steps: u32) -> u32 {
    match half_steps {
        1 => SETTING_OFF,
        _ => SETTING_OFF + half_steps * CRUISING_STEP,
    }
}

pub(super) fn cost_of_turning(from: Pose, to: Heading) -> u32 {
    // A run begins only when the mouse leaves the start cell, so turning there is free.
    match from.place {
        place if place == START.place => 0,
        _ => TURN * turns_between(from.heading, to).len() as u32,
    }
}

/// What to assume about an edge that has not been seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unseen {
    Open,
    Walled,
}

/// One state of the search: a pose, and whether the mouse is stopped there or is cruising (passing
/// through in the middle of a long move).
#[derive(Clone, Copy)]
struct State {
    pose: Pose,
    is_cruising: bool,
}

pub(super) struct Costs {
    places: Size,
    unseen: Unseen,
    /// The cost of each state. `reached` lists the states that have one, so that only those need
    /// clearing.
    costs: Vec<u32>,
    reached: Vec<u32>,
    /// The states still to expand, in a list for each estimate: the cost so far plus the guide's
    /// cost for the rest. The lists before `lowest` are empty.
    pending: Vec<Vec<u32>>,
    lowest: usize,
}

impl Costs {
    pub fn new(known: &KnownMaze, unseen: Unseen) -> Self {
        Self {
            places: known.places(),
            unseen,
            costs: vec![UNREACHED; 16 * known.places().area()],
            reached: Vec::new(),
            pending: Vec::new(),
            lowest: 0,
        }
    }

    /// Clears all costs, and begins a new search from `starts`.
    pub fn restart(&mut self, starts: impl IntoIterator<Item = Pose>) {
        for index in self.reached.drain(..) {
            self.costs[index as usize] = UNREACHED;
        }
        self.pending.iter_mut().for_each(Vec::clear);
        for pose in starts {
            self.offer(State::stopped(pose), 0, None);
        }
    }

    /// How many states it has reached, which is a measure of its work.
    pub fn work(&self) -> usize {
        self.reached.len()
    }

    /// The cost of stopping at `pose`.
    pub fn of(&self, pose: Pose) -> u32 {
        self.costs[self.index_of(State::stopped(pose))]
    }

    pub fn is_passable(&self, place: Point, known: &KnownMaze) -> bool {
        match self.unseen {
            Unseen::Open => !known.is_wall(place),
            Unseen::Walled => known.is_open(place),
        }
    }

    /// Records that `edge` is open. The states beside it are queued again, so that the next search
    /// tries the routes through it.
    pub fn note_opening(&mut self, edge: Point) {
        for place in Heading::ALL.map(|way| way.step(edge)) {
            let first = 16 * self.places.index_of(place);
            for index in first..first + 16 {
                if self.costs[index] != UNREACHED {
                    self.enqueue(index, self.costs[index]);
                }
            }
        }
    }

    /// Searches until it has found all the cheapest routes to `finish`, or all the routes that cost
    /// up to `max_cost`. Returns the cost of reaching `finish`, or `max_cost` if that is lower.
    ///
    /// A `guide` is an earlier search from the finish, which knew no more walls than are known now.
    /// Its costs estimate the rest of each route, which makes this the faster A* search.
    pub fn search(
        &mut self,
        known: &KnownMaze,
        finish: &[Point],
        mut max_cost: u32,
        guide: Option<&Self>,
    ) -> u32 {
        while self.lowest < self.pending.len() && self.lowest <= max_cost as usize {
            let Some(index) = self.pending[self.lowest].pop() else {
                self.lowest += 1;
                continue;
            };
            let (state, cost) = (self.state_at(index as usize), self.costs[index as usize]);

            if state.is_cruising {
                self.offer(State::stopped(state.pose), cost, guide);
                if let Some(next) = self.ahead(state.pose.place, state.pose.heading, known) {
                    self.offer(State::cruising(next), cost + CRUISING_STEP, guide);
                }
            } else if finish.contains(&state.pose.cell()) {
                max_cost = max_cost.min(cost);
            } else {
                self.set_off(state.pose, cost, known, guide);
            }
        }
        max_cost
    }

    fn set_off(&mut self, pose: Pose, cost: u32, known: &KnownMaze, guide: Option<&Self>) {
        for heading in Heading::ALL {
            if let Some(next) = self.ahead(pose.place, heading, known) {
                let cost = cost + cost_of_turning(pose, heading) + SETTING_OFF;
                self.offer(State::stopped(next), cost, guide);
                self.offer(State::cruising(next), cost + CRUISING_STEP, guide);
            }
        }
    }

    fn ahead(&self, place: Point, heading: Heading, known: &KnownMaze) -> Option<Pose> {
        let place = heading.step(place);
        self.is_passable(place, known)
            .then_some(Pose { place, heading })
    }

    fn offer(&mut self, state: State, cost: u32, guide: Option<&Self>) {
        let index = self.index_of(state);
        if cost >= self.costs[index] {
            return;
        }
        if std::mem::replace(&mut self.costs[index], cost) == UNREACHED {
            self.reached.push(index as u32);
        }

        let rest = guide.map_or(0, |guide| guide.cost_of_return(state));
        if rest != UNREACHED {
            self.enqueue(index, cost + rest);
        }
    }

    fn enqueue(&mut self, index: usize, estimate: u32) {
        let estimate = estimate as usize;
        if estimate >= self.pending.len() {
            self.pending.resize_with(estimate + 1, Vec::new);
        }
        self.pending[estimate].push(index as u32);
        self.lowest = self.lowest.min(estimate);
    }

    /// The cost from `state` to where this search began. A route costs the same in both directions.
    fn cost_of_return(&self, State { pose, is_cruising }: State) -> u32 {
        let facing_away = |way: Heading| Pose {
            heading: way.turned(4),
            ..pose
        };
        let mut least = UNREACHED;
        for way in Heading::ALL {
            let cost = self.of(facing_away(way));
            if cost < least {
                least = least.min(cost + cost_of_turning(pose, way));
            }
        }

        match self.costs[self.index_of(State::cruising(facing_away(pose.heading)))] {
            cost if is_cruising && cost != UNREACHED => least.min(cost - SETTING_OFF),
            _ => least,
        }
    }

    fn index_of(&self, State { pose, is_cruising }: State) -> usize {
        16 * self.places.index_of(pose.place) + 8 * usize::from(is_cruising) + pose.heading.index()
    }

    fn state_at(&self, index: usize) -> State {
        State {
            pose: Pose {
                place: self.places.point_at(index / 16),
                heading: Heading::ALL[index % 8],
            },
            is_cruising: index % 16 >= 8,
        }
    }
}

impl State {
    fn stopped(pose: Pose) -> Self {
        Self {
            pose,
            is_cruising: false,
        }
    }

    fn cruising(pose: Pose) -> Self {
        Self {
            pose,
            is_cruising: true,
        }
    }
}
