//! One puzzle from its shuffle to its end: the game, with its clock, its advice and its record.

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Point, Size};
use parlour_slide::{Action, Board, GameState, Phase, Shuffle, TileMove};

use super::advisor::{Advisor, Plan};
use super::glide::{GLIDE_TIME, Glides};
use super::results::{NewBests, Results};
use super::solve::Solve;
use crate::Platform;
use crate::stored::{SlideRecord, SlideResult};
use crate::timing::{Pacer, until_next_second};

const SCRAMBLE_STEP: Duration = Duration::from_millis(45);
const REWIND_PACE: Pace = Pace {
    max_step: Duration::from_millis(80),
    max_total: Duration::from_secs(5),
};
const SOLVING_PACE: Pace = Pace {
    max_step: Duration::from_millis(160),
    max_total: Duration::from_secs(15),
};
/// How often to redraw a gliding tile, and to check whether the solver has answered.
const FRAME: Duration = Duration::from_millis(16);

/// How a puzzle begins.
#[derive(Clone)]
pub enum Start {
    Shuffled {
        size: Size,
        shuffle: Shuffle,
        seed: u64,
    },
    Board(Board),
}

impl Start {
    pub fn size(&self) -> Size {
        match self {
            Self::Shuffled { size, .. } => *size,
            Self::Board(board) => board.size(),
        }
    }

    pub fn shuffle(&self) -> Option<Shuffle> {
        match self {
            Self::Shuffled { shuffle, .. } => Some(*shuffle),
            Self::Board(_) => None,
        }
    }
}

/// What the player has asked of the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    None,
    /// The best move, and how many remain.
    Hint,
    /// Only how many moves remain. A hint turns into this when the player moves.
    Distance,
    Solving,
}

pub struct Puzzle {
    platform: Platform,
    pub start: Start,
    pub state: GameState,
    pub glides: Glides,
    pub help: Help,
    /// Whether a hint, the solver or a rewind was used.
    pub was_helped: bool,
    /// The time since the first move, or `None` before that move.
    pub clock: Option<Duration>,
    /// The time on the clock at each of the moves that stand.
    pub move_times: Vec<Duration>,
    pub record: Option<SlideRecord>,
    pub new_bests: NewBests,
    /// During play, this finds a solution for the current board. Once the puzzle is solved, it
    /// finds one for the starting board, to compare with the player's.
    advisor: Advisor,
    /// How many moves the solver has made since it was asked to.
    moves_solved: usize,
    pacer: Pacer,
    step: Duration,
}

impl Puzzle {
    pub fn new(platform: &Platform, start: Start) -> Result<Self> {
        let state = match &start {
            &Start::Shuffled {
                size,
                shuffle,
                seed,
            } => GameState::shuffled(size, shuffle, seed)?,
            Start::Board(board) => GameState::from_board(board.clone())?,
        };
        let mut puzzle = Self {
            advisor: Advisor::new(platform.worker.clone()),
            platform: platform.clone(),
            start,
            state,
            glides: Glides::default(),
            help: Help::None,
            was_helped: false,
            clock: None,
            move_times: Vec::new(),
            record: None,
            new_bests: NewBests::default(),
            moves_solved: 0,
            pacer: Pacer::default(),
            step: SCRAMBLE_STEP,
        };
        puzzle.read_record();
        puzzle.consult();
        Ok(puzzle)
    }

    /// Reads the record for this size and shuffle. An error is ignored here, because it is reported
    /// later, when there is a result to save.
    fn read_record(&mut self) {
        if let Some(shuffle) = self.start.shuffle() {
            let found = self
                .platform
                .data
                .slide_records()
                .find(self.start.size(), shuffle);
            self.record = found.unwrap_or_default();
        }
    }

    /// The best known solution of the current board. Once the puzzle is solved, it is a solution of
    /// the starting board.
    pub fn plan(&self) -> Option<&Plan> {
        self.advisor.plan()
    }

    /// The cell of the tile that the hint says to move, and the way to move it.
    pub fn hinted(&self) -> Option<(Point, Direction)> {
        let plan = self
            .plan()
            .filter(|_| self.help == Help::Hint && self.is_in_play());
        let direction = *plan?.moves.front()?;
        Some((self.state.board().mover(direction)?, direction))
    }

    pub fn ask(&mut self, help: Help) {
        if matches!(self.state.phase(), Phase::Scrambling | Phase::Playing) {
            self.was_helped = true;
            self.moves_solved = 0;
            self.help = match (self.help, help) {
                (Help::Solving, Help::Solving) => Help::Distance,
                _ => help,
            };
            self.consult();
        }
    }

