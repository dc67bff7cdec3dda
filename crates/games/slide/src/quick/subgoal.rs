//! The plan that people use: finish the top row or the left column, a tile at a time, and go on
//! with the smaller board that is left.

use std::sync::OnceLock;

use parlour_core::{Direction, Point, Size};

const UNREACHED: u8 = u8::MAX;

/// One step of the plan, which brings one tile home.
pub(super) struct Subgoal {
    pub tile: usize,
    /// The last tile of a row or column cannot get in unless the tile before it, its partner, makes
    /// way. These are the cells that the partner may use, with its home first. For other tiles the
    /// list is empty.
    partner_cells: Vec<usize>,
    /// The cells that moves may use.
    is_free: Vec<bool>,
    size: Size,
    /// The fewest moves that reach the subgoal, from each [`Position`]. It is built on first use,
    /// since a board that is nearly solved needs few of these tables.
    table: OnceLock<Vec<u8>>,
}

/// Where the blank, a subgoal's tile and its partner are.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// An index into [`Subgoal::partner_cells`].
    pub partner: u8,
    pub tile: u8,
    pub blank: u8,
}

/// The subgoals that solve a board of `size`, in order.
pub(super) fn plan(size: Size) -> Vec<Subgoal> {
    let mut subgoals = Vec::new();
    let mut is_free = vec![true; size.area()];
    let mut corner = Point::new(0, 0);

    while corner.y < size.height - 1 {
        let is_row = size.height - corner.y >= size.width - corner.x;
        let (length, depth) = match is_row {
            true => (size.width - corner.x, size.height - corner.y),
            false => (size.height - corner.y, size.width - corner.x),
        };
        let cell = |along: usize, inward: usize| match is_row {
            true => size.index_of(Point::new(corner.x + along, corner.y + inward)),
            false => size.index_of(Point::new(corner.x + inward, corner.y + along)),
        };

        for along in 0..length - 1 {
            subgoals.push(Subgoal::new(cell(along, 0), Vec::new(), &is_free, size));
            is_free[cell(along, 0)] = along == length - 2;
        }
        let end = (0..depth.min(3))
            .flat_map(|inward| [cell(length - 2, inward), cell(length - 1, inward)]);
        subgoals.push(Subgoal::new(
            cell(length - 1, 0),
            end.collect(),
            &is_free,
            size,
        ));
        is_free[cell(length - 2, 0)] = false;
        is_free[cell(length - 1, 0)] = false;

        corner.y += usize::from(is_row);
        corner.x += usize::from(!is_row);
    }
    subgoals.push(Subgoal::new(size.area() - 2, Vec::new(), &is_free, size));
    subgoals
}

impl Subgoal {
    fn new(tile: usize, partner_cells: Vec<usize>, is_free: &[bool], size: Size) -> Self {
        Self {
            tile,
            partner_cells,
            is_free: is_free.to_vec(),
            size,
            table: OnceLock::new(),
        }
    }

    /// Searches breadth first, from every position in which the subgoal is reached.
    fn build_table(&self) -> Vec<u8> {
        let free_neighbours = |point: Point| {
            let beside = Direction::ALL
                .into_iter()
                .filter_map(|way| self.size.step(point, way));
            let cells = beside.map(|point| self.size.index_of(point));
            cells.filter(|&cell| self.is_free[cell]).collect()
        };
        let neighbours: Vec<Vec<usize>> = self.size.points().map(free_neighbours).collect();

        let is_taken = |cell| cell == self.tile || Some(&cell) == self.partner_cells.first();
        let blanks = (0..self.size.area()).filter(|&cell| self.is_free[cell] && !is_taken(cell));
        let mut queue: Vec<Position> = blanks
            .map(|blank| Position {
                partner: 0,
                tile: self.tile as u8,
                blank: blank as u8,
            })
            .collect();

        let mut table = vec![UNREACHED; self.partner_cells.len().max(1) * self.size.area().pow(2)];
        for &done in &queue {
            table[self.index_of(done)] = 0;
        }

        let mut next = 0;
        while let Some(&position) = queue.get(next) {
            next += 1;
            let moves = table[self.index_of(position)] + 1;
            for &from in &neighbours[usize::from(position.blank)] {
                if let Some(after) = self.after(position, from)
                    && table[self.index_of(after)] == UNREACHED
                {
                    table[self.index_of(after)] = moves;
                    queue.push(after);
                }
            }
        }
        table
    }

    /// The position after the tile in `from` has moved, or `None` if that would undo an earlier
    /// subgoal.
    #[inline]
    pub fn after(&self, mut position: Position, from: usize) -> Option<Position> {
        if !self.is_free[from] {
            return None;
        }
        let to = std::mem::replace(&mut position.blank, from as u8);
        if from == usize::from(position.tile) {
            position.tile = to;
        } else if self.partner_cells.get(usize::from(position.partner)) == Some(&from) {
            let place = self
                .partner_cells
                .iter()
                .position(|&cell| cell == usize::from(to))?;
            position.partner = place as u8;
        }
        Some(position)
    }

    /// The fewest moves that reach the subgoal. On a solvable board it can always be reached.
    #[inline]
    pub fn moves_left(&self, position: Position) -> u8 {
        if usize::from(position.tile) == self.tile && position.partner == 0 {
            return 0;
        }
        self.table.get_or_init(|| self.build_table())[self.index_of(position)]
    }

    #[inline]
    fn index_of(&self, position: Position) -> usize {
        let cells = self.size.area();
        let row = usize::from(position.partner) * cells + usize::from(position.tile);
        row * cells + usize::from(position.blank)
    }
}
