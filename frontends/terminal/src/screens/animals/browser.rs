//! The screen for looking through a tree and editing it.

mod list;

use parlour_core::Direction;
use parlour_play::animals::browser::{
    CONFIRM_KEYS, Command, KEYS, Mode, TreeBrowser, deletion_question,
};
use parlour_play::animals::classic::PATH_TITLE;
use parlour_play::animals::{MAX_TEXT_CHARACTERS, count_animals};

use super::path;
use crate::screens::{Flow, Screen};
use crate::ui::{
    Area, Button, Hint, Ink, Input, KeyTable, Prompt, Reply, Surface, palette, scrolled, text,
    widgets,
};

const MAX_MESSAGE_ROWS: usize = 3;
const ROWS_PER_WHEEL_STEP: isize = 3;

pub struct BrowserScreen {
    browser: TreeBrowser,
    prompt: Prompt,
    /// Where the list was last drawn, and the index of its top row.
    list: (Area, usize),
}

impl BrowserScreen {
    pub fn new(browser: TreeBrowser) -> Self {
        Self {
            browser,
            prompt: Prompt::new(MAX_TEXT_CHARACTERS),
            list: (Area::default(), 0),
        }
    }

    fn apply(&mut self, command: Command) -> Flow {
        let next = self.browser.apply(command);

        // When renaming, the field starts with the old name. When searching, it starts empty.
        let view = self.browser.view();
        self.prompt.set_text(match view.mode {
            Mode::Renaming => &view.outline.chosen().text,
            _ => "",
        });
        next.into()
    }

    fn draw_message(&self, surface: &mut Surface, mut row: Area, lines: &[String]) {
        let mut field = |label: &str| {
            surface.left(
                row.take_left(text::width(label) + 1),
                label,
                Ink::bold(palette::GOLD),
            );
            self.prompt.draw(surface, row, "");
        };

        let view = self.browser.view();
        match view.mode {
            Mode::Searching => field("Search"),
            Mode::Renaming => field("Rename"),
            Mode::Browsing => {
                for (index, line) in (0..).zip(lines) {
                    surface.left(row.row(index), line, palette::MUTED);
                }
            }
            Mode::Deleting => {
                let chosen = view.outline.chosen();
                let name = text::shortened(&chosen.text, row.width - 42);
                let question = deletion_question(chosen, &name);
                surface.left(row, &question, Ink::bold(palette::ORANGE));
            }
        }
    }
}

impl Screen for BrowserScreen {
    fn title(&self) -> String {
        "Tree browser".to_owned()
    }

    fn status(&self) -> String {
        let view = self.browser.view();
        super::status(count_animals(view.tree), &view.file.name())
    }

    fn hints(&self) -> Vec<Hint> {
        match self.browser.view().mode {
            Mode::Browsing => KEYS.hints(),
            Mode::Searching | Mode::Renaming => Prompt::hints(),
            Mode::Deleting => CONFIRM_KEYS.hints(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.browser.view().mode, Mode::Searching | Mode::Renaming)
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.browser.view();
        let mut body = surface.area().inset(1, 0);
        let lines = text::wrapped(view.message, body.width - 2, MAX_MESSAGE_ROWS);
        let rows = body.take_bottom(lines.len().max(1) as i32).inset(1, 0);
        self.draw_message(surface, rows, &lines);

        if surface.area().is_large() {
            let panel = body.take_right((body.width * 2 / 5).min(64));
            let inside = widgets::frame(surface, panel, PATH_TITLE, palette::LINE).inset(1, 1);
            path::draw(surface, inside, view.tree, &view.outline.answers(), true);
            body.take_right(1);
        }

        let area = widgets::frame(surface, body, "", palette::LINE);
        let (count, cursor) = (view.outline.shown_count(), view.outline.cursor());
        let first = -scrolled(area.height, count as i32, cursor as i32).min(0) as usize;
        self.list = (area, first);
        list::draw(surface, area, view.outline, first);

        let place = format!(" {} of {count} ", cursor + 1);
        surface.right(body.take_bottom(1).inset(2, 0), &place, palette::MUTED);
        self.browser.set_page_rows(area.height as usize);
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.browser.clear_message();
        let (list, first) = self.list;

        let command = match (self.browser.view().mode, input) {
            (Mode::Browsing, Input::Key(key)) => KEYS.command(key),
            (Mode::Browsing, Input::Wheel(Direction::Up)) => {
                Some(Command::Move(-ROWS_PER_WHEEL_STEP))
            }
            (Mode::Browsing, Input::Wheel(_)) => Some(Command::Move(ROWS_PER_WHEEL_STEP)),
            (Mode::Browsing, Input::Click(place, Button::Left)) if list.contains(place) => {
                Some(Command::Touch(first + (place.y - list.y) as usize))
            }
            (Mode::Deleting, Input::Key(key)) => CONFIRM_KEYS.command(key),
            (Mode::Searching | Mode::Renaming, Input::Key(key)) => match self.prompt.handle(key) {
                Some(Reply::Accept) => return self.browser.accept(&self.prompt.text()).into(),
                Some(Reply::Cancel) => Some(Command::Cancel),
                None => None,
            },
            _ => None,
        };
        command.map_or(Flow::Stay, |command| self.apply(command))
    }
}
