//! `parlour-pacman` 0.1.0

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::text::TextError;
use parlour_core::{BitGrid, Direction, Point, Size};
use parlour_pacman::editor::{COMMANDS, Command, CommandError, Draft, Edit, Editor, Host, Outcome};
use parlour_pacman::{
    Action, ActorView, Cell, CellKind, Difficulty, Events, Format, Fruit, Game, GenerateError,
    GhostName, GhostState, GhostView, Level, LevelError, Phase, Playlist, PlaylistError, Popup,
    Problem, RULES, Recording, RecordingError, Replay, Report, TICKS_PER_SECOND, Target, Ways,
    generate,
};

use crate::AutoTraits;

const _: u32 = RULES;
const _: u32 = TICKS_PER_SECOND;
const _: &[Command] = COMMANDS;

functions! {
    fn generate(size: Size, seed: u64) -> Result<Level, GenerateError>;
}

implements!(Action: Copy, Debug, Eq, AutoTraits);
variants! { Action { Steer(Direction), ToggleGodMode, AddLives, .. } }

implements!(ActorView: Copy, Debug, PartialEq, AutoTraits);
fields! { ActorView { cell: Point, position: (f32, f32), heading: Direction, is_moving: bool, .. } }

implements!(Cell: Copy, Debug, Eq, Hash, AutoTraits);
const _: Cell = Cell::FLOOR;
const _: Cell = Cell::WALL;
const _: Cell = Cell::PELLET;
const _: Cell = Cell::POWER;
const _: Cell = Cell::FRUIT;
const _: Cell = Cell::GHOST;
const _: Cell = Cell::PACMAN;
methods!(impl Cell {
    fn from_char(symbol: char) -> Option<Cell>;
    const fn to_char(self) -> char;
    const fn kind(self) -> CellKind;
    const fn is_wall(self) -> bool;
    const fn is_edible(self) -> bool;
    fn arms(self) -> Ways;
});

implements!(CellKind: Copy, Debug, Eq, Hash, AutoTraits);
variants! { CellKind { Wall, Floor, Pellet, Power, Fruit, Ghost, Pacman } }

implements!(Difficulty: Copy, Debug, Default, Hash, Ord, AutoTraits);
variants! { Difficulty { Easy, Normal, Hard, Insane } }
const _: [Difficulty; 4] = Difficulty::ALL;
methods!(impl Difficulty {
    const fn name(self) -> &'static str;
    fn from_name(name: &str) -> Option<Difficulty>;
});

implements!(Events: Copy, Debug, Default, Eq, AutoTraits);
fields! { Events { reached_cell: bool, ate_pellet: bool, .. } }

implements!(Format: Copy, Debug, Eq, AutoTraits);
variants! { Format { Pac, Lay, .. } }
const _: &[Format] = Format::ALL;
methods!(impl Format {
    const fn name(self) -> &'static str;
    fn of_file(name: &str) -> Option<Format>;
});

implements!(Fruit: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Fruit { Cherry, Strawberry, Orange, Apple, Melon, Star, Bell, Key } }
methods!(impl Fruit {
    fn of_level(level: u32) -> Fruit;
    const fn points(self) -> u32;
});

