//! Makes random levels. It lays a grid of corridors around a ghost house, and then walls some up.

use std::collections::{HashSet, VecDeque};

use parlour_core::{Point, Rng, Size};

use crate::{Cell, Level};

const MIN_SIZE: Size = Size::new(15, 11);

/// The percentage chance that a corridor is walled up, if the maze does not need it.
const CLOSING_PERCENT: usize = 60;
/// A corridor stays open if the detour around it would take more steps than this, so that loops
/// stay short.
const MAX_DETOUR_STEPS: usize = 20;

/// The size that was given to [`generate`] is too small or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a generated level is from {MIN_SIZE} to 256x256, not {size}")]
#[non_exhaustive]
pub struct GenerateError {
    /// The size that was asked for.
    pub size: Size,
}

/// Makes a level that is mirrored left to right, with a ghost house, a tunnel, four power pellets
/// and no dead end outside the house.
///
/// # Errors
///
/// If `size` is not from 15x11 to 256x256.
pub fn generate(size: Size, seed: u64) -> Result<Level, GenerateError> {
    let is_roomy = size.width >= MIN_SIZE.width && size.height >= MIN_SIZE.height;
    let mut level = match Level::blank(size) {
        Ok(level) if is_roomy => level,
        _ => return Err(GenerateError { size }),
    };
    level.set_author("Parlour");
    level.set_title(&format!("Seed {seed}"));
    for point in size.points() {
        level.set_cell(point, Cell::WALL);
    }

    let mut rng = Rng::new(seed);
    let plan = Plan::new(size, &mut rng);
    let mut corridors = plan.corridors();
    for corridor in &corridors {
        fill(&mut level, corridor.cells(), Cell::PELLET);
    }
    fill(&mut level, [Point::new(0, plan.tunnel_row)], Cell::FLOOR);

    // The corridors that cross the tunnel are closed first, so that the tunnel is long.
    rng.shuffle(&mut corridors);
    corridors.sort_by_key(|corridor| !plan.crosses_tunnel(corridor));
    for corridor in corridors
        .iter()
        .filter(|corridor| !plan.is_essential(corridor))
    {
        if plan.crosses_tunnel(corridor) || rng.chance(CLOSING_PERCENT) {
            close_if_spare(&mut level, corridor);
        }
    }

    plan.place_house_and_spawns(&mut level);
    level.join_walls();
    Ok(level)
}

/// A straight run between two junctions, from left to right or downwards.
struct Corridor {
    from: Point,
    to: Point,
}

impl Corridor {
    fn cells(&self) -> impl Iterator<Item = Point> {
        let rows = self.from.y..=self.to.y;
        rows.flat_map(|y| (self.from.x..=self.to.x).map(move |x| Point::new(x, y)))
    }

    fn inner_cells(&self) -> impl Iterator<Item = Point> {
        self.cells()
            .filter(|&cell| cell != self.from && cell != self.to)
    }
}

/// Where the left half's corridors may run.
struct Plan {
    size: Size,
    columns: Vec<usize>,
    rows: Vec<usize>,
    /// The last column of the left half.
    middle: usize,
    /// The corridor round the house: its left side, its top and its bottom.
    ring_left: usize,
    ring_top: usize,
    ring_bottom: usize,
    tunnel_row: usize,
    pacman_row: usize,
}

impl Plan {
    fn new(size: Size, rng: &mut Rng) -> Self {
        let middle = (size.width - 1) / 2;
        let ring_left = middle - 4;
        let ring_top = ((size.height - 7) / 2).max(3);
        let ring_bottom = ring_top + 4;

        let mut columns = spaced(1, ring_left, rng);
        columns.push(middle - 1);

        let below = spaced(ring_bottom, size.height - 2, rng);
        let pacman_row = below[1];
        let mut rows = spaced(1, ring_top, rng);
        rows.push(ring_top + 2);
        rows.extend(below);

        Self {
            size,
            columns,
            rows,
            middle,
            ring_left,
            ring_top,
            ring_bottom,
            tunnel_row: ring_top + 2,
            pacman_row,
        }
    }

