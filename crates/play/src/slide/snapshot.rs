//! A puzzle in mid-play, written down so that it can go on after a web page is reloaded.

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Size};
use parlour_slide::{Action, GameState, Phase};
use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::{Look, NewBests, SlideGame, Start};
use crate::Platform;

/// It lasts only as long as a browser's tab, so it is not a stored format, and has no version.
#[derive(Deserialize, Serialize)]
pub struct Snapshot {
    start: WrittenStart,
    moves: Vec<Direction>,
    /// The moves that redo would make.
    undone: Vec<Direction>,
    is_rewound: bool,
    was_helped: bool,
    clock: Option<Duration>,
    move_times: Vec<Duration>,
    new_bests: NewBests,
    has_photo: bool,
    picture: Option<String>,
    has_numbers: bool,
    colours: Option<String>,
    is_speed_mode: bool,
}

#[derive(Deserialize, Serialize)]
enum WrittenStart {
    Shuffled(Size, String, u64),
    Board(String),
}

impl SlideGame {
    pub fn snapshot(&self) -> Snapshot {
        let Puzzle { start, state, .. } = &self.puzzle;
        Snapshot {
            start: match start {
                &Start::Shuffled {
                    size,
                    shuffle,
                    seed,
                } => WrittenStart::Shuffled(size, shuffle.name().to_owned(), seed),
                Start::Board(board) => WrittenStart::Board(board.to_string()),
            },
            moves: state.moves().to_vec(),
            undone: undone_moves(state.clone()),
            is_rewound: matches!(state.phase(), Phase::Rewinding | Phase::Rewound),
            was_helped: self.puzzle.was_helped,
            clock: self.puzzle.clock,
            move_times: self.puzzle.move_times.clone(),
            new_bests: self.puzzle.new_bests,
            has_photo: self.has_photo,
            picture: self.picture.map(|picture| picture.name().to_owned()),
            has_numbers: self.has_numbers == Some(true),
            colours: self.colours.map(|colours| colours.name().to_owned()),
            is_speed_mode: self.is_speed_mode,
        }
    }

    /// Goes on from `snapshot`. A puzzle that was already solved is not counted in the records
    /// again, and a scramble or a rewind that was under way is finished at once.
    pub fn restore(platform: &Platform, snapshot: Snapshot) -> Result<Self> {
        let start = match snapshot.start {
            WrittenStart::Shuffled(size, shuffle, seed) => Start::Shuffled {
                size,
                shuffle: shuffle.parse()?,
                seed,
            },
            WrittenStart::Board(board) => Start::Board(board.parse()?),
        };
        let mut game = Self::new(platform, start, Look::default())?;
        game.has_photo = snapshot.has_photo;
        game.picture = snapshot.picture.map(|name| name.parse()).transpose()?;
        game.has_numbers = Some(snapshot.has_numbers);
        game.colours = snapshot.colours.map(|name| name.parse()).transpose()?;
        game.is_speed_mode = snapshot.is_speed_mode;

        let puzzle = &mut game.puzzle;
        puzzle.was_helped = snapshot.was_helped;
        puzzle.clock = snapshot.clock;
        puzzle.move_times = snapshot.move_times;
        puzzle.new_bests = snapshot.new_bests;

        let moves = snapshot.moves.iter().chain(&snapshot.undone);
        let actions = (moves.map(|&way| Action::Slide(way)))
            .chain(snapshot.undone.iter().map(|_| Action::Undo))
            .chain(snapshot.is_rewound.then_some(Action::Rewind));
        finish_moving(&mut puzzle.state);
        for action in actions {
            puzzle.state.apply(action);
        }
        finish_moving(&mut puzzle.state);

        // On a solved board, this asks the solver how many moves were needed.
        puzzle.advance(Duration::ZERO);
        Ok(game)
    }
}

fn undone_moves(mut state: GameState) -> Vec<Direction> {
    let redo = || Some(state.apply(Action::Redo).first()?.direction);
    std::iter::from_fn(redo).collect()
}

fn finish_moving(state: &mut GameState) {
    while state.advance().is_some() {}
}
