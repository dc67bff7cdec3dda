//! Steers Pac-Man's ghosts. README.md has the task.

mod parlour;

use parlour::{GhostView, Way};

/// Returns the way that `view.ghost` should go, which is one of `view.legal`.
fn choose(view: &GhostView) -> Option<Way> {
    eprintln!("{} can go {:?}", view.ghost.name, view.legal);
    None
}

fn main() {
    parlour::play_ghosts(choose);
}
