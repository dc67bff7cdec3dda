//! Measurements that help to decide whether a grid of tiles is a maze, such as its doors, its floor
//! and the width of its passages.

use parlour_core::{BitGrid, Point, Size};

use crate::geometry::Bounds;

/// A border with more openings than this is not an outer wall with doors.
pub const MAX_DOORS: usize = 4;
/// A grid with more tiles than this takes too long to search for separate pieces of floor. That
/// check is skipped, unless the grid has very little floor.
const MAX_FLOODED_TILES: usize = 10_000;

/// The tiles of each opening in the border.
pub fn doors(walls: &BitGrid) -> Vec<Vec<Point>> {
    walls.size().openings(|tile| !walls.get(tile))
}

/// The share of the border that is wall.
pub fn walled_share(walls: &BitGrid) -> f32 {
    let border = walls.size().border();
    border.clone().filter(|&tile| walls.get(tile)).count() as f32 / border.count().max(1) as f32
}

/// Whether it is plainly a maze: an outer wall with few doors, round a floor that is in one piece.
///
/// With wall and floor swapped, a maze fails this. Either its floor falls to pieces, or its outer
/// wall has become a corridor that runs all the way round.
pub fn is_sound(walls: &BitGrid) -> bool {
    let size = walls.size();
    let has_ring_road = spurs(walls) <= 2 && size.width.min(size.height) >= 9;

    let is_slow_to_flood = size.area() > MAX_FLOODED_TILES && floor_share(walls) >= 0.2;

    doors(walls).len() <= MAX_DOORS
        && walled_share(walls) >= 0.7
        && !has_ring_road
        && has_narrow_runs(walls, true, 2)
        && (is_slow_to_flood || joined_share(walls) >= 0.9)
}

/// How many walls stand just inside the border.
pub fn spurs(walls: &BitGrid) -> usize {
    let size = walls.size();
    let inside = Size::new(size.width.saturating_sub(2), size.height.saturating_sub(2));
    let is_spur = |tile: &Point| walls.get(Point::new(tile.x + 1, tile.y + 1));
    inside.border().filter(is_spur).count()
}

/// The share of the tiles that are open.
pub fn floor_share(walls: &BitGrid) -> f32 {
    1.0 - walls.count_ones() as f32 / walls.size().area() as f32
}

/// The share of the floor that is in its largest piece.
pub fn joined_share(walls: &BitGrid) -> f32 {
    let floor = inverted(walls);
    let all = floor.count_ones();
    let largest = pieces(floor, Connectivity::Sides)
        .map(|piece| piece.len())
        .max();
    largest.unwrap_or(0) as f32 / all.max(1) as f32
}

/// Whether a good part of the floor is in passages only one tile wide.
pub fn has_narrow_passages(walls: &BitGrid) -> bool {
    has_narrow_runs(walls, false, 1) && passage_width(walls) <= 3.0
}

/// Whether at least a sixth of the horizontal runs of `value` are no longer than `length`. In a
/// tall grid, only a sample of the rows is looked at.
fn has_narrow_runs(grid: &BitGrid, value: bool, length: usize) -> bool {
    let size = grid.size();
    let (mut narrow, mut runs) = (0, 0);
    for y in (0..size.height).step_by((size.height / 64) | 1) {
        let row = Vec::from_iter((0..size.width).map(|x| grid.get(Point::new(x, y))));
        for run in row.chunk_by(bool::eq).filter(|run| run[0] == value) {
            runs += 1;
            narrow += usize::from(run.len() <= length);
        }
    }
    6 * narrow >= runs
}

/// Whether the grid follows the pattern of a maze of cells nearly everywhere: a post where x and y
/// are both even, and an open cell where both are odd.
pub fn is_made_of_cells(walls: &BitGrid) -> bool {
    let size = walls.size();
    let is_amiss =
        |&post: &Point| !walls.get(post) || walls.get(Point::new(post.x + 1, post.y + 1));
    size.width.min(size.height) >= 7
        && 100 * Bounds::whole(size).pixels(2).filter(is_amiss).count() <= size.area()
}

