use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use parlour_core::{Direction, Rng, Size};
use parlour_slide::{Board, Goal, Solver, solve_quickly};

use super::{Player, RANDOM_MOVES};
use crate::protocol::{self, Bare, Incoming, SlideStart};

/// With dice it slides at random, and without it makes the best moves.
pub(super) struct Slider {
    dice: Option<Rng>,
    answer: String,
}

impl Slider {
    pub fn new(dice: Option<Rng>) -> Self {
        Self {
            dice,
            answer: String::new(),
        }
    }

    fn plan(&mut self, rows: &[Vec<usize>]) -> Option<String> {
        let size = Size::new(rows.first()?.len(), rows.len());
        let mut board = Board::from_tiles(size, &rows.concat()).ok()?;

        let Some(dice) = &mut self.dice else {
            return Some(
                best_moves(&board)
                    .into_iter()
                    .map(Direction::letter)
                    .collect(),
            );
        };
        let mut letters = String::new();
        while !board.is_solved() && letters.len() < RANDOM_MOVES {
            let way = Direction::ALL[dice.below(4)];
            letters.extend(board.slide(way).then_some(way.letter()));
        }
        Some(letters)
    }
}

impl Player for Slider {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<SlideStart, Bare>(line) {
            Some(Incoming::Start(start)) => {
                self.answer = self.plan(&start.board).unwrap_or_default()
            }
            Some(Incoming::Turn(_)) => say.push_back(std::mem::take(&mut self.answer)),
            None => {}
        }
    }
}

/// The fewest moves for a solvable board of up to 16 cells, and few for a larger one.
pub(crate) fn best_moves(board: &Board) -> Vec<Direction> {
    let solution = match solver_for(board.size()) {
        Some(solver) => solver.solve(board, Goal::BlankLast),
        None => solve_quickly(board, Goal::BlankLast),
    };
    solution.map(|solution| solution.moves).unwrap_or_default()
}

/// Tables are built once for all the runs of a process.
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
