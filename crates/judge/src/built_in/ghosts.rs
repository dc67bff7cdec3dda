//! The built-in bots that steer Pac-Man's ghosts.

use std::collections::VecDeque;

use parlour_core::{Direction, Point, Rng, Size};
use parlour_pacman::GhostState;

use super::BuiltInBot;
use crate::protocol::{self, GhostTurn, Incoming, NoFields, PacmanStart};

pub(super) struct RandomBot(pub Rng);

impl BuiltInBot for RandomBot {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        if let Some(Incoming::Turn(turn)) = protocol::read::<NoFields, GhostTurn>(line) {
            let way = turn.legal.nth(self.0.below(turn.legal.len().max(1)));
            say.push_back(way.map_or("none", Direction::name).to_owned());
        }
    }
}

/// Each ghost takes the shortest route to Pac-Man that does not pass another hunter, so that they
/// come from different sides. A frightened ghost takes the longest.
#[derive(Default)]
pub(super) struct BestBot {
    rows: Vec<String>,
}

impl BuiltInBot for BestBot {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<PacmanStart, GhostTurn>(line) {
            Some(Incoming::Start(start)) => self.rows = start.rows,
            Some(Incoming::Turn(turn)) => {
                let way = self.choose(&turn);
                say.push_back(way.map_or("none", Direction::name).to_owned());
            }
            None => {}
        }
    }
}

impl BestBot {
    fn choose(&self, turn: &GhostTurn) -> Option<Direction> {
        let size = Size::new(self.rows.first()?.len(), self.rows.len());
        let (here, pacman) = (protocol::point(turn.at), turn.pacman.at);
        let steps_by = |steps: &[u32], way| steps[size.index_of(size.wrapping_step(here, way))];
        let direct = self.steps_from(pacman, &[], size);

        let me = turn.ghosts.iter().find(|ghost| ghost.name == turn.ghost)?;
        if me.state == GhostState::Frightened {
            return turn.legal.iter().max_by_key(|&way| steps_by(&direct, way));
        }

        let hunters = turn.ghosts.iter().filter(|ghost| {
            ghost.name != turn.ghost
                && matches!(ghost.state, GhostState::Scatter | GhostState::Chase)
        });
        let taken: Vec<Point> = hunters.map(|ghost| ghost.at).chain([here]).collect();
        let around = self.steps_from(pacman, &taken, size);
        let ways = turn.legal.iter();
        ways.min_by_key(|&way| (steps_by(&around, way), steps_by(&direct, way)))
    }

    /// The steps from `start` to each cell, by routes that keep out of the `taken` cells.
    fn steps_from(&self, start: Point, taken: &[Point], size: Size) -> Vec<u32> {
        let mut steps = vec![u32::MAX; size.area()];
        steps[size.index_of(start)] = 0;
        let mut pending = VecDeque::from([start]);

        while let Some(cell) = pending.pop_front() {
            for way in Direction::ALL {
                let next = size.wrapping_step(cell, way);
                let is_open =
                    self.rows[next.y].as_bytes()[next.x] != b'%' && !taken.contains(&next);
                if is_open && steps[size.index_of(next)] == u32::MAX {
                    steps[size.index_of(next)] = steps[size.index_of(cell)] + 1;
                    pending.push_back(next);
                }
            }
        }
        steps
    }
}
