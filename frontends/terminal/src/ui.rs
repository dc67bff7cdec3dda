//! The parts that every screen is built from, which give the games one look.

mod area;
mod colour_depth;
pub mod font;
mod input;
mod menu;
pub mod palette;
mod prompt;
mod surface;
pub mod text;
pub mod widgets;

use parlour_core::Direction;
pub use parlour_play::keys::{Binding, Hint, Key, KeyTable};
use parlour_play::words::Tone;

pub use self::area::{Area, Place, scrolled};
pub use self::colour_depth::ColourDepth;
pub use self::input::{Button, Input};
pub use self::menu::{Item, Menu};
pub use self::prompt::{Prompt, Reply};
pub use self::surface::{Ink, Surface};

/// Returns the two characters that draw a wall with rounded lines. A line goes out in each
/// direction for which `joins` is true.
pub fn line_glyph(joins: impl Fn(Direction) -> bool) -> [char; 2] {
    let [up, left, down, right] = Direction::ALL.map(joins);
    let piece = match (up, down, left, right) {
        (false, false, false, false) => '■',
        (false, false, _, _) => '─',
        (_, _, false, false) => '│',
        (false, true, false, true) => '╭',
        (false, true, true, false) => '╮',
        (true, false, false, true) => '╰',
        (true, false, true, false) => '╯',
        (false, true, true, true) => '┬',
        (true, false, true, true) => '┴',
        (true, true, false, true) => '├',
        (true, true, true, false) => '┤',
        (true, true, true, true) => '┼',
    };
    [piece, if right { '─' } else { ' ' }]
}

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Quiet => palette::MUTED.into(),
            Tone::Plain => palette::TEXT.into(),
            Tone::Notice => palette::GOLD.into(),
            Tone::Paused => Self::bold(palette::GOLD),
            Tone::Good => palette::GREEN.into(),
            Tone::Won => Self::bold(palette::GREEN),
            Tone::Bad => palette::RED.into(),
            Tone::Lost => Self::bold(palette::RED),
        }
    }
}
