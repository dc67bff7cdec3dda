use parlour_core::{BitGrid, Direction, Point, Size};

use crate::{MazeError, Path};

/// The most tiles on a side of a maze.
pub const MAX_SIDE: usize = 65_537;

/// The most tiles in a maze where `usize` has 32 bits, as in WebAssembly. No count or index can
/// then overflow, even at the eight bytes for each tile that [`distances`](crate::distances) takes.
pub(crate) const MAX_TILES_IN_32_BITS: usize = 1 << 27;

/// A grid of walls and open tiles, which may have a start and goals marked on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::unchecked::UncheckedMaze"))]
pub struct Maze {
    walls: BitGrid,
    start: Option<Point>,
    goals: Vec<Point>,
    is_micromouse: bool,
}

impl Maze {
    /// The size in cells to use when none is given. Such a maze fills a window of 80x24 characters.
    pub const DEFAULT_CELLS: Size = Size::new(19, 9);

    /// The maze with a wall wherever `walls` has a 1.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over [`MAX_SIDE`], or there are [too many tiles](MazeError::TooManyTiles).
    pub fn new(walls: BitGrid) -> Result<Self, MazeError> {
        check_size(walls.size())?;
        Ok(Self {
            walls,
            start: None,
            goals: Vec::new(),
            is_micromouse: false,
        })
    }

