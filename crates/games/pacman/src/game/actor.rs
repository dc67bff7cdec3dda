use std::hint::select_unpredictable;

use parlour_core::Direction;

use crate::arena::{Arena, Spot};
use crate::rules::CELL;

/// Where Pac-Man or a ghost is: on the way from the middle of one cell to the middle of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Actor {
    /// The cell that the actor is moving away from, or is standing in.
    pub spot: Spot,
    pub heading: Direction,
    /// How far the actor is past the middle of that cell. A whole cell is [`CELL`] long.
    pub progress: u32,
    /// How far the actor moves in one tick. It is 0 while the actor stands still.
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

    /// The tick, counting the next as 1, in which `progress` reaches `length`. It is `None` while
    /// the actor stands still.
    #[inline]
    pub fn ticks_to_cover(&self, length: u32) -> Option<u32> {
        let short_of_it = length.saturating_sub(self.progress + 1);
        Some(short_of_it.checked_div(self.speed)? + 1)
    }

    /// Moves `spot` on to the cell that was just reached, and measures `progress` from there.
    #[inline]
    pub fn enter_next_cell(&mut self, arena: &Arena) {
        self.spot = self.spot_ahead(arena);
        self.progress -= CELL;
    }

    #[inline]
    pub fn stop_if(&mut self, stops: bool) {
        self.progress = select_unpredictable(stops, 0, self.progress);
        self.speed = select_unpredictable(stops, 0, self.speed);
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
        select_unpredictable(self.progress > CELL / 2, self.spot_ahead(arena), self.spot)
    }

    /// The exact x and y, where a cell is [`CELL`] long. In a tunnel they may be beyond the edge.
    #[inline]
    pub fn position(&self, arena: &Arena) -> (i32, i32) {
        let tile = arena.tile(self.spot);
        let (dx, dy) = self.heading.offset();
        let along =
            |cell: u8, step: i32| i32::from(cell) * CELL as i32 + step * self.progress as i32;
        (along(tile.x, dx), along(tile.y, dy))
    }
}
