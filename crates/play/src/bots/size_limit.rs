//! A front end that draws the whole game in every frame, such as a web page, needs a limit on its size.

use anyhow::{Result, ensure};
use parlour_core::Size;

/// The most cells on a side of a mouse's maze, or of any game that a bot is graded on.
pub const MAX_DRAWN_CELLS: usize = 64;
/// The most tiles on a side of a navigator's maze.
pub const MAX_DRAWN_TILES: usize = 201;

pub fn check_size(size: Size, max_side: usize) -> Result<()> {
    ensure!(
        size.width.max(size.height) <= max_side,
        "{size} is too large for this page, which shows up to {max_side} a side; \
         the program `parlour` can run it"
    );
    Ok(())
}
