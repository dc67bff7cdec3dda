use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Verdict {
    /// The bot won.
    Solved,
    /// It followed the protocol, but lost the game.
    Failed,
    /// It did not answer in time.
    Timeout,
    /// It ended before the game did, or could not be built.
    Crashed,
    /// It broke the protocol, for example by sending a line that is not a valid answer.
    Protocol,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: &[Self] = &[
        Self::Solved,
        Self::Failed,
        Self::Timeout,
        Self::Crashed,
        Self::Protocol,
    ];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// The result of a run.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub verdict: Verdict,
    /// The game's score at the end. It is `None` if the bot never started.
    pub score: Option<f64>,
    /// What happened and, where that helps, what to mend. The words may change between releases.
    pub detail: String,
    /// The last lines of the bot's standard error, unless it won.
    pub error_lines: Vec<String>,
}

impl Outcome {
    /// How many of a bot's error lines are kept.
    pub(crate) const MAX_ERROR_LINES: usize = 8;

    /// The outcome for a bot that could not be built or started.
    pub fn not_started(detail: impl Into<String>) -> Self {
        Self {
            verdict: Verdict::Crashed,
            score: None,
            detail: detail.into(),
            error_lines: Vec::new(),
        }
    }
}
