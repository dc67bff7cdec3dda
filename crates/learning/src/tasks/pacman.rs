//! One level of Pac-Man, for one agent or for Pac-Man and the ghosts together.

mod chase;

use std::sync::Arc;

use anyhow::{Result, ensure};
use parlour_core::{Direction, Rng, Size};
use parlour_episode::Ending;
use parlour_episode::pacman::Episode;
use parlour_pacman::{Difficulty, Game, Variant, generate};
use serde::{Deserialize, Serialize};

pub use self::chase::{Agent, Chase};
use super::{DIRECTIONS, Task, names, write_flags};
use crate::canvas::{Canvas, Zoom};
use crate::pacman::{Map, Orders, State, encoding, text};

#[derive(Clone, Deserialize, Serialize)]
pub struct Settings {
    pub levels: Levels,
    pub difficulty: Difficulty,
    pub variant: Variant,
    /// What is taken from the reward when Pac-Man is caught.
    pub life_cost: f64,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Levels {
    /// The texts of `.pac` files, of which the seed picks one.
    Given(Vec<String>),
    /// The seed makes a level of this size.
    Generated(Size),
}

pub(crate) struct PacmanTask {
    settings: Settings,
    /// It is empty if the levels are generated.
    maps: Vec<Arc<Map>>,
    size: Size,
}

#[derive(Clone)]
pub(crate) struct Round {
    episode: Episode,
    map: Arc<Map>,
}

impl PacmanTask {
    pub fn new(settings: Settings) -> Result<Self> {
        ensure!(
            settings.life_cost.is_finite(),
            "life_cost must be a finite number"
        );
        let (maps, size) = match &settings.levels {
            Levels::Generated(size) => (Vec::new(), generate(*size, 0)?.size()),
            Levels::Given(texts) => {
                let maps = texts.iter().map(|text| Map::new(text.parse()?));
                let maps: Vec<_> = maps.collect::<Result<_>>()?;
                ensure!(!maps.is_empty(), "the list of levels is empty");

                let size = maps[0].size();
                ensure!(
                    maps.iter().all(|map| map.size() == size),
                    "the levels must all have one size, so that their observations do too"
                );
                (maps, size)
            }
        };

        let task = Self {
            settings,
            maps,
            size,
        };
        task.game(0)?;
        Ok(task)
    }

    fn game(&self, seed: u64) -> Result<(Arc<Map>, Game)> {
        let map = match &self.maps[..] {
            [] => Map::new(generate(self.size, seed)?)?,
            maps => Arc::clone(&maps[Rng::new(!seed).below(maps.len())]),
        };
        let (difficulty, variant) = (self.settings.difficulty, self.settings.variant);
        let game = Game::with_variant(map.playlist(), difficulty, variant, seed)?;
        Ok((map, game))
    }

    fn first_state(&self, seed: u64) -> State {
        let (map, game) = self.game(seed).expect("the settings have been tried");
        State::of_new(map, game)
    }

    /// The points that were scored, less the cost of a life if one was lost.
    #[inline]
    fn reward(&self, points: u64, was_caught: bool) -> f64 {
        points as f64
            - if was_caught {
                self.settings.life_cost
            } else {
                0.0
            }
    }
}

impl Task for PacmanTask {
    type Episode = Round;

    const ACTIONS: &[&str] = DIRECTIONS;

    fn begin(&self, seed: u64) -> Round {
        let (map, game) = self.game(seed).expect("the settings have been tried");
        let mut episode = Episode::new(game);
        episode.play_until_turn();
        Round { episode, map }
    }

    #[inline]
    fn step(&self, round: &mut Round, action: u8) -> f64 {
        let before = round.episode.game().score();
        let events = round
            .episode
            .step(Some(Direction::from_index(action.into())));
        self.reward(round.episode.game().score() - before, events.was_caught)
    }

    #[inline]
    fn ending(round: &Round) -> Option<Ending> {
        round.episode.ending()
    }

    #[inline]
    fn score(round: &Round) -> f64 {
        round.episode.game().score() as f64
    }

    #[inline]
    fn write_mask(round: &Round, out: &mut [i8]) {
        let open = round.episode.game().open_ways();
        write_flags(Direction::ALL.map(|way| open.contains(way)), out);
    }

    fn feature_names(&self) -> Vec<String> {
        encoding::feature_names()
    }

    #[inline]
    fn write_features(&self, round: &Round, out: &mut [f32]) {
        out.copy_from_slice(encoding::features(round.episode.game(), &round.map).as_flattened());
    }

    fn plane_names(&self) -> Vec<String> {
        names(encoding::PLANE_NAMES)
    }

    fn grid(&self) -> Size {
        self.size
    }

    /// That is the most lives, with the one that can be earned. No fright has so many tenths.
    fn max_plane_value(&self) -> u8 {
        Variant::MAX_LIVES as u8 + 1
    }

    fn write_planes(&self, round: &Round, out: &mut [u8]) {
        encoding::write_planes(round.episode.game(), out);
    }

    fn draw(&self, round: &Round, zoom: Zoom) -> Canvas {
        round.map.draw(round.episode.game(), zoom)
    }

    fn text(round: &Round) -> String {
        text(round.episode.game())
    }

    fn state(&self, seed: u64, actions: &[u8]) -> Option<State> {
        let mut state = self.first_state(seed);
        for &action in actions {
            state.play(
                Some(Direction::from_index(action.into())),
                Orders::default(),
            );
        }
        Some(state)
    }
}
