//! What a screen or a bot can see of a game.

use parlour_core::{Direction, Point};

use super::actor::Actor;
use super::ghost::{Ghost, Mode};
use super::targeting::way_towards;
use super::timers::Timer;
use super::{Game, GhostName, Phase, Target};
use crate::arena::Spot;
use crate::rules::CELL;
use crate::{Difficulty, Fruit, Level, Playlist, Variant, Ways};

/// The most cells in a [route](Game::route).
const MAX_ROUTE_CELLS: usize = 64;

/// Where Pac-Man or a ghost is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct ActorView {
    /// The cell that the actor is mostly in.
    pub cell: Point,
    /// The exact column and row. In a tunnel they lie up to a cell beyond the edge.
    pub position: (f32, f32),
    /// The direction that the actor faces.
    pub heading: Direction,
    /// Whether the actor is moving.
    pub is_moving: bool,
}

/// What a ghost is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum GhostState {
    /// Waiting at its spawn. It still catches Pac-Man if he comes there.
    House,
    /// Heading for its own corner of the level.
    Scatter,
    /// Chasing Pac-Man.
    Chase,
    /// Wandering at random. Pac-Man can eat it.
    Frightened,
    /// Eaten. It is harmless until it has gone back to its spawn and revived.
    Eyes,
}

/// A ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct GhostView {
    /// Which ghost it is.
    pub name: GhostName,
    /// Where it is.
    pub actor: ActorView,
    /// What it is doing.
    pub state: GhostState,
}

/// Points just scored for a ghost or a fruit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Popup {
    /// The cell where the points were scored.
    pub at: Point,
    /// How many points were scored.
    pub points: u32,
}

