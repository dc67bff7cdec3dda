//! What the page shows of the puzzle.

use std::time::Duration;

use parlour_core::{Direction, Point, Size};
use parlour_play::slide::history::{AVERAGES, average};
use parlour_play::slide::{Colours, Glides, Start, View, pace_in_words};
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
    /// If the tiles show only their numbers, the colour of each, from tile 1 on.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Vec<[u8; 3]>>,
}

impl SlideScene {
    pub fn new(board: &Board, glides: &Glides, is_whole: bool) -> Self {
        let offset = |&tile| glides.offset(tile);
        Self {
            size: board.size(),
            tiles: board.tiles().to_vec(),
            offsets: board.tiles().iter().map(offset).collect(),
            is_whole: is_whole && !glides.are_moving(),
            colours: None,
        }
    }

    pub(super) fn coloured(self, colours: Option<Colours>) -> Self {
        let tiles = (1..=u8::MAX).take(self.tiles.len() - 1);
        let paint = |colours: Colours| tiles.map(|tile| colours.of(tile, self.size)).collect();
        Self {
            colours: colours.map(paint),
            ..self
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
    colours: Option<&'static str>,
    is_speed_mode: bool,
    moves: usize,
    pace: String,
    time: String,
    is_playing: bool,
    is_solved: bool,
    is_solver_on: bool,
    was_helped: bool,
    headline: Message,
    distance: String,
    board_in_words: String,
    hint: Option<SlideHint>,
    best_moves: Option<usize>,
    best_time: String,
    /// How many solves each average takes in, and the average.
    averages: Vec<(usize, String)>,
    has_best_moves: bool,
    has_best_time: bool,
}

#[derive(Serialize, Tsify)]
pub struct SlideHint {
    pub(super) cell: Point,
    pub(super) direction: Direction,
    pub(super) words: String,
}

impl SlideView {
    pub fn of(view: View) -> Self {
        let state = view.state;
        let solves = view.record.map_or(&[][..], |record| &record.solves);
        let hint = view.hint.zip(view.hint_in_words());
        Self {
            options: options_of(&view),
            scene: SlideScene::new(state.board(), view.glides, state.is_whole())
                .coloured(view.colours),
            shuffle: view.start.shuffle().map(Shuffle::name),
            picture: view.picture.map(Picture::name),
            has_numbers: view.has_numbers,
            colours: view.colours.map(Colours::name),
            is_speed_mode: view.is_speed_mode,
            pace: pace_in_words(view.pace()),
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
            best_moves: view.record.map(|record| record.best_moves),
            best_time: time_or_dash(view.record.map(|record| record.best_time())),
            averages: AVERAGES
                .map(|count| (count, time_or_dash(average(solves, count))))
                .into(),
            has_best_moves: view.new_bests.moves,
            has_best_time: view.new_bests.time,
        }
    }
}

fn options_of(view: &View) -> Options {
    let mut options = Options::default()
        .with_flag("numbers", view.has_numbers)
        .with_flag("speed", view.is_speed_mode);
    if let Some(colours) = view.colours {
        options = options.with("colours", colours);
    } else if let Some(picture) = view.picture {
        options = options.with("picture", picture);
    }
    match view.start {
        Start::Board(board) => options.with("board", board),
        &Start::Shuffled {
            size,
            shuffle,
            seed,
        } => {
            if shuffle != Shuffle::default() || view.is_speed_mode {
                options = options.with("shuffle", shuffle.name());
            }
            options.with("size", size).with("seed", seed)
        }
    }
}

/// A time, or a dash if there is none.
pub(super) fn time_or_dash(time: Option<Duration>) -> String {
    time.map_or("–".to_owned(), stopwatch)
}

/// What a player can choose from.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideChoices {
    pictures: Vec<&'static str>,
    colours: Vec<&'static str>,
    shuffles: Vec<&'static str>,
    sides: Vec<usize>,
}

impl SlideChoices {
    pub fn all() -> Self {
        let is_allowed = |&side: &usize| Board::goal(Size::new(side, side)).is_ok();
        Self {
            pictures: Picture::ALL.iter().map(|each| each.name()).collect(),
            colours: Colours::ALL.iter().map(|each| each.name()).collect(),
            shuffles: Shuffle::ALL.iter().map(|each| each.name()).collect(),
            sides: (1..=Board::MAX_SIDE).filter(is_allowed).collect(),
        }
    }
}
