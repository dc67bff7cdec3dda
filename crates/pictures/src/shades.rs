//! Dark and light, by one threshold.

use image::DynamicImage;
use parlour_core::{BitGrid, Size};

/// A picture's dark pixels.
pub struct Shades {
    pub dark: BitGrid,
    /// Whether much of it is neither clearly dark nor clearly light, as in a photograph.
    pub is_murky: bool,
}

impl Shades {
    pub fn of(picture: &DynamicImage) -> Self {
        let picture = picture.to_luma_alpha8();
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

        Self {
            dark: BitGrid::from_fn(size, |point| {
                lightness(&pixels[size.index_of(point)]) <= threshold
            }),
            is_murky: light - dark < 48 || doubtful > pixels.len() as u64 / 8,
        }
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
