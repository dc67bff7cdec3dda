//! A maze solver. README.md has the task.

mod parlour;

use parlour::Position;

/// Returns the moves from `start` to `goal`, as the letters U, D, L and R.
fn solve(rows: &[Vec<char>], start: Position, goal: Position) -> String {
    let (mut x, mut y) = start;
    let mut moves = String::new();

    while (x, y) != goal {
        if x + 1 < rows[y].len() && rows[y][x + 1] != '@' {
            x += 1;
            moves.push('R');
        } else if y + 1 < rows.len() && rows[y + 1][x] != '@' {
            y += 1;
            moves.push('D');
        } else {
            eprintln!("I am stuck at {x} {y}");
            break;
        }
    }
    moves
}

fn main() {
    parlour::play_maze(solve);
}
