//! Finding the tiles in pictures.

mod random;

use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::{Generator, Maze, MazeError, Reduction};
use proptest::prelude::*;
use proptest::sample::select;

use crate::random::{noise, sizes};

/// `tiles` with a margin, where even columns and rows are `even` pixels across and odd ones `odd`.
fn painted(tiles: &BitGrid, even: f64, odd: f64) -> BitGrid {
    const MARGIN: usize = 7;

    let tile_at = |pixel: usize| {
        let Some(inside) = pixel.checked_sub(MARGIN) else {
            return usize::MAX;
        };
        let pairs = (inside as f64 + 0.5) / (even + odd);
        2 * pairs as usize + usize::from(pairs.fract() * (even + odd) >= even)
    };
    let pixels = |count: usize| (count as f64 * even.max(odd)) as usize + 2 * MARGIN;

    let size = Size::new(pixels(tiles.size().width), pixels(tiles.size().height));
    BitGrid::from_fn(size, |pixel| {
        tiles.get(Point::new(tile_at(pixel.x), tile_at(pixel.y)))
    })
}

fn tiles_in(picture: &BitGrid) -> BitGrid {
    Maze::from_picture(picture).unwrap().0.walls().clone()
}

/// The widths in pixels of walls and of corridors.
const WIDTHS: &[(f64, f64)] = &[
    (1.0, 1.0),
    (2.0, 2.0),
    (3.0, 3.0),
    (1.0, 3.0),
    (1.0, 9.0),
    (2.0, 14.0),
    (2.6, 9.1),
    (7.3, 7.3),
    (12.0, 5.0),
];

#[test]
fn specks_and_rough_edges_are_overlooked() {
    let mut rng = Rng::new(3);
    let maze = Generator::new(Size::new(15, 11), 1).generate().unwrap();
    let clean = painted(maze.walls(), 9.0, 9.0);

    let rough = BitGrid::from_fn(clean.size(), |at| {
        let shifted = Point::new(
            at.x + usize::from(rng.chance(20)),
            at.y + usize::from(rng.chance(20)),
        );
        let is_inside = (20..200).contains(&at.x) && (20..200).contains(&at.y);
        clean.get(shifted) != (is_inside && rng.below(500) == 0)
    });
    assert_eq!(&tiles_in(&rough), maze.walls());
}

#[test]
fn notched_posts_dots_lettering_and_a_frame_are_overlooked() {
    let maze = Generator::new(Size::new(12, 9), 2).generate().unwrap();
    let drawing = painted(maze.walls(), 4.0, 16.0);
    let size = Size::new(320, 260);

    let is_wall = |at: Point| {
        let inside = Point::new(at.x.wrapping_sub(33), at.y.wrapping_sub(33));
        let is_notch = at.x % 20 < 3 && at.y % 20 < 3;
        drawing.get(inside) && !is_notch
    };
    let is_dot = |at: Point| at.x.abs_diff(52) + at.y.abs_diff(52) < 7;
    let is_lettering =
        |at: Point| (10..20).contains(&at.y) && (60..200).contains(&at.x) && at.x % 9 < 4;
    let is_frame = |at: Point| [0, 319].contains(&at.x) || [0, 259].contains(&at.y);

    for extras in 0..4 {
        let has_extra = |at| [is_dot(at), is_lettering(at), is_frame(at)][..extras].contains(&true);
        let picture = BitGrid::from_fn(size, |at| is_wall(at) || has_extra(at));
        assert_eq!(&tiles_in(&picture), maze.walls(), "{extras}");
    }
}

#[test]
fn a_block_that_is_open_where_a_post_would_be_stays_open() {
    let maze = Generator::new(Size::new(6, 6), 1).generate().unwrap();
    let mut tiles = maze.walls().clone();
    tiles.set(Point::new(4, 4), false);
    assert_eq!(tiles_in(&painted(&tiles, 10.0, 10.0)), tiles);
}

#[test]
fn a_maze_that_runs_off_the_picture_is_not_cut_down() {
    let maze = Generator::new(Size::new(8, 8), 1).generate().unwrap();
    let (drawing, size) = (painted(maze.walls(), 1.0, 15.0), Size::new(120, 120));
    let part = BitGrid::from_fn(size, |at| drawing.get(Point::new(at.x + 7, at.y + 7)));
    assert_eq!(tiles_in(&part).size(), size);
}

