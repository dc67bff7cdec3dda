//! Makes a smaller copy of a picture, and finds the ink in it by removing shadows and uneven light.

use image::{GrayImage, RgbImage, imageops};
use imageproc::contrast::otsu_level;
use imageproc::filter::box_filter;
use parlour_core::{Point, Size};

use super::figure::Figure;
use super::filter;
use crate::geometry::{Bounds, Place, image_size};
use crate::reading::Tone;
use crate::threshold::lightness_of;

/// A picture is reduced by a whole factor until it has no more pixels than this.
const MAX_SCENE_PIXELS: usize = 2_200_000;
/// The same limit, for a closer look at a fine maze.
const MAX_CLOSER_PIXELS: usize = 3_500_000;
/// A scene has this many pixels of bare paper round it, so that every stroke has an edge on all
/// sides.
pub const RIM: usize = 2;
/// Anything fainter than this, out of 255, is treated as the grain of the paper and not as ink.
const MIN_INK: u8 = 18;

pub struct Scene {
    pub colours: RgbImage,
    /// The size of the whole picture.
    pub picture: Size,
    /// The pixel of the picture at which the scene starts, inside its rim.
    corner: Point,
    /// How many times smaller the scene is than the picture, along each side.
    pub factor: usize,
    lightness: GrayImage,
    /// The lightness with less noise.
    smooth: GrayImage,
    /// Whether it is a drawing, which has no noise.
    pub is_flat: bool,
}

pub struct Ink {
    pub tone: Tone,
    /// How much each pixel differs from the paper round it, from 0 for bare paper to 255.
    pub strength: GrayImage,
    /// How light the paper is at each pixel. For light ink, it is how dark the paper is.
    ground: GrayImage,
    /// Anything stronger than this is part of a stroke.
    pub threshold: u8,
}

impl Ink {
    pub fn with_strength(&self, mut strength: GrayImage) -> Self {
        clear_rim(&mut strength);
        Self {
            strength,
            ground: self.ground.clone(),
            ..*self
        }
    }

    pub fn ground_at(&self, pixel: Point) -> u8 {
        self.ground
            .get_pixel_checked(pixel.x as u32, pixel.y as u32)
            .map_or(0, |pixel| pixel[0])
    }

    pub fn at(&self, pixel: Point) -> u8 {
        self.strength
            .get_pixel_checked(pixel.x as u32, pixel.y as u32)
            .map_or(0, |pixel| pixel[0])
    }
}

impl Scene {
    pub fn new(picture: &RgbImage, is_flat: bool) -> Self {
        let size = image_size(picture);
        Self::reduced(
            picture,
            Bounds::whole(size),
            factor_for(size, MAX_SCENE_PIXELS),
            is_flat,
        )
    }

    /// A more detailed scene of the part round `figure`, if the picture has more detail to give.
    pub fn closer(&self, picture: &RgbImage, figure: &Figure) -> Option<Self> {
        let round = figure.surroundings(image_size(&self.colours));
        let corners =
            [round.first, round.last].map(|corner| self.in_picture(corner.into()).pixel());
        let bounds = Bounds::around(corners)?.grown(self.factor * (RIM + 1), self.picture);
        let factor = factor_for(bounds.size(), MAX_CLOSER_PIXELS).max(self.factor / 3);
        (factor < self.factor).then(|| Self::reduced(picture, bounds, factor, self.is_flat))
    }

    fn reduced(picture: &RgbImage, bounds: Bounds, factor: usize, is_flat: bool) -> Self {
        let colours = with_rim(&averaged(picture, bounds, factor));
        let tones = colours
            .as_chunks()
            .0
            .iter()
            .map(|&colour| lightness_of(colour));
        let lightness = GrayImage::from_raw(colours.width(), colours.height(), tones.collect())
            .unwrap_or_default();
        Self {
            smooth: if is_flat {
                lightness.clone()
            } else {
                box_filter(&lightness, 1, 1)
            },
            is_flat,
            lightness,
            colours,
            picture: image_size(picture),
            corner: bounds.first,
            factor,
        }
    }

    pub fn in_picture(&self, place: Place) -> Place {
        let factor = self.factor as f32;
        let shift = (0.5 - RIM as f32) * factor - 0.5;
        Place::from(self.corner) + place * factor + Place::new(shift, shift)
    }

    /// Converts a pixel of the picture to a pixel of the scene. The result may be outside the
    /// scene.
    pub fn pixel_of(&self, pixel: Point) -> Point {
        let along =
            |at: usize, first: usize| at.checked_sub(first).map_or(0, |at| at / self.factor + RIM);
        Point::new(along(pixel.x, self.corner.x), along(pixel.y, self.corner.y))
    }

