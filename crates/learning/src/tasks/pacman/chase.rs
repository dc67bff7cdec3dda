//! Pac-Man and the ghosts as separate agents, who all act at once.

use anyhow::{Result, ensure};
use parlour_core::Direction;
use parlour_pacman::{CellKind, GhostName};

use super::{PacmanTask, Settings};
use crate::batch::{Observations, Space};
use crate::canvas::Zoom;
use crate::pacman::{Map, Orders, State, encoding};
use crate::sealed;
use crate::tasks::Encoding;

const FORMAT: &str = "parlour-pacman-chase";

/// A ghost, or `None` for Pac-Man.
pub type Agent = Option<GhostName>;

/// The rules of such an environment. The caller holds the [`State`].
pub struct Chase {
    task: PacmanTask,
    encoding: Encoding,
    /// What Pac-Man observes. Only in features do the ghosts observe something else.
    space: Space,
}

impl Chase {
    pub fn new(settings: Settings, encoding: Encoding) -> Result<Self> {
        let task = PacmanTask::new(settings)?;
        let has_ghosts = |map: &Map| map.level().find(CellKind::Ghost).next().is_some();
        ensure!(
            task.maps.iter().all(|map| has_ghosts(map)),
            "a level has no ghosts to steer"
        );
        let space = Space::of(&task, encoding);
        Ok(Self {
            task,
            encoding,
            space,
        })
    }

    pub fn agents(&self) -> Vec<Agent> {
        let count = self.task.settings.variant.ghost_count as usize;
        let ghosts = GhostName::ALL.into_iter().take(count).map(Some);
        [None].into_iter().chain(ghosts).collect()
    }

    pub fn begin(&self, seed: u64) -> State {
        self.task.first_state(seed)
    }

    /// Plays a turn, and returns the next state and each agent's reward. A ghost's reward is the
    /// opposite of Pac-Man's.
    pub fn step(&self, state: &State, way: Option<Direction>, orders: Orders) -> (State, Vec<f64>) {
        let mut next = state.clone();
        let events = next.play(way, orders);
        let points = next.game().score() - state.game().score();
        let reward = self.task.reward(points, events.was_caught);

        let reward_of = |agent: Agent| {
            if agent.is_none() {
                reward
            } else {
                0.0 - reward
            }
        };
        (next, self.agents().into_iter().map(reward_of).collect())
    }

    pub fn space(&self, agent: Agent) -> Space {
        match (self.encoding, agent) {
            (Encoding::Features, Some(_)) => Space::of_features(encoding::ghost_feature_names()),
            _ => self.space.clone(),
        }
    }

    /// The shape of an observation that is made of bytes.
    pub fn shape(&self) -> &[usize] {
        &self.space.shape
    }

    pub fn observe(&self, state: &State, agent: Agent) -> Observations {
        let (game, map) = (state.game(), state.map());
        match self.encoding {
            Encoding::Features => Observations::Numbers(match agent {
                Some(name) => encoding::ghost_features(game, map, name).concat(),
                None => encoding::features(game, map).concat(),
            }),
            Encoding::Planes => {
                let mut bytes = vec![0; encoding::PLANE_NAMES.len() * map.size().area()];
                encoding::write_planes(game, &mut bytes);
                Observations::Bytes(bytes)
            }
            Encoding::Rgb => Observations::Bytes(map.draw(game, Zoom::Small).to_rgb()),
        }
    }

    pub fn mask(&self, state: &State, agent: Agent) -> [i8; 4] {
        let game = state.game();
        let ways = agent.map_or(game.open_ways(), |name| encoding::ghost_ways(game, name));
        Direction::ALL.map(|way| ways.contains(way).into())
    }

    pub fn to_stored(&self) -> String {
        sealed::seal(FORMAT, (&self.task.settings, self.encoding))
    }

    pub fn from_stored(text: &str) -> Result<Self> {
        sealed::open(FORMAT, text, |(settings, encoding)| {
            Self::new(settings, encoding)
        })
    }
}
