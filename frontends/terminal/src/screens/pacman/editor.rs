//! The level editor: keys and clicks become edits and commands for the library's model.

mod command_line;
#[path = "../../../../../crates/play/src/pacman/editor/files.rs"]
mod desk;
mod map;
mod panel;

use std::path::Path;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Point, Size};
use parlour_pacman::editor::{COMMANDS, Draft, Edit, Editor, Outcome};
use parlour_pacman::{Cell, Level, Playlist, generate};

use self::command_line::CommandLine;
use self::desk::Desk;
use super::PlayScreen;
use super::board::{Board, Zoom, position_of};
use crate::disk::{LevelFolder, Store};
use crate::screens::{Flow, Screen};
use crate::ui::chrome::HelpSection;
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Place, Surface, arrows, palette, text,
};

/// Unsaved work is written out for `:recover` this long after it changes.
const BACKUP_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
enum Action {
    Move(Direction),
    Edit(Edit),
    Command,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(arrows!(Action::Move, Key::Arrow), ["←↑↓→", "move", "Move"]),
    Binding::new(arrows!(Action::Move, 'k' 'h' 'j' 'l'), ["hjkl", "", "Move"]),
    Binding::new(&[], ["Letter", "", "Put that cell"]),
    Binding::new(&[(Key::Char(' '), Action::Edit(Edit::Put(Cell::FLOOR))), (Key::Delete, Action::Edit(Edit::Put(Cell::FLOOR)))], ["Space", "", "Erase"]),
    Binding::new(&[], ["Mouse", "", "Left button paints"]),
    Binding::new(&[], ["", "", "Right button erases"]),
    Binding::new(&[(Key::Char('u'), Action::Edit(Edit::Undo))], ["u", "undo", "Undo"]),
    Binding::new(&[(Key::Ctrl('r'), Action::Edit(Edit::Redo))], ["Ctrl-R", "", "Redo"]),
    Binding::new(&[(Key::Char('m'), Action::Edit(Edit::ToggleMirror))], ["m", "mirror", "Mirror on or off"]),
    Binding::new(&[(Key::Char(':'), Action::Command)], [":", "command", "Type a command"]),
    Binding::new(&[], [":play", "try", "Try the level"]),
    Binding::new(&[], [":w", "save", "Save"]),
    Binding::new(&[], [":q", "leave", "Leave"]),
];

pub struct EditorScreen {
    store: Store,
    editor: Editor,
    desk: Desk,
    command_line: CommandLine,
    swaps_bars: bool,
    /// What the mouse paints: the last cell that was put, or picked in the legend.
    brush: Cell,
    /// The last command's message, or why it failed.
    message: Result<String, String>,
    backup_in: Option<Duration>,
    board: Board,
    /// The cell that the view is scrolled to. It stays put under the mouse, which it would outrun.
    focus: Point,
    legend: Vec<(Area, Cell)>,
    /// A drag joins up with the mouse's last place only if that was on the map.
    is_mouse_on_map: bool,
    /// Takes what the user must still be told once the screen has gone.
    notes: Option<Sender<String>>,
}

impl EditorScreen {
    /// Opens the file `name`, or a blank map that will be saved under it.
    pub fn open(
        store: Store,
        folder: LevelFolder,
        name: Option<&str>,
        swaps_bars: bool,
    ) -> Result<Self> {
        let mut desk = Desk::new(folder, store.drafts());
        let (draft, message) = first_draft(&mut desk, name)?;

        Ok(Self {
            desk,
            store,
            editor: Editor::new(draft),
            command_line: CommandLine::default(),
            swaps_bars,
            brush: Cell::WALL,
            message: Ok(message),
            backup_in: None,
            board: Board::default(),
            focus: Point::default(),
            legend: Vec::new(),
            is_mouse_on_map: false,
            notes: None,
        })
    }

    pub fn leaving_notes_with(self, notes: Sender<String>) -> Self {
        Self {
            notes: Some(notes),
            ..self
        }
    }

