//! Prints marks, in colour and with their picture if they go to a terminal.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use crossterm::style::{Color, ResetColor, SetBackgroundColor, SetForegroundColor};
use parlour_labs::output::{self, Tone};
use parlour_labs::{Marks, Picture};
use ratatui::backend::IntoCrossterm;

use crate::commands::streams;
use crate::ui::ColourDepth;
use crate::ui::palette::Rgb;

/// Lines that are any longer are hard to read.
const MAX_COLUMNS: u16 = 110;
/// Half a character stands for this many of a picture's pixels each way.
const BLOCK: usize = 6;

pub fn print(marks: &Marks) -> Result<()> {
    if !io::stdout().is_terminal() {
        return streams::print(output::plain_text(marks));
    }
    let depth = ColourDepth::of_environment();
    let is_coloured = depth != ColourDepth::None;
    let size = crossterm::terminal::size()
        .ok()
        .filter(|&(columns, _)| columns > 0);
    let width = size.map_or(80, |(columns, _)| columns.min(MAX_COLUMNS));

    streams::write(None, |out| {
        if let Some(picture) = marks.picture.as_ref().filter(|_| is_coloured) {
            draw(out, picture, depth)?;
        }
        for (tone, line) in output::lines(marks, width.into()) {
            // These are the terminal's own green and red, which suit its background.
            match tone {
                Tone::Passed if is_coloured => writeln!(
                    out,
                    "{}{line}{ResetColor}",
                    SetForegroundColor(Color::DarkGreen)
                ),
                Tone::Failed if is_coloured => {
                    writeln!(out, "{}{line}{ResetColor}", SetForegroundColor(Color::Red))
                }
                _ => writeln!(out, "{line}"),
            }?;
        }
        anyhow::Ok(())
    })
}

fn draw(out: &mut dyn Write, picture: &Picture, depth: ColourDepth) -> Result<()> {
    let (width, pixels) = picture.pixels()?;
    let colour_of = |column: usize, row: usize| {
        let rows = pixels.chunks(width).skip(row * BLOCK).take(BLOCK);
        let block = Vec::from_iter(
            rows.flat_map(|row| &row[column * BLOCK..][..BLOCK])
                .copied(),
        );
        let mean = |part: usize| {
            (block
                .iter()
                .map(|pixel| usize::from(pixel[part]))
                .sum::<usize>()
                / block.len()) as u8
        };

        // One wrong pixel is enough to mark its block, or it would be averaged away.
        let [red, green, blue] = if block.contains(&Picture::MARK) {
            Picture::MARK
        } else {
            [0, 1, 2].map(mean)
        };
        depth.reduce(Rgb(red, green, blue)).into_crossterm()
    };

    for line in 0..pixels.len() / width / BLOCK / 2 {
        for column in 0..width / BLOCK {
            let (top, bottom) = (colour_of(column, 2 * line), colour_of(column, 2 * line + 1));
            write!(
                out,
                "{}{}▀",
                SetForegroundColor(top),
                SetBackgroundColor(bottom)
            )?;
        }
        writeln!(out, "{ResetColor}")?;
    }
    Ok(writeln!(out, "{}\n", picture.caption.replace(". ", ".\n"))?)
}
