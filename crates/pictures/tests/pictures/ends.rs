//! Where a route starts and ends.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_circle_mut;
use imageproc::geometric_transformations::{Border, Interpolation, rotate_about_center};
use parlour_core::Point;
use parlour_pictures::FoundMaze;

use crate::{BLACK, WHITE, drawn, find, maze_with_doors, middle_of, png};

const GREEN: Rgb<u8> = Rgb([0, 180, 0]);
const RED: Rgb<u8> = Rgb([230, 20, 20]);
const BLUE: Rgb<u8> = Rgb([30, 60, 230]);

fn with_dots(doors: &[(usize, usize)], dots: &[((usize, usize), Rgb<u8>)]) -> RgbImage {
    let mut picture = drawn(maze_with_doors(doors).walls(), 3);
    for &((x, y), colour) in dots {
        draw_filled_circle_mut(&mut picture, middle_of(Point::new(x, y), 3), 6, colour);
    }
    picture
}

fn askew(picture: &RgbImage) -> FoundMaze {
    let turned = rotate_about_center(
        picture,
        0.1,
        Interpolation::Bilinear,
        Border::Constant(WHITE),
    );
    find(&png(&turned)).unwrap()
}

fn ends(found: &FoundMaze, start: Option<Point>, goal: Option<Point>) -> String {
    match found.ends(start, goal) {
        Ok((start, goals)) => format!("{start} to {}", goals[0]),
        Err(error) => error.to_string(),
    }
}

#[test]
fn marks_are_ends_whether_the_picture_is_upright_or_not() {
    let doors = [(5, 0), (24, 9)];
    let pictures = [
        (
            with_dots(&[], &[((3, 3), RED), ((21, 15), GREEN)]),
            "21,15 to 3,3",
        ),
        (
            with_dots(&[], &[((3, 3), RED), ((21, 15), BLUE)]),
            "21,15 to 3,3",
        ),
        (
            with_dots(&[], &[((3, 3), BLACK), ((21, 15), BLACK)]),
            "3,3 to 21,15",
        ),
        (
            with_dots(&doors, &[((7, 7), GREEN), ((9, 13), RED)]),
            "7,7 to 9,13",
        ),
        (
            with_dots(&doors, &[((5, 0), RED), ((24, 9), GREEN)]),
            "24,9 to 5,0",
        ),
        (with_dots(&doors, &[((26, 9), RED)]), "24,9 to 5,0"),
        (with_dots(&doors[..1], &[((9, 13), RED)]), "5,0 to 9,13"),
    ];
    for (picture, expected) in pictures {
        assert_eq!(ends(&find(&png(&picture)).unwrap(), None, None), expected);
        assert_eq!(ends(&askew(&picture), None, None), expected);
    }
}

#[test]
fn missing_ends_are_an_error_only_when_they_are_asked_for() {
    let found = askew(&with_dots(&[], &[]));
    assert_eq!(found.maze(), &maze_with_doors(&[]));

    let (start, goal) = (Some(Point::new(1, 1)), Some(Point::new(5, 7)));
    for message in [ends(&found, None, None), ends(&found, start, None)] {
        assert!(message.contains("--start X,Y and --goal X,Y"), "{message}");
        assert!(
            message.contains("the bottom right one is 23,17"),
            "{message}"
        );
    }
    assert_eq!(ends(&found, start, goal), "1,1 to 5,7");
}

#[test]
fn an_end_that_is_given_is_paired_with_one_that_is_shown() {
    let (here, mark) = (Some(Point::new(1, 1)), Some(Point::new(9, 13)));
    let lone = askew(&with_dots(&[], &[((9, 13), RED)]));
    assert!(ends(&lone, None, None).contains("only one mark"));
    assert_eq!(ends(&lone, here, None), "1,1 to 9,13");

    let both = askew(&with_dots(&[], &[((7, 7), GREEN), ((9, 13), RED)]));
    assert_eq!(ends(&both, None, here), "7,7 to 1,1");
    assert_eq!(ends(&both, mark, None), "9,13 to 7,7");
}

#[test]
fn a_closed_upright_drawing_goes_from_corner_to_corner() {
    let picture = with_dots(&[], &[]);
    let blurred = imageops::blur(&picture, 0.7);
    for picture in [picture, blurred] {
        assert_eq!(
            ends(&find(&png(&picture)).unwrap(), None, None),
            "1,1 to 23,17"
        );
    }
}

#[test]
fn a_tile_and_its_place_in_a_turned_picture_lead_to_each_other() {
    let found = askew(&with_dots(&[(1, 0), (23, 18)], &[]));
    for tile in found.maze().size().points() {
        let [x, y] = found.middle_of(tile).unwrap();
        assert_eq!(found.tile_at(Point::new(x as usize, y as usize)), tile);
    }
    assert_eq!(found.middle_of(Point::new(25, 0)), None);

    let line = found.line_of([Point::new(1, 1), Point::new(99, 99)]);
    assert_eq!(line, [found.middle_of(Point::new(1, 1)).unwrap()]);
    assert!((12.0..=24.0).contains(&found.drawing_scale()));
}
