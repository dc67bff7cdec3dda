//! The part of a match that deals with a second bot, which steers Pac-Man's ghosts.

use std::time::Duration;

use super::{Match, MatchState};
use crate::referee::rules::{Consulted, Ruling};
use crate::{Referee, Verdict};

impl<R: Referee> Match<R> {
    /// Whether the match was ended by a fault of the bot that steers the ghosts. The verdict is
    /// then about that bot, and says nothing about Pac-Man's.
    pub fn have_ghosts_failed(&self) -> bool {
        let outcome = self
            .ghosts
            .as_ref()
            .and_then(|ghosts| ghosts.game.outcome());
        outcome.is_some_and(|outcome| !matches!(outcome.verdict, Verdict::Solved | Verdict::Failed))
    }

    /// Asks the ghosts' bot about the next step, and returns whether the match can go on.
    pub(super) fn consult_ghosts(&mut self, patience: Duration) -> bool {
        let (Some(ghosts), MatchState::Playing) = (&mut self.ghosts, &self.state) else {
            return true;
        };
        match self.referee.consult(ghosts, patience) {
            Consulted::Done => true,
            Consulted::Waiting => false,
            Consulted::Failed(outcome) => {
                let detail = format!("the ghosts' bot is at fault: {}", outcome.detail);
                self.end(Ruling::new(outcome.verdict, detail));
                true
            }
        }
    }

    /// Tells the ghosts' bot that Pac-Man's game has ended with `verdict`.
    pub(super) fn dismiss_ghosts(&mut self, verdict: Verdict) {
        if let Some(ghosts) = &mut self.ghosts {
            ghosts.conclude(verdict == Verdict::Solved, self.referee.score() as u64);
        }
    }

    pub(super) fn ghost_error_lines(&self, max_lines: usize) -> Vec<String> {
        let ghosts = self.ghosts.as_ref();
        ghosts.map_or_else(Vec::new, |ghosts| ghosts.error_lines(max_lines))
    }
}
