use std::sync::{Arc, Mutex, PoisonError};

use parlour_core::{Direction, Rng, Size};
use parlour_slide::{Board, Goal, Solution, Solver, solve_quickly};

use super::one_turn::MAX_RANDOM_MOVES;
use crate::protocol::SlideStart;

/// Returns moves as letters, such as `RRD`. They are random if there is an `rng`, and otherwise the
/// best solution.
pub(super) fn plan(
    SlideStart { board: rows }: &SlideStart,
    rng: Option<&mut Rng>,
) -> Option<String> {
    let size = Size::new(rows.first()?.len(), rows.len());
    let board = Board::from_tiles(size, &rows.concat()).ok()?;

    match rng {
        Some(rng) => Some(wander(board, rng)),
        None => Some(best_solution(&board)?.letters()),
    }
}

fn wander(mut board: Board, rng: &mut Rng) -> String {
    let mut letters = String::new();
    while !board.is_solved() && letters.len() < MAX_RANDOM_MOVES {
        let way = Direction::ALL[rng.below(4)];
        if board.slide(way) {
            letters.push(way.letter());
        }
    }
    letters
}

/// Solves a board. The solution is the shortest for up to 16 cells, but may not be for more.
pub(crate) fn best_solution(board: &Board) -> Option<Solution> {
    match solver_for(board.size()) {
        Some(solver) => solver.solve(board, Goal::BlankLast).ok(),
        None => solve_quickly(board, Goal::BlankLast).ok(),
    }
}

/// The solver for boards of `size`. Its tables are slow to build, so all runs share one solver.
fn solver_for(size: Size) -> Option<Arc<Solver>> {
    static SOLVERS: Mutex<Vec<Arc<Solver>>> = Mutex::new(Vec::new());

    let mut solvers = SOLVERS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(solver) = solvers.iter().find(|solver| solver.size() == size) {
        return Some(Arc::clone(solver));
    }
    let solver = Arc::new(Solver::new(size).ok()?);
    solvers.push(Arc::clone(&solver));
    Some(solver)
}
