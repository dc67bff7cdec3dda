//! `parlour-navigate` 0.1.0

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use parlour_core::{BitGrid, Direction, Point, Size};
use parlour_maze::Maze;
use parlour_navigate::{
    Action, Course, MazeMove, MoveType, Navigator, Outcome, Random, Run, SizeError, Sweep,
};

use crate::AutoTraits;

implements!(Action: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Action { Move(MoveType), Stop, .. } }

implements!(Course: Clone, Debug, Eq, AutoTraits);
const _: Size = Course::DEFAULT_SIZE;
const _: usize = Course::MIN_SIDE;
const _: usize = Course::MAX_SIDE;
methods!(impl Course {
    fn new(number: u64, size: Size) -> Result<Course, SizeError>;
    fn number(&self) -> u64;
    fn maze(&self) -> &Maze;
    fn start(&self) -> Point;
    fn target(&self) -> Point;
});

implements!(MazeMove: Clone, Debug, AutoTraits);
methods!(impl MazeMove {
    fn new(on_target: bool, is_open: impl Fn(MoveType) -> bool) -> MazeMove;
    fn is_on_target(&self) -> bool;
    fn can_move(&self, move_type: MoveType) -> bool;
    fn make_move(&mut self, move_type: MoveType);
    fn requested(&self) -> MoveType;
});

implements!(MoveType: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { MoveType { None, Right, Up, Down } }
methods!(impl MoveType {
    fn direction(self) -> Option<Direction>;
});

struct OwnNavigator;

impl Navigator for OwnNavigator {
    fn reset(&mut self) {
        unimplemented!()
    }
    fn do_move(&mut self, maze_move: &mut MazeMove) -> bool {
        unimplemented!()
    }
}

const _: &dyn Navigator = &OwnNavigator;

implements!(Outcome: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Outcome { Reached, StoppedElsewhere, OutOfTurns, .. } }

implements!(Random: Clone, Debug, Navigator, AutoTraits);
methods!(impl Random {
    fn new(seed: u64) -> Random;
});

implements!(Run: Clone, Debug, AutoTraits);
methods!(impl Run {
    fn new(course: Course) -> Run;
    fn apply(&mut self, action: Action);
    fn step(&mut self, navigator: &mut (impl Navigator + ?Sized));
    fn finish(&mut self, navigator: &mut (impl Navigator + ?Sized)) -> Outcome;
    fn senses(&self) -> MazeMove;
    fn course(&self) -> &Course;
    fn position(&self) -> Point;
    fn trail(&self) -> &BitGrid;
    fn moves(&self) -> &[Direction];
    fn illegal_moves(&self) -> usize;
    fn bump(&self) -> Option<Direction>;
    fn outcome(&self) -> Option<Outcome>;
    fn turn_limit(&self) -> usize;
});

implements!(SizeError: Copy, Eq, Error, AutoTraits);

implements!(Sweep: Clone, Debug, Default, Navigator, AutoTraits);
