//! A state as a pickle holds it, and as a replay.

use anyhow::{Result, bail, ensure};
use parlour_pacman::{Action, Difficulty, Recording, Variant};
use serde::{Deserialize, Serialize};

use super::{Input, Map, State};
use crate::sealed;

const FORMAT: &str = "parlour-pacman-state";

#[derive(Deserialize, Serialize)]
struct Stored {
    /// The text of the level's `.pac` file.
    level: String,
    difficulty: Difficulty,
    variant: Variant,
    seed: u64,
    inputs: Vec<(u64, Input)>,
    ticks: u64,
    score: u64,
}

impl State {
    pub fn to_stored(&self) -> String {
        let game = self.game();
        let stored = Stored {
            level: game.level().to_string(),
            difficulty: game.difficulty(),
            variant: game.variant(),
            seed: game.seed(),
            inputs: self.history.to_vec(),
            ticks: game.ticks(),
            score: game.score(),
        };
        sealed::seal(FORMAT, stored)
    }

    pub fn from_stored(text: &str) -> Result<Self> {
        sealed::open(FORMAT, text, |stored: Stored| {
            let map = Map::new(stored.level.parse()?)?;
            let mut state = Self::new(map, stored.difficulty, stored.variant, stored.seed)?;

            for (tick, input) in stored.inputs {
                state.play_to(tick)?;
                state.apply(input);
            }
            state.play_to(stored.ticks)?;

            let is_at_rest = state.episode.is_turn_due() || state.ending().is_some();
            ensure!(
                is_at_rest && state.game().score() == stored.score,
                "its moves lead elsewhere"
            );
            Ok(state)
        })
    }

    /// The game up to this state, which both front ends can show.
    pub fn to_recording(&self) -> Result<Recording> {
        let mut recording = Recording::of_new(self.game());
        let play_to = |recording: &mut Recording, tick| {
            for _ in recording.game().ticks()..tick {
                recording.tick();
            }
        };

        for (tick, input) in self.history.to_vec() {
            play_to(&mut recording, tick);
            recording.apply(match input {
                Input::Steer(way) => Action::Steer(way),
                Input::Order(name, way) => Action::SteerGhost(name, way),
                Input::Reseed(_) | Input::Fruit(_) => bail!(
                    "a replay has one seed, so it cannot show a state that was reseeded or that \
                     follows the judge's game"
                ),
            });
        }
        play_to(&mut recording, self.game().ticks());
        Ok(recording)
    }

    fn play_to(&mut self, tick: u64) -> Result<()> {
        while self.game().ticks() < tick && self.ending().is_none() {
            self.episode.tick(None);
        }
        ensure!(self.game().ticks() == tick, "its game has no tick {tick}");
        Ok(())
    }
}
