//! Clean drawings, and pictures that are no mazes.

use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::rect::Rect;
use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::{Maze, generate, solve};
use parlour_pictures::{FindOptions, Picture, PictureError, write_png};

use crate::{BLACK, WHITE, drawn, find, jpeg, maze_with_doors, middle_of, png, read, route_of};

fn maze() -> Maze {
    generate(Size::new(20, 15), 1).unwrap()
}

#[test]
fn a_png_reads_back_at_any_scale_even_when_solved() {
    let maze = maze();
    let path = solve(&maze, Point::new(1, 1), &[Point::new(39, 29)])
        .unwrap()
        .unwrap()
        .to_path();

    for scale in (1..=9).map(Some).chain([None]) {
        let mut file = Vec::new();
        write_png(&mut file, &maze, Some(&path), scale).unwrap();
        assert_eq!(read(&file).unwrap(), maze, "{scale:?}");
    }
}

/// The blocks of `walls` as a PNG, with nothing round them.
fn png_of_blocks(walls: &BitGrid) -> Vec<u8> {
    let mut file = Vec::new();
    write_png(&mut file, &Maze::new(walls.clone()).unwrap(), None, None).unwrap();
    file
}

#[test]
fn a_corridor_round_the_edge_is_part_of_the_maze() {
    let inner = maze_with_doors(&[(1, 0), (23, 18)]);
    let with_spurs = |spurs: &[(usize, usize)]| {
        BitGrid::from_fn(Size::new(29, 23), |Point { x, y }| match (x, y) {
            (0 | 28, _) | (_, 0 | 22) => true,
            (1 | 27, _) | (_, 1 | 21) => spurs.contains(&(x, y)),
            _ => inner.is_wall(Point::new(x - 2, y - 2)),
        })
    };

    for spurs in [&[(2, 21)][..], &[(2, 21), (6, 1)]] {
        let walls = with_spurs(spurs);
        assert_eq!(read(&png_of_blocks(&walls)).unwrap().walls(), &walls);
    }
    // With no wall that touches it, the outer wall is only a frame.
    assert_eq!(read(&png_of_blocks(&with_spurs(&[]))).unwrap(), inner);
}

#[test]
fn a_part_that_is_walled_off_is_not_the_whole_maze() {
    let corner = maze_with_doors(&[]);
    let walls = BitGrid::from_fn(Size::new(41, 41), |at| match (at.x, at.y) {
        (0..25, 0..19) => corner.is_wall(at),
        (x, y) => x % 40 == 0 || y % 40 == 0 || (x % 2 == 0 && y % 2 == 0),
    });
    assert_eq!(read(&png_of_blocks(&walls)).unwrap().walls(), &walls);
}

#[test]
fn light_walls_may_have_a_margin_of_just_one_block() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let dark = BitGrid::from_fn(Size::new(27, 21), |at| {
        !maze.is_wall(Point::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1)))
    });
    assert_eq!(read(&png_of_blocks(&dark)).unwrap(), maze);
}

#[test]
fn a_resized_grey_jpeg_reads_as_its_maze() {
    let maze = maze();

    for (wall, corridor) in [(8, 8), (3, 13), (2, 14)] {
        let tile_at = |pixel: u32| {
            pixel.checked_sub(20).map(|at| {
                (at / (wall + corridor) * 2 + u32::from(at % (wall + corridor) >= wall)) as usize
            })
        };
        let drawing = DynamicImage::from(GrayImage::from_fn(370, 290, |x, y| {
            let is_wall = tile_at(x)
                .zip(tile_at(y))
                .is_some_and(|(x, y)| maze.is_wall(Point::new(x, y)));
            Luma([if is_wall { 40 } else { 215 }])
        }));

        for (width, quality) in [(370, 20), (370, 75), (500, 50), (777, 85), (333, 75)] {
            let file = jpeg(&drawing.resize(width, 9999, FilterType::Triangle), quality);
            let found = read(&file).unwrap();
            assert_eq!(found, maze, "{wall}, {width}, {quality}");
        }
    }
}

#[test]
fn a_photograph_is_no_maze() {
    let clouds = GrayImage::from_fn(200, 200, |x, y| {
        let wave = (f64::from(x) / 17.0).sin() + (f64::from(x + 2 * y) / 29.0).cos();
        Luma([(128.0 + 60.0 * wave) as u8])
    });
    let error = read(&jpeg(&clouds.into(), 80)).unwrap_err();
    assert!(error.to_string().contains("does not look like a maze"));
}

#[test]
fn walls_may_be_light_or_coloured() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let schemes = [
        ([255, 255, 255], [0, 0, 0]),
        ([0, 255, 200], [20, 30, 70]),
        ([200, 0, 0], [255, 255, 255]),
        ([0, 70, 160], [255, 245, 190]),
    ];
    for (ink, paper) in schemes {
        for wall in [2, 5, 12] {
            let mut picture = drawn(maze.walls(), wall);
            picture
                .pixels_mut()
                .for_each(|pixel| pixel.0 = if *pixel == BLACK { ink } else { paper });
            assert_eq!(read(&png(&picture)).unwrap(), maze, "{ink:?}, {wall}");
        }
    }
}

