//! The built-in bots of maze and slide, whose whole game is one answer.

use std::collections::VecDeque;

use parlour_core::Rng;
use serde::de::DeserializeOwned;

use super::Player;
use crate::protocol::{self, Bare, Incoming};

/// How many moves the random ones make before they give up.
pub(super) const RANDOM_MOVES: usize = 10_000;

/// Makes move letters of a `start` message: with dice at random, and otherwise the best ones.
type Plan<Start> = fn(&Start, Option<&mut Rng>) -> Option<String>;

pub(super) struct OneTurn<Start> {
    plan: Plan<Start>,
    dice: Option<Rng>,
    answer: String,
}

impl<Start> OneTurn<Start> {
    pub fn new(plan: Plan<Start>, dice: Option<Rng>) -> Self {
        Self {
            plan,
            dice,
            answer: String::new(),
        }
    }
}

impl<Start: DeserializeOwned> Player for OneTurn<Start> {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<Start, Bare>(line) {
            Some(Incoming::Start(start)) => {
                self.answer = (self.plan)(&start, self.dice.as_mut()).unwrap_or_default();
            }
            Some(Incoming::Turn(_)) => say.push_back(std::mem::take(&mut self.answer)),
            None => {}
        }
    }
}
