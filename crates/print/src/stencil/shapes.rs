//! The built-in outlines.

use kurbo::{Affine, BezPath};
use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

/// A built-in outline for a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shape {
    Heart,
    Star,
    Circle,
    Diamond,
    Triangle,
    Hexagon,
    Tree,
    Cat,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[
        Self::Heart,
        Self::Star,
        Self::Circle,
        Self::Diamond,
        Self::Triangle,
        Self::Hexagon,
        Self::Tree,
        Self::Cat,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The least height, in cells, at which the shape can be recognised.
    pub(super) const fn min_height(self) -> f64 {
        match self {
            Self::Hexagon | Self::Triangle => 6.6,
            Self::Circle | Self::Heart => 7.6,
            Self::Diamond | Self::Cat => 9.0,
            Self::Star | Self::Tree => 11.0,
        }
    }

    pub(super) fn path(self) -> BezPath {
        let half = BezPath::from_svg(self.right_half()).expect("each built-in path is valid");
        let mut path = Affine::FLIP_X * half.reverse_subpaths();
        path.extend(half);
        path
    }

    const fn right_half(self) -> &'static str {
        match self {
            Self::Heart => "M0 24 C6 6 16 0 27 0 C42 0 52 12 52 28 C52 56 20 74 0 98 Z",
            Self::Star => "M0 -100 L29.4 -40.5 L95.1 -30.9 L47.6 15.5 L58.8 80.9 L0 50 Z",
            Self::Circle => "M0 -100 C55.2 -100 100 -55.2 100 0 C100 55.2 55.2 100 0 100 Z",
            Self::Diamond => "M0 -100 L100 0 L0 100 Z",
            Self::Triangle => "M0 0 L50 86.6 L0 86.6 Z",
            Self::Hexagon => "M0 -86.6 L50 -86.6 L100 0 L50 86.6 L0 86.6 Z",
            Self::Tree => "M0 0 L28 31 L15 31 L38 59 L23 59 L48 87 L10 87 L10 102 L0 102 Z",
            Self::Cat => "M0 24 L15 25 L44 0 L47 42 C51 50 52 56 52 62 C52 84 28 96 0 96 Z",
        }
    }
}
