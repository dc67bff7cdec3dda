//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::mouse::{Command, Stroke, contest_maze};
use parlour_maze::{Algorithm, Generator, Hints, Maze, Pathfinder, Reading, Solver};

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

#[test]
fn each_solver_finds_the_one_route_of_a_perfect_maze() {
    let maze = made(Algorithm::Wilson, Size::new(40, 30), 1);
    let (start, goals) = maze.ends().unwrap();
    let pathfinder = Pathfinder::new(&maze, 1000);
    let diagonal = pathfinder.search().route(start, goals[0]).unwrap().unwrap();

    for &solver in Solver::ALL {
        let route = solver.solve(&maze, start, &goals).unwrap().unwrap();
        assert!(route.tiles().eq(diagonal.tiles()), "{solver}");
    }
}

fn error_of(file: &[u8]) -> String {
    let reading = Reading::new(file, &Hints::default());
    reading.unwrap_err().to_string()
}

/// The start of a NumPy file, with no data after its header.
fn npy(kind: &str, shape: &str) -> Vec<u8> {
    let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({shape}), }}\n");
    let length = (header.len() as u16).to_le_bytes();
    [&b"\x93NUMPY\x01\x00"[..], &length, header.as_bytes()].concat()
}

/// 65536 times 65536 is 0 in 32 bits, so a file with no tiles could pass for a whole maze.
#[test]
fn a_header_that_claims_2_to_the_32_tiles_is_refused() {
    for (file, error_in_64_bits) in [
        (b"P1\n65536 65536\n".to_vec(), "cut short"),
        (b"P4\n65536 65536\n".to_vec(), "cut short"),
        (
            b"type octile\nheight 65536\nwidth 65536\nmap\n".to_vec(),
            "ends after 0",
        ),
        (npy("|u1", "65536, 65536"), "cut short"),
    ] {
        let expected = match usize::BITS {
            32 => "65536x65536 is over the limit of 134217728 tiles",
            _ => error_in_64_bits,
        };
        let error = error_of(&file);
        assert!(error.contains(expected), "{error}");
    }
}

/// Each of these numbers is a small one once it is cut down to 32 bits.
#[test]
fn a_number_over_32_bits_is_not_cut_down() {
    assert!(error_of(b"P1\n4294967297 1\n1").contains("outside the limit"));
    assert!(error_of(&npy("|u1", "4294967297, 1")).contains("outside the limit"));
    assert!(error_of(&npy("<U1073741825", "1, 1")).contains("NumPy array"));

    let command = "clearColor 4294967297 0".parse();
    assert!(matches!(command, Ok(Command::Draw(Stroke::ClearColour(cell))) if cell.x > 65_536));
}

/// Padding the short lines to the length of the first would make over 2³² tiles.
#[test]
fn one_long_line_among_many_short_ones_is_refused() {
    let file = format!("{}\n{}", "*".repeat(66_000), "* *\n".repeat(66_000));
    assert!(error_of(file.as_bytes()).contains("outside the limit"));
}

#[test]
#[cfg(target_pointer_width = "32")]
fn a_maze_too_large_for_32_bits_is_not_generated() {
    assert_eq!(
        parlour_maze::generate(Size::new(32_768, 32_768), 1),
        Err(parlour_maze::MazeError::TooManyTiles(Size::new(
            65_537, 65_537
        )))
    );
}
