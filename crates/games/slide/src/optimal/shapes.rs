//! Which cells a pattern's tiles cover, and the regions into which they cut the other cells.
//!
//! The covered cells are the pattern's *shape*. The blank can go anywhere in its region without
//! moving one of the pattern's tiles, so a table needs to know only the region. A shape together
//! with the blank's region is a *layout*.

use parlour_core::Size;

/// A set of cells, with one bit for each cell.
pub(super) type Cells = u16;

const BITS_PER_CELL: usize = 3;
const FIRST_LAYOUT_SHIFT: usize = 16 * BITS_PER_CELL;

/// Facts about one shape, packed into a `u64`. Each cell has three bits, which hold its rank if it
/// is covered, or its region's number if it is free. The bits above those hold the number of the
/// shape's first layout.
#[derive(Clone, Copy, Default)]
struct Shape(u64);

impl Shape {
    /// How many covered cells come before the covered `cell`.
    fn rank_of(self, cell: usize) -> usize {
        (self.0 >> (BITS_PER_CELL * cell)) as usize & 7
    }

    fn layout_with_blank(self, cell: usize) -> usize {
        // For a free cell, the bits that `rank_of` reads hold the number of its region.
        self.first_layout() + self.rank_of(cell)
    }

    fn first_layout(self) -> usize {
        (self.0 >> FIRST_LAYOUT_SHIFT) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub covered: Cells,
    pub region: Cells,
}

/// One of a pattern's tiles moving into the blank's region.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// The layout that it leads to.
    pub layout: usize,
    pub rank_before: usize,
    pub rank_after: usize,
}

/// Every shape on a board of up to 16 cells.
pub(super) struct Shapes {
    size: Size,
    dark: Cells,
    /// Indexed by the set of cells that the shape covers.
    shapes: Vec<Shape>,
    /// The layouts for each number of tiles.
    layouts: [Vec<Layout>; 9],
}

impl Shapes {
    /// The shapes of patterns with these `counts` of tiles.
    pub fn new(size: Size, counts: &[usize]) -> Self {
        let grid = Grid::new(size);
        let mut layouts: [Vec<Layout>; 9] = Default::default();
        let shapes = (0..=grid.all).map(|covered| match covered.count_ones() as usize {
            count if counts.contains(&count) => grid.describe(covered, &mut layouts[count]),
            _ => Shape::default(),
        });

        Self {
            size,
            dark: size
                .points()
                .filter(|point| (point.x + point.y) % 2 == 1)
                .map(|point| 1 << size.index_of(point))
                .sum(),
            shapes: shapes.collect(),
            layouts,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that each shape covers, in rising order.
    pub fn all(&self) -> impl Iterator<Item = Cells> {
        (0..=Grid::new(self.size).all).filter(|covered| {
            let layouts = self.layouts.get(covered.count_ones() as usize);
            layouts.is_some_and(|layouts| !layouts.is_empty())
        })
    }

    pub fn layouts(&self, tiles: usize) -> &[Layout] {
        &self.layouts[tiles]
    }

    /// The number of the layout with these `covered` cells and this `blank`. Layouts are numbered
    /// separately for each count of tiles.
    pub fn layout_of(&self, covered: Cells, blank: usize) -> usize {
        self.shapes[usize::from(covered)].layout_with_blank(blank)
    }

    pub fn first_layout(&self, covered: Cells) -> usize {
        self.shapes[usize::from(covered)].first_layout()
    }

    /// Imagine the board coloured like a chessboard. This is 1 if an odd number of `cells` are
    /// dark, and otherwise 0. Moving a tile always changes it.
    pub fn parity(&self, cells: Cells) -> u8 {
        ((cells & self.dark).count_ones() % 2) as u8
    }

    pub fn exit(&self, covered: Cells, from: usize, to: usize) -> Exit {
        let after = self.shapes[usize::from(covered ^ (1 << from) ^ (1 << to))];
        Exit {
            layout: after.layout_with_blank(from),
            rank_before: self.shapes[usize::from(covered)].rank_of(from),
            rank_after: after.rank_of(to),
        }
    }

    /// Every move of a pattern's tile from `layout`.
    pub fn exits(&self, Layout { covered, region }: Layout) -> impl Iterator<Item = Exit> {
        let grid = Grid::new(self.size);
        cells_in(region).flat_map(move |to| {
            cells_in(grid.around(1 << to) & covered).map(move |from| self.exit(covered, from, to))
        })
    }
}

pub(super) fn cells_in(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// Bit masks for flood-filling a region, in all directions at once.
struct Grid {
    width: usize,
    all: Cells,
    left_column: Cells,
}

impl Grid {
    fn new(size: Size) -> Self {
        Self {
            width: size.width,
            all: Cells::MAX >> (16 - size.area()),
            left_column: (0..size.height).map(|y| 1 << (y * size.width)).sum(),
        }
    }

    /// Adds the layouts of `covered` to `layouts`.
    fn describe(&self, covered: Cells, layouts: &mut Vec<Layout>) -> Shape {
        let first_layout = layouts.len();
        let mut bits = (first_layout as u64) << FIRST_LAYOUT_SHIFT;
        for (rank, cell) in cells_in(covered).enumerate() {
            bits |= (rank as u64) << (BITS_PER_CELL * cell);
        }

        let mut free = self.all & !covered;
        while free != 0 {
            let region = self.flood(1 << free.trailing_zeros(), free);
            for cell in cells_in(region) {
                bits |= ((layouts.len() - first_layout) as u64) << (BITS_PER_CELL * cell);
            }
            layouts.push(Layout { covered, region });
            free &= !region;
        }
        Shape(bits)
    }

    /// The cells beside any of `cells`, and perhaps some beyond the board.
    fn around(&self, cells: Cells) -> Cells {
        let right = (cells << 1) & !self.left_column;
        let left = (cells & !self.left_column) >> 1;
        right | left | cells << self.width | cells >> self.width
    }

    fn flood(&self, mut region: Cells, free: Cells) -> Cells {
        loop {
            let grown = region | self.around(region) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
