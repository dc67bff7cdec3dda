//! The navigator lab.

use anyhow::Result;
use parlour_core::Size;
use parlour_episode::Ending;
use parlour_episode::navigate::Episode;
use parlour_navigate::{Action, Course, MoveType};
use serde::{Deserialize, Serialize};

use super::{Task, cleared_planes, names, puzzle_reward, tiles, write_flags};
use crate::canvas::{Canvas, Zoom};

const MOVES: [Action; 4] = [
    Action::Move(MoveType::Right),
    Action::Move(MoveType::Up),
    Action::Move(MoveType::Down),
    Action::Stop,
];

#[derive(Clone, Deserialize, Serialize)]
pub struct Settings {
    pub size: Size,
}

pub(crate) struct NavigateTask {
    size: Size,
    tiles: Size,
}

impl NavigateTask {
    pub fn new(Settings { size }: Settings) -> Result<Self> {
        tiles::check_size(size)?;
        let tiles = Course::new(0, size)?.maze().size();
        Ok(Self { size, tiles })
    }
}

impl Task for NavigateTask {
    type Episode = Episode;

    const ACTIONS: &[&str] = &["right", "up", "down", "stop"];

    fn begin(&self, seed: u64) -> Episode {
        Episode::new(Course::new(seed, self.size).expect("the size has been tried"))
    }

    fn step(&self, episode: &mut Episode, action: u8) -> f64 {
        episode.step(MOVES[usize::from(action)]);
        puzzle_reward(episode.ending())
    }

    fn ending(episode: &Episode) -> Option<Ending> {
        episode.ending()
    }

    fn score(episode: &Episode) -> f64 {
        episode.run().moves().len() as f64
    }

    fn write_mask(episode: &Episode, out: &mut [i8]) {
        write_flags(senses(episode), out);
    }

    fn feature_names(&self) -> Vec<String> {
        let senses = ["open_right", "open_up", "open_down", "on_target"];
        names(&[&senses[..], &["went_right", "went_up", "went_down"]].concat())
    }

    fn write_features(&self, episode: &Episode, out: &mut [f32]) {
        let last = episode.run().moves().last().copied();
        let went =
            [MoveType::Right, MoveType::Up, MoveType::Down].map(|way| way.direction() == last);
        out[..4].copy_from_slice(&senses(episode).map(f32::from));
        out[4..].copy_from_slice(&went.map(f32::from));
    }

    fn plane_names(&self) -> Vec<String> {
        names(&["walls", "walker", "goal"])
    }

    fn grid(&self) -> Size {
        self.tiles
    }

    fn write_planes(&self, episode: &Episode, out: &mut [u8]) {
        let ([walls, walker, goal], run) = (cleared_planes(out), episode.run());
        tiles::write_walls(run.course().maze(), walls);
        walker[self.tiles.index_of(run.position())] = 1;
        goal[self.tiles.index_of(run.course().target())] = 1;
    }

    fn draw(&self, episode: &Episode, zoom: Zoom) -> Canvas {
        let (run, course) = (episode.run(), episode.run().course());
        tiles::draw(course.maze(), &[course.target()], run.position(), zoom)
    }

    fn text(episode: &Episode) -> String {
        let (run, course) = (episode.run(), episode.run().course());
        tiles::text(course.maze(), &[course.target()], run.position(), '@')
    }
}

/// Whether each action makes sense here.
fn senses(episode: &Episode) -> [bool; 4] {
    let seen = episode.observe();
    [
        seen.can_move.right,
        seen.can_move.up,
        seen.can_move.down,
        seen.on_target,
    ]
}
