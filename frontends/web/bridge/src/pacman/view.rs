//! What the page shows of a game or a replay.

use parlour_play::pacman::game::{self, Mode, PacmanGame};
use parlour_play::pacman::loader::Loader;
use parlour_play::pacman::replay::{self, State};
use parlour_play::pacman::session::Screen;
use parlour_play::pacman::words;
use parlour_play::stored::Saves;
use serde::Serialize;
use tsify::Tsify;

use super::panel::PacmanPanel;
use super::stored::{PacmanRecordings, PacmanScores};
use super::{PacmanScene, SceneMaker};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanView {
    mode: PacmanMode,
    /// It is null until the recording has been loaded, and after the player has left.
    table: Option<PacmanTable>,
    is_trial: bool,
    practice: Option<PacmanPractice>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanPractice {
    /// In percent.
    speed: u32,
    is_waiting: bool,
}

/// The maze, and everything round it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanTable {
    scene: PacmanScene,
    panel: PacmanPanel,
    shows_targets: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PacmanMode {
    Loading {
        text: &'static str,
        done: u64,
        total: u64,
    },
    Playing,
    Paused {
        notice: Option<String>,
    },
    Saving {
        field: PacmanNameField,
    },
    Picking {
        saves: PacmanRecordings,
    },
    GameOver,
    Naming {
        rank: String,
        field: PacmanNameField,
    },
    Ended {
        scores: Option<PacmanScores>,
        place: Option<usize>,
    },
    Replay {
        timeline: PacmanTimeline,
    },
    Gone,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanNameField {
    /// The name that is used if none is typed.
    usual: &'static str,
    typed: String,
    max_length: usize,
    warning: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanTimeline {
    tick: u64,
    length: u64,
    time: String,
    duration: String,
    speed: f64,
    state: String,
    is_moving: bool,
}

impl PacmanView {
    pub fn of(screen: &Screen, scenes: &mut SceneMaker) -> Self {
        let mut table = |game, best, shows_targets, tick_fraction| PacmanTable {
            scene: scenes.scene(game, shows_targets, tick_fraction),
            panel: PacmanPanel::of(game, best),
            shows_targets,
        };
        let (mode, table) = match screen {
            Screen::Loading(loader) => (PacmanMode::loading(loader), None),
            Screen::Game(game) => {
                let view = game.view();
                let is_moving = matches!(view.mode, Mode::Playing);
                let fraction = if is_moving { view.tick_fraction } else { 1.0 };
                let table = table(view.game, view.best, view.shows_targets, fraction);
                (PacmanMode::of_game(&view), Some(table))
            }
            Screen::Replay(viewer) => {
                let view = viewer.view();
                let timeline = PacmanTimeline::of(&view);
                let fraction = if timeline.is_moving {
                    view.tick_fraction
                } else {
                    1.0
                };
                let table = table(view.game, None, view.shows_targets, fraction);
                (PacmanMode::Replay { timeline }, Some(table))
            }
            Screen::Gone => (PacmanMode::Gone, None),
        };
        Self {
            mode,
            table,
            is_trial: matches!(screen, Screen::Game(game) if game.view().is_trial),
            practice: match screen {
                Screen::Game(game) => game.view().practice_speed.map(|speed| PacmanPractice {
                    speed,
                    is_waiting: game.view().is_waiting,
                }),
                _ => None,
            },
        }
    }
}

impl PacmanMode {
    fn loading(loader: &Loader) -> Self {
        let (text, (done, total)) = (words::CATCHING_UP, loader.progress());
        Self::Loading { text, done, total }
    }

    fn of_game(view: &game::View) -> Self {
        let field = |usual, is_taken: bool| PacmanNameField {
            usual,
            typed: view.name.to_owned(),
            max_length: view.mode.max_name_characters(),
            warning: is_taken.then_some(words::NAME_IS_TAKEN),
        };
        match view.mode {
            Mode::Playing => Self::Playing,
            Mode::Paused { notice } => Self::Paused {
                notice: notice.clone(),
            },
            &Mode::Saving { is_name_taken } => Self::Saving {
                field: field(Saves::DEFAULT_NAME, is_name_taken),
            },
            Mode::Loading(picker) => match picker.loader() {
                Some(loader) => Self::loading(loader),
                None => Self::Picking {
                    saves: PacmanRecordings::of(picker.lines()),
                },
            },
            Mode::GameOver { .. } => Self::GameOver,
            &Mode::Naming { place } => Self::Naming {
                rank: words::rank(place),
                field: field(PacmanGame::DEFAULT_PLAYER, false),
            },
            Mode::Ended { table } => Self::Ended {
                scores: table.as_ref().map(|(table, _)| PacmanScores::of(table)),
                place: table.as_ref().and_then(|&(_, place)| place),
            },
        }
    }
}

impl PacmanTimeline {
    fn of(view: &replay::View) -> Self {
        Self {
            tick: view.game.ticks(),
            length: view.length,
            time: words::clock(view.game.ticks()),
            duration: words::clock(view.length),
            speed: view.speed,
            state: view.state.to_string(),
            is_moving: matches!(view.state, State::Playing { .. } | State::Winding),
        }
    }
}
