//! Lets the player look through a tree and edit it. Each change is saved at once.

use anyhow::{Context, Result};
use parlour_animals::{Edit, Node, Tree};
use parlour_core::Direction::{Down, Left, Right, Up};

use super::add_note_of_copy;
use super::outline::{Bookmark, Outline, Row};
use crate::Next;
use crate::keys::{Binding, Key};
use crate::stored::TreeFile;

#[derive(Clone, Copy)]
pub enum Command {
    /// Moves this many rows down, or up if it is negative.
    Move(isize),
    Page(isize),
    /// Selects the visible row at this index. If it is already selected, this folds or unfolds it.
    Touch(usize),
    /// Moves down the selected question's branch for this answer.
    Follow(bool),
    /// Moves up to the question above.
    Climb,
    Close,
    Open,
    Toggle,
    FoldBranch(bool),
    Search,
    SearchAgain {
        is_forward: bool,
    },
    Rename,
    Delete,
    /// Answers yes to the question of whether to delete the selected row.
    ConfirmDelete,
    /// Cancels a search, a renaming or a deletion.
    Cancel,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(
        &[(Key::Arrow(Up), Command::Move(-1)), (Key::Arrow(Down), Command::Move(1)), (Key::Char('k'), Command::Move(-1)), (Key::Char('j'), Command::Move(1))],
        ["↑↓", "move", "Move"],
    ),
    Binding::new(&[(Key::PageUp, Command::Page(-1)), (Key::PageDown, Command::Page(1))], ["PgUp PgDn", "", "Move a page"]),
    Binding::new(&[(Key::Home, Command::Move(isize::MIN)), (Key::End, Command::Move(isize::MAX))], ["Home End", "", "To the first or the last"]),
    Binding::new(
        &[(Key::Arrow(Left), Command::Close), (Key::Arrow(Right), Command::Open), (Key::Char('h'), Command::Close), (Key::Char('l'), Command::Open)],
        ["←→", "fold", "Fold or go up; unfold or go down"],
    ),
    Binding::new(&[(Key::Enter, Command::Toggle), (Key::Char(' '), Command::Toggle)], ["Enter", "", "Fold or unfold, as a second click does"]),
    Binding::new(&[(Key::Char('-'), Command::FoldBranch(true)), (Key::Char('+'), Command::FoldBranch(false))], ["- +", "", "Fold or unfold all of the branch"]),
    Binding::new(&[(Key::Char('/'), Command::Search)], ["/", "search", "Search the animals and questions"]),
    Binding::new(
        &[(Key::Char('n'), Command::SearchAgain { is_forward: true }), (Key::Char('N'), Command::SearchAgain { is_forward: false })],
        ["n N", "next", "The next match, or the one before"],
    ),
    Binding::new(&[(Key::Char('r'), Command::Rename)], ["r", "rename", "Rename an animal, or reword a question"]),
    Binding::new(&[(Key::Char('d'), Command::Delete), (Key::Delete, Command::Delete)], ["d", "delete", "Delete an animal, or a whole branch"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

/// Where the tree is drawn as a diagram and not as a list, these replace the arrows of [`KEYS`].
#[rustfmt::skip]
pub const DIAGRAM_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Arrow(Left), Command::Follow(false)), (Key::Arrow(Right), Command::Follow(true))], ["← →", "branch", "Go down the branch for no, or for yes"]),
    Binding::new(&[(Key::Arrow(Up), Command::Climb)], ["↑", "up", "Go up to the question above"]),
    Binding::new(&[(Key::Arrow(Down), Command::Move(1))], ["↓", "next", "Go to the next question or animal"]),
];

#[rustfmt::skip]
pub const CONFIRM_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char('y'), Command::ConfirmDelete)], ["y", "delete", "Delete it"]),
    Binding::new(&[(Key::Char('n'), Command::Cancel), (Key::Esc, Command::Cancel)], ["n", "keep", "Keep it"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Browsing,
    /// The player is typing words to look for.
    Searching,
    /// The player is typing a new text for the chosen row.
    Renaming,
    /// The player is being asked whether to delete the chosen row.
    Deleting,
}

pub struct TreeBrowser {
    file: TreeFile,
    tree: Tree,
    outline: Outline,
    mode: Mode,
    page_rows: usize,
    sought: String,
    message: String,
}

pub struct View<'a> {
    pub file: &'a TreeFile,
    pub tree: &'a Tree,
    pub outline: &'a Outline,
    pub mode: Mode,
    pub message: &'a str,
}

