//! Choosing the cells that make up a shape. Only whole cells are used, so none is a sliver.

use std::collections::VecDeque;
use std::iter;

use kurbo::{Point, Rect, Vec2};
use parlour_core::{DisjointSets, Rng, Size};

use super::Stencil;
use crate::Grid;
use crate::grid::Cell;
use crate::tiling::Tiling;

/// How much of a cell the shape covers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cover {
    None,
    Little,
    Most,
    All,
}

impl Stencil {
    /// The connected cells of `grid` that fill the shape when it is `rows` high.
    pub fn cut(&self, grid: Grid, rows: usize) -> Vec<Cell> {
        let height = rows as f64 * grid.pitch().height;
        let width = height * self.aspect();
        let covered = |cells: Vec<Cell>, origin: Vec2| {
            let cover = |cell: &Cell| {
                self.cover(cell, |point| {
                    ((point - origin).to_vec2() / height).to_point()
                })
            };
            (Vec::from_iter(cells.iter().map(cover)), cells)
        };

        let (covers, cells) = if grid == Grid::Round {
            let origin = -height * self.deepest_point().to_vec2();
            let bounds = Rect::new(-width / 2.0, 0.0, width / 2.0, height) + origin;
            covered(rings_over(bounds), origin)
        } else {
            // An odd number of columns puts a cell under the tip of a heart or a star.
            let columns = ((width / grid.pitch().width) as usize + 1) | 1;
            let [usual, flipped] = [false, true].map(|is_flipped| {
                covered(grid.cells(Size::new(columns, rows), is_flipped), Vec2::ZERO)
            });
            let is_split = |cover: &&Cover| matches!(cover, Cover::Little | Cover::Most);
            std::cmp::min_by_key(usual, flipped, |(covers, _)| {
                covers.iter().filter(is_split).count()
            })
        };

        let tiling = Tiling::new(grid, &cells);
        let mut chosen = without_burrs(&tiling, &covers);
        join_pieces(&tiling, &mut chosen);
        let cells = cells.into_iter().zip(chosen);
        cells
            .filter_map(|(cell, is_chosen)| is_chosen.then_some(cell))
            .collect()
    }

    fn cover(&self, cell: &Cell, scaled: impl Fn(Point) -> Point) -> Cover {
        let near_corners = cell
            .corners
            .iter()
            .map(|&corner| cell.middle.lerp(corner, 0.6));
        // The middle counts for more, which settles a tie.
        let samples = near_corners.chain([cell.middle; 2]);
        let covered = samples.filter(|&point| self.covers(scaled(point))).count();

        match cell.corners.len() + 2 {
            _ if covered == 0 => Cover::None,
            all if covered == all => Cover::All,
            all if 2 * covered >= all => Cover::Most,
            _ => Cover::Little,
        }
    }

    /// The point of the shape that is farthest from its edge, where a round maze has its centre.
    /// Of points that are about as far, it is the nearest to the middle, or in a word to the end.
    fn deepest_point(&self) -> Point {
        const STEPS: i32 = 24;

        let step = self.aspect().max(1.0) / f64::from(2 * STEPS);
        let middle = Point::new(0.0, 0.5);
        let offsets = (-STEPS - 1..=STEPS + 1).map(|steps| f64::from(steps) * step);
        let points = offsets
            .clone()
            .flat_map(|y| offsets.clone().map(move |x| middle + (x, y)));
        let (inside, outside): (Vec<_>, Vec<_>) = points.partition(|&point| self.covers(point));

        let (preferred, pull) = match self.is_sideways() {
            true => (Point::new(self.aspect() / 2.0, 0.5), 0.15),
            false => (middle, 0.05),
        };
        let merit = |point: Point| {
            let distances = outside.iter().map(|&other| point.distance_squared(other));
            let depth = distances.fold(f64::INFINITY, f64::min).sqrt();
            depth - pull * point.distance_squared(preferred).sqrt()
        };
        let judged = inside.into_iter().map(|point| (merit(point), point));
        let best = judged.max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or(middle, |(_, point)| point)
    }
}

/// The cells of a round grid that lie on or near `bounds`.
fn rings_over(bounds: Rect) -> Vec<Cell> {
    let farthest = Vec2::new(bounds.x1.max(-bounds.x0), bounds.y1.max(-bounds.y0));
    let across = 2 * (farthest.length_squared().sqrt() as usize + 2);

    let mut cells = Grid::Round.cells(Size::new(across, across), false);
    cells.retain(|cell| bounds.inflate(2.0, 2.0).contains(cell.middle));
    cells
}

/// Chooses the cells that are mostly covered, but not one that only juts out from the edge.
fn without_burrs(tiling: &Tiling, covers: &[Cover]) -> Vec<bool> {
    let is_covered = |cell: usize| covers[cell] >= Cover::Most;
    // A square that juts out makes a good tip, but a triangle or a part of a ring looks torn.
    let min_neighbours = match tiling.grid {
        Grid::Triangle | Grid::Round => 2,
        _ => 1,
    };

    let is_chosen = |cell: usize| {
        let neighbours = tiling
            .neighbours(cell)
            .filter(|&(_, other)| is_covered(other));
        let is_centre = tiling.grid == Grid::Round && cell == 0;
        is_centre
            || match covers[cell] {
                Cover::All => true,
                Cover::Most => neighbours.count() >= min_neighbours,
                _ => false,
            }
    };
    (0..covers.len()).map(is_chosen).collect()
}

/// Joins the pieces of a shape, such as the letters of a word, by the shortest bridges.
fn join_pieces(tiling: &Tiling, chosen: &mut [bool]) {
    /// For any cell, the nearest chosen cell and the way back to it.
    #[derive(Clone, Copy)]
    struct Reached {
        source: usize,
        previous: Option<usize>,
        distance: usize,
    }

    let mut reached: Vec<Option<Reached>> = vec![None; chosen.len()];
    let mut pending = VecDeque::new();
    for source in (0..chosen.len()).filter(|&cell| chosen[cell]) {
        let (previous, distance) = (None, 0);
        let start = Reached {
            source,
            previous,
            distance,
        };
        pending.push_back((source, *reached[source].insert(start)));
    }
    while let Some((cell, here)) = pending.pop_front() {
        for (_, next) in tiling.neighbours(cell) {
            if reached[next].is_none() {
                let (previous, distance) = (Some(cell), here.distance + 1);
                let onward = Reached {
                    previous,
                    distance,
                    ..here
                };
                pending.push_back((next, *reached[next].insert(onward)));
            }
        }
    }

    let meetings = tiling.inner_sides().filter_map(|(_, cells)| {
        let (one, other) = (reached[cells[0]]?, reached[cells[1]]?);
        Some((
            one.distance + other.distance,
            [one.source, other.source],
            cells,
        ))
    });
    // Ties are broken at random. Bridges that all lay at one height would read as part of the
    // letters, and would make one straight passage.
    let mut meetings = Vec::from_iter(meetings);
    Rng::new(0).shuffle(&mut meetings);
    meetings.sort_by_key(|&(length, ..)| length);

    let mut pieces = DisjointSets::new(chosen.len());
    for (_, [one, other], cells) in meetings {
        if pieces.join(one, other) {
            let way_back =
                |cell| iter::successors(Some(cell), |&cell: &usize| reached[cell]?.previous);
            cells
                .into_iter()
                .flat_map(way_back)
                .for_each(|cell| chosen[cell] = true);
        }
    }
}
