/// A game that bots can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// The navigator lab.
    Navigate,
    /// Finding the way through a maze that is shown whole.
    Maze,
    /// The sliding puzzle.
    Slide,
    /// One level of Pac-Man.
    Pacman,
    /// The micromouse, which speaks the commands of the mms simulator.
    Mouse,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Navigate,
        Self::Maze,
        Self::Slide,
        Self::Pacman,
        Self::Mouse,
    ];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Navigate => "navigate",
            Self::Maze => "maze",
            Self::Slide => "slide",
            Self::Pacman => "pacman",
            Self::Mouse => "mouse",
        }
    }

    /// The name of each built-in bot, and what it does.
    pub fn built_in_bots(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Navigate => &[
                ("best", "The same as sweep"),
                (
                    "sweep",
                    "Goes right when it can, and otherwise sweeps up and down",
                ),
                ("random", "Makes legal moves at random"),
            ],
            Self::Maze => &[
                ("best", "Takes a shortest route"),
                ("random", "Wanders until it meets the goal or tires"),
            ],
            Self::Slide => &[
                (
                    "best",
                    "Makes the fewest moves, on boards of up to 16 cells",
                ),
                ("random", "Slides tiles until they are home or it tires"),
            ],
            Self::Pacman => &[
                (
                    "best",
                    "Looks ahead for food that it can reach and get away from",
                ),
                ("random", "Turns at random, and back only in a dead end"),
            ],
            Self::Mouse => &[
                (
                    "best",
                    "Explores by flood fill, and then races with diagonals",
                ),
                ("random", "Wanders until it meets the finish"),
            ],
        }
    }

    /// Whether a higher score is the better one.
    pub fn high_score_wins(self) -> bool {
        self == Self::Pacman
    }

    /// Whether the whole solution is one answer.
    pub(crate) fn has_one_turn(self) -> bool {
        matches!(self, Self::Maze | Self::Slide)
    }
}
