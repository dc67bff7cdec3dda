//! Playing Pac-Man: the clock, the keys, and what is stored when.

mod dialogs;

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::Direction;
use parlour_pacman::{Action as Move, Difficulty, Game, Phase, Playlist, Recording};

use self::dialogs::{Dialog, PAUSE_CHOICES};
use super::cheats::Cheats;
use super::game_view::GameView;
use super::loader::Picked;
use super::save_picker::SavePicker;
use super::{ReplayScreen, TICK};
use crate::disk::{HighScore, Saves, Scores, Store};
use crate::screens::{Flow, Screen};
use crate::seed;
use crate::ui::{Binding, Hint, Input, Key, KeyTable, Pacer, Prompt, Reply, Surface, arrows};

/// "Game over" stays this long, deaf to the keys that were meant for the game.
const GAME_OVER_TIME: Duration = Duration::from_millis(1800);
const DEFAULT_PLAYER: &str = "Anonymous";

#[derive(Clone, Copy)]
enum Action {
    Steer(Direction),
    Targets,
    Pause,
    Resume,
    Save,
    Load,
    Again,
    Watch,
    Quit,
}

#[rustfmt::skip]
const PLAY_KEYS: &[Binding<Action>] = &[
    Binding::new(arrows!(Action::Steer, Key::Arrow), ["←↑↓→", "steer", "Steer; an early turn waits for its corner"]),
    Binding::new(arrows!(Action::Steer, 'w' 'a' 's' 'd'), ["wasd", "", "Steer"]),
    Binding::new(&[(Key::Char('t'), Action::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Esc, Action::Pause), (Key::Char('q'), Action::Pause), (Key::Char('p'), Action::Pause)], ["Esc", "pause", "Pause, to save, load or quit"]),
];

#[rustfmt::skip]
const PAUSE_KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Esc, Action::Resume), (Key::Char('r'), Action::Resume), (Key::Char('p'), Action::Resume)], ["Esc", "resume", "Resume"]),
    Binding::new(&[(Key::Char('s'), Action::Save)], ["s", "save", "Save the game"]),
    Binding::new(&[(Key::Char('l'), Action::Load)], ["l", "load", "Load a saved game"]),
    Binding::new(&[(Key::Char('t'), Action::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Action::Quit)], ["q", "quit", "Quit this game"]),
];

