//! Flips a board so that the goal's blank is towards the bottom right. Goals that are mirror images
//! of each other can then share one set of tables.

use parlour_core::{Direction, Point, Size};

use crate::{Board, SolveError};

#[derive(Clone, Copy)]
pub(crate) struct Orientation {
    size: Size,
    flips_across: bool,
    flips_down: bool,
    /// Whether rows and columns are swapped after the flips. Only a square board can do that.
    transposes: bool,
}

impl Orientation {
    pub fn for_goal(goal: &Board) -> Self {
        let (size, blank) = (goal.size(), goal.blank());
        let flipped = Self {
            size,
            flips_across: 2 * blank.x + 1 < size.width,
            flips_down: 2 * blank.y + 1 < size.height,
            transposes: false,
        };
        let blank = flipped.point(blank);
        Self {
            transposes: size.width == size.height && blank.x > blank.y,
            ..flipped
        }
    }

    /// Where `point` is once the board has been flipped.
    pub fn point(self, Point { mut x, mut y }: Point) -> Point {
        if self.flips_across {
            x = self.size.width - 1 - x;
        }
        if self.flips_down {
            y = self.size.height - 1 - y;
        }
        if self.transposes {
            Point::new(y, x)
        } else {
            Point::new(x, y)
        }
    }

    /// `board` and `goal` after flipping, if the board can reach the goal.
    pub fn puzzle(self, board: &Board, goal: &Board) -> Result<[Board; 2], SolveError> {
        if board.can_reach(goal) {
            Ok([board, goal].map(|board| self.board(board)))
        } else {
            Err(SolveError::Unsolvable)
        }
    }

    fn board(self, board: &Board) -> Board {
        let mut tiles = vec![0; self.size.area()];
        for (point, &tile) in self.size.points().zip(board.tiles()) {
            tiles[self.size.index_of(self.point(point))] = tile;
        }
        Board::of(self.size, tiles)
    }

    /// Turns a move on the flipped board into the same move on the original.
    pub fn turn_back(self, direction: Direction) -> Direction {
        let direction = match direction {
            _ if !self.transposes => direction,
            Direction::Up => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Down => Direction::Right,
            Direction::Right => Direction::Down,
        };
        let is_flipped = match direction {
            Direction::Left | Direction::Right => self.flips_across,
            Direction::Up | Direction::Down => self.flips_down,
        };
        if is_flipped {
            direction.opposite()
        } else {
            direction
        }
    }
}
