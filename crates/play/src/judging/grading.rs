//! A sandboxed bot's results on many seeds, beside those of the built-in bots.

use parlour_judge::{Game, Outcome, Standings};
use serde::{Deserialize, Serialize};

use super::transcript::BOT_NAME;
use super::{RankingRow, Run, SeedRange, Transcript, ranking};

/// The built-in bots that a bot is compared with.
const RIVALS: [&str; 2] = ["best", "random"];

/// After this many games in a row are lost on time, the player is asked whether to go on.
const MAX_LATE_RUNS: usize = 3;
/// Transcripts are kept until they take this much memory.
const MAX_KEPT_BYTES: usize = 64 << 20;

pub struct Grading {
    game: Game,
    seeds: SeedRange,
    results: GradingSnapshot,
    transcripts: Vec<Option<Transcript>>,
    /// How many of the latest runs were lost on time. It is `None` once the player has chosen to go
    /// on regardless.
    late_runs: Option<usize>,
}

/// The outcomes so far, in the order of their seeds.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct GradingSnapshot {
    own: Vec<Outcome>,
    rivals: [Vec<Outcome>; RIVALS.len()],
}

pub struct GradedRun<'a> {
    pub seed: u64,
    pub outcome: &'a Outcome,
    /// The score of the built-in bot `best` in the same game, once that is known.
    pub best_score: Option<f64>,
}

impl Grading {
    /// What the sandboxed bot is called in the ranking.
    pub const BOT_NAME: &str = BOT_NAME;

    pub fn new(game: Game, seeds: SeedRange) -> Self {
        Self::restore(game, seeds, GradingSnapshot::default())
    }

    pub fn restore(game: Game, seeds: SeedRange, mut results: GradingSnapshot) -> Self {
        results.own.truncate(seeds.count);
        Self {
            game,
            seeds,
            transcripts: vec![None; results.own.len()],
            results,
            late_runs: Some(0),
        }
    }

    pub fn snapshot(&self) -> &GradingSnapshot {
        &self.results
    }

    /// Forgets the bot's runs. The rivals would only play as they did, so theirs are kept.
    pub fn restart(&mut self) {
        self.results.own.clear();
        self.transcripts.clear();
        self.late_runs = Some(0);
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn seeds(&self) -> SeedRange {
        self.seeds
    }

    /// The seed that the bot must play next, unless it has played them all.
    pub fn next_seed(&self) -> Option<u64> {
        self.seeds.get(self.results.own.len())
    }

    /// Counts `run`, if it is over and is the one that was due.
    pub fn add(&mut self, run: &Run) {
        let Some(outcome) = run.outcome() else { return };
        if Some(run.seed()) != self.next_seed() {
            return;
        }

        let kept = self.transcripts.iter().flatten().chain([run.transcript()]);
        let fits = kept.map(Transcript::bytes).sum::<usize>() <= MAX_KEPT_BYTES;
        self.transcripts
            .push(fits.then(|| run.transcript().clone()));
        self.results.own.push(outcome.clone());
        self.late_runs = self
            .late_runs
            .map(|count| if run.is_lost_on_time() { count + 1 } else { 0 });
    }

    /// Why the grading should stop before the last seed, if it should.
    pub fn reason_to_stop(&self) -> Option<String> {
        let is_stuck = self.late_runs? >= MAX_LATE_RUNS && self.next_seed().is_some();
        is_stuck.then(|| {
            format!(
                "Your bot ran out of time in {MAX_LATE_RUNS} games in a row, so the grading has \
                 stopped early. Waiting for the rest could take minutes."
            )
        })
    }

    /// Goes on after a stop. If there was a [reason](Self::reason_to_stop), it is not given again.
    pub fn resume(&mut self) {
        if self.reason_to_stop().is_some() {
            self.late_runs = None;
        }
    }

    /// The rival that must play next, and its seed.
    pub fn next_rival_run(&self) -> Option<(&'static str, u64)> {
        let rivals = RIVALS.into_iter().zip(&self.results.rivals);
        let (name, outcomes) = rivals.min_by_key(|(_, outcomes)| outcomes.len())?;
        Some((name, self.seeds.get(outcomes.len())?))
    }

    /// Counts the outcome of the [next rival's run](Self::next_rival_run).
    pub fn add_rival_run(&mut self, outcome: Outcome) {
        let rivals = self.results.rivals.iter_mut();
        if let Some(outcomes) = rivals.min_by_key(|outcomes| outcomes.len()) {
            outcomes.push(outcome);
        }
    }

    /// Whether the rivals have played every game that the bot has. Until then, ranks mean little.
    pub fn have_rivals_caught_up(&self) -> bool {
        let GradingSnapshot { own, rivals } = &self.results;
        rivals.iter().all(|outcomes| outcomes.len() >= own.len())
    }

    /// Ranks the bot and its rivals on the games that the bot has played.
    pub fn ranking(&self) -> Vec<RankingRow> {
        let GradingSnapshot { own, rivals } = &self.results;
        let names = [BOT_NAME].into_iter().chain(RIVALS).map(String::from);

        let mut standings = Standings::new(self.game, names);
        for (bot, outcomes) in [own].into_iter().chain(rivals).enumerate() {
            for outcome in outcomes.iter().take(own.len()) {
                standings.add(bot, outcome);
            }
        }
        ranking(&standings)
    }

    pub fn runs(&self) -> impl Iterator<Item = GradedRun<'_>> {
        let [best, _] = &self.results.rivals;
        let runs = self.results.own.iter().enumerate();
        runs.map(|(index, outcome)| GradedRun {
            seed: self.seeds.first + index as u64,
            outcome,
            best_score: best.get(index).and_then(|best| best.score),
        })
    }

    /// What the bot did with `seed`, if that has been kept.
    pub fn transcript(&self, seed: u64) -> Option<&Transcript> {
        let index = usize::try_from(seed.checked_sub(self.seeds.first)?).ok()?;
        self.transcripts.get(index)?.as_ref()
    }
}