    fn corridors(&self) -> Vec<Corridor> {
        let across_middle = self.size.width - self.middle;
        let stops: Vec<usize> = self
            .columns
            .iter()
            .copied()
            .chain([across_middle])
            .collect();

        let mut corridors = Vec::new();
        for &y in &self.rows {
            corridors.extend(stops.windows(2).map(|pair| Corridor {
                from: Point::new(pair[0], y),
                to: Point::new(pair[1], y),
            }));
        }
        for &x in &self.columns {
            corridors.extend(self.rows.windows(2).map(|pair| Corridor {
                from: Point::new(x, pair[0]),
                to: Point::new(x, pair[1]),
            }));
        }

        let is_in_house = |cell: Point| cell.x > self.ring_left && cell.y == self.tunnel_row;
        corridors.retain(|corridor| !corridor.cells().any(is_in_house));
        corridors
    }

    /// Whether `point`, in the left half or just past it, is in the house or the ring round it.
    fn is_within_ring(&self, point: Point) -> bool {
        point.x >= self.ring_left && (self.ring_top..=self.ring_bottom).contains(&point.y)
    }

    fn is_essential(&self, corridor: &Corridor) -> bool {
        let holds_spawn = corridor.to.x > self.middle && corridor.to.y == self.pacman_row;
        holds_spawn || corridor.cells().all(|cell| self.is_within_ring(cell))
    }

    fn crosses_tunnel(&self, corridor: &Corridor) -> bool {
        corridor.to.x == 1 && [corridor.from.y, corridor.to.y].contains(&self.tunnel_row)
    }

    /// Clears the cells of the ghost house, and places the spawns and the power pellets.
    fn place_house_and_spawns(&self, level: &mut Level) {
        let (middle, house_row) = (self.middle, self.tunnel_row);
        let left_half = Size::new(middle + 1, self.size.height).points();
        let is_open = |point: &Point| !level.cell(*point).is_wall();

        let ring = left_half
            .filter(|&point| self.is_within_ring(point))
            .filter(is_open);
        let tunnel = (0..middle).map(|x| Point::new(x, house_row));
        let tunnel = tunnel.take_while(|&point| level.ways(point).len() == 2 && point.x < 5);
        let house = [
            Point::new(middle, house_row - 1),
            Point::new(middle - 1, house_row),
        ];
        let bare: Vec<Point> = ring.chain(tunnel).chain(house).collect();
        fill(level, bare, Cell::FLOOR);

        let ghosts = [middle - 2, middle].map(|x| Point::new(x, house_row));
        fill(level, ghosts, Cell::GHOST);
        if self.size.width % 2 == 1 {
            fill(level, [Point::new(middle, self.ring_top)], Cell::GHOST);
        }
        fill(level, [Point::new(middle, self.ring_bottom)], Cell::FRUIT);

        let power = [2, self.size.height - 3].map(|y| Point::new(1, y));
        fill(level, power, Cell::POWER);

        let spawn = Point::new(middle, self.pacman_row);
        fill(level, [spawn], Cell::FLOOR);
        level.set_cell(spawn, Cell::PACMAN);
    }
}

/// Returns rising numbers from `first` to `last`, with random gaps of 2 to 4, most often 3. For
/// example, from 1 to 9 it may give `[1, 4, 7, 9]`.
fn spaced(first: usize, last: usize, rng: &mut Rng) -> Vec<usize> {
    const GAPS: [usize; 6] = [2, 3, 3, 3, 3, 4];

    let mut numbers = vec![first];
    let mut next = first;
    while next < last {
        let gap = GAPS[rng.below(GAPS.len())];
        if next + gap == last || next + gap + 2 <= last {
            next += gap;
            numbers.push(next);
        }
    }
    numbers
}

/// Puts `cell` at each of `points` and at their mirror images.
fn fill(level: &mut Level, points: impl IntoIterator<Item = Point>, cell: Cell) {
    for point in points {
        level.set_cell(point, cell);
        level.set_cell(level.mirror_of(point), cell);
    }
}

/// Walls up `corridor`, unless that would leave a dead end or a long way round.
fn close_if_spare(level: &mut Level, corridor: &Corridor) {
    if [corridor.from, corridor.to]
        .iter()
        .any(|&end| level.ways(end).len() < 3)
    {
        return;
    }
    fill(level, corridor.inner_cells(), Cell::WALL);
    if !is_short_walk(level, corridor.from, corridor.to) {
        fill(level, corridor.inner_cells(), Cell::PELLET);
    }
}

fn is_short_walk(level: &Level, from: Point, to: Point) -> bool {
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(from, 0)]);

    while let Some((point, steps)) = pending.pop_front() {
        if point == to {
            return true;
        }
        if steps < MAX_DETOUR_STEPS && seen.insert(point) {
            pending.extend(level.neighbours(point).map(|next| (next, steps + 1)));
        }
    }
    false
}
