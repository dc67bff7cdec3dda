//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::Size;
use parlour_maze::{generate, solve};
use parlour_pictures::{FindOptions, OverlayFormat, Picture, PictureError, write_png};

#[test]
fn a_drawn_maze_reads_back() {
    let maze = generate(Size::new(10, 5), 1).unwrap();
    let mut file = Vec::new();
    write_png(&mut file, &maze, None, Some(4)).unwrap();

    let picture = Picture::read(&file[..]).unwrap();
    let found = picture.find_maze(FindOptions::default()).unwrap();
    assert_eq!(found.maze(), &maze);
}

#[test]
fn a_photo_is_solved_and_drawn_on() {
    let photo = include_bytes!("pictures/saved/photo-turned.jpg");
    let picture = Picture::read(&photo[..]).unwrap();
    let found = picture.find_maze(FindOptions::default()).unwrap();

    let (start, goals) = found.ends(None, None).unwrap();
    let route = solve(found.maze(), start, &goals).unwrap().unwrap();
    assert_eq!(route.moves().len(), 60);

    let mut file = Vec::new();
    found
        .write_overlay(&mut file, route.tiles(), OverlayFormat::Png)
        .unwrap();
    assert_eq!(
        Picture::read(&file[..]).unwrap().size(),
        Picture::read(&photo[..]).unwrap().size()
    );
}

/// 65536 times 65536 is 0 in 32 bits, which would be under any limit.
#[test]
fn a_picture_of_2_to_the_32_pixels_is_refused() {
    let fields = [54, 0, 54, 40, 65_536, 65_536].map(u32::to_le_bytes);
    let bmp = [b"BM", fields.as_flattened()].concat();
    assert!(matches!(
        Picture::read(&bmp[..]),
        Err(PictureError::TooLarge(_))
    ));

    let maze = "@@\n@ ".parse().unwrap();
    let written = write_png(Vec::new(), &maze, None, Some(32_768));
    assert!(matches!(written, Err(PictureError::ScaleTooLarge(_))));
}
