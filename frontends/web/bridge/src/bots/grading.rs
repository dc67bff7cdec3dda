//! A bot's grades, and the games of the built-in bots that it is compared with.

use parlour_judge::Verdict;
use parlour_play::judging::{GradedRun, Grading, RankingRow};
use parlour_play::words::capitalised;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::run::BotRun;
use super::{assignment_of, settings_of};
use crate::address::Options;
use crate::shared::{Result, from_js, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotGrades {
    /// How many games there are to play in all.
    count: usize,
    games: Vec<BotGame>,
    ranking: Vec<BotRank>,
    have_rivals_caught_up: bool,
    reason_to_stop: Option<String>,
    high_score_wins: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotGame {
    seed: String,
    verdict: &'static str,
    is_solved: bool,
    score: Option<f64>,
    best_score: Option<f64>,
    detail: String,
}

impl From<GradedRun<'_>> for BotGame {
    fn from(run: GradedRun) -> Self {
        Self {
            seed: run.seed.to_string(),
            verdict: run.outcome.verdict.name(),
            is_solved: run.outcome.verdict == Verdict::Solved,
            score: run.outcome.score,
            best_score: run.best_score,
            detail: capitalised(&run.outcome.detail) + ".",
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotRank {
    rank: usize,
    is_own: bool,
    name: String,
    solved: String,
    mean_score: String,
    other_verdicts: String,
}

impl From<RankingRow> for BotRank {
    fn from(row: RankingRow) -> Self {
        Self {
            rank: row.rank,
            is_own: row.name == Grading::BOT_NAME,
            name: row.name,
            solved: row.solved,
            mean_score: row.mean_score,
            other_verdicts: row.other_verdicts,
        }
    }
}

/// A game for a built-in bot to play, in a worker.
#[derive(Deserialize, Serialize, Tsify)]
pub struct BotRivalGame {
    options: Options,
    bot: String,
    seed: String,
}

/// Returns the outcome, in a form that only [`BotGrading::add_rival_game`] reads.
#[wasm_bindgen(js_name = playRivalGame)]
pub fn play_rival_game(game: &Ts<BotRivalGame>) -> Result<String> {
    let BotRivalGame { options, bot, seed } = from_js(game)?;
    let outcome = settings_of(&options)?.play_built_in(&bot, seed.parse()?)?;
    Ok(serde_json::to_string(&outcome)?)
}

#[wasm_bindgen]
pub struct BotGrading {
    pub(super) grading: Grading,
    options: Options,
}

#[wasm_bindgen]
impl BotGrading {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>, snapshot: Option<String>) -> Result<Self> {
        let assignment = assignment_of(options)?;
        let results = snapshot.as_deref().map(serde_json::from_str).transpose()?;
        let (game, seeds) = (assignment.settings.game, assignment.seeds);
        Ok(Self {
            grading: Grading::restore(game, seeds, results.unwrap_or_default()),
            options: from_js(options)?,
        })
    }

    pub fn snapshot(&self) -> Result<String> {
        Ok(serde_json::to_string(self.grading.snapshot())?)
    }

    pub fn restart(&mut self) {
        self.grading.restart();
    }

    pub fn resume(&mut self) {
        self.grading.resume();
    }

    /// The seed to play next, unless the grading is over or should stop.
    #[wasm_bindgen(js_name = nextSeed)]
    pub fn next_seed(&self) -> Option<String> {
        let goes_on = self.grading.reason_to_stop().is_none();
        let seed = self.grading.next_seed().filter(|_| goes_on)?;
        Some(seed.to_string())
    }

    pub fn add(&mut self, run: &BotRun) {
        self.grading.add(&run.run);
    }

    #[wasm_bindgen(js_name = nextRivalGame)]
    pub fn next_rival_game(&self) -> Result<Option<Ts<BotRivalGame>>> {
        let game = |(bot, seed): (&str, u64)| BotRivalGame {
            options: self.options.clone(),
            bot: bot.to_owned(),
            seed: seed.to_string(),
        };
        let next = self.grading.next_rival_run();
        next.map(game).map(to_js).transpose()
    }

    #[wasm_bindgen(js_name = addRivalGame)]
    pub fn add_rival_game(&mut self, outcome: &str) -> Result<()> {
        self.grading.add_rival_run(serde_json::from_str(outcome)?);
        Ok(())
    }

    pub fn view(&self) -> Result<Ts<BotGrades>> {
        let grading = &self.grading;
        to_js(BotGrades {
            count: grading.seeds().count,
            games: grading.runs().map(BotGame::from).collect(),
            ranking: grading.ranking().into_iter().map(BotRank::from).collect(),
            have_rivals_caught_up: grading.have_rivals_caught_up(),
            reason_to_stop: grading.reason_to_stop(),
            high_score_wins: grading.game().high_score_wins(),
        })
    }
}
