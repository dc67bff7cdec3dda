//! Pac-Man's screens.

mod board;
mod bot_view;
#[path = "../../../../crates/play/src/pacman/cheats.rs"]
mod cheats;
mod demo;
mod editor;
mod game_view;
mod loader;
mod play;
mod replay;
mod save_picker;
mod scores;
mod title;

use std::time::Duration;

use parlour_pacman::TICKS_PER_SECOND;

pub use self::bot_view::PacmanStage;
pub use self::demo::Demo;
pub use self::editor::EditorScreen;
pub use self::play::PlayScreen;
pub use self::replay::ReplayScreen;
pub use self::title::TitleScreen;

/// The speeds at which a game can be watched, in ticks a second.
const TICK_RATES: &[u32] = &[15, 30, 60, 120, 240, 480, 960];
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
