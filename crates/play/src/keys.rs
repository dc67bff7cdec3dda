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
#[derive(Clone, Copy)]
pub struct Binding<C: 'static> {
    keys: &'static [(Key, C)],
    hint: Hint,
}

/// The words that the footer and the help show for one [`Binding`].
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub keys: &'static str,
    /// A word or two for the footer. It is empty for a key that only the help lists.
    pub brief: &'static str,
    /// What the help says.
    pub description: &'static str,
    /// The key that is pressed when the player clicks this hint in the footer.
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
    /// The command that `key` stands for. If the table has no entry for a key with Shift, Shift is
    /// ignored. For example, `A` then does the same as `a`.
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

/// Lists four keys for a [`Binding`], one for each direction. `arrows!(Command::Step, Key::Arrow)`
/// uses the arrow keys. `arrows!(Command::Step, 'w' 'a' 's' 'd')` uses letters, in the order up,
/// left, down, right.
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
