use parlour_core::{BitGrid, Direction, Point};

use crate::{Course, MazeMove, MoveType, Navigator};

const TURNS_PER_TILE: usize = 20;

/// What happens in a turn, whether a navigator or a person chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// Try a move.
    Move(MoveType),
    /// Declare the run done.
    Stop,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Outcome {
    /// The navigator stopped on the target.
    Reached,
    /// It stopped somewhere else.
    StoppedElsewhere,
    /// It passed the limit of 20 turns per tile of the maze.
    OutOfTurns,
}

/// One attempt at a [`Course`].
#[derive(Clone, Debug)]
pub struct Run {
    course: Course,
    position: Point,
    trail: BitGrid,
    moves: Vec<Direction>,
    turns: usize,
    illegal_moves: usize,
    bump: Option<Direction>,
    last_turn: Option<(MazeMove, Action)>,
    outcome: Option<Outcome>,
}

impl Run {
    /// A run that stands at the start of `course`.
    pub fn new(course: Course) -> Self {
        let mut trail = BitGrid::new(course.maze().size());
        trail.set(course.start(), true);
        Self {
            position: course.start(),
            course,
            trail,
            moves: Vec::new(),
            turns: 0,
            illegal_moves: 0,
            bump: None,
            last_turn: None,
            outcome: None,
        }
    }

    /// Plays one turn, unless the run is over.
    pub fn apply(&mut self, action: Action) {
        if self.outcome.is_some() {
            return;
        }
        self.turns += 1;
        self.bump = None;
        self.last_turn = Some((self.senses(), action));

        match action {
            _ if self.turns > self.turn_limit() => self.outcome = Some(Outcome::OutOfTurns),
            Action::Stop if self.is_on_target() => self.outcome = Some(Outcome::Reached),
            Action::Stop => self.outcome = Some(Outcome::StoppedElsewhere),
            Action::Move(move_type) => {
                if let Some(direction) = move_type.direction() {
                    self.try_move(direction);
                }
            }
        }
    }

    /// Lets `navigator` play one turn. Before the first turn, it calls [`Navigator::reset`].
    pub fn step(&mut self, navigator: &mut (impl Navigator + ?Sized)) {
        if self.outcome.is_some() {
            return;
        }
        if self.turns == 0 {
            navigator.reset();
        }

        let mut maze_move = self.senses();
        if navigator.do_move(&mut maze_move) {
            self.apply(Action::Move(maze_move.requested()));
        } else {
            self.apply(Action::Stop);
        }
    }

    /// Lets `navigator` play to the end.
    pub fn finish(&mut self, navigator: &mut (impl Navigator + ?Sized)) -> Outcome {
        loop {
            match self.outcome {
                Some(outcome) => return outcome,
                None => self.step(navigator),
            }
        }
    }

    /// What a navigator can sense from where it stands.
    pub fn senses(&self) -> MazeMove {
        let maze = self.course.maze();
        MazeMove::new(self.is_on_target(), |move_type| {
            let next = move_type
                .direction()
                .and_then(|way| maze.step(self.position, way));
            next.is_some()
        })
    }

    /// The course being run.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Where the navigator stands.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Every tile that the navigator has stood on.
    pub fn trail(&self) -> &BitGrid {
        &self.trail
    }

    /// The moves that the navigator has made, without illegal moves and waits.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// How many times the navigator has tried to move into a wall.
    pub fn illegal_moves(&self) -> usize {
        self.illegal_moves
    }

    /// The direction of the wall that the latest turn ran into, if it did.
    pub fn bump(&self) -> Option<Direction> {
        self.bump
    }

    /// How the run ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The most turns that a run may take.
    pub fn turn_limit(&self) -> usize {
        TURNS_PER_TILE * self.course.maze().size().area()
    }

    /// What the navigator sensed in the latest turn, and what it then did.
    pub fn last_turn(&self) -> Option<&(MazeMove, Action)> {
        self.last_turn.as_ref()
    }

    fn is_on_target(&self) -> bool {
        self.position == self.course.target()
    }

    fn try_move(&mut self, direction: Direction) {
        if let Some(next) = self.course.maze().step(self.position, direction) {
            self.position = next;
            self.trail.set(next, true);
            self.moves.push(direction);
        } else {
            self.illegal_moves += 1;
            self.bump = Some(direction);
        }
    }
}
