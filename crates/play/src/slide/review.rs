//! Finds the moves of a solve that lost ground against the optimal solver.
//!
//! Every move takes the board either one move nearer to the goal or one move further from it. So
//! after the first board, the solver only has to tell which of the two it was.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::TryRecvError;

use parlour_core::Direction;
use parlour_core::text::counted;
use parlour_slide::{Board, Goal, SearchProgress, Solver};

use super::advisor::{Plan, Request};
use super::solve::Solve;
use crate::platform::Worker;

/// Gives `answer` a shortest solution of `board`, and then of the board after each move of `route`.
pub(super) fn find_plans_along(
    board: &Board,
    route: &[Direction],
    solver: &Solver,
    is_wanted: impl Fn() -> bool + Sync,
    answer: impl Fn(Plan),
) {
    let solve_within = |board: &Board, max_moves: usize| {
        let observer =
            |progress: SearchProgress| match progress.at_least <= max_moves && is_wanted() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            };
        let solution = solver.solve_with(board, Goal::BlankLast, observer).ok();
        solution.map(|solution| VecDeque::from(solution.moves))
    };
    let send = |moves: &VecDeque<Direction>| {
        answer(Plan {
            moves: moves.clone(),
            is_optimal: true,
            is_final: true,
        });
    };

    let mut board = board.clone();
    let Some(mut best) = solve_within(&board, usize::MAX) else {
        return;
    };
    send(&best);

    for &way in route {
        board.slide(way);
        if best.pop_front_if(|next| *next == way).is_none() {
            match solve_within(&board, best.len().saturating_sub(1)) {
                Some(found) => best = found,
                None if is_wanted() => best.push_front(way.opposite()),
                None => return,
            }
        }
        send(&best);
    }
}

/// What the solver says of one board in a solve.
#[derive(Clone, Copy)]
struct Verdict {
    distance: usize,
    best_move: Option<Direction>,
}

/// The solver's verdicts on a solve, which come in the order of its moves.
pub struct Review {
    /// The moves before this one were made on too large a part of the board to be judged.
    first_move: usize,
    moves: usize,
    verdicts: Vec<Verdict>,
    request: Option<Request>,
}

impl Review {
    pub fn start(solve: &Solve, worker: &dyn Worker) -> Self {
        let endgame = solve.endgame();
        let route = solve.moves()[endgame.first_move..].to_vec();
        Self {
            first_move: endgame.first_move,
            moves: solve.moves().len(),
            verdicts: Vec::new(),
            request: Some(Request::new(worker, endgame.board, route)),
        }
    }

    /// Takes in the verdicts that have come so far.
    pub fn listen(&mut self) {
        while let Some(request) = &self.request {
            match request.next_plan() {
                Ok(plan) => self.verdicts.push(Verdict {
                    distance: plan.moves.len(),
                    best_move: plan.moves.front().copied(),
                }),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.request = None,
            }
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.request.is_some()
    }

    /// How many moves at the start are not judged.
    pub fn first_move(&self) -> usize {
        self.first_move
    }

    /// The fewest moves that solve the board after this many moves have been `made`.
    pub fn distance(&self, made: usize) -> Option<usize> {
        Some(self.verdict(made)?.distance)
    }

    pub fn best_move(&self, made: usize) -> Option<Direction> {
        self.verdict(made)?.best_move
    }

    /// Whether the move at `index` led away from the goal.
    pub fn lost_ground(&self, index: usize) -> bool {
        let distances = self.distance(index).zip(self.distance(index + 1));
        distances.is_some_and(|(before, after)| after > before)
    }

    /// The index of each move that lost ground.
    pub fn losses(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.first_move..self.moves).filter(|&index| self.lost_ground(index))
    }

    /// A sentence about the whole solve.
    pub fn summary(&self) -> String {
        let Some(fewest) = self
            .distance(self.first_move)
            .filter(|_| !self.is_thinking())
        else {
            return "Asking the solver about each move…".to_owned();
        };
        let judged = self.moves - self.first_move;
        let moves = match self.first_move {
            0 => counted(judged, "move"),
            _ => format!("the last {}", counted(judged, "move")),
        };
        match self.losses().count() {
            0 => format!("None of {moves} lost ground."),
            lost => format!("{lost} of {moves} lost ground. {fewest} would have done."),
        }
    }

    fn verdict(&self, made: usize) -> Option<Verdict> {
        self.verdicts
            .get(made.checked_sub(self.first_move)?)
            .copied()
    }
}
