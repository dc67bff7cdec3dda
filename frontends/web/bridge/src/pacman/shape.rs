//! The parts of a level that stay the same while it is played.

use parlour_core::{Direction, Point};
use parlour_pacman::{CellKind, Game, Level};
use parlour_play::pacman::scene::is_door_towards;
use parlour_play::pacman::wall_shapes::WallShapes;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct PacmanShape {
    width: usize,
    height: usize,
    /// A character for each cell. `#` is solid, `.` a pellet and `o` a power pellet. `-` and `|`
    /// are doors, and `P`, `G` and `F` are the spawns of Pac-Man, a ghost and the fruit.
    rows: Vec<String>,
    /// If the walls are shown as the pieces that the file has, a hexadecimal digit for each cell.
    /// Its bits, from the lowest, are the arms that point up, left, down and right.
    #[serde(skip_serializing_if = "Option::is_none")]
    arms: Option<Vec<String>>,
}

impl PacmanShape {
    /// The level that `game` is on, with its walls joined.
    pub fn of(game: &Game) -> Self {
        let (level, walls) = (game.level(), WallShapes::joined(game.level()));
        Self::new(level, |cell| match cell {
            _ if walls.is_solid(cell) => '#',
            _ if is_door_towards(game, cell, Direction::Up) => '-',
            _ if is_door_towards(game, cell, Direction::Left) => '|',
            _ => symbol_of(level, cell),
        })
    }

    /// Any level, playable or not, with each wall as the piece that its file has.
    pub fn as_drawn(level: &Level) -> Self {
        let digit = |cell| {
            let arms = level.cell(cell).arms().iter();
            hexadecimal_digit(arms.map(|way| 1 << way.index()).sum())
        };
        Self {
            arms: Some(rows_of(level, digit)),
            ..Self::new(level, |cell| symbol_of(level, cell))
        }
    }

    fn new(level: &Level, symbol: impl Fn(Point) -> char) -> Self {
        Self {
            width: level.size().width,
            height: level.size().height,
            rows: rows_of(level, symbol),
            arms: None,
        }
    }
}

/// Numbers the levels that are shown one after another. A page asks for a level's shape only when
/// the number changes, and not for each frame.
#[derive(Default)]
pub(super) struct ShapeCounter {
    level: Option<Level>,
    number: u32,
}

impl ShapeCounter {
    pub fn number_of(&mut self, game: &Game) -> u32 {
        if self.level.as_ref() != Some(game.level()) {
            self.level = Some(game.level().clone());
            self.number += 1;
        }
        self.number
    }
}

pub(super) fn hexadecimal_digit(bits: u32) -> char {
    char::from_digit(bits, 16).unwrap_or('0')
}

fn rows_of(level: &Level, symbol: impl Fn(Point) -> char) -> Vec<String> {
    let size = level.size();
    let row = |y| (0..size.width).map(|x| symbol(Point::new(x, y))).collect();
    (0..size.height).map(row).collect()
}

fn symbol_of(level: &Level, cell: Point) -> char {
    match level.cell(cell).kind() {
        CellKind::Wall => '#',
        CellKind::Floor => ' ',
        CellKind::Pellet => '.',
        CellKind::Power => 'o',
        CellKind::Fruit => 'F',
        CellKind::Ghost => 'G',
        CellKind::Pacman => 'P',
    }
}
