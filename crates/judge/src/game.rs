use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

/// A game that bots can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Game {
    /// The navigator lab.
    Navigate,
    /// Finding a route through a maze, all of which the bot can see.
    Maze,
    /// The sliding puzzle.
    Slide,
    /// One level of Pac-Man.
    Pacman,
    /// The micromouse, which is driven by the commands of the mms simulator.
    Mouse,
    /// The ghosts' side of Pac-Man. It is played only against a Pac-Man, so it is not in
    /// [`Game::ALL`].
    Ghosts,
}

impl Game {
    /// Every game that a bot can be judged at by itself.
    pub const ALL: &[Self] = &[
        Self::Navigate,
        Self::Maze,
        Self::Slide,
        Self::Pacman,
        Self::Mouse,
    ];

    /// Everything that a bot can be written for: [`Game::ALL`], and the ghosts.
    pub const WITH_GHOSTS: &[Self] = &[
        Self::Navigate,
        Self::Maze,
        Self::Slide,
        Self::Pacman,
        Self::Ghosts,
        Self::Mouse,
    ];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The built-in bots that play it, which include a `best` and a `random`.
    pub fn built_in_bots(self) -> &'static [BuiltIn] {
        match self {
            Self::Navigate => NAVIGATE_BOTS,
            Self::Maze => MAZE_BOTS,
            Self::Slide => SLIDE_BOTS,
            Self::Pacman => PACMAN_BOTS,
            Self::Mouse => MOUSE_BOTS,
            Self::Ghosts => GHOST_BOTS,
        }
    }

    /// Whether a higher score is the better one.
    pub fn high_score_wins(self) -> bool {
        self == Self::Pacman
    }

    /// Whether the bot sends all its moves in a single answer.
    pub(crate) fn has_one_turn(self) -> bool {
        matches!(self, Self::Maze | Self::Slide)
    }
}

/// A bot that comes with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuiltIn {
    /// The name to pass to [`Bot::built_in`](crate::Bot::built_in).
    pub name: &'static str,
    /// A one-line description of how it plays.
    pub description: &'static str,
}

const fn bot(name: &'static str, description: &'static str) -> BuiltIn {
    BuiltIn { name, description }
}

const NAVIGATE_BOTS: &[BuiltIn] = &[
    bot("best", "The same as sweep"),
    bot(
        "sweep",
        "Goes right when it can, and otherwise sweeps up and down",
    ),
    bot("random", "Makes legal moves at random"),
];

const MAZE_BOTS: &[BuiltIn] = &[
    bot("best", "Takes a shortest route"),
    bot("random", "Wanders until it meets the goal or tires"),
];

const SLIDE_BOTS: &[BuiltIn] = &[
    bot(
        "best",
        "Makes the fewest moves, on boards of up to 16 cells",
    ),
    bot("random", "Slides tiles until they are home or it tires"),
];

const PACMAN_BOTS: &[BuiltIn] = &[
    bot(
        "best",
        "Looks ahead for food that it can reach and get away from",
    ),
    bot("random", "Turns at random, and back only in a dead end"),
    bot(
        "greedy",
        "Makes for the nearest food, and ignores the ghosts",
    ),
    bot(
        "wary",
        "Makes for the nearest food, but keeps away from ghosts",
    ),
];

const GHOST_BOTS: &[BuiltIn] = &[
    bot("best", "Closes in by shortest routes, from different sides"),
    bot("random", "Turns at random"),
];

const MOUSE_BOTS: &[BuiltIn] = &[
    bot(
        "best",
        "Explores by flood fill, and then races with diagonals",
    ),
    bot("random", "Wanders until it meets the finish"),
];
