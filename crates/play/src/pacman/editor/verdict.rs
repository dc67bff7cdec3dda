//! What to say about a map while it is being painted.

use parlour_core::Point;
use parlour_core::text::counted;
use parlour_pacman::{Level, Problem};

use crate::words::{Message, Tone};

pub struct Verdict {
    pub is_playable: bool,
    /// That the level is ready, or the next thing that it needs.
    pub headline: Message,
    /// The problems that do not stop the level from being played.
    pub warnings: Vec<String>,
    /// The cells that the warnings are about.
    pub marks: Vec<Point>,
}

impl Verdict {
    pub fn of(level: &Level) -> Self {
        let report = level.check();
        let headline = match report.fault() {
            None => Tone::Good.says(format!(
                "Ready to play, with {}",
                counted(report.pellets + report.power, "pellet")
            )),
            Some(Problem::NoSpawn) => Tone::Notice.says("Put Pac-Man on the map"),
            Some(Problem::NothingToEat) => Tone::Notice.says("Put a pellet where Pac-Man can go"),
            Some(other) => Tone::Notice.says(other.to_string()),
        };

        let warnings = report.problems.iter().filter(|found| !found.is_fault());
        Self {
            is_playable: report.is_playable(),
            headline,
            marks: warnings.clone().flat_map(Problem::cells).copied().collect(),
            warnings: warnings.map(Problem::to_string).collect(),
        }
    }
}
