//! A micromouse's first run to the centre.

use anyhow::{Result, ensure};
use parlour_core::{Point, Size};
use parlour_episode::Ending;
use parlour_episode::mouse::Episode;
use parlour_maze::Maze;
use parlour_maze::mouse::{Command, Finish, Heading, Mouse, contest_maze};
use serde::{Deserialize, Serialize};

use super::{Task, by_direction, cleared_planes, names, puzzle_reward, tiles, write_flags};
use crate::canvas::{self, Canvas, Zoom, middle};

/// A cell forward, a quarter turn left, and a quarter turn right.
const COMMANDS: [Command; 3] = [
    Command::Forward { half_steps: 2 },
    Command::Turn(-2),
    Command::Turn(2),
];
/// The headings in the order up, left, down, right.
const HEADINGS: [Heading; 4] = [Heading::North, Heading::West, Heading::South, Heading::East];

#[derive(Clone, Deserialize, Serialize)]
pub struct Settings {
    /// The maze of every episode. Without it, the seed makes one.
    pub maze: Option<Maze>,
    pub cells: Size,
}

pub(crate) struct MouseTask {
    settings: Settings,
    tiles: Size,
}

#[derive(Clone)]
pub(crate) struct Search {
    episode: Episode,
    maze: Maze,
}

impl MouseTask {
    pub fn new(settings: Settings) -> Result<Self> {
        let tiles = settings
            .maze
            .as_ref()
            .map_or(tiles::of_cells(settings.cells), Maze::size);
        tiles::check_size(tiles)?;

        let task = Self { settings, tiles };
        let trial = task.search(0)?;
        ensure!(
            trial.episode.mouse().can_finish(),
            "the maze has no way from its bottom left cell to its centre"
        );
        Ok(task)
    }

    fn search(&self, seed: u64) -> Result<Search> {
        let maze = match &self.settings.maze {
            Some(maze) => maze.clone(),
            None => contest_maze(self.settings.cells, seed)?,
        };
        let episode = Episode::new(Mouse::new(maze.clone(), Finish::Centre)?);
        Ok(Search { episode, maze })
    }
}

impl Search {
    /// The mouse counts half cells from the bottom, and a maze counts tiles from the top.
    fn tile_of(&self, place: Point) -> Point {
        Point::new(place.x, self.maze.size().height - 1 - place.y)
    }

    fn tile(&self) -> Point {
        self.tile_of(self.episode.mouse().place())
    }

    fn goals(&self) -> Vec<Point> {
        let cells = self.episode.mouse().finish_cells().iter();
        cells
            .map(|cell| self.tile_of(Point::new(2 * cell.x + 1, 2 * cell.y + 1)))
            .collect()
    }

    fn heading_index(&self) -> usize {
        let heading = self.episode.mouse().heading();
        HEADINGS
            .iter()
            .position(|&each| each == heading)
            .unwrap_or(0)
    }
}

impl Task for MouseTask {
    type Episode = Search;

    const ACTIONS: &[&str] = &["forward", "left", "right"];

    fn begin(&self, seed: u64) -> Search {
        self.search(seed).expect("the size has been tried")
    }

    fn step(&self, search: &mut Search, action: u8) -> f64 {
        search.episode.step(&COMMANDS[usize::from(action)]);
        puzzle_reward(Self::ending(search))
    }

    fn ending(search: &Search) -> Option<Ending> {
        match search.episode.mouse().tally().best_run {
            Some(_) => Some(Ending::Solved),
            None => search.episode.ending(),
        }
    }

    fn score(search: &Search) -> f64 {
        search.episode.mouse().tally().score()
    }

    fn write_mask(search: &Search, out: &mut [i8]) {
        write_flags([!search.episode.observe().wall_front, true, true], out);
    }

    fn feature_names(&self) -> Vec<String> {
        let walls = ["wall_front", "wall_left", "wall_back", "wall_right"];
        by_direction(&["heading"], &[&walls[..], &["row", "column"]].concat())
    }

    fn write_features(&self, search: &Search, out: &mut [f32]) {
        let seen = search.episode.observe();
        let walls = [
            seen.wall_front,
            seen.wall_left,
            seen.wall_back,
            seen.wall_right,
        ];
        out[..4].copy_from_slice(&HEADINGS.map(|heading| f32::from(heading == seen.heading)));
        out[4..8].copy_from_slice(&walls.map(f32::from));
        out[8..].copy_from_slice(&tiles::shares(search.tile(), self.tiles));
    }

    fn plane_names(&self) -> Vec<String> {
        names(&["walls", "mouse", "goal"])
    }

    fn grid(&self) -> Size {
        self.tiles
    }

    fn max_plane_value(&self) -> u8 {
        HEADINGS.len() as u8
    }

    fn write_planes(&self, search: &Search, out: &mut [u8]) {
        let [walls, mouse, goal] = cleared_planes(out);
        tiles::write_walls(&search.maze, walls);
        mouse[self.tiles.index_of(search.tile())] = 1 + search.heading_index() as u8;
        for tile in search.goals() {
            goal[self.tiles.index_of(tile)] = 1;
        }
    }

    fn draw(&self, search: &Search, zoom: Zoom) -> Canvas {
        let mut canvas = tiles::draw(&search.maze, &search.goals(), search.tile(), zoom);
        let (x, y) = middle(search.tile());
        let (dx, dy) = [(0.0, -0.3), (-0.3, 0.0), (0.0, 0.3), (0.3, 0.0)][search.heading_index()];
        canvas.lines([[(x, y), (x + dx, y + dy)]], 0.24, canvas::RED);
        canvas
    }

    fn text(search: &Search) -> String {
        let arrow = ['^', '<', 'v', '>'][search.heading_index()];
        tiles::text(&search.maze, &search.goals(), search.tile(), arrow)
    }
}
