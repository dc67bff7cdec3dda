//! The colours of tiles that show only their numbers.

use parlour_core::{Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

/// Light enough for dark digits, and different enough from their neighbours in the list.
const BANDS: [[u8; 3]; 8] = [
    [255, 128, 120],
    [255, 184, 92],
    [250, 232, 100],
    [128, 224, 128],
    [104, 224, 224],
    [128, 168, 255],
    [192, 152, 255],
    [255, 168, 224],
];

/// Which tiles share a colour. They are those that a solver puts in place together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Colours {
    /// The top row and the left column, then the next of each, and so on.
    Fringe,
    Rows,
}

impl Colours {
    pub const ALL: &[Self] = &[Self::Fringe, Self::Rows];

    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The red, green and blue of `tile`, on a board of this size.
    pub fn of(self, tile: u8, size: Size) -> [u8; 3] {
        let home = size.point_at(usize::from(tile.saturating_sub(1)));
        let (band, bands) = match self {
            Self::Fringe => (home.x.min(home.y), size.width.min(size.height)),
            Self::Rows => (home.y, size.height),
        };
        // A small board takes colours from all along the list.
        let stride = (BANDS.len() / bands).clamp(1, 3);
        BANDS[band * stride % BANDS.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_share_a_colour_by_fringe_or_by_row() {
        let like = |colours: Colours, first: u8| {
            let colour = |tile| colours.of(tile, Size::new(4, 4));
            Vec::from_iter((1..16).filter(|&tile| colour(tile) == colour(first)))
        };
        assert_eq!(like(Colours::Fringe, 1), [1, 2, 3, 4, 5, 9, 13]);
        assert_eq!(like(Colours::Fringe, 6), [6, 7, 8, 10, 14]);
        assert_eq!(like(Colours::Rows, 6), [5, 6, 7, 8]);
    }
}
