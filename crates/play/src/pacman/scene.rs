//! What to show in the maze at each moment of a game, apart from the [`sprites`](super::sprites).

use parlour_core::{Direction, Point};
use parlour_pacman::{CellKind, Game, GhostName, Phase};

/// The walls flash when a level has been cleared.
pub fn are_walls_flashing(game: &Game) -> bool {
    game.phase() == Phase::Cleared && game.paused_ticks() / 14 % 2 == 1
}

/// The power pellets blink during play.
pub fn are_power_pellets_lit(game: &Game) -> bool {
    game.phase() != Phase::Playing || game.ticks() % 24 < 16
}

/// Whether `cell` is a door of a ghost house that one passes by going `way` or the opposite way.
pub fn is_door_towards(game: &Game, cell: Point, way: Direction) -> bool {
    let is_passage = |way| {
        let next = game.level().size().wrapping_step(cell, way);
        game.level().ways(cell).contains(way) && !game.is_house_door(next)
    };
    game.is_house_door(cell) && is_passage(way) && is_passage(way.opposite())
}

/// The cell in which to mark a ghost's target. A target outside the level is marked at the nearest
/// edge.
pub fn target_cell(game: &Game, name: GhostName) -> Option<Point> {
    let (target, size) = (game.target(name)?, game.level().size());
    let inside = |at: i32, count: usize| (at.max(0) as usize).min(count - 1);
    Some(Point::new(
        inside(target.x, size.width),
        inside(target.y, size.height),
    ))
}

/// Where to write "READY!", or `None` if it should not be shown now. It looks near Pac-Man for a
/// place where the word would cover no wall, and prefers the fruit's cell.
pub fn ready_cell(game: &Game) -> Option<Point> {
    if game.phase() != Phase::Ready {
        return None;
    }
    let (level, pacman) = (game.level(), game.pacman().cell);
    let is_blank = |cell: Point| {
        let hidden = [CellKind::Wall, CellKind::Ghost, CellKind::Pacman];
        level.size().contains(cell) && !hidden.contains(&level.cell(cell).kind())
    };
    let is_clear = |cell: &Point| {
        (cell.x.saturating_sub(1)..=cell.x + 1).all(|x| is_blank(Point::new(x, cell.y)))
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
    Some(best.unwrap_or(beside))
}

/// A cache of the ghosts' routes. They are slow to find on a huge level, so a larger level reuses
/// them for more ticks.
#[derive(Default)]
pub struct Routes {
    /// The tick at which the routes were worked out, and each ghost's route.
    found: Option<(u64, [Vec<Point>; 4])>,
}

impl Routes {
    /// The routes in the order of [`GhostName::ALL`].
    pub fn of(&mut self, game: &Game) -> &[Vec<Point>; 4] {
        let lifetime = 1 + game.level().size().area() as u64 / 4000;
        self.found
            .take_if(|(made, _)| made.abs_diff(game.ticks()) >= lifetime);

        let find = || (game.ticks(), GhostName::ALL.map(|name| game.route(name)));
        let (_, routes) = self.found.get_or_insert_with(find);
        routes
    }
}
