/// How an episode ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// The bot won.
    Solved,
    /// It lost by the game's own rules, such as by losing its last life.
    Failed,
    /// It had neither won nor lost when it reached the limit on turns, moves or ticks.
    OutOfTime,
}
