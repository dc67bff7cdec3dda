//! What the editor offers: its brushes, commands, sizes and levels.

use parlour_core::{Point, Size};
use parlour_pacman::editor::COMMANDS;
use parlour_pacman::{Level, Playlist};
use parlour_play::pacman::editor::command_line::CommandLine;
use parlour_play::pacman::editor::{NEW_SIZES, palette};
use parlour_play::pacman::level_link;
use parlour_play::stored::LevelFolder;
use serde::Serialize;
use tsify::Tsify;

use crate::pacman::PacmanShape;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorChoices {
    things: Vec<EditorBrush>,
    wall_pieces: Vec<EditorBrush>,
    commands: Vec<EditorUsage>,
    sizes: Vec<(&'static str, Size)>,
    max_side: usize,
    max_line_length: usize,
    max_safe_link_length: usize,
}

#[derive(Serialize, Tsify)]
pub struct EditorBrush {
    /// Its cell, as the character in a `.pac` file.
    symbol: char,
    name: String,
    key: char,
    /// A level of that one cell.
    shape: PacmanShape,
}

#[derive(Serialize, Tsify)]
pub struct EditorUsage {
    name: &'static str,
    takes: &'static str,
    description: &'static str,
}

impl EditorChoices {
    pub fn all(swaps_bars: bool) -> Self {
        let brushes = |all: Vec<palette::Brush>| all.into_iter().filter_map(brush_of).collect();
        let commands = COMMANDS.iter().map(|command| EditorUsage {
            name: command.name,
            takes: command.arguments,
            description: command.description,
        });

        Self {
            things: brushes(palette::things()),
            wall_pieces: brushes(palette::wall_pieces(swaps_bars)),
            commands: commands.collect(),
            sizes: NEW_SIZES.to_vec(),
            max_side: Level::MAX_SIDE,
            max_line_length: CommandLine::MAX_CHARACTERS,
            max_safe_link_length: level_link::MAX_SAFE_LENGTH,
        }
    }
}

fn brush_of(brush: palette::Brush) -> Option<EditorBrush> {
    let mut level = Level::blank(Size::new(1, 1)).ok()?;
    level.set_cell(Point::default(), brush.cell);
    Some(EditorBrush {
        symbol: brush.cell.to_char(),
        name: brush.name,
        key: brush.key,
        shape: PacmanShape::as_drawn(&level),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorLevels {
    saved: Vec<EditorLevel>,
    built_in: Vec<EditorLevel>,
}

#[derive(Serialize, Tsify)]
pub struct EditorLevel {
    name: String,
    /// A file that cannot be read has none.
    shape: Option<PacmanShape>,
}

impl EditorLevels {
    pub fn of(folder: &LevelFolder) -> Self {
        let saved = folder.names().into_iter().map(|name| EditorLevel {
            shape: folder.peek(&name).as_ref().map(PacmanShape::as_drawn),
            name,
        });
        let built_in = |level: &Level| EditorLevel {
            name: level.title().to_owned(),
            shape: Some(PacmanShape::as_drawn(level)),
        };
        Self {
            saved: saved.collect(),
            built_in: Playlist::built_in().levels().map(built_in).collect(),
        }
    }
}
