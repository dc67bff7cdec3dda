//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{BitGrid, Size};
use parlour_print::{Booklet, Grid, Options, Outline, Shape};

/// One line for each maze, with a checksum of its links.
fn lines(name: &str, options: Options) -> String {
    let booklet = Booklet::new(options).unwrap();
    let line = |index| {
        let maze = booklet.puzzle(index).record();
        let cells = maze.links.as_flattened().iter();
        let sum = cells.fold(0_u32, |sum, &cell| {
            sum.wrapping_mul(1_000_003) ^ cell as u32
        });
        format!(
            "{name} {}: {} cells, from {} to {}, effort {}, links {sum:08x}\n",
            maze.grid, maze.cells, maze.start, maze.goal, maze.effort
        )
    };
    (0..booklet.maze_count()).map(line).collect()
}

fn every_grid(difficulty: &str) -> Options {
    Options {
        grids: Grid::ALL.to_vec(),
        difficulty: Some(difficulty.parse().unwrap()),
        seed: 1,
        ..Options::default()
    }
}

fn all_lines() -> String {
    let mut all = lines("plain", every_grid("1..10"));
    all += &lines(
        "braided",
        Options {
            braid: 0.5,
            ..every_grid("3")
        },
    );
    for per_page in [2, 6] {
        let paper = "a5".parse().unwrap();
        all += &lines(
            "crowded",
            Options {
                paper,
                per_page,
                ..every_grid("4..9")
            },
        );
    }

    for &grid in Grid::ALL {
        for &algorithm in grid.algorithms() {
            let (grids, name) = (vec![grid], algorithm.name());
            all += &lines(
                name,
                Options {
                    grids,
                    algorithm: Some(algorithm),
                    ..every_grid("3")
                },
            );
        }
    }

    let ell = BitGrid::from_fn(Size::new(9, 12), |pixel| pixel.x < 4 || pixel.y > 7);
    let shapes = Shape::ALL
        .iter()
        .map(|&shape| (shape.name(), Outline::Shape(shape)));
    let others = [
        ("mask", Outline::Mask(ell)),
        ("text", Outline::Text("Zoë 4".to_owned())),
    ];
    for (name, outline) in shapes.chain(others) {
        all += &lines(
            name,
            Options {
                outline: Some(outline),
                ..every_grid("4")
            },
        );
    }
    all
}

#[test]
fn a_seed_means_the_same_for_good() {
    assert_eq!(all_lines(), include_str!("frozen/seed-1.txt"));
}
