//! The types and the trait that a match uses to talk to its referee.

use std::time::Duration;

use parlour_core::text::quote;

use crate::link::{Activity, Exit};
use crate::{BotError, Ghosts, Limits, Outcome, Verdict};

pub(crate) struct Ruling {
    pub verdict: Verdict,
    pub detail: String,
}

impl Ruling {
    pub fn new(verdict: Verdict, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            detail: detail.into(),
        }
    }

    pub fn no_answer(line: &str, answers: &str) -> Self {
        let said = match line.trim() {
            "" => "an empty line".to_owned(),
            line => quote(line),
        };
        let advice = "Print anything else to standard error";
        Self::new(
            Verdict::Protocol,
            format!("it said {said}, but an answer is {answers}. {advice}"),
        )
    }
}

pub(crate) enum Next {
    Moved,
    /// The match should wait for a line from the bot.
    Listen,
    Over(Ruling),
}

pub(crate) enum Heard {
    /// The bot's turn is over.
    Answer,
    /// The line was not an answer, so the turn goes on. A mouse's question is one example.
    Other,
    /// The line was a drawing command, so the turn goes on.
    Drawing,
    Over(Ruling),
}

/// How far a referee has got with asking the ghosts' bot about the next step.
pub(crate) enum Consulted {
    Done,
    Waiting,
    Failed(Outcome),
}

/// The reasons why a bot may stop playing before the game is over.
pub(crate) enum Fault {
    /// It ran out of time. This holds its limit, and what it was doing at the end.
    Late(Duration, Activity),
    /// It sent this many lines in one turn, which is too many.
    TooManyLines(u64),
    Exited(Exit),
    StoppedReading,
}

pub(crate) trait Rules {
    /// Writes the `start` message.
    fn write_start(&self, out: &mut Vec<u8>);

    /// Starts the bot that steers the ghosts, if this game has one.
    fn start_ghosts(&self, _limits: Limits) -> Result<Option<Ghosts>, BotError> {
        Ok(None)
    }

    /// Gets from that bot all that is needed to [proceed](Self::proceed).
    fn consult(&mut self, _ghosts: &mut Ghosts, _patience: Duration) -> Consulted {
        Consulted::Done
    }

    /// Moves the game on by a step. If that needs an answer from the bot, it writes the question to
    /// `out` instead.
    fn proceed(&mut self, out: &mut Vec<u8>) -> Next;

    fn hear(&mut self, line: &str, out: &mut Vec<u8>) -> Heard;

    /// The length of the longest line that a bot may send.
    fn max_line_bytes(&self) -> usize {
        1 << 16
    }

    fn hear_overlong(&mut self) -> Heard {
        let detail = format!(
            "it printed over {} KiB without ending the line. End each answer with a newline",
            self.max_line_bytes() >> 10
        );
        Heard::Over(Ruling::new(Verdict::Protocol, detail))
    }

    fn rule_on(&self, fault: Fault) -> Ruling {
        match fault {
            Fault::Late(limit, activity) => {
                let flush = "Flush the output after each answer, as with \
                             print(answer, flush=True) or std::endl";
                let advice = advice_on_lateness(activity, flush);
                let detail = format!("no answer came in {} ms. {advice}", limit.as_millis());
                Ruling::new(Verdict::Timeout, detail)
            }
            Fault::TooManyLines(lines) => Ruling::new(
                Verdict::Protocol,
                format!("it printed {lines} lines and no answer"),
            ),
            Fault::Exited(exit) if exit.is_success() => Ruling::new(
                Verdict::Crashed,
                "it exited before the game was over. Keep reading messages until the `end`",
            ),
            Fault::Exited(exit) => Ruling::new(Verdict::Crashed, format!("it {exit}")),
            Fault::StoppedReading => Ruling::new(
                Verdict::Protocol,
                "it answers without reading its input. Read a message before each answer",
            ),
        }
    }
}

/// Advice for the author of a bot that ran out of time. `flush` is the game's own advice for a bot
/// that was waiting, which has usually forgotten to flush its output.
pub(super) fn advice_on_lateness(activity: Activity, flush: &str) -> String {
    const LOOP: &str = "look for an endless loop";

    match activity {
        Activity::Computing => {
            format!("It was still computing: {LOOP}, or allow more time with --turn-ms")
        }
        Activity::Talking => format!("It kept sending other commands: {LOOP}"),
        Activity::Logging => format!(
            "It kept printing to standard error: {LOOP}. \
             Flush anything that is meant for the judge to standard output instead"
        ),
        Activity::Waiting => format!("It was waiting, not computing. {flush}"),
        Activity::Unknown => format!("Either it is in an endless loop, or it is waiting. {flush}"),
    }
}

/// Finds `line` among `words` and returns its meaning. Letter case and outer spaces are ignored.
pub(super) fn look_up<T: Copy>(line: &str, words: &[(&str, T)]) -> Result<T, Ruling> {
    let found = words
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(line.trim()));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let words: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
        Ruling::no_answer(line, &format!("one of {}", words.join(", ")))
    })
}
