//! One bot playing one game.

use std::fmt;
use std::time::{Duration, Instant};

use crate::link::{Link, Received};
use crate::referee::rules::{Fault, Heard, Next, Ruling};
use crate::{Bot, BotError, Game, Outcome, Referee, Verdict, protocol};

/// The first turn has this much longer, for the program to start.
const START_UP: Duration = Duration::from_secs(2);
/// After a game that it played to the end, a bot has this long to exit by itself.
const FAREWELL: Duration = Duration::from_millis(500);
/// Time for which nobody listens, as when the screen is covered or the judge is suspended, counts
/// against a bot for no more than this at a stretch.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// How long a bot that is a program may take. The built-in ones have no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// For each turn. Without it, that is a second, or ten where one turn is the whole game. The
    /// first turn has two seconds more.
    pub turn: Option<Duration>,
}

impl Limits {
    /// With this long for each turn.
    pub fn turn(turn: Duration) -> Self {
        Self { turn: Some(turn) }
    }
}

/// What came of a [`Match::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The game went on by one step that can be seen: a turn, a move of an answer, or a tick.
    Moved,
    /// The bot has yet to answer.
    Waiting,
    /// There is an [outcome](Match::outcome).
    Over,
}

enum Stage {
    Playing,
    Listening,
    /// The game is over, and the bot may still be tidying up.
    Parting(Ruling),
    Over(Outcome),
}

/// A game between a referee and a bot. Dropping it ends the bot, and every process that it started.
pub struct Match<R> {
    referee: R,
    link: Option<Box<dyn Link>>,
    stage: Stage,
    outbox: Vec<u8>,
    turn_limit: Duration,
    is_first_turn: bool,
    /// How long the bot has been waited for, as of `counted_until`.
    waited: Duration,
    counted_until: Instant,
    /// Its standard error, once the link has gone.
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
        referee.greet(&mut outbox);

        Ok(Self {
            link: Some(bot.start(game, seed)?),
            referee,
            stage: Stage::Playing,
            outbox,
            turn_limit,
            is_first_turn: true,
            waited: Duration::ZERO,
            counted_until: Instant::now(),
            last_errors: Vec::new(),
        })
    }

    /// Plays to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome.clone();
            }
            self.step(Duration::MAX);
        }
    }

    /// Takes the game one step on, waiting for the bot for about `patience` at most.
    pub fn step(&mut self, patience: Duration) -> Progress {
        let mut left = Some(patience);
        loop {
            if matches!(self.stage, Stage::Playing) && self.proceed() {
                return Progress::Moved;
            }
            if self.outcome().is_some() {
                return Progress::Over;
            }
            let Some(wait) = left else {
                return Progress::Waiting;
            };

            let spent = self.listen(wait);
            left = wait.checked_sub(spent).filter(|left| !left.is_zero());
        }
    }

    /// The game as it stands.
    pub fn referee(&self) -> &R {
        &self.referee
    }

    /// The game, for what a person may do to it.
    pub fn referee_mut(&mut self) -> &mut R {
        &mut self.referee
    }

    /// How the match ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.stage {
            Stage::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// How long the bot has been silent in this turn, if it is being waited for.
    pub fn silence(&self) -> Option<Duration> {
        matches!(self.stage, Stage::Listening).then_some(self.waited)
    }

    /// Up to `most` of the last lines of the bot's standard error, made safe to print.
    pub fn error_lines(&self, most: usize) -> Vec<String> {
        match &self.link {
            Some(link) => link.error_lines(most),
            None => self.last_errors[self.last_errors.len().saturating_sub(most)..].to_vec(),
        }
    }

    /// Lets the referee act, and returns whether that was a step.
    fn proceed(&mut self) -> bool {
        match self.referee.proceed(&mut self.outbox) {
            Next::Moved => return true,
            Next::Listen => self.begin_waiting(Stage::Listening),
            Next::Over(ruling) => self.end(ruling),
        }
        false
    }

    fn begin_waiting(&mut self, stage: Stage) {
        self.flush();
        self.stage = stage;
        self.waited = Duration::ZERO;
        self.counted_until = Instant::now();
    }

    fn flush(&mut self) {
        if let Some(link) = self.link.as_mut().filter(|_| !self.outbox.is_empty()) {
            link.send(&self.outbox);
        }
        self.outbox.clear();
    }

    /// Deals with the next thing that the bot does, and returns how long that took.
    fn listen(&mut self, patience: Duration) -> Duration {
        let limit = match self.stage {
            Stage::Listening if self.is_first_turn => self.turn_limit.saturating_add(START_UP),
            Stage::Listening => self.turn_limit,
            _ => FAREWELL,
        };
        let Some(link) = &mut self.link else {
            return Duration::ZERO;
        };

        let start = Instant::now();
        let wait = patience
            .min(limit.saturating_sub(self.waited))
            .min(LONGEST_GAP);
        let received = link.receive(wait, self.referee.longest_line());
        let is_deaf = link.is_deaf();

        let now = Instant::now();
        self.waited += (now - self.counted_until).min(LONGEST_GAP);
        self.counted_until = now;
        let is_late = self.waited >= limit;

        if matches!(self.stage, Stage::Listening) {
            let trouble = if is_deaf {
                Some(Fault::Deaf)
            } else {
                is_late.then_some(Fault::Late(limit))
            };
            self.judge(received, trouble);
        } else if is_late || matches!(received, Received::Exited(_)) {
            self.close();
        }
        now - start
    }

    /// `trouble` ends the game unless `received` does, or is an answer that is not too late to count.
    fn judge(&mut self, received: Received, trouble: Option<Fault>) {
        let heard = match received {
            Received::Line(line) => self.referee.hear(&line, &mut self.outbox),
            Received::Overlong => self.referee.hear_overlong(),
            Received::Nothing => Heard::Aside,
            Received::Exited(exit) => Heard::Over(self.referee.rule_on(Fault::Exited(exit))),
        };

        match (heard, trouble) {
            (Heard::Over(ruling), _) => self.end(ruling),
            (Heard::Answer, None | Some(Fault::Late(_))) => {
                self.flush();
                self.stage = Stage::Playing;
                self.is_first_turn = false;
            }
            (_, Some(fault)) => self.end(self.referee.rule_on(fault)),
            (Heard::Aside, None) => self.flush(),
        }
    }

    fn end(&mut self, ruling: Ruling) {
        // A mouse is told of no end, and one that broke the protocol will not heed it.
        let speaks_json = self.referee.game() != Game::Mouse;
        let will_heed = speaks_json && matches!(ruling.verdict, Verdict::Solved | Verdict::Failed);
        if speaks_json {
            protocol::write_end(&mut self.outbox, ruling.verdict);
        }

        self.begin_waiting(Stage::Parting(ruling));
        match &mut self.link {
            Some(link) if will_heed => link.end_input(),
            _ => self.close(),
        }
    }

    fn close(&mut self) {
        const LINES_FOR_A_SCREEN: usize = 200;

        self.last_errors = self.error_lines(LINES_FOR_A_SCREEN);
        self.link = None;

        if let Stage::Parting(Ruling { verdict, detail }) = &mut self.stage {
            let (verdict, detail) = (*verdict, std::mem::take(detail));
            let shown = if verdict == Verdict::Solved {
                0
            } else {
                Outcome::ERROR_LINES
            };
            self.stage = Stage::Over(Outcome {
                verdict,
                score: Some(self.referee.score()),
                detail,
                error_lines: self.error_lines(shown),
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
