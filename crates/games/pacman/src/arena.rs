//! A level that is prepared for play. Facts about the map are worked out once, so ticks are fast.

mod distances;
mod house;
mod lanes;
mod region;
mod spots;
mod starts;

use std::collections::VecDeque;
use std::sync::OnceLock;

use parlour_core::{Direction, Point, Size};

use self::distances::Distances;
pub(crate) use self::lanes::Step;
pub(crate) use self::region::Region;
pub(crate) use self::spots::{Spot, SpotSet};
use crate::{CellKind, Level, Problem, Target, Ways};

/// A tunnel slows ghosts for up to this many cells from the edge of the level.
const TUNNEL_CELLS: usize = 5;

/// The facts about one cell that are worked out before play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    /// The next cell in each direction. At the level's edge, it is the cell on the opposite edge.
    next: [Spot; 4],
    /// The columns and rows of those cells.
    pub next_x: [u8; 4],
    pub next_y: [u8; 4],
    /// For each direction, the index of the [`Step`] that leaves this cell that way.
    pub steps: [u32; 4],
    /// This cell, and those that can be walked to from it in one step.
    pub surroundings: Region,
    pub x: u8,
    pub y: u8,
    pub ways: Ways,
    /// For each heading that a ghost may arrive with, the directions that it can take next. They
    /// avoid turning back and going into a ghost house.
    pub patrol_ways: [Ways; 4],
    /// For each ghost, the first step of a shortest route to its spawn (its starting cell).
    pub homeward: [Direction; 4],
    /// The steps that it takes to get out of a ghost house: 0 outside, and 1 in the door.
    pub house_depth: u8,
    pub is_tunnel: bool,
    pub is_power: bool,
}

impl Tile {
    #[inline]
    pub fn next(&self, way: Direction) -> Spot {
        self.next[way.index()]
    }

    #[inline]
    pub fn point(&self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    #[inline]
    pub fn target(&self) -> Target {
        Target::new(self.x.into(), self.y.into())
    }

    /// The directions open to a ghost that arrives with `heading`. It turns back only in a dead
    /// end.
    #[inline]
    pub fn ways_on(&self, heading: Direction) -> Ways {
        let forward = self.ways.without(heading.opposite());
        if forward.is_empty() {
            self.ways
        } else {
            forward
        }
    }
}

#[derive(Debug)]
pub(crate) struct Arena {
    pub level: Level,
    tiles: Vec<Tile>,
    steps: Vec<Step>,
    pub spawn: Spot,
    /// Each ghost's spawn. It is empty if the level has no ghosts, and otherwise has four.
    pub homes: Vec<Spot>,
    /// The fruit spawns that Pac-Man can reach.
    pub fruit_spawns: Vec<Spot>,
    /// Every pellet, including the power pellets.
    pub pellets: SpotSet,
    /// How many of them Pac-Man can reach.
    pub pellets_to_clear: u32,
    /// Distances through the maze, which only the harder difficulties need.
    distances: OnceLock<Distances>,
    /// The cells from which a random start is drawn.
    random_starts: OnceLock<Vec<Spot>>,
}

impl PartialEq for Arena {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
    }
}

impl Eq for Arena {}

impl Arena {
    pub fn new(level: Level) -> Result<Self, Problem> {
        let size = level.size();
        let spot = |point| Spot::at(point, size);
        let spawn = level.spawn().ok_or(Problem::NoSpawn)?;

        let reachable = level.reachable();
        let pellets = size.points().filter(|&point| level.cell(point).is_edible());
        let pellets_to_clear = pellets
            .clone()
            .filter(|&point| reachable.get(point))
            .count();
        if pellets_to_clear == 0 {
            return Err(Problem::NothingToEat);
        }

        let homes: Vec<Point> = level.find(CellKind::Ghost).cycle().take(4).collect();
        let fruit_spawns = level
            .find(CellKind::Fruit)
            .filter(|&point| reachable.get(point));
        let house_depths = house::depths(&level, &homes);

        let mut arena = Self {
            tiles: size
                .points()
                .zip(house_depths)
                .map(|(point, depth)| plain_tile(&level, point, depth))
                .collect(),
            steps: Vec::new(),
            spawn: spot(spawn),
            homes: homes.into_iter().map(spot).collect(),
            fruit_spawns: fruit_spawns.map(spot).collect(),
            pellets: SpotSet::of(pellets.map(spot), size.area()),
            pellets_to_clear: pellets_to_clear as u32,
            distances: OnceLock::new(),
            random_starts: OnceLock::new(),
            level,
        };
        arena.mark_patrol_ways();
        arena.mark_tunnels();
        arena.mark_ways_home();
        arena.steps = lanes::lay_out(&mut arena.tiles);
        Ok(arena)
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.level.size()
    }

