//! Formats, and files that are cut short or of another kind.

use image::ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
use image::{Rgb, RgbImage};
use parlour_core::Size;
use parlour_pictures::{Picture, PictureError, is_picture};

use crate::{drawn, encoded, maze_with_doors, png, read, saved};

#[test]
fn every_format_is_read_whole_and_refused_in_part() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    for format in [Png, Jpeg, Gif, Bmp, WebP, Tiff] {
        let file = encoded(&drawn(maze.walls(), 4), format);
        assert!(is_picture(&file));
        assert_eq!(read(&file).unwrap(), maze, "{format:?}");

        for percent in [5, 30, 70, 95] {
            let part = &file[..file.len() * percent / 100];
            assert!(Picture::read(part).is_err(), "{format:?}, {percent}");
        }
    }
}

#[test]
fn a_jpeg_may_have_a_thumbnail_and_a_trailer() {
    let photo = saved("scan.jpg");
    let thumbnail = b"\xFF\xE1\0\x0CThumb\0\xFF\xD8\xFF\xD9";
    let whole = [&photo[..2], thumbnail, &photo[2..]].concat();

    let with_film = [&whole[..], b"\0\0\0\x18ftypmp42\xFF\xDA\xFF\xFF"].concat();
    assert_eq!(read(&with_film).unwrap(), read(&photo).unwrap());

    let mut cut = whole[..whole.len() * 9 / 10].to_vec();
    assert!(matches!(
        Picture::read(&cut[..]),
        Err(PictureError::CutShort(_))
    ));
    cut.resize(whole.len(), 0);
    assert!(matches!(
        Picture::read(&cut[..]),
        Err(PictureError::CutShort(_))
    ));
}

#[test]
fn netpbm_is_read_at_a_pixel_a_tile() {
    let maze = maze_with_doors(&[(1, 0), (23, 18)]);
    let Size { width, height } = maze.size();
    for (kind, channels, white) in [
        (2, 1, 1),
        (2, 1, 1000),
        (3, 3, 15),
        (5, 1, 1),
        (5, 1, 255),
        (6, 3, 255),
    ] {
        let mut file = format!("P{kind}\n# A maze\n{width} {height}\n{white}\n").into_bytes();
        for tile in maze.size().points() {
            let tone = if maze.is_wall(tile) { 0 } else { white };
            let sample = if kind < 5 {
                format!("{tone} ").into_bytes()
            } else {
                vec![tone as u8]
            };
            file.extend(sample.repeat(channels));
        }
        assert_eq!(read(&file).unwrap(), maze, "P{kind}, {white}");
        assert!(
            Picture::read(&file[..file.len() - 20]).is_err(),
            "P{kind}, {white}"
        );
    }
}

#[test]
fn what_a_robot_has_not_explored_is_wall() {
    let rows: [[u8; 6]; 3] = [
        [205, 205, 205, 0, 0, 0],
        [205, 254, 254, 254, 254, 0],
        [205, 205, 0, 0, 0, 0],
    ];
    let maze = read(&[b"P5 6 3 255\n", rows.as_flattened()].concat()).unwrap();
    assert_eq!(maze.to_ints().unwrap(), [0b111111, 0b100001, 0b111111]);
}

#[test]
fn other_kinds_of_file_are_named_or_left_to_other_readers() {
    let files: [(&[u8], &str); 3] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF"),
        (b"%PDF-1.7\n", "PDF"),
    ];
    for (file, name) in files {
        assert!(is_picture(file));
        assert!(Picture::read(file).unwrap_err().to_string().contains(name));
    }
    for start in ["P1\n3 3\n", "P4\n3 3\n", "P2 is my maze", "#####", ""] {
        assert!(!is_picture(start.as_bytes()), "{start}");
    }
}

#[test]
fn a_preview_keeps_the_shape_and_is_never_enlarged() {
    let file = png(&RgbImage::from_pixel(40, 20, Rgb([9, 8, 7])));
    let picture = Picture::read(&file[..]).unwrap();

    for (max_side, width) in [(10, 10), (100, 40)] {
        let (size, pixels) = picture.preview(max_side);
        assert_eq!((size.width, size.height), (width, width / 2));
        assert_eq!(pixels, vec![[9, 8, 7, 255]; size.area()]);
    }
}
