use parlour_core::Point;

/// One of the eight ways that a mouse can face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Heading {
    /// Every heading, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Its place in [`Heading::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The heading after turning right by `eighths` of a circle, or left if that is negative.
    #[inline]
    pub fn turned(self, eighths: i8) -> Self {
        Self::ALL[self.index().wrapping_add_signed(eighths.into()) % 8]
    }

    /// The next place after `place` in this heading, where y grows to the north. A coordinate that
    /// would be negative wraps round to a huge number.
    #[inline]
    pub fn step(self, place: Point) -> Point {
        const EASTWARD: [isize; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

        let (east, north) = (EASTWARD[self.index()], EASTWARD[self.turned(2).index()]);
        Point::new(
            place.x.wrapping_add_signed(east),
            place.y.wrapping_add_signed(north),
        )
    }
}
