//! Steers Pac-Man's ghosts. README.md has the task.

mod parlour;

use parlour::{GhostView, Way};

/// Returns one of `view.legal`, or `None` to let the ghost follow its own rule.
fn choose(view: &GhostView) -> Option<Way> {
    let sign = if view.ghost.state == "frightened" {
        -1
    } else {
        1
    };
    view.legal.iter().copied().min_by_key(|&way| {
        let (x, y) = view.step(view.at, way);
        sign * (x.abs_diff(view.pacman.0) + y.abs_diff(view.pacman.1)) as i64
    })
}

fn main() {
    parlour::play_ghosts(choose);
}