    /// A level that is half built.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let size = Size::new(
            (area.width as usize / 2 - 2).clamp(15, 21) | 1,
            (area.height as usize).clamp(11, 15),
        );
        let mut editor = Editor::new(Draft::new(None, generate(size, 3)?));

        let cursor = Point::new(size.width * 2 / 3, size.height - 4);
        for cell in size
            .points()
            .filter(|cell| cell.x >= cursor.x && cell.y >= cursor.y)
        {
            editor.apply(Edit::MoveTo(cell));
            editor.apply(Edit::Put(Cell::FLOOR));
        }
        editor.apply(Edit::MoveTo(cursor));

        let zoom = if surface.has_colour() && Zoom::Pixels.fits(size, area) {
            Zoom::Pixels
        } else {
            Zoom::Characters
        };
        map::draw(surface, &Board::new(area, zoom, size, (0.0, 0.0)), &editor);
        Ok(())
    }

    fn edit(&mut self, edit: Edit) {
        self.editor.apply(edit);
        self.backup_in.get_or_insert(BACKUP_DELAY);
    }

    fn press(&mut self, key: Key) -> Flow {
        if self.command_line.is_open() {
            let line = self.command_line.handle(key, self.desk.folder());
            return line.map_or(Flow::Stay, |line| self.run(&line));
        }

        self.message = Ok(String::new());
        if let Key::Char(letter) = key
            && let Some(cell) = panel::cell_for(letter, self.swaps_bars)
            && cell != Cell::FLOOR
        {
            self.brush = cell;
            self.edit(Edit::Put(cell));
            return Flow::Stay;
        }

        match KEYS.action(key) {
            Some(Action::Move(way)) => self.editor.apply(Edit::Move(way)),
            Some(Action::Edit(edit)) => self.edit(edit),
            Some(Action::Command) => self.command_line.open(),
            None => {}
        }
        Flow::Stay
    }

    fn run(&mut self, line: &str) -> Flow {
        let outcome = self.editor.run(line, &mut self.desk);
        self.message = Ok(String::new());

        let flow = match outcome {
            Ok(Outcome::Quit) => return self.leave(),
            Ok(Outcome::Help) => Flow::Help,
            Ok(Outcome::Play) => {
                let playlist = Playlist::new([self.editor.level().clone()]).map_err(Into::into);
                Flow::try_open(
                    playlist.map(|playlist| PlayScreen::trial(self.store.clone(), &playlist)),
                )
            }
            Ok(Outcome::Done(message)) => {
                self.message = Ok(message + &self.desk.take_remark());
                Flow::Stay
            }
            Ok(_) => Flow::Stay,
            Err(error) => {
                self.message = Err(error.to_string());
                Flow::Stay
            }
        };
        self.back_up();
        flow
    }

    /// Leaves, unless `:wq` has kept an original and this screen is the only place to say so.
    fn leave(&mut self) -> Flow {
        match (self.desk.take_original(), &self.notes) {
            (None, _) => {}
            // It fails only if nobody is left to tell.
            (Some(original), Some(notes)) => _ = notes.send(format!("note: {original}")),
            (Some(original), None) => {
                let remark = self.desk.take_remark();
                self.message = Ok(format!("Saved{remark}; {original}. :q leaves"));
                self.back_up();
                return Flow::Stay;
            }
        }
        Flow::Leave
    }

    fn paint(&mut self, place: Place, button: Button, is_drag: bool) {
        let cell = if button == Button::Left {
            self.brush
        } else {
            Cell::FLOOR
        };

        let point = self.board.cell_at(place);
        let was_on_map = std::mem::replace(&mut self.is_mouse_on_map, point.is_some());

        match point {
            Some(point) if is_drag && was_on_map => self.edit(Edit::Drag(point, cell)),
            Some(point) => {
                self.editor.apply(Edit::MoveTo(point));
                self.edit(Edit::Put(cell));
            }
            None if is_drag => {}
            None => {
                let picked = self.legend.iter().find(|(area, _)| area.contains(place));
                self.brush = picked.map_or(self.brush, |&(_, cell)| cell);
            }
        }
    }

    fn back_up(&mut self) {
        self.backup_in = None;
        if let Err(error) = self.desk.back_up(&self.editor)
            && self.message.is_ok()
        {
            self.message = Err(format!("{error:#}"));
        }
    }

    /// Draws the message from the bottom row up, over the map if it is a long one.
    fn draw_message(&self, surface: &mut Surface, bottom_row: Area) {
        let (words, ink) = match &self.message {
            Ok(message) => (message.clone(), palette::MUTED.into()),
            Err(cause) => (format!("Error: {cause}"), Ink::bold(palette::RED)),
        };
        for (above, line) in (0..).zip(text::wrapped(&words, bottom_row.width, 4).iter().rev()) {
            surface.fill(bottom_row.row(-above), palette::BACKGROUND);
            surface.left(bottom_row.row(-above), line, ink);
        }
    }
}

