//! Tiles on their way between cells. The frame has already moved them; this is only how they look.

use std::time::Duration;

use parlour_core::Direction;

pub const GLIDE_TIME: Duration = Duration::from_millis(110);

struct Glide {
    tile: u8,
    direction: Direction,
    /// The part of a cell that it has still to go.
    left: f32,
}

#[derive(Default)]
pub struct Glides {
    glides: Vec<Glide>,
}

impl Glides {
    /// `tile` has moved. Any tile that was going another way lands at once, so that none overlap.
    pub fn start(&mut self, tile: u8, direction: Direction) {
        // It starts part of the way along, so that a key shows in the very next frame.
        const FIRST_FRAME: f32 = 0.85;

        self.glides.retain(|glide| glide.direction == direction);
        self.glides.push(Glide {
            tile,
            direction,
            left: FIRST_FRAME,
        });
    }

    /// Lets `elapsed` pass, where a whole glide takes `time`.
    pub fn advance(&mut self, elapsed: Duration, time: Duration) {
        self.glides.retain_mut(|glide| {
            glide.left -= elapsed.div_duration_f32(time);
            glide.left > 0.0
        });
    }

    pub fn are_moving(&self) -> bool {
        !self.glides.is_empty()
    }

    /// How many pixels across and down `tile` is from its cell, whose side is `side`.
    pub fn offset(&self, tile: u8, side: i32) -> (i32, i32) {
        let glide = self.glides.iter().find(|glide| glide.tile == tile);
        glide.map_or((0, 0), |glide| {
            // Squaring it slows the tile as it lands.
            let behind = (glide.left * glide.left * side as f32).round() as i32;
            let (across, down) = glide.direction.offset();
            (-across * behind, -down * behind)
        })
    }
}
