//! The sliding puzzle.

mod drawing;

use anyhow::{Result, ensure};
use parlour_core::{Direction, Rng, Size};
use parlour_episode::Ending;
use parlour_episode::slide::Episode;
use parlour_slide::{Board, Shuffle};
use serde::{Deserialize, Serialize};

pub use self::drawing::{draw, text};
use super::{DIRECTIONS, Task, puzzle_reward, write_flags};
use crate::canvas::{Canvas, Zoom};

/// More moves than this would mix a board no further, and only take time.
const MAX_SCRAMBLE_MOVES: u32 = 1_000_000;

#[derive(Clone, Deserialize, Serialize)]
pub struct Settings {
    pub size: Size,
    pub shuffle: Shuffle,
    /// If this is given, a board is mixed by this many random moves, and not by `shuffle`.
    pub moves: Option<u32>,
}

impl Settings {
    /// The board of `seed`, which can be solved and is not solved yet.
    pub fn board(&self, seed: u64) -> Result<Board> {
        let Some(moves) = self.moves else {
            return Ok(self.shuffle.board(self.size, seed)?);
        };
        ensure!(
            (1..=MAX_SCRAMBLE_MOVES).contains(&moves),
            "moves is {moves}, but it must be from 1 to {MAX_SCRAMBLE_MOVES}"
        );

        let (mut board, mut rng) = (Board::goal(self.size)?, Rng::new(seed));
        let (mut made, mut back) = (0, None);
        while made < moves || board.is_solved() {
            let way = Direction::from_index(rng.below(4));
            if Some(way) != back && board.slide(way) {
                (made, back) = (made + 1, Some(way.opposite()));
            }
        }
        Ok(board)
    }
}

pub(crate) struct SlideTask(Settings);

#[derive(Clone)]
pub(crate) struct Attempt {
    episode: Episode,
    moves: u32,
}

impl SlideTask {
    pub fn new(settings: Settings) -> Result<Self> {
        settings.board(0)?;
        Ok(Self(settings))
    }
}

impl Task for SlideTask {
    type Episode = Attempt;

    const ACTIONS: &[&str] = DIRECTIONS;

    fn begin(&self, seed: u64) -> Attempt {
        let board = self.0.board(seed).expect("the settings have been tried");
        Attempt {
            episode: Episode::new(board).expect("a shuffled board can be solved"),
            moves: 0,
        }
    }

    fn step(&self, attempt: &mut Attempt, action: u8) -> f64 {
        attempt.moves = attempt.moves.saturating_add(1);
        attempt.episode.step(Direction::from_index(action.into()));
        puzzle_reward(attempt.episode.ending())
    }

    fn ending(attempt: &Attempt) -> Option<Ending> {
        attempt.episode.ending()
    }

    fn score(attempt: &Attempt) -> f64 {
        attempt.moves.into()
    }

    fn write_mask(attempt: &Attempt, out: &mut [i8]) {
        let board = attempt.episode.observe();
        write_flags(Direction::ALL.map(|way| board.mover(way).is_some()), out);
    }

    fn feature_names(&self) -> Vec<String> {
        let of_tile = |name: String| ["row", "column"].map(|axis| format!("{name}_{axis}"));
        self.plane_names().into_iter().flat_map(of_tile).collect()
    }

    fn write_features(&self, attempt: &Attempt, out: &mut [f32]) {
        let size = self.0.size;
        for (cell, &tile) in size.points().zip(attempt.episode.observe().tiles()) {
            let place = super::tiles::shares(cell, size);
            out[2 * usize::from(tile)..][..2].copy_from_slice(&place);
        }
    }

    fn plane_names(&self) -> Vec<String> {
        let tiles = (1..self.0.size.area()).map(|tile| format!("tile_{tile}"));
        ["blank".to_owned()].into_iter().chain(tiles).collect()
    }

    fn grid(&self) -> Size {
        self.0.size
    }

    fn write_planes(&self, attempt: &Attempt, out: &mut [u8]) {
        out.fill(0);
        for (index, &tile) in attempt.episode.observe().tiles().iter().enumerate() {
            out[usize::from(tile) * self.0.size.area() + index] = 1;
        }
    }

    fn draw(&self, attempt: &Attempt, zoom: Zoom) -> Canvas {
        draw(attempt.episode.observe(), zoom)
    }

    fn text(attempt: &Attempt) -> String {
        text(attempt.episode.observe())
    }
}
