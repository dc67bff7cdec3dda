//! Pac-Man: its menu, the game, replays and the level editor.

mod cheats;
mod demo;
pub mod editor;
pub mod game;
pub mod level_link;
pub mod loader;
pub mod menu;
pub mod picker;
pub mod replay;
mod rules;
pub mod scene;
pub mod score_board;
pub mod session;
pub mod sprites;
pub mod wall_shapes;
pub mod words;

use std::time::Duration;

use parlour_pacman::TICKS_PER_SECOND;

pub use self::demo::Demo;
pub use self::rules::Rules;

/// The speeds at which a game can be watched, in ticks a second.
pub(crate) const TICK_RATES: &[u32] = &[15, 30, 60, 120, 240, 480, 960];
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
