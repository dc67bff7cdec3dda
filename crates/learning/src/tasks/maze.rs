//! Walking from the start of a maze to its goal.

use anyhow::{Context, Result};
use parlour_core::{Direction, Rng, Size};
use parlour_episode::Ending;
use parlour_episode::maze::Episode;
use parlour_maze::{Algorithm, Generator, Maze, distances};
use serde::{Deserialize, Serialize};

use super::{
    DIRECTIONS, Task, by_direction, cleared_planes, names, puzzle_reward, tiles, write_flags,
};
use crate::canvas::{Canvas, Zoom};

#[derive(Clone, Deserialize, Serialize)]
pub struct Settings {
    /// The maze of every episode. Without it, the seed makes one.
    pub maze: Option<Maze>,
    pub cells: Size,
    pub algorithm: Algorithm,
    pub braid: f64,
    pub random_start: bool,
}

pub(crate) struct MazeTask {
    settings: Settings,
    tiles: Size,
}

#[derive(Clone)]
pub(crate) struct Walk {
    episode: Episode,
    moves: u32,
}

impl MazeTask {
    pub fn new(settings: Settings) -> Result<Self> {
        let tiles = settings
            .maze
            .as_ref()
            .map_or(tiles::of_cells(settings.cells), Maze::size);
        tiles::check_size(tiles)?;

        let task = Self { settings, tiles };
        let trial = task.episode(0)?;
        anyhow::ensure!(
            trial.ending().is_none(),
            "the maze's start is also its goal"
        );
        Ok(task)
    }

    fn episode(&self, seed: u64) -> Result<Episode> {
        let settings = &self.settings;
        let maze = match &settings.maze {
            Some(maze) => maze.clone(),
            None => Generator::new(settings.cells, seed)
                .algorithm(settings.algorithm)
                .braid(settings.braid)
                .generate()?,
        };
        // The episode's own error would give a column before its row.
        let episode = Episode::new(maze).ok();
        let episode = episode.context("the maze has no route from its start to its goal")?;
        if !settings.random_start {
            return Ok(episode);
        }

        let (maze, goal) = (episode.maze(), episode.observe().goal);
        let steps = maze.size().points().zip(distances(maze, goal));
        let starts = Vec::from_iter(steps.filter_map(|(tile, steps)| (steps? > 0).then_some(tile)));
        let start = Rng::new(!seed).choose(&starts).copied();
        Ok(Episode::new(maze.clone().with_marks(start, &[goal])?)?)
    }
}

impl Task for MazeTask {
    type Episode = Walk;

    const ACTIONS: &[&str] = DIRECTIONS;

    fn begin(&self, seed: u64) -> Walk {
        Walk {
            episode: self
                .episode(seed)
                .expect("whether there is a route does not depend on the seed"),
            moves: 0,
        }
    }

    fn step(&self, walk: &mut Walk, action: u8) -> f64 {
        walk.moves = walk.moves.saturating_add(1);
        walk.episode.step(Direction::from_index(action.into()));
        puzzle_reward(walk.episode.ending())
    }

    fn ending(walk: &Walk) -> Option<Ending> {
        walk.episode.ending()
    }

    fn score(walk: &Walk) -> f64 {
        walk.moves.into()
    }

    fn write_mask(walk: &Walk, out: &mut [i8]) {
        write_flags(walk.episode.observe().can_move, out);
    }

    fn feature_names(&self) -> Vec<String> {
        by_direction(&["open"], &["row", "column", "goal_row", "goal_column"])
    }

    fn write_features(&self, walk: &Walk, out: &mut [f32]) {
        let seen = walk.episode.observe();
        let places = [seen.at, seen.goal].map(|tile| tiles::shares(tile, self.tiles));
        out[..4].copy_from_slice(&seen.can_move.map(f32::from));
        out[4..].copy_from_slice(places.as_flattened());
    }

    fn plane_names(&self) -> Vec<String> {
        names(&["walls", "walker", "goal"])
    }

    fn grid(&self) -> Size {
        self.tiles
    }

    fn write_planes(&self, walk: &Walk, out: &mut [u8]) {
        let ([walls, walker, goal], seen) = (cleared_planes(out), walk.episode.observe());
        tiles::write_walls(walk.episode.maze(), walls);
        walker[self.tiles.index_of(seen.at)] = 1;
        goal[self.tiles.index_of(seen.goal)] = 1;
    }

    fn draw(&self, walk: &Walk, zoom: Zoom) -> Canvas {
        let seen = walk.episode.observe();
        tiles::draw(walk.episode.maze(), &[seen.goal], seen.at, zoom)
    }

    fn text(walk: &Walk) -> String {
        let seen = walk.episode.observe();
        tiles::text(walk.episode.maze(), &[seen.goal], seen.at, '@')
    }
}
