//! A game of Pac-Man, with its dialogs and its replay.

use std::mem::take;

use anyhow::Context;
use parlour_core::Direction;
use parlour_pacman::{Events, Game};
use parlour_play::keys::Key;
use parlour_play::pacman::game::{self, Mode, PacmanGame};
use parlour_play::pacman::session::{Command, Screen, Session, Start};
use parlour_play::pacman::{loader, replay};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::address::{self, levels};
use super::sounds::PacmanSounds;
use super::view::PacmanView;
use super::{PacmanShape, SceneMaker};
use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Result, duration, from_js, milliseconds, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PacmanCommand {
    Resume,
    Targets,
    Save,
    Load,
    PickSave(usize),
    DeleteSave(usize),
    Rewind,
    /// Changes the speed of a practice game.
    Speed(isize),
    StopLoading,
    TypeName(String),
    AcceptName,
    CancelName,
    Again,
    Watch,
    Quit,
    /// Pauses a replay, or lets it go on.
    Toggle,
    Seek(u64),
    Step(i64),
    Faster,
    Slower,
}

#[wasm_bindgen]
pub struct PacmanSession {
    session: Session,
    scenes: SceneMaker,
    /// Whether the page shows the level turned clockwise.
    is_turned: bool,
    /// What has happened since the page last asked for sounds.
    events: Events,
    has_cheated: bool,
    /// Why a recording that was being loaded in the background could not be opened.
    problem: Option<anyhow::Error>,
    /// The snapshot that the session was restored from, which still holds while it is loading.
    first_snapshot: Option<String>,
}

impl PacmanSession {
    /// For a game that another page has started, such as a trial from the editor.
    pub fn of_game(game: PacmanGame) -> Self {
        Self::of(Session::of_game(&platform(), game))
    }

    fn of(session: Session) -> Self {
        Self {
            session,
            scenes: SceneMaker::default(),
            is_turned: false,
            events: Events::default(),
            has_cheated: false,
            problem: None,
            first_snapshot: None,
        }
    }

    fn started(start: Start) -> Result<Self> {
        Ok(Self::of(Session::start(&platform(), &levels(), start)?))
    }

    fn game(&self) -> Option<&Game> {
        match self.session.screen() {
            Screen::Game(game) => Some(game.view().game),
            Screen::Replay(viewer) => Some(viewer.view().game),
            Screen::Loading(_) | Screen::Gone => None,
        }
    }

    fn read_key(&mut self, key: Key) -> Option<Command> {
        let powers = |game: &Game| (game.is_god_mode(), game.lives());
        let before = self.game().map(powers);
        let command = self.session.read_key(key);
        self.has_cheated |= self.game().map(powers) != before;
        command
    }

    fn carry_out(&mut self, command: Command) -> Result<Flow> {
        // The page learns from the view that the player has left, since a failed load does that too.
        self.session.apply(command)?;
        Ok(Flow::Stay)
    }
}

#[wasm_bindgen]
impl PacmanSession {
    /// Whether an address asks for a session, and not for the menu.
    #[wasm_bindgen(js_name = isAskedFor)]
    pub fn is_asked_for(options: &Ts<Options>) -> Result<bool> {
        Ok(address::is_session(&from_js(options)?)?)
    }

    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        Self::started(address::start_of(&from_js(options)?)?)
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(name: String, bytes: Vec<u8>, is_to_watch: bool) -> Result<Self> {
        Self::started(Start::File {
            name,
            bytes,
            is_to_watch,
        })
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let parsed = serde_json::from_str(snapshot)?;
        Ok(Self {
            first_snapshot: Some(snapshot.to_owned()),
            ..Self::of(Session::restore(&platform(), parsed)?)
        })
    }

    pub fn snapshot(&self) -> Result<Option<String>> {
        if let Screen::Loading(_) = self.session.screen() {
            return Ok(self.first_snapshot.clone());
        }
        let snapshot = self.session.snapshot();
        Ok(snapshot.as_ref().map(serde_json::to_string).transpose()?)
    }

    /// The text of the save or replay that is shown.
    pub fn file(&self) -> Result<String> {
        Ok(self.session.recording_text().context("there is no game")?)
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(self.session.hints().into())
    }

    /// While the level is turned, a key steers towards that side of the screen.
    #[wasm_bindgen(js_name = setTurned)]
    pub fn set_turned(&mut self, is_turned: bool) {
        self.is_turned = is_turned;
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        match key_of(key)?.and_then(|key| self.read_key(key)) {
            Some(Command::Game(game::Command::Steer(way))) if self.is_turned => {
                self.carry_out(Command::Game(game::Command::Steer(anticlockwise(way))))
            }
            Some(command) => self.carry_out(command),
            None => Ok(Flow::Ignored),
        }
    }

