//! What the page shows of the puzzle.

use parlour_core::{Direction, Point, Size};
use parlour_play::slide::{Glides, Start, View};
use parlour_play::stored::SlideRecord;
use parlour_play::words::stopwatch;
use parlour_slide::{Board, Phase, Picture, Shuffle};
use serde::Serialize;
use tsify::Tsify;

use crate::address::Options;
use crate::shared::Message;

/// The board alone, which is also shown for a bot and on the home page.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideScene {
    size: Size,
    /// The tile in each cell, row by row. The blank is 0.
    tiles: Vec<u8>,
    /// How far each cell's tile still is from it, across and down, in cells.
    offsets: Vec<(f32, f32)>,
    /// Whether the picture is shown whole, with the missing tile in its place.
    is_whole: bool,
}

impl SlideScene {
    pub fn new(board: &Board, glides: &Glides, is_whole: bool) -> Self {
        let offset = |&tile| glides.offset(tile);
        Self {
            size: board.size(),
            tiles: board.tiles().to_vec(),
            offsets: board.tiles().iter().map(offset).collect(),
            is_whole: is_whole && !glides.are_moving(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideView {
    /// The address at which this puzzle begins.
    options: Options,
    scene: SlideScene,
    /// It is null for a game that began from a given board.
    shuffle: Option<&'static str>,
    /// It is null while the player's photo is shown.
    picture: Option<&'static str>,
    has_numbers: bool,
    moves: usize,
    time: String,
    is_playing: bool,
    is_solved: bool,
    is_solver_on: bool,
    was_helped: bool,
    headline: Message,
    distance: String,
    board_in_words: String,
    hint: Option<SlideHint>,
    record: Option<SlideRecordLine>,
    has_best_moves: bool,
    has_best_time: bool,
}

#[derive(Serialize, Tsify)]
pub struct SlideHint {
    cell: Point,
    direction: Direction,
    words: String,
}

impl SlideView {
    pub fn of(view: View) -> Self {
        let state = view.state;
        let hint = view.hint.zip(view.hint_in_words());
        Self {
            options: options_of(&view),
            scene: SlideScene::new(state.board(), view.glides, state.is_whole()),
            shuffle: view.start.shuffle().map(Shuffle::name),
            picture: view.picture.map(Picture::name),
            has_numbers: view.has_numbers,
            moves: state.moves().len(),
            time: view.time_in_words(),
            is_playing: state.phase() == Phase::Playing,
            is_solved: state.phase() == Phase::Solved,
            is_solver_on: view.is_solver_on,
            was_helped: view.was_helped,
            board_in_words: view.board_in_words(),
            headline: view.headline.into(),
            distance: view.distance,
            hint: hint.map(|((cell, direction), words)| SlideHint {
                cell,
                direction,
                words,
            }),
            record: view.record.map(SlideRecordLine::of),
            has_best_moves: view.new_bests.moves,
            has_best_time: view.new_bests.time,
        }
    }
}

fn options_of(view: &View) -> Options {
    let mut options = Options::default().with_flag("numbers", view.has_numbers);
    if let Some(picture) = view.picture {
        options = options.with("picture", picture);
    }
    match view.start {
        Start::Board(board) => options.with("board", board),
        &Start::Shuffled {
            size,
            shuffle,
            seed,
        } => {
            if shuffle != Shuffle::default() {
                options = options.with("shuffle", shuffle.name());
            }
            options.with("size", size).with("seed", seed)
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideRecordLine {
    size: String,
    shuffle: String,
    games: u64,
    best_moves: usize,
    best_time: String,
    average_of_five: Option<String>,
}

impl SlideRecordLine {
    fn of(record: &SlideRecord) -> Self {
        Self {
            size: record.size.clone(),
            shuffle: record.shuffle.clone(),
            games: record.games,
            best_moves: record.best_moves,
            best_time: stopwatch(record.best_time()),
            average_of_five: record.average_of_five().map(stopwatch),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct SlideRecords(Vec<SlideRecordLine>);

impl SlideRecords {
    pub fn of(records: &[SlideRecord]) -> Self {
        Self(records.iter().map(SlideRecordLine::of).collect())
    }
}

/// What a player can choose from.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideChoices {
    pictures: Vec<&'static str>,
    shuffles: Vec<&'static str>,
    sides: Vec<usize>,
}

impl SlideChoices {
    pub fn all() -> Self {
        let is_allowed = |&side: &usize| Board::goal(Size::new(side, side)).is_ok();
        Self {
            pictures: Picture::ALL.iter().map(|each| each.name()).collect(),
            shuffles: Shuffle::ALL.iter().map(|each| each.name()).collect(),
            sides: (1..=Board::MAX_SIDE).filter(is_allowed).collect(),
        }
    }
}
