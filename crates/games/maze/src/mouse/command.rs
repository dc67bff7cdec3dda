//! The lines that pass between a mouse and the simulator.

use std::fmt;
use std::str::FromStr;

use parlour_core::Point;
use parlour_core::text::quote;

use super::{Heading, Measure, Stat, Stroke};

const COLOURS: &str = "kbacgorwyBCAGRYOV";

/// A command that a mouse can send. Turns are counted in eighths of a circle, so 2 is 90 degrees
/// right and -2 is 90 degrees left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `mazeWidth`
    MazeWidth,
    /// `mazeHeight`
    MazeHeight,
    /// `wallFront`, `wallLeft` and the six other commands that ask whether a wall is there.
    Wall {
        /// The way to look, from the mouse's heading.
        turn: i8,
        /// How far to look. 0 counts as 1.
        half_steps: u32,
    },
    /// `moveForward` or `moveForwardHalf`.
    Forward {
        /// How far to move. A move of 0 is a crash.
        half_steps: u32,
    },
    /// `turnLeft` or `turnRight`, by 90 or 45 degrees.
    Turn(i8),
    /// `wasReset`
    WasReset,
    /// `ackReset`
    AckReset,
    /// `getStat`
    GetStat(Stat),
    /// Any of the drawing commands.
    Draw(Stroke),
}

/// The error for a line that is not a command, or has the wrong arguments.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a command")]
pub struct CommandError(String);

/// What the simulator says back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    /// `ack`
    Ack,
    /// `crash`
    Crash,
    /// `true` or `false`
    Truth(bool),
    /// A size or a stat.
    Number(f64),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ack => f.write_str("ack"),
            Self::Crash => f.write_str("crash"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let (name, rest) = first_word(line.trim_end_matches(['\r', '\n']));
        let command = parse_stroke(name, rest)
            .map(Self::Draw)
            .or_else(|| parse_order(name, rest));
        command.ok_or_else(|| CommandError(quote(line)))
    }
}

/// The first word, and all that follows the space after it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(' ').unwrap_or((text, ""))
}

fn parse_order(name: &str, argument: &str) -> Option<Command> {
    let argument = argument.trim();
    if argument.contains(' ') {
        return None;
    }
    let count = match argument {
        "" => 1,
        _ => argument
            .parse::<i32>()
            .map_or(0, |count| count.max(0) as u32),
    };
    let wall = |turn| Command::Wall {
        turn,
        half_steps: count,
    };

    Some(match (name, argument) {
        ("mazeWidth", "") => Command::MazeWidth,
        ("mazeHeight", "") => Command::MazeHeight,
        ("wallFront", _) => wall(0),
        ("wallFrontRight", _) => wall(1),
        ("wallRight", _) => wall(2),
        ("wallBackRight", _) => wall(3),
        ("wallBack", _) => wall(4),
        ("wallBackLeft", _) => wall(-3),
        ("wallLeft", _) => wall(-2),
        ("wallFrontLeft", _) => wall(-1),
        ("moveForward", _) => Command::Forward {
            half_steps: 2 * count,
        },
        ("moveForwardHalf", _) => Command::Forward { half_steps: count },
        ("turnRight" | "turnRight90", "") => Command::Turn(2),
        ("turnLeft" | "turnLeft90", "") => Command::Turn(-2),
        ("turnRight45", "") => Command::Turn(1),
        ("turnLeft45", "") => Command::Turn(-1),
        ("wasReset", "") => Command::WasReset,
        ("ackReset", "") => Command::AckReset,
        ("getStat", _) => Command::GetStat(parse_stat(argument)?),
        _ => return None,
    })
}

fn parse_stat(name: &str) -> Option<Stat> {
    let measure_after = |prefix| match name.strip_prefix(prefix)? {
        "distance" => Some(Measure::Distance),
        "turns" => Some(Measure::Turns),
        "effective-distance" => Some(Measure::EffectiveDistance),
        _ => None,
    };
    (name == "score")
        .then_some(Stat::Score)
        .or_else(|| measure_after("total-").map(Stat::Total))
        .or_else(|| measure_after("best-run-").map(Stat::BestRun))
        .or_else(|| measure_after("current-run-").map(Stat::CurrentRun))
}

fn parse_stroke(name: &str, arguments: &str) -> Option<Stroke> {
    match (name, arguments.trim()) {
        ("clearAllColor", "") => return Some(Stroke::ClearAllColours),
        ("clearAllText", "") => return Some(Stroke::ClearAllTexts),
        _ => {}
    }

    let (x, rest) = first_word(arguments);
    let (y, text) = first_word(rest);
    // A negative or huge number is well formed, and gives a cell far outside the maze.
    let coordinate = |word: &str| {
        let number: i64 = word.parse().ok()?;
        Some(isize::try_from(number).map_or(usize::MAX, isize::cast_unsigned))
    };
    let cell = Point::new(coordinate(x)?, coordinate(y)?);

    Some(match (name, text.trim()) {
        ("setWall", side) => Stroke::SetWall(cell, parse_side(side)?),
        ("clearWall", side) => Stroke::ClearWall(cell, parse_side(side)?),
        ("setColor", letter) => Stroke::SetColour(cell, parse_colour(letter)?),
        ("clearColor", "") => Stroke::ClearColour(cell),
        ("setText", _) => Stroke::SetText(cell, text.to_owned()),
        ("clearText", "") => Stroke::ClearText(cell),
        _ => return None,
    })
}

fn parse_colour(letter: &str) -> Option<char> {
    let letter = letter.parse().ok()?;
    COLOURS.contains(letter).then_some(letter)
}

fn parse_side(letter: &str) -> Option<Heading> {
    match letter {
        "n" => Some(Heading::North),
        "e" => Some(Heading::East),
        "s" => Some(Heading::South),
        "w" => Some(Heading::West),
        _ => None,
    }
}
