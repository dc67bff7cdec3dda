//! Typing and drawing the `:` line.

use parlour_play::pacman::editor::LevelEditor;
use parlour_play::pacman::editor::command_line::{KEYS, command_named};

use crate::screens::Flow;
use crate::ui::{Area, Hint, Ink, Key, KeyTable, Prompt, Reply, Surface, palette, text};

pub fn hints() -> Vec<Hint> {
    [Prompt::hints(), KEYS.hints()].concat()
}

/// Takes a key while the line is open, and runs the line at Enter.
pub fn handle(key: Key, prompt: &mut Prompt, editor: &mut LevelEditor) -> Flow {
    let line = prompt.text();
    if let Some(command) = KEYS.command(key) {
        if let Some(offered) = editor.command_line().apply(command, &line) {
            prompt.set_text(&offered);
        }
        return Flow::Stay;
    }

    editor.command_line().forget_completions();
    let reply = match key {
        // As in vi, Backspace on an empty line closes it.
        Key::Backspace if line.is_empty() => Reply::Cancel,
        _ if let Some(reply) = prompt.handle(key) => reply,
        _ => return Flow::Stay,
    };

    prompt.set_text("");
    if reply == Reply::Cancel {
        editor.command_line().cancel();
        return Flow::Stay;
    }
    editor.run(&line).into()
}

pub fn draw(surface: &mut Surface, mut row: Area, prompt: &Prompt) {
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
