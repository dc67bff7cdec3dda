//! The map being edited, with its cursor and the marks of `:check`.

use parlour_core::{Direction, Point};
use parlour_pacman::editor::Editor;
use parlour_pacman::{Cell, CellKind, Fruit, GhostName};
use parlour_play::pacman::sprites::RESTING_MOUTH_OPENING;

use crate::screens::pacman::board::{BoardView, Dot, Sprite, WALL_COLOUR, WallShapes, position_of};
use crate::ui::{Surface, palette};

pub fn draw(surface: &mut Surface, board: &BoardView, editor: &Editor) {
    let level = editor.level();
    board.walls(surface, &WallShapes::as_drawn(level), WALL_COLOUR);

    let mut ghosts = GhostName::ALL.into_iter().cycle();
    for point in board.cells() {
        match level.cell(point).kind() {
            CellKind::Floor => board.dot(surface, point, Dot::Grid),
            CellKind::Pellet => board.dot(surface, point, Dot::Pellet),
            _ => {}
        }
    }
    for point in board.cells() {
        if level.cell(point).kind() == CellKind::Power {
            board.dot(surface, point, Dot::Power);
        } else if let Some(sprite) = sprite_of(level.cell(point), || ghosts.next()) {
            board.sprite(surface, position_of(point), sprite);
        }
    }

    for &mark in editor.marks() {
        board.shade(surface, mark, palette::RED);
    }
    let cursor = editor.cursor();
    if editor.is_mirroring() {
        board.shade(
            surface,
            Point::new(level.size().width - 1 - cursor.x, cursor.y),
            palette::LINE,
        );
    }
    board.shade(surface, cursor, palette::WHITE);
}

/// Marks the selected rectangle, whose opposite corners are `anchor` and `cursor`.
pub fn draw_selection(surface: &mut Surface, board: &BoardView, anchor: Point, cursor: Point) {
    let is_between =
        |at: usize, one: usize, other: usize| (one.min(other)..=one.max(other)).contains(&at);
    for cell in board.cells() {
        if is_between(cell.x, anchor.x, cursor.x) && is_between(cell.y, anchor.y, cursor.y) {
            board.shade(surface, cell, palette::VIOLET);
        }
    }
    board.shade(surface, cursor, palette::WHITE);
}

/// Returns the sprite for a cell where an actor or a fruit starts. `next_ghost` chooses which ghost
/// to show.
pub fn sprite_of(cell: Cell, next_ghost: impl FnOnce() -> Option<GhostName>) -> Option<Sprite> {
    let heading = Direction::Right;
    match cell.kind() {
        CellKind::Pacman => Some(Sprite::Pacman {
            heading,
            mouth_opening: RESTING_MOUTH_OPENING,
        }),
        CellKind::Ghost => Some(Sprite::Ghost {
            name: next_ghost()?,
            heading,
            is_second_frame: false,
        }),
        CellKind::Fruit => Some(Sprite::Fruit(Fruit::Cherry)),
        _ => None,
    }
}
