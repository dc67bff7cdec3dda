use parlour_core::{Point, Size};

use crate::Maze;
use crate::maze::tile_of;
use crate::outline::is_walled;

impl Maze {
    /// Returns the start and the goals. A walk ends when it reaches any one of the goals.
    ///
    /// A marked start and marked goals are used if there are any. For an end that is not marked,
    /// the first of these rules that applies is used:
    ///
    /// 1. In a micromouse maze, the ends are the bottom left cell and the centre cells.
    /// 2. They are the openings in the top and bottom rows.
    /// 3. They are two openings anywhere in the border.
    /// 4. They are the first and last open tiles in reading order.
    ///
    /// If one end is marked and the border has just one other opening, that is the other end. The
    /// result is `None` if the maze is all wall.
    pub fn ends(&self) -> Option<(Point, Vec<Point>)> {
        self.ends_given(self.start(), self.goals())
    }

    /// As [`Maze::ends`], but with `start` and `goals` in place of the maze's own marks.
    pub(crate) fn ends_given(
        &self,
        start: Option<Point>,
        goals: &[Point],
    ) -> Option<(Point, Vec<Point>)> {
        if self.is_micromouse() {
            return Some(self.micromouse_ends(start, goals));
        }
        let (entrance, exit) = self.natural_ends()?;

        Some(match (start, goals) {
            (Some(start), []) if let Some(door) = self.only_door(&[start]) => (start, door),
            (None, [_, ..]) if let Some(door) = self.only_door(goals) => (door[0], goals.to_vec()),
            (Some(start), []) if start == exit => (start, vec![entrance]),
            (Some(start), []) => (start, vec![exit]),
            (Some(start), goals) => (start, goals.to_vec()),
            (None, []) => (entrance, vec![exit]),
            (None, goals) if goals.contains(&entrance) => (exit, goals.to_vec()),
            (None, goals) => (entrance, goals.to_vec()),
        })
    }

    /// Finds the openings in the border that hold none of `marks`. If there is exactly one, and the
    /// maze has an outer wall, it returns that opening's tiles.
    fn only_door(&self, marks: &[Point]) -> Option<Vec<Point>> {
        if !is_walled(self) {
            return None;
        }
        let mut doors = self.size().openings(|tile| self.is_open(tile));
        doors.retain(|door| !door.iter().any(|tile| marks.contains(tile)));
        doors.pop().filter(|_| doors.is_empty())
    }

    fn micromouse_ends(&self, start: Option<Point>, goals: &[Point]) -> (Point, Vec<Point>) {
        let Size { width, height } = self.size();
        let middle = |tiles: usize| (tiles / 2 - 1) / 2..=tiles / 4;
        let centre =
            middle(height).flat_map(|y| middle(width).map(move |x| tile_of(Point::new(x, y))));

        let goals = if goals.is_empty() {
            centre.collect()
        } else {
            goals.to_vec()
        };
        (start.unwrap_or(Point::new(1, height - 2)), goals)
    }

    /// Whether two tiles of the border, in reading order, are the ends of one wide opening.
    fn is_one_gap(&self, first: Point, last: Point) -> bool {
        let mut between =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x, y)));
        let Size { width, height } = self.size();

        let is_along_row = first.y == last.y && [0, height - 1].contains(&first.y);
        let is_along_column = first.x == last.x && [0, width - 1].contains(&first.x);
        (is_along_row || is_along_column) && between.all(|tile| self.is_open(tile))
    }

    fn natural_ends(&self) -> Option<(Point, Point)> {
        let size = self.size();
        let row = |y| (0..size.width).map(move |x| Point::new(x, y));
        let sides =
            (1..size.height - 1).flat_map(|y| [0, size.width - 1].map(|x| Point::new(x, y)));
        let is_open = |point: &Point| self.is_open(*point);
        let are_two = |(first, last): &(Point, Point)| first != last;

        let top_and_bottom = row(0)
            .find(is_open)
            .zip(row(size.height - 1).rfind(is_open));

        let border = row(0).chain(sides).chain(row(size.height - 1));
        let in_border = border
            .clone()
            .find(is_open)
            .zip(border.clone().rfind(is_open));

        top_and_bottom
            .filter(are_two)
            .or(in_border.filter(|&(first, last)| !self.is_one_gap(first, last)))
            .or_else(|| {
                size.points()
                    .find(is_open)
                    .zip(size.points().rfind(is_open))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(text: &str) -> Option<String> {
        let (start, goals) = text.parse::<Maze>().unwrap().ends()?;
        Some(format!("{start} to {}", goals[0]))
    }

    #[test]
    fn each_rule_applies_only_when_those_before_it_do_not() {
        assert_eq!(ends("@ @@@\n@G S@\n@@@ @").unwrap(), "3,1 to 1,1");
        assert_eq!(ends("@ @@@\n    @\n@@@ @").unwrap(), "1,0 to 3,2");
        assert_eq!(ends("@ @@@\n@   @\n    @\n@@@@@").unwrap(), "1,0 to 0,2");
        assert_eq!(ends("@@@@@\n@   @\n@@@@@").unwrap(), "1,1 to 3,1");
        assert_eq!(
            ends("@@  @\n@   @\n@@@@@").unwrap(),
            "2,0 to 3,1",
            "one wide opening"
        );
        assert_eq!(ends("@@\n@@"), None);
    }

    #[test]
    fn a_lone_mark_is_paired_with_the_other_end() {
        assert_eq!(ends("@@@@@\n@  S@\n@@@@@").unwrap(), "3,1 to 1,1");
        assert_eq!(ends("@ @@@\n@ S @\n@@@@@").unwrap(), "2,1 to 1,0");
        assert_eq!(ends("@@@@@\n@ G @\n@@@ @").unwrap(), "3,2 to 2,1");
        assert_eq!(ends("@@@@@\n@G  @\n@@@@@").unwrap(), "3,1 to 1,1");
    }
}
