//! Compares our maze solvers with the pathfinding crate, as library calls and as whole commands.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::{
    Format, Generator, Maze, Pathfinder, ReadOptions, generate, read_scenario, solve,
};
use pathfinding::prelude::{astar, bfs};

use crate::trial::{PROGRAM, median, timed};

/// The costs of steps for the pathfinding crate, which needs integers.
const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;

type Node = (i32, i32);

/// A map as a user of the pathfinding crate would store it: a `bool` for each tile, with a border
/// so that no step leaves the map.
struct Grid {
    stride: i32,
    open: Vec<bool>,
}

impl Grid {
    fn of(maze: &Maze) -> Self {
        let size = Size::new(maze.size().width + 2, maze.size().height + 2);
        let is_open =
            |at: Point| maze.is_open(Point::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1)));
        Self {
            stride: size.width as i32,
            open: size.points().map(is_open).collect(),
        }
    }

    fn is_open(&self, (x, y): Node) -> bool {
        self.open[((y + 1) * self.stride + x + 1) as usize]
    }

    fn steps(&self, start: Point, goal: Point) -> Option<usize> {
        let next = |&(x, y): &Node| {
            [(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)]
                .into_iter()
                .filter(|&to| self.is_open(to))
        };
        bfs(&node(start), next, |&at| at == node(goal)).map(|route| route.len() - 1)
    }

    fn length(&self, start: Point, goal: Point) -> Option<f64> {
        const STEPS: [Node; 8] = [
            (0, -1),
            (-1, 0),
            (0, 1),
            (1, 0),
            (-1, -1),
            (-1, 1),
            (1, 1),
            (1, -1),
        ];

        let goal = node(goal);
        let next = |&(x, y): &Node| {
            let clear = move |&(dx, dy): &Node| {
                self.is_open((x + dx, y + dy))
                    && self.is_open((x + dx, y))
                    && self.is_open((x, y + dy))
            };
            let steps = STEPS.into_iter().filter(clear);
            steps.map(move |(dx, dy)| {
                (
                    (x + dx, y + dy),
                    if dx * dy == 0 { STRAIGHT } else { DIAGONAL },
                )
            })
        };
        let octile = |&(x, y): &Node| {
            let (across, down) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
            across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
        };
        astar(&node(start), next, octile, |&at| at == goal)
            .map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    }
}

fn node(point: Point) -> Node {
    (point.x as i32, point.y as i32)
}

/// The median time of the built program's `maze solve` on `file`.
fn command_seconds(file: &Path, flags: &[&str]) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..3 {
        let mut command = Command::new(PROGRAM);
        command
            .args(["maze", "solve"])
            .arg(file)
            .args(flags)
            .stdout(Stdio::null());
        let (status, seconds) = timed(|| command.status());
        ensure!(
            status
                .context("run `cargo build --release` first")?
                .success(),
            "the command failed"
        );
        times.push(seconds);
    }
    Ok(median(times))
}

pub fn corner_to_corner() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (file, start, goal) = (
        folder.path().join("maze.txt"),
        Point::new(1, 1),
        Point::new(3999, 3999),
    );
    let mut totals = [0.0; 3];

    for seed in 1..=5 {
        let maze = generate(Size::new(2000, 2000), seed)?;
        maze.write(BufWriter::new(File::create(&file)?), Format::Text)?;
        let grid = Grid::of(&maze);

        let (route, ours) = timed(|| solve(&maze, start, &[goal]));
        let (steps, theirs) = timed(|| grid.steps(start, goal));
        ensure!(
            route?.map(|route| route.moves().len()) == steps,
            "the lengths differ"
        );

        let times = [ours, command_seconds(&file, &["--json"])?, theirs];
        report(&format!("seed {seed}"), times);
        totals = [0, 1, 2].map(|index| totals[index] + times[index]);
    }
    report("all five", totals);
    Ok(())
}

