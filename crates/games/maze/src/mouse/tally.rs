//! Counts a mouse's moves and turns, and works out its score.

const RESET_PENALTY: f64 = 15.0;
const UNSOLVED_SCORE: f64 = 2000.0;

/// What some of a mouse's moves have cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// The distance moved, in half steps.
    pub distance: u64,
    /// The number of turns, whether of 45 or 90 degrees.
    pub turns: u64,
    /// The distance with long moves made cheaper, plus penalties.
    pub effective_distance: f64,
}

impl Effort {
    /// What one move of `half_steps` adds to the effective distance.
    pub fn of_move(half_steps: u32) -> f64 {
        match f64::from(half_steps) {
            short @ ..=2.0 => short,
            long => long / 2.0 + 1.0,
        }
    }

    /// The turns plus the effective distance.
    pub fn cost(self) -> f64 {
        self.turns as f64 + self.effective_distance
    }
}

/// A field of an [`Effort`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// `distance`
    Distance,
    /// `turns`
    Turns,
    /// `effective-distance`
    EffectiveDistance,
}

/// What `getStat` can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stat {
    /// `score`
    Score,
    /// `total-` and a measure.
    Total(Measure),
    /// `best-run-` and a measure.
    BestRun(Measure),
    /// `current-run-` and a measure.
    CurrentRun(Measure),
}

/// What a mouse's moves have cost so far. A run is one trip from the start cell to the finish.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Everything so far.
    pub total: Effort,
    /// The run under way, or else the last one.
    pub current_run: Effort,
    /// The cheapest run that was finished.
    pub best_run: Option<Effort>,
    is_running: bool,
    penalty: f64,
}

impl Tally {
    /// The best run's cost plus a tenth of the total's, or 2000 until a run is finished.
    pub fn score(&self) -> f64 {
        // Dividing once, at the end, avoids rounding errors such as 9.900000000000002 for 9.9.
        let score = |best: Effort| (10.0 * best.cost() + self.total.cost()) / 10.0;
        self.best_run.map_or(UNSOLVED_SCORE, score)
    }

    pub(super) fn get(&self, stat: Stat) -> Option<f64> {
        let (effort, measure) = match stat {
            Stat::Score => return Some(self.score()),
            Stat::Total(measure) => (self.total, measure),
            Stat::BestRun(measure) => (self.best_run?, measure),
            Stat::CurrentRun(measure) => (self.current_run, measure),
        };
        Some(match measure {
            Measure::Distance => effort.distance as f64,
            Measure::Turns => effort.turns as f64,
            Measure::EffectiveDistance => effort.effective_distance,
        })
    }

    pub(super) fn add_turn(&mut self) {
        self.add(|effort| effort.turns += 1);
    }

    pub(super) fn add_distance(&mut self, half_steps: u32) {
        self.add(|effort| {
            effort.distance += u64::from(half_steps);
            effort.effective_distance += Effort::of_move(half_steps);
        });
    }

    pub(super) fn begin_run(&mut self) {
        (self.current_run, self.is_running) = (Effort::default(), true);
        let penalty = std::mem::take(&mut self.penalty);
        self.add(|effort| effort.effective_distance += penalty);
    }

    pub(super) fn finish_run(&mut self) {
        let is_best = self
            .best_run
            .is_none_or(|best| self.current_run.cost() < best.cost());
        if std::mem::take(&mut self.is_running) && is_best {
            self.best_run = Some(self.current_run);
        }
    }

    pub(super) fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub(super) fn reset(&mut self) {
        self.abandon_run();
        self.penalty = RESET_PENALTY;
    }

    fn add(&mut self, add: impl Fn(&mut Effort)) {
        add(&mut self.total);
        if self.is_running {
            add(&mut self.current_run);
        }
    }
}
