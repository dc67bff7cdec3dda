//! The two cheat codes.

use std::collections::VecDeque;

use parlour_core::Direction;
use parlour_pacman::Action;

use crate::keys::Key;

const UP: Key = Key::Arrow(Direction::Up);
const DOWN: Key = Key::Arrow(Direction::Down);
const LEFT: Key = Key::Arrow(Direction::Left);
const RIGHT: Key = Key::Arrow(Direction::Right);

const LENGTH: usize = 10;

#[rustfmt::skip]
const CODES: [([Key; LENGTH], Action); 2] = [
    ([UP, UP, DOWN, DOWN, LEFT, RIGHT, LEFT, RIGHT, Key::Char('b'), Key::Char('a')], Action::ToggleGodMode),
    ([UP, UP, DOWN, DOWN, LEFT, LEFT, RIGHT, RIGHT, LEFT, RIGHT], Action::AddLives),
];

/// The last keys pressed.
#[derive(Default)]
pub struct Cheats {
    keys: VecDeque<Key>,
}

impl Cheats {
    /// Records a key press, and returns the cheat if this key completes its code.
    pub fn press(&mut self, key: Key) -> Option<Action> {
        if self.keys.len() == LENGTH {
            self.keys.pop_front();
        }
        self.keys.push_back(match key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            _ => key,
        });
        CODES
            .iter()
            .find(|(code, _)| self.keys == *code)
            .map(|&(_, action)| action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_counts_after_a_false_start_and_only_at_its_last_key() {
        for (code, action) in CODES {
            let mut cheats = Cheats::default();
            let keys = [UP, UP, DOWN, UP].into_iter().chain(code).chain([UP]);

            let fired: Vec<_> = keys.map(|key| cheats.press(key)).collect();
            assert_eq!(fired[13], Some(action));
            assert_eq!(fired.iter().flatten().count(), 1);
        }
    }
}
