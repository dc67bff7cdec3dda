//! Simulates the next few moves, against ghosts that aim by the arcade's rules.

use parlour_core::Direction;
use parlour_episode::pacman::Observation;
use parlour_pacman::{GhostName, GhostState, Target};

use super::STEP;
use super::map::{Food, Map};

/// The most moves that one forecast tries. In an open room there are too many routes to try them
/// all.
const MAX_MOVES_TRIED: u32 = 600;
/// A ghost's progress is counted in hundredths of a cell.
const CELL: u32 = 100;
/// How much further Blinky gets in a move, since he speeds up when few pellets are left.
const SPURT: u32 = 8;

/// What to assume about the things that a bot is not told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Assumption {
    /// The ghosts are a little further on than they are said to be, and scatter ends at once.
    Cautious,
    /// They are where they are said to be, and keep to their mode.
    AsSeen,
}

#[derive(Clone, Copy)]
struct Actor {
    cell: usize,
    heading: Direction,
}

#[derive(Clone, Copy)]
struct Ghost {
    actor: Actor,
    progress: u32,
    state: GhostState,
}

#[derive(Clone, Copy)]
struct Scene {
    pacman: Actor,
    /// Blinky, Pinky, Inky and Clyde. A ghost is `None` if it is absent, waiting or eaten.
    ghosts: [Option<Ghost>; 4],
    fright_left: u32,
}

pub(super) struct Forecast<'a> {
    map: &'a Map,
    scene: Scene,
    assumption: Assumption,
    moves_left: u32,
}

impl<'a> Forecast<'a> {
    pub fn new(map: &'a Map, turn: &Observation, fright_left: u32, assumption: Assumption) -> Self {
        let actor = |at, heading| Actor {
            cell: map.cell(at),
            heading,
        };
        let ghost = |index: usize| {
            let ghost = turn.ghosts[index]?;
            (!matches!(ghost.state, GhostState::House | GhostState::Eyes)).then(|| Ghost {
                actor: actor(ghost.at, ghost.heading),
                progress: match assumption {
                    Assumption::Cautious => CELL / 3,
                    Assumption::AsSeen => 0,
                },
                state: ghost.state,
            })
        };

        Self {
            map,
            scene: Scene {
                pacman: actor(turn.pacman.at, turn.pacman.heading),
                ghosts: std::array::from_fn(ghost),
                fright_left,
            },
            assumption,
            moves_left: MAX_MOVES_TRIED,
        }
    }

    /// How many of `moves` Pac-Man can live through if he sets off along `way` and never turns
    /// back.
    pub fn survival(mut self, way: Direction, moves: u32) -> u32 {
        self.search(self.scene, way, moves)
    }

    fn search(&mut self, scene: Scene, way: Direction, moves: u32) -> u32 {
        self.moves_left = self.moves_left.saturating_sub(1);
        let Some(scene) = self.after(scene, way).filter(|_| moves > 0) else {
            return 0;
        };
        if self.moves_left == 0 || self.map.food(scene.pacman.cell) == Food::Power {
            return moves;
        }

        let mut best = 1;
        for (next, _) in self.map.ways_on(scene.pacman.cell, way) {
            best = best.max(1 + self.search(scene, next, moves - 1));
            if best == moves {
                break;
            }
        }
        best
    }

    /// The scene after Pac-Man has moved one cell, and the ghosts as far as they get in that time.
    /// Returns `None` if he is caught.
    fn after(&self, before: Scene, way: Direction) -> Option<Scene> {
        let cell = self.map.next(before.pacman.cell, way);
        let mut scene = before;
        scene.pacman = Actor { cell, heading: way };
        scene.fright_left = scene.fright_left.saturating_sub(STEP);

        for (name, ghost) in GhostName::ALL.into_iter().zip(&mut scene.ghosts) {
            let Some(ghost) = ghost else { continue };
            let is_harmless = ghost.state == GhostState::Frightened && scene.fright_left > 0;
            let mut has_met = ghost.actor.cell == cell;

            // This is how far the ghost gets while Pac-Man crosses a cell. It gets less far when it
            // is frightened, and further when eating slows him down.
            ghost.progress += match self.map.food(cell) {
                _ if is_harmless => 55,
                Food::None => 95,
                _ => 107,
            };
            if name == GhostName::Blinky {
                ghost.progress += SPURT;
            }
            while ghost.progress >= CELL {
                ghost.progress -= CELL;
                ghost.actor = self.towards(ghost.actor, self.target(name, ghost, &before));
                has_met |= ghost.actor.cell == cell;
            }

            let is_about_to_meet = ghost.actor.heading != way
                && self.map.next(ghost.actor.cell, ghost.actor.heading) == cell;
            if (has_met || is_about_to_meet) && !is_harmless {
                return None;
            }
        }
        Some(scene)
    }

    fn towards(&self, ghost: Actor, target: Target) -> Actor {
        let distance =
            |&(_, cell): &(Direction, usize)| self.map.coordinates(cell).distance_squared(target);
        let nearest = self
            .map
            .ways_on(ghost.cell, ghost.heading)
            .min_by_key(distance);
        nearest.map_or(ghost, |(heading, cell)| Actor { cell, heading })
    }

    fn target(&self, name: GhostName, ghost: &Ghost, scene: &Scene) -> Target {
        let size = self.map.size();
        if self.assumption == Assumption::AsSeen && ghost.state == GhostState::Scatter {
            return name.corner(size);
        }

        let pacman = self.map.coordinates(scene.pacman.cell);
        let blinky = scene.ghosts[GhostName::Blinky.index()];
        // Inky's rule needs Blinky. While Blinky is not out, Inky is taken to aim straight at
        // Pac-Man.
        if name == GhostName::Inky && blinky.is_none() {
            return pacman;
        }
        let cell_of = |wanted| match blinky {
            Some(blinky) if wanted == GhostName::Blinky => self.map.coordinates(blinky.actor.cell),
            _ => self.map.coordinates(ghost.actor.cell),
        };
        name.chase_target(pacman, scene.pacman.heading, size, cell_of)
    }
}
