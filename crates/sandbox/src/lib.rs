#![doc = include_str!("../README.md")]

mod caps;
mod group;
#[cfg(target_os = "linux")]
mod linux;
mod run;
mod sandbox;

pub use caps::{Breach, Caps};
pub use group::{Ending, Group, stop_all};
pub use run::{Finished, Input};
pub use sandbox::Sandbox;
