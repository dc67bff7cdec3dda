//! One bot playing one game.

mod opponent;
mod stopwatch;
mod turn_clock;

use std::fmt;
use std::time::Duration;

use self::stopwatch::Stopwatch;
use self::turn_clock::TurnClock;
use crate::link::{Activity, Exit, Link, Received};
use crate::referee::rules::{Fault, Heard, Next, Ruling};
use crate::{Bot, BotError, Game, Ghosts, Outcome, Referee, Verdict, crash_message, protocol};

/// The first turn gets this much extra time, so that the program can start up.
const START_UP_TIME: Duration = Duration::from_secs(2);
/// After a game that it played to the end, a bot has this long to exit by itself.
const MAX_EXIT_TIME: Duration = Duration::from_millis(500);
/// The most time that is counted against a bot between two checks on it. A longer gap, as when the
/// judge is suspended or a dialog covers the screen, is not the bot's fault.
const MAX_CHARGED_GAP: Duration = Duration::from_millis(200);
/// How many lines of standard error are kept. It is enough to fill a screen or find an error
/// message.
const MAX_ERROR_LINES: usize = 200;

/// How long a bot may take. The built-in ones have no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Limits {
    /// The time for each turn. The default is one second, or ten in a game that has only one turn.
    /// The first turn has two seconds more.
    pub turn: Option<Duration>,
}

impl Limits {
    /// Limits that allow the time `turn` for each turn.
    pub fn turn(turn: Duration) -> Self {
        Self { turn: Some(turn) }
    }
}

/// The result of a [`Match::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The game went on by one step that can be seen: a turn, a move of an answer, or a tick.
    Moved,
    /// The bot has not answered yet.
    Waiting,
    /// There is an [outcome](Match::outcome).
    Over,
}

enum MatchState {
    Playing,
    Listening,
    /// The game is over, and the bot may still be tidying up.
    AwaitingExit(Ruling),
    Over(Outcome),
}

/// A game between a referee and a bot. Dropping it ends the bot, and every process that it started.
pub struct Match<R> {
    referee: R,
    link: Option<Box<dyn Link>>,
    /// The bot that steers the ghosts against this one.
    ghosts: Option<Box<Ghosts>>,
    state: MatchState,
    outbox: Vec<u8>,
    turn_limit: Duration,
    is_built_in: bool,
    is_relayed: bool,
    is_first_turn: bool,
    /// The time used in this turn. It was last updated when `stopwatch` showed `counted_until`.
    clock: TurnClock,
    stopwatch: Stopwatch,
    counted_until: Duration,
    /// Whether the bot had sent nothing at that update. If so, the time since then counts against
    /// it.
    was_silent: bool,
    /// The end of the bot's standard error, which is kept here once the link is closed.
    last_errors: Vec<String>,
}

impl<R: Referee> Match<R> {
    /// Starts `bot`. The built-in `random` takes its choices from `seed`, and no other bot sees it.
    ///
    /// # Errors
    ///
    /// If the game has no such built-in, or the program cannot be started.
    pub fn start(referee: R, bot: &Bot, seed: u64, limits: Limits) -> Result<Self, BotError> {
        let game = referee.game();
        let usual_limit = Duration::from_secs(if game.has_one_turn() { 10 } else { 1 });
        let turn_limit = if bot.is_built_in() {
            Duration::MAX
        } else {
            limits.turn.unwrap_or(usual_limit)
        };
        let mut outbox = Vec::new();
        referee.write_start(&mut outbox);

        Ok(Self {
            link: Some(bot.start(game, seed)?),
            ghosts: referee.start_ghosts(limits)?.map(Box::new),
            referee,
            state: MatchState::Playing,
            outbox,
            turn_limit,
            is_built_in: bot.is_built_in(),
            is_relayed: bot.is_relayed(),
            is_first_turn: true,
            clock: TurnClock::new(turn_limit, START_UP_TIME),
            stopwatch: Stopwatch::start(),
            counted_until: Duration::ZERO,
            was_silent: true,
            last_errors: Vec::new(),
        })
    }

