//! Finding mazes in pictures.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, GrayImage, Luma};
use parlour_maze::{generate, solve};

use parlour_core::{Point, Size};
use parlour_maze::Maze;
use parlour_pictures::{FindOptions, Picture, PictureError, write_png};

fn read(file: &[u8]) -> Result<Maze, PictureError> {
    Ok(Picture::read(file)?
        .find_maze(FindOptions::default())?
        .into_maze())
}

fn maze() -> Maze {
    generate(Size::new(20, 15), 1).unwrap()
}

fn jpeg(picture: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    picture
        .write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality))
        .unwrap();
    file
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
