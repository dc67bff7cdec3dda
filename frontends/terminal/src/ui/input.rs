//! What the player can do with the keyboard and the mouse.

use parlour_core::Direction;

use super::{Key, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Place, Button),
    Drag(Place, Button),
    /// The mouse has moved, with no button held.
    Hover(Place),
    Wheel(Direction),
}
