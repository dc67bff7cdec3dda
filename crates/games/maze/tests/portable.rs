//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::mouse::contest_maze;
use parlour_maze::{Algorithm, Generator, Maze};

fn made(algorithm: Algorithm, cells: Size, seed: u64) -> Maze {
    let generator = Generator::new(cells, seed).algorithm(algorithm);
    generator.generate().unwrap()
}

/// A mask in the shape of a ring, with a stray speck in one corner.
fn ring() -> BitGrid {
    BitGrid::from_fn(Size::new(41, 41), |Point { x, y }| {
        let from_middle = x.abs_diff(20).pow(2) + y.abs_diff(20).pow(2);
        (60..=400).contains(&from_middle) || (x < 2 && y < 2)
    })
}

#[test]
fn a_seed_means_the_same_for_good() {
    let plain = Algorithm::ALL
        .iter()
        .map(|&algorithm| made(algorithm, Size::new(18, 5), 1));
    let braided = Generator::new(Size::new(18, 5), 1).braid(0.5);
    let masked = Generator::new(Size::new(18, 9), 1).mask(ring());

    let mazes = plain.chain([braided, masked].map(|generator| generator.generate().unwrap()));
    let drawn: String = mazes.map(|maze| format!("{maze}\n")).collect();
    assert_eq!(drawn, include_str!("frozen/seed-1.txt"));
}

/// The small mazes above never refill the generator's buffer of random choices, and fit in one of
/// Kruskal's blocks. These do not.
#[test]
fn a_seed_means_the_same_large_maze_for_good() {
    let checksum = |&algorithm: &Algorithm| {
        let maze = made(algorithm, Size::new(300, 200), u64::MAX);
        let words = maze.walls().words().iter();
        words.fold(0_u32, |sum, &word| {
            sum.wrapping_mul(1_000_003).rotate_left(5) ^ word
        })
    };
    let checksums: Vec<u32> = Algorithm::ALL[..8].iter().map(checksum).collect();
    assert_eq!(
        checksums,
        [
            3396832338, 882072091, 2206358000, 573337634, 3665468058, 485937956, 1937420011,
            3287122979
        ]
    );
}

#[test]
fn a_seed_means_the_same_contest_maze_for_good() {
    let rows = contest_maze(Size::new(6, 4), 1)
        .unwrap()
        .with_marks(None, &[])
        .unwrap()
        .to_string();
    let expected = [
        "@@@@@@@@@@@@@",
        "@           @",
        "@ @ @@@@@@@ @",
        "@ @ @     @ @",
        "@ @ @ @ @ @ @",
        "@   @   @   @",
        "@ @ @@@@@@@ @",
        "@ @         @",
        "@@@@@@@@@@@@@",
    ];
    assert!(rows.lines().eq(expected), "{rows}");
}