implements!(Game: Clone, Debug, Eq, AutoTraits);
methods!(impl Game {
    fn playlist(&self) -> &Playlist;
    fn difficulty(&self) -> Difficulty;
    fn seed(&self) -> u64;
    fn ticks(&self) -> u64;
    fn phase(&self) -> Phase;
    fn paused_ticks(&self) -> u32;
    fn level(&self) -> &Level;
    fn level_number(&self) -> u32;
    fn score(&self) -> u64;
    fn lives(&self) -> u32;
    fn is_god_mode(&self) -> bool;
    fn is_cheated(&self) -> bool;
    fn has_pellet(&self, point: Point) -> bool;
    fn pellets_left(&self) -> u32;
    fn pellets_eaten(&self) -> u32;
    fn is_house_door(&self, point: Point) -> bool;
    fn fruit(&self) -> Option<(Fruit, Point)>;
    fn popup(&self) -> Option<Popup>;
    fn fright_ticks_left(&self) -> u32;
    fn is_fright_ending(&self) -> bool;
    fn pacman(&self) -> ActorView;
    fn open_ways(&self) -> Ways;
    fn ghosts(&self) -> impl DoubleEndedIterator<Item = GhostView>;
    fn target(&self, name: GhostName) -> Option<Target>;
    fn route(&self, name: GhostName) -> Vec<Point>;
    fn new(playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Game;
    fn apply(&mut self, action: Action);
    fn tick(&mut self) -> Events;
    fn run_to_next_cell(&mut self) -> Events;
});

implements!(GenerateError: Copy, Eq, Error, AutoTraits);
fields! { GenerateError { size: Size, .. } }

implements!(GhostName: Copy, Debug, Eq, Hash, AutoTraits);
variants! { GhostName { Blinky, Pinky, Inky, Clyde } }
const _: [GhostName; 4] = GhostName::ALL;
methods!(impl GhostName {
    const fn index(self) -> usize;
    const fn name(self) -> &'static str;
});

implements!(GhostState: Copy, Debug, Eq, AutoTraits);
variants! { GhostState { House, Scatter, Chase, Frightened, Eyes } }

implements!(GhostView: Copy, Debug, PartialEq, AutoTraits);
fields! { GhostView { name: GhostName, actor: ActorView, state: GhostState, .. } }

implements!(Level: Clone, Debug, Display, Eq, FromStr<Err = LevelError>, AutoTraits);
const _: usize = Level::MAX_SIDE;
const _: Size = Level::STANDARD_SIZE;
methods!(impl Level {
    fn check(&self) -> Report;
    fn joined_arms(&self, point: Point) -> Ways;
    fn join_walls(&mut self);
    fn blank(size: Size) -> Result<Level, LevelError>;
    fn read(reader: impl Read) -> Result<Level, LevelError>;
    fn write(&self, writer: impl Write, format: Format) -> io::Result<()>;
    fn author(&self) -> &str;
    fn set_author(&mut self, author: &str);
    fn title(&self) -> &str;
    fn set_title(&mut self, title: &str);
    fn size(&self) -> Size;
    fn cell(&self, point: Point) -> Cell;
    fn set_cell(&mut self, point: Point, cell: Cell);
    fn find(&self, kind: CellKind) -> impl Iterator<Item = Point> + Clone;
    fn spawn(&self) -> Option<Point>;
    fn ways(&self, point: Point) -> Ways;
    fn reachable(&self) -> BitGrid;
});

implements!(LevelError: Error, From<TextError>, Send, Sync, Unpin);
variants!(LevelError {
    Text(TextError),
    Size(Size),
    Line { line: usize, problem: String, .. },
    ..
});

implements!(Phase: Copy, Debug, Eq, AutoTraits);
variants! { Phase { Ready, Playing, GhostEaten, Dying, Cleared, GameOver, .. } }
methods!(impl Phase {
    const fn duration(self) -> Option<u32>;
});

implements!(Playlist: Clone, Debug, Eq, AutoTraits);
const _: usize = Playlist::MAX_LEVELS;
methods!(impl Playlist {
    fn new(levels: impl IntoIterator<Item = Level>) -> Result<Playlist, PlaylistError>;
    fn built_in() -> Playlist;
    fn levels(&self) -> impl ExactSizeIterator<Item = &Level>;
});

implements!(PlaylistError: Clone, Eq, Error, AutoTraits);
variants!(PlaylistError {
    Empty,
    TooMany,
    Unplayable { index: usize, problem: Problem, .. },
    ..
});

implements!(Popup: Copy, Debug, Eq, AutoTraits);
fields! { Popup { at: Point, points: u32, .. } }

implements!(Problem: Clone, Debug, Display, Eq, AutoTraits);
variants!(Problem {
    NoSpawn,
    NothingToEat,
    UnreachablePellets(Vec<Point>),
    ShutInGhosts(Vec<Point>),
    UnreachableFruit(Vec<Point>),
    UnusedSpawns(Vec<Point>),
    ..
});
methods!(impl Problem {
    fn is_fault(&self) -> bool;
    fn cells(&self) -> &[Point];
});

implements!(Recording: Clone, Debug, Eq, AutoTraits);
const _: u64 = Recording::MAX_TICKS;
methods!(impl Recording {
    fn new(playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Recording;
    fn game(&self) -> &Game;
    fn apply(&mut self, action: Action);
    fn tick(&mut self) -> Events;
    fn run_to_next_cell(&mut self) -> Events;
    fn write(&self, writer: impl Write) -> io::Result<()>;
    fn read(reader: impl Read) -> Result<Recording, RecordingError>;
    fn read_with(
        reader: impl Read,
        observer: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<Recording, RecordingError>;
});

implements!(RecordingError: Error, From<TextError>, Send, Sync, Unpin);
variants!(RecordingError {
    Text(TextError),
    Damaged(String),
    TooNew { version: u32, rules: u32, .. },
    TooLong,
    Cancelled,
    ..
});

implements!(Replay: Clone, Debug, AutoTraits);
methods!(impl Replay {
    fn new(recording: &Recording) -> Replay;
    fn game(&self) -> &Game;
    fn length(&self) -> u64;
    fn seek(&mut self, tick: u64);
});

implements!(Report: Clone, Debug, Eq, AutoTraits);
fields!(Report {
    pellets: usize,
    power: usize,
    fruit: usize,
    pacmen: usize,
    ghosts: usize,
    problems: Vec<Problem>,
    ..
});
methods!(impl Report {
    fn fault(&self) -> Option<&Problem>;
    fn is_playable(&self) -> bool;
});

implements!(Target: Copy, Debug, Eq, Hash, AutoTraits);
fields! { Target { x: i32, y: i32 } }
methods!(impl Target {
    const fn new(x: i32, y: i32) -> Target;
});

implements!(Ways: Copy, Debug, Default, Eq, Hash, AutoTraits);
const _: Ways = Ways::NONE;
methods!(impl Ways {
    const fn of(directions: &[Direction]) -> Ways;
    fn from_fn(is_member: impl FnMut(Direction) -> bool) -> Ways;
    const fn with(self, direction: Direction) -> Ways;
    const fn without(self, direction: Direction) -> Ways;
    const fn contains(self, direction: Direction) -> bool;
    const fn len(self) -> usize;
    const fn is_empty(self) -> bool;
    fn first(self) -> Option<Direction>;
    fn nth(self, index: usize) -> Option<Direction>;
    fn iter(self) -> impl Iterator<Item = Direction> + Clone;
});

implements!(Command: Copy, Debug, AutoTraits);
fields! { Command { name: &'static str, arguments: &'static str, description: &'static str, .. } }
methods!(impl Command {
    fn takes_file(&self) -> bool;
});

implements!(CommandError: Clone, Eq, Error, AutoTraits);

implements!(Draft: Clone, Debug, Eq, AutoTraits);
fields! { Draft { name: Option<String>, level: Level, .. } }
methods!(impl Draft {
    fn new(name: Option<String>, level: Level) -> Draft;
});

implements!(Edit: Copy, Debug, Eq, AutoTraits);
variants!(Edit {
    Move(Direction),
    MoveTo(Point),
    Put(Cell),
    Drag(Point, Cell),
    Undo,
    Redo,
    ToggleMirror,
    ..
});

implements!(Editor: Clone, Debug, Default, AutoTraits);
methods!(impl Editor {
    fn run(&mut self, line: &str, host: &mut dyn Host) -> Result<Outcome, CommandError>;
    fn new(draft: Draft) -> Editor;
    fn draft(&self) -> &Draft;
    fn level(&self) -> &Level;
    fn cursor(&self) -> Point;
    fn is_modified(&self) -> bool;
    fn is_mirroring(&self) -> bool;
    fn marks(&self) -> &[Point];
    fn apply(&mut self, edit: Edit);
});

struct OwnHost;

impl Host for OwnHost {
    fn read(&mut self, name: &str) -> Result<Level, String> {
        unimplemented!()
    }
    fn write(&mut self, name: &str, level: &Level) -> Result<(), String> {
        unimplemented!()
    }
    fn keep(&mut self, draft: &Draft) -> Result<(), String> {
        unimplemented!()
    }
    fn recover(&mut self) -> Result<Draft, String> {
        unimplemented!()
    }
    fn window(&self) -> Size {
        unimplemented!()
    }
    fn seed(&mut self) -> u64 {
        unimplemented!()
    }
}

const _: &dyn Host = &OwnHost;

implements!(Outcome: Clone, Debug, Eq, AutoTraits);
variants! { Outcome { Done(String), Quit, Play, Help, .. } }