    /// Counts a key towards a cheat code, without doing what the key stands for.
    #[wasm_bindgen(js_name = pressForCode)]
    pub fn press_for_code(&mut self, key: &Ts<KeyPress>) -> Result<()> {
        if let Some(key) = key_of(key)? {
            self.read_key(key);
        }
        Ok(())
    }

    pub fn apply(&mut self, command: &Ts<PacmanCommand>) -> Result<Flow> {
        use Command::{Game, Replay};

        let screen = self.session.screen();
        let is_replay = matches!(screen, Screen::Replay(_));
        let command = match from_js(command)? {
            PacmanCommand::TypeName(name) => {
                self.session.set_name(&name);
                return Ok(Flow::Stay);
            }
            PacmanCommand::Targets if is_replay => Replay(replay::Command::Targets),
            PacmanCommand::Targets => Game(game::Command::Targets),
            PacmanCommand::Quit if is_replay => Replay(replay::Command::Quit),
            PacmanCommand::Quit => Game(game::Command::Quit),
            PacmanCommand::StopLoading if matches!(screen, Screen::Loading(_)) => {
                Command::StopLoading
            }
            PacmanCommand::StopLoading => Game(game::Command::Loading(loader::Command::Cancel)),
            PacmanCommand::PickSave(place) => {
                Game(game::Command::Loading(loader::Command::Pick(place)))
            }
            PacmanCommand::DeleteSave(place) => {
                Game(game::Command::Loading(loader::Command::Delete(place)))
            }
            PacmanCommand::Rewind => Game(game::Command::Rewind),
            PacmanCommand::Speed(by) => Game(game::Command::Speed(by)),
            PacmanCommand::Resume => Game(game::Command::Resume),
            PacmanCommand::Save => Game(game::Command::Save),
            PacmanCommand::Load => Game(game::Command::Load),
            PacmanCommand::AcceptName => Game(game::Command::AcceptName),
            PacmanCommand::CancelName => Game(game::Command::CancelName),
            PacmanCommand::Again => Game(game::Command::Again),
            PacmanCommand::Watch => Game(game::Command::Watch),
            PacmanCommand::Toggle => Replay(replay::Command::Pause),
            PacmanCommand::Seek(tick) => Replay(replay::Command::Seek(tick)),
            PacmanCommand::Step(ticks) => Replay(replay::Command::Step(ticks)),
            PacmanCommand::Faster => Replay(replay::Command::Faster),
            PacmanCommand::Slower => Replay(replay::Command::Slower),
        };
        self.carry_out(command)
    }

    pub fn advance(&mut self, elapsed: f64) {
        if let Err(problem) = self.session.advance(duration(elapsed)) {
            self.problem = Some(problem);
        }
        match self.session.screen() {
            Screen::Game(game) => self.events += game.view().events,
            Screen::Replay(viewer) => self.events += viewer.view().events,
            Screen::Loading(_) | Screen::Gone => {}
        }
    }

    /// What has gone wrong in the background since the last call.
    #[wasm_bindgen(js_name = takeProblem)]
    pub fn take_problem(&mut self) -> Option<String> {
        self.problem.take().map(|problem| format!("{problem:#}"))
    }

    pub fn pause(&mut self) {
        self.session.pause();
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.session.wake_after().map(milliseconds)
    }

    pub fn view(&mut self) -> Result<Ts<PacmanView>> {
        to_js(PacmanView::of(&self.session.screen(), &mut self.scenes))
    }

    pub fn shape(&self) -> Result<Option<Ts<PacmanShape>>> {
        self.game().map(PacmanShape::of).map(to_js).transpose()
    }

    /// Each cue is returned only once.
    #[wasm_bindgen(js_name = takeSounds)]
    pub fn take_sounds(&mut self) -> Result<Ts<PacmanSounds>> {
        let (events, has_cheated) = (take(&mut self.events), take(&mut self.has_cheated));
        let is_moving = match self.session.screen() {
            Screen::Game(game) if game.view().is_waiting => false,
            Screen::Game(game) => matches!(game.view().mode, Mode::Playing | Mode::GameOver { .. }),
            Screen::Replay(viewer) => viewer.view().state == replay::State::Playing { speed: 1.0 },
            Screen::Loading(_) | Screen::Gone => false,
        };
        to_js(PacmanSounds::new(
            events,
            has_cheated,
            self.game().filter(|_| is_moving),
        ))
    }

    /// Stores what would be lost if the page were closed now.
    pub fn keep(&mut self) -> Result<()> {
        Ok(self.session.keep()?)
    }

    pub fn close(&mut self) -> Result<()> {
        Ok(self.session.close()?)
    }
}

fn anticlockwise(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Down,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Up,
    }
}
