//! What `parlour.maze` calls.

use std::fs::File;
use std::io::BufReader;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use numpy::prelude::*;
use numpy::{PyArray2, PyReadonlyArray2};
use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Generator, Maze, Path, Solver, distances, solve_diagonally_with};
use parlour_play::maze::FileFormat;
use parlour_play::maze::file::{GivenEnds, MazeFile, ReadChoices};
use pyo3::prelude::*;

use crate::arguments::{self, Object, choice, pair, position, whole};
use crate::error::{Result, require};
use crate::jobs::Stop;
use crate::{arrays, jobs};

type Grid<'py> = Bound<'py, PyArray2<bool>>;
type Pair = (usize, usize);

pub fn to_maze(walls: &PyReadonlyArray2<'_, u8>) -> Result<Maze> {
    Ok(Maze::new(arrays::to_grid(walls)?)?)
}

/// A tile that must not be a wall. The maze's own errors would give its column first.
fn open_tile(maze: &Maze, value: &Object<'_>, name: &str) -> Result<Point> {
    let tile = position(value, name, maze.size())?;
    require(maze.is_open(tile), || {
        format!("{name} is {:?}, which is a wall", pair(tile))
    })?;
    Ok(tile)
}

/// The maze with `start` and `goals` marked on it.
pub fn marked(maze: Maze, start: Option<&Object<'_>>, goals: &[Object<'_>]) -> Result<Maze> {
    let start = start
        .map(|start| open_tile(&maze, start, "start"))
        .transpose()?;
    let goals = goals.iter().map(|goal| open_tile(&maze, goal, "goal"));
    let goals: Vec<Point> = goals.collect::<Result<_>>()?;
    Ok(maze.with_marks(start, &goals)?)
}

#[pyfunction]
pub fn generate_maze<'py>(
    width: &Object<'py>,
    height: &Object<'py>,
    seed: &Object<'py>,
    algorithm: &Object<'py>,
    braid: f64,
    doors: bool,
) -> Result<Grid<'py>> {
    let py = width.py();
    let cells = Size::new(whole(width, "width")?, whole(height, "height")?);
    let generator = Generator::new(cells, whole(seed, "seed")?)
        .algorithm(choice(algorithm, "algorithm")?)
        .braid(braid)
        .doors(doors);

    let tiles = cells.width.saturating_mul(cells.height).saturating_mul(4);
    let maze = jobs::run_on_tiles(py, tiles, move |stop| match stop {
        Some(stop) => Ok(generator.generate_observed(|_| stop.check())?),
        None => Ok(generator.generate()?),
    })?;
    arrays::from_grid(py, maze.walls())
}

#[pyfunction]
pub fn solve_maze<'py>(
    walls: PyReadonlyArray2<'py, u8>,
    start: Option<Object<'py>>,
    goals: Vec<Object<'py>>,
    diagonal: bool,
) -> Result<Option<Bound<'py, PyArray2<i64>>>> {
    let py = walls.py();
    let maze = marked(to_maze(&walls)?, start.as_ref(), &goals)?;
    let (start, goals) = match (maze.start(), maze.goals()) {
        (Some(start), goals @ [_, ..]) => (start, goals.to_vec()),
        _ => maze.ends().context("the maze is all wall")?,
    };

    let route = jobs::run_on_tiles(py, maze.size().area(), move |stop| {
        let check = || stop.map_or(ControlFlow::Continue(()), Stop::check);
        if diagonal {
            let route = solve_diagonally_with(&maze, start, &goals, |_, _| check())?;
            return Ok(route.map(|route| Vec::from_iter(route.tiles())));
        }
        let route = match stop {
            Some(_) => Solver::BreadthFirst.solve_observed(&maze, start, &goals, |_| check())?,
            None => Solver::BreadthFirst.solve(&maze, start, &goals)?,
        };
        Ok(route.map(|route| Vec::from_iter(route.tiles())))
    })?;
    Ok(route
        .map(|tiles| arrays::from_points(py, tiles.into_iter()))
        .transpose()?)
}

#[pyfunction]
pub fn maze_distances<'py>(
    walls: PyReadonlyArray2<'py, u8>,
    start: &Object<'py>,
) -> Result<Bound<'py, PyArray2<i32>>> {
    let (py, maze) = (walls.py(), to_maze(&walls)?);
    let (start, size) = (open_tile(&maze, start, "start")?, maze.size());
    require(i32::try_from(size.area()).is_ok(), || {
        "the maze is too large for distances".to_owned()
    })?;

    let mut steps = arrays::room_for(size.area())?;
    let steps = jobs::run_on_tiles(py, size.area(), move |_| {
        steps.extend(
            distances(&maze, start)
                .iter()
                .map(|steps| steps.map_or(-1, u32::cast_signed)),
        );
        Ok(steps)
    })?;
    Ok(steps.into_pyarray(py).reshape([size.height, size.width])?)
}

/// The walls, the start and the goals. If the file leaves its ends in doubt, there are none.
#[pyfunction]
pub fn read_maze(
    py: Python<'_>,
    path: PathBuf,
    wall: Option<String>,
    invert: bool,
) -> Result<(Grid<'_>, Option<Pair>, Vec<Pair>)> {
    let name = path.display().to_string();
    let read = jobs::run(py, move |_| {
        let choices = ReadChoices {
            wall,
            invert,
            ..ReadChoices::default()
        };
        let hints = choices.hints(path.extension().and_then(|extension| extension.to_str()));
        let read = || choices.read(BufReader::new(File::open(&path)?), &hints, |_| {});
        read().with_context(|| path.display().to_string())
    })?;

    if let MazeFile::Text(reading) = &read
        && let Some(doubt) = reading.doubt_about_walls()
    {
        arguments::warn(py, &format!("{name}: {doubt}"))?;
    }
    let (start, goals) = read.ends(GivenEnds::default()).ok().unzip();
    let goals = goals.into_iter().flatten().map(pair).collect();
    Ok((
        arrays::from_grid(py, read.maze().walls())?,
        start.map(pair),
        goals,
    ))
}

/// The bytes of a file in the format that `extension` stands for.
#[pyfunction]
pub fn encode_maze(
    walls: PyReadonlyArray2<'_, u8>,
    start: Option<Object<'_>>,
    goals: Vec<Object<'_>>,
    route: Option<Vec<Object<'_>>>,
    extension: &str,
    scale: Option<Object<'_>>,
) -> Result<Vec<u8>> {
    let format = FileFormat::from_extension(extension)
        .ok()
        .with_context(|| {
            format!("a maze cannot be written as .{extension}; try .txt, .npy, .svg or .png")
        })?;
    let maze = marked(to_maze(&walls)?, start.as_ref(), &goals)?;
    let scale: Option<u16> = scale.map(|scale| whole(&scale, "scale")).transpose()?;
    require(scale.is_none() || format == FileFormat::Png, || {
        "scale is only for PNG".to_owned()
    })?;

    let mut path = None;
    if let Some(route) = route {
        let mut tiles = BitGrid::new(maze.size());
        for tile in route {
            tiles.set(open_tile(&maze, &tile, "a tile of the route")?, true);
        }
        path = Some(Path::new(tiles));
    }

    jobs::run(walls.py(), move |_| {
        let mut bytes = Vec::new();
        format.write(&mut bytes, &maze, path.as_ref(), scale.map(usize::from))?;
        Ok(bytes)
    })
}

/// Replaces the file completely, or leaves it as it was.
#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, contents: &[u8]) -> Result<()> {
    Ok(py.detach(|| parlour::package::write_file(&path, contents))?)
}
