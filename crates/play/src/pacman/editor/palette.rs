//! The brushes that a finger can pick.

use parlour_core::Direction::{Down, Left, Right, Up};
use parlour_pacman::Cell;

use super::cell_for;

pub struct Brush {
    pub cell: Cell,
    pub name: String,
    /// The key that puts this cell.
    pub key: char,
}

/// The brushes for everything but walls.
pub fn things() -> Vec<Brush> {
    let things = [
        (Cell::PELLET, "Pellet"),
        (Cell::POWER, "Power"),
        (Cell::PACMAN, "Pac-Man"),
        (Cell::GHOST, "Ghost"),
        (Cell::FRUIT, "Fruit"),
        (Cell::FLOOR, "Erase"),
    ];
    let brush = |(cell, name): (Cell, &str)| Brush {
        cell,
        name: name.to_owned(),
        key: cell.to_char(),
    };
    things.into_iter().map(brush).collect()
}

/// A brush for each wall piece.
pub fn wall_pieces(swaps_bars: bool) -> Vec<Brush> {
    let brush = |key: char| {
        let cell = cell_for(key, swaps_bars)?;
        let name = name_of(cell);
        Some(Brush { cell, name, key })
    };
    "qewWAzcaXD".chars().filter_map(brush).collect()
}

/// What to call a cell, such as `Pellet` or `Wall, down and right`.
pub fn name_of(cell: Cell) -> String {
    if cell == Cell::FLOOR {
        return "Floor".to_owned();
    }
    let mut things = things().into_iter();
    if let Some(thing) = things.find(|thing| thing.cell.kind() == cell.kind()) {
        return thing.name;
    }

    let ways = [(Up, "up"), (Down, "down"), (Left, "left"), (Right, "right")];
    let arms = ways.iter().filter(|(way, _)| cell.arms().contains(*way));
    let words: Vec<&str> = arms.map(|&(_, word)| word).collect();
    format!("Wall, {}", words.join(" and "))
}
