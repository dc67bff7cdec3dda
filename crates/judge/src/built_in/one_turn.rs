//! The built-in bots for maze and slide, which send all their moves in one answer.

use std::collections::VecDeque;

use parlour_core::Rng;
use serde::de::DeserializeOwned;

use super::BuiltInBot;
use crate::protocol::{self, Incoming, NoFields};

/// How many moves a random bot makes before it gives up.
pub(super) const MAX_RANDOM_MOVES: usize = 10_000;

/// Works out the answer to a `start` message: random moves if it is given an `Rng`, and otherwise
/// the best ones.
type Plan<Start> = fn(&Start, Option<&mut Rng>) -> Option<String>;

pub(super) struct OneTurnBot<Start> {
    plan: Plan<Start>,
    rng: Option<Rng>,
    answer: String,
}

impl<Start> OneTurnBot<Start> {
    pub fn new(plan: Plan<Start>, rng: Option<Rng>) -> Self {
        Self {
            plan,
            rng,
            answer: String::new(),
        }
    }
}

impl<Start: DeserializeOwned> BuiltInBot for OneTurnBot<Start> {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<Start, NoFields>(line) {
            Some(Incoming::Start(start)) => {
                self.answer = (self.plan)(&start, self.rng.as_mut()).unwrap_or_default();
            }
            Some(Incoming::Turn(_)) => say.push_back(std::mem::take(&mut self.answer)),
            None => {}
        }
    }
}
