//! What Pac-Man's screens say, in every front end.

use std::time::Duration;

use parlour_pacman::{GhostState, Level, TICKS_PER_SECOND};

use crate::words;

/// The warning beside the name of a save that already exists.
pub const NAME_IS_TAKEN: &str = "replaces the old one";
/// What is shown while a recording is slow to load.
pub const CATCHING_UP: &str = "Catching up with a long game";

/// What a ghost is doing, such as `chasing`.
pub fn ghost_state(state: GhostState) -> &'static str {
    match state {
        GhostState::House => "waiting",
        GhostState::Scatter => "scattering",
        GhostState::Chase => "chasing",
        GhostState::Frightened => "frightened",
        GhostState::Eyes => "going home",
    }
}

/// The praise for a score that takes `place` in the table, counted from 0.
pub fn rank(place: usize) -> String {
    match place {
        0 => "The best ever!".to_owned(),
        _ => format!("Number {} of the top ten", place + 1),
    }
}

/// Who made `level`, such as `by Ada, Bob`, without their email addresses.
pub fn credit(level: &Level) -> Option<String> {
    const MAX_CHARACTERS: usize = 200;

    let authors = String::from_iter(level.author().chars().take(MAX_CHARACTERS));
    let names = authors
        .split(',')
        .map(|author| author.split('<').next().unwrap_or_default().trim());
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    (!names.is_empty()).then(|| format!("by {}", names.join(", ")))
}

/// A number of ticks as minutes and seconds, such as `1:05`.
pub fn clock(ticks: u64) -> String {
    words::clock(Duration::from_secs(ticks / u64::from(TICKS_PER_SECOND)))
}