    /// The maze whose rows are these lists of 0 and 1, where 1 is a wall.
    ///
    /// ```
    /// let maze = parlour_maze::Maze::from_rows(&[[1, 1, 1], [1, 0, 1]])?;
    /// assert_eq!(maze.to_ints()?, [0b111, 0b101]);
    /// # Ok::<(), parlour_maze::MazeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no tiles, the rows differ in length, or a tile is neither 0 nor 1.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, MazeError> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let size = check_size(Size::new(width, rows.len()))?;

        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != width) {
            return Err(MazeError::RaggedRow {
                row,
                found: rows[row].as_ref().len(),
                expected: width,
            });
        }

        let mut walls = BitGrid::new(size);
        for point in size.points() {
            match rows[point.y].as_ref()[point.x] {
                0 => {}
                1 => walls.set(point, true),
                _ => return Err(MazeError::NotABit(point)),
            }
        }
        Self::new(walls)
    }

    /// The maze with one integer for each row. The lowest `width` bits are the tiles, and the
    /// highest of those is the leftmost: with a width of 3, `0b110` is wall, wall, open.
    ///
    /// # Errors
    ///
    /// If there are no tiles, `width` is over 32, or a row has a bit set beyond it.
    pub fn from_ints(rows: &[i32], width: usize) -> Result<Self, MazeError> {
        if width > 32 {
            return Err(MazeError::TooWideForInts(width));
        }
        let size = check_size(Size::new(width, rows.len()))?;

        let too_wide = |row: &i32| (row.leading_zeros() as usize) < 32 - width;
        if let Some(row) = rows.iter().position(too_wide) {
            return Err(MazeError::RowTooWide { row, width });
        }

        Self::new(BitGrid::from_fn(size, |point| {
            (rows[point.y] >> (width - 1 - point.x)) & 1 == 1
        }))
    }

    /// Packs each row into an integer: the reverse of [`Maze::from_ints`].
    ///
    /// # Errors
    ///
    /// If the maze is more than 32 wide.
    pub fn to_ints(&self) -> Result<Vec<i32>, MazeError> {
        let width = self.size().width;
        if width > 32 {
            return Err(MazeError::TooWideForInts(width));
        }
        let rows = self.walls.words().iter();
        Ok(rows
            .map(|word| (word >> (32 - width)).cast_signed())
            .collect())
    }

    /// The width and height in tiles.
    #[inline]
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The walls, as bits.
    pub fn walls(&self) -> &BitGrid {
        &self.walls
    }

    /// Whether `point` is inside the maze and a wall.
    #[inline]
    pub fn is_wall(&self, point: Point) -> bool {
        self.walls.get(point)
    }

    /// Whether `point` is inside the maze and not a wall.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.size().contains(point) && !self.walls.get(point)
    }

    /// The tile next to `from` in `direction`, if it is open.
    #[inline]
    pub fn step(&self, from: Point, direction: Direction) -> Option<Point> {
        self.size()
            .step(from, direction)
            .filter(|&to| !self.walls.get(to))
    }

    /// The open tiles next to `tile`, in the order of [`Direction::ALL`].
    pub fn neighbours(&self, tile: Point) -> impl Iterator<Item = Point> {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.step(tile, way))
    }

    /// The marked start.
    pub fn start(&self) -> Option<Point> {
        self.start
    }

    /// The marked goals, in reading order.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// The same walls with these marks in place of any earlier ones.
    ///
    /// # Errors
    ///
    /// If a mark is not on an open tile.
    pub fn with_marks(mut self, start: Option<Point>, goals: &[Point]) -> Result<Self, MazeError> {
        self.check_open(start.iter().chain(goals))?;
        self.start = start;
        self.goals = goals.to_vec();
        self.goals.sort_unstable_by_key(|goal| (goal.y, goal.x));
        self.goals.dedup();
        Ok(self)
    }

    /// Whether `point` is a marked goal.
    pub fn is_goal(&self, point: Point) -> bool {
        let by_row = |goal: &Point| (goal.y, goal.x);
        self.goals
            .binary_search_by_key(&by_row(&point), by_row)
            .is_ok()
    }

    /// Whether `path` lies on open tiles only.
    ///
    /// # Errors
    ///
    /// If the sizes differ.
    pub fn fits(&self, path: &Path) -> Result<bool, MazeError> {
        Ok(self.first_collision(path)?.is_none())
    }

    /// The first tile of `path`, in reading order, that lies on a wall.
    ///
    /// # Errors
    ///
    /// If the sizes differ.
    pub fn first_collision(&self, path: &Path) -> Result<Option<Point>, MazeError> {
        check_same_size(self.size(), path.size())?;
        Ok(self.walls.first_overlap(path.tiles()))
    }

    /// Whether it is a micromouse maze, such as one read from a micromouse format. Such a maze has
    /// different default [ends](Maze::ends).
    pub fn is_micromouse(&self) -> bool {
        self.is_micromouse
    }

    /// The size in cells, if the maze is made of them: W by H cells are 2W+1 by 2H+1 tiles, with
    /// every cell open and a post at every corner.
    ///
    /// # Errors
    ///
    /// If it is not made of cells. The error says which size or tile is wrong.
    pub fn cells(&self) -> Result<Size, MazeError> {
        let cells = self.lattice()?;
        let closed = cells.points().map(tile_of).find(|&tile| self.is_wall(tile));
        closed.map_or(Ok(cells), |tile| Err(MazeError::NotCells(tile)))
    }

    /// As [`Maze::cells`], but a cell may be solid, as those outside a mask are.
    pub(crate) fn lattice(&self) -> Result<Size, MazeError> {
        let size = self.size();
        let cells = Size::new(size.width / 2, size.height / 2);
        if size.width.is_multiple_of(2) || size.height.is_multiple_of(2) || cells.area() == 0 {
            return Err(MazeError::NotCellSized(size));
        }

        let corners = Size::new(cells.width + 1, cells.height + 1).points();
        let missing = corners
            .map(|corner| Point::new(2 * corner.x, 2 * corner.y))
            .find(|&post| !self.is_wall(post));
        missing.map_or(Ok(cells), |tile| Err(MazeError::NotCells(tile)))
    }

    pub(crate) fn into_micromouse(self) -> Self {
        Self {
            is_micromouse: true,
            ..self
        }
    }

    pub(crate) fn check_open<'a>(
        &self,
        tiles: impl IntoIterator<Item = &'a Point>,
    ) -> Result<(), MazeError> {
        match tiles.into_iter().find(|&&tile| !self.is_open(tile)) {
            None => Ok(()),
            Some(&tile) if self.is_wall(tile) => Err(MazeError::InWall(tile)),
            Some(&tile) => Err(MazeError::Outside(tile, self.size())),
        }
    }

    pub(crate) fn into_walls(self) -> BitGrid {
        self.walls
    }
}

