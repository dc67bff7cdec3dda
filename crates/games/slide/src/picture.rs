//! The built-in pictures. Each is a function that gives the colour at `(x, y)`, where both go from
//! 0 to 1.

mod balloon;
mod lighthouse;
mod paint;
mod planet;
mod sunset;

use parlour_core::{Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

use self::paint::Spot;
use crate::{CELL_PIXELS, Frame};

/// A picture that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Picture {
    /// A rainbow balloon over fields.
    Balloon,
    /// A sailing boat in front of a setting sun.
    Sunset,
    /// A ringed planet and its moons.
    Planet,
    /// A lighthouse at dusk.
    Lighthouse,
}

impl Picture {
    /// Every picture.
    pub const ALL: &[Self] = &[Self::Balloon, Self::Sunset, Self::Planet, Self::Lighthouse];

    /// The picture's name, in lower case.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The picture at the size of a board of `cells`, cropped to its shape. A later release may
    /// retouch its pixels.
    pub fn paint(self, cells: Size) -> Frame {
        let colour_at = match self {
            Self::Balloon => balloon::colour_at,
            Self::Sunset => sunset::colour_at,
            Self::Planet => planet::colour_at,
            Self::Lighthouse => lighthouse::colour_at,
        };

        let side = (cells.width.max(cells.height) * CELL_PIXELS) as f32;
        let centred = |pixel: usize, cells: usize| {
            0.5 + (pixel as f32 + 0.5 - (cells * CELL_PIXELS) as f32 / 2.0) / side
        };

        Frame::from_fn(cells, |pixel| {
            let spot = Spot {
                x: centred(pixel.x, cells.width),
                y: centred(pixel.y, cells.height),
            };
            colour_at(spot).to_pixel()
        })
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::Point;

    use super::*;

    /// A tile as a small terminal shows it. The tile is cut into 5x5 blocks, and each block's red,
    /// green and blue are averaged.
    fn thumbnail(frame: &Frame, cell: Point) -> Vec<f32> {
        const BLOCK: usize = CELL_PIXELS / 5;
        let mut channels = vec![0.0; 5 * 5 * 3];

        for Point { x, y } in Size::new(CELL_PIXELS, CELL_PIXELS).points() {
            let at = Point::new(cell.x * CELL_PIXELS + x, cell.y * CELL_PIXELS + y);
            let [_, rgb @ ..] = frame.pixels()[frame.size().index_of(at)].to_be_bytes();
            for (channel, value) in rgb.into_iter().enumerate() {
                channels[(y / BLOCK * 5 + x / BLOCK) * 3 + channel] +=
                    f32::from(value) / (BLOCK * BLOCK) as f32;
            }
        }
        channels
    }

    #[test]
    fn no_two_tiles_look_alike() {
        const MIN_DIFFERENCE: f32 = 28.0;
        let cells = Size::new(4, 4);

        for picture in Picture::ALL {
            let frame = picture.paint(cells);
            let tiles: Vec<_> = cells.points().map(|cell| thumbnail(&frame, cell)).collect();

            for (first, one) in tiles.iter().enumerate() {
                for (second, other) in tiles[..first].iter().enumerate() {
                    let squares: f32 = one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum();
                    let difference = (squares / one.len() as f32).sqrt();
                    assert!(
                        difference > MIN_DIFFERENCE,
                        "{picture:?}: tiles {second} and {first} differ by only {difference}"
                    );
                }
            }
        }
    }
}
