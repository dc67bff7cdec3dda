//! Pac-Man's menu. Beside it, a bot plays the highlighted level as a demonstration.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::Direction;
use parlour_pacman::{Difficulty, Game, Level, LevelWarning, Playlist};

use super::editor::LevelEditor;
use super::game::PacmanGame;
use super::loader::{self, Loaded, Loader};
use super::picker::{self, Picker};
use super::replay::ReplayViewer;
use super::score_board::ScoreTable;
use super::session::NewGame;
use super::{Demo, TICK};
use crate::keys::{Binding, Key};
use crate::stored::{LevelFolder, Shelf};
use crate::timing::Pacer;
use crate::{Activity, Next, Platform};

/// One line of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Load,
    Scores,
    Editor,
    Replays,
    Difficulty,
    /// Switches between real games and practice games.
    Practice,
    /// A file in the levels folder.
    OwnLevel(String),
    /// The built-in levels, starting with this one.
    BuiltIn(usize),
}

impl Choice {
    pub fn label(&self) -> String {
        match self {
            Self::Play => "Play".to_owned(),
            Self::Load => "Load".to_owned(),
            Self::Scores => "High scores".to_owned(),
            Self::Editor => "Editor".to_owned(),
            Self::Replays => "Replays".to_owned(),
            Self::Practice => "Practice".to_owned(),
            Self::Difficulty => "Difficulty".to_owned(),
            Self::OwnLevel(name) => name.clone(),
            &Self::BuiltIn(number) => {
                let built_in = Playlist::built_in();
                let level = built_in.levels().nth(number);
                level.map_or("", Level::title).to_owned()
            }
        }
    }

    /// The heading under which a level is listed. The other choices have none.
    pub fn group(&self) -> Option<&'static str> {
        match self {
            Self::OwnLevel(_) => Some("Your levels"),
            Self::BuiltIn(_) => Some("Start at"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Command {
    /// Carries out the highlighted choice.
    Pick,
    Easier,
    Harder,
    Targets,
    Loading(loader::Command),
    /// Shows the next table of scores, or the last if it is negative.
    Table(isize),
    /// Watches the replay of the score at this place in the table.
    WatchScore(usize),
    Practice,
    CloseDialog,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose"]),
    Binding::new(&[], ["Enter", "go", "Take the choice, or click it"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Easier), (Key::Arrow(Direction::Right), Command::Harder)], ["←→", "difficulty", "Easier or harder"]),
    Binding::new(&[(Key::Char('t'), Command::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

#[rustfmt::skip]
pub const SCORE_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Table(-1)), (Key::Arrow(Direction::Right), Command::Table(1))], ["←→", "table", "Other levels, or another difficulty"]),
    Binding::new(&[], ["↑↓ Enter", "replay", "Choose a score, and watch its game"]),
    Binding::new(&[(Key::Esc, Command::CloseDialog), (Key::Char('q'), Command::CloseDialog)], ["Esc", "back", "Go back"]),
];

/// A dialog that is shown on top of the menu.
pub enum Dialog {
    Loading(Picker),
    LoadingReplay(Loader),
    /// Every table, and the place among them of the one that is shown.
    Scores(Vec<ScoreTable>, usize),
}

pub struct PacmanMenu {
    platform: Platform,
    folder: LevelFolder,
    /// The seed for every game, if the player has given one.
    seed: Option<u64>,
    difficulty: Difficulty,
    is_practice: bool,
    choices: Vec<Choice>,
    highlighted: usize,
    dialog: Option<Dialog>,
    warning: Option<LevelWarning>,
    shows_targets: bool,
    demo: Demo,
    pacer: Pacer,
}

pub struct View<'a> {
    pub choices: &'a [Choice],
    pub difficulty: Difficulty,
    pub is_practice: bool,
    pub dialog: Option<&'a Dialog>,
    /// The first warning about the highlighted level's file.
    pub warning: Option<&'a LevelWarning>,
    /// The demonstration game, which a bot plays.
    pub demo: &'a Game,
    pub shows_targets: bool,
    /// How much of the time to the next tick has passed, from 0 to 1, for drawing smoothly.
    pub tick_fraction: f32,
}

/// Describes `difficulty` in one line.
pub fn describe(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy: slow, and the ghosts often turn at random",
        Difficulty::Normal => "Normal: the arcade's rules",
        Difficulty::Hard => "Hard: faster, and the ghosts know the maze",
        Difficulty::Insane => "Insane: faster still, and they close your exits",
    }
}

