//! Checks the flood against jump point search. The tests in the crate's `tests` folder check jump
//! point search against a plain search.

use std::f64::consts::SQRT_2;

use parlour_core::{BitGrid, Rng, Size};
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::random::{noise, sizes};

/// The length of a route, from walking it and checking each step.
fn walked_length(maze: &Maze, route: &DiagonalRoute) -> f64 {
    let tiles = Vec::from_iter(route.tiles());
    assert_eq!(tiles.last(), Some(&route.goal()));

    let lengths = tiles.array_windows().map(|&[from, to]| {
        let corners = [to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
        assert!(corners.iter().all(|&tile| maze.is_open(tile)));
        match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
            (1, 1) => SQRT_2,
            (0, 1) | (1, 0) => 1.0,
            _ => panic!("{from} to {to} is no step"),
        }
    });
    lengths.sum()
}

#[test]
fn the_nodes_stay_within_their_room() {
    let mut rng = Rng::new(2);
    let maze = Maze::new(BitGrid::from_fn(Size::new(300, 300), |_| rng.chance(25))).unwrap();
    let open = Vec::from_iter(maze.size().points().filter(|&tile| maze.is_open(tile)));
    let pathfinder = Pathfinder {
        max_node_bytes: 100_000,
        ..Pathfinder::new(&maze, 1)
    };

    let mut most = 0;
    let outcome = pathfinder
        .search()
        .jump(open[1000], open[open.len() - 1000], |bytes| {
            most = most.max(bytes);
            ControlFlow::Continue(())
        });
    assert!(matches!(outcome, Err(Unfinished::OutOfMemory)));
    assert!((50_000..=100_000).contains(&most), "{most}");
}

#[test]
fn an_observer_sees_steady_progress_and_can_cancel() {
    let maze = Maze::new(BitGrid::new(Size::new(600, 600))).unwrap();
    let (start, goals) = (
        Point::new(0, 0),
        [Point::new(599, 599), Point::new(599, 598)],
    );

    let mut shares = Vec::new();
    let route = solve_diagonally_with(&maze, start, &goals, |done, total| {
        shares.push(done as f64 / total as f64);
        ControlFlow::Continue(())
    });
    assert_eq!(route.unwrap().unwrap().goal(), goals[1]);
    assert!(shares.is_sorted() && (0.9..=1.0).contains(&shares[shares.len() - 1]));

    for goals in [&goals[..1], &goals] {
        let cancelled = solve_diagonally_with(&maze, start, goals, |_, _| ControlFlow::Break(()));
        assert!(matches!(cancelled, Err(MazeError::Cancelled)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_search_that_runs_out_of_room_finds_as_short_a_route(
        mut walls in noise(sizes(1..=90, 1..=50), &[0, 2, 10, 20, 30, 44]),
        ends in any::<[Index; 2]>(),
        max_node_bytes in prop::sample::select(&[0, 5000, 10_000, 15_000][..]),
    ) {
        let size = walls.size();
        let [start, goal] = ends.map(|end| size.point_at(end.index(size.area())));
        walls.set(start, false);
        walls.set(goal, false);
        let maze = Maze::new(walls).unwrap();

        let roomy = Pathfinder::new(&maze, 1);
        let cramped = Pathfinder {
            max_node_bytes,
            ..Pathfinder::new(&maze, 1)
        };
        let expected = roomy.search().route(start, goal).unwrap();

        // The second query runs with the nodes that the first one left behind.
        let mut search = cramped.search();
        for _ in 0..2 {
            let found = search.route(start, goal).unwrap();
            let length_of = |route: &Option<DiagonalRoute>| Some(route.as_ref()?.length());
            assert_eq!(length_of(&found), length_of(&expected));

            if let Some(route) = found {
                assert_eq!([route.start(), route.goal()], [start, goal]);
                assert!((walked_length(&maze, &route) - route.length()).abs() < 1e-9);
            }
        }
    }
}
