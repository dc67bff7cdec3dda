//! The one-line text field that all screens use.

use parlour_core::Direction;

use super::{Area, Binding, Hint, Ink, Key, KeyTable, Surface, palette, text};

/// How the player left a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Accept,
    Cancel,
}

#[derive(Clone, Copy)]
enum Command {
    Leave(Reply),
    Left,
    Right,
    Start,
    End,
    EraseBefore,
    EraseAfter,
    EraseWord,
    EraseLine,
}

#[rustfmt::skip]
const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Enter, Command::Leave(Reply::Accept))], ["Enter", "accept", "Accept"]),
    Binding::new(&[(Key::Esc, Command::Leave(Reply::Cancel))], ["Esc", "cancel", "Cancel"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Left), (Key::Arrow(Direction::Right), Command::Right)], ["←→", "", "Move"]),
    Binding::new(&[(Key::Home, Command::Start), (Key::Ctrl('a'), Command::Start)], ["Home", "", "To the start"]),
    Binding::new(&[(Key::End, Command::End), (Key::Ctrl('e'), Command::End)], ["End", "", "To the end"]),
    Binding::new(&[(Key::Backspace, Command::EraseBefore), (Key::Delete, Command::EraseAfter)], ["Backspace", "", "Erase"]),
    Binding::new(&[(Key::Ctrl('w'), Command::EraseWord)], ["Ctrl-W", "", "Erase a word"]),
    Binding::new(&[(Key::Ctrl('u'), Command::EraseLine)], ["Ctrl-U", "clear", "Erase to the start"]),
];

#[derive(Clone, Debug)]
pub struct Prompt {
    before_cursor: String,
    after_cursor: String,
    max_characters: usize,
}

impl Prompt {
    pub fn new(max_characters: usize) -> Self {
        Self {
            before_cursor: String::new(),
            after_cursor: String::new(),
            max_characters,
        }
    }

    pub fn hints() -> Vec<Hint> {
        KEYS.hints()
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    pub fn set_text(&mut self, text: &str) {
        text.clone_into(&mut self.before_cursor);
        self.after_cursor.clear();
    }

    pub fn handle(&mut self, key: Key) -> Option<Reply> {
        let Self {
            before_cursor: before,
            after_cursor: after,
            ..
        } = self;

        if let Key::Char(symbol) = key {
            if before.chars().chain(after.chars()).count() < self.max_characters {
                before.push(symbol);
            }
            return None;
        }

        let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
        match KEYS.command(key)? {
            Command::Leave(reply) => return Some(reply),
            Command::Left => after.insert(0, before.pop()?),
            Command::Right => before.push(take_first(after)?),
            Command::Start => after.insert_str(0, &std::mem::take(before)),
            Command::End => before.push_str(&std::mem::take(after)),
            Command::EraseBefore => _ = before.pop(),
            Command::EraseAfter => _ = take_first(after),
            Command::EraseWord => {
                before.truncate(before.trim_end().rfind(' ').map_or(0, |space| space + 1))
            }
            Command::EraseLine => before.clear(),
        }
        None
    }

    /// Draws the field in one row, with `placeholder` while it is empty.
    pub fn draw(&self, surface: &mut Surface, row: Area, placeholder: &str) {
        let mut surface = surface.within(row);
        // The field is filled with spaces in the text's colour, because some terminals draw the
        // cursor in the colour of the character under it.
        surface.text(
            row.corner(),
            &" ".repeat(row.width as usize),
            Ink::from(palette::TEXT).on(palette::HIGHLIGHT),
        );
        if self.before_cursor.is_empty() && self.after_cursor.is_empty() {
            surface.left(row, placeholder, palette::MUTED);
        }

        let visible = text::shortened_from_start(&self.before_cursor, row.width - 1);
        let cursor = surface.text(row.corner(), &visible, palette::TEXT);
        surface.text(cursor, &self.after_cursor, palette::TEXT);
        surface.set_cursor(Some(cursor));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_edited_at_the_cursor_up_to_the_limit() {
        let mut prompt = Prompt::new(8);
        prompt.set_text("añ owl");
        let left = Key::Arrow(Direction::Left);

        for key in [
            Key::Ctrl('w'),
            left,
            Key::Backspace,
            Key::Home,
            left,
            Key::Char('é'),
            Key::Delete,
            Key::End,
        ] {
            assert_eq!(prompt.handle(key), None);
        }
        "1234567"
            .chars()
            .for_each(|digit| _ = prompt.handle(Key::Char(digit)));
        assert_eq!(prompt.text(), "é 123456");
    }
}
