//! Looking through a tree, and mending it. Each change is saved at once.

mod list;

use anyhow::{Context, Result};
use parlour_animals::{Edit, Node, Tree};
use parlour_core::Direction::{Down, Left, Right, Up};

use super::outline::Outline;
use super::{LONGEST_TEXT, path};
use crate::disk::TreeFile;
use crate::screens::{Flow, Screen};
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Prompt, Reply, Surface, chrome,
    palette, scrolled, text,
};

/// A tree of more nodes than this opens with only its first questions unfolded.
const SMALL_TREE: usize = 60;
const FIRST_QUESTIONS: usize = 3;
const MAX_MESSAGE_ROWS: usize = 3;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Page(isize),
    Close,
    Open,
    Toggle,
    FoldBranch(bool),
    Search,
    SearchAgain { is_forward: bool },
    Rename,
    Delete,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(
        &[(Key::Arrow(Up), Action::Move(-1)), (Key::Arrow(Down), Action::Move(1)), (Key::Char('k'), Action::Move(-1)), (Key::Char('j'), Action::Move(1))],
        ["↑↓", "move", "Move"],
    ),
    Binding::new(&[(Key::PageUp, Action::Page(-1)), (Key::PageDown, Action::Page(1))], ["PgUp PgDn", "", "Move a page"]),
    Binding::new(&[(Key::Home, Action::Move(isize::MIN)), (Key::End, Action::Move(isize::MAX))], ["Home End", "", "To the first or the last"]),
    Binding::new(
        &[(Key::Arrow(Left), Action::Close), (Key::Arrow(Right), Action::Open), (Key::Char('h'), Action::Close), (Key::Char('l'), Action::Open)],
        ["←→", "fold", "Fold or go up; unfold or go down"],
    ),
    Binding::new(&[(Key::Enter, Action::Toggle), (Key::Char(' '), Action::Toggle)], ["Enter", "", "Fold or unfold, as a second click does"]),
    Binding::new(&[(Key::Char('-'), Action::FoldBranch(true)), (Key::Char('+'), Action::FoldBranch(false))], ["- +", "", "Fold or unfold all of the branch"]),
    Binding::new(&[(Key::Char('/'), Action::Search)], ["/", "search", "Search the animals and questions"]),
    Binding::new(
        &[(Key::Char('n'), Action::SearchAgain { is_forward: true }), (Key::Char('N'), Action::SearchAgain { is_forward: false })],
        ["n N", "next", "The next match, or the one before"],
    ),
    Binding::new(&[(Key::Char('r'), Action::Rename)], ["r", "rename", "Rename an animal, or reword a question"]),
    Binding::new(&[(Key::Char('d'), Action::Delete), (Key::Delete, Action::Delete)], ["d", "delete", "Delete an animal, or a whole branch"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

#[rustfmt::skip]
const CONFIRM_KEYS: &[Binding<bool>] = &[
    Binding::new(&[(Key::Char('y'), true)], ["y", "delete", "Delete it"]),
    Binding::new(&[(Key::Char('n'), false), (Key::Esc, false)], ["n", "keep", "Keep it"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Browsing,
    Searching,
    Renaming,
    Deleting,
}

pub struct BrowserScreen {
    file: TreeFile,
    tree: Tree,
    outline: Outline,
    mode: Mode,
    prompt: Prompt,
    sought: String,
    message: String,
    /// Where the rows were last drawn, and which was the first.
    list: (Area, usize),
}

impl BrowserScreen {
    pub fn open(file: TreeFile) -> Result<Self> {
        let tree = file.read()?;
        Ok(Self::new(file, tree))
    }

    pub fn new(file: TreeFile, tree: Tree) -> Self {
        let folded_depth = if tree.len() > SMALL_TREE {
            FIRST_QUESTIONS
        } else {
            usize::MAX
        };
        Self {
            outline: Outline::new(&tree, folded_depth),
            file,
            tree,
            mode: Mode::Browsing,
            prompt: Prompt::new(LONGEST_TEXT),
            sought: String::new(),
            message: String::new(),
            list: (Area::default(), 0),
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Move(rows) => self.outline.move_by(rows),
            Action::Page(pages) => self.outline.move_by(pages * self.list.0.height as isize),
            Action::Close => self.outline.close(),
            Action::Open => self.outline.open(),
            Action::Toggle => self.outline.toggle(),
            Action::FoldBranch(is_folded) => self.outline.fold_branch(is_folded),
            Action::SearchAgain { is_forward } if !self.sought.is_empty() => {
                self.search(is_forward)
            }
            Action::Search | Action::SearchAgain { .. } => {
                self.prompt.set_text("");
                self.mode = Mode::Searching;
            }
            Action::Rename => {
                self.prompt.set_text(&self.outline.chosen().text);
                self.mode = Mode::Renaming;
            }
            Action::Delete if self.outline.cursor() == 0 => {
                "The whole tree cannot be deleted.".clone_into(&mut self.message);
            }
            Action::Delete => self.mode = Mode::Deleting,
            Action::Quit => return Flow::Leave,
        }
        Flow::Stay
    }

    fn search(&mut self, is_forward: bool) {
        self.message = match self.outline.search(&self.sought, is_forward) {
            Some((number, count)) => format!("Match {number} of {count} for \"{}\"", self.sought),
            None => format!("Nothing matches \"{}\".", self.sought),
        };
    }

    /// Ends a search, a renaming or a deletion, carrying it out if it `is_accepted`.
    fn finish(&mut self, is_accepted: bool) -> Flow {
        let text = self.prompt.text_or("");
        let done = match std::mem::replace(&mut self.mode, Mode::Browsing) {
            _ if !is_accepted => Ok(()),
            Mode::Deleting => self.edit(Edit::delete, "Deleted."),
            _ if text.is_empty() => Ok(()),
            Mode::Renaming => self.edit(|node| Edit::rename(node, &text), "Renamed."),
            Mode::Searching | Mode::Browsing => {
                self.sought = text;
                self.search(true);
                Ok(())
            }
        };
        done.map_or_else(Flow::Fail, |()| Flow::Stay)
    }

    fn edit(&mut self, make: impl FnOnce(Node) -> Edit, report: &str) -> Result<()> {
        let node = self.tree.node_at(&self.outline.answers());
        let edited = self
            .file
            .edit(&make(node.context("nothing is chosen")?), &self.tree);

        match edited {
            Ok(saved) => {
                self.show(saved.contents);
                report.clone_into(&mut self.message);
                super::tell_of(saved.original, &mut self.message);
                Ok(())
            }
            Err(error) => {
                // It may be down to another game's lesson, which should then be seen.
                if let Ok(tree) = self.file.read() {
                    self.show(tree);
                }
                Err(error)
            }
        }
    }

    fn show(&mut self, tree: Tree) {
        self.outline = self.outline.refreshed(&tree);
        self.tree = tree;
    }

    fn click(&mut self, row: i32) {
        let place = self.list.1 + row as usize;
        if place == self.outline.cursor() {
            self.outline.toggle();
        } else {
            self.outline.move_to(place);
        }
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

        match self.mode {
            Mode::Searching => field("Search"),
            Mode::Renaming => field("Rename"),
            Mode::Browsing => {
                for (index, line) in (0..).zip(lines) {
                    surface.left(row.row(index), line, palette::MUTED);
                }
            }
            Mode::Deleting => {
                let chosen = self.outline.chosen();
                let name = text::shortened(&chosen.text, row.width - 42);
                let question = match chosen.is_question() {
                    true => format!("Delete \"{name}\" and its {} animals?", chosen.animals),
                    false => format!("Delete {name}, and the question just above it?"),
                };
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
        super::status(self.tree.len().div_ceil(2), self.file.path())
    }

    fn hints(&self) -> Vec<Hint> {
        match self.mode {
            Mode::Browsing => KEYS.hints(),
            Mode::Searching | Mode::Renaming => Prompt::hints(),
            Mode::Deleting => CONFIRM_KEYS.hints(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Searching | Mode::Renaming)
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut body = surface.area().inset(1, 0);
        let lines = text::wrapped(&self.message, body.width - 2, MAX_MESSAGE_ROWS);
        let rows = body.take_bottom(lines.len().max(1) as i32).inset(1, 0);
        self.draw_message(surface, rows, &lines);

        if surface.area().is_large() {
            let panel = body.take_right((body.width * 2 / 5).min(64));
            let inside = chrome::frame(surface, panel, path::TITLE, palette::LINE).inset(1, 1);
            path::draw(surface, inside, &self.tree, &self.outline.answers(), true);
            body.take_right(1);
        }

        let area = chrome::frame(surface, body, "", palette::LINE);
        let (count, cursor) = (self.outline.shown_count(), self.outline.cursor());
        let first = -scrolled(area.height, count as i32, cursor as i32).min(0) as usize;
        self.list = (area, first);
        list::draw(surface, area, &self.outline, first);

        let place = format!(" {} of {count} ", cursor + 1);
        surface.right(body.take_bottom(1).inset(2, 0), &place, palette::MUTED);
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.message.clear();
        let (list, _) = self.list;

        match (self.mode, input) {
            (Mode::Browsing, Input::Key(key)) if let Some(action) = KEYS.action(key) => {
                return self.act(action);
            }
            (Mode::Browsing, Input::Wheel(way)) => {
                self.outline.move_by(if way == Up { -3 } else { 3 })
            }
            (Mode::Browsing, Input::Click(place, Button::Left)) if list.contains(place) => {
                self.click(place.y - list.y)
            }
            (Mode::Deleting, Input::Key(key)) if let Some(is_sure) = CONFIRM_KEYS.action(key) => {
                return self.finish(is_sure);
            }
            (Mode::Searching | Mode::Renaming, Input::Key(key)) => {
                if let Some(reply) = self.prompt.handle(key) {
                    return self.finish(reply == Reply::Accept);
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}
