//! The two ways to mix up a board.

use parlour_core::{Direction, Rng, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

use crate::{Board, BoardError};

/// How a game is mixed up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Shuffle {
    /// The game opens with 30 to 59 random moves. None of them undoes the move before it.
    #[default]
    Classic,
    /// The game starts from a random solvable board. All are equally likely.
    Uniform,
}

impl Shuffle {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Classic, Self::Uniform];

    /// `classic` or `uniform`.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The board that this shuffle gives for `seed`. It is never the solved one.
    ///
    /// # Errors
    ///
    /// As [`Board::goal`].
    pub fn board(self, size: Size, seed: u64) -> Result<Board, BoardError> {
        let mut board = Board::goal(size)?;
        let mut rng = Rng::new(seed);

        if self == Self::Classic {
            for direction in scramble(&board, &mut rng) {
                board.slide(direction);
            }
        }
        while board.is_solved() {
            board = Board::random(size, &mut rng)?;
        }
        Ok(board)
    }
}

/// The moves of a classic shuffle.
pub(crate) fn scramble(goal: &Board, rng: &mut Rng) -> Vec<Direction> {
    loop {
        let mut board = goal.clone();
        let mut moves: Vec<Direction> = Vec::new();
        let length = rng.between(30, 59);

        while moves.len() < length {
            let direction = Direction::ALL[rng.below(4)];
            if moves.last() != Some(&direction.opposite()) && board.slide(direction) {
                moves.push(direction);
            }
        }
        if !board.is_solved() {
            return moves;
        }
    }
}
