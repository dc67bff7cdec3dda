//! Looks at the ink on each tile of a fitted grid, and decides whether it is wall, open or unclear.

use parlour_core::{BitGrid, Direction, Point, Size};

use super::grid::Grid;
use crate::geometry::{Bounds, Place};
use crate::tiles::Connectivity;

/// Ink counts as wall if it is stronger than this, where the floor is 0 and the walls nearby are 1.
const INKED: f32 = 0.42;
/// Even ink this faint makes an opening doubtful, if it runs along most of the opening.
const FAINT: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
enum TileState {
    Wall,
    Open,
    /// An open cell with something drawn in it.
    Blotted,
    Unclear,
}

/// Which part of the maze a tile is.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Post,
    /// The place of a thin wall.
    Side,
    Cell,
    Block,
}

pub struct TileStates {
    size: Size,
    has_thin_walls: bool,
    states: Vec<TileState>,
}

impl TileStates {
    /// Judges every tile of `grid`. The result is `None` if the walls are no stronger than the
    /// floor.
    pub fn of(grid: &Grid) -> Option<Self> {
        let size = grid.size;
        let role = |tile: Point| match (grid.has_thin_walls, tile.x % 2 + tile.y % 2) {
            (false, _) => Role::Block,
            (true, 0) => Role::Post,
            (true, 1) => Role::Side,
            (true, _) => Role::Cell,
        };
        let samples = Vec::from_iter(size.points().map(|tile| sample(grid, tile, role(tile))));

        let may_be_wall_or_floor = |tile: &Point| matches!(role(*tile), Role::Side | Role::Block);
        let usual = |samples: &Vec<u8>| {
            let mut sorted = samples.clone();
            sorted.sort_unstable();
            sorted[sorted.len() / 2]
        };
        let strengths = Vec::from_iter(samples.iter().map(usual));
        let strength = |tile| f32::from(strengths[size.index_of(tile)]);
        let (floor, wall) = two_tones(
            size.points()
                .filter(may_be_wall_or_floor)
                .map(strength)
                .collect(),
        )?;

        let state = |(tile, samples): (Point, &Vec<u8>)| {
            // Walls are fainter where the picture is out of focus or catches the light.
            let near = Bounds {
                first: tile,
                last: tile,
            }
            .grown(2, size)
            .pixels(1)
            .filter(may_be_wall_or_floor);
            let wall = near
                .map(strength)
                .fold(0.0, f32::max)
                .clamp(floor + 0.3 * (wall - floor), wall);
            let shares = samples
                .iter()
                .map(|&sample| (f32::from(sample) - floor) / (wall - floor));
            judge(&Vec::from_iter(shares), role(tile))
        };
        let mut states = Self {
            size,
            has_thin_walls: grid.has_thin_walls,
            states: size.points().zip(&samples).map(state).collect(),
        };
        for (tile, samples) in size.points().zip(&samples) {
            if states.is(tile, TileState::Blotted)
                && states.is_cut_across(tile, samples, floor.midpoint(wall))
            {
                states.states[size.index_of(tile)] = TileState::Unclear;
            }
        }
        Some(states)
    }

    /// Whether a line runs right through a `cell` to a wall or a post. Such a line is a wall that
    /// does not lie on the grid.
    fn is_cut_across(&self, cell: Point, samples: &[u8], level: f32) -> bool {
        let side = samples.len().isqrt();
        let is_inked = |sample: &u8| f32::from(*sample) > level;
        let runs = |first: usize, step: usize| {
            samples[first..]
                .iter()
                .step_by(step)
                .take(side)
                .all(is_inked)
        };
        let has_wall = |ways: [Direction; 2]| {
            ways.into_iter()
                .filter_map(|way| self.size.step(cell, way))
                .any(|tile| self.is(tile, TileState::Wall))
        };

        let is_line =
            5 * samples.iter().filter(|sample| is_inked(sample)).count() < 2 * samples.len();
        is_line
            && (runs(0, side + 1)
                || runs(side - 1, side - 1)
                || (runs(side / 2, side) && has_wall([Direction::Up, Direction::Down]))
                || (runs(side / 2 * side, 1) && has_wall([Direction::Left, Direction::Right])))
    }

    fn is(&self, tile: Point, state: TileState) -> bool {
        self.size.contains(tile) && self.states[self.size.index_of(tile)] == state
    }

    pub fn walls(&self) -> BitGrid {
        let is_wall = |tile| self.is(tile, TileState::Wall);
        let is_post = |tile: Point| self.has_thin_walls && tile.x % 2 + tile.y % 2 == 0;
        BitGrid::from_fn(self.size, |tile| {
            is_wall(tile) || (is_post(tile) && Connectivity::Sides.neighbours(tile).any(is_wall))
        })
    }

