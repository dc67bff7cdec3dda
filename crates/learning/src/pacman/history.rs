//! All that has been done to a game. States that come from one another share their common past.

use std::iter;
use std::sync::Arc;

use parlour_core::{Direction, Point};
use parlour_pacman::GhostName;
use serde::{Deserialize, Serialize};

/// The names here are part of the stored form of a state.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Input {
    Steer(Direction),
    Order(GhostName, Option<Direction>),
    Reseed(u64),
    Fruit(Option<Point>),
}

#[derive(Clone, Default)]
pub(super) struct History(Option<Arc<Entry>>);

struct Entry {
    tick: u64,
    input: Input,
    earlier: History,
}

impl History {
    #[inline]
    pub fn add(&mut self, tick: u64, input: Input) {
        let earlier = Self(self.0.take());
        self.0 = Some(Arc::new(Entry {
            tick,
            input,
            earlier,
        }));
    }

    /// Each input with its tick, oldest first.
    pub fn to_vec(&self) -> Vec<(u64, Input)> {
        let entries = iter::successors(self.0.as_deref(), |entry| entry.earlier.0.as_deref());
        let mut inputs: Vec<_> = entries.map(|entry| (entry.tick, entry.input)).collect();
        inputs.reverse();
        inputs
    }
}

/// The usual drop would recurse once for each entry, and overflow the stack.
impl Drop for History {
    #[inline]
    fn drop(&mut self) {
        while let Some(mut entry) = self.0.take().and_then(Arc::into_inner) {
            self.0 = entry.earlier.0.take();
        }
    }
}
