//! A board as serde reads it, before it has been checked.

use parlour_core::Size;

use super::{Board, BoardError};

#[derive(serde::Deserialize)]
#[serde(rename = "Board")]
pub(super) struct Unchecked {
    size: Size,
    tiles: Vec<u8>,
}

impl TryFrom<Unchecked> for Board {
    type Error = BoardError;

    fn try_from(Unchecked { size, tiles }: Unchecked) -> Result<Self, BoardError> {
        let tiles: Vec<usize> = tiles.into_iter().map(usize::from).collect();
        Self::from_tiles(size, &tiles)
    }
}