    /// Guesses whether the lines are dark or light. It erases the thin dark shapes, and then the
    /// thin light ones, and sees which changes the picture more.
    pub fn likely_tone(&self) -> Tone {
        let radius = Bounds::whole(image_size(&self.smooth)).extent() as usize / 24;
        let total = |image: &GrayImage| image.iter().map(|&tone| u64::from(tone)).sum::<u64>();
        let as_dark = total(&filter::closed(&self.smooth, radius)) - total(&self.smooth);
        let as_light = total(&self.smooth) - total(&filter::opened(&self.smooth, radius));
        if 3 * as_light < 2 * as_dark {
            Tone::Light
        } else {
            Tone::Dark
        }
    }

    /// The ink of one `tone`. The lighting is measured over squares of 1/`parts` of the scene's
    /// length.
    pub fn ink(&self, tone: Tone, parts: u32) -> Ink {
        let (mut strength, mut smooth) = (self.lightness.clone(), self.smooth.clone());
        if tone == Tone::Light {
            imageops::invert(&mut strength);
            imageops::invert(&mut smooth);
        }

        // The `closed` filter erases the strokes, which leaves the bare paper with its shadows.
        // Unlike a blur, it keeps the sharp edge of a shadow in place.
        let size = image_size(&strength);
        let radius = size.width.max(size.height) / (2 * parts as usize - 1);
        let ground = filter::closed(&smooth, radius.max(4));

        // Ink in shade is boosted to match ink in the light. The boost is limited, so that noise in
        // deep shade does not become as strong as ink.
        let gains: [u32; 256] = std::array::from_fn(|ground| (255 << 8) / ground.max(48) as u32);
        for (pixel, &ground) in strength.iter_mut().zip(ground.iter()) {
            *pixel = ((u32::from(ground.saturating_sub(*pixel)) * gains[usize::from(ground)]) >> 8)
                as u8;
        }
        clear_rim(&mut strength);

        // The threshold is set a little low, so that a thin line does not break up.
        let threshold = (otsu_level(&strength) / 5 * 4).max(MIN_INK);
        Ink {
            tone,
            strength,
            ground,
            threshold,
        }
    }
}

fn clear_rim(strength: &mut GrayImage) {
    let size = image_size(strength);
    for (y, row) in strength.chunks_mut(size.width).enumerate() {
        let is_rim = y < RIM || y >= size.height - RIM;
        row[..if is_rim { size.width } else { RIM }].fill(0);
        row[size.width - RIM..].fill(0);
    }
}

fn factor_for(size: Size, max_pixels: usize) -> usize {
    let fits = |factor: &usize| {
        let [width, height] =
            [size.width, size.height].map(|side| side.div_ceil(*factor) + 2 * RIM);
        width * height <= max_pixels
    };
    (1..).find(fits).unwrap_or(1)
}

/// Shrinks the part of `picture` within `bounds`, by averaging each square of `factor` by `factor`
/// pixels.
fn averaged(picture: &RgbImage, bounds: Bounds, factor: usize) -> RgbImage {
    let size = bounds.size();
    let mut reduced = RgbImage::new(
        size.width.div_ceil(factor) as u32,
        size.height.div_ceil(factor) as u32,
    );
    let rows = picture
        .chunks(3 * picture.width() as usize)
        .skip(bounds.first.y)
        .take(size.height);
    let rows = Vec::from_iter(rows.map(|row| &row[3 * bounds.first.x..][..3 * size.width]));

    let mut sums = vec![0_u32; 3 * size.width];
    let row_bytes = 3 * reduced.width() as usize;
    for (out, band) in reduced.chunks_mut(row_bytes).zip(rows.chunks(factor)) {
        sums.fill(0);
        for row in band {
            for (sum, &channel) in sums.iter_mut().zip(*row) {
                *sum += u32::from(channel);
            }
        }
        for (pixel, square) in out
            .as_chunks_mut::<3>()
            .0
            .iter_mut()
            .zip(sums.as_chunks::<3>().0.chunks(factor))
        {
            let count = (square.len() * band.len()) as u32;
            *pixel = [0, 1, 2].map(|channel| {
                (square.iter().map(|sums| sums[channel]).sum::<u32>() / count) as u8
            });
        }
    }
    reduced
}

/// Adds a border of [`RIM`] pixels to the picture, by repeating its outermost pixels.
fn with_rim(picture: &RgbImage) -> RgbImage {
    let rim = RIM as u32;
    RgbImage::from_fn(
        picture.width() + 2 * rim,
        picture.height() + 2 * rim,
        |x, y| {
            let inside = |at: u32, side: u32| at.saturating_sub(rim).min(side - 1);
            *picture.get_pixel(inside(x, picture.width()), inside(y, picture.height()))
        },
    )
}
