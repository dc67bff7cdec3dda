//! The solver at the player's side. It works on a thread of its own, so the screen never waits.
//!
//! The player may move on while it thinks. Its answer then still holds once those moves are taken
//! into account, so there is always advice, and a better answer is asked for meanwhile.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use parlour_core::Direction;
use parlour_slide::{
    Board, Goal, QuickSolver, SearchProgress, Solution, Solver, TableKind, TableSet,
};

use crate::disk::TableCache;

/// An optimal search that takes more nodes than this sends a quick answer first.
const PATIENT_NODES: u64 = 5_000_000;

/// Moves that solve the board as it is now.
#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: VecDeque<Direction>,
    pub is_optimal: bool,
    /// Whether the solver has nothing better to offer.
    pub is_final: bool,
}

impl Plan {
    fn follow(&mut self, direction: Direction) {
        if self.moves.pop_front_if(|next| *next == direction).is_none() {
            self.moves.push_front(direction.opposite());
            self.is_optimal = false;
            self.is_final = false;
        }
    }
}

/// A search under way. Dropping it cancels the search.
struct Question {
    answers: Receiver<Plan>,
    moves_since: Vec<Direction>,
    has_been_answered: bool,
    _is_wanted: Arc<()>,
}

pub struct Advisor {
    cache: TableCache,
    plan: Option<Plan>,
    question: Option<Question>,
}

impl Advisor {
    pub fn new(cache: TableCache) -> Self {
        Self {
            cache,
            plan: None,
            question: None,
        }
    }

    /// The best plan, once the solver has had its first say.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.question.is_some()
    }

    /// A tile has moved.
    pub fn follow(&mut self, direction: Direction) {
        if let Some(plan) = &mut self.plan {
            plan.follow(direction);
        }
        if let Some(question) = &mut self.question {
            question.moves_since.push(direction);
        }
    }

    /// Takes in any answers, and asks about `board` unless the plan is final. `known` gives any
    /// solution that the game knows, which on a large board may beat the solver's.
    pub fn consult(&mut self, board: &Board, known: impl Fn() -> Option<Vec<Direction>>) {
        self.listen(known);

        let is_stale = |question: &mut Question| {
            question.has_been_answered && !question.moves_since.is_empty()
        };
        self.question.take_if(is_stale);
        if self.plan.as_ref().is_some_and(|plan| plan.is_final) {
            self.question = None;
        } else if self.question.is_none() {
            self.question = Some(self.ask(board.clone()));
        }
    }

    fn listen(&mut self, known: impl Fn() -> Option<Vec<Direction>>) {
        while let Some(question) = &mut self.question {
            let mut answer = match question.answers.try_recv() {
                Ok(answer) => answer,
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.question = None;
                    return;
                }
            };
            question.has_been_answered = true;
            for &direction in &question.moves_since {
                answer.follow(direction);
            }

            let others = [
                self.plan.take().map(|plan| plan.moves),
                known().map(VecDeque::from),
            ];
            for moves in others.into_iter().flatten() {
                if moves.len() < answer.moves.len() {
                    answer.moves = moves;
                }
            }
            self.plan = Some(answer);
        }
    }

    fn ask(&self, board: Board) -> Question {
        let (sender, answers) = mpsc::channel();
        let is_wanted = Arc::new(());
        let (cache, watch) = (self.cache.clone(), Arc::downgrade(&is_wanted));
        thread::spawn(move || think(&board, &cache, &sender, || watch.strong_count() > 0));

        Question {
            answers,
            moves_since: Vec::new(),
            has_been_answered: false,
            _is_wanted: is_wanted,
        }
    }
}

fn think(
    board: &Board,
    cache: &TableCache,
    answers: &Sender<Plan>,
    is_wanted: impl Fn() -> bool + Sync,
) {
    let go_on_if = |condition: bool| {
        if condition && is_wanted() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let send = |solution: Solution, is_last: bool| {
        // Nobody may be listening any more.
        let _ = answers.send(Plan {
            is_optimal: solution.is_optimal,
            is_final: solution.is_optimal || is_last,
            moves: solution.moves.into(),
        });
    };

    let solver = solver_for(board, cache);
    let prove = |most_nodes: u64| {
        let observer = |progress: SearchProgress| go_on_if(progress.nodes < most_nodes);
        solver
            .as_ref()?
            .solve_with(board, Goal::BlankLast, observer)
            .ok()
    };
    if let Some(solution) = prove(PATIENT_NODES) {
        return send(solution, true);
    }

    if let Ok(mut quick) = QuickSolver::new(board, Goal::BlankLast) {
        let _ = quick.improve(|_| go_on_if(true));
        send(quick.solution(), solver.is_none());
    }
    if let Some(solution) = prove(u64::MAX) {
        send(solution, true);
    }
}

/// There is none for a large board.
fn solver_for(board: &Board, cache: &TableCache) -> Option<Solver> {
    let kind = TableKind::for_goal(&Goal::BlankLast.for_board(board), TableSet::Small);
    if let Ok(Some(solver)) = cache.load(kind) {
        return Some(solver);
    }
    let solver = Solver::new(board.size()).ok()?;
    // Without a cache, hints only come a little later.
    let _ = cache.keep(&solver, |_, _| {});
    Some(solver)
}
