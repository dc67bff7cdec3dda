//! Pac-Man as a library: level files, a deterministic engine with the arcade's rules, recordings,
//! a level generator and the model of a level editor.
//!
//! The engine runs on integer ticks, 60 to the second, and knows no keyboard or clock. The same
//! levels, seed and [`Action`]s always give the same game.
//!
//! ```
//! use parlour_core::Direction;
//! use parlour_pacman::{Action, Difficulty, Game, Level, Playlist};
//!
//! let level: Level = "%%%%%%%\n%P..o.%\n%%%%%%%".parse()?;
//! let mut game = Game::new(&Playlist::new([level])?, Difficulty::Normal, 1);
//!
//! game.apply(Action::Steer(Direction::Right));
//! for _ in 0..3 {
//!     game.run_to_next_cell();
//! }
//! assert_eq!(game.score(), 10 + 10 + 50);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod cell;
mod difficulty;
pub mod editor;
mod game;
mod generate;
mod hash;
mod level;
mod playlist;
mod recording;
mod replay;
mod rules;
mod ways;

pub use cell::{Cell, CellKind};
pub use difficulty::Difficulty;
pub use game::{
    Action, ActorView, Events, Game, GhostName, GhostState, GhostView, Phase, Popup, Target,
};
pub use generate::{GenerateError, generate};
pub use level::{Format, Level, LevelError, LevelFile, LevelWarning, Problem, Report};
pub use playlist::{Playlist, PlaylistError};
pub use recording::{Recording, RecordingError};
pub use replay::Replay;
pub use rules::{Fruit, RULES, TICKS_PER_SECOND};
pub use ways::Ways;
