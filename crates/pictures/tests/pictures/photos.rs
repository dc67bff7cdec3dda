//! Photographs, and other pictures as people have saved them.

use image::{Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, rotate_about_center};
use parlour_core::{Point, Size};
use parlour_pictures::{OverlayFormat, PictureError};

use crate::camera::{Damage, Outcome, Photo};
use crate::{BLACK, WHITE, drawn, find, maze_with_doors, middle_of, png, route_of, saved};

fn turned(picture: &RgbImage, degrees: f32) -> RgbImage {
    rotate_about_center(
        picture,
        degrees.to_radians(),
        Interpolation::Bilinear,
        Border::Constant(WHITE),
    )
}

#[test]
fn saved_pictures_have_their_right_lengths() {
    for (name, length) in [
        ("arrows.png", 26),
        ("colour-blocks.png", 44),
        ("colour-dots.png", 34),
        ("grid-lines.png", 10),
        ("light-on-dark.png", 66),
        ("map.pgm", 22),
        ("photo-barely-askew.jpg", 118),
        ("photo-on-a-table.jpg", 302),
        ("photo-shadow.jpg", 62),
        ("scan.jpg", 62),
        ("screenshot.png", 46),
    ] {
        assert_eq!(
            route_of(&find(&saved(name)).unwrap()).moves().len(),
            length,
            "{name}"
        );
    }
}

#[test]
fn damaged_photos_are_mostly_right_and_never_wrong() {
    let mut outcomes = Vec::new();
    for (index, damage) in (0..).zip(Damage::ALL) {
        for seed in 3 * index..3 * index + 3 {
            let outcome = Photo::new(damage, Size::new(480, 560), 12, seed).outcome();
            assert_ne!(outcome, Outcome::Wrong, "{damage:?}, {seed}");
            outcomes.push(outcome);
        }
    }
    let right = outcomes
        .iter()
        .filter(|&&outcome| outcome == Outcome::Right);
    assert!(10 * right.count() >= 9 * outcomes.len(), "{outcomes:?}");
}

#[test]
fn a_broken_wall_is_refused_and_pointed_out() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let mut walls = maze.walls().ones();
    let broken = walls.find(|tile| tile.y == 8 && tile.x % 2 == 1).unwrap();
    let (x, y) = middle_of(broken, 4);

    let mut picture = drawn(maze.walls(), 4);
    imageops::replace(
        &mut picture,
        &RgbImage::from_pixel(7, 8, WHITE),
        i64::from(x) - 3,
        i64::from(y) - 4,
    );
    let error = find(&png(&turned(&picture, 2.0))).unwrap_err();
    assert!(error.to_string().contains("the wall near pixel"), "{error}");
}

#[test]
fn a_maze_that_runs_off_a_photo_is_refused() {
    let whole = turned(&drawn(maze_with_doors(&[(1, 0), (3, 18)]).walls(), 3), 3.0);
    let part = imageops::crop_imm(&whole, 0, 0, 250, whole.height()).to_image();
    assert!(matches!(find(&png(&part)), Err(PictureError::Unclear(_))));
}

#[test]
fn an_overlay_is_the_photo_with_the_route_between_its_walls() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    for file in [
        png(&turned(&drawn(maze.walls(), 3), 9.0)),
        saved("round.png"),
    ] {
        let found = find(&file).unwrap();
        let mut overlay = Vec::new();
        found
            .write_overlay(&mut overlay, route_of(&found).tiles(), OverlayFormat::Png)
            .unwrap();

        let [before, after] =
            [&file, &overlay].map(|file| image::load_from_memory(file).unwrap().into_rgb8());
        assert_eq!(before.dimensions(), after.dimensions());
        let changed = Vec::from_iter(
            before
                .pixels()
                .zip(after.pixels())
                .filter(|(old, new)| old != new),
        );
        assert!(changed.len() > 2000, "the route is thick");
        assert!(
            changed.iter().all(|&(&old, _)| old != BLACK),
            "it keeps off the walls"
        );
        assert!(
            changed
                .iter()
                .any(|&(_, &Rgb([red, green, _]))| red < 50 && green > 150),
            "the start is marked"
        );
    }
}

#[test]
fn a_round_maze_is_solved_from_its_gap_to_its_centre() {
    let found = find(&saved("round.png")).unwrap();
    let route = route_of(&found);
    assert!((1292..=1567).contains(&route.moves().len()));
    assert!(
        found.read_as().contains("tile 0,0 is pixel 19,19"),
        "{}",
        found.read_as()
    );
    assert!(route.goal().x.abs_diff(183) + route.goal().y.abs_diff(183) < 6);
    assert!(
        found.maze().is_wall(Point::new(0, 0)),
        "the outside is closed"
    );
}

#[test]
fn a_route_between_two_gaps_stays_inside_the_outline() {
    // The gaps of the outer ring are close together, but a wall between them forces the long way round.
    let rings = RgbImage::from_fn(400, 400, |x, y| {
        let (x, y) = (x as f32 - 200.0, y as f32 - 200.0);
        let (radius, angle) = (x.hypot(y), y.atan2(x).to_degrees());
        let is_on = |ring: f32| (radius - ring).abs() < 2.0;
        let is_wall = (is_on(180.0) && (angle.abs() - 15.0).abs() > 5.0)
            || (is_on(150.0) && angle.abs() < 170.0)
            || (is_on(120.0) && angle.abs() > 10.0)
            || (is_on(90.0) && angle.abs() < 165.0)
            || (y.abs() < 2.0 && (150.0..180.0).contains(&x));
        if is_wall { BLACK } else { WHITE }
    });
    let length = route_of(&find(&png(&rings)).unwrap()).moves().len();
    assert!((1050..1300).contains(&length), "{length}");
}

#[test]
fn a_close_frame_is_no_part_of_an_outline_even_if_it_is_broken() {
    let round = image::load_from_memory(&saved("round.png"))
        .unwrap()
        .into_rgb8();
    for sides in [3, 4] {
        let mut framed = round.clone();
        for (x, y, pixel) in framed.enumerate_pixels_mut() {
            if [x, y, 403 - x, 403 - y][..sides]
                .iter()
                .any(|&inset| inset < 8)
            {
                *pixel = BLACK;
            }
        }
        let length = route_of(&find(&png(&framed)).unwrap()).moves().len();
        assert!((1292..=1567).contains(&length), "{sides}: {length}");
    }
}
