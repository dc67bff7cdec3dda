//! The picture reader solves what is printed, which tests both.

use parlour_maze::{Difficulty, solve};
use parlour_pictures::{FindOptions, Picture};
use parlour_print::{Booklet, Grid, Options, Outline, Shape};

use crate::options;

/// The difficulty that the maze was made with, and the one that is measured in its picture.
fn made_and_read(options: Options) -> [Difficulty; 2] {
    let paper = "a5".parse().unwrap();
    let booklet = Booklet::new(Options { paper, ..options }).unwrap();
    let file = booklet.page(0).unwrap().to_png().unwrap();

    let picture = Picture::read(&file[..]).unwrap();
    let found = picture.find_maze(FindOptions::default()).unwrap();
    let (start, goals) = found.ends(None, None).unwrap();
    let route = solve(found.maze(), start, &goals).unwrap().unwrap();

    let read = Difficulty::of_maze(found.maze(), &route, found.cell_width());
    [booklet.puzzle(0).difficulty(), read]
}

#[test]
fn a_square_maze_measures_exactly_as_it_was_made() {
    for level in ["1", "5", "10"] {
        let [made, read] = made_and_read(options(Grid::Square, level, 1));
        assert_eq!(made, read);
    }
}

#[test]
fn the_other_grids_are_solved_and_measure_about_the_same() {
    for grid in [Grid::Hex, Grid::Triangle, Grid::Round] {
        for level in ["1", "9"] {
            let [made, read] = made_and_read(options(grid, level, 1));
            assert!(
                made.level().abs_diff(read.level()) <= 1,
                "{grid}: {made:?} {read:?}"
            );
        }
    }
}

/// The gaps between letters and the notch of a heart are not doors, and the goal of a round maze
/// need not be in the middle.
#[test]
fn shapes_with_deep_hollows_are_solved() {
    for (grid, outline) in [
        (Grid::Square, Outline::Text("Zoë".to_owned())),
        (Grid::Hex, Outline::Text("MAX".to_owned())),
        (Grid::Round, Outline::Shape(Shape::Heart)),
        (Grid::Triangle, Outline::Text("O".to_owned())),
    ] {
        let outline = Some(outline);
        let [made, read] = made_and_read(Options {
            outline,
            ..options(grid, "6", 1)
        });
        assert!(
            made.level().abs_diff(read.level()) <= 2,
            "{grid}: {made:?} {read:?}"
        );
    }
}
