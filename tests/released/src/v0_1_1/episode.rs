//! `parlour-episode` 0.1.1

use std::fmt::Debug;
use std::hash::Hash;

use parlour_core::{Direction, Point};
use parlour_episode::navigate::CanMove;
use parlour_episode::pacman::{Ghost, Pacman, Rung};
use parlour_episode::{Ending, maze, mouse, navigate, pacman, slide};
use parlour_maze::mouse::{Command, Heading, Mouse, Reply};
use parlour_maze::{Maze, MazeError, Route};
use parlour_navigate::{Action, Course, Run};
use parlour_pacman::{Difficulty, Events, Game, GhostName, GhostState, Variant, Ways};
use parlour_slide::{Board, BoardError};

use crate::AutoTraits;

implements!(CanMove: Copy, Debug, Eq, AutoTraits);
fields! { CanMove { right: bool, up: bool, down: bool } }

implements!(Ending: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Ending { Solved, Failed, OutOfTime, .. } }

implements!(maze::Episode: Clone, Debug, AutoTraits);
methods!(impl maze::Episode {
    fn new(maze: Maze) -> Result<maze::Episode, MazeError>;
    fn reset(&mut self);
    fn step(&mut self, way: Direction) -> bool;
    fn observe(&self) -> maze::Observation;
    fn ending(&self) -> Option<Ending>;
    fn position(&self) -> Point;
    fn maze(&self) -> &Maze;
    fn shortest(&self) -> &Route;
});

implements!(mouse::Episode: Clone, Debug, AutoTraits);
const _: u64 = mouse::Episode::DEFAULT_MAX_MOVES;
methods!(impl mouse::Episode {
    fn new(mouse: Mouse) -> mouse::Episode;
    fn with_max_moves(self, max_moves: u64) -> mouse::Episode;
    fn reset(&mut self);
    fn step(&mut self, command: &Command) -> Option<Reply>;
    fn observe(&self) -> mouse::Observation;
    fn ending(&self) -> Option<Ending>;
    fn press_reset(&mut self);
    fn mouse(&self) -> &Mouse;
    fn moves(&self) -> u64;
    fn crashes(&self) -> u64;
});

implements!(navigate::Episode: Clone, Debug, AutoTraits);
methods!(impl navigate::Episode {
    fn new(course: Course) -> navigate::Episode;
    fn reset(&mut self);
    fn step(&mut self, action: Action);
    fn observe(&self) -> navigate::Observation;
    fn ending(&self) -> Option<Ending>;
    fn run(&self) -> &Run;
});

implements!(pacman::Episode: Clone, Debug, AutoTraits);
const _: u64 = pacman::Episode::MAX_TICKS;
methods!(impl pacman::Episode {
    fn new(game: Game) -> pacman::Episode;
    fn reset(&mut self, seed: u64);
    fn apply(&mut self, action: parlour_pacman::Action);
    fn step(&mut self, way: Option<Direction>) -> Events;
    fn tick(&mut self, way: Option<Direction>) -> Events;
    fn is_turn_due(&self) -> bool;
    fn observe(&self) -> pacman::Observation;
    fn ending(&self) -> Option<Ending>;
    fn game(&self) -> &Game;
    fn game_mut(&mut self) -> &mut Game;
    fn play_until_turn(&mut self) -> Events;
});

implements!(slide::Episode: Clone, Debug, AutoTraits);
methods!(impl slide::Episode {
    fn new(board: Board) -> Result<slide::Episode, BoardError>;
    fn reset(&mut self);
    fn step(&mut self, way: Direction) -> bool;
    fn observe(&self) -> &Board;
    fn ending(&self) -> Option<Ending>;
    fn first_board(&self) -> &Board;
});

implements!(Ghost: Copy, Debug, Eq, AutoTraits);
fields! { Ghost { name: GhostName, at: Point, heading: Direction, state: GhostState, .. } }

implements!(maze::Observation: Copy, Debug, Eq, AutoTraits);
fields! { maze::Observation { at: Point, goal: Point, can_move: [bool; 4], .. } }

implements!(mouse::Observation: Copy, Debug, Eq, AutoTraits);
fields!(mouse::Observation {
    place: Point,
    heading: Heading,
    wall_front: bool,
    wall_right: bool,
    wall_back: bool,
    wall_left: bool,
    has_finished: bool,
    ..
});

implements!(navigate::Observation: Copy, Debug, Eq, AutoTraits);
fields! { navigate::Observation { on_target: bool, can_move: CanMove, .. } }

implements!(pacman::Observation: Copy, Debug, Eq, AutoTraits);
fields!(pacman::Observation {
    score: u64,
    lives: u32,
    pacman: Pacman,
    ghosts: [Option<Ghost>; 4],
    eaten: Option<Point>,
    fruit: Option<Point>,
    legal: Ways,
    tick: u64,
    fright_ticks: u32,
    ..
});
methods!(impl pacman::Observation {
    fn of(game: &Game) -> pacman::Observation;
});

implements!(Pacman: Copy, Debug, Eq, AutoTraits);
fields! { Pacman { at: Point, heading: Direction, .. } }

implements!(Rung: Copy, Debug, Eq, AutoTraits);
fields! { Rung { number: u32, difficulty: Difficulty, variant: Variant, .. } }
const _: &[Rung] = Rung::ALL;
methods!(impl Rung {
    fn numbered(number: u32) -> Option<Rung>;
});
