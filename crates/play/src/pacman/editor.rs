//! The level editor's screen. It adds a brush, files and a backup of unsaved work to the [`Editor`]
//! of the Pac-Man library.

pub mod command_line;
mod files;
mod opening;
pub mod palette;
mod snapshot;
pub mod verdict;

use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Point, Size};
use parlour_pacman::editor::{Draft, Edit, Editor, Outcome};
use parlour_pacman::{Cell, Level, Playlist};

use self::command_line::CommandLine;
use self::files::EditorFiles;
pub use self::opening::NEW_SIZES;
use super::game::PacmanGame;
use crate::keys::{Binding, Key, KeyTable, arrows};
use crate::stored::LevelFolder;
use crate::{Activity, Next, Platform};

/// Unsaved work is written out for `:recover` this long after it changes.
const BACKUP_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub enum Command {
    Move(Direction),
    Edit(Edit),
    /// Puts this cell under the cursor, and makes it the brush.
    Put(Cell),
    PickBrush(Cell),
    /// Picks the brush for walls that join up with their neighbours as they are painted.
    PickJoiningWall,
    /// Paints with the brush, or erases. In a drag, it also fills the line from the cursor to here.
    Paint {
        at: Point,
        is_erasing: bool,
        is_drag: bool,
    },
    OpenCommandLine,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Move, Key::Arrow), ["←↑↓→", "move", "Move"]),
    Binding::new(arrows!(Command::Move, 'k' 'h' 'j' 'l'), ["hjkl", "", "Move"]),
    Binding::new(&[], ["Letter", "", "Put that cell"]),
    Binding::new(&[(Key::Char(' '), Command::Edit(Edit::Put(Cell::FLOOR))), (Key::Delete, Command::Edit(Edit::Put(Cell::FLOOR)))], ["Space", "", "Erase"]),
    Binding::new(&[], ["Mouse", "", "Left button paints"]),
    Binding::new(&[], ["", "", "Right button erases"]),
    Binding::new(&[(Key::Char('u'), Command::Edit(Edit::Undo))], ["u", "undo", "Undo"]),
    Binding::new(&[(Key::Ctrl('r'), Command::Edit(Edit::Redo))], ["Ctrl-R", "", "Redo"]),
    Binding::new(&[(Key::Char('m'), Command::Edit(Edit::ToggleMirror))], ["m", "mirror", "Mirror on or off"]),
    Binding::new(&[(Key::Char(':'), Command::OpenCommandLine)], [":", "command", "Type a command"]),
    Binding::new(&[], [":play", "try", "Try the level"]),
    Binding::new(&[], [":w", "save", "Save"]),
    Binding::new(&[], [":q", "leave", "Leave"]),
];

/// The cell that `key` draws. With `swaps_bars`, the keys for vertical and horizontal walls change
/// places.
pub fn cell_for(key: char, swaps_bars: bool) -> Option<Cell> {
    Cell::from_char(match key {
        'w' if swaps_bars => 'a',
        'a' if swaps_bars => 'w',
        'x' if swaps_bars => 'd',
        'd' if swaps_bars => 'x',
        _ => key,
    })
}

pub struct LevelEditor {
    platform: Platform,
    editor: Editor,
    files: EditorFiles,
    command_line: CommandLine,
    swaps_bars: bool,
    brush: Cell,
    /// Whether painting joins up the walls. It stays on until the player picks one exact piece.
    is_joining: bool,
    message: Result<String, String>,
    backup_in: Option<Duration>,
    notes: Option<Sender<String>>,
}

pub struct View<'a> {
    pub editor: &'a Editor,
    /// What a mouse or a finger paints with.
    pub brush: Cell,
    pub is_joining: bool,
    pub swaps_bars: bool,
    pub is_command_line_open: bool,
    /// The last command's message, or why it failed.
    pub message: &'a Result<String, String>,
}

impl LevelEditor {
    /// Opens the file `name`, or a blank map that will be saved under that name.
    pub fn open(
        platform: &Platform,
        folder: LevelFolder,
        name: Option<&str>,
        swaps_bars: bool,
    ) -> Result<Self> {
        let mut files = EditorFiles::new(platform, folder.clone());
        let (draft, message) = first_draft(&mut files, name)?;

        Ok(Self {
            platform: platform.clone(),
            editor: Editor::new(draft),
            files,
            command_line: CommandLine::new(folder),
            swaps_bars,
            brush: Cell::WALL,
            is_joining: false,
            message: Ok(message),
            backup_in: None,
            notes: None,
        })
    }

    /// Sends to `notes` whatever the player must still be told after the editor has closed. Without
    /// this, the editor stays open to tell them.
    pub fn leaving_notes_with(self, notes: Sender<String>) -> Self {
        Self {
            notes: Some(notes),
            ..self
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            editor: &self.editor,
            brush: self.brush,
            is_joining: self.is_joining,
            swaps_bars: self.swaps_bars,
            is_command_line_open: self.command_line.is_open(),
            message: &self.message,
        }
    }

    /// Tells the editor the size of the largest map that fits in the window. The `:n` command never
    /// makes a larger one.
    pub fn set_window(&mut self, window: Size) {
        self.files.window = window;
    }

    pub fn clear_message(&mut self) {
        self.message = Ok(String::new());
    }