    pub fn unclear(&self, bounds: Bounds) -> Vec<Point> {
        bounds
            .pixels(1)
            .filter(|&tile| self.is(tile, TileState::Unclear))
            .collect()
    }

    pub fn blots(&self, bounds: Bounds) -> impl Iterator<Item = Point> {
        bounds
            .pixels(1)
            .filter(|&tile| self.is(tile, TileState::Blotted))
    }

    /// Finds the rectangle of the maze's outer wall. Anything drawn just outside it is left out.
    pub fn outer_wall(&self) -> Option<Bounds> {
        let step = self.step();
        let mut bounds = self.inner(Bounds::whole(self.size));

        while bounds.size().width.min(bounds.size().height) >= 5 {
            match Direction::ALL
                .into_iter()
                .find(|&side| self.is_spare(bounds, side))
            {
                None => return Some(bounds),
                Some(Direction::Up) => bounds.first.y += step,
                Some(Direction::Down) => bounds.last.y -= step,
                Some(Direction::Left) => bounds.first.x += step,
                Some(Direction::Right) => bounds.last.x -= step,
            }
        }
        None
    }

    /// Whether every side is wall for at least this `share` of its length. A side with only one or
    /// two openings always passes.
    pub fn is_walled(&self, bounds: Bounds, share: f32) -> bool {
        Direction::ALL.into_iter().all(|side| {
            let line = self.line(bounds, side, 0);
            let open = line
                .iter()
                .filter(|&&state| state == TileState::Open)
                .count();
            open <= 2 || open as f32 <= (1.0 - share) * line.len() as f32
        })
    }

    /// Whether walls go on outwards from the rectangle, so that it is only a part of the maze.
    pub fn goes_beyond(&self, bounds: Bounds) -> bool {
        let beyond = |side| count(&self.line(bounds, side, -1), TileState::Wall);
        self.has_thin_walls && Direction::ALL.into_iter().map(beyond).sum::<usize>() > 2
    }

    /// How many rows of tiles make up one row of cells or blocks.
    fn step(&self) -> usize {
        if self.has_thin_walls { 2 } else { 1 }
    }

    /// The bounds without the spare row or column on each side.
    fn inner(&self, Bounds { first, last }: Bounds) -> Bounds {
        let step = self.step();
        let first = Point::new(first.x + step, first.y + step);
        let last = Point::new(
            last.x.saturating_sub(step).max(first.x),
            last.y.saturating_sub(step).max(first.y),
        );
        Bounds { first, last }
    }

    /// Whether the outermost row or column on a `side` is outside the maze, and can be trimmed off.
    fn is_spare(&self, bounds: Bounds, side: Direction) -> bool {
        let [outer, next] = [0, 1].map(|depth| self.line(bounds, side, depth));
        let walls = count(&outer, TileState::Wall);
        if self.has_thin_walls {
            let joins = count(&next, TileState::Wall);
            // A real outer wall may have no walls joined to it, if there is a door at each end. So
            // a row that is joined to nothing is kept if it is unbroken.
            return if joins == 0 {
                walls < outer.len()
            } else {
                joins <= 2 && 4 * walls < outer.len()
            };
        }

        // A dark background can look like more and more rows of outer wall.
        let is_solid = |line: &[TileState]| count(line, TileState::Wall) + 2 >= line.len();
        let adds_nothing = outer
            .iter()
            .zip(&next)
            .all(|(outer, next)| outer == next || *outer != TileState::Open);
        4 * walls < outer.len()
            || (is_solid(&next)
                && adds_nothing
                && bounds.size().width.min(bounds.size().height) > 5)
    }

    /// The states of the tiles along a `side`, `depth` tiles in from the edge. With thin walls,
    /// posts and cells are skipped.
    fn line(&self, bounds: Bounds, side: Direction, depth: isize) -> Vec<TileState> {
        let Bounds {
            mut first,
            mut last,
        } = bounds;
        match side {
            Direction::Up => [first.y, last.y] = [first.y.saturating_add_signed(depth); 2],
            Direction::Down => [first.y, last.y] = [last.y.saturating_add_signed(-depth); 2],
            Direction::Left => [first.x, last.x] = [first.x.saturating_add_signed(depth); 2],
            Direction::Right => [first.x, last.x] = [last.x.saturating_add_signed(-depth); 2],
        }
        let tiles = Bounds { first, last }
            .pixels(1)
            .filter(|tile| !self.has_thin_walls || (tile.x + tile.y) % 2 == 1);
        tiles
            .map(|tile| self.states[self.size.index_of(tile)])
            .collect()
    }
}

