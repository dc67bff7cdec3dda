//! Every solver, and the statistics, against plain oracles on random grids.

mod random;

use std::collections::BTreeSet;
use std::f64::consts::SQRT_2;
use std::ops::ControlFlow;

use parlour_core::{Direction, Point, Size};
use parlour_maze::{
    Generator, Maze, MazeError, Pathfinder, Route, Solver, Walk, WalkAction, distances, generate,
    solve, solve_diagonally,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::random::{noise, sizes};

/// Mazes with loops, and noise of any density with rooms and an open border. Some are several words
/// wide, and each has an open tile.
fn mazes() -> impl Strategy<Value = Maze> {
    let long_and_thin = prop_oneof![sizes(1..=150, 1..=14), sizes(1..=14, 1..=150)];
    let scattered =
        noise(long_and_thin, &[0, 1, 10, 25, 40, 60]).prop_map(|walls| Maze::new(walls).unwrap());
    let braided = (sizes(1..=19, 1..=14), any::<u64>())
        .prop_map(|(cells, seed)| Generator::new(cells, seed).braid(0.2).generate().unwrap());

    prop_oneof![6 => scattered, 1 => braided]
        .prop_filter("it is all wall", |maze| maze.ends().is_some())
}

fn open_tiles(maze: &Maze) -> Vec<Point> {
    maze.size()
        .points()
        .filter(|&tile| maze.is_open(tile))
        .collect()
}

fn step_cost(maze: &Maze, from: Point, to: Point) -> Option<f64> {
    let corners = [to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let cost = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, 1) | (1, 0) => 1.0,
        (1, 1) => SQRT_2,
        _ => return None,
    };
    corners
        .iter()
        .all(|&tile| maze.is_open(tile))
        .then_some(cost)
}

/// Dijkstra's search, over steps that cost at most `max_step_cost`.
fn plain_costs(maze: &Maze, start: Point, max_step_cost: f64) -> Vec<Option<f64>> {
    let size = maze.size();
    let mut costs = vec![None; size.area()];
    // Positive floats sort in the same order as their bits, and the bits are `Ord`.
    let mut pending = BTreeSet::from([(0, size.index_of(start))]);

    while let Some((bits, index)) = pending.pop_first() {
        if costs[index].is_some() {
            continue;
        }
        let (cost, tile) = (f64::from_bits(bits), size.point_at(index));
        costs[index] = Some(cost);

        for near in Size::new(3, 3).points() {
            let next = Point::new(
                (tile.x + near.x).wrapping_sub(1),
                (tile.y + near.y).wrapping_sub(1),
            );
            if let Some(step) = step_cost(maze, tile, next).filter(|&step| step <= max_step_cost) {
                pending.insert(((cost + step).to_bits(), size.index_of(next)));
            }
        }
    }
    costs
}

fn cost_of(maze: &Maze, tiles: impl Iterator<Item = Point>) -> f64 {
    let tiles: Vec<Point> = tiles.collect();
    tiles
        .windows(2)
        .map(|pair| step_cost(maze, pair[0], pair[1]).expect("it meets a wall or cuts a corner"))
        .sum()
}

fn run(solver: Solver, maze: &Maze, start: Point, goals: &[Point]) -> Option<Route> {
    solver.solve(maze, start, goals).unwrap()
}

#[test]
fn in_a_perfect_maze_all_find_the_one_route() {
    for seed in 0..30 {
        let maze = generate(Size::new(12, 9), seed).unwrap();
        let (start, goals) = (Point::new(9, 7), [Point::new(23, 17)]);
        let only = solve(&maze, start, &goals).unwrap();

        assert!(
            Solver::ALL
                .iter()
                .all(|&solver| run(solver, &maze, start, &goals) == only)
        );
    }
}

/// A search that looked at every goal from every tile would take many minutes here.
#[test]
fn very_many_goals_are_no_harder_than_one() {
    let floor = format!("{}\n", ".".repeat(600)).repeat(300);
    let goals = format!("{}\n", "G".repeat(600)).repeat(300);
    let text = format!("{floor}{}\n{goals}", "@".repeat(600));
    let maze: Maze = text.parse().unwrap();
    let start = Point::new(0, 0);

    assert_eq!(run(Solver::AStar, &maze, start, maze.goals()), None);
    assert_eq!(solve_diagonally(&maze, start, maze.goals()), Ok(None));
}

#[test]
fn an_end_in_a_wall_or_outside_is_an_error_for_every_solver() {
    let maze: Maze = "@ @".parse().unwrap();
    let [wall, open, outside] = [0, 1, 3].map(|x| Point::new(x, 0));

    for (start, goal, error) in [
        (wall, open, MazeError::InWall(wall)),
        (open, outside, MazeError::Outside(outside, maze.size())),
    ] {
        for &solver in Solver::ALL {
            assert_eq!(solver.solve(&maze, start, &[goal]), Err(error.clone()));
        }
        assert_eq!(
            Pathfinder::new(&maze, 1).search().route(start, goal),
            Err(error)
        );
    }
}

