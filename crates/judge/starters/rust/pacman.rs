//! A Pac-Man player. README.md has the task.

mod parlour;

use parlour::{PacmanView, Way};

/// Returns one of `view.legal`, or `None` to keep going.
fn choose(view: &PacmanView) -> Option<Way> {
    for &way in &view.legal {
        let (x, y) = view.step(view.at, way);
        if matches!(view.rows[y][x], '.' | 'o') {
            return Some(way);
        }
    }

    if view.legal.contains(&view.heading) {
        Some(view.heading)
    } else {
        view.legal.first().copied()
    }
}

fn main() {
    parlour::play_pacman(choose);
}
