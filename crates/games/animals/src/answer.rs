//! What a player of twenty questions can say to a question.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    Probably,
    ProbablyNot,
    No,
}

impl Answer {
    pub fn plain(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }

    pub fn leans_to_yes(self) -> bool {
        matches!(self, Self::Yes | Self::Probably)
    }

    /// The answer, if it is a plain yes or no.
    pub fn if_plain(self) -> Option<bool> {
        matches!(self, Self::Yes | Self::No).then(|| self.leans_to_yes())
    }

    /// The chance of a yes that a table would hold for it.
    pub fn percent(self) -> u8 {
        match self {
            Self::Yes => 100,
            Self::Probably => 75,
            Self::ProbablyNot => 25,
            Self::No => 0,
        }
    }
}
