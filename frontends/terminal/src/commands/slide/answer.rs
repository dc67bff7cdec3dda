//! How `slide solve` prints what it found for a board.

use anyhow::Result;
use parlour_slide::{Puzzle, Solution};
use serde::Serialize;

use crate::commands::streams;
use crate::ui::text;

#[derive(Serialize)]
pub struct Answer {
    length: Option<usize>,
    moves: Option<String>,
    optimal: bool,
    nodes: u64,
    board: String,
    line: Option<usize>,
    goal: String,
}

impl Answer {
    /// `solution` is `None` for an unsolvable board. `line` is `None` for a board from the command
    /// line.
    pub fn new(puzzle: &Puzzle, line: Option<usize>, solution: Option<&Solution>) -> Self {
        Self {
            length: solution.map(|solution| solution.moves.len()),
            moves: solution.map(Solution::letters),
            optimal: solution.is_some_and(|solution| solution.is_optimal),
            nodes: solution.map_or(0, |solution| solution.nodes),
            board: puzzle.start.to_string(),
            line,
            goal: puzzle.goal.to_string(),
        }
    }

    pub fn print(&self, is_json: bool) -> Result<()> {
        match &self.moves {
            _ if is_json => streams::print_json(self),
            None => streams::print_line("unsolvable"),
            Some(moves) if moves.is_empty() => streams::print_line("0 moves, optimal"),
            Some(moves) => {
                let kind = if self.optimal {
                    "optimal"
                } else {
                    "not proven optimal"
                };
                let length = text::counted(moves.len(), "move");
                streams::print_line(format_args!("{length}, {kind}: {moves}"))
            }
        }
    }
}
