//! What makes each game a learning environment: its actions, rewards and observations.
//!
//! `docs/environments.md` describes them all. They are a promise to users, whose trained agents
//! depend on the order and the meaning of every number.

pub mod maze;
pub mod mouse;
pub mod navigate;
pub mod pacman;
pub mod slide;
mod tiles;

use anyhow::{Result, bail};
use parlour_core::{Direction, Size};
use parlour_episode::Ending;
use serde::{Deserialize, Serialize};

use crate::canvas::{Canvas, Zoom};
use crate::pacman::State;

/// The names of the four actions of a game that has directions for moves.
const DIRECTIONS: &[&str] = &["up", "left", "down", "right"];
/// In the puzzles, each step that does not end the episode costs this much.
const STEP_COST: f64 = 0.01;

/// A game and its options. The names here are part of the stored form of an environment.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settings {
    Pacman(pacman::Settings),
    Maze(maze::Settings),
    Navigate(navigate::Settings),
    Slide(slide::Settings),
    Mouse(mouse::Settings),
}

/// The kinds of observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Encoding {
    /// A short list of numbers from 0 to 1.
    Features,
    /// A stack of grids of bytes, which holds the whole state.
    Planes,
    /// A picture.
    Rgb,
}

impl Encoding {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "features" => Self::Features,
            "planes" => Self::Planes,
            "rgb" => Self::Rgb,
            _ => bail!("obs is {name:?}, but it must be features, planes or rgb"),
        })
    }
}

/// A game as an environment. Whatever could go wrong is checked when the task is made.
pub(crate) trait Task: Send + Sync + 'static {
    type Episode: Clone + Send + Sync;

    const ACTIONS: &[&str];

    fn begin(&self, seed: u64) -> Self::Episode;

    /// Plays an action in an episode that has not ended, and returns the reward.
    fn step(&self, episode: &mut Self::Episode, action: u8) -> f64;

    fn ending(episode: &Self::Episode) -> Option<Ending>;

    /// The score as the judge counts it.
    fn score(episode: &Self::Episode) -> f64;

    /// Sets a flag for each action that does something.
    fn write_mask(episode: &Self::Episode, out: &mut [i8]);

    fn feature_names(&self) -> Vec<String>;

    fn write_features(&self, episode: &Self::Episode, out: &mut [f32]);

    fn plane_names(&self) -> Vec<String>;

    /// The size of a plane.
    fn grid(&self) -> Size;

    /// The highest value that a plane can hold.
    fn max_plane_value(&self) -> u8 {
        1
    }

    fn write_planes(&self, episode: &Self::Episode, out: &mut [u8]);

    fn draw(&self, episode: &Self::Episode, zoom: Zoom) -> Canvas;

    fn text(episode: &Self::Episode) -> String;

    /// The episode as a state for search, which only Pac-Man has.
    fn state(&self, _seed: u64, _actions: &[u8]) -> Option<State> {
        None
    }
}

/// The reward in all the games but Pac-Man.
fn puzzle_reward(ending: Option<Ending>) -> f64 {
    match ending {
        Some(Ending::Solved) => 1.0,
        Some(Ending::Failed) => -1.0,
        _ => -STEP_COST,
    }
}

/// Four names for each of `groups`, such as `open_up` and `open_left`, and then the `others`.
pub(crate) fn by_direction(groups: &[&str], others: &[&str]) -> Vec<String> {
    let of_group = |group| Direction::ALL.map(|way| format!("{group}_{way}"));
    groups
        .iter()
        .flat_map(of_group)
        .chain(names(others))
        .collect()
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

#[inline]
fn write_flags<const N: usize>(flags: [bool; N], out: &mut [i8]) {
    out.copy_from_slice(&flags.map(i8::from));
}

/// Fills `out` with zeros, and cuts it into planes.
pub(crate) fn cleared_planes<const N: usize>(out: &mut [u8]) -> [&mut [u8]; N] {
    out.fill(0);
    let mut planes = out.chunks_exact_mut(out.len() / N);
    std::array::from_fn(|_| planes.next().unwrap_or_default())
}
