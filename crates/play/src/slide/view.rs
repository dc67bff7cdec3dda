//! Everything that a front end needs to draw the puzzle.

use std::time::Duration;

use parlour_core::text::counted;
use parlour_core::{Direction, Point};
use parlour_slide::{GameState, Phase, Picture};

use super::puzzle::{Help, Puzzle};
use super::{Glides, NewBests, Start};
use crate::stored::SlideRecord;
use crate::words::{Message, Tone};

pub struct View<'a> {
    pub start: &'a Start,
    pub state: &'a GameState,
    pub glides: &'a Glides,
    /// If there is no picture, the player's photo is shown.
    pub picture: Option<Picture>,
    pub has_numbers: bool,
    pub time: Duration,
    /// The cell of the tile that the player is advised to move, and the way to move it.
    pub hint: Option<(Point, Direction)>,
    /// A status line, such as "Solving…". While there is a hint, show the hint instead.
    pub headline: Message,
    /// A line about how many moves remain, such as "12 moves to go". On a solved board it compares
    /// the player's moves with the solver's. It may be empty.
    pub distance: String,
    /// Whether the solver has been asked to play, so that asking again would stop it.
    pub is_solver_on: bool,
    /// Whether a hint, the solver or a rewind was used. Such a game sets no record.
    pub was_helped: bool,
    pub record: Option<&'a SlideRecord>,
    pub new_bests: NewBests,
}

impl<'a> View<'a> {
    pub(super) fn of(puzzle: &'a Puzzle, picture: Option<Picture>, has_numbers: bool) -> Self {
        Self {
            start: &puzzle.start,
            state: &puzzle.state,
            glides: &puzzle.glides,
            picture,
            has_numbers,
            time: puzzle.clock.unwrap_or_default(),
            hint: puzzle.hinted(),
            headline: headline(puzzle),
            distance: distance(puzzle),
            is_solver_on: puzzle.help == Help::Solving,
            was_helped: puzzle.was_helped,
            record: puzzle.record.as_ref(),
            new_bests: puzzle.new_bests,
        }
    }
}

fn headline(puzzle: &Puzzle) -> Message {
    match (puzzle.state.phase(), puzzle.help) {
        (Phase::Scrambling, _) => Tone::Notice.says("Scrambling…"),
        (Phase::Rewinding, _) => Tone::Notice.says("Rewinding…"),
        (Phase::Rewound, _) => Tone::Plain.says("Back at the start"),
        (Phase::Solved, _) if puzzle.new_bests.moves || puzzle.new_bests.time => {
            Tone::Won.says("Solved! A new record")
        }
        (Phase::Solved, _) => Tone::Won.says("Solved!"),
        _ if puzzle.is_solving() => Tone::Notice.says("Solving…"),
        (_, Help::Hint | Help::Solving) => Tone::Notice.says("Thinking…"),
        _ => Tone::Quiet.says("Make the picture whole"),
    }
}

fn distance(puzzle: &Puzzle) -> String {
    let phase = puzzle.state.phase();
    if phase == Phase::Rewound {
        return "r shuffles it again".to_owned();
    }
    let Some(plan) = puzzle.plan() else {
        return String::new();
    };

    let length = plan.moves.len();
    match phase {
        Phase::Solved => {
            let whose = if puzzle.was_helped { "Took" } else { "Yours" };
            let best = if plan.is_optimal {
                "fewest possible"
            } else {
                "best found"
            };
            format!("{whose} {}, {best} {length}", puzzle.state.moves().len())
        }
        Phase::Playing if puzzle.help != Help::None => {
            let bound = if plan.is_optimal { "" } else { "At most " };
            format!("{bound}{} to go", counted(length, "move"))
        }
        _ => String::new(),
    }
}
