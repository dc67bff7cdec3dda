//! Seeded mazes that are drawn, turned, shaded, blurred and compressed. The benchmarks use this too.

use std::f32::consts::PI;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_hollow_rect_mut};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into_with};
use imageproc::rect::Rect;
use parlour_core::{Point, Rng, Size};
use parlour_maze::{Algorithm, Generator, Maze, solve};
use parlour_pictures::{FindOptions, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Askew,
    Turned,
    Perspective,
    Shadow,
    Curl,
    Blur,
    Table,
    Blocks,
    LightOnDark,
    Glare,
    Everything,
}

impl Damage {
    pub const ALL: [Self; 11] = [
        Self::Askew,
        Self::Turned,
        Self::Perspective,
        Self::Shadow,
        Self::Curl,
        Self::Blur,
        Self::Table,
        Self::Blocks,
        Self::LightOnDark,
        Self::Glare,
        Self::Everything,
    ];

    fn has(self, part: Self) -> bool {
        self == part || self == Self::Everything
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Refused,
    Wrong,
}

/// A JPEG, and the length of the shortest route through its maze.
pub struct Photo {
    pub file: Vec<u8>,
    pub length: usize,
}

impl Photo {
    /// A photo of `size` pixels, of a maze with up to `max_cells` a side.
    pub fn new(damage: Damage, size: Size, max_cells: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (page, length) = page(damage, size.width.min(size.height), max_cells, &mut rng);
        let mut photo = placed(&page, damage, size, &mut rng);
        shade(&mut photo, damage, &mut rng);

        let is_blurred = damage.has(Damage::Blur);
        let mut photo = gaussian_blur_f32(
            &photo,
            if is_blurred {
                between(&mut rng, 1.0, 1.8)
            } else {
                0.6
            },
        );
        let grain = if is_blurred { 14 } else { 5 };
        for pixel in photo.pixels_mut() {
            let noise = rng.below(2 * grain + 1) as i8 - grain as i8;
            pixel.0 = pixel.0.map(|channel| channel.saturating_add_signed(noise));
        }

        let mut file = Vec::new();
        let quality = if is_blurred { 40 } else { 85 };
        photo
            .write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality))
            .unwrap();
        Self { file, length }
    }

    pub fn outcome(&self) -> Outcome {
        let found = Picture::read(&self.file[..])
            .and_then(|picture| picture.find_maze(FindOptions::default()));
        let Ok(((start, goals), found)) =
            found.and_then(|found| Ok((found.ends(None, None)?, found)))
        else {
            return Outcome::Refused;
        };
        match solve(found.maze(), start, &goals).unwrap() {
            Some(route) if route.moves().len() == self.length => Outcome::Right,
            _ => Outcome::Wrong,
        }
    }
}

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.below(10_001) as f32 / 10_000.0
}

/// A maze with a door at the top and the bottom, or else with two marks.
fn maze(max_cells: usize, rng: &mut Rng) -> Maze {
    let cells = Size::new(
        rng.between(max_cells / 3, max_cells),
        rng.between(max_cells / 3, max_cells),
    );
    let algorithm = *rng.choose(Algorithm::ALL).unwrap();
    let braid = if rng.chance(20) { 0.3 } else { 0.0 };
    let maze = Generator::new(cells, rng.next_u64())
        .algorithm(algorithm)
        .braid(braid)
        .generate()
        .unwrap();

    let [first, last] = [(); 2].map(|()| 2 * rng.below(cells.width) + 1);
    if rng.chance(35) {
        let goal = Point::new(last, 2 * rng.between(1, cells.height - 1) + 1);
        return maze
            .with_marks(Some(Point::new(first, 1)), &[goal])
            .unwrap();
    }
    let mut walls = maze.walls().clone();
    walls.set(Point::new(first, 0), false);
    walls.set(Point::new(last, 2 * cells.height), false);
    Maze::new(walls).unwrap()
}

/// A square page with a maze, a title and perhaps a frame, and the length of its route.
fn page(damage: Damage, side: usize, max_cells: usize, rng: &mut Rng) -> (RgbImage, usize) {
    let maze = maze(max_cells, rng);
    let (ink, paper) = match damage {
        Damage::LightOnDark => (Rgb([235, 235, 235]), Rgb([25, 30, 45])),
        _ if rng.chance(20) => (Rgb([20, 50, 120]), Rgb([245, 240, 225])),
        _ => (Rgb([30, 30, 35]), Rgb([240, 238, 232])),
    };
    let mut page = RgbImage::from_pixel(side as u32, side as u32, paper);

    let pitch = side * 7 / 10 / (maze.size().width.max(maze.size().height) / 2) / 2 * 2;
    let wall = match damage {
        Damage::Blocks => pitch / 2,
        _ => (pitch * rng.between(7, 22) / 100).max(3),
    };
    let edge = |tile: usize| side * 3 / 20 + tile / 2 * pitch + tile % 2 * wall;
    let rectangle = |x: usize, y: usize, width: usize, height: usize| {
        Rect::at(x as i32, y as i32).of_size(width as u32, height as u32)
    };
    for Point { x, y } in maze.walls().ones() {
        let tile = rectangle(
            edge(x),
            edge(y),
            edge(x + 1) - edge(x),
            edge(y + 1) - edge(y),
        );
        draw_filled_rect_mut(&mut page, tile, ink);
    }

    let marks = maze.start().into_iter().chain(maze.goals().iter().copied());
    for (mark, colour) in marks.zip([[0, 170, 40], [225, 25, 25]]) {
        let [x, y] = [mark.x, mark.y].map(|tile| edge(tile).midpoint(edge(tile + 1)) as i32);
        draw_filled_circle_mut(&mut page, (x, y), (pitch - wall) as i32 / 3, Rgb(colour));
    }

    let letter = side / 40;
    for x in (0..16)
        .filter(|_| rng.chance(80))
        .map(|index| edge(0) + index * letter)
    {
        draw_filled_rect_mut(&mut page, rectangle(x, 2 * letter, letter / 4, letter), ink);
        draw_filled_rect_mut(
            &mut page,
            rectangle(x, 2 * letter, letter * 2 / 3, letter / 4),
            ink,
        );
    }
    for inset in letter..letter + if rng.chance(25) { 3 } else { 0 } {
        draw_hollow_rect_mut(
            &mut page,
            rectangle(inset, inset, side - 2 * inset, side - 2 * inset),
            ink,
        );
    }

    let (start, goals) = maze.ends().unwrap();
    (
        page,
        solve(&maze, start, &goals).unwrap().unwrap().moves().len(),
    )
}

