//! The level editor's screen. It adds a brush, files and a backup of unsaved work to the [`Editor`]
//! of the Pac-Man library.

pub mod command_line;
mod files;
mod opening;
pub mod palette;
mod snapshot;
mod tools;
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
pub use self::tools::{Stretch, Tool};
use super::game::PacmanGame;
use crate::keys::{Binding, Key, KeyTable, arrows};
use crate::stored::LevelFolder;
use crate::{Activity, Next, Platform};

/// Unsaved work is written out for `:recover` this long after it changes.
const BACKUP_DELAY: Duration = Duration::from_millis(300);

/// No move needs a larger count than this.
const MAX_COUNT: usize = Level::MAX_SIDE;

#[derive(Clone, Copy)]
pub enum Command {
    Move(Direction),
    Edit(Edit),
    /// Puts this cell under the cursor, and makes it the brush.
    Put(Cell),
    Erase,
    /// Starts to use this tool at the cursor.
    Start(Tool),
    /// Ends a shape or a selection.
    Finish,
    Cancel,
    Copy,
    /// Chooses what the pointer does.
    PickTool(Tool),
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
    Binding::new(arrows!(Command::Move, 'k' 'h' 'j' 'l'), ["hjkl", "", "Move; 5l goes five"]),
    Binding::new(&[], ["Letter", "", "Put that cell"]),
    Binding::new(&[(Key::Char(' '), Command::Erase), (Key::Delete, Command::Erase)], ["Space", "", "Erase"]),
    Binding::new(&[], ["Mouse", "", "Paint; right erases"]),
    Binding::new(&[(Key::Char('i'), Command::Start(Tool::Line))], ["i", "line", "Start a line"]),
    Binding::new(&[(Key::Char('r'), Command::Start(Tool::Rectangle))], ["r", "box", "Start a rectangle"]),
    Binding::new(&[(Key::Char('v'), Command::Start(Tool::Select))], ["v", "select", "Start to select"]),
    Binding::new(&[(Key::Enter, Command::Finish), (Key::Esc, Command::Cancel)], ["Enter", "", "End it; Esc cancels"]),
    Binding::new(&[(Key::Char('y'), Command::Copy), (Key::Char('t'), Command::Start(Tool::Paste))], ["y t", "", "Copy; paste"]),
    Binding::new(&[(Key::Char('b'), Command::Start(Tool::Fill))], ["b", "fill", "Fill an area"]),
    Binding::new(&[(Key::Char('u'), Command::Edit(Edit::Undo))], ["u", "undo", "Undo"]),
    Binding::new(&[(Key::Ctrl('r'), Command::Edit(Edit::Redo))], ["Ctrl-R", "", "Redo"]),
    Binding::new(&[(Key::Char('m'), Command::Edit(Edit::ToggleMirror))], ["m", "", "Mirror on or off"]),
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
    tool: Tool,
    stretch: Option<Stretch>,
    /// The number that has been typed before a command, or 0.
    count: usize,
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
    pub tool: Tool,
    pub stretch: Option<Stretch>,
    /// The number that has been typed before a command, or 0.
    pub count: usize,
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
            tool: Tool::default(),
            stretch: None,
            count: 0,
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
            tool: self.tool,
            stretch: self.stretch,
            count: self.count,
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

        let count = std::mem::take(&mut self.count);
        if let Key::Char(digit @ '0'..='9') = key {
            self.count = (10 * count + usize::from(digit as u8 - b'0')).min(MAX_COUNT);
            return true;
        }

        let cell = match key {
            Key::Char(letter) => cell_for(letter, self.swaps_bars),
            _ => None,
        };
        let put = cell.filter(|&cell| cell != Cell::FLOOR).map(Command::Put);
        let Some(command) = put.or_else(|| KEYS.command(key)) else {
            return false;
        };
        let repeats = matches!(
            command,
            Command::Move(_) | Command::Edit(Edit::Undo | Edit::Redo)
        );
        for _ in 0..if repeats { count.max(1) } else { 1 } {
            self.apply(command);
        }
        true
    }

    pub fn apply(&mut self, command: Command) {
        if !matches!(command, Command::Paint { .. }) {
            self.end_drag();
        }
        match command {
            Command::Move(way) => {
                let (size, cursor) = (self.editor.level().size(), self.editor.cursor());
                self.stretch_to(size.step(cursor, way).unwrap_or(cursor), None);
            }
            Command::Edit(edit) => {
                self.stretch = None;
                self.edit(edit);
            }
            Command::Put(cell) => {
                self.pick(cell);
                self.put(cell);
            }
            Command::Erase => self.put(Cell::FLOOR),
            // The key that starts a shape also ends it.
            Command::Start(tool) if self.stretch.is_some_and(|stretch| stretch.tool == tool) => {
                self.stretch = None;
            }
            Command::Start(tool) => self.start(tool, self.brush, false),
            Command::Finish => self.stretch = None,
            Command::Cancel => _ = self.cancel(),
            Command::Copy => self.copy(),
            Command::PickTool(tool) => (self.tool, self.stretch) = (tool, None),
            Command::PickBrush(cell) => self.pick(cell),
            Command::PickJoiningWall => (self.brush, self.is_joining) = (Cell::WALL, true),
            Command::Paint {
                at,
                is_erasing,
                is_drag,
            } => {
                let cell = if is_erasing { Cell::FLOOR } else { self.brush };
                self.point_at(at, cell, is_drag);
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
        self.stretch = None;
        let outcome = self.editor.run(line, &mut self.files);
        self.clear_message();

        let next = match outcome {
            Ok(Outcome::Quit) => return Ok(self.leave()),
            Ok(Outcome::Help) => Ok(Next::Help),
            Ok(Outcome::Play) => self.try_level(),
            Ok(Outcome::Done(message)) => {
                self.message = Ok(self.files.with_place(message) + &self.files.take_remark());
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
        self.edit_joining(edit, self.is_joining);
    }

    fn edit_joining(&mut self, edit: Edit, is_joining: bool) {
        self.editor.set_joining(is_joining);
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
        if let (Some(notes), Some(file)) = (&self.notes, self.files.saved_file()) {
            let _ = notes.send(format!("Saved {file}"));
        }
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
