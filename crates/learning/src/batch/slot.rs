//! One environment of a batch.

use anyhow::{Context, Result, ensure};
use parlour_core::Rng;
use parlour_episode::Ending;
use serde::{Deserialize, Serialize};

use super::Rules;
use crate::tasks::Task;

/// Keeps the next episode's seed unrelated to what this episode's seed decides.
const NEXT_SEED_MASK: u64 = 0x6570_6973_6f64_6573;

pub(super) struct Slot<T: Task> {
    pub episode: T::Episode,
    pub seed: u64,
    /// Every action of this episode, from which it can be played again.
    pub actions: Vec<u8>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Stored {
    seed: u64,
    /// A digit for each action.
    actions: String,
}

/// The seed of the episode that follows that of `seed`, unless the user gives one.
pub fn next_seed(seed: u64) -> u64 {
    Rng::new(seed ^ NEXT_SEED_MASK).next_u64()
}

impl<T: Task> Slot<T> {
    pub fn new(rules: &Rules<T>, seed: u64) -> Self {
        Self {
            episode: rules.task.begin(seed),
            seed,
            actions: Vec::new(),
        }
    }

    #[cold]
    fn begin_next(&mut self, rules: &Rules<T>) {
        self.seed = next_seed(self.seed);
        self.episode = rules.task.begin(self.seed);
        self.actions.clear();
    }

    /// Plays `action`, and returns the reward. Once the episode is over, this either starts the
    /// next or does nothing.
    #[inline]
    pub fn step(&mut self, rules: &Rules<T>, action: u8) -> f64 {
        if T::ending(&self.episode).is_none() && !self.is_truncated(rules) {
            self.actions.push(action);
            return rules.task.step(&mut self.episode, action);
        }
        if rules.options.resets_itself {
            self.begin_next(rules);
        }
        0.0
    }

    /// Whether the episode was cut short, by the game's own limit or by the user's.
    #[inline]
    pub fn is_truncated(&self, rules: &Rules<T>) -> bool {
        let steps = self.actions.len() as u64;
        T::ending(&self.episode) == Some(Ending::OutOfTime)
            || rules.options.max_steps.is_some_and(|limit| steps >= limit)
    }

    pub fn copy(&self) -> Self {
        Self {
            episode: self.episode.clone(),
            seed: self.seed,
            actions: self.actions.clone(),
        }
    }

    pub fn to_stored(&self) -> Stored {
        Stored {
            seed: self.seed,
            actions: self
                .actions
                .iter()
                .map(|action| char::from(b'0' + action))
                .collect(),
        }
    }

    pub fn restore(rules: &Rules<T>, stored: Stored) -> Result<Self> {
        let mut slot = Self::new(rules, stored.seed);
        for digit in stored.actions.chars() {
            let action = digit
                .to_digit(T::ACTIONS.len() as u32)
                .context("an action is wrong")?;
            slot.step(rules, action as u8);
        }
        let is_whole = slot.seed == stored.seed && slot.actions.len() == stored.actions.len();
        ensure!(is_whole, "an episode goes on after its end");
        Ok(slot)
    }
}
