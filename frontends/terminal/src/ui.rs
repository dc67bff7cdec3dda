//! The parts that every screen is built from, which give the games one look.

mod area;
pub mod chrome;
mod colour_depth;
pub mod font;
#[path = "../../../crates/play/src/keys.rs"]
mod keys;
mod menu;
#[path = "../../../crates/play/src/timing/pacer.rs"]
mod pacer;
pub mod palette;
#[path = "../../../crates/play/src/timing/playback.rs"]
mod playback;
mod prompt;
mod surface;
pub mod text;

use parlour_core::Direction;

pub use self::area::{Area, Place, scrolled};
pub use self::colour_depth::ColourDepth;
pub(crate) use self::keys::arrows;
pub use self::keys::{Binding, Button, Hint, Input, Key, KeyTable};
pub use self::menu::{Item, Menu};
pub use self::pacer::Pacer;
pub use self::playback::Playback;
pub use self::prompt::{Prompt, Reply};
pub use self::surface::{Ink, Surface};

/// A wall as two columns of rounded lines, with an arm in each direction in which it `joins`.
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
