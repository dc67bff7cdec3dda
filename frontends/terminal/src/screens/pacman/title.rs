//! The menu, beside which the game plays itself on the chosen level.

mod logo;

use std::time::Duration;

use anyhow::{Result, bail};
use parlour_core::Direction;
use parlour_pacman::{Difficulty, Level, LevelWarning, Playlist};

use super::board::Zoom;
use super::demo::Demo;
use super::game_view::{GameView, Layout};
use super::loader::{Loader, Picked};
use super::save_picker::SavePicker;
use super::{EditorScreen, PlayScreen, ReplayScreen, TICK, scores};
use crate::disk::{HighScore, LevelFolder, Store};
use crate::screens::{Flow, Screen};
use crate::seed;
use crate::ui::{Binding, Hint, Input, Item, Key, KeyTable, Menu, Pacer, Surface, text};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Choice {
    Play,
    Load,
    Scores,
    Editor,
    Replay,
    Difficulty,
    /// A file in the levels folder.
    OwnLevel(String),
    /// The built-in levels, starting with this one.
    BuiltIn(usize),
}

#[derive(Clone, Copy)]
enum Action {
    Easier,
    Harder,
    Targets,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose"]),
    Binding::new(&[], ["Enter", "go", "Take the choice, or click it"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Action::Easier), (Key::Arrow(Direction::Right), Action::Harder)], ["←→", "difficulty", "Easier or harder"]),
    Binding::new(&[(Key::Char('t'), Action::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

const SCORE_KEYS: &[Binding<()>] = &[Binding::new(&[(Key::Esc, ())], ["Esc", "back", "Go back"])];

enum Dialog {
    Loading(SavePicker),
    LoadingReplay(Loader),
    Scores(Vec<HighScore>),
}

pub struct TitleScreen {
    store: Store,
    folder: LevelFolder,
    seed: Option<u64>,
    difficulty: Difficulty,
    choices: Vec<Choice>,
    menu: Menu,
    dialog: Option<Dialog>,
    /// The first thing that is odd in the chosen level's file.
    warning: Option<LevelWarning>,
    demo: Demo,
    pacer: Pacer,
    view: GameView,
}

impl TitleScreen {
    pub fn new(store: Store, folder: LevelFolder, seed: Option<u64>) -> Self {
        let mut screen = Self {
            store,
            folder,
            seed,
            difficulty: Difficulty::Normal,
            choices: Vec::new(),
            menu: Menu::default(),
            dialog: None,
            warning: None,
            demo: Demo::new(&Playlist::built_in(), Difficulty::Normal),
            pacer: Pacer::default(),
            view: GameView::default(),
        };
        screen.resume();
        screen
    }

    fn chosen(&self) -> &Choice {
        self.choices
            .get(self.menu.chosen())
            .unwrap_or(&Choice::Play)
    }

    fn playlist(&self) -> Result<Playlist> {
        match self.chosen() {
            Choice::OwnLevel(name) => {
                let level = self.folder.read(name)?.level;
                if let Some(fault) = level.check().fault() {
                    bail!("{name} is not playable: {fault}");
                }
                Ok(Playlist::new([level])?)
            }
            &Choice::BuiltIn(first) if first > 0 => {
                let mut levels: Vec<Level> = Playlist::built_in().levels().cloned().collect();
                levels.rotate_left(first);
                Ok(Playlist::new(levels)?)
            }
            _ => Ok(Playlist::built_in()),
        }
    }

    /// Starts the demonstration again if it no longer shows what is chosen.
    fn update_demo(&mut self) {
        let file = match self.chosen() {
            Choice::OwnLevel(name) => self.folder.read(name).ok(),
            _ => None,
        };
        self.warning = file.and_then(|file| file.warnings.into_iter().next());

        // A level that cannot be played says why when it is picked.
        let playlist = self.playlist().unwrap_or_else(|_| Playlist::built_in());
        if *self.demo.game().playlist() != playlist
            || self.demo.game().difficulty() != self.difficulty
        {
            self.demo = Demo::new(&playlist, self.difficulty);
        }
    }

    fn change_difficulty(&mut self, steps: usize) {
        self.difficulty =
            Difficulty::ALL[(self.difficulty as usize + steps) % Difficulty::ALL.len()];
    }

    fn pick(&mut self) -> Result<Flow> {
        let store = self.store.clone();
        match self.chosen() {
            Choice::Play | Choice::OwnLevel(_) | Choice::BuiltIn(_) => {
                let seed = self.seed.unwrap_or_else(seed::fresh);
                let game = PlayScreen::new(store, &self.playlist()?, self.difficulty, seed);
                return Ok(Flow::open(game));
            }
            Choice::Editor => {
                let editor = EditorScreen::open(store, self.folder.clone(), None, false)?;
                return Ok(Flow::open(editor));
            }
            Choice::Replay => {
                let mut loader = Loader::start(store.replays().latest()?);
                if let Picked::Recording(recording) = loader.take()? {
                    return Ok(Flow::open(ReplayScreen::new(&recording)));
                }
                self.dialog = Some(Dialog::LoadingReplay(loader));
            }
            Choice::Load => self.dialog = Some(Dialog::Loading(SavePicker::new(store.saves()))),
            Choice::Scores => self.dialog = Some(Dialog::Scores(store.scores().read()?)),
            Choice::Difficulty => self.change_difficulty(1),
        }
        Ok(Flow::Stay)
    }

    fn try_handle(&mut self, input: Input) -> Result<Flow> {
        match (&mut self.dialog, input) {
            (Some(Dialog::Loading(picker)), _) => match picker.handle(input)? {
                Picked::Recording(recording) => {
                    let game = PlayScreen::resume(self.store.clone(), *recording);
                    return Ok(Flow::open(game));
                }
                Picked::Cancelled => self.dialog = None,
                Picked::Nothing => {}
            },
            (Some(Dialog::LoadingReplay(loader)), _) => {
                let picked = loader.handle(input);
                if !matches!(picked, Ok(Picked::Nothing)) {
                    self.dialog = None;
                }
                if let Picked::Recording(recording) = picked? {
                    return Ok(Flow::open(ReplayScreen::new(&recording)));
                }
            }
            (Some(Dialog::Scores(_)), Input::Key(_) | Input::Click(..)) => self.dialog = None,
            (Some(Dialog::Scores(_)), _) => {}
            (None, Input::Key(key)) if let Some(action) = KEYS.action(key) => match action {
                Action::Easier => self.change_difficulty(Difficulty::ALL.len() - 1),
                Action::Harder => self.change_difficulty(1),
                Action::Targets => self.view.shows_targets = !self.view.shows_targets,
                Action::Quit => return Ok(Flow::Leave),
            },
            (None, _) => {
                if self.menu.handle(input, self.choices.len()).is_some() {
                    return self.pick();
                }
            }
        }
        Ok(Flow::Stay)
    }

    fn items(&self) -> Vec<Item> {
        let built_in = Playlist::built_in();
        let mut items: Vec<Item> = Vec::new();

        for (index, choice) in self.choices.iter().enumerate() {
            let follows_own = index > 0 && matches!(self.choices[index - 1], Choice::OwnLevel(_));
            let (label, heading) = match choice {
                Choice::Play => ("Play", None),
                Choice::Load => ("Load", None),
                Choice::Scores => ("High scores", None),
                Choice::Editor => ("Editor", None),
                Choice::Replay => ("Last replay", None),
                Choice::Difficulty => ("Difficulty", None),
                Choice::OwnLevel(name) => (name.as_str(), (!follows_own).then_some("Your levels")),
                &Choice::BuiltIn(number) => (
                    built_in.levels().nth(number).map_or("", Level::title),
                    (number == 0).then_some("Start at"),
                ),
            };
            let detail = if *choice == Choice::Difficulty {
                text::capitalised(self.difficulty.name())
            } else {
                String::new()
            };
            items.push(Item {
                heading,
                ..Item::new(label, detail)
            });
        }
        items
    }
}

impl Screen for TitleScreen {
    fn title(&self) -> String {
        "Pac-Man".to_owned()
    }

    fn status(&self) -> String {
        if let Some(warning) = &self.warning {
            return text::shortened(&format!("Warning: {warning}"), 58);
        }
        match self.difficulty {
            Difficulty::Easy => "Easy: slow, and the ghosts often turn at random",
            Difficulty::Normal => "Normal: the arcade's rules",
            Difficulty::Hard => "Hard: faster, and the ghosts know the maze",
            Difficulty::Insane => "Insane: faster still, and they close your exits",
        }
        .to_owned()
    }

    fn hints(&self) -> Vec<Hint> {
        match &self.dialog {
            None => KEYS.hints(),
            Some(Dialog::Loading(picker)) => picker.hints(),
            Some(Dialog::LoadingReplay(_)) => Loader::hints(),
            Some(Dialog::Scores(_)) => SCORE_KEYS.hints(),
        }
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let layout = Layout::new(surface, body, self.demo.game(), true);
        self.view
            .draw(surface, layout.maze, layout.zoom, self.demo.game());

        if let Some(mut panel) = layout.panel {
            panel.take_left(if layout.zoom == Zoom::Pixels { 2 } else { 1 });
            logo::draw(surface, &mut panel, layout.zoom);

            let items = self.items();
            let pitch = if panel.height >= 2 * items.len() as i32 + 4 {
                2
            } else {
                1
            };
            self.menu.draw(surface, panel, &items, pitch);
        }

        match &mut self.dialog {
            None => {}
            Some(Dialog::Loading(picker)) => picker.draw(surface, body),
            Some(Dialog::LoadingReplay(loader)) => loader.draw(surface, body),
            Some(Dialog::Scores(table)) => scores::draw(surface, body, table, None),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let before = (self.menu.chosen(), self.difficulty);
        let flow = self.try_handle(input).unwrap_or_else(Flow::Fail);
        if before != (self.menu.chosen(), self.difficulty) {
            self.update_demo();
        }
        flow
    }

    fn wake_after(&self) -> Option<Duration> {
        match &self.dialog {
            None => Some(self.pacer.wait(TICK)),
            Some(Dialog::Loading(picker)) => picker.wake_after(),
            Some(Dialog::LoadingReplay(loader)) => loader.wake_after(),
            Some(Dialog::Scores(_)) => None,
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        match &mut self.dialog {
            None => {
                for _ in 0..self.pacer.steps(elapsed, TICK) {
                    self.demo.tick();
                }
            }
            Some(Dialog::Loading(picker)) => picker.update(),
            Some(Dialog::LoadingReplay(loader)) => loader.update(),
            Some(Dialog::Scores(_)) => {}
        }
    }

    /// The editor may have made a level.
    fn resume(&mut self) {
        use Choice::{Difficulty, Editor, Load, Play, Replay, Scores};

        self.dialog = None;
        self.choices = vec![Play, Load, Scores, Editor, Replay, Difficulty];
        self.choices
            .extend(self.folder.names().into_iter().map(Choice::OwnLevel));
        self.choices
            .extend((0..Playlist::built_in().levels().len()).map(Choice::BuiltIn));
    }
}
