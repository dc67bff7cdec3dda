//! The page `#/slide/replay`.

use anyhow::Context;
use parlour_play::keys::KeyTable;
use parlour_play::slide::replay::{Command, KEYS, SPEEDS, SlideReplay, View};
use parlour_play::slide::{Glides, Solve};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::read_board;
use super::view::{SlideHint, SlideScene, time_or_dash};
use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Message, Result, duration, from_js, milliseconds, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SolveReplayCommand {
    Pause,
    Step(isize),
    Seek(usize),
    NextLoss,
    PreviousLoss,
    Speed(isize),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveReplayView {
    scene: SlideScene,
    made: usize,
    moves: usize,
    time: String,
    is_playing: bool,
    speed: u32,
    speeds: Vec<u32>,
    comment: Message,
    summary: String,
    mistake: Option<SlideHint>,
    better: Option<SlideHint>,
    /// The moves before this one are not judged.
    first_move: usize,
    /// The fewest moves to go, on each board from `first_move` on that has been judged so far.
    distances: Vec<usize>,
}

#[wasm_bindgen]
pub struct SolveReplay {
    replay: SlideReplay,
}

/// The address of a replay holds the whole solve, so it can be shared.
pub fn options_of(view: &View) -> Options {
    let options = Options::default()
        .with("board", view.solve.board())
        .with("moves", view.solve.letters())
        .with("colours", view.colours);
    match view.solve.has_times() {
        true => options.with("gaps", view.solve.gaps()),
        false => options,
    }
}

#[wasm_bindgen]
impl SolveReplay {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let options = from_js(options)?;
        let both = options.text("board").zip(options.text("moves"));
        let (board, moves) = both.context("a replay needs a board and its moves")?;
        let board = read_board(board, options.get("size")?).context("board")?;

        let solve = Solve::read(board, moves, options.text("gaps").unwrap_or_default())?;
        Ok(Self {
            replay: SlideReplay::new(&platform(), solve, options.get("colours")?),
        })
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(KEYS.hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let command = key_of(key)?.and_then(|key| KEYS.command(key));
        Ok(command.map_or(Flow::Ignored, |command| self.replay.apply(command).into()))
    }

    pub fn apply(&mut self, command: &Ts<SolveReplayCommand>) -> Result<()> {
        self.replay.apply(match from_js(command)? {
            SolveReplayCommand::Pause => Command::Pause,
            SolveReplayCommand::Step(by) => Command::Step(by),
            SolveReplayCommand::Seek(made) => Command::Seek(made),
            SolveReplayCommand::NextLoss => Command::NextLoss,
            SolveReplayCommand::PreviousLoss => Command::PreviousLoss,
            SolveReplayCommand::Speed(by) => Command::Speed(by),
        });
        Ok(())
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.replay.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.replay.wake_after().map(milliseconds)
    }

    pub fn view(&self) -> Result<Ts<SolveReplayView>> {
        let view = self.replay.view();
        let (review, comment) = (view.review, view.comment());
        let mark = |(cell, direction)| SlideHint {
            cell,
            direction,
            words: comment.text.clone(),
        };

        to_js(SolveReplayView {
            scene: SlideScene::new(view.board, &Glides::default(), false)
                .coloured(Some(view.colours)),
            made: view.made,
            moves: view.solve.moves().len(),
            time: time_or_dash(view.time()),
            is_playing: view.is_playing,
            speed: view.speed,
            speeds: SPEEDS.into(),
            summary: review.summary(),
            mistake: view.mistake().map(mark),
            better: view.better().map(mark),
            comment: comment.into(),
            first_move: review.first_move(),
            distances: (review.first_move()..)
                .map_while(|made| review.distance(made))
                .collect(),
        })
    }
}
