//! Watching a game that the player's bot has played.

use parlour_core::Point;
use parlour_judge::Referee;
use parlour_judge::referee::{MazeReferee, PacmanReferee};
use parlour_play::bots::{Command, PLAYBACK_KEYS, View, Watchable};
use parlour_play::judging::{AnyWatch, Mistake, RunWatch};
use parlour_play::keys::KeyTable;
use parlour_play::slide::Glides;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::assignment_of;
use super::grading::BotGrading;
use super::run::BotRun;
use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::maze_scene::{MazeMark, MazeScene, rows_of};
use crate::mouse::MouseScene;
use crate::navigate::NavigateScene;
use crate::pacman::{PacmanScene, PacmanShape};
use crate::shared::{Result, duration, from_js, milliseconds, to_js};
use crate::slide::SlideScene;
use crate::watch::{WatchCommand, WatchStatus, playback_hints};

/// Of a longer answer, only the latest moves are drawn as a line through the maze.
const MAX_LINE_MOVES: usize = 2000;

#[derive(Serialize, Tsify)]
#[serde(tag = "game", content = "scene", rename_all = "camelCase")]
pub enum BotBoard {
    Navigate(NavigateScene),
    Maze(MazeScene),
    Slide(SlideScene),
    Pacman(PacmanScene),
    Mouse(MouseScene),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotView {
    board: BotBoard,
    status: WatchStatus,
    /// Each figure's label and value.
    figures: Vec<(&'static str, f64)>,
    shows_targets: bool,
    /// The last lines that the bot has printed.
    output: String,
    mistake: Option<BotMistake>,
}

#[derive(Serialize, Tsify)]
pub struct BotMistake {
    line: usize,
    message: String,
}

#[wasm_bindgen]
pub struct BotViewer {
    watch: RunWatch,
}

#[wasm_bindgen]
impl BotViewer {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let assignment = assignment_of(options)?;
        let seed = from_js(options)?.seed()?;
        let watch = RunWatch::new(&assignment.settings, seed.unwrap_or(assignment.seeds.first))?;
        Ok(Self { watch })
    }

    /// Shows the start of another seed's game, with no bot in it. The seed is read as an option is.
    #[wasm_bindgen(js_name = showStart)]
    pub fn show_start(&mut self, seed: &str, change: i32) -> Result<()> {
        let seed = Options::default().with("seed", seed).seed()?;
        let seed = seed.unwrap_or(0).saturating_add_signed(change.into());
        Ok(self.watch.show_start(seed)?)
    }

    #[wasm_bindgen(js_name = showRun)]
    pub fn show_run(&mut self, BotRun { run }: &BotRun) -> Result<()> {
        Ok(self.watch.show(run.seed(), run.transcript().clone())?)
    }

    /// Shows the graded game of the seed that is being shown. Returns false if it was not kept.
    #[wasm_bindgen(js_name = showGraded)]
    pub fn show_graded(&mut self, grading: &BotGrading) -> Result<bool> {
        let seed = self.watch.seed();
        let Some(transcript) = grading.grading.transcript(seed) else {
            return Ok(false);
        };
        self.watch.show(seed, transcript.clone())?;
        Ok(true)
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        let mut hints = playback_hints();
        if let AnyWatch::Pacman(_) = self.watch.watch() {
            hints.extend(PacmanReferee::KEYS.hints());
        }
        to_js(hints.into())
    }

    /// The page carries out the command, since some of them need the bot to be run again.
    #[wasm_bindgen(js_name = commandOf)]
    pub fn command_of(key: &Ts<KeyPress>) -> Result<Option<Ts<WatchCommand>>> {
        let look_up = |key| {
            PLAYBACK_KEYS
                .command(key)
                .or(PacmanReferee::KEYS.command(key))
        };
        let command = match key_of(key)?.and_then(look_up) {
            Some(Command::Pause) => WatchCommand::Pause,
            Some(Command::Step) => WatchCommand::Step,
            Some(Command::Speed(by)) => WatchCommand::Speed(by),
            Some(Command::Restart) => WatchCommand::Restart,
            Some(Command::Seed(by)) => WatchCommand::Seed(by.try_into()?),
            Some(Command::Targets) => WatchCommand::Targets,
            _ => return Ok(None),
        };
        to_js(command).map(Some)
    }

    pub fn apply(&mut self, command: &Ts<WatchCommand>) -> Result<()> {
        Ok(self.watch.apply(from_js(command)?.into())?)
    }

    #[wasm_bindgen(js_name = skipToEnd)]
    pub fn skip_to_end(&mut self) {
        self.watch.skip_to_end();
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.watch.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.watch.wake_after().map(milliseconds)
    }

    /// The walls of Pac-Man's level, which stay the same for every seed.
    #[wasm_bindgen(js_name = pacmanShape)]
    pub fn pacman_shape(&self) -> Result<Option<Ts<PacmanShape>>> {
        let AnyWatch::Pacman(watch) = self.watch.watch() else {
            return Ok(None);
        };
        to_js(PacmanShape::of(watch.view().game.referee().pacman())).map(Some)
    }

    pub fn view(&self) -> Result<Ts<BotView>> {
        to_js(match self.watch.watch() {
            AnyWatch::Navigate(watch) => self.view_of(&watch.view(), |referee| {
                let board = BotBoard::Navigate(NavigateScene::of(referee.run()));
                (board, vec![("Moves", referee.score())])
            }),
            AnyWatch::Maze(watch) => self.view_of(&watch.view(), |referee| {
                let fewest = referee.shortest().moves().len() as f64;
                let board = BotBoard::Maze(maze_scene(referee));
                (board, vec![("Moves", referee.score()), ("Fewest", fewest)])
            }),
            AnyWatch::Slide(watch) => self.view_of(&watch.view(), |referee| {
                let board = referee.board();
                let scene = SlideScene::new(board, &Glides::default(), board.is_solved());
                (BotBoard::Slide(scene), vec![("Moves", referee.score())])
            }),
            AnyWatch::Pacman(watch) => self.view_of(&watch.view(), |referee| {
                let game = referee.pacman();
                let board = BotBoard::Pacman(PacmanScene::of(game, watch.view().shows_targets));
                let (lives, pellets) = (game.lives().into(), game.pellets_left().into());
                let figures = [
                    ("Score", referee.score()),
                    ("Lives", lives),
                    ("Pellets", pellets),
                ];
                (board, figures.into())
            }),
            AnyWatch::Mouse(watch) => self.view_of(&watch.view(), |referee| {
                let board = BotBoard::Mouse(MouseScene::of(referee));
                let crashes = referee.crashes() as f64;
                (
                    board,
                    vec![("Score", referee.score()), ("Crashes", crashes)],
                )
            }),
        })
    }

    fn view_of<R: Watchable>(
        &self,
        view: &View<R>,
        show: impl FnOnce(&R) -> (BotBoard, Vec<(&'static str, f64)>),
    ) -> BotView {
        let (board, figures) = show(view.game.referee());
        let mistake = |Mistake { line, message }| BotMistake { line, message };
        BotView {
            board,
            status: WatchStatus::of(view),
            figures,
            shows_targets: view.shows_targets,
            output: self.watch.error_lines().join("\n"),
            mistake: self.watch.mistake().map(mistake),
        }
    }
}

fn maze_scene(referee: &MazeReferee) -> MazeScene {
    let maze = referee.maze();
    let mark = |tile| match maze.is_wall(tile) {
        true => MazeMark::Wall,
        false if referee.trail().get(tile) => MazeMark::Visited,
        false => MazeMark::Floor,
    };

    let mut line = vec![referee.position()];
    for way in referee.moves().iter().rev().take(MAX_LINE_MOVES) {
        line.extend(maze.size().step(line[line.len() - 1], way.opposite()));
    }
    line.reverse();

    MazeScene {
        rows: rows_of(Point::default(), maze.size(), mark),
        start: Some(referee.shortest().start()),
        goals: vec![referee.shortest().goal()],
        walker: Some(referee.position()),
        line,
        ..MazeScene::of(maze)
    }
}