fn count(line: &[TileState], wanted: TileState) -> usize {
    line.iter().filter(|&&state| state == wanted).count()
}

/// The strength of the ink at each step along a thin wall's place, or over the middle of any other
/// tile.
fn sample(grid: &Grid, tile: Point, role: Role) -> Vec<u8> {
    let (middle, sides) = (grid.middle(tile), grid.sides(tile));
    let ink_at = |place: Place| {
        let Point { x, y } = place.pixel();
        grid.ink
            .get_pixel_checked(x as u32, y as u32)
            .map_or(0, |pixel| pixel[0])
    };
    let steps = |half: f32| (-(half as i32)..=half as i32).map(|step| step as f32);

    match role {
        Role::Post => vec![ink_at(middle)],
        Role::Side => {
            let (along, across) = (Place::new(1.0, 0.0), Place::new(0.0, 1.0));
            let (along, across) = if tile.x % 2 == 1 {
                (along, across)
            } else {
                (across, along)
            };
            let (length, thickness) = (sides.dot(along), sides.dot(across));

            // On a bent page the wall slants towards its post.
            let to_post =
                grid.middle(Point::new(tile.x + tile.x % 2, tile.y + tile.y % 2)) - middle;
            let along = to_post * (1.0 / to_post.length().max(1.0));

            // The ends are left out, since the walls that cross there are blurred.
            let half_length = length / 2.0
                - (0.14 * length)
                    .max(1.5)
                    .max(0.6 * thickness)
                    .min(0.35 * length);
            let reach = (0.11 * length).max(1.0);
            let strongest = |step| {
                steps(reach)
                    .map(|aside| ink_at(middle + along * step + across * aside))
                    .max()
            };
            steps(half_length).filter_map(strongest).collect()
        }
        Role::Cell | Role::Block => {
            let reach = if role == Role::Cell { 0.125 } else { 0.075 };
            let at =
                |(x, y): (f32, f32)| ink_at(middle + Place::new(x * sides.x, y * sides.y) * reach);
            steps(3.0)
                .flat_map(|y| steps(3.0).map(move |x| (x, y)))
                .map(at)
                .collect()
        }
    }
}

/// Judges a tile by its samples. Each of the `shares` is from 0 for floor to 1 for wall.
fn judge(shares: &[f32], role: Role) -> TileState {
    let part_over =
        |level| shares.iter().filter(|&&share| share > level).count() as f32 / shares.len() as f32;
    match role {
        Role::Post if part_over(0.6) > 0.0 => TileState::Wall,
        Role::Post => TileState::Open,
        Role::Cell if part_over(0.6) >= 1.0 => TileState::Wall,
        Role::Cell if inner(shares).filter(|&&share| share > 0.5).count() >= 2 => {
            TileState::Blotted
        }
        Role::Cell => TileState::Open,
        Role::Block if part_over(0.6) >= 0.85 => TileState::Wall,
        Role::Block if part_over(0.45) <= 0.4 => TileState::Open,
        Role::Block => TileState::Unclear,
        Role::Side => {
            // An arrow or a pencil line may cross an opening, but a broken wall starts at a post.
            let ends = [shares[0], shares[shares.len() - 1]];
            let peak = shares.iter().copied().fold(0.0, f32::max);
            let is_crossed = peak > INKED && ends.iter().all(|&end| end <= INKED.min(0.55 * peak));
            if part_over(INKED) >= 1.0 {
                TileState::Wall
            } else if is_crossed || (part_over(FAINT) <= 0.6 && part_over(INKED) <= 0.25) {
                TileState::Open
            } else {
                TileState::Unclear
            }
        }
    }
}

/// The samples of a cell without their outermost ring, into which the walls may be blurred.
fn inner(shares: &[f32]) -> impl Iterator<Item = &f32> {
    let side = shares.len().isqrt();
    shares
        .chunks(side)
        .skip(1)
        .take(side - 2)
        .flat_map(move |row| &row[1..side - 1])
}

/// Splits the tiles into a weak group and a strong one, and returns the median ink strength of
/// each. Those are the floor and the walls.
fn two_tones(mut strengths: Vec<f32>) -> Option<(f32, f32)> {
    strengths.sort_by(f32::total_cmp);
    let mut tones = (
        *strengths.get(strengths.len() / 10)?,
        strengths[strengths.len() * 9 / 10],
    );
    for _ in 0..3 {
        let (weak, strong) = strengths
            .split_at(strengths.partition_point(|&strength| strength <= tones.0.midpoint(tones.1)));
        tones = (*weak.get(weak.len() / 2)?, *strong.get(strong.len() / 2)?);
    }
    Some(tones)
}
