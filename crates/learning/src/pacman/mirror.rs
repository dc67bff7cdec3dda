//! Keeps a [`State`] in step with a game that the judge holds.
//!
//! The judge tells a bot everything but the seed. What the seed decides is which way a ghost turns
//! and where and for how long the fruit appears, and all of that shows in the next turn. So the
//! mirror tries each possibility, and keeps those that look as that turn says. The same search
//! follows ghosts that another bot steers.
//!
//! Nearly always one is left. But a ghost that steps into a slow tunnel and is turned back at once
//! ends up a little behind one that did not, and that may show only some turns later.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use parlour_core::{Direction, Point, Size};
use parlour_episode::pacman::Observation;
use parlour_pacman::{Cell, Difficulty, GhostName, Level, Start, Variant};
use serde::Deserialize;

use super::history::Input;
use super::{Map, State};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message {
    Start(serde_json::Value),
    Turn(Box<Observation>),
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Opening {
    difficulty: Difficulty,
    level_number: u32,
    ghost_count: u32,
    home: [usize; 2],
    spawn: [usize; 2],
    ghost_spawns: Vec<[usize; 2]>,
    fruit_spawns: Vec<[usize; 2]>,
    rows: Vec<String>,
}

#[derive(Default)]
pub struct Mirror {
    opening: Option<Opening>,
    /// What the game may have been at the last turn, with the answer to that turn applied.
    states: Vec<State>,
}

impl Mirror {
    /// Takes in a line from the judge. If it is a turn, this returns the state to answer for.
    pub fn hear(&mut self, line: &str) -> Result<Option<State>> {
        match serde_json::from_str(line).context("this is not a message from Parlour's judge")? {
            Message::Start(start) => {
                let game = start["game"].as_str().unwrap_or("another game");
                ensure!(
                    game == "pacman",
                    "this bot plays Pac-Man, but it was started for {game}"
                );
                let opening = serde_json::from_value(start)
                    .context("the judge is too old for this bot; use the one in this package")?;
                (self.opening, self.states) = (Some(opening), Vec::new());
                Ok(None)
            }
            Message::Turn(seen) => {
                let opening = self.opening.as_ref();
                let opening = opening.context("a turn came before the start message")?;
                let mut found = match &self.states[..] {
                    [] => search(opening.first_state(seen.lives)?, &seen),
                    states => Vec::from_iter(states.iter().flat_map(|last| follow(last, &seen))),
                };
                ensure!(
                    !found.is_empty(),
                    "no play of the game leads to the judge's turn"
                );

                let mut keys = HashSet::new();
                found.retain(|state| keys.insert(state.game().position_key()));
                self.states = found;
                Ok(self.states.first().cloned())
            }
            Message::Other => Ok(None),
        }
    }

    /// Takes note of the answer to the last turn. A way that is not open is an error.
    pub fn answer(&mut self, way: Option<Direction>) -> Result<()> {
        let state = self.states.first().context("there is no turn to answer")?;
        state.check(way)?;
        if let Some(way) = way {
            for state in &mut self.states {
                state.apply(Input::Steer(way));
            }
        }
        Ok(())
    }

    /// Every state that fits the turns so far.
    pub fn states(&self) -> &[State] {
        &self.states
    }
}

impl Opening {
    fn first_state(&self, lives: u32) -> Result<State> {
        let width = self.rows.first().map_or(0, String::len);
        let mut level = Level::blank(Size::new(width, self.rows.len()))?;
        let size = level.size();
        let mut put = |[x, y]: [usize; 2], cell| {
            ensure!(
                size.contains(Point::new(x, y)),
                "the judge's level has no cell {x},{y}"
            );
            level.set_cell(Point::new(x, y), cell);
            Ok(())
        };

        for (y, row) in self.rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                match symbol {
                    '%' => put([x, y], Cell::WALL)?,
                    '.' => put([x, y], Cell::PELLET)?,
                    'o' => put([x, y], Cell::POWER)?,
                    _ => {}
                }
            }
        }
        // The pellet that he starts on is not in the rows. A game takes it away again.
        put(self.home, Cell::PELLET)?;
        self.fruit_spawns
            .iter()
            .try_for_each(|&at| put(at, Cell::FRUIT))?;
        self.ghost_spawns
            .iter()
            .try_for_each(|&at| put(at, Cell::GHOST))?;
        put(self.spawn, Cell::PACMAN)?;

        let mut variant = Variant::default();
        variant.ghost_count = self.ghost_count;
        variant.lives = lives;
        variant.level_number = self.level_number;
        variant.start = Start::At(Point::new(self.home[0], self.home[1]));
        State::new(Map::new(level)?, self.difficulty, variant, 0)
    }
}

/// Plays on from `last` to the turn that has been `seen`.
fn follow(last: &State, seen: &Observation) -> Vec<State> {
    let mut found = search(last.clone(), seen);

    // The fruit may vanish later or sooner than the mirror expects.
    for cell in [Observation::of(last.game()).fruit, None] {
        if found.is_empty() {
            let mut state = last.clone();
            state.apply(Input::Fruit(cell));
            found = search(state, seen);
        }
    }
    for state in &mut found {
        if Observation::of(state.game()).fruit != seen.fruit {
            state.apply(Input::Fruit(seen.fruit));
        }
    }
    found
}

/// Tries every way that the ghosts can take, up to the tick of the turn that has been `seen`.
fn search(mut state: State, seen: &Observation) -> Vec<State> {
    while state.game().ticks() < seen.tick && state.ending().is_none() {
        let game = state.game();
        let choices = GhostName::ALL.into_iter().zip(game.ghost_choices());
        let mut undecided = choices.filter(|&(name, _)| game.ghost_order(name).is_none());

        if let Some((name, choice)) = undecided.find_map(|(name, choice)| Some((name, choice?))) {
            return Vec::from_iter(choice.ways.iter().flat_map(|way| {
                let mut branch = state.clone();
                branch.apply(Input::Order(name, Some(way)));
                search(branch, seen)
            }));
        }
        state.episode.tick(None);

        // The judge would have given a turn here. Without this check, a branch that misses a death
        // would go on through all the junctions of several seconds.
        if state.episode.is_turn_due() {
            break;
        }
    }

    let mut found = state.episode.observe();
    (found.eaten, found.fruit) = (seen.eaten, seen.fruit);
    Vec::from_iter((state.episode.is_turn_due() && found == *seen).then_some(state))
}