#[rustfmt::skip]
const END_KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Enter, Action::Again)], ["Enter", "play again", "Play again"]),
    Binding::new(&[(Key::Char('r'), Action::Watch)], ["r", "replay", "Watch the replay"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct PlayScreen {
    store: Store,
    recording: Recording,
    /// A trial from the editor leaves no score, replay or autosave.
    is_trial: bool,
    /// Whether anything has happened since the game was begun, loaded or stored as a replay.
    has_news: bool,
    has_quit: bool,
    best: u64,
    dialog: Option<Dialog>,
    cheats: Cheats,
    pacer: Pacer,
    view: GameView,
}

impl PlayScreen {
    pub fn new(store: Store, playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Self {
        Self::of(store, Recording::new(playlist, difficulty, seed))
    }

    /// Goes on with a saved game, paused.
    pub fn resume(store: Store, recording: Recording) -> Self {
        Self {
            dialog: Some(Dialog::paused(None)),
            ..Self::of(store, recording)
        }
    }

    pub fn trial(store: Store, playlist: &Playlist) -> Self {
        Self {
            is_trial: true,
            ..Self::new(store, playlist, Difficulty::Normal, seed::fresh())
        }
    }

    fn of(store: Store, recording: Recording) -> Self {
        // A table that cannot be read is reported when there is a score to put in it.
        let best = store
            .scores()
            .read()
            .ok()
            .and_then(|table| Some(table.first()?.score));
        Self {
            store,
            recording,
            is_trial: false,
            has_news: false,
            has_quit: false,
            best: best.unwrap_or(0),
            dialog: None,
            cheats: Cheats::default(),
            pacer: Pacer::default(),
            view: GameView::default(),
        }
    }

    fn game(&self) -> &Game {
        self.recording.game()
    }

    fn keys(&self) -> &'static [Binding<Action>] {
        match self.dialog {
            None => PLAY_KEYS,
            Some(Dialog::Paused { .. }) => PAUSE_KEYS,
            Some(Dialog::Ended { .. }) => END_KEYS,
            Some(_) => &[],
        }
    }

    fn apply(&mut self, action: Move) {
        self.recording.apply(action);
        self.has_news = true;
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Steer(way) => self.apply(Move::Steer(way)),
            Action::Targets => self.view.shows_targets = !self.view.shows_targets,
            Action::Pause => self.pause(),
            Action::Resume => self.dialog = None,
            Action::Save => {
                self.dialog = Some(Dialog::Saving {
                    prompt: Prompt::new(40),
                    is_name_taken: self.store.saves().find(Saves::DEFAULT_NAME).is_ok(),
                });
            }
            Action::Load => {
                self.dialog = Some(Dialog::Loading(SavePicker::new(self.store.saves())))
            }
            Action::Watch => return Flow::open(ReplayScreen::new(&self.recording)),
            Action::Again => {
                let again = Self::new(
                    self.store.clone(),
                    self.game().playlist(),
                    self.game().difficulty(),
                    seed::fresh(),
                );
                return self.give_way_to(Self {
                    is_trial: self.is_trial,
                    ..again
                });
            }
            Action::Quit => {
                self.has_quit = true;
                return Flow::Leave;
            }
        }
        Flow::Stay
    }

    fn give_way_to(&mut self, next: Self) -> Flow {
        self.has_quit = true;
        Flow::Replace(Box::new(next))
    }

    fn handle_dialog(&mut self, input: Input) -> Result<Flow> {
        match (&mut self.dialog, input) {
            // With the targets showing, the menu is out of sight.
            (Some(Dialog::Paused { menu, .. }), _) if !self.view.shows_targets => {
                if let Some(index) = menu.handle(input, PAUSE_CHOICES.len()) {
                    return Ok(self.handle(Input::Key(Key::Char(PAUSE_CHOICES[index].1))));
                }
            }
            (
                Some(Dialog::Saving {
                    prompt,
                    is_name_taken,
                }),
                Input::Key(key),
            ) => {
                let reply = prompt.handle(key);
                let (saves, name) = (self.store.saves(), prompt.text_or(Saves::DEFAULT_NAME));
                match reply {
                    Some(Reply::Accept) => {
                        saves.write(&name, &self.recording)?;
                        self.dialog = Some(Dialog::paused(Some(format!("Saved as {name}"))));
                    }
                    Some(Reply::Cancel) => self.dialog = Some(Dialog::paused(None)),
                    None => *is_name_taken = saves.find(&name).is_ok(),
                }
            }
            (Some(Dialog::Loading(picker)), _) => match picker.handle(input)? {
                Picked::Recording(recording) => {
                    return Ok(self.give_way_to(Self::resume(self.store.clone(), *recording)));
                }
                Picked::Cancelled => self.dialog = Some(Dialog::paused(None)),
                Picked::Nothing => {}
            },
            (Some(Dialog::Naming { prompt, .. }), Input::Key(key)) => match prompt.handle(key) {
                Some(Reply::Accept) => self.enter_score()?,
                // Declining to give a name does not give up the score, unless it cannot be stored.
                Some(Reply::Cancel) => {
                    self.dialog = Some(Dialog::Ended { table: None });
                    self.enter_score()?;
                }
                None => {}
            },
            _ => {}
        }
        Ok(Flow::Stay)
    }

    /// The place that the finished game earns in the table.
    fn place(&self) -> Option<usize> {
        let score = self.game().score();
        let table = self.store.scores().read().unwrap_or_default();
        Scores::place_of(score, &table).filter(|_| score > 0 && !self.is_trial)
    }

    /// Stores the score, under the name that has been typed so far.
    fn enter_score(&mut self) -> Result<()> {
        let name = match &self.dialog {
            Some(Dialog::Naming { prompt, .. }) => prompt.text_or(DEFAULT_PLAYER),
            _ => DEFAULT_PLAYER.to_owned(),
        };
        let (game, scores) = (self.game(), self.store.scores());
        let entry = HighScore {
            name,
            score: game.score(),
            difficulty: game.difficulty().name().to_owned(),
            level: game.level_number(),
            cheated: game.is_cheated(),
        };
        scores.add(&entry)?;
        self.dialog = Some(Dialog::Ended { table: None });

        let table = scores
            .read()
            .context("the score is kept, but the table cannot be shown")?;
        let place = table.iter().rposition(|line| *line == entry);
        self.dialog = Some(Dialog::Ended {
            table: Some((table, place)),
        });
        Ok(())
    }

    fn store_replay(&mut self) -> Result<()> {
        if self.has_news && !self.is_trial {
            self.store.replays().add(&self.recording)?;
            self.has_news = false;
        }
        Ok(())
    }
}

impl Screen for PlayScreen {
    fn title(&self) -> String {
        if self.is_trial {
            "Trying the level"
        } else {
            "Pac-Man"
        }
        .to_owned()
    }

    fn status(&self) -> String {
        self.view.status(self.game())
    }

    fn hints(&self) -> Vec<Hint> {
        match &self.dialog {
            Some(Dialog::Loading(picker)) => picker.hints(),
            _ if self.is_typing() => Prompt::hints(),
            _ => self.keys().hints(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(
            self.dialog,
            Some(Dialog::Saving { .. } | Dialog::Naming { .. })
        )
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (body, game) = (surface.area(), self.recording.game());
        let best = (!self.is_trial).then_some(self.best);
        let maze = self.view.draw_with_panel(surface, body, game, best);

        if let Some(dialog) = &mut self.dialog {
            dialog.draw(surface, maze, game, self.view.shows_targets);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return self.handle_dialog(input).unwrap_or_else(Flow::Fail);
        };

        let hears_cheats = matches!(self.dialog, None | Some(Dialog::Paused { .. }));
        if hears_cheats && let Some(cheat) = self.cheats.press(key) {
            self.apply(cheat);
        }
        match self.keys().action(key) {
            Some(action) => self.act(action),
            None => self.handle_dialog(input).unwrap_or_else(Flow::Fail),
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        match &self.dialog {
            None => Some(self.pacer.wait(TICK)),
            Some(Dialog::GameOver { time_left }) => Some(*time_left),
            Some(Dialog::Loading(picker)) => picker.wake_after(),
            Some(_) => None,
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        match &mut self.dialog {
            None => {
                for _ in 0..self.pacer.steps(elapsed, TICK) {
                    self.recording.tick();
                    self.has_news |= self.game().phase() != Phase::Ready;
                }
                if self.game().phase() == Phase::GameOver {
                    self.dialog = Some(Dialog::GameOver {
                        time_left: GAME_OVER_TIME,
                    });
                    // If this fails it is tried again, and reported, on leaving.
                    let _ = self.store_replay();
                }
            }
            Some(Dialog::GameOver { time_left }) if elapsed < *time_left => *time_left -= elapsed,
            Some(Dialog::GameOver { .. }) => {
                self.dialog = Some(match self.place() {
                    Some(place) => Dialog::Naming {
                        prompt: Prompt::new(32),
                        place,
                    },
                    None => Dialog::Ended { table: None },
                });
            }
            Some(Dialog::Loading(picker)) => picker.update(),
            Some(_) => {}
        }
    }

    fn pause(&mut self) {
        self.dialog.get_or_insert_with(|| Dialog::paused(None));
    }

    fn close(&mut self) -> Result<()> {
        let is_score_due = matches!(
            self.dialog,
            Some(Dialog::GameOver { .. } | Dialog::Naming { .. })
        );
        let is_interrupted = !self.has_quit && self.game().phase() != Phase::GameOver;

        let kept = if is_score_due && self.place().is_some() {
            self.enter_score()
        } else if is_interrupted && self.has_news && !self.is_trial {
            self.store.saves().autosave(&self.recording)
        } else {
            Ok(())
        };
        kept.and(self.store_replay())
    }
}
