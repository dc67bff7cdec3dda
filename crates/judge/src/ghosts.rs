//! A bot that steers the ghosts in a game of Pac-Man.

use std::time::Duration;

use parlour_pacman::{Action, Game as Pacman, GhostName, Phase};

use crate::referee::GhostReferee;
use crate::{Bot, BotError, Limits, Match, Outcome, Progress};

/// What [`Ghosts::orders`] has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GhostOrders {
    /// Apply these to the game, and then play one tick.
    Ready(Vec<Action>),
    /// The bot has not answered yet. Ask again before the game goes on.
    Waiting,
    /// The bot has crashed, run out of time or broken the protocol.
    Failed(Outcome),
}

/// One bot that answers for every ghost that has a choice, through one level. Dropping it ends the
/// bot.
///
/// A [`Match`] does this by itself for a referee that was made
/// [`with_ghosts`](crate::referee::PacmanReferee::with_ghosts). Use it directly when a person plays
/// Pac-Man.
#[derive(Debug)]
pub struct Ghosts {
    pub(crate) game: Match<GhostReferee>,
    /// The orders so far for the coming tick.
    orders: Vec<Action>,
    /// For each ghost, whether the bot has answered for it in the coming tick.
    is_answered: [bool; 4],
}

impl Ghosts {
    /// Starts `bot` on the level that `game` is playing.
    ///
    /// # Errors
    ///
    /// If the ghosts have no such built-in, or the program cannot be started.
    pub fn start(game: &Pacman, bot: &Bot, limits: Limits) -> Result<Self, BotError> {
        Ok(Self {
            game: Match::start(GhostReferee::new(game), bot, game.seed(), limits)?,
            orders: Vec::new(),
            is_answered: [false; 4],
        })
    }

    /// Asks the bot about each ghost that comes to a junction in the next tick of `game`. It waits
    /// for about `patience` at most for each answer.
    pub fn orders(&mut self, game: &Pacman, patience: Duration) -> GhostOrders {
        loop {
            if let Some(outcome) = self.game.outcome() {
                return GhostOrders::Failed(outcome.clone());
            }
            if !self.game.referee().is_asking() && !self.ask_about_next(game) {
                self.is_answered = [false; 4];
                return GhostOrders::Ready(std::mem::take(&mut self.orders));
            }
            if self.game.step(patience) == Progress::Waiting {
                return GhostOrders::Waiting;
            }

            if let Some((ghost, way)) = self.game.referee_mut().take_answer() {
                self.is_answered[ghost.index()] = true;
                if way != game.ghost_order(ghost) {
                    self.orders.push(Action::SteerGhost(ghost, way));
                }
            }
        }
    }

    /// Tells the bot that its level is over, and gives it up to half a second to exit.
    pub fn finish(&mut self, game: &Pacman) {
        self.conclude(game.phase() == Phase::Cleared, game.score());
    }

    /// Up to `max_lines` of the last lines of the bot's standard error, made safe to print.
    pub fn error_lines(&self, max_lines: usize) -> Vec<String> {
        self.game.error_lines(max_lines)
    }

    pub(crate) fn conclude(&mut self, has_pacman_won: bool, score: u64) {
        self.game.referee_mut().conclude(has_pacman_won, score);
        self.game.finish();
    }

    /// Puts the next question to the bot, and returns whether there was one.
    fn ask_about_next(&mut self, game: &Pacman) -> bool {
        let choices = GhostName::ALL.into_iter().zip(game.ghost_choices());
        let mut unanswered = choices.filter(|(ghost, _)| !self.is_answered[ghost.index()]);
        let Some((ghost, choice)) = unanswered.find_map(|(ghost, choice)| Some((ghost, choice?)))
        else {
            return false;
        };
        self.game.referee_mut().ask(game, ghost, choice);
        true
    }
}
