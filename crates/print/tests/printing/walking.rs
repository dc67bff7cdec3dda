//! Walking a printed maze on a screen.

use parlour_maze::Algorithm;
use parlour_print::{Booklet, Grid, Options, Record, Walk};

use crate::{neighbours, options};

const KEYS: [[f64; 2]; 8] = [
    [0.0, -1.0],
    [1.0, -1.0],
    [1.0, 0.0],
    [1.0, 1.0],
    [0.0, 1.0],
    [-1.0, 1.0],
    [-1.0, 0.0],
    [-1.0, -1.0],
];

/// Prim's algorithm gives cells with many ways out.
fn walk_on(grid: Grid) -> (Walk, Record) {
    let algorithm = Some(Algorithm::Prim);
    let booklet = Booklet::new(Options {
        algorithm,
        ..options(grid, "5", 1)
    })
    .unwrap();
    (
        Walk::new(booklet.puzzle(0).clone()),
        booklet.puzzle(0).record(),
    )
}

/// The place of each cell of the route.
fn places(walk: &mut Walk, route: &[usize]) -> Vec<[f64; 2]> {
    let place = |length| {
        walk.restore(&route[..length]);
        walk.place()
    };
    let places = (1..=route.len()).map(place).collect();
    walk.restore(&[]);
    places
}

#[test]
fn every_passage_can_be_taken_by_some_key() {
    for &grid in Grid::ALL {
        let (mut walk, maze) = walk_on(grid);
        let neighbours = neighbours(&maze);
        let mut trails = vec![vec![maze.start]];

        while let Some(trail) = trails.pop() {
            let cell = trail[trail.len() - 1];
            let reached = KEYS.map(|key| {
                walk.restore(&trail);
                walk.step(key);
                walk.trail()[walk.trail().len() - 1]
            });
            for &next in &neighbours[cell] {
                assert!(reached.contains(&next), "{grid}: from {cell} to {next}");
                if !trail.contains(&next) && next != maze.goal {
                    trails.push([&trail[..], &[next]].concat());
                }
            }
        }
    }
}

#[test]
fn a_finger_that_follows_the_route_solves_the_maze() {
    for &grid in Grid::ALL {
        let (mut walk, maze) = walk_on(grid);
        for place in places(&mut walk, &maze.route) {
            assert!(!walk.is_solved());
            walk.drag_to(place);
        }
        assert!(walk.is_solved(), "{grid}");
        assert_eq!(walk.trail(), maze.route);
    }
}

#[test]
fn a_finger_cannot_jump_walls_but_can_go_back_along_its_line() {
    let (mut walk, maze) = walk_on(Grid::Round);
    let places = places(&mut walk, &maze.route);

    walk.touch(places[places.len() - 1]);
    assert!(!walk.is_solved());
    walk.drag_to([f64::NAN, f64::INFINITY]);

    walk.restore(&maze.route[..10]);
    walk.touch(places[2]);
    assert_eq!(walk.trail(), &maze.route[..3]);
    walk.back();
    assert_eq!(walk.trail(), &maze.route[..2]);
}

#[test]
fn a_damaged_trail_is_kept_as_far_as_it_is_true() {
    let (mut walk, maze) = walk_on(Grid::Hex);
    walk.restore(&[maze.route[0], maze.route[1], usize::MAX, maze.route[2]]);
    assert_eq!(walk.trail(), &maze.route[..2]);
}
