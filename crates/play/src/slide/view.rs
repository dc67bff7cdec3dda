//! Everything that a front end needs to draw the puzzle.

use std::time::Duration;

use parlour_core::text::counted;
use parlour_core::{Direction, Point};
use parlour_slide::{GameState, Phase, Picture};

use super::puzzle::{Help, Puzzle};
use super::{Colours, Glides, NewBests, SlideGame, Start, pace};
use crate::stored::SlideRecord;
use crate::words::{self, Message, Tone};

pub struct View<'a> {
    pub start: &'a Start,
    pub state: &'a GameState,
    pub glides: &'a Glides,
    /// If there is no picture, the player's photo is shown.
    pub picture: Option<Picture>,
    pub has_numbers: bool,
    /// If it is set, the tiles show only their numbers, in these colours.
    pub colours: Option<Colours>,
    pub is_speed_mode: bool,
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
    pub(super) fn of(game: &'a SlideGame) -> Self {
        let puzzle = &game.puzzle;
        Self {
            start: &puzzle.start,
            state: &puzzle.state,
            glides: &puzzle.glides,
            picture: game.picture,
            has_numbers: game.has_numbers == Some(true),
            colours: game.colours,
            is_speed_mode: game.is_speed_mode,
            time: puzzle.clock.unwrap_or_default(),
            hint: puzzle.hinted(),
            headline: headline(game),
            distance: distance(puzzle),
            is_solver_on: puzzle.help == Help::Solving,
            was_helped: puzzle.was_helped,
            record: puzzle.record.as_ref(),
            new_bests: puzzle.new_bests,
        }
    }

    /// The time as it should be shown. Hundredths are added once the clock has stopped.
    pub fn time_in_words(&self) -> String {
        match self.state.phase() {
            Phase::Solved => words::stopwatch(self.time),
            _ => words::clock(self.time),
        }
    }

    /// Moves a second so far.
    pub fn pace(&self) -> Option<f64> {
        pace(self.state.moves().len(), self.time)
    }

    /// What has just moved and what can move next, for a player who cannot see the board.
    pub fn board_in_words(&self) -> String {
        let board = self.state.board();
        let mover = |way: Direction| Some(board.tiles()[board.size().index_of(board.mover(way)?)]);

        let last = self.state.moves().last();
        let moved = last.and_then(|way| Some(format!("{} went {way}. ", mover(way.opposite())?)));
        let choices = Direction::ALL.map(|way| Some(format!("{} {way}", mover(way)?)));
        format!(
            "{}The blank is in row {}, column {}. You can slide {}.",
            moved.unwrap_or_default(),
            board.blank().y + 1,
            board.blank().x + 1,
            Vec::from_iter(choices.into_iter().flatten()).join(", ")
        )
    }

    /// The hint, if there is one, such as `slide 7 left`. A tile that shows no number is `it`.
    pub fn hint_in_words(&self) -> Option<String> {
        let ((cell, direction), board) = (self.hint?, self.state.board());
        let tile = match self.has_numbers || self.colours.is_some() {
            true => board.tiles()[board.size().index_of(cell)].to_string(),
            false => "it".to_owned(),
        };
        Some(format!("slide {tile} {direction}"))
    }
}

fn headline(game: &SlideGame) -> Message {
    let puzzle = &game.puzzle;
    match (puzzle.state.phase(), puzzle.help) {
        _ if game.doubted.is_some() => Tone::Paused.says("Once more gives up this solve"),
        (Phase::Scrambling, _) => Tone::Notice.says("Scrambling…"),
        (Phase::Rewinding, _) => Tone::Notice.says("Rewinding…"),
        (Phase::Rewound, _) => Tone::Plain.says("Back at the start"),
        (Phase::Solved, _) if puzzle.new_bests.moves || puzzle.new_bests.time => {
            Tone::Won.says("Solved! A new record")
        }
        (Phase::Solved, _) => Tone::Won.says("Solved!"),
        _ if puzzle.is_solving() => Tone::Notice.says("Solving…"),
        (_, Help::Hint | Help::Solving) => Tone::Notice.says("Thinking…"),
        _ if game.is_speed_mode && puzzle.clock.is_none() => {
            Tone::Quiet.says("Your first move starts the clock")
        }
        _ if game.colours.is_some() => Tone::Quiet.says("Put the tiles in order"),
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
