#![doc = include_str!("../README.md")]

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
#[cfg(feature = "serde")]
mod serde_forms;
mod variant;
mod ways;

pub use cell::{Cell, CellKind};
pub use difficulty::Difficulty;
pub use game::{
    Action, ActorView, Events, Game, GhostChoice, GhostName, GhostState, GhostView, Phase, Popup,
    Target, TurnTimer,
};
pub use generate::{GenerateError, generate};
pub use level::{Format, Level, LevelError, LevelFile, LevelWarning, Problem, Report};
pub use playlist::{Playlist, PlaylistError};
pub use recording::{Recording, RecordingError, RecordingReader};
pub use replay::Replay;
pub use rules::{Fruit, RULES, TICKS_PER_SECOND};
pub use variant::{Start, Variant, VariantError};
pub use ways::Ways;
