//! Input, and the table by which a screen gives it meaning.

use parlour_core::Direction;

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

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
    Wheel(Direction),
}

/// One row of a screen's key table, which feeds its dispatch, its footer and its help.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    hint: Hint,
}

/// A row as the player sees it.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub keys: &'static str,
    /// What the footer says, which is nothing for the lesser keys.
    pub brief: &'static str,
    /// What the help says.
    pub description: &'static str,
    /// The key that a click on the footer stands for.
    pub click: Option<Key>,
}

impl<A> Binding<A> {
    /// `words` are the keys' names, the footer's word for them, and the help's description.
    pub const fn new(keys: &'static [(Key, A)], words: [&'static str; 3]) -> Self {
        let click = match keys {
            [] | [(Key::Arrow(_) | Key::ShiftArrow(_), _), ..] => None,
            [(first, _), ..] => Some(*first),
        };
        let hint = Hint {
            keys: words[0],
            brief: words[1],
            description: words[2],
            click,
        };
        Self { keys, hint }
    }
}

pub trait KeyTable<A> {
    /// What `key` does. Shift and Caps Lock are overlooked where they mean nothing of their own.
    fn action(&self, key: Key) -> Option<A>;

    fn hints(&self) -> Vec<Hint>;
}

impl<A: Copy> KeyTable<A> for [Binding<A>] {
    fn action(&self, key: Key) -> Option<A> {
        let find = |wanted: Key| {
            let mut pairs = self.iter().flat_map(|binding| binding.keys);
            pairs
                .find(|(key, _)| *key == wanted)
                .map(|&(_, action)| action)
        };
        find(key).or_else(|| match key {
            Key::Char(letter) => find(Key::Char(letter.to_ascii_lowercase())),
            Key::ShiftArrow(way) => find(Key::Arrow(way)),
            _ => None,
        })
    }

    fn hints(&self) -> Vec<Hint> {
        self.iter().map(|binding| binding.hint).collect()
    }
}

/// The keys of a [`Binding`] with one action for each direction: four of one kind of arrow, or four
/// letters in the order up, left, down, right.
macro_rules! arrows {
    ($action:expr, $up:literal $left:literal $down:literal $right:literal) => {
        &[
            (
                $crate::ui::Key::Char($up),
                $action(parlour_core::Direction::Up),
            ),
            (
                $crate::ui::Key::Char($left),
                $action(parlour_core::Direction::Left),
            ),
            (
                $crate::ui::Key::Char($down),
                $action(parlour_core::Direction::Down),
            ),
            (
                $crate::ui::Key::Char($right),
                $action(parlour_core::Direction::Right),
            ),
        ]
    };
    ($action:expr, $kind:path) => {
        &[
            (
                $kind(parlour_core::Direction::Up),
                $action(parlour_core::Direction::Up),
            ),
            (
                $kind(parlour_core::Direction::Left),
                $action(parlour_core::Direction::Left),
            ),
            (
                $kind(parlour_core::Direction::Down),
                $action(parlour_core::Direction::Down),
            ),
            (
                $kind(parlour_core::Direction::Right),
                $action(parlour_core::Direction::Right),
            ),
        ]
    };
}
pub(crate) use arrows;