    /// Carries out the player's action. If the solver was playing, a move by the player stops it.
    pub fn play(&mut self, action: Action, results: &mut Results) -> Result<()> {
        let phase = self.state.phase();
        let is_hint_spent = self.hinted().is_some();
        let has_moved = self.change(|state| state.apply(action).to_vec());

        if self.state.phase() == Phase::Rewinding && phase != Phase::Rewinding {
            self.step = REWIND_PACE.step_for(self.state.rewind_length());
            self.was_helped = true;
            self.help = Help::None;
            self.clock = None;
            self.new_bests = NewBests::default();
            self.advisor.forget();
        }
        if !has_moved {
            return Ok(());
        }

        if is_hint_spent || self.help == Help::Solving {
            self.help = Help::Distance;
        }
        self.consult();
        match self.state.phase() {
            Phase::Solved => self.set_record(results),
            _ => Ok(()),
        }
    }

    /// Every change to the board goes through here, so that the clock, the glides and the advice
    /// keep up with it. Returns whether any tile has moved.
    fn change(&mut self, change: impl FnOnce(&mut GameState) -> Vec<TileMove>) -> bool {
        let was_in_play = self.is_in_play();
        let moves = change(&mut self.state);

        for moved in &moves {
            self.glides.start(moved.tile, moved.direction);
            self.advisor.follow(moved.direction);
            self.clock = self.clock.or(was_in_play.then_some(Duration::ZERO));
        }

        let (made, now) = (self.state.moves().len(), self.clock.unwrap_or_default());
        self.move_times.resize(made, now);

        if was_in_play && self.state.phase() == Phase::Solved {
            self.help = Help::None;
            self.advisor.forget();
        }
        !moves.is_empty()
    }

    /// The moves so far, which are a solve once the puzzle is solved.
    pub fn solve(&self) -> Solve {
        let (board, moves) = (self.state.first_board(), self.state.moves());
        Solve::new(board.clone(), moves.to_vec(), self.move_times.clone())
    }

    /// Whether the clock is running.
    pub fn is_under_way(&self) -> bool {
        self.is_in_play() && self.clock.is_some()
    }

    fn set_record(&mut self, results: &mut Results) -> Result<()> {
        let Some(shuffle) = self.start.shuffle().filter(|_| !self.was_helped) else {
            return Ok(());
        };
        self.new_bests = results.add(SlideResult {
            shuffle,
            solve: self.solve(),
            time: self.clock.unwrap_or_default(),
            finished: self.platform.calendar.now(),
        })?;
        self.read_record();
        Ok(())
    }

    fn consult(&mut self) {
        match self.state.phase() {
            Phase::Playing if self.help != Help::None => {
                self.advisor
                    .consult(self.state.board(), || self.state.way_back());
            }
            Phase::Solved => {
                let played = || Some(self.state.moves().to_vec());
                self.advisor.consult(self.state.first_board(), played);
            }
            _ => {}
        }
        if let Some(plan) = self.plan().filter(|_| self.is_in_play()) {
            self.step = SOLVING_PACE.step_for(plan.moves.len() + self.moves_solved);
        }
    }

    fn is_in_play(&self) -> bool {
        self.state.phase() == Phase::Playing
    }

    /// Whether the solver is moving the tiles, which it does only once it has its best plan.
    pub fn is_solving(&self) -> bool {
        self.help == Help::Solving
            && self.is_in_play()
            && self.plan().is_some_and(|plan| plan.is_final)
    }

    fn moves_by_itself(&self) -> bool {
        self.is_solving() || matches!(self.state.phase(), Phase::Scrambling | Phase::Rewinding)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        let wakings = [
            (self.glides.are_moving() || self.advisor.is_thinking()).then_some(FRAME),
            self.moves_by_itself().then(|| self.pacer.wait(self.step)),
            self.clock
                .filter(|_| self.is_in_play())
                .map(until_next_second),
        ];
        wakings.into_iter().flatten().min()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_in_play() {
            self.clock = self.clock.map(|clock| clock + elapsed);
        }

        if self.moves_by_itself() {
            self.glides.advance(elapsed, GLIDE_TIME.min(self.step));
            for _ in 0..self.pacer.steps(elapsed, self.step) {
                let next = self.plan().filter(|_| self.is_solving());
                match next.and_then(|plan| plan.moves.front().copied()) {
                    Some(direction) => {
                        self.moves_solved += 1;
                        self.change(|state| state.apply(Action::Slide(direction)).to_vec());
                    }
                    None => _ = self.change(|state| Vec::from_iter(state.advance())),
                }
            }
        } else {
            self.glides.advance(elapsed, GLIDE_TIME);
        }
        self.consult();
    }
}

/// How fast tiles move by themselves.
struct Pace {
    max_step: Duration,
    /// A long run of moves is sped up to fit in this time.
    max_total: Duration,
}

impl Pace {
    fn step_for(&self, moves: usize) -> Duration {
        self.max_step.min(self.max_total / moves.max(1) as u32)
    }
}