    /// Plays to the end. If the events of a [relayed](Bot::relayed) bot run out first, it is out of
    /// time.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome.clone();
            }
            if self.step(Duration::MAX) == Progress::Waiting {
                self.give_up_on_relay();
            }
        }
    }

    /// Counts the relayed bot that is being waited for, if there is one, as out of time.
    fn give_up_on_relay(&mut self) {
        match &mut self.ghosts {
            Some(ghosts) if matches!(self.state, MatchState::Playing) => {
                ghosts.game.give_up_on_relay();
            }
            _ if self.is_relayed => self.charge(Duration::MAX, Received::Nothing),
            _ => {}
        }
    }

    /// Takes the game one step on, waiting for the bot for about `patience` at most. It never waits
    /// for a [relayed](Bot::relayed) bot.
    pub fn step(&mut self, patience: Duration) -> Progress {
        let mut left = Some(patience);
        loop {
            if !self.consult_ghosts(left.unwrap_or_default()) {
                return Progress::Waiting;
            }
            if matches!(self.state, MatchState::Playing) && self.proceed() {
                return Progress::Moved;
            }
            if self.outcome().is_some() {
                return Progress::Over;
            }
            if self.is_relayed {
                match self.follow_relay() {
                    true => continue,
                    false => return Progress::Waiting,
                }
            }
            let Some(wait) = left else {
                return Progress::Waiting;
            };

            let spent = self.listen(wait);
            left = wait.checked_sub(spent).filter(|left| !left.is_zero());
        }
    }

    /// Takes up to `count` steps, and returns how many it took.
    ///
    /// It takes fewer if the match ends, or if the bot is slow. A program gets about `patience` for
    /// all the steps together. A built-in bot gets that long for each step, so that it plays at the
    /// same pace on a slow machine as on a fast one.
    pub fn take_steps(&mut self, count: u32, patience: Duration) -> u32 {
        let stopwatch = Stopwatch::start();

        for taken in 0..count {
            let left = if self.is_built_in || taken == 0 {
                Some(patience)
            } else {
                patience.checked_sub(stopwatch.elapsed())
            };
            if left.is_none_or(|left| self.step(left) != Progress::Moved) {
                return taken;
            }
        }
        count
    }

    /// The referee, which holds the current state of the game.
    pub fn referee(&self) -> &R {
        &self.referee
    }

    /// The referee, for a person who wants to act on the game, such as by pressing a mouse's reset.
    pub fn referee_mut(&mut self) -> &mut R {
        &mut self.referee
    }

    /// How the match ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.state {
            MatchState::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// How long the bot has been silent in this turn, if it is being waited for.
    pub fn silence(&self) -> Option<Duration> {
        matches!(self.state, MatchState::Listening).then_some(self.clock.elapsed)
    }

    /// How much longer the bot has to answer, or to exit after its game, if it is being waited for.
    pub fn time_left(&self) -> Option<Duration> {
        matches!(
            self.state,
            MatchState::Listening | MatchState::AwaitingExit(_)
        )
        .then(|| self.clock.time_left())
    }

    /// Up to `max_lines` of the last lines of the bot's standard error, made safe to print. The
    /// lines of a bot that steers the ghosts come after them.
    pub fn error_lines(&self, max_lines: usize) -> Vec<String> {
        let of_ghosts = self.ghost_error_lines(max_lines);
        let own = self.own_error_lines(max_lines - of_ghosts.len());
        [own, of_ghosts].concat()
    }

    fn own_error_lines(&self, max_lines: usize) -> Vec<String> {
        match &self.link {
            Some(link) => link.error_lines(max_lines),
            None => self.last_errors[self.last_errors.len().saturating_sub(max_lines)..].to_vec(),
        }
    }

    /// Lets the referee act, and returns whether the game moved on by a step.
    fn proceed(&mut self) -> bool {
        match self.referee.proceed(&mut self.outbox) {
            Next::Moved => return true,
            Next::Listen => self.begin_waiting(MatchState::Listening),
            Next::Over(ruling) => self.end(ruling),
        }
        false
    }

    fn begin_waiting(&mut self, state: MatchState) {
        self.flush();
        self.clock = match state {
            MatchState::Listening if self.is_first_turn => {
                TurnClock::new(self.turn_limit, START_UP_TIME)
            }
            MatchState::Listening => TurnClock::new(self.turn_limit, Duration::ZERO),
            _ => TurnClock::new(MAX_EXIT_TIME, Duration::ZERO),
        };
        self.state = state;
        self.was_silent = true;
        self.counted_until = self.stopwatch.elapsed();
    }

    fn flush(&mut self) {
        if let Some(link) = self.link.as_mut().filter(|_| !self.outbox.is_empty()) {
            link.send(&self.outbox);
        }
        self.outbox.clear();
    }

    /// Deals with the next thing that the bot does, and returns how long that took.
    fn listen(&mut self, patience: Duration) -> Duration {
        let Some(link) = &mut self.link else {
            return Duration::ZERO;
        };
        let max_bytes = self.referee.max_line_bytes();

        let waiting_line = link.receive_waiting_line(max_bytes);
        let waited_from = waiting_line.is_none().then(|| self.stopwatch.elapsed());
        let received = waiting_line.unwrap_or_else(|| {
            link.receive(
                patience.min(self.clock.time_left()).min(MAX_CHARGED_GAP),
                max_bytes,
            )
        });

        let now = self.stopwatch.elapsed();
        let passed = now.saturating_sub(self.counted_until).min(MAX_CHARGED_GAP);
        let spent = waited_from.map_or(passed, |start| now.saturating_sub(start));
        self.clock.elapsed += passed;
        if waited_from.is_some() {
            let wait = if self.was_silent { passed } else { spent };
            self.clock.add_wait(wait.min(MAX_CHARGED_GAP));
        }
        self.counted_until = now;
        self.was_silent = matches!(received, Received::Nothing);

        self.deal_with(received);
        spent
    }

    /// Deals with the next thing that a relayed bot has done, and returns whether there was one.
    fn follow_relay(&mut self) -> bool {
        let Some(link) = &mut self.link else {
            return false;
        };
        let received = link.receive(Duration::ZERO, self.referee.max_line_bytes());
        let time = link.take_reported_time();

        let has_news = !time.is_zero() || !matches!(received, Received::Nothing);
        self.charge(time, received);
        has_news || self.outcome().is_some()
    }

    /// Counts `time` against a relayed bot, and deals with what came at the end of that time.
    fn charge(&mut self, time: Duration, received: Received) {
        self.clock.elapsed = self.clock.elapsed.saturating_add(time);
        self.clock.add_wait(time);
        self.deal_with(received);
    }

    fn deal_with(&mut self, received: Received) {
        if matches!(self.state, MatchState::Listening) {
            self.judge(received);
        } else if self.clock.elapsed >= MAX_EXIT_TIME || matches!(received, Received::Exited(_)) {
            self.close();
        }
    }

    /// Decides what `received` means for the game. An answer that has arrived counts, even if the
    /// time has run out.
    fn judge(&mut self, received: Received) {
        let heard = match received {
            Received::Line(line) => Some(self.referee.hear(&line, &mut self.outbox)),
            Received::Overlong => Some(self.referee.hear_overlong()),
            Received::Nothing => None,
            Received::Exited(exit) => Some(Heard::Over(self.rule_on_exit(exit))),
        };
        let has_stopped_reading = self
            .link
            .as_ref()
            .is_some_and(|link| link.has_stopped_reading());

        match heard {
            Some(Heard::Over(ruling)) => return self.end(ruling),
            _ if has_stopped_reading => {
                return self.end(self.referee.rule_on(Fault::StoppedReading));
            }
            Some(Heard::Answer) => {
                self.flush();
                self.state = MatchState::Playing;
                self.is_first_turn = false;
                return;
            }
            Some(Heard::Other) => self.clock.add_line(false),
            Some(Heard::Drawing) => self.clock.add_line(true),
            None => {}
        }
        match self.lateness() {
            Some(fault) => self.end(self.referee.rule_on(fault)),
            None => self.flush(),
        }
    }

    fn lateness(&self) -> Option<Fault> {
        if !self.clock.time_left().is_zero() {
            return self.clock.excess_lines().map(Fault::TooManyLines);
        }
        let activity = match self.clock.is_talking() {
            true => Activity::Talking,
            false => self.link.as_ref()?.activity(),
        };
        Some(Fault::Late(self.clock.limit, activity))
    }

    fn rule_on_exit(&self, exit: Exit) -> Ruling {
        let mut ruling = self.referee.rule_on(Fault::Exited(exit));
        if ruling.verdict == Verdict::Crashed && !exit.is_success() {
            let lines = self.own_error_lines(MAX_ERROR_LINES);
            let was_killed = !matches!(exit, Exit::Status(_));
            if let Some(message) = crash_message::error_message(&lines, was_killed) {
                ruling.detail += &format!(". It said: {message}");
            }
        }
        ruling
    }

    fn end(&mut self, ruling: Ruling) {
        // A bot gets time to exit by itself only if it can be expected to. The mouse's protocol has
        // no `end` message, and a bot that broke the protocol is unlikely to obey one.
        let speaks_json = self.referee.game() != Game::Mouse;
        let will_exit = speaks_json && matches!(ruling.verdict, Verdict::Solved | Verdict::Failed);
        if speaks_json {
            protocol::write_end(&mut self.outbox, ruling.verdict, self.referee.score());
        }
        self.dismiss_ghosts(ruling.verdict);

        self.begin_waiting(MatchState::AwaitingExit(ruling));
        match &mut self.link {
            Some(link) if will_exit => link.end_input(),
            _ => self.close(),
        }
    }

    fn close(&mut self) {
        self.last_errors = self.own_error_lines(MAX_ERROR_LINES);
        self.link = None;

        if let MatchState::AwaitingExit(Ruling { verdict, detail }) = &mut self.state {
            let (verdict, detail) = (*verdict, std::mem::take(detail));
            let shown = if verdict == Verdict::Solved {
                0
            } else {
                Outcome::MAX_ERROR_LINES
            };
            self.state = MatchState::Over(Outcome {
                verdict,
                score: Some(self.referee.score()),
                detail,
                error_lines: match self.have_ghosts_failed() {
                    true => self.ghost_error_lines(shown),
                    false => self.own_error_lines(shown),
                },
            });
        }
    }
}

impl<R: Referee> fmt::Debug for Match<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("game", &self.referee.game())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
