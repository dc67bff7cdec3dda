//! One puzzle from its shuffle to its end: the game, with its clock, its advice and its record.

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Point, Size};
use parlour_slide::{Action, Board, Frame, Game, Phase, Shuffle};

use super::advisor::{Advisor, Plan};
use super::glide::{GLIDE_TIME, Glides};
use super::keeper::{Keeper, NewBests};
use crate::disk::{SlideRecord, SlideResult, Store};
use crate::ui::Pacer;

const SCRAMBLE_STEP: Duration = Duration::from_millis(45);
const REWIND_PACE: Pace = Pace {
    slowest_step: Duration::from_millis(80),
    longest: Duration::from_secs(5),
};
const SOLVING_PACE: Pace = Pace {
    slowest_step: Duration::from_millis(160),
    longest: Duration::from_secs(15),
};
/// How often a glide is drawn, and the advisor asked for news.
const FRAME: Duration = Duration::from_millis(16);

/// How a puzzle begins.
#[derive(Clone)]
pub enum SlideStart {
    Shuffled {
        size: Size,
        shuffle: Shuffle,
        seed: u64,
    },
    Board(Board),
}

impl SlideStart {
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
    /// Only how many remain, which is what is left of a hint after a move.
    Distance,
    Solving,
}

pub struct Round {
    store: Store,
    pub start: SlideStart,
    pub game: Game,
    pub glides: Glides,
    pub help: Help,
    /// Whether a hint, the solver or a rewind was used.
    pub was_helped: bool,
    /// It runs from the first move.
    pub clock: Option<Duration>,
    pub record: Option<SlideRecord>,
    pub new_bests: NewBests,
    /// While the game is on it advises on the board, and afterwards on the board that it began with.
    advisor: Advisor,
    /// How many moves the solver has made since it was asked to.
    moves_solved: usize,
    pacer: Pacer,
    step: Duration,
}

impl Round {
    pub fn new(store: Store, start: SlideStart, picture: Frame) -> Result<Self> {
        let game = match &start {
            SlideStart::Shuffled { shuffle, seed, .. } => Game::shuffled(picture, *shuffle, *seed)?,
            SlideStart::Board(board) => Game::from_board(picture, board.clone())?,
        };
        let mut round = Self {
            advisor: Advisor::new(store.tables()),
            store,
            start,
            game,
            glides: Glides::default(),
            help: Help::None,
            was_helped: false,
            clock: None,
            record: None,
            new_bests: NewBests::default(),
            moves_solved: 0,
            pacer: Pacer::default(),
            step: SCRAMBLE_STEP,
        };
        round.read_record();
        round.consult();
        Ok(round)
    }

    /// Records that cannot be read are reported when there is one to add.
    fn read_record(&mut self) {
        if let Some(shuffle) = self.start.shuffle() {
            let found = self.store.slide_records().find(self.start.size(), shuffle);
            self.record = found.unwrap_or_default();
        }
    }

    /// The way to the goal from here, or on a solved board from where the game began.
    pub fn plan(&self) -> Option<&Plan> {
        self.advisor.plan()
    }

    /// The tile that a hint would have moved, and its way.
    pub fn hinted(&self) -> Option<(Point, Direction)> {
        let plan = self
            .plan()
            .filter(|_| self.help == Help::Hint && self.is_on());
        let direction = *plan?.moves.front()?;
        Some((self.game.board().mover(direction)?, direction))
    }

    pub fn ask(&mut self, help: Help) {
        if matches!(self.game.phase(), Phase::Scrambling | Phase::Playing) {
            self.was_helped = true;
            self.moves_solved = 0;
            self.help = match (self.help, help) {
                (Help::Solving, Help::Solving) => Help::Distance,
                _ => help,
            };
            self.consult();
        }
    }

