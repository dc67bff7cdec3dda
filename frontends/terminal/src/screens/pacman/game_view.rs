//! Draws a game of Pac-Man as the maze and a side panel. Playing, replays and the menu all use it.

mod layout;
mod panel;

use parlour_core::{Direction, Point};
use parlour_pacman::{CellKind, Game, GhostName};
use parlour_play::pacman::scene::{self, Routes};
use parlour_play::pacman::sprites::{are_ghosts_visible, ghost_sprite, pacman_sprite};

pub use self::layout::Layout;
use super::board::{BoardView, Dot, Sprite, WALL_COLOUR, WallShapes, Zoom, position_of};
use crate::ui::{Area, Surface, palette};

#[derive(Default)]
pub struct GameView {
    /// Whether to show each ghost's target and route.
    pub shows_targets: bool,
    /// Whether the last frame had no room for the panel.
    lacks_panel: bool,
    wall_shapes: Option<WallShapes>,
    routes: Routes,
}

impl GameView {
    /// Draws the maze and, if there is room, the panel. Returns where the maze is.
    pub fn draw_with_panel(
        &mut self,
        surface: &mut Surface,
        area: Area,
        game: &Game,
        best: Option<u64>,
    ) -> Area {
        let layout = Layout::new(surface, area, game, false);
        self.lacks_panel = layout.panel.is_none();

        self.draw(surface, layout.maze, layout.zoom, game);
        if let Some(area) = layout.panel {
            panel::draw(surface, area, layout.zoom, game, best);
        }
        layout.maze
    }

    /// Returns the score and the lives as one line, if the last frame had no room for the panel.
    pub fn summary(&self, game: &Game) -> Option<String> {
        self.lacks_panel.then(|| panel::summary(game))
    }

    /// The note for the title bar.
    pub fn status(&self, game: &Game) -> String {
        self.summary(game)
            .unwrap_or_else(|| format!("Seed {}", game.seed()))
    }

    /// Draws the maze alone.
    pub fn draw(&mut self, surface: &mut Surface, window: Area, zoom: Zoom, game: &Game) {
        let level = game.level();
        self.wall_shapes
            .take_if(|wall_shapes| !wall_shapes.is_of(level));
        let wall_shapes = self
            .wall_shapes
            .get_or_insert_with(|| WallShapes::joined(level));
        let board = BoardView::new(window, zoom, level.size(), game.pacman().position);

        let wall_colour = if scene::are_walls_flashing(game) {
            palette::WHITE
        } else {
            WALL_COLOUR
        };
        board.walls(surface, wall_shapes, wall_colour);
        draw_food(surface, &board, game);

        let shows_ghosts = are_ghosts_visible(game);
        if shows_ghosts && self.shows_targets {
            draw_routes_and_targets(surface, &board, game, self.routes.of(game));
        }
        if let Some(sprite) = pacman_sprite(game) {
            board.sprite(surface, game.pacman().position, sprite);
        }
        if shows_ghosts {
            for ghost in game.ghosts().rev() {
                board.sprite(surface, ghost.actor.position, ghost_sprite(game, ghost));
            }
        }

        if let Some(popup) = game.popup() {
            board.label(surface, popup.at, &popup.points.to_string(), palette::CYAN);
        }
        if let Some(cell) = scene::ready_cell(game) {
            board.label(surface, cell, "READY!", palette::YELLOW);
        }
    }
}

fn draw_food(surface: &mut Surface, board: &BoardView, game: &Game) {
    let is_power_lit = scene::are_power_pellets_lit(game);

    for cell in board.cells() {
        // A door is drawn as a horizontal bar, which looks right only in a horizontal wall.
        if scene::is_door_towards(game, cell, Direction::Up) {
            board.dot(surface, cell, Dot::Door);
        } else if game.has_pellet(cell) {
            match game.level().cell(cell).kind() {
                CellKind::Power if is_power_lit => board.dot(surface, cell, Dot::Power),
                CellKind::Pellet => board.dot(surface, cell, Dot::Pellet),
                _ => {}
            }
        }
    }
    if let Some((fruit, cell)) = game.fruit() {
        board.sprite(surface, position_of(cell), Sprite::Fruit(fruit));
    }
}

fn draw_routes_and_targets(
    surface: &mut Surface,
    board: &BoardView,
    game: &Game,
    routes: &[Vec<Point>; 4],
) {
    for name in GhostName::ALL.into_iter().rev() {
        for &cell in &routes[name.index()] {
            board.dot(surface, cell, Dot::Route(name));
        }
    }
    for name in GhostName::ALL {
        if let Some(cell) = scene::target_cell(game, name) {
            board.dot(surface, cell, Dot::Target(name));
        }
    }
}
