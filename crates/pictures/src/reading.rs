//! The result of reading a picture as a maze: its walls, its ends and where its tiles are.

use parlour_core::{BitGrid, Point, Size};

use crate::ends::Ends;
use crate::geometry::{Bounds, Place};
use crate::tiles;

/// Which of a picture's two tones the walls have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Dark,
    Light,
}

impl Tone {
    pub fn other(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

/// What a tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The maze has thin walls. Each tile is a cell, the place for a wall between two cells, or a
    /// post at a corner.
    Cells,
    Blocks,
    /// Each pixel is a tile.
    Pixels,
    /// Each pixel is a tile, and those outside the maze's outline count as wall.
    Outline,
}

/// Where in the picture the middle of each tile is.
#[derive(Clone, Debug)]
pub enum Placement {
    Upright { columns: Vec<f32>, rows: Vec<f32> },
    Bent { size: Size, middles: Vec<Place> },
}

impl Placement {
    /// The placement in which each tile is one pixel, starting at `corner`.
    pub fn pixels(corner: Point, size: Size) -> Self {
        let count = |first: usize, length| (first..first + length).map(|at| at as f32).collect();
        Self::Upright {
            columns: count(corner.x, size.width),
            rows: count(corner.y, size.height),
        }
    }

    pub fn middle(&self, tile: Point) -> Place {
        match self {
            Self::Upright { columns, rows } => Place::new(columns[tile.x], rows[tile.y]),
            Self::Bent { size, middles } => middles[size.index_of(tile)],
        }
    }

    pub fn nearest_tile(&self, place: Place) -> Point {
        let nearest = |distances: &mut dyn Iterator<Item = f32>| {
            let least = distances
                .enumerate()
                .min_by(|one, other| one.1.total_cmp(&other.1));
            least.map_or(0, |(index, _)| index)
        };
        match self {
            Self::Upright { columns, rows } => Point::new(
                nearest(&mut columns.iter().map(|x| (x - place.x).abs())),
                nearest(&mut rows.iter().map(|y| (y - place.y).abs())),
            ),
            Self::Bent { size, middles } => size.point_at(nearest(
                &mut middles.iter().map(|middle| middle.distance(place)),
            )),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub walls: BitGrid,
    pub tone: Tone,
    pub layout: Layout,
    pub placement: Placement,
    /// The width of a passage in pixels.
    pub passage: f32,
    pub ends: Ends,
    /// The open tiles at the edge of an outline.
    pub doors: Vec<Point>,
    /// Whether it is so plainly a maze that no other reading need be tried.
    pub is_sound: bool,
}

impl Reading {
    /// Cuts the reading down to `bounds`, which must hold all its floor. Each of its tiles must be
    /// one pixel of the whole picture.
    pub fn crop(&mut self, bounds: Bounds) {
        self.move_ends(|tile| Point::new(tile.x - bounds.first.x, tile.y - bounds.first.y));
        self.walls = tiles::cut(&self.walls, bounds);
        self.placement = Placement::pixels(bounds.first, bounds.size());
    }

    /// Applies `moved` to the positions of the ends and the doors, for use after cropping or
    /// scaling.
    pub fn move_ends(&mut self, moved: impl Fn(Point) -> Point) {
        let ends = match &mut self.ends {
            Ends::Shown { start, goal } => vec![&mut start.tile, &mut goal.tile],
            Ends::Unknown { only, .. } => only.iter_mut().collect(),
            Ends::Usual { .. } => Vec::new(),
        };
        for tile in ends.into_iter().chain(&mut self.doors) {
            *tile = moved(*tile);
        }
    }

    pub fn describe(&self) -> String {
        let size = self.walls.size();
        let corner = self.placement.middle(Point::default()).pixel();
        let origin = if corner == Point::default() {
            String::new()
        } else {
            format!(" (tile 0,0 is pixel {corner})")
        };

        let tiles = match self.layout {
            Layout::Cells => format!("of {} cells", Size::new(size.width / 2, size.height / 2)),
            Layout::Blocks => format!("of {size} blocks"),
            Layout::Pixels => format!("at a pixel a tile{origin}"),
            Layout::Outline => format!("at a pixel a tile inside its outline{origin}"),
        };
        let tone = match self.tone {
            Tone::Dark => "dark",
            Tone::Light => "light",
        };
        format!("a picture {tiles}, {tone} walls, {}", self.ends.describe())
    }

    /// A sentence for an error message, which tells the user how to work out the X,Y of a tile.
    pub fn explain_tiles(&self) -> String {
        let size = self.walls.size();
        let corner = self.placement.middle(Point::default()).pixel();
        match self.layout {
            Layout::Cells => format!(
                "the top left cell is 1,1 and the bottom right one is {},{}",
                size.width - 2,
                size.height - 2
            ),
            Layout::Blocks => format!(
                "the top left block is 0,0 and the bottom right one is {},{}",
                size.width - 1,
                size.height - 1
            ),
            _ if corner == Point::default() => "X,Y is a pixel of the picture".to_owned(),
            _ => format!(
                "X,Y counts pixels from the maze's corner, which is at {corner} in the picture"
            ),
        }
    }
}
