//! A game of Pac-Man as the player meets it, with timing, cheat codes, saves, replays and high
//! scores.

mod ghost_bot;
mod keeping;
mod keys;
mod mode;

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_judge::{Bot, Limits};
use parlour_pacman::{Action, Difficulty, Events, Game, Phase, Playlist, Recording};

use self::ghost_bot::GhostBot;
pub(super) use self::keeping::GameMark;
pub use self::keys::{Command, PAUSE_CHOICES};
use self::keys::{END_KEYS, PAUSE_KEYS, PLAY_KEYS};
pub use self::mode::Mode;
use super::TICK;
use super::cheats::Cheats;
use super::loader::Loaded;
use super::replay::ReplayViewer;
use super::save_picker::SavePicker;
use crate::keys::{Binding, Key, KeyTable};
use crate::stored::{HighScore, Saves, Scores, Unsaved};
use crate::timing::Pacer;
use crate::{Activity, Next, Platform};

/// "Game over" stays this long, so that keys that were meant for the game are not typed as a name.
const GAME_OVER_TIME: Duration = Duration::from_millis(1800);

const PAUSED: Mode = Mode::Paused { notice: None };

pub struct PacmanGame {
    platform: Platform,
    recording: Recording,
    mode: Mode,
    /// What has been typed so far as the name of a save or of a high score.
    name: String,
    /// Whether the player is trying out a level from the editor. Such a game stores no score,
    /// replay or autosave.
    is_trial: bool,
    /// Whether anything has happened since the game was begun, loaded or stored as a replay.
    has_changed: bool,
    has_quit: bool,
    unsaved_replay: Unsaved<Recording>,
    /// The game as it was when it was last loaded or kept. An autosave that holds exactly this
    /// belongs to this game.
    last_saved: Option<Recording>,
    best: u64,
    shows_targets: bool,
    cheats: Cheats,
    pacer: Pacer,
    events: Events,
    ghost_bot: Option<GhostBot>,
    /// Why the ghosts' bot has stopped, until the player has been told.
    ghost_failure: Option<anyhow::Error>,
}

pub struct View<'a> {
    pub game: &'a Game,
    pub mode: &'a Mode,
    /// The name that has been typed so far.
    pub name: &'a str,
    pub is_trial: bool,
    /// The best score in the table when the game began. A trial does not show it.
    pub best: Option<u64>,
    pub shows_targets: bool,
    /// What happened during the last [`PacmanGame::advance`], for making sounds.
    pub events: Events,
    /// How much of the time to the next tick has passed, from 0 to 1, for drawing smoothly.
    pub tick_fraction: f32,
}

impl PacmanGame {
    /// The name that is stored with a high score if the player types none.
    pub const DEFAULT_PLAYER: &str = "Anonymous";

    pub fn new(
        platform: &Platform,
        playlist: &Playlist,
        difficulty: Difficulty,
        seed: u64,
    ) -> Self {
        Self::of(platform, Recording::new(playlist, difficulty, seed))
    }

    /// Plays `game` from its beginning.
    pub fn of_new(platform: &Platform, game: &Game) -> Self {
        Self::of(platform, Recording::of_new(game))
    }

    /// Lets `bot` steer the ghosts.
    pub fn with_ghosts(mut self, bot: Bot, limits: Limits) -> Result<Self> {
        self.ghost_bot = Some(GhostBot::start(self.game(), bot, limits)?);
        Ok(self)
    }

    /// Why the ghosts' bot has just stopped, if it has. The game is then paused, and the ghosts go
    /// back to their own rules.
    pub fn take_ghost_failure(&mut self) -> Option<anyhow::Error> {
        self.ghost_failure.take()
    }

    /// Goes on with a saved game, paused.
    pub fn resume(platform: &Platform, recording: Recording) -> Self {
        Self {
            mode: PAUSED,
            last_saved: Some(recording.clone()),
            ..Self::of(platform, recording)
        }
    }

    pub fn trial(platform: &Platform, playlist: &Playlist) -> Self {
        Self {
            is_trial: true,
            ..Self::new(
                platform,
                playlist,
                Difficulty::Normal,
                platform.seeds.fresh(),
            )
        }
    }

