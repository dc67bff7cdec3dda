//! Filters that replace each pixel with the lightest or darkest tone in a square round it.
//!
//! imageproc has these filters too, but they take time in proportion to the square's area, and
//! these squares are large. Here each pass doubles the reach, and works on whole rows at once.

use image::GrayImage;

/// Fills in whatever is dark and narrower than a square of this `radius`.
pub fn closed(image: &GrayImage, radius: usize) -> GrayImage {
    spread(spread(image.clone(), radius, u8::max), radius, u8::min)
}

/// Removes whatever is light and narrower than a square of this `radius`.
pub fn opened(image: &GrayImage, radius: usize) -> GrayImage {
    spread(spread(image.clone(), radius, u8::min), radius, u8::max)
}

fn spread(mut image: GrayImage, radius: usize, pick: impl Fn(u8, u8) -> u8 + Copy) -> GrayImage {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut before = Vec::new();
    let mut reach = 0;

    while reach < radius {
        let step = (reach + 1).min(radius - reach);
        for row in image.chunks_mut(width) {
            both_ways(row, &mut before, step.min(width - 1), pick);
        }
        both_ways(&mut image, &mut before, step.min(height - 1) * width, pick);
        reach += step;
    }
    image
}

/// Replaces each tone with the one that `pick` chooses among it and the tones `shift` before and
/// after it.
fn both_ways(tones: &mut [u8], before: &mut Vec<u8>, shift: usize, pick: impl Fn(u8, u8) -> u8) {
    before.clear();
    before.extend_from_slice(tones);
    for (tone, &later) in tones.iter_mut().zip(&before[shift..]) {
        *tone = pick(*tone, later);
    }
    for (tone, &earlier) in tones[shift..].iter_mut().zip(before.iter()) {
        *tone = pick(*tone, earlier);
    }
}

#[cfg(test)]
mod tests {
    use image::Luma;
    use imageproc::morphology::{Mask, grayscale_close, grayscale_open};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]

        #[test]
        fn the_quick_filters_agree_with_the_plain_ones(
            radius in 0..12_u8,
            (width, height) in (1..=40_u32, 1..=40_u32),
            tones in vec(any::<u8>(), 40 * 40),
        ) {
            let image = GrayImage::from_fn(width, height, |x, y| Luma([tones[(40 * y + x) as usize]]));
            let square = Mask::square(radius);
            assert_eq!(
                closed(&image, radius.into()),
                grayscale_close(&image, &square)
            );
            assert_eq!(
                opened(&image, radius.into()),
                grayscale_open(&image, &square)
            );
        }
    }
}