    /// The player's own action, which takes over from the solver.
    pub fn play(&mut self, action: Action, keeper: &mut Keeper) -> Result<()> {
        let (blank, phase) = (self.game.board().blank(), self.game.phase());
        let is_hint_spent = self.hinted().is_some();
        self.change(|game| game.apply(action));

        if self.game.phase() == Phase::Rewinding && phase != Phase::Rewinding {
            self.step = REWIND_PACE.step_for(self.game.rewind_length());
            self.was_helped = true;
            self.help = Help::None;
            self.clock = None;
            self.new_bests = NewBests::default();
            self.advisor = Advisor::new(self.store.tables());
        }
        if self.game.board().blank() == blank {
            return Ok(());
        }

        if is_hint_spent || self.help == Help::Solving {
            self.help = Help::Distance;
        }
        self.consult();
        match self.game.phase() {
            Phase::Solved => self.set_record(keeper),
            _ => Ok(()),
        }
    }

    /// The one place where the game changes, so that the clock, glides and advice keep up with it.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let (mut cell, was_on) = (self.game.board().blank(), self.is_on());
        change(&mut self.game);

        // The blank has gone in a straight line, and each tile on it has come one step back.
        let board = self.game.board();
        while let Some(way) = way_towards(cell, board.blank()) {
            self.glides
                .start(board.tiles()[board.size().index_of(cell)], way.opposite());
            self.advisor.follow(way.opposite());
            self.clock = self.clock.or(was_on.then_some(Duration::ZERO));
            cell = board.size().wrapping_step(cell, way);
        }

        if was_on && self.game.phase() == Phase::Solved {
            self.help = Help::None;
            self.advisor = Advisor::new(self.store.tables());
        }
    }

    fn set_record(&mut self, keeper: &mut Keeper) -> Result<()> {
        let Some(shuffle) = self.start.shuffle().filter(|_| !self.was_helped) else {
            return Ok(());
        };
        self.new_bests = keeper.add(SlideResult {
            size: self.start.size(),
            shuffle,
            moves: self.game.moves().len(),
            time: self.clock.unwrap_or_default(),
        })?;
        self.read_record();
        Ok(())
    }

    fn consult(&mut self) {
        match self.game.phase() {
            Phase::Playing if self.help != Help::None => {
                self.advisor
                    .consult(self.game.board(), || self.game.way_back());
            }
            Phase::Solved => {
                let played = || Some(self.game.moves().to_vec());
                self.advisor.consult(self.game.first_board(), played);
            }
            _ => {}
        }
        if let Some(plan) = self.plan().filter(|_| self.is_on()) {
            self.step = SOLVING_PACE.step_for(plan.moves.len() + self.moves_solved);
        }
    }

    fn is_on(&self) -> bool {
        self.game.phase() == Phase::Playing
    }

    /// Whether the solver is moving the tiles, which it does only once it has its best plan.
    pub fn is_solving(&self) -> bool {
        self.help == Help::Solving && self.is_on() && self.plan().is_some_and(|plan| plan.is_final)
    }

    fn moves_by_itself(&self) -> bool {
        self.is_solving() || matches!(self.game.phase(), Phase::Scrambling | Phase::Rewinding)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        let next_second = |clock: Duration| Duration::from_secs(clock.as_secs() + 1) - clock;
        let wakings = [
            (self.glides.are_moving() || self.advisor.is_thinking()).then_some(FRAME),
            self.moves_by_itself().then(|| self.pacer.wait(self.step)),
            self.clock.filter(|_| self.is_on()).map(next_second),
        ];
        wakings.into_iter().flatten().min()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_on() {
            self.clock = self.clock.map(|clock| clock + elapsed);
        }

        if self.moves_by_itself() {
            self.glides.advance(elapsed, GLIDE_TIME.min(self.step));
            for _ in 0..self.pacer.steps(elapsed, self.step) {
                let next = self.plan().filter(|_| self.is_solving());
                match next.and_then(|plan| plan.moves.front().copied()) {
                    Some(direction) => {
                        self.moves_solved += 1;
                        self.change(|game| game.apply(Action::Slide(direction)));
                    }
                    None => self.change(|game| _ = game.advance()),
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
    slowest_step: Duration,
    /// The most that all the moves take together.
    longest: Duration,
}

impl Pace {
    fn step_for(&self, moves: usize) -> Duration {
        self.slowest_step.min(self.longest / moves.max(1) as u32)
    }
}

fn way_towards(from: Point, to: Point) -> Option<Direction> {
    let step = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    from.direction_to(Point::new(step(from.x, to.x), step(from.y, to.y)))
}