/// What to ask before `row` is deleted. `name` is the row's text, or as much of it as fits.
pub fn deletion_question(row: &Row, name: &str) -> String {
    match row.is_question() {
        true => format!("Delete \"{name}\" and its {} animals?", row.animals),
        false => format!("Delete {name}, and the question just above it?"),
    }
}

impl TreeBrowser {
    pub fn open(file: TreeFile) -> Result<Self> {
        let tree = file.read()?;
        Ok(Self::new(file, tree))
    }

    pub fn new(file: TreeFile, tree: Tree) -> Self {
        Self {
            outline: Outline::of(&tree),
            file,
            tree,
            mode: Mode::Browsing,
            page_rows: 1,
            sought: String::new(),
            message: String::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            file: &self.file,
            tree: &self.tree,
            outline: &self.outline,
            mode: self.mode,
            message: &self.message,
        }
    }

    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.outline.return_to(bookmark);
    }

    /// Shows what another game has done to the file. While the player is renaming or deleting a
    /// row, the tree is left as they saw it, so that the edit cannot fall on something else.
    pub fn refresh(&mut self) {
        if self.mode == Mode::Browsing
            && let Ok(tree) = self.file.read()
        {
            self.show(tree);
        }
    }

    /// Tells the browser how many rows [`Command::Page`] moves by.
    pub fn set_page_rows(&mut self, rows: usize) {
        self.page_rows = rows;
    }

    /// Call this before handling each input, so that a message disappears at the next key or click.
    pub fn clear_message(&mut self) {
        self.message.clear();
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        let mode = std::mem::replace(&mut self.mode, Mode::Browsing);
        match command {
            Command::Move(rows) => self.outline.move_by(rows),
            Command::Page(pages) => self.outline.move_by(pages * self.page_rows as isize),
            Command::Touch(place) if place == self.outline.cursor() => self.outline.toggle(),
            Command::Touch(place) => self.outline.move_to(place),
            Command::Follow(answer) => self.outline.follow(answer),
            Command::Climb => self.outline.climb(),
            Command::Close => self.outline.close(),
            Command::Open => self.outline.open(),
            Command::Toggle => self.outline.toggle(),
            Command::FoldBranch(is_folded) => self.outline.fold_branch(is_folded),
            Command::SearchAgain { is_forward } if !self.sought.is_empty() => {
                self.search(is_forward)
            }
            Command::Search | Command::SearchAgain { .. } => self.mode = Mode::Searching,
            Command::Rename => self.mode = Mode::Renaming,
            Command::Delete if self.outline.cursor() == 0 => {
                "The whole tree cannot be deleted.".clone_into(&mut self.message);
            }
            Command::Delete => self.mode = Mode::Deleting,
            Command::ConfirmDelete if mode == Mode::Deleting => {
                self.edit(Edit::delete, "Deleted.")?;
            }
            Command::ConfirmDelete | Command::Cancel => {}
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    /// Finishes a search or a renaming with the text that the player has typed.
    pub fn accept(&mut self, text: &str) -> Result<()> {
        let text = text.trim();
        match std::mem::replace(&mut self.mode, Mode::Browsing) {
            _ if text.is_empty() => {}
            Mode::Renaming => self.edit(|node| Edit::rename(node, text), "Renamed.")?,
            Mode::Searching => self.search_for(text, true),
            Mode::Browsing | Mode::Deleting => {}
        }
        Ok(())
    }

    /// Goes to the next or the previous row that contains `words`.
    pub fn search_for(&mut self, words: &str, is_forward: bool) {
        words.trim().clone_into(&mut self.sought);
        if !self.sought.is_empty() {
            self.search(is_forward);
        }
    }

    fn search(&mut self, is_forward: bool) {
        self.message = match self.outline.search(&self.sought, is_forward) {
            Some((number, count)) => format!("Match {number} of {count} for \"{}\"", self.sought),
            None => format!("Nothing matches \"{}\".", self.sought),
        };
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
                add_note_of_copy(saved.original, &mut self.message);
                Ok(())
            }
            Err(error) => {
                // Another game may have changed the file, so show the player what it holds now.
                self.refresh();
                Err(error)
            }
        }
    }

    fn show(&mut self, tree: Tree) {
        self.outline = self.outline.refreshed(&tree);
        self.tree = tree;
    }
}
