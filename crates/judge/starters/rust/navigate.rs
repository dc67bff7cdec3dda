//! A navigator. README.md has the task.

mod parlour;

use parlour::{Move, Senses};

/// Whatever you put here is still there in the next turn.
struct Memory {
    heading: Move,
}

/// Returns a move, or `Move::Stop` to end the run.
fn choose(senses: &Senses, memory: &mut Memory) -> Move {
    if senses.is_on_target() {
        return Move::Stop;
    }
    if senses.can_move(Move::Right) {
        return Move::Right;
    }
    if senses.can_move(memory.heading) {
        return memory.heading;
    }

    eprintln!("I am stuck");
    Move::Stop
}

fn main() {
    let mut memory = Memory { heading: Move::Up };
    parlour::play_navigate(|senses| choose(senses, &mut memory));
}
