use std::collections::VecDeque;
use std::mem;

use crate::Level;

/// The most cells that the history may hold, which limits its memory. That is 256 undo steps for
/// the largest map, or about 29,000 for a standard one.
const MAX_CELLS: usize = 1 << 24;

/// Earlier and undone versions of a level.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    earlier: VecDeque<Level>,
    undone: Vec<Level>,
}

impl History {
    /// The list starts with the level that is one step away, as does that of [`Self::set_undone`].
    pub fn set_earlier(&mut self, levels: Vec<Level>) {
        self.earlier = levels.into_iter().rev().collect();
    }

    pub fn set_undone(&mut self, levels: Vec<Level>) {
        self.undone = levels.into_iter().rev().collect();
    }

    /// Remembers the level as it was before a change.
    pub fn record(&mut self, before: Level) {
        let max_steps = MAX_CELLS / before.size().area();
        self.earlier.push_back(before);
        self.earlier
            .drain(..self.earlier.len().saturating_sub(max_steps));
        self.undone.clear();
    }

    pub fn earlier(&self) -> impl Iterator<Item = &Level> {
        self.earlier.iter().rev()
    }

    pub fn undone(&self) -> impl Iterator<Item = &Level> {
        self.undone.iter().rev()
    }

    pub fn undo(&mut self, level: &mut Level) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(mem::replace(level, earlier));
        }
    }

    pub fn redo(&mut self, level: &mut Level) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push_back(mem::replace(level, later));
        }
    }
}
