//! The shortest routes between the cells of a level. Those from a cell are found on first use.
//!
//! The tables are packed tightly, because a batch of games is as fast as the processor's cache lets
//! it be. A cell is its index in reading order.

use std::sync::OnceLock;

use parlour_pacman::Level;

/// On a level with more open cells, routes are searched for each time, as keeping them all could
/// take gigabytes.
const MAX_CACHED_CELLS: usize = Route::MAX_STEPS as usize;
const UNREACHED: u16 = u16::MAX;

pub(super) struct RouteTable {
    /// For each cell, its place among the open cells. Every wall has the place after the last.
    places: Vec<u32>,
    open_cells: usize,
    /// The routes from each open cell, by its place. It is empty on a large level.
    rows: Vec<OnceLock<Row>>,
}

#[derive(Clone)]
struct Row {
    /// The route to each open cell, by its place.
    to: Box<[Route]>,
    /// Each cell that can be reached with the route to it, nearest first.
    nearest_first: Box<[(u16, Route)]>,
}

/// The routes from one cell.
#[derive(Clone, Copy)]
pub(super) struct Routes<'a> {
    places: &'a [u32],
    row: &'a Row,
}

/// The length of a shortest route, and each direction in which one can begin.
#[derive(Clone, Copy)]
pub(super) struct Route(u16);

impl Route {
    const MAX_STEPS: u16 = u16::MAX >> 4;

    fn new(steps: u16, first_ways: u8) -> Self {
        Self(steps.min(Self::MAX_STEPS) << 4 | u16::from(first_ways))
    }

    /// A longer route than [`Self::MAX_STEPS`] counts as that long.
    #[inline]
    pub fn steps(self) -> u16 {
        self.0 >> 4
    }

    /// One over the steps for each direction that begins this route, and 0 for the others. It is
    /// all 0 unless `is_there`, which costs no branch.
    #[inline]
    pub fn nearness(self, is_there: bool) -> [f32; 4] {
        static FLAGS: [[f32; 4]; 16] = {
            let (mut flags, mut index) = ([[0.0; 4]; 16], 0);
            while index < 16 * 4 {
                flags[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as f32;
                index += 1;
            }
            flags
        };

        let value = 1.0 / f32::from(self.steps().max(1));
        FLAGS[usize::from(self.first_ways() * u8::from(is_there))].map(|flag| flag * value)
    }

    /// A bit for each direction. The route from a cell to itself has all four, and the route to a
    /// cell that cannot be reached has none.
    #[inline]
    fn first_ways(self) -> u8 {
        self.0 as u8 & 0b1111
    }
}

impl RouteTable {
    pub fn new(level: &Level) -> Self {
        let is_open = level
            .size()
            .points()
            .map(|cell| !level.cell(cell).is_wall());
        let open_cells = is_open.clone().filter(|&is_open| is_open).count();
        let mut free_places = 0..;
        let place = |is_open: bool| is_open.then(|| free_places.next()).flatten();

        Self {
            places: is_open
                .map(place)
                .map(|place| place.unwrap_or(open_cells as u32))
                .collect(),
            open_cells,
            rows: vec![
                OnceLock::new();
                if open_cells <= MAX_CACHED_CELLS {
                    open_cells
                } else {
                    0
                }
            ],
        }
    }

    /// Gives the routes from `start` to `use_them`.
    #[inline]
    pub fn with_routes<T>(
        &self,
        level: &Level,
        start: usize,
        use_them: impl FnOnce(Routes) -> T,
    ) -> T {
        let fresh;
        let row = match self.rows.get(self.places[start] as usize) {
            Some(row) => row.get_or_init(|| self.row(level, start)),
            None => {
                fresh = self.row(level, start);
                &fresh
            }
        };
        use_them(Routes {
            places: &self.places,
            row,
        })
    }

    /// The exact steps between two open cells, if there is a route.
    pub fn distance(&self, level: &Level, from: usize, to: usize) -> Option<u16> {
        if self.rows.is_empty() {
            return Some(search(level, from).steps[to]).filter(|&steps| steps != UNREACHED);
        }
        let route = self.with_routes(level, from, |routes| routes.to(to));
        (route.first_ways() != 0).then_some(route.steps())
    }

    #[cold]
    fn row(&self, level: &Level, start: usize) -> Row {
        let found = search(level, start);
        let route = |cell: u16| {
            Route::new(
                found.steps[usize::from(cell)],
                found.first_ways[usize::from(cell)],
            )
        };
        let nearest_first: Box<[_]> = found
            .order
            .iter()
            .map(|&cell| (cell, route(cell)))
            .collect();

        let mut to = vec![Route::new(UNREACHED, 0); self.open_cells + 1];
        for &(cell, route) in &nearest_first {
            to[self.places[usize::from(cell)] as usize] = route;
        }
        Row {
            to: to.into(),
            nearest_first,
        }
    }
}

impl Routes<'_> {
    #[inline]
    pub fn to(&self, cell: usize) -> Route {
        self.row.to[self.places[cell] as usize]
    }

    /// The nearest cell whose bit is set in `cells`, and the route to it.
    #[inline]
    pub fn nearest(&self, cells: &[u64]) -> Option<(usize, Route)> {
        let mut all = self
            .row
            .nearest_first
            .iter()
            .map(|&(cell, route)| (cell.into(), route));
        all.find(|&(cell, _)| has_bit(cells, cell))
    }
}

#[inline]
pub(super) fn has_bit(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 == 1
}

/// What a breadth-first search finds out about each cell.
struct Search {
    steps: Vec<u16>,
    first_ways: Vec<u8>,
    /// The cells in the order in which they were reached.
    order: Vec<u16>,
}

fn search(level: &Level, start: usize) -> Search {
    let size = level.size();
    let (mut steps, mut first_ways) = (vec![UNREACHED; size.area()], vec![0; size.area()]);
    let mut order = vec![start as u16];
    (steps[start], first_ways[start]) = (0, 0b1111);

    let mut done = 0;
    while let Some(here) = order.get(done).map(|&cell| usize::from(cell)) {
        done += 1;
        let point = size.point_at(here);

        for way in level.ways(point).iter() {
            let next = size.index_of(size.wrapping_step(point, way));
            if steps[next] == UNREACHED {
                steps[next] = steps[here] + 1;
                order.push(next as u16);
            }
            if steps[next] == steps[here] + 1 {
                first_ways[next] |= if here == start {
                    1 << way.index()
                } else {
                    first_ways[here]
                };
            }
        }
    }
    Search {
        steps,
        first_ways,
        order,
    }
}
