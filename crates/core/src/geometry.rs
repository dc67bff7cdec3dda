use std::fmt;
use std::str::FromStr;

use crate::Direction;

/// A position, counted from 0 at the top left and written `X,Y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Point {
    /// The point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The direction in which `other` lies, if it is exactly one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        match (self.x.abs_diff(other.x), self.y.abs_diff(other.y)) {
            (1, 0) if other.x < self.x => Some(Direction::Left),
            (1, 0) => Some(Direction::Right),
            (0, 1) if other.y < self.y => Some(Direction::Up),
            (0, 1) => Some(Direction::Down),
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Point {
    type Err = ParseGeometryError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = parse_pair(text, &[',']).ok_or(ParseGeometryError::Point)?;
        Ok(Self::new(x, y))
    }
}

/// The extent of a grid, written `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A size of `width` columns by `height` rows.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of points inside, or `usize::MAX` if there are too many to count.
    ///
    /// The product never wraps round to a small number, so it is safe to compare with a limit.
    /// Where `usize` has 32 bits, as in WebAssembly, 65536x65536 is already too many.
    #[inline]
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether `point` lies inside.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The position of `point` in reading order, which counts row by row from the top left.
    ///
    /// Where `usize` has 32 bits, a position that does not fit is given as `usize::MAX`.
    #[inline]
    pub const fn index_of(self, point: Point) -> usize {
        saturating_usize(point.y as u64 * self.width as u64 + point.x as u64)
    }

    /// The point at position `index` in reading order.
    ///
    /// # Panics
    ///
    /// If the width is 0.
    #[inline]
    pub const fn point_at(self, index: usize) -> Point {
        Point::new(index % self.width, index / self.width)
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The neighbour of `from` in `direction`, unless that is outside.
    #[inline]
    pub fn step(self, from: Point, direction: Direction) -> Option<Point> {
        let (dx, dy) = direction.offset();
        let to = Point::new(
            from.x.wrapping_add_signed(dx as isize),
            from.y.wrapping_add_signed(dy as isize),
        );
        self.contains(to).then_some(to)
    }

    /// The neighbour of `from` in `direction`. A step off one edge comes back at the opposite edge.
    pub fn wrapping_step(self, from: Point, direction: Direction) -> Point {
        self.step(from, direction).unwrap_or(match direction {
            Direction::Up => Point::new(from.x, self.height.saturating_sub(1)),
            Direction::Left => Point::new(self.width.saturating_sub(1), from.y),
            Direction::Down => Point::new(from.x, 0),
            Direction::Right => Point::new(0, from.y),
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseGeometryError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = parse_pair(text, &['x', 'X', '×']).ok_or(ParseGeometryError::Size)?;
        Ok(Self::new(width, height))
    }
}

/// Text that is not a [`Point`] or a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGeometryError {
    /// A point was expected.
    #[error("a position is X,Y, such as 3,0")]
    Point,
    /// A size was expected.
    #[error("a size is WIDTHxHEIGHT, such as 20x10")]
    Size,
}

/// `number`, or `usize::MAX` if it does not fit. This costs nothing where `usize` has 64 bits.
#[inline]
pub(crate) const fn saturating_usize(number: u64) -> usize {
    if number > usize::MAX as u64 {
        usize::MAX
    } else {
        number as usize
    }
}

fn parse_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_points_read_as_they_are_written() {
        assert_eq!("20x10".parse(), Ok(Size::new(20, 10)));
        assert_eq!("4X3".parse(), Ok(Size::new(4, 3)));
        assert_eq!("3, 0".parse(), Ok(Point::new(3, 0)));
        assert_eq!(Size::new(20, 10).to_string(), "20x10");
        assert_eq!(Point::new(3, 0).to_string(), "3,0");

        for bad in ["", "20", "x10", "-1x4", "2x3x4"] {
            assert_eq!(bad.parse::<Size>(), Err(ParseGeometryError::Size));
        }
    }

    #[test]
    fn steps_stop_or_wrap_at_the_edges() {
        let size = Size::new(3, 2);
        let corner = Point::new(0, 0);

        assert_eq!(size.step(corner, Direction::Up), None);
        assert_eq!(size.step(corner, Direction::Right), Some(Point::new(1, 0)));
        assert_eq!(
            size.wrapping_step(corner, Direction::Left),
            Point::new(2, 0)
        );
        assert_eq!(
            size.wrapping_step(Point::new(2, 1), Direction::Down),
            Point::new(2, 0)
        );
    }

    #[test]
    fn a_step_is_recognised_only_between_neighbours() {
        let size = Size::new(3, 3);
        let middle = Point::new(1, 1);

        for direction in Direction::ALL {
            let neighbour = size.step(middle, direction).unwrap();
            assert_eq!(middle.direction_to(neighbour), Some(direction));
        }
        assert_eq!(middle.direction_to(middle), None);
        assert_eq!(middle.direction_to(Point::new(2, 2)), None);
    }
}
