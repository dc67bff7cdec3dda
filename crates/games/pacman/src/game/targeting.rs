//! Where each ghost aims, and which way it turns.

use parlour_core::{Direction, Size};

use super::ghost::GhostName;
use super::lasting_state::LastingState;
use super::life_state::LifeState;
use crate::arena::{Arena, Spot};
use crate::{Difficulty, Ways};

/// The percentage chance that a ghost on Easy turns at random at a junction.
const EASY_RANDOM_PERCENT: usize = 40;
/// Clyde heads for his corner when he is nearer to Pac-Man than this many cells.
const CLYDE_DISTANCE: u64 = 8;
/// On Hard and Insane, Pinky and Inky aim straight at Pac-Man when they are within this many cells.
const POUNCE_DISTANCE: u64 = 4;

/// The cell that a ghost aims at. It may be a wall, or lie outside the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Target {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Target {
    /// The target at column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the straight-line distance to `other`, by which a ghost chooses its way.
    ///
    /// ```
    /// # use parlour_pacman::Target;
    /// assert_eq!(Target::new(50_000, 0).distance_squared(Target::new(0, -3)), 2_500_000_009);
    /// ```
    #[inline]
    pub fn distance_squared(self, other: Self) -> u64 {
        let squared = |from: i32, to: i32| u64::from(from.abs_diff(to)).pow(2);
        squared(self.x, other.x).saturating_add(squared(self.y, other.y))
    }

    /// The cell that lies `cells` ahead. When Pac-Man faces up, it is also that far to the left,
    /// which copies a bug of the arcade game.
    #[inline]
    fn ahead(self, heading: Direction, cells: i32) -> Self {
        let (dx, dy) = heading.offset();
        let dx = dx - i32::from(heading == Direction::Up);
        Self::new(self.x + dx * cells, self.y + dy * cells)
    }
}

impl GhostName {
    /// The corner of a level of `size` that this ghost aims at while it scatters.
    #[inline]
    pub fn corner(self, size: Size) -> Target {
        let (right, bottom) = (size.width as i32 - 1, size.height as i32 - 1);
        let (x, y) = [(right, 0), (0, 0), (right, bottom), (0, bottom)][self.index()];
        Target::new(x, y)
    }

    /// Where this ghost aims while it chases on Easy and Normal. A bot can use it to predict
    /// ghosts.
    ///
    /// Pac-Man is in the cell `pacman` of a level of `size`, and faces `heading`. `cell_of` gives
    /// a ghost's cell: Inky needs Blinky's, and Clyde needs his own.
    #[inline]
    pub fn chase_target(
        self,
        pacman: Target,
        heading: Direction,
        size: Size,
        cell_of: impl Fn(Self) -> Target,
    ) -> Target {
        self.aim(pacman, |cells| pacman.ahead(heading, cells), size, cell_of)
    }

    /// Applies this ghost's rule for aiming. `ahead(n)` gives the cell `n` cells ahead of Pac-Man.
    #[inline]
    fn aim(
        self,
        pacman: Target,
        ahead: impl Fn(i32) -> Target,
        size: Size,
        cell_of: impl Fn(Self) -> Target,
    ) -> Target {
        match self {
            Self::Blinky => pacman,
            Self::Pinky => ahead(4),
            Self::Inky => {
                let (pivot, blinky) = (ahead(2), cell_of(Self::Blinky));
                Target::new(2 * pivot.x - blinky.x, 2 * pivot.y - blinky.y)
            }
            Self::Clyde if cell_of(self).distance_squared(pacman) < CLYDE_DISTANCE.pow(2) => {
                self.corner(size)
            }
            Self::Clyde => pacman,
        }
    }
}

impl LifeState {
    /// The directions that a roaming ghost may take from `spot`. It enters a house only while
    /// Pac-Man is in one.
    #[inline]
    pub(super) fn ways_for_ghost(&self, spot: Spot, heading: Direction, arena: &Arena) -> Ways {
        let tile = arena.tile(spot);
        if arena.tile(self.pacman.actor.spot).house_depth == 0 {
            tile.patrol_ways[heading.index()]
        } else {
            tile.ways_on(heading)
        }
    }

    /// Which of `ways` a roaming ghost takes at the junction `spot`.
    #[inline]
    pub(super) fn choose(
        &mut self,
        name: GhostName,
        spot: Spot,
        ways: Ways,
        arena: &Arena,
        lasting: &mut LastingState,
    ) -> Option<Direction> {
        lasting.first_choices[name.index()].get_or_insert((spot, ways));

        let ghost = &mut self.ghosts[name.index()];
        if let Some(way) = ghost.order.take().filter(|&way| ways.contains(way)) {
            return Some(way);
        }
        let is_easy = lasting.difficulty == Difficulty::Easy;
        if ghost.is_frightened || (is_easy && lasting.rng.chance(EASY_RANDOM_PERCENT)) {
            return ways.nth(lasting.rng.below(ways.len()));
        }

        let target = self.target(name, arena, lasting);
        way_towards(target, spot, ways, arena, lasting.difficulty)
    }

