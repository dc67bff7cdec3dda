//! The tab `#/maze/watch`.

use parlour_core::{Point, Size};
use parlour_play::keys::KeyTable;
use parlour_play::maze::walk::usual_cells;
use parlour_play::maze::watch::{Change, Command, KEYS, MazeWatch, Subject, View};
use parlour_play::maze::{Mark, Part, Timeline};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::maze_scene::{MazeMark, MazeScene, rows_of};
use crate::opened_maze::OpenedMaze;
use crate::shared::{Flow, Message, Result, duration, from_js, milliseconds, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeWatchCommand {
    Pause,
    Step(isize),
    Seek(usize),
    Speed(isize),
    Skip,
    Restart,
    Heat,
    NewMaze,
    Solver(String),
    /// Puts this solver in the race, or takes it out.
    Rival(String),
    Algorithm(String),
    Braid(f64),
    /// The size in cells, such as `16x16`.
    Size(String),
}

/// How the maze is made.
#[derive(Serialize, Tsify)]
pub struct MazeMaking {
    cells: Size,
    algorithm: &'static str,
    braid: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeWatchView {
    options: Options,
    scene: MazeScene,
    /// Each solver's maze, while they race. Otherwise it is empty.
    lanes: Vec<MazeLane>,
    rivals: Vec<&'static str>,
    explanation: &'static str,
    /// A mark as in a scene's rows, and what it means.
    legend: Vec<(char, &'static str)>,
    /// How much the solver has been to, unless the maze is being made or several are racing.
    explored: Option<String>,
    name: String,
    /// It is null for a maze that the player opened.
    making: Option<MazeMaking>,
    solver: &'static str,
    position: usize,
    length: usize,
    steps_a_second: u32,
    is_paused: bool,
    is_over: bool,
    shows_heat: bool,
    message: Message,
}

#[derive(Serialize, Tsify)]
pub struct MazeLane {
    solver: &'static str,
    scene: MazeScene,
    standing: Message,
}

#[wasm_bindgen]
pub struct MazeWatcher {
    watch: MazeWatch,
    /// The key under which the browser keeps the file that was opened.
    file: Option<String>,
}

#[wasm_bindgen]
impl MazeWatcher {
    /// The screen has room for `across` by `down` fingertips.
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &Ts<Options>,
        opened: Option<Ts<OpenedMaze>>,
        across: usize,
        down: usize,
    ) -> Result<Self> {
        let (options, seeds) = (from_js(options)?, platform().seeds);
        let usual = usual_cells(
            options.get("day")?,
            options.seed()?,
            Size::new(across, down),
        );

        let subject = match opened.as_ref().map(from_js).transpose()? {
            Some(opened) => Subject::Given {
                maze: opened.maze()?,
                name: opened.name,
            },
            None => Subject::Made {
                cells: options.get("size")?.unwrap_or(usual),
                algorithm: options.get("algorithm")?.unwrap_or_default(),
                braid: options.number("braid")?.unwrap_or_default(),
                seed: options.seed()?.unwrap_or_else(|| seeds.fresh()),
            },
        };
        let mut watch = MazeWatch::new(seeds, subject, options.get("solver")?.unwrap_or_default())?;
        if let Some(rivals) = options.text("race") {
            let names = [watch.view().solver.name()]
                .into_iter()
                .chain(rivals.split(','));
            watch.race(
                &names
                    .map(str::parse)
                    .collect::<std::result::Result<Vec<_>, _>>()?,
            )?;
        }
        if options.flag("heat")? {
            watch.apply(Command::Heat)?;
        }

        let file = options.text("file").map(str::to_owned);
        Ok(Self { watch, file })
    }

    pub fn bookmark(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.watch.bookmark())?)
    }

    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, bookmark: &str) -> Result<()> {
        self.watch.return_to(serde_json::from_str(bookmark)?);
        Ok(())
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(KEYS.hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        Ok(match key_of(key)?.and_then(|key| KEYS.command(key)) {
            Some(command) => self.watch.apply(command)?.into(),
            None => Flow::Ignored,
        })
    }

    pub fn apply(&mut self, command: &Ts<MazeWatchCommand>) -> Result<()> {
        self.watch.apply(match from_js(command)? {
            MazeWatchCommand::Pause => Command::Pause,
            MazeWatchCommand::Step(steps) => Command::Step(steps),
            MazeWatchCommand::Seek(position) => Command::Seek(position),
            MazeWatchCommand::Speed(by) => Command::ChangeSpeed(by),
            MazeWatchCommand::Skip => Command::Skip,
            MazeWatchCommand::Restart => Command::Restart,
            MazeWatchCommand::Heat => Command::Heat,
            MazeWatchCommand::NewMaze => Command::Remake(Change::Seed),
            MazeWatchCommand::Solver(name) => Command::UseSolver(name.parse()?),
            MazeWatchCommand::Rival(name) => Command::ToggleRival(name.parse()?),
            MazeWatchCommand::Algorithm(name) => {
                Command::Remake(Change::AlgorithmTo(name.parse()?))
            }
            MazeWatchCommand::Braid(share) => Command::Remake(Change::BraidTo(share)),
            MazeWatchCommand::Size(typed) => Command::Remake(Change::CellsTo(typed.parse()?)),
        })?;
        Ok(())
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.watch.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.watch.wake_after().map(milliseconds)
    }

    /// The heat map, as `MazeBoard` takes it. It changes only with the maze, so it is not in the view.
    pub fn heat(&self) -> Vec<u8> {
        let timeline = self.watch.view().timeline;
        let heat = |tile| {
            timeline
                .remoteness(tile)
                .map_or(0, |share| 1 + (share * 254.0) as u8)
        };
        timeline.size().points().map(heat).collect()
    }

    pub fn view(&self) -> Result<Ts<MazeWatchView>> {
        let view = self.watch.view();
        let making = match *view.subject {
            Subject::Made {
                cells,
                algorithm,
                braid,
                ..
            } => Some(MazeMaking {
                cells,
                algorithm: algorithm.name(),
                braid,
            }),
            Subject::Given { .. } => None,
        };

        let lane = |lane: &Timeline| MazeLane {
            solver: lane.solver().name(),
            scene: scene_of(lane),
            standing: view.standing(lane).into(),
        };
        let is_solving_alone = view.timeline.part() != Part::Making && !view.is_racing();

        to_js(MazeWatchView {
            lanes: view
                .lanes
                .iter()
                .filter(|_| view.is_racing())
                .map(lane)
                .collect(),
            rivals: rivals_of(&view),
            explanation: view.explanation.line,
            legend: Vec::from_iter(
                view.explanation
                    .legend
                    .iter()
                    .map(|&(mark, words)| (letter_of(mark), words)),
            ),
            explored: is_solving_alone.then(|| view.timeline.explored()),
            options: self.options_of(&view),
            scene: scene_of(view.timeline),
            name: view.subject.name(),
            making,
            solver: view.solver.name(),
            position: view.timeline.position(),
            length: view.timeline.length(),
            steps_a_second: view.steps_a_second,
            is_paused: view.is_paused,
            is_over: view.timeline.part() == Part::Over,
            shows_heat: view.shows_heat,
            message: view.message.into(),
        })
    }

    fn options_of(&self, view: &View) -> Options {
        let mut options = Options::default()
            .with("solver", view.solver)
            .with_flag("heat", view.shows_heat);
        if view.lanes.len() > 1 {
            options = options.with("race", rivals_of(view).join(","));
        }

        match *view.subject {
            Subject::Made {
                cells,
                algorithm,
                braid,
                seed,
            } => options
                .with("size", cells)
                .with("algorithm", algorithm)
                .with("braid", braid)
                .with("seed", seed),
            Subject::Given { .. } => options.with("file", self.file.as_deref().unwrap_or("")),
        }
    }
}

fn rivals_of(view: &View) -> Vec<&'static str> {
    view.lanes[1..]
        .iter()
        .map(|lane| lane.solver().name())
        .collect()
}

fn letter_of(mark: Mark) -> char {
    char::from(match mark {
        Mark::Set(set) => return char::from(b'A' + set),
        Mark::Frontier => MazeMark::Frontier,
        Mark::Wall => MazeMark::Wall,
        Mark::Open => MazeMark::Floor,
        Mark::Visited => MazeMark::Visited,
        Mark::Abandoned => MazeMark::Abandoned,
        Mark::Route => MazeMark::Route,
    })
}

fn scene_of(timeline: &Timeline) -> MazeScene {
    let mark = |tile| letter_of(timeline.mark(tile));
    let ends = Some(timeline.ends()).filter(|_| timeline.part() != Part::Making);

    MazeScene {
        size: timeline.size(),
        has_cells: timeline.has_cells(),
        rows: rows_of(Point::default(), timeline.size(), mark),
        start: ends.map(|(start, _)| start),
        goals: ends.map_or(Vec::new(), |(_, goals)| goals.to_vec()),
        walker: timeline.head().filter(|_| timeline.part() != Part::Over),
        ..MazeScene::default()
    }
}
