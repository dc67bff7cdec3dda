//! A game as it is seen in play, in a replay and behind the title: the maze and a side panel.

mod panel;

use parlour_core::{Direction, Point};
use parlour_pacman::{CellKind, Game, GhostName, GhostState, GhostView, Phase};

pub use self::panel::{draw_panel, summary};
use super::board::{Board, Dot, Scenery, Sprite, WALL_COLOUR, Zoom, position_of};
use crate::ui::{Area, Surface, palette};

/// How far the mouth is open in each frame of a chomp.
const CHOMP: [f32; 4] = [0.0, 0.11, RESTING_GAPE, 0.11];
pub const RESTING_GAPE: f32 = 0.2;
/// When he is caught, everything stands still for this long before he goes.
const CAUGHT_TICKS: u32 = 30;
const VANISHING_TICKS: u32 = 55;

/// Where the parts go.
#[derive(Clone, Copy)]
pub struct Layout {
    pub zoom: Zoom,
    pub maze: Area,
    /// There is none when the maze needs the whole width.
    pub panel: Option<Area>,
}

impl Layout {
    /// The largest zoom at which the level shows whole. If `needs_panel`, it scrolls to leave room.
    pub fn new(surface: &Surface, area: Area, game: &Game, needs_panel: bool) -> Self {
        /// Dialogs lie over the maze, so that the panel stays readable.
        const NARROWEST_MAZE: i32 = 36;
        const NARROWEST_PANEL: i32 = 25;
        const WIDEST_PANEL: i32 = 45;

        let size = game.level().size();
        let beside_panel = Area {
            width: area.width - NARROWEST_PANEL,
            ..area
        };
        let room = if needs_panel { beside_panel } else { area };
        let can_show_sprites = area.is_large() && surface.has_colour();
        let zoom = if can_show_sprites && Zoom::Pixels.fits(size, room) {
            Zoom::Pixels
        } else {
            Zoom::Characters
        };

        let (width, height) = zoom.extent(size);
        if width > beside_panel.width && !needs_panel {
            return Self {
                zoom,
                maze: area,
                panel: None,
            };
        }

        let width = width.max(NARROWEST_MAZE).min(beside_panel.width);
        let panel_width = (area.width - width - 1).min(if zoom == Zoom::Pixels {
            WIDEST_PANEL
        } else {
            NARROWEST_PANEL + 2
        });
        let least_height = if zoom == Zoom::Pixels { 40 } else { 21 };
        let mut both = area.centred(width + panel_width, height.max(least_height));
        // A spare row goes above, where it keeps the panel's text off the title bar.
        both.y += (area.height - both.height) % 2;
        Self {
            zoom,
            maze: both.take_left(width),
            panel: Some(both),
        }
    }
}

#[derive(Default)]
pub struct GameView {
    /// Whether to show each ghost's target and route.
    pub shows_targets: bool,
    scenery: Option<Scenery>,
    /// Each ghost's route, and the tick at which they were worked out.
    routes: Option<(u64, [Vec<Point>; 4])>,
}

impl GameView {
    pub fn draw(&mut self, surface: &mut Surface, window: Area, zoom: Zoom, game: &Game) {
        let level = game.level();
        self.scenery.take_if(|scenery| !scenery.is_of(level));
        let scenery = self.scenery.get_or_insert_with(|| Scenery::joined(level));
        let board = Board::new(window, zoom, level.size(), game.pacman().position);

        let is_flashing = game.phase() == Phase::Cleared && game.paused_ticks() / 14 % 2 == 1;
        board.walls(
            surface,
            scenery,
            if is_flashing {
                palette::WHITE
            } else {
                WALL_COLOUR
            },
        );
        draw_food(surface, &board, game);

        let are_ghosts_out = match game.phase() {
            Phase::Dying => game.paused_ticks() < CAUGHT_TICKS,
            phase => !matches!(phase, Phase::Cleared | Phase::GameOver),
        };
        if are_ghosts_out && self.shows_targets {
            draw_plans(surface, &board, game, self.routes(game));
        }
        if let Some(sprite) = pacman_sprite(game) {
            board.sprite(surface, game.pacman().position, sprite);
        }
        if are_ghosts_out {
            for ghost in game.ghosts().rev() {
                board.sprite(surface, ghost.actor.position, ghost_sprite(game, ghost));
            }
        }

        if let Some(popup) = game.popup() {
            board.label(surface, popup.at, &popup.points.to_string(), palette::CYAN);
        }
        if game.phase() == Phase::Ready {
            draw_ready(surface, &board, game);
        }
    }

    /// On a huge level, a route can take many searches, so it is renewed less often than it is drawn.
    fn routes(&mut self, game: &Game) -> &[Vec<Point>; 4] {
        let lifetime = 1 + game.level().size().area() as u64 / 4000;
        self.routes
            .take_if(|(made, _)| made.abs_diff(game.ticks()) >= lifetime);
        &self
            .routes
            .get_or_insert_with(|| (game.ticks(), GhostName::ALL.map(|name| game.route(name))))
            .1
    }
}

