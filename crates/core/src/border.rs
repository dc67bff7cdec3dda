//! The outermost points of a grid.

use crate::{Point, Size};

impl Size {
    /// Whether `point` lies in the first or last row or column.
    pub fn is_on_border(self, point: Point) -> bool {
        let is_at_an_end = |place: usize, length: usize| place == 0 || place + 1 == length;
        self.contains(point)
            && (is_at_an_end(point.x, self.width) || is_at_an_end(point.y, self.height))
    }

    /// Each point of the border once, clockwise from the top left.
    pub fn border(self) -> impl Iterator<Item = Point> + Clone {
        let (right, bottom) = (self.width.saturating_sub(1), self.height.saturating_sub(1));

        // In a grid of one row or one column, the way back would repeat the same points.
        let is_thick = right > 0 && bottom > 0;
        let out = (0..=right).map(|x| Point::new(x, 0));
        let down = (1..=bottom).map(move |y| Point::new(right, y));
        let back = (0..right).rev().map(move |x| Point::new(x, bottom));
        let up = (1..bottom).rev().map(|y| Point::new(0, y));

        out.chain(down)
            .chain(back.chain(up).filter(move |_| is_thick))
            .filter(move |&point| self.contains(point))
    }

    /// The openings in the border. Each is a run of neighbouring border points for which `is_open`
    /// is true.
    ///
    /// ```
    /// use parlour_core::Size;
    ///
    /// let doors = Size::new(5, 5).openings(|point| point.y == 2);
    /// assert_eq!(doors.len(), 2);
    /// ```
    pub fn openings(self, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut border: Vec<Point> = self.border().collect();

        // The list starts at a wall, so that an opening round the top left corner is not split in
        // two.
        let first_wall = border.iter().position(|&point| !is_open(point));
        border.rotate_left(first_wall.unwrap_or(0));

        border
            .split(|&point| !is_open(point))
            .filter(|opening| !opening.is_empty())
            .map(Vec::from)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;

    #[test]
    fn the_border_has_each_outer_point_once() {
        for Point { x, y } in Size::new(6, 6).points() {
            let size = Size::new(x, y);
            let lacks_a_neighbour = |&point: &Point| {
                let mut ways = Direction::ALL.into_iter();
                ways.any(|way| size.step(point, way).is_none())
            };
            let outer = Vec::from_iter(size.points().filter(lacks_a_neighbour));

            let mut border: Vec<Point> = size.border().collect();
            border.sort_by_key(|point| (point.y, point.x));
            assert_eq!(border, outer, "{size}");

            let all = Size::new(7, 7).points();
            let on_border = Vec::from_iter(all.filter(|&point| size.is_on_border(point)));
            assert_eq!(on_border, outer, "{size}");
        }
    }

    #[test]
    fn an_opening_may_turn_a_corner() {
        let found = Size::new(4, 4).openings(|point| point.x + point.y <= 1 || point.x == 3);
        assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), [4, 3]);
    }
}
