//! Cells of any grid as a graph, in which neighbours share a side.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashMapExt};
use kurbo::{CubicBez, Line, ParamCurve, ParamCurveExtrema, PathSeg, Point, Rect, Vec2};

use crate::Grid;
use crate::grid::Cell;

/// The cells of a maze, before any wall is opened. Cells and sides are numbered from 0.
#[derive(Debug)]
pub struct Tiling {
    pub grid: Grid,
    pub middles: Vec<Point>,
    pub sides: Vec<Side>,
    /// The numbers of each cell's sides, one cell after another.
    sides_by_cell: Vec<usize>,
    /// The cell beyond each of those sides. Carving is quicker for not having to look in `sides`.
    beyond_by_cell: Vec<Option<u32>>,
    /// Where each cell's sides start in `sides_by_cell`.
    starts: Vec<usize>,
}

/// A place where a wall may stand.
#[derive(Debug)]
pub struct Side {
    /// Its ends, which go clockwise round `cell`.
    pub ends: [Point; 2],
    pub cell: usize,
    /// The cell on the other side. A side of the outline has none.
    pub beyond: Option<usize>,
}

/// A point as the key of a map. Adding zero turns a negative zero into a positive one.
pub fn key_of(point: Point) -> [u64; 2] {
    [point.x, point.y].map(|number| (number + 0.0).to_bits())
}

impl Tiling {
    pub fn new(grid: Grid, cells: &[Cell]) -> Self {
        let mut tiling = Self {
            grid,
            middles: cells.iter().map(|cell| cell.middle).collect(),
            sides: Vec::new(),
            sides_by_cell: Vec::new(),
            beyond_by_cell: Vec::new(),
            starts: vec![0],
        };
        let mut unmatched: HashMap<_, usize> = HashMap::new();

        for (cell, Cell { corners, .. }) in cells.iter().enumerate() {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let mut key = [from, to].map(key_of);
                key.sort_unstable();

                let side = match unmatched.entry(key) {
                    Entry::Occupied(met) => {
                        tiling.sides[*met.get()].beyond = Some(cell);
                        met.remove()
                    }
                    Entry::Vacant(new) => {
                        let (ends, beyond) = ([from, to], None);
                        tiling.sides.push(Side { ends, cell, beyond });
                        *new.insert(tiling.sides.len() - 1)
                    }
                };
                tiling.sides_by_cell.push(side);
            }
            tiling.starts.push(tiling.sides_by_cell.len());
        }

        let beyond = (0..cells.len()).flat_map(|cell| {
            let (tiling, sides) = (&tiling, tiling.sides_of(cell).iter());
            sides.map(move |&side| Some(tiling.across(cell, side)? as u32))
        });
        tiling.beyond_by_cell = beyond.collect();
        tiling
    }

    pub fn cell_count(&self) -> usize {
        self.middles.len()
    }

    /// The sides of `cell`, clockwise. A square's start at the top.
    pub fn sides_of(&self, cell: usize) -> &[usize] {
        &self.sides_by_cell[self.starts[cell]..self.starts[cell + 1]]
    }

    /// The cell that shares `side` with `cell`.
    pub fn across(&self, cell: usize, side: usize) -> Option<usize> {
        let side = &self.sides[side];
        match side.cell == cell {
            true => side.beyond,
            false => Some(side.cell),
        }
    }

    /// Each cell beside `cell`, after the side that they share.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        let beyond = &self.beyond_by_cell[self.starts[cell]..];
        let sides = self.sides_of(cell).iter().zip(beyond);
        sides.filter_map(|(&side, &next)| Some((side, next? as usize)))
    }

    /// Each side that two cells share, with those cells.
    pub fn inner_sides(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        let sides = self.sides.iter().enumerate();
        sides.filter_map(|(number, side)| Some((number, [side.cell, side.beyond?])))
    }

    pub fn outline(&self) -> impl Iterator<Item = usize> {
        (0..self.sides.len()).filter(|&side| self.sides[side].beyond.is_none())
    }

    /// The line or the arc that `side` follows.
    pub fn curve(&self, side: usize) -> PathSeg {
        let [from, to] = self.sides[side].ends;
        let distance = |point: Point| point.to_vec2().length().round();
        match self.grid == Grid::Round && distance(from) == distance(to) {
            true => arc(Point::ZERO, from, to),
            false => Line::new(from, to).into(),
        }
    }

    pub fn middle_of_side(&self, side: usize) -> Point {
        self.curve(side).eval(0.5)
    }

    /// The direction through `side` out of its first cell, with a length of 1.
    pub fn outwards(&self, side: usize) -> Vec2 {
        let [from, to] = self.sides[side].ends;
        (from - to).normalize().turn_90()
    }

    pub fn bounds(&self) -> Rect {
        let boxes = self.outline().map(|side| self.curve(side).bounding_box());
        boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
    }
}

/// The arc round `centre` between two points, which are at most a quarter turn apart. PDF has no
/// other arc than this curve, whose error is under a three-thousandth of the radius.
pub fn arc(centre: Point, from: Point, to: Point) -> PathSeg {
    let (first, second) = (from - centre, to - centre);
    let square = first.length_squared();
    let sum = square + first.dot(second);
    let handle = 4.0 / 3.0 * ((2.0 * square * sum).sqrt() - sum) / first.cross(second);

    let controls = (
        from + handle * first.turn_90(),
        to - handle * second.turn_90(),
    );
    CubicBez::new(from, controls.0, controls.1, to).into()
}

#[cfg(test)]
mod tests {
    use parlour_core::Size;

    use super::*;

    fn tiling(grid: Grid, width: usize, height: usize) -> Tiling {
        Tiling::new(grid, &grid.cells(Size::new(width, height), false))
    }

    #[test]
    fn neighbours_find_each_other_on_every_grid() {
        for (grid, outline) in [
            (Grid::Square, 2 * 31 + 2 * 30),
            (Grid::Hex, 4 * 31 + 4 * 30 - 2),
            (Grid::Triangle, 2 * 15 + 2 * 30),
            (Grid::Round, 96),
        ] {
            assert_eq!(tiling(grid, 31, 30).outline().count(), outline, "{grid}");
        }
    }

    #[test]
    fn a_grid_is_as_large_as_it_says() {
        for &grid in Grid::ALL {
            let error = tiling(grid, 9, 8).bounds().size() - grid.extent(Size::new(9, 8));
            assert!(error.to_vec2().length() < 1e-3, "{grid}: {error}");
        }
    }

    #[test]
    fn a_round_grid_has_true_arcs_and_even_cells() {
        let round = tiling(Grid::Round, 80, 80);
        for (side, Side { ends, cell, .. }) in round.sides.iter().enumerate() {
            assert!((0.79..1.8).contains(&ends[0].distance(ends[1])));
            let outwards = round.middle_of_side(side) - round.middles[*cell];
            assert!(round.outwards(side).dot(outwards) > 0.0);

            if let PathSeg::Cubic(arc) = round.curve(side) {
                let radius = arc.eval(0.2).to_vec2().length();
                assert!((radius - radius.round()).abs() < 1e-4);
            }
        }
    }
}
