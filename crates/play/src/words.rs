//! What the games say to the player.

use std::time::Duration;

/// A line for the player to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

/// What kind of news a message is. The front end chooses a style, such as a colour, for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Background information, such as instructions, that the player can ignore.
    Quiet,
    Plain,
    /// Something is going on that the player should notice.
    Notice,
    /// The game is waiting for the player.
    Paused,
    Good,
    /// The game has ended well.
    Won,
    Bad,
    /// The game has ended badly.
    Lost,
}

impl Tone {
    pub(crate) fn says(self, text: impl Into<String>) -> Message {
        Message {
            text: text.into(),
            tone: self,
        }
    }
}

/// A time in minutes and seconds, such as `1:05`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A time in minutes, seconds and hundredths, such as `1:05.30`.
pub fn stopwatch(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

/// How long ago something was, such as `3 hours ago`.
pub fn ago(age: Duration) -> String {
    let counted = parlour_core::text::counted;
    match usize::try_from(age.as_secs() / 60).unwrap_or(usize::MAX) {
        0 => "just now".to_owned(),
        minutes @ 1..60 => counted(minutes, "minute") + " ago",
        minutes @ 60..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_rounded_down() {
        assert_eq!(stopwatch(Duration::from_millis(65_309)), "1:05.30");
        assert_eq!(
            [59, 60, 3599, 7200, 86_400].map(|seconds| ago(Duration::from_secs(seconds))),
            [
                "just now",
                "1 minute ago",
                "59 minutes ago",
                "2 hours ago",
                "1 day ago"
            ]
        );
    }
}
