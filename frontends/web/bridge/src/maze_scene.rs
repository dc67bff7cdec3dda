//! A maze as plain data for `MazeBoard.svelte` to draw.

use parlour_core::{Point, Size};
use parlour_maze::Maze;
use serde::Serialize;
use tsify::Tsify;

/// What is on a tile. In a scene's rows, each mark is one letter.
#[derive(Clone, Copy, Serialize, Tsify)]
#[repr(u8)]
pub enum MazeMark {
    #[serde(rename = "#")]
    Wall = b'#',
    #[serde(rename = " ")]
    Floor = b' ',
    #[serde(rename = "?")]
    Fog = b'?',
    /// The walker or a search has been here.
    #[serde(rename = ".")]
    Visited = b'.',
    /// A search may come here next.
    #[serde(rename = "+")]
    Frontier = b'+',
    /// A search has ruled the tile out.
    #[serde(rename = "x")]
    Abandoned = b'x',
    #[serde(rename = "o")]
    Route = b'o',
}

impl From<MazeMark> for char {
    fn from(mark: MazeMark) -> Self {
        Self::from(mark as u8)
    }
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeScene {
    /// The size of the whole maze, in tiles.
    pub size: Size,
    /// Whether to draw thin walls between cells, and not a block for each wall.
    pub has_cells: bool,
    /// The tile at which `rows` begins. Of a huge maze, they may hold only the part in sight.
    pub corner: Point,
    /// A `MazeMark` for each tile, or a capital letter for the set that it is in.
    pub rows: Vec<String>,
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    pub walker: Option<Point>,
    /// The tiles that lead from the start to the walker. The walker glides along them.
    pub line: Vec<Point>,
    /// An answer to show, such as the shortest route.
    pub route: Vec<Point>,
    /// The tiles that the walker should take next.
    pub hint: Vec<Point>,
}

impl MazeScene {
    /// The walls and the marked ends of `maze`, with nobody in it.
    pub fn of(maze: &Maze) -> Self {
        let mark = |tile| match maze.is_wall(tile) {
            true => MazeMark::Wall,
            false => MazeMark::Floor,
        };
        Self {
            size: maze.size(),
            has_cells: maze.cells().is_ok(),
            rows: rows_of(Point::default(), maze.size(), mark),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            ..Self::default()
        }
    }
}

/// The marks of the tiles in the rectangle that has this top left `corner` and this `size`.
pub fn rows_of<M: Into<char>>(corner: Point, size: Size, mark: impl Fn(Point) -> M) -> Vec<String> {
    let row = |y| {
        let marks = (corner.x..corner.x + size.width).map(|x| mark(Point::new(x, y)));
        marks.map(Into::into).collect()
    };
    (corner.y..corner.y + size.height).map(row).collect()
}
