//! Fits a finished frame to the colours that the terminal has.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::palette::Rgb;
use super::surface::{UPPER_HALF, rgb_of};

/// Without colour, text on a background lighter than this is shown in reverse.
const LIGHT_BACKGROUND: u8 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    True,
    Indexed,
    Basic,
    None,
}

impl ColourDepth {
    /// Told from the environment alone, since asking the terminal can stall for seconds.
    pub fn of_environment() -> Self {
        let variable = |name| env::var(name).unwrap_or_default().to_lowercase();

        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit") || cfg!(windows) {
            Self::True
        } else if variable("TERM").contains("256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    pub fn reduce(self, colour: Rgb) -> Color {
        match self {
            Self::True => Color::Rgb(colour.0, colour.1, colour.2),
            Self::Indexed => Color::Indexed(nearest_of_256(colour)),
            Self::Basic => nearest_of_16(colour),
            Self::None => Color::Reset,
        }
    }

    pub fn apply(self, buffer: &mut Buffer) {
        // Neighbouring cells mostly have the same colours.
        let mut last = None;

        for cell in &mut buffer.content {
            if self == Self::None {
                keep_shape_only(cell);
            } else if cell.fg == cell.bg {
                // Some terminals leave a hairline round a half block.
                cell.set_char(' ');
            }

            if self != Self::True {
                let colours = (cell.fg, cell.bg);
                let reduced = match last {
                    Some((known, reduced)) if known == colours => reduced,
                    _ => (self.reduce(rgb_of(cell.fg)), self.reduce(rgb_of(cell.bg))),
                };
                last = Some((colours, reduced));
                (cell.fg, cell.bg) = reduced;
            }
        }
    }
}

fn keep_shape_only(cell: &mut Cell) {
    let (upper, lower) = (rgb_of(cell.fg).brightness(), rgb_of(cell.bg).brightness());

    if cell.symbol() != UPPER_HALF {
        cell.modifier
            .set(Modifier::REVERSED, lower > LIGHT_BACKGROUND);
    } else if upper.abs_diff(lower) > 80 {
        cell.set_char(if upper > lower { '▀' } else { '▄' });
    } else {
        cell.set_char(match upper.midpoint(lower) {
            0..45 => ' ',
            45..90 => '░',
            90..135 => '▒',
            135..180 => '▓',
            _ => '█',
        });
    }
}

/// The nearer of the best in the 6x6x6 cube and the best in the ramp of greys.
fn nearest_of_256(colour: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

    let channels = [colour.0, colour.1, colour.2];
    let error = |other: [u8; 3]| -> u32 {
        let differences = channels
            .iter()
            .zip(other)
            .map(|(ours, theirs)| ours.abs_diff(theirs));
        differences
            .map(|difference| u32::from(difference).pow(2))
            .sum()
    };

    let steps = channels.map(|channel| match channel {
        0..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    let grey_step = (colour.brightness().saturating_sub(3) / 10).min(23);

    if error([8 + 10 * grey_step; 3]) < error(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey_step
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

/// By hue rather than by distance, since every terminal has its own idea of these colours.
fn nearest_of_16(Rgb(red, green, blue): Rgb) -> Color {
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));

    if most < 72 || least > 160 || most - least < 56 {
        return match most {
            0..72 => Color::Black,
            72..150 => Color::DarkGray,
            150..225 => Color::Gray,
            _ => Color::White,
        };
    }

    let (dark, light) = match [red, green, blue].map(|channel| channel > least.midpoint(most)) {
        [true, false, false] => (Color::Red, Color::LightRed),
        [false, true, false] => (Color::Green, Color::LightGreen),
        [true, true, _] => (Color::Yellow, Color::LightYellow),
        [true, false, true] => (Color::Magenta, Color::LightMagenta),
        [false, true, true] => (Color::Cyan, Color::LightCyan),
        [false, false, _] => (Color::Blue, Color::LightBlue),
    };
    // Orange has no colour of its own, and must not be Pac-Man's yellow.
    let is_orange = dark == Color::Yellow && green < red - red / 4;
    if most > 215 && !is_orange {
        light
    } else {
        dark
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::palette::*;

    #[test]
    fn the_256_colours_map_to_themselves() {
        assert_eq!(
            [Rgb(0, 0, 0), Rgb(95, 135, 255), Rgb(128, 128, 128)].map(nearest_of_256),
            [16, 69, 244]
        );
    }

    #[test]
    fn colours_that_must_differ_still_do_in_16() {
        let colours = [
            BACKGROUND, LINE, MUTED, TEXT, YELLOW, ORANGE, RED, PINK, BLUE, CYAN, GREEN,
        ]
        .map(nearest_of_16);
        for (index, colour) in colours.iter().enumerate() {
            assert!(!colours[..index].contains(colour), "{colours:?}");
        }
    }
}
