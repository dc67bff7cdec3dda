use parlour_core::Rng;

use crate::{MazeMove, MoveType, Navigator};

/// A navigator that goes right whenever it can, and otherwise sweeps up and down. It solves every
/// course.
#[derive(Clone, Debug, Default)]
pub struct Sweep {
    going_down: bool,
}

impl Sweep {
    fn heading(&self) -> MoveType {
        if self.going_down {
            MoveType::Down
        } else {
            MoveType::Up
        }
    }
}

impl Navigator for Sweep {
    fn reset(&mut self) {
        self.going_down = false;
    }

    fn do_move(&mut self, maze_move: &mut MazeMove) -> bool {
        if maze_move.is_on_target() {
            return false;
        }

        if maze_move.can_move(MoveType::Right) {
            maze_move.make_move(MoveType::Right);
        } else {
            if !maze_move.can_move(self.heading()) {
                self.going_down = !self.going_down;
            }
            maze_move.make_move(self.heading());
        }
        true
    }
}

/// A navigator that makes legal moves at random until it reaches the target.
#[derive(Clone, Debug)]
pub struct Random {
    seed: u64,
    rng: Rng,
}

impl Random {
    /// A navigator that makes the same choices after every reset.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rng: Rng::new(seed),
        }
    }
}

impl Navigator for Random {
    fn reset(&mut self) {
        self.rng = Rng::new(self.seed);
    }

    fn do_move(&mut self, maze_move: &mut MazeMove) -> bool {
        if maze_move.is_on_target() {
            return false;
        }

        let mut legal = vec![MoveType::Right, MoveType::Up, MoveType::Down];
        legal.retain(|&move_type| maze_move.can_move(move_type));
        maze_move.make_move(self.rng.choose(&legal).copied().unwrap_or_default());
        true
    }
}