/// The map that the editor opens with, and what to say of it.
fn first_draft(desk: &mut Desk, name: Option<&str>) -> Result<(Draft, String)> {
    let blank = Level::blank(Level::STANDARD_SIZE)?;
    let Some(name) = name else {
        let advice = "Each cell's key puts it under the cursor. :generate makes a start.";
        return Ok((Draft::new(None, blank), advice.to_owned()));
    };

    let here = || Path::new(name).is_file().then(|| format!("./{name}"));
    if let Some(found) = desk.folder().resolve(name).or_else(here) {
        let level = desk.open(&found)?;
        let message = format!("Read {found}{}", desk.take_remark());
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

impl Screen for EditorScreen {
    fn title(&self) -> String {
        "Level editor".to_owned()
    }

    fn status(&self) -> String {
        let mut status = String::new();
        if self.editor.is_mirroring() {
            status += "Mirror on   ";
        }
        if self.editor.is_modified() {
            status += "Unsaved   ";
        }
        let (cursor, size) = (self.editor.cursor(), self.editor.level().size());
        format!("{status}{cursor} of {size}")
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            CommandLine::hints()
        } else {
            KEYS.hints()
        }
    }

    fn more_help(&self) -> Option<HelpSection> {
        let rows = COMMANDS.iter().map(|command| {
            (
                format!(":{} {}", command.name, command.arguments),
                command.description,
            )
        });
        Some(HelpSection {
            title: "Commands",
            rows: rows.collect(),
        })
    }

    fn is_typing(&self) -> bool {
        self.command_line.is_open()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut window = surface.area();
        let is_large = window.is_large();
        let bottom_row = window.take_bottom(1);
        let side = window.take_right(if is_large { 36 } else { 25 });
        self.desk.window = Size::new(window.width as usize, window.height as usize);

        let size = self.editor.level().size();
        let zoom = if is_large && surface.has_colour() && Zoom::Pixels.fits(size, window) {
            Zoom::Pixels
        } else if Zoom::Characters.extent(size).0 <= window.width {
            Zoom::Characters
        } else {
            Zoom::Narrow
        };
        self.board = Board::new(window, zoom, size, position_of(self.focus));
        map::draw(surface, &self.board, &self.editor);
        self.legend = panel::draw(
            surface,
            side,
            self.editor.draft(),
            self.brush,
            self.swaps_bars,
        );

        if self.command_line.is_open() {
            self.command_line.draw(surface, bottom_row);
        } else {
            self.draw_message(surface, bottom_row.inset(1, 0));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let flow = match input {
            Input::Key(key) => self.press(key),
            Input::Wheel(way) => {
                self.editor.apply(Edit::Move(way));
                Flow::Stay
            }
            Input::Click(place, button) | Input::Drag(place, button) => {
                self.paint(place, button, matches!(input, Input::Drag(..)));
                return Flow::Stay;
            }
        };
        self.focus = self.editor.cursor();
        flow
    }

    fn wake_after(&self) -> Option<Duration> {
        self.backup_in
    }

    fn advance(&mut self, elapsed: Duration) {
        match self.backup_in {
            Some(wait) if wait > elapsed => self.backup_in = Some(wait - elapsed),
            Some(_) => self.back_up(),
            None => {}
        }
    }

    fn pause(&mut self) {
        if self.backup_in.is_some() {
            self.back_up();
        }
    }

    fn close(&mut self) -> Result<()> {
        self.desk.close(&self.editor)
    }
}
