//! From a grid and an outline to the cells of a maze, at any size.

use std::sync::Arc;

use kurbo::{Size as Extent, Vec2};
use parlour_core::Size;

use crate::Grid;
use crate::grid::ring_counts;
use crate::stencil::Stencil;
use crate::tiling::Tiling;

/// A maze needs this many cells, or it has no wrong turn.
const MIN_CELLS: usize = 4;

pub struct Mould {
    pub grid: Grid,
    pub stencil: Option<Arc<Stencil>>,
    /// The width of a plain rectangle, divided by its height.
    pub aspect: f64,
}

/// The cells of a maze and its two ends. Every candidate of one size shares it.
#[derive(Debug)]
pub struct Plan {
    pub tiling: Tiling,
    pub size: Size,
    /// The side of the outline that leads in.
    pub entrance: usize,
    /// The side that leads out. A round maze has none.
    pub exit: Option<usize>,
    pub start: usize,
    pub goal: usize,
    /// Whether the doors are at the left and right, and not at the top and bottom.
    pub is_sideways: bool,
}

impl Mould {
    /// The fewest cells that are worth printing.
    pub fn min_cells(&self) -> f64 {
        // It takes several triangles to turn one corner, and rings follow a shape only roughly.
        let (plain, factor) = match self.grid {
            Grid::Triangle => (38.0, 1.6),
            Grid::Round => (16.0, 2.8),
            _ => (16.0, 1.0),
        };
        match &self.stencil {
            Some(stencil) => factor * stencil.area() * stencil.min_height * stencil.min_height,
            None => 0.0,
        }
        .max(plain)
    }

    /// The size that has about this many `cells`.
    pub fn size_for(&self, cells: f64) -> Size {
        let pitch = self.grid.pitch();
        let nearest = |number: f64| (number.round() as usize).max(2);
        let area = self.stencil.as_deref().map_or(self.aspect, Stencil::area);
        let rows = (cells * pitch.area() / area).sqrt() / pitch.height;

        if let Some(stencil) = &self.stencil {
            let width = nearest(rows) as f64 * pitch.height * stencil.aspect();
            return Size::new((width / pitch.width).ceil() as usize, nearest(rows));
        }
        // An odd number of columns makes the two sides alike. With an even number of rows too, no
        // corner of a grid of triangles is a spike.
        let odd_columns = |rows: usize| 2 * ((cells / rows as f64 / 2.0) as usize).max(1) + 1;
        match self.grid {
            Grid::Square | Grid::Weave => {
                Size::new(nearest(cells / nearest(rows) as f64), nearest(rows))
            }
            Grid::Hex => Size::new(odd_columns(nearest(rows)), nearest(rows)),
            Grid::Triangle => Size::new(
                odd_columns(2 * nearest(rows / 2.0)),
                2 * nearest(rows / 2.0),
            ),
            Grid::Round => {
                let (mut radius, mut total) = (1, 1.0);
                for count in ring_counts().map(|count| count as f64) {
                    if total + count / 2.0 > cells {
                        break;
                    }
                    (radius, total) = (radius + 1, total + count);
                }
                Size::new(2 * radius, 2 * radius)
            }
        }
    }

    /// The most room that a maze of `size` takes, in the grid's units.
    pub fn extent(&self, size: Size) -> Extent {
        let Some(stencil) = &self.stencil else {
            return self.grid.extent(size);
        };
        let height = self.rows(stencil, size) as f64 * self.grid.pitch().height;
        // The cells at the edge reach a little beyond the shape.
        let overhang = self.grid.pitch().max_side();
        Extent::new(height * stencil.aspect() + overhang, height + overhang)
    }

    pub fn is_sideways(&self) -> bool {
        self.stencil.as_deref().is_some_and(Stencil::is_sideways)
    }

    /// There is no plan if `size` is too small to hold a maze.
    pub fn plan(&self, size: Size) -> Option<Plan> {
        if size.width.min(size.height) < 2 {
            return None;
        }
        let cells = match &self.stencil {
            Some(stencil) => stencil.cut(self.grid, self.rows(stencil, size).max(1)),
            None => self.grid.cells(size, false),
        };
        if cells.len() < MIN_CELLS {
            return None;
        }
        let tiling = Tiling::new(self.grid, &cells);

        let is_sideways = self.is_sideways();
        let onwards = match is_sideways {
            true => Vec2::new(1.0, 0.0),
            false => Vec2::new(0.0, 1.0),
        };
        let mut entrance = door(&tiling, -onwards, |_| true)?;
        if self.grid == Grid::Round {
            // A shape can put the centre near one end, and then the entrance is at the other.
            let other = door(&tiling, onwards, |_| true)?;
            let square = |side: usize| tiling.sides[side].ends[0].to_vec2().length_squared();
            if square(other) > 2.0 * square(entrance) {
                entrance = other;
            }
        }
        let start = tiling.sides[entrance].cell;
        let exit = match self.grid {
            Grid::Round => None,
            _ => Some(door(&tiling, onwards, |cell| cell != start)?),
        };
        let goal = exit.map_or(0, |exit| tiling.sides[exit].cell);

        (start != goal).then_some(Plan {
            tiling,
            size,
            entrance,
            exit,
            start,
            goal,
            is_sideways,
        })
    }

    /// The rows of the largest copy of the shape that fits in `size`.
    fn rows(&self, stencil: &Stencil, size: Size) -> usize {
        let pitch = self.grid.pitch();
        let height = size.width as f64 * pitch.width / stencil.aspect();
        size.height.min((height / pitch.height + 1e-6) as usize)
    }
}

/// The side of the outline that lies farthest in `direction`, so that an arrow has room beside it.
/// Along a straight edge, the entrance is at the top left and the exit at the bottom right.
fn door(tiling: &Tiling, direction: Vec2, allows: impl Fn(usize) -> bool) -> Option<usize> {
    let along_edge = Vec2::new(direction.y, direction.x);
    let merit = |side: usize| {
        let [from, to] = tiling.sides[side].ends;
        let (middle, chord) = (from.midpoint(to).to_vec2(), from - to);
        let facing = chord.turn_90().dot(direction) / chord.length_squared().sqrt();
        middle.dot(direction) + 0.7 * facing + 1e-6 * middle.dot(along_edge)
    };
    let sides = tiling
        .outline()
        .filter(|&side| allows(tiling.sides[side].cell));
    sides.max_by(|&one, &other| merit(one).total_cmp(&merit(other)))
}
