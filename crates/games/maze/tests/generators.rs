//! Every algorithm, with braids and masks.

use std::ops::ControlFlow;

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Algorithm, Format, Generator, Maze, MazeError, Step, generate};

fn made(algorithm: Algorithm, cells: Size, seed: u64) -> Maze {
    Generator::new(cells, seed)
        .algorithm(algorithm)
        .generate()
        .unwrap()
}

fn ring() -> BitGrid {
    BitGrid::from_fn(Size::new(41, 41), |at| {
        let from_middle = at.x.abs_diff(20).pow(2) + at.y.abs_diff(20).pow(2);
        let is_stray_speck = at.x < 2 && at.y < 2;
        (60..=400).contains(&from_middle) || is_stray_speck
    })
}

#[test]
fn every_maze_is_perfect_with_one_outer_wall() {
    for &algorithm in Algorithm::ALL {
        // A word holds 16 cells, so these widths cross the ends of three words.
        for width in 1..=50 {
            let cells = Size::new(width, 1 + width % 9);
            let maze = made(algorithm, cells, width as u64);

            assert_eq!(maze.cells(), Ok(cells), "{algorithm:?}");
            assert!(maze.stats().is_perfect(), "{algorithm:?}\n{maze}");
            assert_eq!(
                maze.stats().open,
                2 * cells.area() - 1,
                "{algorithm:?}\n{maze}"
            );
        }
    }
}

