//! Mazes from pictures, and as PNG.

use std::io::{Read, Write};

use anyhow::{Result, ensure};
use parlour_core::{BitGrid, Direction, Point, Size};
use parlour_maze::{Maze, Path, Reduction};

use super::{MOST_PIXELS, decode};

/// Floor, wall and path. The path is light, so that a solved picture still reads as its maze.
const PALETTE: [[u8; 3]; 3] = [[255, 255, 255], [22, 22, 40], [255, 160, 72]];
/// Without a scale, a picture is made about this many pixels long.
const USUAL_LENGTH: usize = 1200;

/// A picture's dark pixels.
pub struct Shades {
    pub dark: BitGrid,
    /// Whether much of it is neither clearly dark nor clearly light, as in a photograph.
    is_murky: bool,
}

impl Shades {
    pub fn read(reader: &mut dyn Read) -> Result<Self> {
        let picture = decode(reader)?.into_luma_alpha8();
        let size = Size::new(picture.width() as usize, picture.height() as usize);

        // Transparent is as light as can be.
        let pixels = picture.as_raw().as_chunks().0;
        let lightness =
            |&[grey, alpha]: &[u8; 2]| 255 - usize::from(255 - grey) * usize::from(alpha) / 255;
        let mut counts = [0_u64; 256];
        for pixel in pixels {
            counts[lightness(pixel)] += 1;
        }

        let (dark, light) = tones(&counts);
        let (threshold, doubt) = (dark.midpoint(light), (light - dark) / 8);
        let doubtful: u64 = counts[threshold - doubt..=threshold + doubt].iter().sum();

        Ok(Self {
            dark: BitGrid::from_fn(size, |point| {
                lightness(&pixels[size.index_of(point)]) <= threshold
            }),
            is_murky: light - dark < 48 || doubtful > pixels.len() as u64 / 8,
        })
    }
}

/// The mean lightness of the darker and of the lighter pixels, split halfway between those means.
fn tones(counts: &[u64; 256]) -> (usize, usize) {
    let mean = |levels: std::ops::Range<usize>| {
        let total: u64 = counts[levels.clone()].iter().sum();
        let sum: u64 = levels.map(|level| level as u64 * counts[level]).sum();
        sum.checked_div(total).map(|mean| mean as usize)
    };

    let darkest = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let lightest = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    let mut tones = (darkest, lightest);
    for _ in 0..16 {
        let split = tones.0.midpoint(tones.1) + 1;
        // A picture of one tone is judged against black and white.
        tones = mean(0..split).zip(mean(split..256)).unwrap_or((0, 255));
    }
    tones
}

pub fn read(reader: &mut dyn Read) -> Result<Maze> {
    let shades = Shades::read(reader)?;
    let (maze, reduction) = Maze::from_picture(&shades.dark)?;
    ensure!(
        reduction != Reduction::Pixels || !shades.is_murky,
        "it does not look like a maze: it has no grid, and no clear dark walls and light floor"
    );
    Ok(maze)
}

/// Writes a PNG of `scale` pixels a tile, a row at a time.
pub fn write(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&Path>,
    scale: Option<usize>,
) -> Result<()> {
    let tiles = maze.size();
    let scale = scale.unwrap_or((USUAL_LENGTH / tiles.width.max(tiles.height)).clamp(1, 16));
    let size = Size::new(tiles.width * scale, tiles.height * scale);
    ensure!(
        size.width as u64 * size.height as u64 <= MOST_PIXELS,
        "{size} is over the limit of 300 million pixels; use a smaller --scale, or the format pbm"
    );

    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(PALETTE.as_flattened());
    let mut file = encoder.write_header()?;
    let mut rows = file.stream_writer()?;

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
    rows.finish()?;
    Ok(file.finish()?)
}

/// Whether a `pixel` of a tile on the path is on its line, which keeps clear of the walls.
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

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::imageops::FilterType;
    use image::{DynamicImage, GrayImage, Luma};
    use parlour_maze::{generate, solve};

    use super::*;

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
            write(&mut file, &maze, Some(&path), scale).unwrap();
            assert_eq!(read(&mut &file[..]).unwrap(), maze, "{scale:?}");
        }
    }

    #[test]
    fn a_resized_grey_jpeg_reads_as_its_maze() {
        let maze = maze();

        for (wall, corridor) in [(8, 8), (3, 13), (2, 14)] {
            let tile_at = |pixel: u32| {
                pixel.checked_sub(20).map(|at| {
                    (at / (wall + corridor) * 2 + u32::from(at % (wall + corridor) >= wall))
                        as usize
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
                let found = read(&mut &file[..]).unwrap();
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
        let error = read(&mut &jpeg(&clouds.into(), 80)[..]).unwrap_err();
        assert!(error.to_string().contains("does not look like a maze"));
    }
}