impl Game {
    /// The levels being played.
    pub fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    /// The difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.lasting.difficulty
    }

    /// How the game differs from the standard one.
    pub fn variant(&self) -> Variant {
        self.lasting.variant
    }

    /// The cell in which Pac-Man begins each life on this level.
    pub fn start(&self) -> Point {
        self.arena().tile(self.lasting.start).point()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ticks since the game began, pauses included. The count stops when the game is over.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// What the game is doing.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How far the present pause has got, in ticks out of [`Phase::duration`].
    pub fn paused_ticks(&self) -> u32 {
        self.paused_ticks
    }

    /// The level being played, as it was before anything was eaten.
    pub fn level(&self) -> &Level {
        &self.arena().level
    }

    /// The level's number, from 1. It goes on rising when the playlist starts again.
    pub fn level_number(&self) -> u32 {
        self.level_number
    }

    /// The score.
    #[inline]
    pub fn score(&self) -> u64 {
        self.lasting.score
    }

    /// The lives left, counting the one in play.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.lasting.lives
    }

    /// Whether the cheat that stops ghosts from catching Pac-Man is on.
    pub fn is_god_mode(&self) -> bool {
        self.lasting.is_god_mode
    }

    /// Whether a cheat has ever been used in this game.
    pub fn is_cheated(&self) -> bool {
        self.lasting.is_cheated
    }

    /// Whether a pellet or a power pellet is still at `point`.
    pub fn has_pellet(&self, point: Point) -> bool {
        self.spot_at(point)
            .is_some_and(|spot| self.lasting.pellets.contains(spot))
    }

    /// The pellets and power pellets that are left, as one bit for each cell in reading order. The
    /// lowest bit of the first number is the top left cell.
    #[inline]
    pub fn pellet_bits(&self) -> &[u64] {
        &self.lasting.pellets.words()[..self.arena().size().area().div_ceil(64)]
    }

    /// How many pellets must still be eaten to clear the level.
    #[inline]
    pub fn pellets_left(&self) -> u32 {
        self.lasting.pellets_left
    }

    /// How many pellets have been eaten on this level.
    #[inline]
    pub fn pellets_eaten(&self) -> u32 {
        self.lasting.pellets_laid - self.lasting.pellets_left
    }

    /// Whether `point` is the door of a ghost house. Anyone can pass it.
    pub fn is_house_door(&self, point: Point) -> bool {
        self.spot_at(point)
            .is_some_and(|spot| self.arena().tile(spot).house_depth == 1)
    }

    /// The fruit that is in the maze now, and its cell.
    #[inline]
    pub fn fruit(&self) -> Option<(Fruit, Point)> {
        let spot = self.life.fruit?;
        Some((self.lasting.rules.fruit, self.arena().tile(spot).point()))
    }

    /// The points to show on the maze.
    pub fn popup(&self) -> Option<Popup> {
        self.life.popup
    }

    /// The ticks until frightened ghosts recover.
    #[inline]
    pub fn fright_ticks_left(&self) -> u32 {
        self.life.timers.remaining(Timer::Fright)
    }

    /// Whether the fright is about to end, so that the ghosts should flash.
    pub fn is_fright_ending(&self) -> bool {
        (1..=self.lasting.rules.flash_ticks).contains(&self.fright_ticks_left())
    }

    /// Where Pac-Man is.
    #[inline]
    pub fn pacman(&self) -> ActorView {
        self.view_of(&self.life.pacman.actor)
    }

    /// The directions in which Pac-Man can move now.
    #[inline]
    pub fn open_ways(&self) -> Ways {
        self.life.pacman.open_ways()
    }

    /// The ghosts. There are four, unless the [`Variant`] has fewer or the level has no ghost
    /// spawn.
    #[inline]
    pub fn ghosts(&self) -> impl DoubleEndedIterator<Item = GhostView> {
        self.life.ghosts.iter().filter_map(|ghost| {
            Some(GhostView {
                name: ghost.name,
                actor: self.view_of(&self.life.ghost_actor(ghost.name, self.arena())),
                state: self.state_of(ghost)?,
            })
        })
    }

    /// Where a ghost aims. One that waits or is frightened has no target.
    pub fn target(&self, name: GhostName) -> Option<Target> {
        let (ghost, arena) = (&self.life.ghosts[name.index()], self.arena());
        match ghost.mode {
            Mode::Eyes => Some(arena.tile(arena.homes[name.index()]).target()),
            _ if ghost.is_hunting() => Some(self.life.target(name, arena, &self.lasting)),
            _ => None,
        }
    }

    /// The cells that a ghost would go through if its target stayed where it is and it never turned
    /// at random. The route ends at the target, or where it would start to go round in circles.
    pub fn route(&self, name: GhostName) -> Vec<Point> {
        let (ghost, arena) = (&self.life.ghosts[name.index()], self.arena());
        let actor = self.life.ghost_actor(name, arena);
        let Some(target) = self.target(name).filter(|_| actor.speed > 0) else {
            return Vec::new();
        };

        let mut route = Vec::new();
        let (mut spot, mut heading) = (actor.spot_ahead(arena), actor.heading);
        while route.len() < MAX_ROUTE_CELLS && !route.contains(&arena.tile(spot).point()) {
            let tile = arena.tile(spot);
            route.push(tile.point());
            if tile.target() == target {
                break;
            }

            heading = if ghost.mode == Mode::Eyes {
                tile.homeward[name.index()]
            } else {
                let ways = self.life.ways_for_ghost(spot, heading, arena);
                way_towards(target, spot, ways, arena, self.difficulty()).unwrap_or(heading)
            };
            spot = tile.next(heading);
        }
        route
    }

    fn spot_at(&self, point: Point) -> Option<Spot> {
        let size = self.arena().size();
        size.contains(point).then(|| Spot::at(point, size))
    }

    #[inline]
    fn view_of(&self, actor: &Actor) -> ActorView {
        let arena = self.arena();
        let (x, y) = actor.position(arena);
        ActorView {
            cell: arena.tile(actor.nearest_spot(arena)).point(),
            position: (x as f32 / CELL as f32, y as f32 / CELL as f32),
            heading: actor.heading,
            is_moving: actor.speed > 0,
        }
    }

    #[inline]
    fn state_of(&self, ghost: &Ghost) -> Option<GhostState> {
        Some(match ghost.mode {
            Mode::Absent => return None,
            Mode::Eyes | Mode::Resting => GhostState::Eyes,
            _ if ghost.is_frightened => GhostState::Frightened,
            Mode::Waiting => GhostState::House,
            Mode::Roaming if self.life.scatters(ghost.name, &self.lasting) => GhostState::Scatter,
            Mode::Roaming => GhostState::Chase,
        })
    }
}