/// The tile next to `tile`, which may lie outside the maze.
#[inline]
pub(crate) fn beside(tile: Point, way: Direction) -> Point {
    let (dx, dy) = way.offset();
    Point::new(
        tile.x.wrapping_add_signed(dx as isize),
        tile.y.wrapping_add_signed(dy as isize),
    )
}

/// `tile` and the eight tiles round it, leaving out any that are outside `size`.
pub(crate) fn square_around(tile: Point, size: Size) -> impl Iterator<Item = Point> {
    let span = |middle: usize, length: usize| middle.saturating_sub(1)..length.min(middle + 2);
    span(tile.y, size.height)
        .flat_map(move |y| span(tile.x, size.width).map(move |x| Point::new(x, y)))
}

/// The tile in the middle of a cell.
pub(crate) fn tile_of(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, 2 * cell.y + 1)
}

pub(crate) fn check_size(size: Size) -> Result<Size, MazeError> {
    let sides = 1..=MAX_SIDE;
    if !sides.contains(&size.width) || !sides.contains(&size.height) {
        Err(MazeError::BadSize(size))
    } else if usize::BITS < 64 && size.area() > MAX_TILES_IN_32_BITS {
        Err(MazeError::TooManyTiles(size))
    } else {
        Ok(size)
    }
}

pub(crate) fn check_same_size(first: Size, second: Size) -> Result<(), MazeError> {
    if first == second {
        Ok(())
    } else {
        Err(MazeError::SizesDiffer(first, second))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_bit_is_the_leftmost_of_32_tiles() {
        let maze = Maze::from_ints(&[i32::MIN, 1], 32).unwrap();
        assert_eq!(
            maze.walls().ones().collect::<Vec<_>>(),
            [Point::new(0, 0), Point::new(31, 1)]
        );
        assert_eq!(maze.to_ints().unwrap(), [i32::MIN, 1]);
    }

    #[test]
    fn bad_rows_are_named() {
        assert_eq!(
            Maze::from_ints(&[7, 8], 3),
            Err(MazeError::RowTooWide { row: 1, width: 3 })
        );
        assert_eq!(
            Maze::from_rows(&[[1, 1], [0, 2]]),
            Err(MazeError::NotABit(Point::new(1, 1)))
        );
        assert!(matches!(
            Maze::from_rows(&[vec![1, 1], vec![1]]),
            Err(MazeError::RaggedRow { row: 1, .. })
        ));
        assert!(matches!(
            Maze::from_ints(&[], 3),
            Err(MazeError::BadSize(_))
        ));
    }

    #[test]
    fn a_path_fits_only_on_open_tiles_of_a_maze_its_own_size() {
        let maze = Maze::from_ints(&[0b101, 0b001], 3).unwrap();
        let path = |rows: &[i32]| Path::from_ints(rows, 3).unwrap();

        assert_eq!(maze.fits(&path(&[0b010, 0b110])), Ok(true));
        assert_eq!(
            maze.first_collision(&path(&[0b011, 0b001])),
            Ok(Some(Point::new(2, 0)))
        );
        assert!(matches!(
            maze.fits(&path(&[0])),
            Err(MazeError::SizesDiffer(..))
        ));
    }

    #[test]
    fn a_mark_in_a_wall_is_refused() {
        let maze = Maze::from_ints(&[0b10], 2).unwrap();
        let wall = Point::new(0, 0);
        assert_eq!(maze.with_marks(None, &[wall]), Err(MazeError::InWall(wall)));
    }
}