    /// Handles a key while the command line is closed, and returns whether it means anything. Any
    /// key clears the message.
    pub fn press(&mut self, key: Key) -> bool {
        self.clear_message();

        let cell = match key {
            Key::Char(letter) => cell_for(letter, self.swaps_bars),
            _ => None,
        };
        let put = cell.filter(|&cell| cell != Cell::FLOOR).map(Command::Put);
        let command = put.or_else(|| KEYS.command(key));
        command.map(|command| self.apply(command)).is_some()
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Move(way) => self.editor.apply(Edit::Move(way)),
            Command::Edit(edit) => self.edit(edit),
            Command::Put(cell) => {
                self.pick(cell);
                self.edit(Edit::Put(cell));
            }
            Command::PickBrush(cell) => self.pick(cell),
            Command::PickJoiningWall => (self.brush, self.is_joining) = (Cell::WALL, true),
            Command::Paint {
                at,
                is_erasing,
                is_drag,
            } => {
                let cell = if is_erasing { Cell::FLOOR } else { self.brush };
                if is_drag {
                    self.edit(Edit::Drag(at, cell));
                } else {
                    self.editor.apply(Edit::MoveTo(at));
                    self.edit(Edit::Put(cell));
                }
            }
            Command::OpenCommandLine => self.command_line.open(),
        }
    }

    pub fn command_line(&mut self) -> &mut CommandLine {
        &mut self.command_line
    }

    /// Runs a line such as `w mine`, and closes the command line.
    pub fn run(&mut self, line: &str) -> Result<Next> {
        self.command_line.accept(line);
        let outcome = self.editor.run(line, &mut self.files);
        self.clear_message();

        let next = match outcome {
            Ok(Outcome::Quit) => return Ok(self.leave()),
            Ok(Outcome::Help) => Ok(Next::Help),
            Ok(Outcome::Play) => self.try_level(),
            Ok(Outcome::Done(message)) => {
                self.message = Ok(message + &self.files.take_remark());
                Ok(Next::Stay)
            }
            Ok(_) => Ok(Next::Stay),
            Err(error) => {
                self.message = Err(error.to_string());
                Ok(Next::Stay)
            }
        };
        self.back_up();
        next
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.backup_in
    }

    pub fn advance(&mut self, elapsed: Duration) {
        match self.backup_in {
            Some(wait) if wait > elapsed => self.backup_in = Some(wait - elapsed),
            Some(_) => self.back_up(),
            None => {}
        }
    }

    /// Call this when another screen covers the editor. It writes any pending backup now, because
    /// the backup timer stops while the editor is hidden.
    pub fn pause(&mut self) {
        if self.backup_in.is_some() {
            self.back_up();
        }
    }

    pub fn close(&mut self) -> Result<()> {
        self.files.close(&self.editor)
    }

    fn pick(&mut self, cell: Cell) {
        self.brush = cell;
        self.is_joining &= !cell.is_wall();
    }

    fn edit(&mut self, edit: Edit) {
        self.editor.set_joining(self.is_joining);
        self.editor.apply(edit);
        self.backup_in.get_or_insert(BACKUP_DELAY);
    }

    fn try_level(&self) -> Result<Next> {
        let playlist = Playlist::new([self.editor.level().clone()])?;
        let trial = PacmanGame::trial(&self.platform, &playlist);
        Ok(Next::open(Activity::PacmanGame(trial)))
    }

    /// Leaves the editor. If `:wq` made a copy of the old file and there is no `notes` channel to
    /// report that on, the editor stays open to tell the player.
    fn leave(&mut self) -> Next {
        match (self.files.take_original(), &self.notes) {
            (None, _) => {}
            // Sending fails only if the receiver is gone, and then there is nobody to tell.
            (Some(original), Some(notes)) => _ = notes.send(format!("note: {original}")),
            (Some(original), None) => {
                let remark = self.files.take_remark();
                self.message = Ok(format!("Saved{remark}; {original}. :q leaves"));
                self.back_up();
                return Next::Stay;
            }
        }
        Next::Leave
    }

    fn back_up(&mut self) {
        self.backup_in = None;
        if let Err(error) = self.files.back_up(&self.editor)
            && self.message.is_ok()
        {
            self.message = Err(format!("{error:#}"));
        }
    }
}

/// The map that the editor opens with, and the first message to show.
fn first_draft(files: &mut EditorFiles, name: Option<&str>) -> Result<(Draft, String)> {
    let blank = Level::blank(Level::STANDARD_SIZE)?;
    let Some(name) = name else {
        let advice = "Each cell's key puts it under the cursor. :generate makes a start.";
        return Ok((Draft::new(None, blank), advice.to_owned()));
    };

    // A bare name that is not in the levels folder may be a file in the working folder.
    let here = || {
        let path = format!("./{name}");
        (!LevelFolder::is_outside(name) && files.folder().has_file(&path)).then_some(path)
    };
    if let Some(found) = files.folder().resolve(name).or_else(here) {
        let level = files.open(&found)?;
        let message = format!("Read {found}{}", files.take_remark());
        return Ok((Draft::new(Some(found), level), message));
    }
    let (level, what) = match LevelFolder::built_in(name) {
        Some(level) => (level, "a copy of the built-in level"),
        None => (blank, "a new file"),
    };
    Ok((
        Draft::new(Some(name.to_owned()), level),
        format!("{name} is {what}"),
    ))
}
