//! Keys, and the tables that say which command each key stands for.

use parlour_core::Direction;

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

/// One row of a table of keys. The same table says what a key does and what the help lists, so the
/// two cannot disagree.
pub struct Binding<C: 'static> {
    keys: &'static [(Key, C)],
    hint: Hint,
}

/// A row as the player sees it.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub keys: &'static str,
    /// A word or two for the footer. It is empty for a key that only the help lists.
    pub brief: &'static str,
    /// What the help says.
    pub description: &'static str,
    /// The key that a click on the footer stands for.
    pub click: Option<Key>,
}

impl<C> Binding<C> {
    /// `words` are the keys' names, the footer's word for them, and the help's description.
    pub const fn new(keys: &'static [(Key, C)], words: [&'static str; 3]) -> Self {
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

pub trait KeyTable<C> {
    /// What `key` does. If the table lacks `A` or Shift-Up, they do what `a` and Up do.
    fn command(&self, key: Key) -> Option<C>;

    fn hints(&self) -> Vec<Hint>;
}

impl<C: Copy> KeyTable<C> for [Binding<C>] {
    fn command(&self, key: Key) -> Option<C> {
        let find = |wanted: Key| {
            let mut pairs = self.iter().flat_map(|binding| binding.keys);
            pairs
                .find(|(key, _)| *key == wanted)
                .map(|&(_, command)| command)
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

/// The keys of a [`Binding`] with one command for each direction: four of one kind of arrow, or four
/// letters in the order up, left, down, right.
macro_rules! arrows {
    ($command:expr, $up:literal $left:literal $down:literal $right:literal) => {
        &[
            (
                $crate::keys::Key::Char($up),
                $command(parlour_core::Direction::Up),
            ),
            (
                $crate::keys::Key::Char($left),
                $command(parlour_core::Direction::Left),
            ),
            (
                $crate::keys::Key::Char($down),
                $command(parlour_core::Direction::Down),
            ),
            (
                $crate::keys::Key::Char($right),
                $command(parlour_core::Direction::Right),
            ),
        ]
    };
    ($command:expr, $kind:path) => {
        &[
            (
                $kind(parlour_core::Direction::Up),
                $command(parlour_core::Direction::Up),
            ),
            (
                $kind(parlour_core::Direction::Left),
                $command(parlour_core::Direction::Left),
            ),
            (
                $kind(parlour_core::Direction::Down),
                $command(parlour_core::Direction::Down),
            ),
            (
                $kind(parlour_core::Direction::Right),
                $command(parlour_core::Direction::Right),
            ),
        ]
    };
}
pub(crate) use arrows;

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: &[Binding<u8>] = &[
        Binding::new(&[(Key::Char('n'), 1), (Key::Char('N'), 2)], ["n N", "", ""]),
        Binding::new(
            &[(Key::Arrow(Direction::Up), 3), (Key::Char('k'), 3)],
            ["↑", "", ""],
        ),
    ];

    #[test]
    fn shift_counts_only_where_the_table_gives_it_a_meaning() {
        let keys = [
            Key::Char('N'),
            Key::Char('K'),
            Key::ShiftArrow(Direction::Up),
            Key::Esc,
        ];
        assert_eq!(
            keys.map(|key| KEYS.command(key)),
            [Some(2), Some(3), Some(3), None]
        );
    }
}
