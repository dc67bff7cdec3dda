/// How fast the game runs and how clever the ghosts are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Slow, and the ghosts often turn at random.
    Easy,
    /// The arcade's rules.
    #[default]
    Normal,
    /// Faster, and the ghosts measure distance, and lay their ambushes, through the maze.
    Hard,
    /// Faster still, and the ghosts also split up to close Pac-Man's exits.
    Insane,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Insane];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Insane => "insane",
        }
    }

    /// The difficulty called `name`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }

    /// Every actor's speed, as a percentage of the arcade's.
    pub(crate) const fn pace(self) -> u32 {
        match self {
            Self::Easy => 80,
            Self::Normal => 100,
            Self::Hard => 110,
            Self::Insane => 120,
        }
    }

    /// Whether ghosts measure distance through the maze.
    pub(crate) fn knows_the_maze(self) -> bool {
        self >= Self::Hard
    }
}
