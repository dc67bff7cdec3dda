//! The answer to a maze, and how to say it.

use parlour_core::Point;
use parlour_core::text::counted;
use parlour_maze::{DiagonalRoute, Format, Maze, MazeError, Path, Route};

use crate::maze::FileFormat;
use crate::maze::words::route_in_words;

/// A route of straight steps, or one that may also take diagonal steps.
pub enum AnyRoute {
    Straight(Route),
    Diagonal(DiagonalRoute),
}

impl AnyRoute {
    pub fn start(&self) -> Point {
        match self {
            Self::Straight(route) => route.start(),
            Self::Diagonal(route) => route.start(),
        }
    }

    pub fn goal(&self) -> Point {
        match self {
            Self::Straight(route) => route.goal(),
            Self::Diagonal(route) => route.goal(),
        }
    }

    pub fn tiles(&self) -> Vec<Point> {
        match self {
            Self::Straight(route) => route.tiles().collect(),
            Self::Diagonal(route) => route.tiles().collect(),
        }
    }

    pub fn to_path(&self) -> Path {
        match self {
            Self::Straight(route) => route.to_path(),
            Self::Diagonal(route) => route.to_path(),
        }
    }

    /// `maze` as it should be written in `format` with this route. The route's ends are marked only
    /// in SVG. In text the marks would hide two tiles of the path.
    pub fn marked_for(&self, format: FileFormat, maze: Maze) -> Result<Maze, MazeError> {
        match format {
            FileFormat::Library(Format::Svg) => maze.with_marks(Some(self.start()), &[self.goal()]),
            _ => Ok(maze),
        }
    }
}

/// One sentence that gives the length of `route`, or says that there is none.
pub fn summary(maze: &Maze, route: Option<&AnyRoute>, start: Point, goal: Point) -> String {
    let length = match route {
        None => return route_in_words(start, goal, None),
        Some(AnyRoute::Diagonal(route)) => format!("{:.3} long", route.length()),
        Some(AnyRoute::Straight(route)) if maze.is_micromouse() => {
            format!(
                "{}, or {}",
                counted(route.moves().len(), "step"),
                counted(route.moves().len() / 2, "cell")
            )
        }
        Some(AnyRoute::Straight(route)) => counted(route.moves().len(), "step"),
    };
    route_in_words(start, goal, Some(&length))
}
