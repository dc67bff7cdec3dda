//! Finding mazes in pictures.

mod camera;
mod drawings;
mod ends;
mod files;
mod options;
mod photos;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Maze, Route, generate, solve};
use parlour_pictures::{FindOptions, FoundMaze, Picture, PictureError};

const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
const WHITE: Rgb<u8> = Rgb([255, 255, 255]);
const MARGIN: u32 = 48;

fn find(file: &[u8]) -> Result<FoundMaze, PictureError> {
    Picture::read(file)?.find_maze(FindOptions::default())
}

fn read(file: &[u8]) -> Result<Maze, PictureError> {
    Ok(find(file)?.into_maze())
}

fn route_of(found: &FoundMaze) -> Route {
    let (start, goals) = found.ends(None, None).unwrap();
    solve(found.maze(), start, &goals).unwrap().unwrap()
}

fn saved(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/pictures/saved/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

fn jpeg(picture: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    picture
        .write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality))
        .unwrap();
    file
}

/// A maze of 12x9 cells, with these tiles of its border open.
fn maze_with_doors(doors: &[(usize, usize)]) -> Maze {
    let mut walls = generate(Size::new(12, 9), 3).unwrap().walls().clone();
    for &(x, y) in doors {
        walls.set(Point::new(x, y), false);
    }
    Maze::new(walls).unwrap()
}

/// Black on white, at 24 pixels from wall to wall.
fn drawn(walls: &BitGrid, wall: u32) -> RgbImage {
    let tile_at = |pixel: u32| match pixel.checked_sub(MARGIN) {
        Some(at) => (at / 24 * 2 + u32::from(at % 24 >= wall)) as usize,
        None => usize::MAX,
    };
    let side = |tiles: usize| tiles as u32 * 12 + 2 * MARGIN;
    RgbImage::from_fn(
        side(walls.size().width),
        side(walls.size().height),
        |x, y| {
            if walls.get(Point::new(tile_at(x), tile_at(y))) {
                BLACK
            } else {
                WHITE
            }
        },
    )
}

/// The middle of a tile that was [`drawn`] with walls of this thickness.
fn middle_of(tile: Point, wall: u32) -> (i32, i32) {
    let along = |tile: usize| (MARGIN + tile as u32 * 12 + wall / 2) as i32;
    (along(tile.x), along(tile.y))
}