#[test]
fn no_algorithm_needs_a_deep_stack() {
    let work = || {
        for &algorithm in Algorithm::ALL {
            assert!(
                made(algorithm, Size::new(32_768, 3), 1)
                    .stats()
                    .is_perfect()
            );
        }
    };
    std::thread::Builder::new()
        .stack_size(128 * 1024)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn each_has_its_own_share_of_dead_ends() {
    for (algorithm, share) in [
        (Algorithm::Backtracker, 0.100),
        (Algorithm::Wilson, 0.295),
        (Algorithm::Kruskal, 0.306),
    ] {
        let found = made(algorithm, Size::new(300, 300), 1).stats().dead_ends as f64 / 90_000.0;
        assert!((found - share).abs() < 0.005, "{algorithm:?} has {found}");
    }
}

#[test]
fn kruskal_shows_no_seam_between_its_blocks() {
    let maze = made(Algorithm::Kruskal, Size::new(257, 3000), 1);
    assert!(maze.stats().is_perfect());

    // Half of all walls are open, along a seam as elsewhere.
    for x in [254, 256, 258] {
        let open = (0..3000)
            .filter(|y| maze.is_open(Point::new(x, 2 * y + 1)))
            .count();
        assert!((1400..1600).contains(&open), "{open} in column {x}");
    }
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..48_000 {
        *counts
            .entry(
                made(Algorithm::Wilson, Size::new(3, 3), seed)
                    .walls()
                    .clone(),
            )
            .or_insert(0) += 1;
    }
    // A grid of 3x3 has 192 spanning trees, so each is expected 250 times, give or take 16.
    assert_eq!(counts.len(), 192);
    assert!(counts.values().all(|count| (185..315).contains(count)));
}

#[test]
fn a_braid_removes_its_share_of_dead_ends() {
    for &algorithm in Algorithm::ALL {
        let generator = Generator::new(Size::new(40, 30), 2).algorithm(algorithm);
        let dead_ends = |share| {
            generator
                .clone()
                .braid(share)
                .generate()
                .unwrap()
                .stats()
                .dead_ends
        };

        let all = dead_ends(0.0);
        assert!(dead_ends(0.25).abs_diff(all * 3 / 4) <= 2, "{algorithm:?}");
        assert_eq!(dead_ends(1.0), 0, "{algorithm:?}");
    }
}

#[test]
fn a_mask_is_filled_by_one_perfect_maze() {
    for &algorithm in Algorithm::ALL {
        let maze = Generator::new(Size::new(41, 41), 3)
            .algorithm(algorithm)
            .mask(ring())
            .generate()
            .unwrap();
        assert!(maze.stats().is_perfect(), "{algorithm:?}");

        let mut filled = BitGrid::from_fn(ring().size(), |cell| {
            maze.is_open(Point::new(2 * cell.x + 1, 2 * cell.y + 1))
        });
        assert!(
            !filled.get(Point::new(0, 0)),
            "the speck is not part of the shape"
        );
        Size::new(2, 2)
            .points()
            .for_each(|speck| filled.set(speck, true));
        assert_eq!(filled, ring());
    }
}

#[test]
fn the_steps_build_the_maze_and_can_be_broken_off() {
    for &algorithm in Algorithm::ALL {
        let plain = Generator::new(Size::new(17, 12), 4).algorithm(algorithm);

        for generator in [plain.clone(), plain.mask(ring()).braid(0.5)] {
            let size = Size::new(35, 25);
            let mut walls = BitGrid::filled(size);
            let maze = generator.generate_observed(|step| {
                match step {
                    Step::Clear => {
                        walls = BitGrid::from_fn(size, |at| at.x % 34 == 0 || at.y % 24 == 0)
                    }
                    Step::Open(tile) => walls.set(tile, false),
                    Step::Close(tile) => walls.set(tile, true),
                    _ => {}
                }
                ControlFlow::Continue(())
            });

            assert_eq!(maze.unwrap().walls(), &walls, "{algorithm:?}");
            assert_eq!(
                generator.generate_observed(|_| ControlFlow::Break(())),
                Err(MazeError::Cancelled)
            );
        }
    }
}

#[test]
fn a_streamed_maze_is_the_one_that_is_held() {
    for (format, width) in [
        (Format::Pbm, 15),
        (Format::Pbm, 16),
        (Format::Pbm, 41),
        (Format::Text, 33),
    ] {
        let generator = Generator::new(Size::new(width, 7), 5).algorithm(Algorithm::Eller);
        assert!(generator.streams_to(format));

        let (mut streamed, mut held) = (Vec::new(), Vec::new());
        generator
            .write(&mut streamed, format, |_| ControlFlow::Continue(()))
            .unwrap();
        generator
            .generate()
            .unwrap()
            .write(&mut held, format)
            .unwrap();
        assert_eq!(streamed, held);
    }
}

#[test]
fn a_bad_recipe_is_refused() {
    let generator = Generator::new(Size::new(3, 3), 1);
    assert!(
        generate(Size::new(99_999, 1), 0)
            .unwrap_err()
            .to_string()
            .contains("32768")
    );
    assert_eq!(
        generator.clone().braid(f64::NAN).generate(),
        Err(MazeError::BadBraid)
    );
    assert_eq!(
        generator.mask(BitGrid::new(Size::new(4, 4))).generate(),
        Err(MazeError::EmptyMask)
    );
}

#[test]
fn doors_add_a_way_in_and_a_way_out_and_change_nothing_else() {
    for &algorithm in Algorithm::ALL {
        let plain = Generator::new(Size::new(17, 9), 1).algorithm(algorithm);
        for generator in [plain.clone(), plain.mask(ring())] {
            let shut = generator.generate().unwrap();
            let open = generator.doors(true).generate().unwrap();
            let size = open.size();

            let (start, goals) = open.ends().unwrap();
            assert_eq!([start.y, goals[0].y], [0, size.height - 1]);
            assert!(open.stats().is_perfect(), "{algorithm}\n{open}");

            let mut changed = size
                .points()
                .filter(|&at| open.is_wall(at) != shut.is_wall(at));
            assert!(changed.all(|at| open.is_open(at) && [start.x, goals[0].x].contains(&at.x)));
            assert_eq!(size.border().filter(|&at| open.is_open(at)).count(), 2);
        }
    }
}

#[test]
fn a_streamed_maze_has_the_same_doors() {
    for width in [1, 15, 16, 40] {
        let generator = Generator::new(Size::new(width, 3), 1)
            .algorithm(Algorithm::Eller)
            .doors(true);
        let mut streamed = Vec::new();
        generator
            .write(&mut streamed, Format::Text, |_| ControlFlow::Continue(()))
            .unwrap();
        assert_eq!(
            streamed,
            generator.generate().unwrap().to_string().as_bytes()
        );
    }
}
