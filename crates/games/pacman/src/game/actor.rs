use parlour_core::Direction;

use crate::arena::{Arena, Spot};
use crate::rules::CELL;

/// Where Pac-Man or a ghost is: on the way from the middle of one cell to the middle of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Actor {
    /// The cell behind.
    pub spot: Spot,
    pub heading: Direction,
    /// How far from that cell, out of [`CELL`].
    pub progress: u32,
    /// The distance a tick, which is 0 when standing.
    pub speed: u32,
}

impl Actor {
    pub fn standing_at(spot: Spot, heading: Direction) -> Self {
        Self {
            spot,
            heading,
            progress: 0,
            speed: 0,
        }
    }

    /// Moves for a tick, and says whether that reached the next cell.
    #[inline]
    pub fn advance(&mut self) -> bool {
        self.progress += self.speed;
        self.progress >= CELL
    }

    /// Makes the cell that was just reached the cell behind.
    #[inline]
    pub fn enter_next_cell(&mut self, arena: &Arena) {
        self.spot = self.spot_ahead(arena);
        self.progress -= CELL;
    }

    #[inline]
    pub fn stop(&mut self) {
        self.progress = 0;
        self.speed = 0;
    }

    /// Turns round on the spot.
    #[inline]
    pub fn reverse(&mut self, arena: &Arena) {
        self.spot = self.spot_ahead(arena);
        self.heading = self.heading.opposite();
        self.progress = CELL - self.progress;
    }

    #[inline]
    pub fn spot_ahead(&self, arena: &Arena) -> Spot {
        arena.tile(self.spot).next(self.heading)
    }

    /// The cell that the actor is mostly in.
    #[inline]
    pub fn nearest_spot(&self, arena: &Arena) -> Spot {
        let ahead = self.spot_ahead(arena);
        if self.progress > CELL / 2 {
            ahead
        } else {
            self.spot
        }
    }

    /// The position in units of which a cell has [`CELL`]. In a tunnel it lies beyond the edge.
    #[inline]
    pub fn position(&self, arena: &Arena) -> (i32, i32) {
        let tile = arena.tile(self.spot);
        let (dx, dy) = self.heading.offset();
        let along =
            |cell: u8, step: i32| i32::from(cell) * CELL as i32 + step * self.progress as i32;
        (along(tile.x, dx), along(tile.y, dy))
    }

    /// The distance to `other` along the two axes, looking through tunnels.
    #[inline]
    pub fn distance_to(&self, other: &Self, arena: &Arena) -> u32 {
        let apart = |ours: i32, theirs: i32, cells: usize| {
            let direct = ours.abs_diff(theirs);
            direct.min(direct.abs_diff(cells as u32 * CELL))
        };
        let (ours, theirs) = (self.position(arena), other.position(arena));
        let size = arena.size();
        apart(ours.0, theirs.0, size.width) + apart(ours.1, theirs.1, size.height)
    }
}
