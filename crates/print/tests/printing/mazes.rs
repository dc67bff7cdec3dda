//! Every algorithm, on every grid and in every outline.

use parlour_core::{BitGrid, Rng, Size};
use parlour_maze::Algorithm;
use parlour_print::{Grid, Options, Outline, Record, Shape};

use crate::{distances, neighbours, options, records, refusal};

/// Ragged blobs, with holes, thin necks and pieces that touch only at a corner.
fn random_mask(seed: u64) -> Outline {
    let mut rng = Rng::new(seed);
    let size = Size::new(rng.between(4, 14), rng.between(4, 14));
    Outline::Mask(BitGrid::from_fn(size, |_| rng.chance(55)))
}

fn outlines() -> Vec<Option<Outline>> {
    let shapes = Shape::ALL.iter().map(|&shape| Outline::Shape(shape));
    let words = ["Zoë", "i j"].map(|text| Outline::Text(text.to_owned()));
    let outlines = shapes.chain(words).chain((0..12).map(random_mask));
    outlines.map(Some).chain([None]).collect()
}

fn assert_connected_with_a_shortest_route(maze: &Record) {
    let (distances, neighbours) = (distances(maze), neighbours(maze));
    assert!(distances.iter().all(Option::is_some), "{maze:?}");

    assert_ne!(maze.start, maze.goal);
    assert_eq!(maze.route.first(), Some(&maze.start));
    assert_eq!(maze.route.last(), Some(&maze.goal));
    assert_eq!(distances[maze.goal], Some(maze.route.len() - 1));
    assert!(
        maze.route
            .windows(2)
            .all(|step| neighbours[step[0]].contains(&step[1]))
    );
}

#[test]
fn every_algorithm_makes_a_perfect_maze_on_every_grid_and_outline() {
    for (seed, outline) in (0..).zip(outlines()) {
        for &grid in Grid::ALL {
            for &algorithm in grid.algorithms() {
                let maze = &records(Options {
                    outline: outline.clone(),
                    algorithm: Some(algorithm),
                    ..options(grid, "3", seed)
                })[0];
                assert_connected_with_a_shortest_route(maze);
                assert_eq!(
                    maze.links.len() + 1,
                    maze.cells,
                    "{grid} {algorithm} {seed}"
                );
            }
        }
    }
}

#[test]
fn the_smallest_sizes_are_perfect_or_refused() {
    for &grid in Grid::ALL {
        for outline in [
            None,
            Some(Outline::Shape(Shape::Star)),
            Some(random_mask(1)),
        ] {
            for corner in Size::new(6, 6).points() {
                let asked = Options {
                    size: Some(Size::new(corner.x, corner.y)),
                    outline: outline.clone(),
                    ..options(grid, "1", 1)
                };
                match parlour_print::Booklet::new(asked) {
                    Ok(booklet) => {
                        let maze = booklet.puzzle(0).record();
                        assert_connected_with_a_shortest_route(&maze);
                        assert_eq!(maze.links.len() + 1, maze.cells, "{grid} {corner}");
                        assert!(!booklet.page(0).unwrap().to_svg().contains("NaN"));
                    }
                    Err(error) => assert!(error.to_string().contains("too small"), "{error}"),
                }
            }
        }
    }
}

#[test]
fn a_braid_removes_its_share_of_dead_ends() {
    for &grid in Grid::ALL {
        let dead_ends = [0.0, 0.5, 1.0].map(|braid| {
            let maze = &records(Options {
                grids: vec![grid],
                size: Some(Size::new(41, 40)),
                braid,
                ..Options::default()
            })[0];
            assert_connected_with_a_shortest_route(maze);
            neighbours(maze)
                .iter()
                .filter(|links| links.len() == 1)
                .count()
        });
        let [all, half, none] = dead_ends;
        assert!(
            (40..=60).contains(&(100 * half / all)),
            "{grid}: {dead_ends:?}"
        );
        // The two ends stay, and so may a cell beside the goal.
        assert!(none <= 4, "{grid}: {dead_ends:?}");
    }
}

#[test]
fn passages_cross_in_every_woven_maze_and_in_no_other() {
    for &algorithm in Grid::Weave.algorithms() {
        let cells = [Grid::Square, Grid::Weave].map(|grid| {
            let asked = Options {
                size: Some(Size::new(8, 8)),
                algorithm: Some(algorithm),
                ..options(grid, "2", 1)
            };
            records(asked)[0].cells
        });
        assert!(cells[0] == 64 && cells[1] > 64, "{algorithm}: {cells:?}");
    }
}

#[test]
fn an_algorithm_that_does_not_suit_names_those_that_do() {
    let asked = Options {
        grids: vec![Grid::Square, Grid::Round, Grid::Weave],
        algorithm: Some(Algorithm::Eller),
        ..Options::default()
    };
    assert_eq!(
        refusal(asked),
        "eller does not suit the round grid; use backtracker, kruskal, prim or hunt-and-kill"
    );
}