impl PacmanMenu {
    pub fn new(platform: &Platform, folder: LevelFolder, seed: Option<u64>) -> Self {
        let mut menu = Self {
            platform: platform.clone(),
            folder,
            seed,
            difficulty: Difficulty::Normal,
            is_practice: false,
            choices: Vec::new(),
            highlighted: 0,
            dialog: None,
            warning: None,
            shows_targets: false,
            demo: Demo::new(&Playlist::built_in(), Difficulty::Normal),
            pacer: Pacer::default(),
        };
        menu.resume();
        menu
    }

    pub fn view(&self) -> View<'_> {
        View {
            choices: &self.choices,
            difficulty: self.difficulty,
            is_practice: self.is_practice,
            dialog: self.dialog.as_ref(),
            warning: self.warning.as_ref(),
            demo: self.demo.game(),
            shows_targets: self.shows_targets,
            tick_fraction: self.pacer.fraction(TICK),
        }
    }

    /// The options of the game that the highlighted choice would start.
    pub fn new_game(&self) -> NewGame {
        let mut options = NewGame {
            difficulty: Some(self.difficulty),
            seed: self.seed,
            is_practice: self.is_practice,
            ..NewGame::default()
        };
        match self.chosen() {
            Choice::OwnLevel(name) => options.levels.push(name.clone()),
            level @ Choice::BuiltIn(1..) => {
                options.first = Some(level.label().to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
        options
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
        self.update_demo();
    }

    /// Highlights the choice at `place`. If that is a level, the demonstration moves to it.
    pub fn highlight(&mut self, place: usize) {
        if place != self.highlighted {
            self.highlighted = place;
            self.update_demo();
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Pick => return self.pick(),
            Command::Easier => self.change_difficulty(Difficulty::ALL.len() - 1),
            Command::Harder => self.change_difficulty(1),
            Command::Targets => self.shows_targets = !self.shows_targets,
            Command::Loading(command) => return self.load(command),
            Command::Table(by) => {
                if let Some(Dialog::Scores(tables, shown)) = &mut self.dialog {
                    *shown =
                        (*shown as isize + by).rem_euclid(tables.len().max(1) as isize) as usize;
                }
            }
            Command::WatchScore(place) => return self.watch_score(place),
            Command::Practice => self.is_practice = !self.is_practice,
            Command::CloseDialog => self.dialog = None,
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match &self.dialog {
            None => Some(self.pacer.wait(TICK)),
            Some(Dialog::Loading(picker)) => picker.wake_after(),
            Some(Dialog::LoadingReplay(loader)) => loader.wake_after(),
            Some(Dialog::Scores(..)) => None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        match &mut self.dialog {
            None => {
                for _ in 0..self.pacer.steps(elapsed, TICK) {
                    self.demo.tick();
                }
            }
            Some(Dialog::Loading(picker)) => picker.update(),
            Some(Dialog::LoadingReplay(loader)) => loader.update(),
            Some(Dialog::Scores(..)) => {}
        }
    }

    /// Call this when the player comes back to the menu. The editor may have made a new level.
    pub fn resume(&mut self) {
        use Choice::{Difficulty, Editor, Load, Play, Practice, Replays, Scores};

        self.dialog = None;
        self.choices = vec![Play, Load, Scores, Editor, Replays, Difficulty, Practice];
        self.choices
            .extend(self.folder.names().into_iter().map(Choice::OwnLevel));
        self.choices
            .extend((0..Playlist::built_in().levels().len()).map(Choice::BuiltIn));
    }

    fn chosen(&self) -> &Choice {
        self.choices.get(self.highlighted).unwrap_or(&Choice::Play)
    }

    fn playlist(&self) -> Result<Playlist> {
        self.new_game().playlist(&self.folder)
    }

    /// Starts the demonstration again if it no longer shows what is chosen.
    fn update_demo(&mut self) {
        let file = match self.chosen() {
            Choice::OwnLevel(name) => self.folder.read(name).ok(),
            _ => None,
        };
        self.warning = file.and_then(|file| file.warnings.into_iter().next());

        // If the level cannot be played, the built-in levels are shown instead. The player sees the
        // error when they pick it.
        let playlist = self.playlist().unwrap_or_else(|_| Playlist::built_in());
        if *self.demo.game().playlist() != playlist
            || self.demo.game().difficulty() != self.difficulty
        {
            self.demo = Demo::new(&playlist, self.difficulty);
        }
    }

    fn change_difficulty(&mut self, steps: usize) {
        let place = (self.difficulty as usize + steps) % Difficulty::ALL.len();
        self.set_difficulty(Difficulty::ALL[place]);
    }

    fn pick(&mut self) -> Result<Next> {
        let platform = &self.platform;
        match self.chosen() {
            Choice::Play | Choice::OwnLevel(_) | Choice::BuiltIn(_) => {
                let seed = self.seed.unwrap_or_else(|| platform.seeds.fresh());
                let game = PacmanGame::new(platform, &self.playlist()?, self.difficulty, seed);
                return Ok(self.open(game));
            }
            Choice::Editor => {
                let editor = LevelEditor::open(platform, self.folder.clone(), None, false)?;
                return Ok(Next::open(Activity::LevelEditor(editor)));
            }
            Choice::Replays => {
                self.dialog = Some(Dialog::Loading(Picker::new(platform, Shelf::Replays)))
            }
            Choice::Load => {
                self.dialog = Some(Dialog::Loading(Picker::new(platform, Shelf::Saves)))
            }
            Choice::Scores => self.dialog = Some(Dialog::Scores(ScoreTable::all(platform)?, 0)),
            Choice::Practice => self.is_practice = !self.is_practice,
            Choice::Difficulty => self.change_difficulty(1),
        }
        Ok(Next::Stay)
    }

    fn open(&self, game: PacmanGame) -> Next {
        let game = if self.is_practice {
            game.practising()
        } else {
            game
        };
        Next::open(Activity::PacmanGame(game))
    }

    fn watch_score(&mut self, place: usize) -> Result<Next> {
        let Some(Dialog::Scores(tables, shown)) = &self.dialog else {
            return Ok(Next::Stay);
        };
        let line = tables.get(*shown).and_then(|table| table.lines.get(place));
        let name = line
            .and_then(|line| line.replay.as_ref())
            .context("this score has no replay")?;

        let loader = picker::start_loading(&self.platform, Shelf::Replays, name)?;
        self.dialog = Some(Dialog::LoadingReplay(loader));
        self.load(loader::Command::GoOn)
    }

    fn load(&mut self, command: loader::Command) -> Result<Next> {
        match &mut self.dialog {
            Some(Dialog::Loading(picker)) => match picker.apply(command)? {
                Loaded::Recording(recording) if picker.shelf() == Shelf::Replays => {
                    return Ok(Next::open(Activity::Replay(ReplayViewer::new(&recording))));
                }
                Loaded::Recording(recording) => {
                    return Ok(self.open(PacmanGame::resume(&self.platform, *recording)));
                }
                Loaded::Cancelled => self.dialog = None,
                Loaded::NotYet => {}
            },
            Some(Dialog::LoadingReplay(loader)) => {
                let loaded = loader.apply(command);
                if !matches!(loaded, Ok(Loaded::NotYet)) {
                    self.dialog = None;
                }
                if let Loaded::Recording(recording) = loaded? {
                    return Ok(Next::open(Activity::Replay(ReplayViewer::new(&recording))));
                }
            }
            Some(Dialog::Scores(..)) | None => {}
        }
        Ok(Next::Stay)
    }
}