/// The page on a table, seen from some angle.
fn placed(page: &RgbImage, damage: Damage, size: Size, rng: &mut Rng) -> RgbImage {
    const OFF_THE_PAGE: Rgb<u8> = Rgb([0, 0, 0]);

    let side = page.width() as f32;
    let degrees = match damage {
        Damage::Askew => between(rng, 0.2, 1.0),
        Damage::Turned | Damage::Everything => between(rng, -180.0, 180.0),
        _ => between(rng, -15.0, 15.0),
    };
    let tilt = match damage {
        Damage::Askew | Damage::Turned => 0.0,
        Damage::Perspective => 0.13,
        _ => 0.06,
    };
    let corners = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let tilted = corners.map(|(x, y)| {
        (
            x + side * between(rng, -tilt, tilt),
            y + side * between(rng, -tilt, tilt),
        )
    });
    let to_page = Projection::from_control_points(corners, tilted)
        .unwrap()
        .and_then(Projection::translate(-side / 2.0, -side / 2.0))
        .and_then(Projection::rotate(degrees.to_radians()))
        .and_then(Projection::scale(0.82, 0.82))
        .and_then(Projection::translate(
            size.width as f32 / 2.0,
            size.height as f32 / 2.0,
        ))
        .invert();

    let curl = if damage.has(Damage::Curl) {
        side * between(rng, 0.01, 0.04)
    } else {
        0.0
    };
    let on_page = |x: f32, y: f32| {
        let (x, y) = to_page * (x, y);
        let rise = (PI * x / side).sin();
        (
            x + curl * rise * rise / 2.0,
            y + curl * rise * (1.3 - y / side),
        )
    };
    let mut photo = RgbImage::new(size.width as u32, size.height as u32);
    warp_into_with(
        page,
        on_page,
        Interpolation::Bilinear,
        Border::Constant(OFF_THE_PAGE),
        &mut photo,
    );

    let table = *rng
        .choose(&[
            [120.0, 80.0, 45.0],
            [35.0, 35.0, 40.0],
            [190.0, 190.0, 195.0],
        ])
        .unwrap();
    let depth = if damage.has(Damage::Table) { 0.3 } else { 0.0 };
    let grain = Vec::from_iter((0..97).map(|_| between(rng, 1.0 - depth, 1.0 + depth)));
    for (x, y, pixel) in photo
        .enumerate_pixels_mut()
        .filter(|(.., pixel)| **pixel == OFF_THE_PAGE)
    {
        let streak = (y + x / 9) as usize * 200 / size.height;
        pixel.0 = table.map(|channel: f32| (channel * grain[streak % grain.len()]) as u8);
    }
    photo
}

/// Uneven light, and perhaps the edge of a shadow or a spot of glare.
fn shade(photo: &mut RgbImage, damage: Damage, rng: &mut Rng) {
    let (width, height) = (photo.width() as f32, photo.height() as f32);
    let (sine, cosine) = between(rng, 0.0, 2.0 * PI).sin_cos();
    let (middle_x, middle_y) = (
        width * between(rng, 0.35, 0.65),
        height * between(rng, 0.35, 0.65),
    );
    let depth = if damage.has(Damage::Shadow) {
        between(rng, 0.3, 0.6)
    } else {
        0.0
    };
    let softness = *rng.choose(&[0.004, 0.02, 0.2]).unwrap();
    let glare = if damage == Damage::Glare {
        between(rng, 0.4, 0.95)
    } else {
        0.0
    };

    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let (x, y) = ((x as f32 - middle_x) / width, (y as f32 - middle_y) / width);
        let along = x * cosine + y * sine;
        let light = (0.9 - 0.15 * along) * (1.0 - depth * (along / softness + 0.5).clamp(0.0, 1.0));
        let veil = glare * (-(x * x + y * y) / 0.012).exp();
        pixel.0 = pixel
            .0
            .map(|channel| (f32::from(channel) * light * (1.0 - veil) + 255.0 * veil) as u8);
    }
}