/// Whether a solution that was drawn in the walls' own colour has been read as more walls. That
/// gives a grid with twice as many cells each way as the real maze.
///
/// Walls then turn and end only at every second post, and the solution only at the posts between.
pub fn has_half_pitch(walls: &BitGrid) -> bool {
    let (mut aligned, mut between, mut mixed) = (0, 0, 0);
    let rows = (walls.size().height - 1).min(200);
    let sample = Bounds {
        first: Point::default(),
        last: Point::new(walls.size().width - 1, rows),
    };

    for post in sample.pixels(2) {
        let mut arms = Connectivity::Sides
            .neighbours(post)
            .map(|tile| walls.get(tile));
        let [right, left, down, up] = std::array::from_fn(|_| arms.next() == Some(true));
        if right != left || down != up {
            match (post.x % 4, post.y % 4) {
                (0, 0) => aligned += 1,
                (2, 2) => between += 1,
                _ => mixed += 1,
            }
        }
    }
    // Two posts may break the pattern, because each end of the solution may stop in a door.
    aligned >= 12 && between >= 2 && mixed <= 2 + aligned / 30
}

/// The real maze, without its drawn solution, from a grid that [`has_half_pitch`].
pub fn at_full_pitch(walls: &BitGrid) -> BitGrid {
    let size = walls.size();
    BitGrid::from_fn(
        Size::new(size.width.div_ceil(2), size.height.div_ceil(2)),
        |tile| {
            let at = |across: usize, down: usize| {
                walls.get(Point::new(2 * tile.x + across, 2 * tile.y + down))
            };
            match (tile.x % 2, tile.y % 2) {
                (1, 1) => false,
                (across, down) => at(across, down),
            }
        },
    )
}

/// The usual width of the passages in tiles: twice the area of the floor over the length of its
/// edge.
pub fn passage_width(walls: &BitGrid) -> f32 {
    let words = walls.words();
    let rows = words.iter().zip(&words[walls.row(0).len()..]);
    let down: u64 = rows
        .map(|(above, below)| u64::from((above ^ below).count_ones()))
        .sum();
    let across: u64 = words
        .iter()
        .map(|word| u64::from(((word ^ word >> 1) << 1).count_ones()))
        .sum();
    2.0 * (walls.size().area() - walls.count_ones()) as f32 / (down + across).max(1) as f32
}

pub fn inverted(grid: &BitGrid) -> BitGrid {
    BitGrid::from_words(grid.size(), grid.words().iter().map(|word| !word).collect())
}

/// The part of `grid` within `bounds`.
pub fn cut(grid: &BitGrid, bounds: Bounds) -> BitGrid {
    let mut part = BitGrid::new(bounds.size());
    part.copy_rect(Point::default(), grid, bounds.first, bounds.size());
    part
}

/// Which tiles are neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Connectivity {
    Sides,
    SidesAndCorners,
}

impl Connectivity {
    /// The neighbours of `tile`, of which some may be outside the grid.
    pub fn neighbours(self, tile: Point) -> impl Iterator<Item = Point> {
        const STEPS: [(isize, isize); 8] = [
            (1, 0),
            (-1, 0),
            (0, 1),
            (0, -1),
            (1, 1),
            (-1, 1),
            (1, -1),
            (-1, -1),
        ];
        let count = if self == Self::Sides { 4 } else { 8 };
        STEPS[..count].iter().map(move |&(across, down)| {
            Point::new(
                tile.x.wrapping_add_signed(across),
                tile.y.wrapping_add_signed(down),
            )
        })
    }
}

/// Clears the connected piece of ones that holds `first`, and returns its tiles. The piece spreads
/// only to tiles for which `belong` is true.
pub fn take_piece(
    grid: &mut BitGrid,
    first: Point,
    connectivity: Connectivity,
    belong: impl Fn(Point) -> bool,
) -> Vec<Point> {
    if !grid.get(first) {
        return Vec::new();
    }
    grid.set(first, false);
    let mut piece = vec![first];
    let mut done = 0;
    while let Some(&tile) = piece.get(done) {
        done += 1;
        for next in connectivity.neighbours(tile) {
            if grid.get(next) && belong(next) {
                grid.set(next, false);
                piece.push(next);
            }
        }
    }
    piece
}

/// The first tile of `grid` that is a 1, on row `from` or below.
pub fn first_one(grid: &BitGrid, from: usize) -> Option<Point> {
    (from..grid.size().height).find_map(|y| {
        let (index, word) = grid
            .row(y)
            .iter()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        Some(Point::new(32 * index + word.leading_zeros() as usize, y))
    })
}

/// Each connected piece of the ones.
pub fn pieces(mut grid: BitGrid, connectivity: Connectivity) -> impl Iterator<Item = Vec<Point>> {
    let mut row = 0;
    std::iter::from_fn(move || {
        let first = first_one(&grid, row)?;
        row = first.y;
        Some(take_piece(&mut grid, first, connectivity, |_| true))
    })
}