#[test]
fn walls_of_a_second_colour_are_walls() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let mut picture = drawn(maze.walls(), 4);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if *pixel == BLACK && (100..280).contains(&x) && (70..250).contains(&y) {
            *pixel = Rgb([0, 0, 220]);
        }
    }
    assert_eq!(read(&png(&picture)).unwrap().walls(), maze.walls());
}

#[test]
fn a_solution_that_is_already_drawn_is_no_wall() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let route = solve(&maze, Point::new(1, 0), &[Point::new(23, 18)])
        .unwrap()
        .unwrap();

    for colour in [Rgb([220, 0, 0]), Rgb([0, 0, 255]), BLACK] {
        let mut picture = drawn(maze.walls(), 4);
        for (from, to) in route.tiles().zip(route.tiles().skip(1)) {
            let [from, to] = [from, to].map(|tile| middle_of(tile, 4));
            let corner = Rect::at(from.0.min(to.0) - 2, from.1.min(to.1) - 2);
            let line = corner.of_size(from.0.abs_diff(to.0) + 4, from.1.abs_diff(to.1) + 4);
            draw_filled_rect_mut(&mut picture, line, colour);
        }
        assert_eq!(
            route_of(&find(&png(&picture)).unwrap()),
            route,
            "{colour:?}"
        );
    }
}

#[test]
fn lines_between_blocks_are_overlooked() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let blocks = drawn(maze.walls(), 12);
    for grey in [0, 128, 200, 255] {
        let mut picture = imageops::resize(
            &blocks,
            2 * blocks.width(),
            2 * blocks.height(),
            FilterType::Nearest,
        );
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if (96..698).contains(&x) && (96..554).contains(&y) && (x % 24 < 2 || y % 24 < 2) {
                *pixel = Rgb([grey; 3]);
            }
        }
        assert_eq!(read(&png(&picture)).unwrap(), maze, "{grey}");
    }
}

#[test]
fn a_map_keeps_its_pixels_and_can_be_inverted() {
    let mut rng = Rng::new(5);
    for percent in [10, 25, 45] {
        let map = BitGrid::from_fn(Size::new(90, 70), |at| {
            at.x * at.y == 0 || rng.chance(percent)
        });
        let is_wall = |x, y| map.get(Point::new(x as usize, y as usize));
        let picture = RgbImage::from_fn(90, 70, |x, y| if is_wall(x, y) { BLACK } else { WHITE });
        assert_eq!(read(&png(&picture)).unwrap().walls(), &map, "{percent}");
    }

    let map = BitGrid::from_fn(Size::new(20, 20), |at| at.x == at.y || rng.chance(30));
    let is_wall = |x, y| map.get(Point::new(x as usize, y as usize));
    let picture = RgbImage::from_fn(20, 20, |x, y| if is_wall(x, y) { WHITE } else { BLACK });
    let mut options = FindOptions::default();
    options.invert = true;
    let found = Picture::read(&png(&picture)[..])
        .unwrap()
        .find_maze(options)
        .unwrap();
    assert_eq!(found.maze().walls(), &map);
}

#[test]
fn two_mazes_are_refused() {
    let one = drawn(maze_with_doors(&[(1, 0), (23, 18)]).walls(), 3);
    let mut page = RgbImage::from_pixel(2 * one.width() + 7, one.height() + 31, WHITE);
    imageops::replace(&mut page, &one, 0, 0);
    imageops::replace(&mut page, &one, i64::from(one.width()) + 7, 31);
    assert!(matches!(find(&png(&page)), Err(PictureError::SeveralMazes)));
}

#[test]
fn scattered_shapes_are_never_solved() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let mut picture = RgbImage::from_pixel(300, 240, WHITE);
        for _ in 0..rng.between(1, 30) {
            let middle = (rng.between(40, 260) as i32, rng.between(40, 200) as i32);
            draw_filled_circle_mut(&mut picture, middle, rng.between(3, 30) as i32, BLACK);
        }
        let ends = find(&png(&picture)).and_then(|found| found.ends(None, None));
        assert!(ends.is_err(), "{seed}");
    }
}

#[test]
fn a_small_shape_in_solid_wall_and_an_open_map_read_back_whole() {
    let triangle = BitGrid::from_fn(Size::new(25, 25), |at| {
        (5..22).contains(&at.y) && 3 * at.x.abs_diff(12) < at.y - 4
    });
    let shaped = parlour_maze::Generator::new(Size::new(25, 25), 2)
        .mask(triangle)
        .generate()
        .unwrap();
    let mut rng = Rng::new(3);
    let open = BitGrid::from_fn(Size::new(40, 30), |at| {
        at == Point::new(0, 0) || at == Point::new(39, 29) || rng.chance(5)
    });

    for maze in [shaped, Maze::new(open).unwrap()] {
        for scale in [1, 3, 16] {
            let mut file = Vec::new();
            write_png(&mut file, &maze, None, Some(scale)).unwrap();
            let found = find(&file).unwrap();
            assert_eq!(
                (found.maze(), found.ends(None, None).ok()),
                (&maze, maze.ends()),
                "{scale}"
            );
        }
    }
}
