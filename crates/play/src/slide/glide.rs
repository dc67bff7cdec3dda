//! The animation of sliding tiles. The board has already moved them, so this affects only where
//! they are drawn.

use std::time::Duration;

use parlour_core::Direction;

pub(super) const GLIDE_TIME: Duration = Duration::from_millis(110);

struct Glide {
    tile: u8,
    direction: Direction,
    /// How far the tile still has to go, as a fraction of a cell.
    left: f32,
}

#[derive(Default)]
pub struct Glides {
    glides: Vec<Glide>,
}

impl Glides {
    /// Starts the animation of `tile`. Any tile that was going in another direction lands at once,
    /// so that tiles never overlap.
    pub(super) fn start(&mut self, tile: u8, direction: Direction) {
        // The tile starts part of the way along, so that the very next frame shows the effect of
        // the key press.
        const FIRST_FRAME: f32 = 0.85;

        self.glides.retain(|glide| glide.direction == direction);
        self.glides.push(Glide {
            tile,
            direction,
            left: FIRST_FRAME,
        });
    }

    /// Moves the animations on by `elapsed`. A whole glide takes `time`.
    pub(super) fn advance(&mut self, elapsed: Duration, time: Duration) {
        self.glides.retain_mut(|glide| {
            glide.left -= elapsed.div_duration_f32(time);
            glide.left > 0.0
        });
    }

    pub fn are_moving(&self) -> bool {
        !self.glides.is_empty()
    }

    /// How far `tile` should be drawn from its cell, across and down, as a fraction of a cell's
    /// side.
    pub fn offset(&self, tile: u8) -> (f32, f32) {
        let glide = self.glides.iter().find(|glide| glide.tile == tile);
        glide.map_or((0.0, 0.0), |glide| {
            // Squaring it slows the tile as it lands.
            let behind = glide.left * glide.left;
            let (across, down) = glide.direction.offset();
            (-across as f32 * behind, -down as f32 * behind)
        })
    }
}
