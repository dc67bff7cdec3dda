//! What `parlour-pacman` 0.1.1 added

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::{AddAssign, ControlFlow};
use std::str::FromStr;

use parlour_core::{Direction, Point, Size};
use parlour_pacman::editor::{Draft, Edit, Editor};
use parlour_pacman::{
    Action, Cell, Difficulty, Events, Format, Game, GhostChoice, GhostName, Level, LevelError,
    LevelFile, LevelWarning, Playlist, Recording, RecordingError, RecordingReader, Replay, Start,
    Target, TurnTimer, Variant, VariantError, Ways,
};

use crate::AutoTraits;

variants! { Action { SteerGhost(GhostName, Option<Direction>), .. } }

implements!(Difficulty: Display, FromStr, TryFrom<&'static str>);

variants!(Edit {
    Line(Point, Cell),
    Rectangle(Point, Cell),
    Block(Point, Cell),
    Fill(Cell),
    Copy(Point),
    Paste,
    ..
});

methods!(impl Editor {
    fn unsaved(draft: Draft) -> Editor;
    fn undo_steps(&self) -> impl Iterator<Item = &Level>;
    fn redo_steps(&self) -> impl Iterator<Item = &Level>;
    fn set_undo_steps(&mut self, levels: impl IntoIterator<Item = Level>);
    fn set_redo_steps(&mut self, levels: impl IntoIterator<Item = Level>);
    fn is_joining(&self) -> bool;
    fn set_joining(&mut self, is_joining: bool);
    fn can_paste(&self) -> bool;
});

implements!(Events: AddAssign);
fields!(Events {
    ate_power_pellet: bool,
    ate_fruit: bool,
    ghosts_eaten: u8,
    was_caught: bool,
    cleared_level: bool,
    earned_life: bool,
    ..
});

implements!(Format: Display, FromStr, TryFrom<&'static str>);

methods!(impl Game {
    fn reseed(&mut self, seed: u64);
    fn ghost_order(&self, name: GhostName) -> Option<Direction>;
    fn take_ghost_choices(&mut self) -> [Option<GhostChoice>; 4];
    fn ghost_choices(&self) -> [Option<GhostChoice>; 4];
    fn junction_ahead(&self, name: GhostName) -> Option<GhostChoice>;
    fn position_key(&self) -> u64;
    fn state_key(&self) -> u64;
    fn variant(&self) -> Variant;
    fn start(&self) -> Point;
    fn pellet_bits(&self) -> &[u64];
    fn with_variant(
        playlist: &Playlist,
        difficulty: Difficulty,
        variant: Variant,
        seed: u64,
    ) -> Result<Game, VariantError>;
    fn again(&self, seed: u64) -> Game;
});

implements!(GhostChoice: Copy, Debug, Eq, AutoTraits);
fields! { GhostChoice { at: Point, ways: Ways, .. } }

methods!(impl GhostName {
    fn corner(self, size: Size) -> Target;
    fn chase_target(
        self,
        pacman: Target,
        heading: Direction,
        size: Size,
        cell_of: impl Fn(GhostName) -> Target,
    ) -> Target;
});

variants! { LevelError { Foreign(&'static str), NoMap, .. } }

implements!(LevelFile: Clone, Debug, AutoTraits);
fields! { LevelFile { level: Level, format: Format, warnings: Vec<LevelWarning>, .. } }
methods!(impl LevelFile {
    fn read(reader: impl Read) -> Result<LevelFile, LevelError>;
});

implements!(LevelWarning: Clone, Debug, Display, Eq, AutoTraits);
variants!(LevelWarning {
    UnknownSymbol { line: usize, symbol: char, count: usize, .. },
    OtherLines { line: usize, count: usize, .. },
    ..
});

methods!(impl Recording {
    fn of_new(game: &Game) -> Recording;
    fn is_standard(&self) -> bool;
});

implements!(RecordingReader: Debug, AutoTraits);
methods!(impl RecordingReader {
    fn new(reader: impl Read) -> Result<RecordingReader, RecordingError>;
    fn progress(&self) -> (u64, u64);
    fn step(self) -> Result<ControlFlow<Recording, RecordingReader>, RecordingError>;
});

methods!(impl Replay {
    fn tick(&mut self) -> Events;
});

implements!(Start: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { Start { Spawn, Random, At(Point), .. } }

methods!(impl Target {
    fn distance_squared(self, other: Target) -> u64;
});

implements!(TurnTimer: Copy, Debug, Default, Eq, AutoTraits);
methods!(impl TurnTimer {
    fn is_due(&self, game: &Game) -> bool;
    fn advance(&mut self, game: &mut Game, max_ticks: u32) -> Events;
});

implements!(Variant: Copy, Debug, Default, Eq, Hash, AutoTraits);
fields! { Variant { ghost_count: u32, lives: u32, level_number: u32, start: Start, .. } }
const _: u32 = Variant::MAX_LIVES;
const _: Variant = Variant::STANDARD;

implements!(VariantError: Copy, Eq, Error, AutoTraits);
variants! { VariantError { GhostCount(u32), Lives(u32), LevelNumber, Start(Point), .. } }