#[test]
fn every_solver_can_be_broken_off() {
    let maze: Maze = "S  G".parse().unwrap();
    for &solver in Solver::ALL {
        let result = solver.solve_observed(&maze, Point::new(0, 0), maze.goals(), |_| {
            ControlFlow::Break(())
        });
        assert_eq!(result, Err(MazeError::Cancelled));
    }
}

#[test]
fn a_walker_sees_along_passages_and_is_hinted_the_rest_of_the_way() {
    let mut walk = Walk::new("@@@@@\n@S  @\n@@@ @\n@G  @\n@@@@@".parse().unwrap()).unwrap();
    assert!(walk.seen().get(Point::new(3, 2)) && !walk.seen().get(Point::new(3, 3)));

    walk.apply(WalkAction::Step(Direction::Right));
    walk.apply(WalkAction::Step(Direction::Right));
    assert!(walk.seen().get(Point::new(3, 3)) && !walk.seen().get(Point::new(1, 3)));
    assert_eq!(walk.hint().unwrap().letters(), "DDLL");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn each_solver_keeps_its_promise_on_any_grid(maze in mazes(), ends: [Index; 3]) {
        let open = open_tiles(&maze);
        let [start, goals @ ..] = ends.map(|end| *end.get(&open));

        let costs = plain_costs(&maze, start, 1.0);
        assert!(
            distances(&maze, start)
                .into_iter()
                .map(|steps| steps.map(f64::from))
                .eq(costs.iter().copied())
        );
        let shortest = goals
            .iter()
            .filter_map(|&goal| costs[maze.size().index_of(goal)])
            .min_by(f64::total_cmp);

        for &solver in Solver::ALL {
            let route = run(solver, &maze, start, &goals);
            assert!(route.iter().all(|route| goals.contains(&route.goal())));
            let length = route.map(|route| cost_of(&maze, route.tiles()));

            match solver {
                Solver::DepthFirst => assert_eq!(length.is_some(), shortest.is_some()),
                Solver::WallFollower => assert!(length.is_none() || length >= shortest),
                _ => assert_eq!(length, shortest, "{solver:?} from {start} in\n{maze}"),
            }
        }
    }

    #[test]
    fn diagonal_routes_are_shortest_and_cut_no_corner(
        maze in mazes(),
        start: Index,
        goals in vec(any::<Index>(), 25),
    ) {
        let open = open_tiles(&maze);
        let start = *start.get(&open);
        let costs = plain_costs(&maze, start, SQRT_2);

        // Preparing for more queries brings filled dead ends, and then more and more landmarks.
        for pathfinder in [1, 60, usize::MAX].map(|queries| Pathfinder::new(&maze, queries)) {
            let mut search = pathfinder.search();
            for goal in &goals {
                let goal = *goal.get(&open);
                let (route, shortest) = (
                    search.route(start, goal).unwrap(),
                    costs[maze.size().index_of(goal)],
                );
                assert_eq!(
                    route.is_some(),
                    shortest.is_some(),
                    "{start} to {goal} in\n{maze}"
                );

                if let Some((route, shortest)) = route.zip(shortest) {
                    assert_eq!(
                        (route.tiles().next(), route.tiles().last()),
                        (Some(start), Some(goal))
                    );
                    assert!(
                        (route.length() - shortest).abs() < 1e-9,
                        "{start} to {goal} in\n{maze}"
                    );
                    assert!((cost_of(&maze, route.tiles()) - shortest).abs() < 1e-9);
                }
            }
        }
    }

    #[test]
    fn a_diagonal_route_goes_to_the_nearest_goal(
        maze in mazes(),
        start: Index,
        goals in vec(any::<Index>(), 0..6),
    ) {
        let open = open_tiles(&maze);
        let start = *start.get(&open);
        let goals: Vec<Point> = goals.iter().map(|goal| *goal.get(&open)).collect();

        let costs = plain_costs(&maze, start, SQRT_2);
        let to_goals = goals
            .iter()
            .filter_map(|&goal| costs[maze.size().index_of(goal)]);
        let shortest = to_goals.min_by(f64::total_cmp);

        let route = solve_diagonally(&maze, start, &goals).unwrap();
        assert_eq!(route.is_some(), shortest.is_some());
        if let Some((route, shortest)) = route.zip(shortest) {
            assert!(route.start() == start && goals.contains(&route.goal()));
            assert!((route.length() - shortest).abs() < 1e-9);
        }
    }

    #[test]
    fn statistics_agree_with_counting_each_tile(maze in mazes()) {
        let open = open_tiles(&maze);
        let ways = |tile: Point| {
            Direction::ALL
                .iter()
                .filter(|&&way| maze.step(tile, way).is_some())
                .count()
        };

        let (mut components, mut unreached) = (0, open.clone());
        while let Some(&first) = unreached.first() {
            let steps = distances(&maze, first);
            unreached.retain(|&tile| steps[maze.size().index_of(tile)].is_none());
            components += 1;
        }

        let stats = maze.stats();
        let links = open.iter().map(|&tile| ways(tile)).sum::<usize>() / 2;
        assert_eq!((stats.open, stats.components), (open.len(), components));
        assert_eq!(
            stats.dead_ends,
            open.iter().filter(|&&tile| ways(tile) == 1).count()
        );
        assert_eq!(stats.loops, links + components - open.len());
    }
}
