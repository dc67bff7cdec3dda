//! A sliding puzzle solver. README.md has the task.

mod parlour;

/// Returns the way that each tile goes, as the letters U, D, L and R.
fn solve(board: &[Vec<usize>]) -> String {
    let (width, height) = (board[0].len(), board.len());
    let blank = board
        .iter()
        .flatten()
        .take_while(|&&tile| tile != 0)
        .count();
    let (x, y) = (blank % width, blank / width);

    eprintln!("The blank is at {x} {y}");
    "L".repeat(width - 1 - x) + &"U".repeat(height - 1 - y)
}

fn main() {
    parlour::play_slide(solve);
}
