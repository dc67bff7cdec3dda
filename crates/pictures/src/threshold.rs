//! Divides a picture's pixels into dark and light, with one threshold for the whole picture.

use image::{DynamicImage, RgbImage};
use parlour_core::{BitGrid, Point, Size};

use crate::geometry::image_size;

/// Maps saved by the robot software ROS use this grey for unexplored areas, which count as wall.
const UNEXPLORED: usize = 205;
/// The tone of the floor in such a map.
const EXPLORED: usize = 254;

/// A picture's dark pixels.
pub struct Thresholded {
    pub dark: BitGrid,
    /// Whether much of it is neither clearly dark nor clearly light, as in a photograph.
    pub is_low_contrast: bool,
    /// Whether it is mostly of a few exact tones, as a drawing is.
    pub is_flat: bool,
    lightness: Vec<u8>,
    tones: (usize, usize),
}

impl Thresholded {
    pub fn of(picture: &RgbImage) -> Self {
        let pixels = picture.as_chunks().0;
        let mut lightness: Vec<u8> = pixels.iter().map(|&colour| lightness_of(colour)).collect();
        let mut counts = histogram(&lightness);

        let all = pixels.len() as u64;
        let in_robot_map = [counts[0], counts[UNEXPLORED], counts[EXPLORED]];
        if !in_robot_map.contains(&0) && in_robot_map.iter().sum::<u64>() == all {
            for tone in lightness
                .iter_mut()
                .filter(|tone| usize::from(**tone) == UNEXPLORED)
            {
                *tone = 0;
            }
            counts = histogram(&lightness);
        }

        let (dark, light) = tones(&counts);
        let threshold = dark.midpoint(light);
        let within = |doubt: usize| {
            counts[threshold - doubt..=threshold + doubt]
                .iter()
                .sum::<u64>()
        };
        let (doubtful, middling) = (within((light - dark) / 8), within((light - dark) / 4));
        counts.sort_unstable();
        let is_flat = 10 * counts[252..].iter().sum::<u64>() >= 7 * all;

        Self {
            dark: at_most(threshold as u8, &lightness, image_size(picture)),
            is_low_contrast: light - dark < 48
                || doubtful > all / 8
                || (!is_flat && middling > all / 10),
            is_flat,
            lightness,
            tones: (dark, light),
        }
    }

    /// How dark a pixel is, where 0 is the picture's light tone and 1 is its dark tone.
    pub fn darkness(&self, pixel: Point) -> f32 {
        let (dark, light) = self.tones;
        let lightness = self.lightness[self.dark.size().index_of(pixel)];
        (light as f32 - f32::from(lightness)) / (light - dark).max(1) as f32
    }
}

pub fn lightness_of([red, green, blue]: [u8; 3]) -> u8 {
    ((54 * u16::from(red) + 183 * u16::from(green) + 19 * u16::from(blue)) >> 8) as u8
}

/// Removes transparency by putting the picture on a white background. It uses black instead if the
/// drawing is too light to show on white.
pub fn opaque(picture: DynamicImage) -> RgbImage {
    let shows_on_white =
        |&[red, green, blue, alpha]: &[u8; 4]| alpha > 0 && lightness_of([red, green, blue]) < 230;
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    let is_visible = picture.as_chunks().0.iter().any(shows_on_white);
    on_paper(picture.into(), if is_visible { u8::MAX } else { 0 })
}

/// Removes transparency by putting the picture on a grey background of lightness `paper`.
pub fn on_paper(picture: DynamicImage, paper: u8) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    let mut sheet = RgbImage::new(picture.width(), picture.height());

    let pairs = sheet
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(picture.as_chunks().0);
    for (pixel, &[red, green, blue, alpha]) in pairs {
        let over = |ink: u8| {
            let sum = u16::from(ink) * u16::from(alpha) + u16::from(paper) * u16::from(255 - alpha);
            (sum / 255) as u8
        };
        *pixel = match alpha {
            u8::MAX => [red, green, blue],
            _ => [over(red), over(green), over(blue)],
        };
    }
    sheet
}

pub fn histogram(tones: &[u8]) -> [u64; 256] {
    // Four sets of counters take turns. With only one, a run of equal tones would make each
    // addition wait for the one before.
    let mut banks = [[0; 256]; 4];
    let (fours, rest) = tones.as_chunks::<4>();
    for four in fours {
        for (bank, &tone) in banks.iter_mut().zip(four) {
            bank[usize::from(tone)] += 1;
        }
    }
    for &tone in rest {
        banks[0][usize::from(tone)] += 1;
    }
    std::array::from_fn(|tone| banks.iter().map(|bank| bank[tone]).sum())
}

/// A grid with 1 for each of `tones` that is no more than `threshold`.
fn at_most(threshold: u8, tones: &[u8], size: Size) -> BitGrid {
    let word = |tones: &[u8]| {
        let bits = tones.iter().map(|&tone| u32::from(tone <= threshold));
        bits.fold(0, |word, bit| word << 1 | bit) << (32 - tones.len())
    };
    let words = tones
        .chunks(size.width)
        .flat_map(|row| row.chunks(32).map(word));
    BitGrid::from_words(size, words.collect())
}

/// Splits the pixels into a dark group and a light one, and returns the mean lightness of each. It
/// repeats this, each time splitting halfway between the two means.
pub fn tones(counts: &[u64; 256]) -> (usize, usize) {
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
