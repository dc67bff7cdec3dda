//! Pac-Men who only make for the nearest food. They are opponents for a first set of ghosts.

use std::collections::VecDeque;

use parlour_core::Direction;
use parlour_episode::pacman::Observation;
use parlour_pacman::GhostState;

use super::map::{Food, Map, NEVER};
use crate::built_in::BuiltInBot;
use crate::protocol::{self, Incoming, PacmanStart};

pub(in crate::built_in) struct SimpleBot {
    /// It keeps more than this many steps from a hunting ghost. Without it, it ignores ghosts.
    margin: Option<u32>,
    /// This is `None` until the start message has come.
    map: Option<Map>,
}

impl SimpleBot {
    pub const GREEDY: Self = Self {
        margin: None,
        map: None,
    };
    pub const WARY: Self = Self {
        margin: Some(3),
        map: None,
    };

    fn choose(&mut self, turn: &Observation) -> Option<Direction> {
        let map = self.map.as_mut()?;
        if let Some(at) = turn.eaten {
            map.eat(at);
        }

        let hunters = (turn.ghosts.iter().flatten())
            .filter(|ghost| matches!(ghost.state, GhostState::Scatter | GhostState::Chase));
        let to_ghost = steps_from(map, hunters.map(|ghost| map.cell(ghost.at)), |_| true);
        let risk = |cell: usize| {
            let too_near = |margin: u32| (margin + 1).saturating_sub(to_ghost[cell]);
            self.margin.map_or(0, too_near)
        };

        let food = (0..map.cell_count()).filter(|&cell| map.food(cell) != Food::None);
        let to_food = steps_from(map, food, |cell| risk(cell) == 0);

        let here = map.cell(turn.pacman.at);
        turn.legal.iter().min_by_key(|&way| {
            let next = map.next(here, way);
            (risk(next), to_food[next], way != turn.pacman.heading)
        })
    }
}

impl BuiltInBot for SimpleBot {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<PacmanStart, Observation>(line) {
            Some(Incoming::Start(start)) => self.map = Some(Map::new(&start.rows)),
            Some(Incoming::Turn(turn)) => {
                let way = self.choose(&turn);
                say.push_back(way.map_or("none", Direction::name).to_owned());
            }
            None => {}
        }
    }
}

/// The steps from the nearest of `starts` to each cell, by routes that keep to allowed cells.
fn steps_from(
    map: &Map,
    starts: impl Iterator<Item = usize>,
    is_allowed: impl Fn(usize) -> bool,
) -> Vec<u32> {
    let mut steps = vec![NEVER; map.cell_count()];
    let mut pending = VecDeque::from_iter(starts.filter(|&cell| is_allowed(cell)));
    pending.iter().for_each(|&cell| steps[cell] = 0);

    while let Some(cell) = pending.pop_front() {
        for (_, next) in map.exits(cell) {
            if steps[next] == NEVER && is_allowed(next) {
                steps[next] = steps[cell] + 1;
                pending.push_back(next);
            }
        }
    }
    steps
}
