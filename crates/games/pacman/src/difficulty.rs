use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

/// How fast the game runs and how clever the ghosts are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Difficulty {
    /// Slow, and the ghosts often turn at random.
    Easy,
    /// The arcade's rules.
    #[default]
    Normal,
    /// The game is faster, and the ghosts take walls into account when they chase and ambush.
    Hard,
    /// The game is faster still, and the ghosts also split up to block Pac-Man's escape routes.
    Insane,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Insane];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The difficulty called `name`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The speed of Pac-Man and the ghosts, as a percentage of their speed in the arcade game.
    pub(crate) const fn pace(self) -> u32 {
        match self {
            Self::Easy => 80,
            Self::Normal => 100,
            Self::Hard => 110,
            Self::Insane => 120,
        }
    }

    /// Whether ghosts measure distance by walking through the maze, rather than in a straight line.
    pub(crate) fn knows_the_maze(self) -> bool {
        self >= Self::Hard
    }
}