    #[inline]
    pub fn tile(&self, spot: Spot) -> &Tile {
        &self.tiles[spot.index()]
    }

    #[inline]
    pub fn step(&self, index: u32) -> &Step {
        &self.steps[index as usize]
    }

    /// The cells one step's walk from `spot`.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let tile = self.tile(spot);
        tile.ways.iter().map(|way| tile.next(way))
    }

    /// Keeps the directions in `ways` whose next cell has the lowest `house_depth`, so that a ghost
    /// at `spot` leaves a house or stays out of one.
    pub fn ways_out_of_house(&self, spot: Spot, ways: Ways) -> Ways {
        let depth = |way| self.tile(self.tile(spot).next(way)).house_depth;
        let least = ways.iter().map(depth).min();
        Ways::from_fn(|way| ways.contains(way) && Some(depth(way)) == least)
    }

    /// Distances through the maze, worked out on first use.
    pub fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| Distances::new(self))
    }

    /// For each cell, the steps from the nearest of `sources`, or `u16::MAX` if there is no route.
    pub fn steps_from(&self, sources: impl IntoIterator<Item = Spot>) -> Vec<u16> {
        let mut steps = vec![u16::MAX; self.tiles.len()];
        let mut pending = VecDeque::from_iter(sources);
        for source in &pending {
            steps[source.index()] = 0;
        }

        while let Some(spot) = pending.pop_front() {
            for next in self.neighbours(spot) {
                if steps[next.index()] == u16::MAX {
                    steps[next.index()] = steps[spot.index()] + 1;
                    pending.push_back(next);
                }
            }
        }
        steps
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..self.tiles.len()).map(Spot::from_index)
    }

    fn mark_patrol_ways(&mut self) {
        for spot in self.spots() {
            let tile = self.tile(spot);
            let ways =
                Direction::ALL.map(|heading| self.ways_out_of_house(spot, tile.ways_on(heading)));
            self.tiles[spot.index()].patrol_ways = ways;
        }
    }

    /// Marks the tunnels. A tunnel is a straight corridor that starts at a gap in the level's edge.
    fn mark_tunnels(&mut self) {
        for mouth in self.spots() {
            for outward in self.tile(mouth).ways.iter() {
                let beyond = self.size().step(self.tile(mouth).point(), outward);
                if beyond.is_some() {
                    continue;
                }

                let corridor = Ways::of(&[outward, outward.opposite()]);
                let mut spot = mouth;
                for _ in 0..TUNNEL_CELLS {
                    let tile = &mut self.tiles[spot.index()];
                    if tile.ways != corridor {
                        break;
                    }
                    tile.is_tunnel = true;
                    spot = tile.next(outward.opposite());
                }
            }
        }
    }

    fn mark_ways_home(&mut self) {
        for ghost in 0..self.homes.len() {
            let steps = self.steps_from([self.homes[ghost]]);
            for tile in &mut self.tiles {
                let steps_by = |&way: &Direction| steps[tile.next(way).index()];
                if let Some(way) = tile.ways.iter().min_by_key(steps_by) {
                    tile.homeward[ghost] = way;
                }
            }
        }
    }
}

/// Makes a tile from the cell and its neighbours. The `mark_` methods fill in the rest later.
fn plain_tile(level: &Level, point: Point, house_depth: u8) -> Tile {
    let size = level.size();
    let next = Direction::ALL.map(|way| size.wrapping_step(point, way));
    let ways = level.ways(point);
    let around = ways.iter().map(|way| next[way.index()]).chain([point]);

    Tile {
        surroundings: around.fold(Region::default(), |region, cell| {
            region.with(cell.x as u8, cell.y as u8)
        }),
        next: next.map(|next| Spot::at(next, size)),
        next_x: next.map(|next| next.x as u8),
        next_y: next.map(|next| next.y as u8),
        steps: [0; 4],
        x: point.x as u8,
        y: point.y as u8,
        ways,
        patrol_ways: [Ways::NONE; 4],
        homeward: [Direction::Up; 4],
        house_depth,
        is_tunnel: false,
        is_power: level.cell(point).kind() == CellKind::Power,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tunnel_is_the_corridor_up_to_the_first_junction() {
        let level = "%%%%%%%%%\n%%%...%%%\n-  .P.  -\n%%%%%%%%%"
            .parse()
            .unwrap();
        let arena = Arena::new(level).unwrap();

        let tunnel = arena.tiles.iter().filter(|tile| tile.is_tunnel);
        assert_eq!(
            tunnel.map(|tile| tile.x).collect::<Vec<_>>(),
            [0, 1, 2, 6, 7, 8]
        );
    }
}
