//! Levels of difficulty, and what limits them.

use parlour_core::{Rng, Size};
use parlour_print::{Booklet, Grid, Options, Outline, Record};

use crate::{neighbours, options, records, refusal};

/// The steps of someone who takes forks at random, and backs out of dead ends. This shares nothing
/// with the measure that chooses the mazes.
fn wandering(maze: &Record, walks: usize) -> usize {
    let (neighbours, mut rng) = (neighbours(maze), Rng::new(1));
    let mut steps = 0;

    for _ in 0..walks {
        let (mut trail, mut is_seen) = (vec![maze.start], vec![false; maze.cells]);
        while let Some(&cell) = trail.last().filter(|&&cell| cell != maze.goal) {
            is_seen[cell] = true;
            let fresh = Vec::from_iter(neighbours[cell].iter().filter(|&&next| !is_seen[next]));
            match rng.choose(&fresh) {
                Some(&&next) => trail.push(next),
                None => drop(trail.pop()),
            }
            steps += 1;
        }
    }
    steps / walks
}

#[test]
fn each_level_is_met_and_is_harder_than_the_last_on_every_grid() {
    for &grid in Grid::ALL {
        for seed in [10, 20, 30] {
            let mazes = records(options(grid, "1..10", seed));
            let levels = mazes.iter().map(|maze| maze.difficulty);
            assert!(levels.eq(1..=10), "{grid} {seed}");

            let work = Vec::from_iter(mazes.iter().map(|maze| wandering(maze, 200)));
            assert!(
                work.is_sorted_by(|one, next| one < next),
                "{grid} {seed}: {work:?}"
            );
        }
    }
}

#[test]
fn the_size_follows_the_algorithm_and_the_braid() {
    for &algorithm in Grid::Square.algorithms() {
        for braid in [0.0, 1.0] {
            let asked = Options {
                algorithm: Some(algorithm),
                braid,
                ..options(Grid::Square, "6", 1)
            };
            assert_eq!(records(asked)[0].difficulty, 6, "{algorithm} {braid}");
        }
    }
}

#[test]
fn one_size_holds_several_levels() {
    let mazes = records(Options {
        size: Some(Size::new(20, 20)),
        ..options(Grid::Square, "5..7", 1)
    });
    let made = Vec::from_iter(mazes.iter().map(|maze| (maze.cells, maze.difficulty)));
    assert_eq!(made, [(400, 5), (400, 6), (400, 7)]);
}

#[test]
fn a_level_that_cannot_be_had_is_reported_truly() {
    let told = |options| {
        let booklet = Booklet::new(options).unwrap();
        let levels =
            (0..booklet.maze_count()).map(|index| booklet.puzzle(index).difficulty().level());
        (
            levels.max().unwrap(),
            booklet.warnings(0..booklet.maze_count()).join(" "),
        )
    };

    let (level, warning) = told(Options {
        paper: "a5".parse().unwrap(),
        per_page: 6,
        ..options(Grid::Round, "10", 1)
    });
    assert!(
        level < 10 && warning.contains("5 others are easier"),
        "{warning}"
    );

    let name = Some(Outline::Text("Oliver".to_owned()));
    let (level, warning) = told(Options {
        outline: name.clone(),
        ..options(Grid::Square, "1", 1)
    });
    assert!(warning.starts_with(&format!("Maze 1 has difficulty {level} and not 1.")));

    let (_, unasked) = told(Options {
        outline: name,
        ..Options::default()
    });
    assert_eq!(unasked, "");
}

#[test]
fn a_size_too_fine_for_the_paper_names_one_that_fits() {
    for &grid in Grid::ALL {
        let sized = |size| Options {
            size: Some(size),
            per_page: 4,
            ..options(grid, "10", 1)
        };
        for side in [300, usize::MAX] {
            let message = refusal(sized(Size::new(side, side)));
            let (_, advice) = message.split_once("; about ").unwrap();
            let largest = advice.split(' ').next().unwrap().parse().unwrap();
            assert!(Booklet::new(sized(largest)).is_ok(), "{message}");
        }
    }
}

#[test]
fn a_maze_is_made_again_by_its_own_seed_on_either_usual_paper() {
    let booklet = records(Options {
        grids: Grid::ALL.to_vec(),
        ..options(Grid::Square, "2..8", u64::MAX - 2)
    });
    for maze in booklet {
        let again = records(Options {
            paper: "letter".parse().unwrap(),
            ..options(maze.grid, &maze.difficulty.to_string(), maze.seed)
        });
        assert_eq!(again, [maze]);
    }
}

#[test]
fn neighbouring_seeds_share_no_maze() {
    let [first, second] = [1, 2].map(|seed| {
        records(Options {
            count: Some(20),
            ..options(Grid::Hex, "3", seed)
        })
    });
    assert!(
        first
            .iter()
            .all(|maze| second.iter().all(|other| other.links != maze.links))
    );
}
