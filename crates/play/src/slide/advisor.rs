//! Asks the solver for hints. The platform's worker does the search, so the game never waits for
//! it.
//!
//! The player may move on during a search. The answer is then corrected for those moves, so there
//! is always some advice, and a new search looks for a better answer.

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Weak};

use parlour_core::Direction;
use parlour_slide::{
    Board, Goal, QuickSolver, SearchProgress, Solution, Solver, TableKind, TableSet,
};

use super::review::find_plans_along;
use crate::platform::Worker;

/// If the search for the shortest solution looks at more boards than this, a quick solution is sent
/// first so that the player is not kept waiting.
const MAX_NODES_UNANSWERED: u64 = 5_000_000;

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

/// A job that the worker has been given. Dropping this cancels it.
pub(super) struct Request {
    answers: Receiver<Plan>,
    _is_wanted: Arc<()>,
}

impl Request {
    pub fn new(worker: &dyn Worker, board: Board, route: Vec<Direction>) -> Self {
        let (sender, answers) = mpsc::channel();
        let is_wanted = Arc::new(());
        worker.advise(AdviceJob {
            board,
            route,
            answers: sender,
            is_wanted: Arc::downgrade(&is_wanted),
        });
        Self {
            answers,
            _is_wanted: is_wanted,
        }
    }

    pub fn next_plan(&self) -> Result<Plan, TryRecvError> {
        self.answers.try_recv()
    }
}

/// A search for a hint that is under way.
struct Search {
    request: Request,
    moves_since: Vec<Direction>,
    has_been_answered: bool,
}

pub struct Advisor {
    worker: Rc<dyn Worker>,
    plan: Option<Plan>,
    search: Option<Search>,
}

impl Advisor {
    pub fn new(worker: Rc<dyn Worker>) -> Self {
        Self {
            worker,
            plan: None,
            search: None,
        }
    }

    /// Drops the plan, and cancels any search.
    pub fn forget(&mut self) {
        self.plan = None;
        self.search = None;
    }

    /// The best plan so far. There is none until the solver's first answer has come.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Call this when a tile has moved, so that the plan still fits the board.
    pub fn follow(&mut self, direction: Direction) {
        if let Some(plan) = &mut self.plan {
            plan.follow(direction);
        }
        if let Some(search) = &mut self.search {
            search.moves_since.push(direction);
        }
    }

    /// Collects the solver's answers, and starts a search on `board` if the plan is not final and
    /// no useful search is running. `known` returns any solution that the game already knows, such
    /// as undoing every move. On a large board that may be shorter than the solver's.
    pub fn consult(&mut self, board: &Board, known: impl Fn() -> Option<Vec<Direction>>) {
        self.listen(known);

        let is_stale =
            |search: &mut Search| search.has_been_answered && !search.moves_since.is_empty();
        self.search.take_if(is_stale);
        if self.plan.as_ref().is_some_and(|plan| plan.is_final) {
            self.search = None;
        } else if self.search.is_none() {
            self.search = Some(self.ask(board.clone()));
        }
    }

    fn listen(&mut self, known: impl Fn() -> Option<Vec<Direction>>) {
        while let Some(search) = &mut self.search {
            let mut answer = match search.request.next_plan() {
                Ok(answer) => answer,
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.search = None;
                    return;
                }
            };
            search.has_been_answered = true;
            for &direction in &search.moves_since {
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

    fn ask(&self, board: Board) -> Search {
        Search {
            request: Request::new(&*self.worker, board, Vec::new()),
            moves_since: Vec::new(),
            has_been_answered: false,
        }
    }
}

/// The search for the best way to solve a board. It can be sent to another thread.
pub struct AdviceJob {
    board: Board,
    /// The moves of a solve that is to be reviewed. A hint has none.
    route: Vec<Direction>,
    answers: Sender<Plan>,
    is_wanted: Weak<()>,
}

impl AdviceJob {
    /// Searches until it has the best answer, or until the game no longer wants one.
    ///
    /// `solver_for` finds or builds the optimal solver's tables. A large board has none.
    pub fn run(self, solver_for: impl FnOnce(TableKind) -> Option<Solver>) {
        let is_wanted = || self.is_wanted();
        find_plans(&self.board, &self.route, solver_for, is_wanted, |plan| {
            self.answer(plan)
        });
    }

    /// A web worker shares no memory with its page, so the job cannot go there. Instead the front
    /// end sends this board and the route to [`find_plans`], and brings each plan back to [`Self::answer`].
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn route(&self) -> &[Direction] {
        &self.route
    }

    pub fn is_wanted(&self) -> bool {
        self.is_wanted.strong_count() > 0
    }

    pub fn answer(&self, plan: Plan) {
        // Sending fails if the game no longer wants the answer, which does no harm.
        let _ = self.answers.send(plan);
    }
}

/// The search of [`AdviceJob::run`]. It gives each plan to `answer`, with the best one last. If
/// there is a `route`, it gives one plan for each board along it instead.
pub fn find_plans<S: Borrow<Solver>>(
    board: &Board,
    route: &[Direction],
    solver_for: impl FnOnce(TableKind) -> Option<S>,
    is_wanted: impl Fn() -> bool + Sync,
    answer: impl Fn(Plan),
) {
    let goal = Goal::BlankLast.for_board(board);
    let solver = solver_for(TableKind::for_goal(&goal, TableSet::Small));
    if let (Some(solver), [_, ..]) = (&solver, route) {
        return find_plans_along(board, route, solver.borrow(), is_wanted, answer);
    }

    let go_on_if = |condition: bool| match condition && is_wanted() {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let send = |solution: Solution, is_last: bool| {
        answer(Plan {
            is_optimal: solution.is_optimal,
            is_final: solution.is_optimal || is_last,
            moves: solution.moves.into(),
        });
    };

    let solve_optimally = |max_nodes: u64| {
        let observer = |progress: SearchProgress| go_on_if(progress.nodes < max_nodes);
        let solver: &Solver = solver.as_ref()?.borrow();
        solver.solve_with(board, Goal::BlankLast, observer).ok()
    };

    if let Some(solution) = solve_optimally(MAX_NODES_UNANSWERED) {
        return send(solution, true);
    }
    if let Ok(mut quick) = QuickSolver::new(board, Goal::BlankLast) {
        let _ = quick.improve(|_| go_on_if(true));
        send(quick.solution(), solver.is_none());
    }
    if let Some(solution) = solve_optimally(u64::MAX) {
        send(solution, true);
    }
}