fn draw_food(surface: &mut Surface, board: &Board, game: &Game) {
    let is_power_lit = game.phase() != Phase::Playing || game.ticks() % 24 < 16;

    for cell in board.cells() {
        if is_door_in_level_wall(game, cell) {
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

/// The picture of a door is a level bar, which suits only one that is entered from above or below.
fn is_door_in_level_wall(game: &Game, cell: Point) -> bool {
    let is_passage = |way| {
        let next = game.level().size().wrapping_step(cell, way);
        game.level().ways(cell).contains(way) && !game.is_house_door(next)
    };
    game.is_house_door(cell) && is_passage(Direction::Up) && is_passage(Direction::Down)
}

fn draw_plans(surface: &mut Surface, board: &Board, game: &Game, routes: &[Vec<Point>; 4]) {
    let size = game.level().size();

    for name in GhostName::ALL.into_iter().rev() {
        for &cell in &routes[name.index()] {
            board.dot(surface, cell, Dot::Route(name));
        }
    }
    for name in GhostName::ALL {
        // A target outside the level is shown at the nearest edge.
        if let Some(target) = game.target(name) {
            let inside = |at: i32, count: usize| (at.max(0) as usize).min(count - 1);
            let cell = Point::new(inside(target.x, size.width), inside(target.y, size.height));
            board.dot(surface, cell, Dot::Target(name));
        }
    }
}

/// Puts the word where it hides no wall: where the fruit comes, or else near Pac-Man.
fn draw_ready(surface: &mut Surface, board: &Board, game: &Game) {
    let (level, pacman) = (game.level(), game.pacman().cell);
    let is_clear = |cell: &Point| {
        let span = (cell.x.saturating_sub(1)..=cell.x + 1).map(|x| Point::new(x, cell.y));
        let mut kinds = span.map(|at| level.size().contains(at).then(|| level.cell(at).kind()));
        kinds.all(|kind| {
            !matches!(
                kind,
                None | Some(CellKind::Wall | CellKind::Ghost | CellKind::Pacman)
            )
        })
    };

    let around = |at: usize| at.saturating_sub(4)..=at + 4;
    let rows = around(pacman.y).filter(|y| y.abs_diff(pacman.y) >= 2);
    let near = rows.flat_map(|y| around(pacman.x).map(move |x| Point::new(x, y)));
    let best = near.filter(is_clear).min_by_key(|&cell| {
        let is_fruit = level.cell(cell).kind() == CellKind::Fruit;
        (
            !is_fruit,
            cell.x.abs_diff(pacman.x) + cell.y.abs_diff(pacman.y),
        )
    });

    let beside = Point::new(pacman.x, pacman.y.checked_sub(1).unwrap_or(1));
    board.label(surface, best.unwrap_or(beside), "READY!", palette::YELLOW);
}

fn pacman_sprite(game: &Game) -> Option<Sprite> {
    let pacman = game.pacman();
    let gape = match game.phase() {
        Phase::GameOver | Phase::GhostEaten => return None,
        Phase::Dying if game.paused_ticks() >= CAUGHT_TICKS => {
            return dying_sprite(game.paused_ticks() - CAUGHT_TICKS);
        }
        Phase::Playing if pacman.is_moving => CHOMP[(game.ticks() / 3) as usize % CHOMP.len()],
        Phase::Cleared => 0.0,
        _ => RESTING_GAPE,
    };
    Some(Sprite::Pacman {
        heading: pacman.heading,
        gape,
    })
}

/// His mouth opens until there is nothing left.
fn dying_sprite(ticks: u32) -> Option<Sprite> {
    const BURST_TICKS: u32 = 12;

    let gape = RESTING_GAPE + (1.0 - RESTING_GAPE) * ticks as f32 / VANISHING_TICKS as f32;
    match ticks.checked_sub(VANISHING_TICKS) {
        None => Some(Sprite::Pacman {
            heading: Direction::Up,
            gape,
        }),
        Some(gone) => (gone < BURST_TICKS).then_some(Sprite::Burst),
    }
}

fn ghost_sprite(game: &Game, ghost: GhostView) -> Sprite {
    let (heading, stride) = (ghost.actor.heading, game.ticks() / 8 % 2 == 1);
    match ghost.state {
        GhostState::Eyes => Sprite::Eyes { heading },
        GhostState::Frightened => {
            let is_flashing =
                game.is_fright_ending() && (game.fright_ticks_left() / 12).is_multiple_of(2);
            Sprite::Frightened {
                is_flashing,
                stride,
            }
        }
        // Those that wait look about them.
        GhostState::House => {
            let glance = (game.ticks() / 40) as usize + ghost.name.index();
            let heading = if glance.is_multiple_of(2) {
                Direction::Left
            } else {
                Direction::Right
            };
            Sprite::Ghost {
                name: ghost.name,
                heading,
                stride,
            }
        }
        GhostState::Scatter | GhostState::Chase => Sprite::Ghost {
            name: ghost.name,
            heading,
            stride,
        },
    }
}
