//! A bot that steers the ghosts against a person.

use std::time::Duration;

use anyhow::{Result, bail};
use parlour_judge::{Bot, GhostOrders, Ghosts, Limits};
use parlour_pacman::{Action, Game, Phase};

/// A tick waits no longer than this for an answer. The game stands still until the answer comes.
const MAX_WAIT: Duration = Duration::from_millis(8);

pub struct GhostBot {
    bot: Bot,
    limits: Limits,
    /// The bot is started afresh for each level, so this is `None` between two levels.
    running: Option<Ghosts>,
}

impl GhostBot {
    pub fn start(game: &Game, bot: Bot, limits: Limits) -> Result<Self> {
        Ok(Self {
            running: Some(Ghosts::start(game, &bot, limits)?),
            bot,
            limits,
        })
    }

    /// The same bot, for another game. It starts when it is first needed.
    pub fn for_next_game(&self) -> Self {
        Self {
            bot: self.bot.clone(),
            limits: self.limits,
            running: None,
        }
    }

    /// The orders for the next tick of `game`, or `None` while the bot is thinking.
    pub fn orders(&mut self, game: &Game) -> Result<Option<Vec<Action>>> {
        if matches!(game.phase(), Phase::Cleared | Phase::GameOver) {
            self.finish(game);
            return Ok(Some(Vec::new()));
        }
        let ghosts = match &mut self.running {
            Some(ghosts) => ghosts,
            none => none.insert(Ghosts::start(game, &self.bot, self.limits)?),
        };

        match ghosts.orders(game, MAX_WAIT) {
            GhostOrders::Ready(orders) => Ok(Some(orders)),
            GhostOrders::Failed(outcome) => bail!(outcome.detail),
            _ => Ok(None),
        }
    }

    /// Tells the bot that its level is over.
    pub fn finish(&mut self, game: &Game) {
        if let Some(mut ghosts) = self.running.take() {
            ghosts.finish(game);
        }
    }
}
