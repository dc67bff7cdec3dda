//! The `:` line, with its history and completion.

use parlour_core::Direction;
use parlour_pacman::editor::{COMMANDS, Command};

use crate::disk::LevelFolder;
use crate::ui::{Area, Binding, Hint, Ink, Key, KeyTable, Prompt, Reply, Surface, palette, text};

const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy)]
enum Action {
    Complete,
    Older,
    Newer,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Tab, Action::Complete)], ["Tab", "complete", "Complete a command or a file name"]),
    Binding::new(&[(Key::Arrow(Direction::Up), Action::Older), (Key::Arrow(Direction::Down), Action::Newer)], ["↑↓", "history", "Earlier commands"]),
];

#[derive(Default)]
pub struct CommandLine {
    /// There is one while the line is open.
    prompt: Option<Prompt>,
    history: Vec<String>,
    /// How far back in the history the line is, and what was typed before going there.
    steps_back: usize,
    typed: String,
    /// The lines that Tab offers in turn, the one on show last.
    completions: Vec<String>,
}

impl CommandLine {
    pub fn hints() -> Vec<Hint> {
        [Prompt::hints(), KEYS.hints()].concat()
    }

    pub fn is_open(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn open(&mut self) {
        self.prompt = Some(Prompt::new(LONGEST_LINE));
        self.steps_back = 0;
    }

    /// Takes a key, and returns the line if that was Enter.
    pub fn handle(&mut self, key: Key, folder: &LevelFolder) -> Option<String> {
        let line = self.prompt.as_ref()?.text();
        if key != Key::Tab {
            self.completions.clear();
        }

        let next = match KEYS.action(key) {
            Some(Action::Complete) => self.complete(&line, folder),
            Some(Action::Older) => self.recall(self.steps_back + 1, line),
            Some(Action::Newer) => self.recall(self.steps_back.checked_sub(1)?, line),
            None => return self.edit(key, line),
        };
        self.prompt.as_mut()?.set_text(&next?);
        None
    }

    fn edit(&mut self, key: Key, line: String) -> Option<String> {
        let reply = match key {
            // As in vi, erasing the colon leaves.
            Key::Backspace if line.is_empty() => Reply::Cancel,
            _ => self.prompt.as_mut()?.handle(key)?,
        };
        self.prompt = None;

        if reply == Reply::Accept && !line.trim().is_empty() {
            self.history.retain(|earlier| *earlier != line);
            self.history.push(line.clone());
        }
        (reply == Reply::Accept).then_some(line)
    }

    fn recall(&mut self, steps_back: usize, line: String) -> Option<String> {
        let index = self.history.len().checked_sub(steps_back)?;
        if self.steps_back == 0 {
            self.typed = line;
        }
        self.steps_back = steps_back;
        Some(self.history.get(index).unwrap_or(&self.typed).clone())
    }

    fn complete(&mut self, line: &str, folder: &LevelFolder) -> Option<String> {
        // After a lone match, such as a folder, Tab goes on from there.
        if self.completions.len() <= 1 {
            self.completions = completions_of(line, folder);
        }
        let next = self.completions.first()?.clone();
        self.completions.rotate_left(1);
        Some(next)
    }

    pub fn draw(&self, surface: &mut Surface, mut row: Area) {
        let Some(prompt) = &self.prompt else {
            return;
        };
        let line = prompt.text();
        surface.left(
            row.take_left(2),
            " :",
            Ink::bold(palette::GOLD).on(palette::HIGHLIGHT),
        );
        prompt.draw(surface, row, "");

        // What the command takes and does is shown while there is room for it.
        let name = line.split(' ').next().unwrap_or_default();
        if let Some(command) = command_named(name) {
            let usage = format!("{}  {} ", command.arguments, command.description);
            if text::width(&line) + text::width(&usage) + 2 < row.width {
                surface.right(row, &usage, palette::MUTED);
            }
        }
    }
}

fn completions_of(line: &str, folder: &LevelFolder) -> Vec<String> {
    let Some((name, start)) = line.split_once(' ') else {
        let names = COMMANDS.iter().map(|command| command.name.to_owned());
        return names.filter(|name| name.starts_with(line)).collect();
    };
    if !command_named(name).is_some_and(Command::takes_file) {
        return Vec::new();
    }

    let files = folder.completions(start.trim_start()).into_iter();
    files.map(|file| format!("{name} {file}")).collect()
}

fn command_named(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}