#[test]
fn one_room_is_not_one_cell() {
    let room = BitGrid::from_fn(Size::new(7, 5), |at| {
        [0, 6].contains(&at.x) || [0, 4].contains(&at.y)
    });
    for block in [1.0, 16.0] {
        assert_eq!(tiles_in(&painted(&room, block, block)), room);
    }
}

#[test]
fn rooms_with_narrow_doors_are_left_at_a_pixel_a_tile() {
    let rooms = BitGrid::from_fn(Size::new(97, 97), |at| {
        let is_door = |along: usize, across: usize| {
            along % 16 == 1 + (along / 16 * 5 + across / 16 * 3) % 15 && !across.is_multiple_of(96)
        };
        (at.x % 16 == 0 && !is_door(at.y, at.x)) || (at.y % 16 == 0 && !is_door(at.x, at.y))
    });
    let (maze, reduction) = Maze::from_picture(&rooms).unwrap();
    assert_eq!((maze.walls(), reduction), (&rooms, Reduction::Pixels));
}

#[test]
fn a_blank_picture_is_no_maze() {
    let size = Size::new(9, 9);
    for picture in [BitGrid::new(size), BitGrid::filled(size)] {
        assert_eq!(Maze::from_picture(&picture), Err(MazeError::BlankPicture));
    }
}

/// A picture of 200x200, drawn by each pixel's distance from the middle.
fn round_picture(is_dark: impl Fn(Point, usize) -> bool) -> BitGrid {
    BitGrid::from_fn(Size::new(200, 200), |at| {
        let radius = (at.x.abs_diff(100).pow(2) + at.y.abs_diff(100).pow(2)).isqrt();
        is_dark(at, radius)
    })
}

#[test]
fn a_disc_or_lettering_is_no_maze() {
    let disc = round_picture(|_, radius| radius < 80);
    let disc_to_the_edges = round_picture(|_, radius| radius <= 100);
    let rows_of_o = round_picture(|at, _| {
        let ring = (at.x % 13).abs_diff(6).pow(2) + (at.y % 21).abs_diff(10).pow(2);
        (9..26).contains(&ring) && at.x < 182 && at.y < 189
    });

    for picture in [disc, disc_to_the_edges, rows_of_o] {
        assert_eq!(
            Maze::from_picture(&picture),
            Err(MazeError::NoMazeInPicture)
        );
    }
}

#[test]
fn a_round_maze_or_a_map_with_no_border_is_left_at_a_pixel_a_tile() {
    let rings = round_picture(|at, radius| {
        let is_door = at.x.abs_diff(100) < 4 && (at.y < 100) == (radius / 15 % 2 == 0);
        (15..93).contains(&radius) && radius % 15 < 3 && !is_door
    });
    assert_eq!(Maze::from_picture(&rings).unwrap().1, Reduction::Pixels);

    let mut rng = Rng::new(4);
    for percent in [10, 40, 70] {
        let map = BitGrid::from_fn(Size::new(90, 90), |_| rng.chance(percent));
        assert_eq!(tiles_in(&map), map);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn a_maze_of_cells_is_found_whatever_its_walls_and_corridors(
        (wall, corridor) in select(WIDTHS),
        cells in sizes(2..=14, 2..=14),
        seed: u64,
    ) {
        let maze = Generator::new(cells, seed).braid(0.3).generate().unwrap();
        assert_eq!(&tiles_in(&painted(maze.walls(), wall, corridor)), maze.walls());
    }

    #[test]
    fn any_grid_in_equal_blocks_is_divided_by_the_block(
        block in select(&[1.0, 2.0, 3.0, 5.0, 6.5, 10.0, 17.4][..]),
        mut tiles in noise(sizes(12..=30, 12..=30), &[35]),
    ) {
        for tile in tiles.size().border() {
            tiles.set(tile, true);
        }
        assert_eq!(tiles_in(&painted(&tiles, block, block)), tiles);
    }
}
