//! Drawing a maze as a PNG, a row at a time.

use std::io::{self, Write};

use parlour_core::{Direction, Point, Size};
use parlour_maze::{Maze, Path};

use crate::{MAX_PIXELS, PictureError};

/// The colours of the floor, the walls and the path. The path is light, so that it counts as floor
/// if the picture is read back in.
const PALETTE: [[u8; 3]; 3] = [[255, 255, 255], [22, 22, 40], PATH_COLOUR];
pub(crate) const PATH_COLOUR: [u8; 3] = [255, 160, 72];
/// Without a scale, a picture is made about this many pixels long.
const USUAL_LENGTH: usize = 1200;

/// Draws a maze, and `path` if there is one, as a PNG. Each tile is `scale` pixels wide. Without a
/// scale, the picture is about 1200 pixels long, with 1 to 16 pixels for each tile.
///
/// # Errors
///
/// If the scale is 0, the picture would be over [`MAX_PIXELS`], or `out` fails.
pub fn write_png(
    out: impl Write,
    maze: &Maze,
    path: Option<&Path>,
    scale: Option<usize>,
) -> Result<(), PictureError> {
    let tiles = maze.size();
    let scale = scale.unwrap_or((USUAL_LENGTH / tiles.width.max(tiles.height)).clamp(1, 16));
    let [width, height] = [tiles.width, tiles.height].map(|side| side.saturating_mul(scale));
    let size = Size::new(width, height);
    match (width as u64).saturating_mul(height as u64) {
        0 => return Err(PictureError::NoPixels),
        1..=MAX_PIXELS => {}
        _ => return Err(PictureError::ScaleTooLarge(size)),
    }

    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(PALETTE.as_flattened());
    let mut file = encoder.write_header().map_err(io::Error::from)?;
    let mut rows = file.stream_writer().map_err(io::Error::from)?;

    let mut row = vec![0; size.width.div_ceil(4)];
    for y in 0..size.height {
        row.fill(0);
        for column in 0..tiles.width {
            let tile = Point::new(column, y / scale);
            let on_path = path.filter(|path| path.contains(tile));

            for across in 0..scale {
                let is_lit = on_path.is_some_and(|path| {
                    is_on_line(path, tile, Point::new(across, y % scale), scale)
                });
                let colour = if maze.is_wall(tile) {
                    1
                } else {
                    2 * u8::from(is_lit)
                };
                let x = column * scale + across;
                row[x / 4] |= colour << (6 - 2 * (x % 4));
            }
        }
        rows.write_all(&row)?;
    }
    rows.finish().map_err(io::Error::from)?;
    Ok(file.finish().map_err(io::Error::from)?)
}

/// Whether a `pixel` within a tile of the path is coloured. The path is drawn as a line through the
/// middle half of its tiles, to keep it clear of the walls.
fn is_on_line(path: &Path, tile: Point, pixel: Point, scale: usize) -> bool {
    let middle = scale / 4..scale - scale / 4;
    let way = match (middle.contains(&pixel.x), middle.contains(&pixel.y)) {
        (true, true) => return true,
        (false, false) => return false,
        (true, false) if pixel.y < middle.start => Direction::Up,
        (true, false) => Direction::Down,
        (false, true) if pixel.x < middle.start => Direction::Left,
        (false, true) => Direction::Right,
    };
    path.size()
        .step(tile, way)
        .is_some_and(|next| path.contains(next))
}
