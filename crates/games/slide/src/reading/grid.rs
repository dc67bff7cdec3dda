//! Gathers the rows that make up one board.

use std::iter::Peekable;

use super::rows::{Content, Row, Rows};
use super::symbols::{Cells, Symbol};
use super::wrapping::Gap;
use super::{LineError, Role, meaning};
use crate::Board;

/// The cells of the smallest board.
const MIN_CELLS: usize = 4;

pub(super) struct GridRow {
    pub line: usize,
    pub text: String,
    pub cells: Cells,
    /// Whether it has its line to itself, so that its columns can line up with those of others.
    pub is_whole_line: bool,
}

pub(super) struct Grid {
    /// Rows beyond what any board could need are counted, but not kept.
    pub rows: Vec<GridRow>,
    pub height: usize,
    cells: usize,
    /// Which numbers and ASCII marks the grid has so far, indexed by [`slot_of`].
    is_seen: [bool; SLOTS],
    widest_gap: Option<Gap>,
}

const SLOTS: usize = Board::MAX_TILES + 1 + 128;

fn slot_of(symbol: Symbol) -> Option<usize> {
    match symbol {
        Symbol::Number(number) => (number <= Board::MAX_TILES).then_some(number),
        Symbol::Mark(mark) => mark
            .is_ascii()
            .then(|| Board::MAX_TILES + 1 + mark as usize),
    }
}

impl Grid {
    /// Makes a grid of `first`, and of the following `rows` that belong to the same board.
    pub fn gather(first: Row, rows: &mut Peekable<Rows>) -> Result<Self, LineError> {
        let mut grid = Self {
            rows: Vec::new(),
            height: 0,
            cells: 0,
            is_seen: [false; SLOTS],
            widest_gap: None,
        };
        grid.add(first);

        while grid.goes_on(rows)
            && let Some(row) = rows.next()
        {
            let row = row?;
            grid.widest_gap = grid.widest_gap.max(Some(row.gap_before));
            grid.add(row);
        }
        Ok(grid)
    }

    pub fn is_laid_out(&self) -> bool {
        let first = &self.rows[0];
        first.text.trim().contains('\n') || self.rows.iter().any(|row| row.line != first.line)
    }

    /// Its symbols in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().flat_map(|row| &row.cells.symbols).copied()
    }

    pub fn different_symbols(&self) -> usize {
        let others = self.symbols().filter(|&symbol| slot_of(symbol).is_none());
        self.is_seen.iter().filter(|&&is_seen| is_seen).count() + others.count()
    }

    fn add(&mut self, row: Row) {
        let Content::Cells(cells) = row.content else {
            return;
        };
        for slot in cells.symbols.iter().copied().filter_map(slot_of) {
            self.is_seen[slot] = true;
        }
        self.height += 1;
        self.cells += cells.count;

        if self.rows.len() < Board::MAX_TILES {
            self.rows.push(GridRow {
                line: row.line,
                text: row.text,
                cells,
                is_whole_line: row.gap_before >= Gap::Line && row.gap_after >= Gap::Line,
            });
        }
    }

    /// Whether to take the next of `rows`. It is taken if it belongs to this grid, and also if it
    /// is an error, so that the error is reported.
    fn goes_on(&self, rows: &mut Peekable<Rows>) -> bool {
        let row = match rows.peek() {
            Some(Ok(row)) => row,
            other => return other.is_some(),
        };
        let Content::Cells(cells) = &row.content else {
            return false;
        };
        if row.gap_before == Gap::Slash || self.cells < MIN_CELLS {
            return true;
        }

        // A row in which most tiles are repeats starts a new board. A single repeat is more likely
        // a typing mistake.
        if 2 * self.repeats_in(cells) > cells.count.min(self.cells) || row.role >= Role::Size {
            return false;
        }

        // A larger board may begin with tiles that this one lacks. Then only a change of width, or
        // a wider gap, shows that it is a new board.
        let is_other_width = cells.count != self.rows[0].cells.count;
        let is_set_apart = self.widest_gap.is_some_and(|gap| row.gap_before > gap)
            || (row.gap_after == Gap::Slash && self.rows[0].is_whole_line);
        if !(is_other_width || is_set_apart) || !self.is_whole() {
            return true;
        }

        // An empty line may be a mistake inside one board. If a second board really begins here,
        // one of its rows soon repeats a tile.
        let repeats =
            |row: Row| matches!(&row.content, Content::Cells(cells) if self.repeats_in(cells) > 0);
        !is_other_width && !rows.clone().take(Board::MAX_SIDE).flatten().any(repeats)
    }

    fn repeats_in(&self, cells: &Cells) -> usize {
        let slots = cells.symbols.iter().copied().filter_map(slot_of);
        slots.filter(|&slot| self.is_seen[slot]).count()
    }

    /// Whether the rows so far already make a valid board, without any guess about its blank.
    fn is_whole(&self) -> bool {
        self.cells <= Board::MAX_TILES
            && matches!(
                meaning::board_of(self, meaning::Hints::default()),
                Ok((_, None))
            )
    }
}
