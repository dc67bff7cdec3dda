//! Everything between leaving the menu and coming back to it: the loading of a recording, a game,
//! and a replay. It is for a front end that has no stack of screens, and that may be restarted at
//! any moment, such as a web page.

mod start;

use std::time::Duration;

use anyhow::Result;
use parlour_pacman::{Phase, Recording};
use serde::{Deserialize, Serialize};

pub use self::start::{NewGame, Start};
use super::game::{self, GameMark, Mode, PacmanGame};
use super::loader::{self, Loaded, Loader, Source};
use super::replay::{self, ReplayViewer};
use crate::keys::{Hint, Key, KeyTable};
use crate::stored::LevelFolder;
use crate::{Activity, Next, Platform};

#[derive(Clone, Copy)]
pub enum Command {
    Game(game::Command),
    Replay(replay::Command),
    /// Gives up waiting for the recording with which the session starts.
    StopLoading,
}

/// What the player is looking at.
pub enum Screen<'a> {
    Loading(&'a Loader),
    Game(&'a PacmanGame),
    Replay(&'a ReplayViewer),
    /// The player has left, or the recording could not be loaded.
    Gone,
}

/// All that is needed to bring a session back after a restart.
#[derive(Deserialize, Serialize)]
pub struct Snapshot {
    /// The text of the recording's file.
    recording: String,
    #[serde(flatten)]
    marks: Marks,
}

/// What to make of a recording.
#[derive(Default, Deserialize, Serialize)]
struct Marks {
    game: Option<GameMark>,
    /// The tick at which the replay was left, if one was being watched.
    replay: Option<u64>,
}

enum Purpose {
    Play,
    Practise,
    Watch,
    PlayOrWatch,
    Restore(Marks),
}

pub struct Session {
    platform: Platform,
    loading: Option<(Loader, Purpose)>,
    game: Option<PacmanGame>,
    /// A replay, with what it shows. It covers the game, if there is one.
    replay: Option<(ReplayViewer, Recording)>,
}

impl Session {
    pub fn start(platform: &Platform, folder: &LevelFolder, start: Start) -> Result<Self> {
        let data = &platform.data;
        let (source, purpose) = match start {
            Start::New(options) => {
                let (playlist, difficulty) = (options.playlist(folder)?, options.difficulty);
                let seed = options.seed.unwrap_or_else(|| platform.seeds.fresh());
                let game =
                    PacmanGame::new(platform, &playlist, difficulty.unwrap_or_default(), seed);
                let game = if options.is_practice {
                    game.practising()
                } else {
                    game
                };
                return Ok(Self::of_game(platform, game));
            }
            Start::Load(name) => (Source::Stored(data.saves().find(&name)?), Purpose::Play),
            Start::Practise(name) => (Source::Stored(data.saves().find(&name)?), Purpose::Practise),
            Start::Replay(None) => (Source::Stored(data.replays().latest()?), Purpose::Watch),
            Start::Replay(Some(name)) => {
                let save = data.saves().find(&name);
                let file = save.or_else(|_| data.replays().find(&name))?;
                (Source::Stored(file), Purpose::Watch)
            }
            Start::File {
                name,
                bytes,
                is_to_watch,
            } => {
                let purpose = if is_to_watch {
                    Purpose::Watch
                } else {
                    Purpose::PlayOrWatch
                };
                (Source::Given { name, bytes }, purpose)
            }
        };
        Self::load(platform, source, purpose)
    }

    pub fn of_game(platform: &Platform, game: PacmanGame) -> Self {
        Self {
            game: Some(game),
            ..Self::empty(platform)
        }
    }

    /// Brings back a session at the moment of its snapshot, paused.
    pub fn restore(platform: &Platform, snapshot: Snapshot) -> Result<Self> {
        let source = Source::Given {
            name: "the interrupted game".to_owned(),
            bytes: snapshot.recording.into_bytes(),
        };
        Self::load(platform, source, Purpose::Restore(snapshot.marks))
    }

    /// Returns `None` if there is nothing to bring back.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let replay = self.replay.as_ref();
        Some(Snapshot {
            recording: self.recording_text()?,
            marks: Marks {
                game: self.game.as_ref().map(PacmanGame::mark),
                replay: replay.map(|(viewer, _)| viewer.view().game.ticks()),
            },
        })
    }

    /// What is being played or watched, as the text of a save or a replay.
    pub fn recording_text(&self) -> Option<String> {
        let watched = self.replay.as_ref().map(|(_, recording)| recording);
        let recording = watched.or(self.game.as_ref().map(PacmanGame::recording))?;
        let mut bytes = Vec::new();
        recording.write(&mut bytes).ok()?;
        String::from_utf8(bytes).ok()
    }

    pub fn screen(&self) -> Screen<'_> {
        match (&self.loading, &self.replay, &self.game) {
            (Some((loader, _)), ..) => Screen::Loading(loader),
            (_, Some((viewer, _)), _) => Screen::Replay(viewer),
            (.., Some(game)) => Screen::Game(game),
            _ => Screen::Gone,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self.screen() {
            Screen::Game(game) => game.keys().hints(),
            Screen::Replay(_) => replay::KEYS.hints(),
            Screen::Loading(_) | Screen::Gone => Vec::new(),
        }
    }

    /// Returns the command that `key` stands for now. It may also complete a cheat code.
    pub fn read_key(&mut self, key: Key) -> Option<Command> {
        match self.replay {
            Some(_) => replay::KEYS.command(key).map(Command::Replay),
            None => self.game.as_mut()?.read_key(key).map(Command::Game),
        }
    }

    /// Call this whenever the name that the player is typing changes.
    pub fn set_name(&mut self, name: &str) {
        if let Some(game) = &mut self.game {
            game.set_name(name);
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<()> {
        match (command, &mut self.replay, &mut self.game) {
            (Command::StopLoading, ..) => self.loading = None,
            (Command::Replay(command), Some((viewer, _)), _) => {
                if let Next::Leave = viewer.apply(command) {
                    self.replay = None;
                }
            }
            (Command::Game(command), None, Some(game)) => {
                let next = game.apply(command)?;
                self.follow(next)?;
            }
            _ => {}
        }
        self.go_on_if_loaded()
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match self.screen() {
            Screen::Loading(loader) => loader.wake_after(),
            Screen::Game(game) => game.wake_after(),
            Screen::Replay(viewer) => viewer.wake_after(),
            Screen::Gone => None,
        }
    }

    /// It fails if a recording that was being loaded turns out to be damaged.
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        match (&mut self.loading, &mut self.replay, &mut self.game) {
            (Some((loader, _)), ..) => loader.update(),
            (_, Some((viewer, _)), _) => viewer.advance(elapsed),
            (.., Some(game)) => game.advance(elapsed),
            _ => {}
        }
        self.go_on_if_loaded()
    }

    /// Pauses whatever is moving.
    pub fn pause(&mut self) {
        if let Some((viewer, _)) = &mut self.replay {
            viewer.pause();
        }
        if let Some(game) = &mut self.game {
            game.pause();
        }
    }

    /// Stores what would be lost if the front end stopped now. It can be called any number of
    /// times, and a game still has only one autosave.
    pub fn keep(&mut self) -> Result<()> {
        self.game.as_mut().map_or(Ok(()), PacmanGame::keep)
    }

    /// Stores the player's work. A snapshot that is made afterwards stores none of it again.
    pub fn close(&mut self) -> Result<()> {
        self.game.as_mut().map_or(Ok(()), PacmanGame::leave)
    }

    fn empty(platform: &Platform) -> Self {
        Self {
            platform: platform.clone(),
            loading: None,
            game: None,
            replay: None,
        }
    }

    fn load(platform: &Platform, source: Source, purpose: Purpose) -> Result<Self> {
        let mut session = Self {
            loading: Some((Loader::start(&*platform.worker, source), purpose)),
            ..Self::empty(platform)
        };
        session.go_on_if_loaded()?;
        Ok(session)
    }

    /// Opens a recording as soon as it is loaded. A game opens paused, so nobody is taken by
    /// surprise.
    fn go_on_if_loaded(&mut self) -> Result<()> {
        const GO_ON: loader::Command = loader::Command::GoOn;

        if let Some((mut loader, purpose)) = self.loading.take_if(|(loader, _)| loader.is_done())
            && let Loaded::Recording(recording) = loader.apply(GO_ON)?
        {
            self.open(*recording, purpose);
        }
        if let Some(game) = &mut self.game
            && let Mode::Loading(picker) = game.view().mode
            && picker.loader().is_some_and(Loader::is_done)
        {
            let next = game.apply(game::Command::Loading(GO_ON))?;
            self.follow(next)?;
        }
        Ok(())
    }

    fn open(&mut self, recording: Recording, purpose: Purpose) {
        let is_over = recording.game().phase() == Phase::GameOver;
        let marks = match purpose {
            Purpose::Watch => return self.watch(recording),
            Purpose::PlayOrWatch if is_over => return self.watch(recording),
            Purpose::Play | Purpose::PlayOrWatch => Marks {
                game: Some(GameMark::default()),
                replay: None,
            },
            Purpose::Practise => Marks {
                game: Some(GameMark::of_practice()),
                replay: None,
            },
            Purpose::Restore(marks) => marks,
        };

        if let Some(tick) = marks.replay {
            let mut viewer = ReplayViewer::new(&recording);
            viewer.pause();
            viewer.apply(replay::Command::Seek(tick));
            self.replay = Some((viewer, recording.clone()));
        }
        let restore = |mark| PacmanGame::restore(&self.platform, recording, &mark);
        self.game = marks.game.map(restore);
    }

    fn watch(&mut self, recording: Recording) {
        self.replay = Some((ReplayViewer::new(&recording), recording));
    }

    /// Does what the game has asked for.
    fn follow(&mut self, next: Next) -> Result<()> {
        let successor = match next {
            Next::Stay | Next::Help => return Ok(()),
            Next::Leave => None,
            Next::Open(activity) | Next::Replace(activity) => match *activity {
                Activity::PacmanGame(game) => Some(game),
                Activity::Replay(viewer) => {
                    let watched = self.game.as_ref().map(PacmanGame::recording);
                    self.replay = watched.map(|recording| (viewer, recording.clone()));
                    return Ok(());
                }
                _ => return Ok(()),
            },
        };
        let closed = self.close();
        self.game = successor;
        closed
    }
}