pub fn scenarios(maps: &[PathBuf]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let maps = if maps.is_empty() {
        make_maps(folder.path())?
    } else {
        maps.to_vec()
    };
    let mut ratios = Vec::new();

    for map in &maps {
        let scenario = map.with_added_extension("scen");
        let open = |path: &Path| {
            File::open(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let maze = Maze::read(open(map)?, ReadOptions::default())?;
        let queries: Vec<_> = read_scenario(open(&scenario)?)?
            .iter()
            .filter_map(|query| query.ends())
            .collect();
        let grid = Grid::of(&maze);

        let (our_lengths, ours) = timed(|| {
            let pathfinder = Pathfinder::new(&maze, queries.len());
            let mut search = pathfinder.search();
            let length = |&(start, goal): &(Point, Point)| {
                search
                    .route(start, goal)
                    .ok()
                    .flatten()
                    .map(|route| route.length())
            };
            queries.iter().map(length).collect::<Vec<_>>()
        });
        let command = command_seconds(
            map,
            &[
                "--json",
                "--jobs",
                "1",
                "--scen",
                &scenario.to_string_lossy(),
            ],
        )?;
        let (their_lengths, theirs) = timed(|| {
            queries
                .iter()
                .map(|&(start, goal)| grid.length(start, goal))
                .collect::<Vec<_>>()
        });

        let agree = |(ours, theirs): (&Option<f64>, &Option<f64>)| {
            (ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 0.01
        };
        ensure!(
            our_lengths.iter().zip(&their_lengths).all(agree),
            "the lengths differ on {}",
            map.display()
        );

        report(
            &map.file_stem().unwrap_or_default().to_string_lossy(),
            [ours, command, theirs],
        );
        ratios.push([theirs / ours, theirs / command]);
    }

    let [library, command] = [0, 1].map(|index| {
        (ratios.iter().map(|pair| pair[index].ln()).sum::<f64>() / ratios.len() as f64).exp()
    });
    println!("geometric mean: {library:.1} times as fast, and {command:.1} as a command");
    Ok(())
}

fn report(name: &str, [ours, command, theirs]: [f64; 3]) {
    println!(
        "{name:<16}peer {theirs:>7.3} s   ours {ours:.3} s, {:>5.1} times   command {command:.3} s, {:>5.1} times",
        theirs / ours,
        theirs / command
    );
}

/// Writes three maps (a maze, random noise and rooms), each with a file of random queries.
fn make_maps(folder: &Path) -> Result<Vec<PathBuf>> {
    const QUERIES: usize = 1000;

    let mut rng = Rng::new(1);
    let size = Size::new(401, 401);
    let rooms = Generator::new(Size::new(12, 12), 1).braid(0.7).generate()?;
    let room_tile = |at: usize| 2 * (at / 33) + usize::from(at % 33 > 1);

    let mazes = [
        ("maze", generate(Size::new(200, 200), 1)?),
        (
            "noise",
            Maze::new(BitGrid::from_fn(size, |_| rng.chance(20)))?,
        ),
        (
            "rooms",
            Maze::new(BitGrid::from_fn(size, |at| {
                !rooms.is_open(Point::new(room_tile(at.x), room_tile(at.y)))
            }))?,
        ),
    ];

    let mut paths = Vec::new();
    for (name, maze) in mazes {
        let open: Vec<Point> = size.points().filter(|&tile| maze.is_open(tile)).collect();
        let mut scenario = "version 1\n".to_owned();
        for _ in 0..QUERIES {
            let [start, goal] = [(); 2].map(|()| open[rng.below(open.len())]);
            scenario += &format!(
                "0 {name} {} {} {} {} {} {} 0\n",
                size.width, size.height, start.x, start.y, goal.x, goal.y
            );
        }

        let path = folder.join(format!("{name}.map"));
        maze.write(BufWriter::new(File::create(&path)?), Format::MovingAi)?;
        fs::write(path.with_added_extension("scen"), scenario)?;
        paths.push(path);
    }
    Ok(paths)
}