    /// Where a hunting ghost aims.
    #[inline]
    pub(super) fn target(&self, name: GhostName, arena: &Arena, lasting: &LastingState) -> Target {
        if self.scatters(name, lasting) {
            return name.corner(arena.size());
        }
        if lasting.difficulty == Difficulty::Insane
            && let Some(exit) = self.exit_to_close(name, arena)
        {
            return exit;
        }

        let (pacman, heading) = (self.pacman_cell(arena), self.pacman.actor.heading);
        let cell_of = |ghost| self.ghost_cell(ghost, arena);
        if !lasting.difficulty.knows_the_maze() {
            return name.chase_target(pacman, heading, arena.size(), cell_of);
        }

        let is_ambusher = matches!(name, GhostName::Pinky | GhostName::Inky);
        if is_ambusher && cell_of(name).distance_squared(pacman) <= POUNCE_DISTANCE.pow(2) {
            return pacman;
        }
        let start = self.pacman.actor.nearest_spot(arena);
        let ahead = |cells| walk_ahead(start, heading, cells, arena);
        name.aim(pacman, ahead, arena.size(), cell_of)
    }

    /// The junction that the ghost `name` should block, if any. Each junction that Pac-Man could
    /// escape through is given to the nearest free ghost, starting with the junction that he faces.
    /// A ghost that has reached its junction aims at Pac-Man instead.
    fn exit_to_close(&self, name: GhostName, arena: &Arena) -> Option<Target> {
        let start = self.pacman.actor.nearest_spot(arena);
        let heading = self.pacman.actor.heading;
        let ways = arena.tile(start).ways;
        let faced_first = ways
            .iter()
            .filter(|&way| way == heading)
            .chain(ways.without(heading).iter());
        let cells = GhostName::ALL.map(|ghost| self.ghost_cell(ghost, arena));
        let mut is_free = self.ghosts.each_ref().map(|ghost| ghost.is_hunting());

        for way in faced_first {
            let exit = arena
                .tile(arena.distances().corridor_end(start, way))
                .target();
            // The lowest rank is the nearest free ghost, and the first of them in a tie.
            let ranks = GhostName::ALL.map(|ghost| {
                let index = ghost.index();
                let rank = cells[index].distance_squared(exit) << 2 | index as u64;
                if is_free[index] { rank } else { u64::MAX }
            });
            let best = ranks.into_iter().fold(u64::MAX, u64::min);
            if best == u64::MAX {
                return None;
            }

            let nearest = best as usize % 4;
            if nearest == name.index() {
                let is_there = cells[nearest] == exit;
                return Some(if is_there {
                    self.pacman_cell(arena)
                } else {
                    exit
                });
            }
            is_free[nearest] = false;
        }
        None
    }

    #[inline]
    fn pacman_cell(&self, arena: &Arena) -> Target {
        arena.tile(self.pacman.actor.nearest_spot(arena)).target()
    }

    #[inline]
    fn ghost_cell(&self, name: GhostName, arena: &Arena) -> Target {
        arena.tile(self.ghost_spot(name, arena)).target()
    }
}

/// Picks the direction in `ways` that leads from `spot` closest to `target`. Ties are broken in the
/// order up, left, down, right.
#[inline]
pub(super) fn way_towards(
    target: Target,
    spot: Spot,
    ways: Ways,
    arena: &Arena,
    difficulty: Difficulty,
) -> Option<Direction> {
    if difficulty.knows_the_maze() {
        return arena.distances().best_way(arena, spot, ways, target);
    }

    let tile = arena.tile(spot);
    ways.cheapest(|way| {
        let dx = i32::from(tile.next_x[way.index()]) - target.x;
        let dy = i32::from(tile.next_y[way.index()]) - target.y;
        (dx * dx + dy * dy) as u32
    })
}

/// Where Pac-Man would be after `cells` steps, going straight on where he can and else turning.
fn walk_ahead(start: Spot, mut way: Direction, cells: i32, arena: &Arena) -> Target {
    let mut tile = arena.tile(start);
    for _ in 0..cells {
        let onward = tile.ways.without(way.opposite());
        if !onward.contains(way) {
            let Some(turn) = onward.first() else {
                break;
            };
            way = turn;
        }
        tile = arena.tile(tile.next(way));
    }
    tile.target()
}
