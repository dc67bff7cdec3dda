//! Draws mazes for people to look at, as opposed to the formats that other programs read.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::ValueEnum;
use crossterm::style::{ResetColor, SetForegroundColor};
use parlour_core::Point;
use parlour_maze::{Maze, Path};
use ratatui::backend::IntoCrossterm;

use crate::commands::streams;
use crate::ui::palette::{self, Rgb};
use crate::ui::{ColourDepth, line_glyph};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// `@` for a wall, as in the text format
    Ascii,
    /// Solid squares
    Blocks,
    /// Thin lines
    Lines,
}

/// Prints a maze, in colour on a terminal. A pipe gets the `text` format, unless another style is
/// asked for.
pub fn show(maze: &Maze, path: Option<&Path>, style: Option<Style>) -> Result<()> {
    let is_terminal = io::stdout().is_terminal();
    match (style, path) {
        (None | Some(Style::Ascii), Some(path)) if !is_terminal => {
            streams::print(maze.with_path(path)?)
        }
        (None | Some(Style::Ascii), None) if !is_terminal => streams::print(maze),
        _ => streams::write(None, |out| {
            draw(out, maze, path, style.unwrap_or(Style::Blocks), is_terminal)
        }),
    }
}

fn draw(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&Path>,
    style: Style,
    in_colour: bool,
) -> io::Result<()> {
    let depth = if in_colour {
        ColourDepth::of_environment()
    } else {
        ColourDepth::None
    };
    let is_coloured = depth != ColourDepth::None;
    let columns = if style == Style::Ascii { 1 } else { 2 };

    for y in 0..maze.size().height {
        let mut ink = None;
        for x in 0..maze.size().width {
            let (glyphs, colour) = look_of(Point::new(x, y), maze, path, style);
            if is_coloured && glyphs[0] != ' ' && ink.replace(colour) != Some(colour) {
                let colour = depth.reduce(colour).into_crossterm();
                write!(out, "{}", SetForegroundColor(colour))?;
            }
            for glyph in &glyphs[..columns] {
                write!(out, "{glyph}")?;
            }
        }
        if is_coloured {
            write!(out, "{ResetColor}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn look_of(tile: Point, maze: &Maze, path: Option<&Path>, style: Style) -> ([char; 2], Rgb) {
    let is_on_path = path.is_some_and(|path| path.contains(tile));

    if maze.is_wall(tile) {
        let joins = |way| {
            maze.size()
                .step(tile, way)
                .is_some_and(|next| maze.is_wall(next))
        };
        let glyphs = match style {
            Style::Ascii => ['@', ' '],
            Style::Blocks => ['█', '█'],
            Style::Lines => line_glyph(joins),
        };
        let colour = if is_on_path {
            palette::RED
        } else {
            palette::VIOLET
        };
        return (glyphs, colour);
    }

    let (glyph, colour) = match style {
        _ if maze.start() == Some(tile) => ('S', palette::GREEN),
        _ if maze.is_goal(tile) => ('G', palette::GREEN),
        _ if !is_on_path => (' ', palette::TEXT),
        Style::Ascii => ('.', palette::GOLD),
        Style::Blocks => return (['░', '░'], palette::GOLD),
        Style::Lines => ('•', palette::GOLD),
    };
    ([glyph, ' '], colour)
}
