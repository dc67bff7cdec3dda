//! Command history and Tab completion for the `:` line. The front end holds the text that is being
//! typed.

use parlour_core::Direction;
use parlour_pacman::editor::{self, COMMANDS};

use crate::keys::{Binding, Key};
use crate::stored::LevelFolder;

#[derive(Clone, Copy)]
pub enum Command {
    Complete,
    Older,
    Newer,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Tab, Command::Complete)], ["Tab", "complete", "Complete a command or a file name"]),
    Binding::new(&[(Key::Arrow(Direction::Up), Command::Older), (Key::Arrow(Direction::Down), Command::Newer)], ["↑↓", "history", "Earlier commands"]),
];

pub struct CommandLine {
    folder: LevelFolder,
    is_open: bool,
    history: Vec<String>,
    /// How far back in the history the line is.
    steps_back: usize,
    /// What was typed before going back in the history.
    typed: String,
    /// The lines that Tab cycles through. The last one is the one that is shown now.
    completions: Vec<String>,
}

impl CommandLine {
    pub const MAX_CHARACTERS: usize = 4096;

    pub(super) fn new(folder: LevelFolder) -> Self {
        Self {
            folder,
            is_open: false,
            history: Vec::new(),
            steps_back: 0,
            typed: String::new(),
            completions: Vec::new(),
        }
    }

    /// Applies `command`, and returns the text that should replace `line`, if there is any.
    pub fn apply(&mut self, command: Command, line: &str) -> Option<String> {
        let steps_back = match command {
            Command::Complete => return self.complete(line),
            Command::Older => Some(self.steps_back + 1),
            Command::Newer => self.steps_back.checked_sub(1),
        };
        self.forget_completions();
        self.recall(steps_back?, line)
    }

    /// Call this when the player edits the line, so that the next Tab completes the new text.
    pub fn forget_completions(&mut self) {
        self.completions.clear();
    }

    /// Closes the line without running it.
    pub fn cancel(&mut self) {
        self.is_open = false;
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn open(&mut self) {
        self.is_open = true;
        self.steps_back = 0;
        self.forget_completions();
    }

    /// Closes the line, and adds it to the history.
    pub(super) fn accept(&mut self, line: &str) {
        self.is_open = false;
        if !line.trim().is_empty() {
            self.history.retain(|earlier| earlier != line);
            self.history.push(line.to_owned());
        }
    }

    fn recall(&mut self, steps_back: usize, line: &str) -> Option<String> {
        let index = self.history.len().checked_sub(steps_back)?;
        if self.steps_back == 0 {
            line.clone_into(&mut self.typed);
        }
        self.steps_back = steps_back;
        Some(self.history.get(index).unwrap_or(&self.typed).clone())
    }

    fn complete(&mut self, line: &str) -> Option<String> {
        // If there was only one match, such as a folder, the next Tab completes what comes after
        // it.
        if self.completions.len() <= 1 {
            self.completions = completions_of(line, &self.folder);
        }
        let next = self.completions.first()?.clone();
        self.completions.rotate_left(1);
        Some(next)
    }
}

fn completions_of(line: &str, folder: &LevelFolder) -> Vec<String> {
    let Some((name, start)) = line.split_once(' ') else {
        let names = COMMANDS.iter().map(|command| command.name.to_owned());
        return names.filter(|name| name.starts_with(line)).collect();
    };
    if !command_named(name).is_some_and(editor::Command::takes_file) {
        return Vec::new();
    }

    let files = folder.completions(start.trim_start()).into_iter();
    files.map(|file| format!("{name} {file}")).collect()
}

/// The editor's command with this name, such as `w`.
pub fn command_named(name: &str) -> Option<&'static editor::Command> {
    COMMANDS.iter().find(|command| command.name == name)
}
