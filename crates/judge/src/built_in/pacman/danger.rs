//! For each cell, how soon a ghost could catch Pac-Man there.

use parlour_core::Direction;
use parlour_episode::pacman::Ghost;
use parlour_pacman::{GhostState, Target};

use super::map::{Map, NEVER};

const GHOST_STEP: u32 = 11;
/// How long a ghost that is at home, or on its way there, is assumed to take to come out.
const HOME_DELAY: u32 = 60;

pub(super) struct Danger {
    /// The earliest time at which a ghost could be in each cell. `marked` lists the cells that a
    /// search reached, and the others hold `NEVER`.
    times: Vec<u32>,
    marked: Vec<usize>,
    /// Working space for `nearest_cells`, which leaves it all false.
    is_seen: Vec<bool>,
    /// One entry for each ghost whose search stopped at `map.sight` cells, on a large level.
    cut_off_searches: Vec<CutOffSearch>,
}

struct CutOffSearch {
    from: Target,
    /// How soon the ghost could reach the last cell searched. `delay` is its wait before setting
    /// off.
    time_at_end: u32,
    delay: u32,
}

impl Danger {
    pub fn new(map: &Map) -> Self {
        Self {
            times: vec![NEVER; map.cell_count()],
            marked: Vec::new(),
            cut_off_searches: Vec::new(),
            is_seen: vec![false; map.cell_count()],
        }
    }

    /// How soon a ghost could be at `cell`. Beyond the cells that were searched, the estimate
    /// ignores walls.
    pub fn at(&self, cell: usize, map: &Map) -> u32 {
        let estimate = |sight: &CutOffSearch| {
            let Target { x, y } = map.coordinates(cell);
            let steps = x.abs_diff(sight.from.x) + y.abs_diff(sight.from.y);
            sight.time_at_end.max(steps * GHOST_STEP + sight.delay)
        };
        let estimates = self.cut_off_searches.iter().map(estimate);
        estimates.fold(self.times[cell], u32::min)
    }

    pub fn assess(&mut self, map: &Map, ghosts: &[Option<Ghost>], fright_left: u32) {
        for cell in self.marked.drain(..) {
            self.times[cell] = NEVER;
        }

        self.cut_off_searches.clear();

        for ghost in ghosts.iter().flatten() {
            let (cell, heading) = (map.cell(ghost.at), Some(ghost.heading));
            let (heading, delay, not_before) = match ghost.state {
                GhostState::Scatter | GhostState::Chase => (heading, 0, 0),
                GhostState::Frightened => (heading, fright_left / 3, fright_left),
                GhostState::House | GhostState::Eyes => (None, HOME_DELAY, 0),
            };

            let time_after = |steps: u32| (steps * GHOST_STEP + delay).max(not_before);
            let nearest = self.nearest_cells(map, cell, heading);
            for &(cell, steps) in &nearest {
                self.times[cell] = self.times[cell].min(time_after(steps));
            }
            self.marked.extend(nearest.iter().map(|&(cell, _)| cell));

            if let Some(&(_, steps)) = nearest.get(map.sight - 1) {
                self.cut_off_searches.push(CutOffSearch {
                    from: map.coordinates(cell),
                    time_at_end: time_after(steps),
                    delay,
                });
            }
            if ghost.state == GhostState::House {
                self.times[cell] = 0;
            }
        }
    }

    /// The cells nearest to a ghost in `start`, with its steps to each. The ghost's first step is
    /// backwards only if it is in a dead end or has no `heading`.
    fn nearest_cells(
        &mut self,
        map: &Map,
        start: usize,
        heading: Option<Direction>,
    ) -> Vec<(usize, u32)> {
        let mut back = heading
            .map(Direction::opposite)
            .filter(|_| map.exits(start).count() > 1);
        let mut found = Vec::with_capacity(map.sight.min(map.cell_count()));
        found.push((start, 0));
        self.is_seen[start] = true;

        let mut done = 0;
        while done < found.len() && found.len() < map.sight {
            let (cell, steps) = found[done];
            for (way, next) in map.exits(cell) {
                if Some(way) != back && !std::mem::replace(&mut self.is_seen[next], true) {
                    found.push((next, steps + 1));
                }
            }
            (done, back) = (done + 1, None);
        }

        for &(cell, _) in &found {
            self.is_seen[cell] = false;
        }
        found
    }
}
