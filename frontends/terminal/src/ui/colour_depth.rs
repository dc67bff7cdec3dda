//! Fits a finished frame to the colours that the terminal has.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::palette::Rgb;
use super::surface::{UPPER_HALF, rgb_of};

/// When colour is off, text on a background lighter than this is shown in reverse video.
const LIGHT_BACKGROUND: u8 = 70;

/// Terminals that have true colour, and a name of their own in `TERM`.
const TRUE_COLOUR_TERMINALS: [&str; 13] = [
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "iterm",
    "iterm2",
    "kitty",
    "konsole",
    "mintty",
    "rio",
    "vscode",
    "vte",
    "wezterm",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    True,
    Indexed,
    Basic,
    None,
}

impl ColourDepth {
    /// Guesses the depth from environment variables. Asking the terminal could stall for seconds.
    pub fn of_environment() -> Self {
        Self::of_variables(|name| env::var(name).unwrap_or_default().to_lowercase())
    }

    fn of_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_said_to_be_true = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit");

        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if is_said_to_be_true || names_true_colour(&term) || cfg!(windows) {
            Self::True
        } else if term.contains("256") {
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
        // Neighbouring cells mostly have the same colours, so the last conversion is remembered.
        let mut last = None;

        for cell in &mut buffer.content {
            if self == Self::None {
                keep_shape_only(cell);
            } else if cell.fg == cell.bg {
                // Both halves have the same colour, so a space looks the same. It avoids the thin
                // line that some terminals leave round a half block.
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

/// Whether `TERM` names a terminal with true colour. ssh passes on `TERM` but not `COLORTERM`, so
/// the name is often the only clue.
fn names_true_colour(term: &str) -> bool {
    let parts = || term.split(['-', '.', '+']);
    // terminfo also has `direct2`, `direct16` and `direct256`.
    let is_direct = parts().any(|part| {
        ["truecolor", "24bit", "24bits"].contains(&part)
            || part.trim_end_matches(|digit: char| digit.is_ascii_digit()) == "direct"
    });
    // GNU Screen adds the name of the terminal that it runs in, but has fewer colours than that.
    let is_in_screen = term.starts_with("screen");

    is_direct || (!is_in_screen && parts().any(|part| TRUE_COLOUR_TERMINALS.contains(&part)))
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

/// Picks the nearest of the 256 standard colours, which include a 6x6x6 colour cube and 24 greys.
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

/// Picks one of the 16 basic colours by hue. Their exact values differ between terminals, so there
/// is no distance to measure.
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
    // The 16 colours have no orange. It becomes dark yellow, so that the orange ghost does not look
    // like Pac-Man.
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

    #[cfg(unix)]
    #[test]
    fn a_terminal_is_known_by_its_name_alone() {
        let depths = [
            (
                ColourDepth::True,
                "xterm-kitty alacritty xterm-ghostty foot-extra wezterm iterm2.app",
            ),
            (
                ColourDepth::True,
                "xterm-direct tmux-direct xterm-direct256 xterm-24bit vte-256color",
            ),
            (
                ColourDepth::Indexed,
                "xterm-256color tmux-256color screen.konsole-256color",
            ),
            (
                ColourDepth::Basic,
                "xterm linux vt100 screen.alacritty footnote",
            ),
        ];
        for (depth, names) in depths {
            for term in names.split(' ') {
                let variable = |name: &str| if name == "TERM" { term } else { "" }.to_owned();
                assert_eq!(ColourDepth::of_variables(variable), depth, "{term}");
            }
        }
    }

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
