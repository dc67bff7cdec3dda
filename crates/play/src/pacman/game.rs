//! A game of Pac-Man as the player meets it, with timing, cheat codes, saves, replays and high
//! scores.

mod ghost_bot;
mod keeping;
mod keys;
mod mode;
mod practice;
mod scoring;

use std::time::Duration;

use anyhow::Result;
use parlour_judge::{Bot, Limits};
use parlour_pacman::{Action, Difficulty, Events, Game, Phase, Playlist, Recording};

use self::ghost_bot::GhostBot;
pub(super) use self::keeping::GameMark;
pub use self::keys::{Command, PauseChoice};
use self::keys::{
    END_KEYS, PAUSE_CHOICES, PAUSE_KEYS, PLAY_KEYS, PRACTICE_CHOICES, PRACTICE_END_KEYS,
    PRACTICE_KEYS, PRACTICE_PAUSE_KEYS,
};
pub use self::mode::Mode;
use self::practice::Practice;
use super::cheats::Cheats;
use super::loader::Loaded;
use super::picker::Picker;
use super::replay::ReplayViewer;
use crate::keys::{Binding, Key, KeyTable};
use crate::stored::{Saves, Shelf, Unsaved};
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
    /// A practice game stores nothing at all.
    practice: Option<Practice>,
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
    /// The speed of a practice game, in percent. Any other game has none.
    pub practice_speed: Option<u32>,
    /// Whether a practice game has been rewound, and waits for the player to steer.
    pub is_waiting: bool,
    /// The best score in its table when the game began. A trial or a practice does not show it.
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
        Self {
            best: scoring::best_for(platform, &recording),
            platform: platform.clone(),
            recording,
            mode: Mode::Playing,
            name: String::new(),
            is_trial: false,
            practice: None,
            has_changed: false,
            has_quit: false,
            unsaved_replay: Unsaved::default(),
            last_saved: None,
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
            practice_speed: self.practice.as_ref().map(Practice::percent),
            is_waiting: self.is_waiting(),
            best: self.is_for_real().then_some(self.best),
            shows_targets: self.shows_targets,
            events: self.events,
            tick_fraction: if self.is_waiting() {
                1.0
            } else {
                self.pacer.fraction(self.tick())
            },
        }
    }

    /// The keys that work now. A text field and the [`Picker`] have keys of their own.
    pub fn keys(&self) -> &'static [Binding<Command>] {
        match (&self.mode, self.practice.is_some()) {
            (Mode::Playing, false) => PLAY_KEYS,
            (Mode::Playing, true) => PRACTICE_KEYS,
            (Mode::Paused { .. }, false) => PAUSE_KEYS,
            (Mode::Paused { .. }, true) => PRACTICE_PAUSE_KEYS,
            (Mode::Ended { .. }, false) => END_KEYS,
            (Mode::Ended { .. } | Mode::GameOver { .. }, true) => PRACTICE_END_KEYS,
            _ => &[],
        }
    }

    /// The lines of the pause menu.
    pub fn pause_choices(&self) -> [PauseChoice; 4] {
        if self.practice.is_some() {
            PRACTICE_CHOICES
        } else {
            PAUSE_CHOICES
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
        if self.practise(command) {
            return Ok(Next::Stay);
        }
        // A game that was only loaded and looked at has nothing new to enter.
        if let (Mode::Paused { .. }, Command::Quit, true) = (&self.mode, command, self.has_changed)
            && let Some(place) = self.place()
        {
            self.has_quit = true;
            self.name.clear();
            self.mode = Mode::Naming { place };
            return Ok(Next::Stay);
        }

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
                self.mode = Mode::Loading(Picker::new(&self.platform, Shelf::Saves));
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
                if self.has_quit {
                    return Ok(Next::Leave);
                }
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
            Mode::Playing if self.is_waiting() => None,
            Mode::Playing => Some(self.pacer.wait(self.tick())),
            Mode::GameOver { time_left } => Some(*time_left),
            Mode::Loading(picker) => picker.wake_after(),
            _ => None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.events = Events::default();
        let is_waiting = self.is_waiting();
        match &mut self.mode {
            Mode::Playing if !is_waiting => self.play_for(elapsed),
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
        } else if is_interrupted && self.has_changed && self.is_for_real() {
            self.platform.data.saves().autosave(&self.recording)
        } else {
            Ok(())
        };
        kept.and(self.store_replay())
    }

    fn game(&self) -> &Game {
        self.recording.game()
    }

    /// Whether the game is stored, and can set a score.
    fn is_for_real(&self) -> bool {
        !self.is_trial && self.practice.is_none()
    }

    fn act(&mut self, action: Action) {
        self.recording.apply(action);
        self.has_changed = true;
    }

    fn play_for(&mut self, elapsed: Duration) {
        for _ in 0..self.pacer.steps(elapsed, self.tick()) {
            if !self.steer_ghosts() {
                break;
            }
            self.events += self.recording.tick();
            if let Some(practice) = &mut self.practice {
                practice.follow(&self.recording);
            }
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
        if self.practice.is_some() {
            next = next.practising();
        }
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

    fn store_replay(&mut self) -> Result<()> {
        if std::mem::take(&mut self.has_changed) && self.is_for_real() {
            self.unsaved_replay.add(self.recording.clone());
        }
        let replays = self.platform.data.replays();
        self.unsaved_replay
            .save(|recordings| recordings.iter().try_for_each(|each| replays.add(each)))?;
        Ok(())
    }
}