    fn of(platform: &Platform, recording: Recording) -> Self {
        // A table that cannot be read is reported when there is a score to put in it.
        let table = platform.data.scores().read().unwrap_or_default();
        Self {
            platform: platform.clone(),
            recording,
            mode: Mode::Playing,
            name: String::new(),
            is_trial: false,
            has_changed: false,
            has_quit: false,
            unsaved_replay: Unsaved::default(),
            last_saved: None,
            best: table.first().map_or(0, |entry| entry.score),
            shows_targets: false,
            cheats: Cheats::default(),
            pacer: Pacer::default(),
            events: Events::default(),
            ghost_bot: None,
            ghost_failure: None,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            game: self.game(),
            mode: &self.mode,
            name: &self.name,
            is_trial: self.is_trial,
            best: (!self.is_trial).then_some(self.best),
            shows_targets: self.shows_targets,
            events: self.events,
            tick_fraction: self.pacer.fraction(TICK),
        }
    }

    /// The keys that work now. A text field and the [`SavePicker`] have keys of their own.
    pub fn keys(&self) -> &'static [Binding<Command>] {
        match self.mode {
            Mode::Playing => PLAY_KEYS,
            Mode::Paused { .. } => PAUSE_KEYS,
            Mode::Ended { .. } => END_KEYS,
            _ => &[],
        }
    }

    /// Returns the command that `key` stands for now. If the key completes a cheat code, the cheat
    /// takes effect as well.
    pub fn read_key(&mut self, key: Key) -> Option<Command> {
        if matches!(self.mode, Mode::Playing | Mode::Paused { .. })
            && let Some(cheat) = self.cheats.press(key)
        {
            self.act(cheat);
        }
        self.keys().command(key)
    }

    /// Call this whenever the name that the player is typing changes.
    pub fn set_name(&mut self, name: &str) {
        name.trim().clone_into(&mut self.name);
        if let Mode::Saving { .. } = self.mode {
            let found = self
                .platform
                .data
                .saves()
                .find(self.name_or(Saves::DEFAULT_NAME));
            self.mode = Mode::Saving {
                is_name_taken: found.is_ok(),
            };
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match (&mut self.mode, command) {
            (_, Command::Targets) => self.shows_targets = !self.shows_targets,
            (_, Command::Quit) => {
                self.has_quit = true;
                return Ok(Next::Leave);
            }

            (Mode::Playing, Command::Steer(way)) => self.act(Action::Steer(way)),
            (Mode::Playing, Command::Pause) | (Mode::Saving { .. }, Command::CancelName) => {
                self.mode = PAUSED;
            }

            (Mode::Paused { .. }, Command::Resume) => self.mode = Mode::Playing,
            (Mode::Paused { .. }, Command::Save) => {
                self.mode = Mode::Saving {
                    is_name_taken: false,
                };
                self.set_name("");
            }
            (Mode::Paused { .. }, Command::Load) => {
                self.mode = Mode::Loading(SavePicker::new(&self.platform));
            }
            (Mode::Saving { .. }, Command::AcceptName) => self.save()?,
            (Mode::Loading(picker), Command::Loading(command)) => match picker.apply(command)? {
                Loaded::Recording(recording) => return Ok(self.give_way_to(*recording)),
                Loaded::Cancelled => self.mode = PAUSED,
                Loaded::NotYet => {}
            },

            (Mode::Naming { .. }, Command::AcceptName) => self.enter_score()?,
            // The score is still entered, without a name. If that fails, the player is not asked
            // again.
            (Mode::Naming { .. }, Command::CancelName) => {
                self.name.clear();
                self.mode = Mode::Ended { table: None };
                self.enter_score()?;
            }
            (Mode::Ended { .. }, Command::Watch) => {
                let replay = ReplayViewer::new(&self.recording);
                return Ok(Next::open(Activity::Replay(replay)));
            }
            (Mode::Ended { .. }, Command::Again) => return Ok(self.replace_with(self.again())),
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match &self.mode {
            Mode::Playing => Some(self.pacer.wait(TICK)),
            Mode::GameOver { time_left } => Some(*time_left),
            Mode::Loading(picker) => picker.wake_after(),
            _ => None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.events = Events::default();
        match &mut self.mode {
            Mode::Playing => self.play_for(elapsed),
            Mode::GameOver { time_left } if elapsed < *time_left => *time_left -= elapsed,
            Mode::GameOver { .. } => self.mode = self.mode_after_game_over(),
            Mode::Loading(picker) => picker.update(),
            _ => {}
        }
    }

    /// Pauses the game. Call this when another screen covers it.
    pub fn pause(&mut self) {
        if let Mode::Playing = self.mode {
            self.mode = PAUSED;
        }
    }

    /// Stores the replay. It also stores a high score that is still waiting for its name, or saves
    /// a game that the player has not quit.
    pub fn close(&mut self) -> Result<()> {
        let is_score_due = matches!(self.mode, Mode::GameOver { .. } | Mode::Naming { .. });
        let is_interrupted = !self.has_quit && self.game().phase() != Phase::GameOver;

        let kept = if is_score_due && self.place().is_some() {
            self.enter_score()
        } else if is_interrupted && self.has_changed && !self.is_trial {
            self.platform.data.saves().autosave(&self.recording)
        } else {
            Ok(())
        };
        kept.and(self.store_replay())
    }

    fn game(&self) -> &Game {
        self.recording.game()
    }

    fn act(&mut self, action: Action) {
        self.recording.apply(action);
        self.has_changed = true;
    }

    fn play_for(&mut self, elapsed: Duration) {
        for _ in 0..self.pacer.steps(elapsed, TICK) {
            if !self.steer_ghosts() {
                break;
            }
            self.events += self.recording.tick();
            self.has_changed |= self.game().phase() != Phase::Ready;
        }
        if self.game().phase() == Phase::GameOver {
            if let Some(bot) = &mut self.ghost_bot {
                bot.finish(self.recording.game());
            }
            self.mode = Mode::GameOver {
                time_left: GAME_OVER_TIME,
            };
            // A name that was typed for a save must not become the player's name.
            self.name.clear();
            // If this fails, it is tried again on leaving, and reported then.
            let _ = self.store_replay();
        }
    }

    /// Gives the ghosts their bot's orders, and returns whether the next tick can be played.
    fn steer_ghosts(&mut self) -> bool {
        let Some(bot) = &mut self.ghost_bot else {
            return true;
        };
        match bot.orders(self.recording.game()) {
            Ok(Some(orders)) => {
                orders.into_iter().for_each(|order| self.act(order));
                true
            }
            Ok(None) => false,
            Err(error) => {
                self.ghost_bot = None;
                self.ghost_failure = Some(error.context("the ghosts' bot has stopped"));
                self.mode = PAUSED;
                false
            }
        }
    }

    fn mode_after_game_over(&self) -> Mode {
        match self.place() {
            Some(place) => Mode::Naming { place },
            None => Mode::Ended { table: None },
        }
    }

    /// A new game on the same levels.
    fn again(&self) -> Self {
        let (game, seed) = (self.game(), self.platform.seeds.fresh());
        Self {
            is_trial: self.is_trial,
            ..Self::of_new(&self.platform, &game.again(seed))
        }
    }

    fn replace_with(&mut self, mut next: Self) -> Next {
        self.has_quit = true;
        next.ghost_bot = self.ghost_bot.as_ref().map(GhostBot::for_next_game);
        Next::Replace(Box::new(Activity::PacmanGame(next)))
    }

    fn name_or<'a>(&'a self, default: &'a str) -> &'a str {
        if self.name.is_empty() {
            default
        } else {
            &self.name
        }
    }

    fn save(&mut self) -> Result<()> {
        let name = self.name_or(Saves::DEFAULT_NAME);
        self.platform.data.saves().write(name, &self.recording)?;
        self.mode = Mode::Paused {
            notice: Some(format!("Saved as {name}")),
        };
        Ok(())
    }

    /// The place, from 0, that the finished game earns in the high-score table, if it earns one.
    /// Only a standard game can.
    fn place(&self) -> Option<usize> {
        let score = self.game().score();
        let table = self.platform.data.scores().read().unwrap_or_default();
        let counts = score > 0 && !self.is_trial && self.recording.is_standard();
        Scores::place_of(score, &table).filter(|_| counts)
    }

    /// Stores the score, under the name that has been typed so far.
    fn enter_score(&mut self) -> Result<()> {
        let (game, scores) = (self.game(), self.platform.data.scores());
        let entry = HighScore {
            name: self.name_or(Self::DEFAULT_PLAYER).to_owned(),
            score: game.score(),
            difficulty: game.difficulty().name().to_owned(),
            level: game.level_number(),
            cheated: game.is_cheated(),
        };
        scores.add(&entry)?;
        self.mode = Mode::Ended { table: None };

        let table = scores
            .read()
            .context("the score is kept, but the table cannot be shown")?;
        let place = table.iter().rposition(|line| *line == entry);
        self.mode = Mode::Ended {
            table: Some((table, place)),
        };
        Ok(())
    }

    fn store_replay(&mut self) -> Result<()> {
        if std::mem::take(&mut self.has_changed) && !self.is_trial {
            self.unsaved_replay.add(self.recording.clone());
        }
        let replays = self.platform.data.replays();
        self.unsaved_replay
            .save(|recordings| recordings.iter().try_for_each(|each| replays.add(each)))?;
        Ok(())
    }
}
