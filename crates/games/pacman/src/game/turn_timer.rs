//! The rule for when a bot is asked for its next move.

use super::{Events, Game, Phase};

/// While Pac-Man stands still, the bot gets a turn after this many ticks.
const MAX_STANDING_TICKS: u32 = 8;

/// Plays a [`Game`] for a bot, and says when the bot has a turn.
///
/// It has one when a life or a level begins, when Pac-Man reaches a cell, and when he has stood
/// still for 8 ticks. A turn that falls in a pause waits until the pause is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnTimer {
    has_turn: bool,
    ticks_standing: u32,
}

impl Default for TurnTimer {
    /// A timer for a game that has just begun.
    fn default() -> Self {
        Self {
            has_turn: true,
            ticks_standing: 0,
        }
    }
}

impl TurnTimer {
    pub(super) const JUST_AFTER_A_TURN: Self = Self {
        has_turn: false,
        ticks_standing: 0,
    };

    /// Whether the bot should steer before the next tick of `game`.
    #[inline]
    pub fn is_due(&self, game: &Game) -> bool {
        self.has_turn && game.phase == Phase::Playing
    }

    /// Lets up to `max_ticks` of `game` pass, stopping early at the next turn or when its phase
    /// changes. A turn that was due counts as taken.
    #[inline]
    pub fn advance(&mut self, game: &mut Game, max_ticks: u32) -> Events {
        if self.is_due(game) {
            *self = Self::JUST_AFTER_A_TURN;
        }

        let mut events = Events::default();
        if game.phase == Phase::Playing {
            self.play(game, max_ticks, &mut events);
        } else {
            game.pause(max_ticks);
        }
        events
    }

    /// Plays a game that is not paused, and returns whether the bot now has a turn.
    #[inline]
    pub(super) fn play(&mut self, game: &mut Game, max_ticks: u32, events: &mut Events) -> bool {
        if game.life.pacman.is_standing() {
            let start = game.ticks;
            game.play(
                max_ticks.min(MAX_STANDING_TICKS - self.ticks_standing),
                events,
            );
            self.ticks_standing += (game.ticks - start) as u32;
        } else {
            game.play(max_ticks, events);
        }

        // A new life or level starts with a turn. `was_caught` covers a new life. A new level needs
        // no test of its own, because `reached_cell` is true whenever the last pellet is eaten.
        self.has_turn =
            events.reached_cell || events.was_caught || self.ticks_standing >= MAX_STANDING_TICKS;
        self.has_turn
    }
}
