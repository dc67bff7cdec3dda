//! The browser's keys, and the lists of keys for the help.

use parlour_core::Direction;
use parlour_play::keys::{Hint, Key};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use crate::shared::{Result, from_js};

/// The parts of a `KeyboardEvent` that matter to a game.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyPress {
    key: String,
    has_ctrl: bool,
    has_shift: bool,
}

/// The key that was pressed, unless it is one that no game uses.
pub fn key_of(press: &Ts<KeyPress>) -> Result<Option<Key>> {
    let press = from_js(press)?;
    let arrow = match press.has_shift {
        true => Key::ShiftArrow,
        false => Key::Arrow,
    };

    if let Ok(letter) = press.key.parse::<char>() {
        return Ok(Some(match press.has_ctrl {
            true => Key::Ctrl(letter.to_ascii_lowercase()),
            false => Key::Char(letter),
        }));
    }
    Ok(Some(match press.key.as_str() {
        _ if press.has_ctrl => return Ok(None),
        "ArrowUp" => arrow(Direction::Up),
        "ArrowLeft" => arrow(Direction::Left),
        "ArrowDown" => arrow(Direction::Down),
        "ArrowRight" => arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => return Ok(None),
    }))
}

/// One line of the help.
#[derive(Serialize, Tsify)]
pub struct KeyHint {
    keys: &'static str,
    description: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct KeyHints(Vec<KeyHint>);

impl From<Vec<Hint>> for KeyHints {
    fn from(hints: Vec<Hint>) -> Self {
        let line = |Hint {
                        keys, description, ..
                    }| KeyHint { keys, description };
        Self(hints.into_iter().map(line).collect())
    }
}
