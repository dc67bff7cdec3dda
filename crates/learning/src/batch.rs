//! Any number of environments of one task, which step together.
//!
//! A single environment is a batch of one, so the two cannot come to differ.

mod outputs;
mod slot;
mod space;
mod stored;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use self::outputs::Part;
pub use self::outputs::{Observations, Outputs};
use self::slot::Slot;
pub use self::slot::next_seed;
pub use self::space::Space;
pub use self::stored::from_stored;
use crate::canvas::{Canvas, Zoom};
use crate::pacman::State;
use crate::tasks::maze::MazeTask;
use crate::tasks::mouse::MouseTask;
use crate::tasks::navigate::NavigateTask;
use crate::tasks::pacman::PacmanTask;
use crate::tasks::slide::SlideTask;
use crate::tasks::{Encoding, Settings, Task};

const MAX_ENVIRONMENTS: usize = 1 << 20;
/// The most memory that the observations of one step may take.
const MAX_OBSERVATION_MIB: usize = 2048;

/// The names here are part of the stored form of a batch.
#[derive(Clone, Deserialize, Serialize)]
pub struct Options {
    pub settings: Settings,
    pub encoding: Encoding,
    pub count: usize,
    /// An episode is cut short after this many steps.
    pub max_steps: Option<u64>,
    /// Whether the step after an episode's last starts the next episode.
    pub resets_itself: bool,
}

/// What a reset does to one environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    /// Leaves its episode as it is.
    Keep,
    /// Starts the episode of this seed, from which the seeds of later episodes follow too.
    Seed(u64),
    /// Starts the next episode. One that has never had a seed takes this one.
    Next { first_seed: u64 },
}

/// A batch of any task. An `index` picks one of its environments.
pub trait Environments: Send + Sync {
    fn options(&self) -> &Options;

    fn space(&self) -> &Space;

    fn action_names(&self) -> &'static [&'static str];

    /// Resets as `resets` says, and fills `out` for every environment.
    fn reset(&mut self, resets: &[Reset], out: &mut Outputs) -> Result<()> {
        self.reset_observed(resets, out, &mut || Ok(()))
    }

    /// As `reset`, but it calls `observer` before each new episode. If that fails, nothing changes.
    fn reset_observed(
        &mut self,
        resets: &[Reset],
        out: &mut Outputs,
        observer: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()>;

    /// Plays an action in each environment, and fills `out`. The work is cut into `parts`, which
    /// may run on different threads. If any action is wrong, nothing is played.
    fn step(&mut self, actions: &[i64], parts: usize, out: &mut Outputs) -> Result<()>;

    /// The seed of the episode that is being played.
    fn seed(&self, index: usize) -> Result<u64>;

    fn picture(&self, index: usize) -> Result<Canvas>;

    fn text(&self, index: usize) -> Result<String>;

    fn state(&self, index: usize) -> Result<State>;

    fn copy(&self) -> Box<dyn Environments>;

    fn to_stored(&self) -> String;
}

pub fn new(options: Options) -> Result<Box<dyn Environments>> {
    build(options, Vec::new())
}

fn build(options: Options, slots: Vec<slot::Stored>) -> Result<Box<dyn Environments>> {
    match options.settings.clone() {
        Settings::Pacman(it) => Batch::boxed(PacmanTask::new(it)?, options, slots),
        Settings::Maze(it) => Batch::boxed(MazeTask::new(it)?, options, slots),
        Settings::Navigate(it) => Batch::boxed(NavigateTask::new(it)?, options, slots),
        Settings::Slide(it) => Batch::boxed(SlideTask::new(it)?, options, slots),
        Settings::Mouse(it) => Batch::boxed(MouseTask::new(it)?, options, slots),
    }
}

/// All that the environments of a batch, and its copies, share.
struct Rules<T> {
    task: T,
    options: Options,
    space: Space,
}

struct Batch<T: Task> {
    rules: Arc<Rules<T>>,
    /// It is empty until the first reset.
    slots: Vec<Slot<T>>,
}

impl<T: Task> Batch<T> {
    fn boxed(task: T, options: Options, slots: Vec<slot::Stored>) -> Result<Box<dyn Environments>> {
        let (count, space) = (options.count, Space::of(&task, options.encoding));
        ensure!(
            (1..=MAX_ENVIRONMENTS).contains(&count),
            "num_envs is {count}, but it must be from 1 to {MAX_ENVIRONMENTS}"
        );
        ensure!(
            count.saturating_mul(space.bytes()) >> 20 < MAX_OBSERVATION_MIB,
            "the observations of one step would take over {MAX_OBSERVATION_MIB} MiB"
        );
        ensure!(
            options.max_steps != Some(0),
            "max_episode_steps must be at least 1"
        );
        ensure!(
            slots.is_empty() || slots.len() == count,
            "some environments are missing"
        );

        let rules = Arc::new(Rules {
            task,
            options,
            space,
        });
        let slots = slots
            .into_iter()
            .map(|stored| Slot::restore(&rules, stored));
        let slots = slots.collect::<Result<_>>()?;
        Ok(Box::new(Self { rules, slots }))
    }

    fn slot(&self, index: usize) -> Result<&Slot<T>> {
        self.require_reset()?;
        let count = self.slots.len();
        self.slots
            .get(index)
            .with_context(|| format!("there is no environment {index} among {count}"))
    }

    fn require_reset(&self) -> Result<()> {
        ensure!(!self.slots.is_empty(), NotReset);
        Ok(())
    }

    fn require_one_each(&self, given: usize, what: &str) -> Result<()> {
        let count = self.rules.options.count;
        ensure!(
            given == count,
            "there are {given} {what} for {count} environments"
        );
        Ok(())
    }
}

/// The error of using an environment before its first reset.
#[derive(Debug)]
pub struct NotReset;

impl std::fmt::Display for NotReset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("there is no episode yet; call reset() first")
    }
}

impl<T: Task> Environments for Batch<T> {
    fn options(&self) -> &Options {
        &self.rules.options
    }

    fn space(&self) -> &Space {
        &self.rules.space
    }

    fn action_names(&self) -> &'static [&'static str] {
        T::ACTIONS
    }

    fn reset_observed(
        &mut self,
        resets: &[Reset],
        out: &mut Outputs,
        observer: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        self.require_one_each(resets.len(), "seeds")?;
        if resets.contains(&Reset::Keep) {
            self.require_reset()?;
        }

        let rules = &*self.rules;
        let mut fresh = Vec::new();
        for (index, &reset) in resets.iter().enumerate() {
            let seed = match (self.slots.get(index), reset) {
                (_, Reset::Keep) => continue,
                (Some(slot), Reset::Next { .. }) => next_seed(slot.seed),
                (_, Reset::Seed(seed) | Reset::Next { first_seed: seed }) => seed,
            };
            observer()?;
            fresh.push((index, Slot::new(rules, seed)));
        }
        for (index, slot) in fresh {
            match self.slots.get_mut(index) {
                Some(old) => *old = slot,
                None => self.slots.push(slot),
            }
        }

        let mut part = out.whole(rules);
        for (index, slot) in self.slots.iter().enumerate() {
            part.write(index, rules, slot, 0.0);
        }
        Ok(())
    }

    fn step(&mut self, actions: &[i64], parts: usize, out: &mut Outputs) -> Result<()> {
        self.require_reset()?;
        self.require_one_each(actions.len(), "actions")?;
        let last = T::ACTIONS.len() as i64 - 1;
        if let Some(action) = actions.iter().find(|action| !(0..=last).contains(action)) {
            let names = T::ACTIONS.join(", ");
            anyhow::bail!("the action is {action}, but it must be from 0 to {last} ({names})");
        }

        let rules = &*self.rules;
        let play = |slots: &mut [Slot<T>], actions: &[i64], mut part: Part| {
            for (index, (slot, &action)) in slots.iter_mut().zip(actions).enumerate() {
                let reward = slot.step(rules, action as u8);
                part.write(index, rules, slot, reward);
            }
        };
        if parts <= 1 {
            play(&mut self.slots, actions, out.whole(rules));
            return Ok(());
        }

        let length = actions.len().div_ceil(parts);
        let mut rest = out.whole(rules);
        let chunks = self.slots.chunks_mut(length).zip(actions.chunks(length));
        let jobs = chunks.map(|(slots, actions)| (slots, actions, rest.take(actions.len(), rules)));

        #[cfg(feature = "rayon")]
        rayon::in_place_scope(|scope| {
            for (slots, actions, part) in jobs {
                scope.spawn(|_| play(slots, actions, part));
            }
        });
        #[cfg(not(feature = "rayon"))]
        jobs.for_each(|(slots, actions, part)| play(slots, actions, part));
        Ok(())
    }

    fn seed(&self, index: usize) -> Result<u64> {
        Ok(self.slot(index)?.seed)
    }

    fn picture(&self, index: usize) -> Result<Canvas> {
        Ok(self
            .rules
            .task
            .draw(&self.slot(index)?.episode, Zoom::Large))
    }

    fn text(&self, index: usize) -> Result<String> {
        Ok(T::text(&self.slot(index)?.episode))
    }

    fn state(&self, index: usize) -> Result<State> {
        let slot = self.slot(index)?;
        let state = self.rules.task.state(slot.seed, &slot.actions);
        state.context("only Pac-Man has a state for search")
    }

    fn copy(&self) -> Box<dyn Environments> {
        Box::new(Self {
            rules: Arc::clone(&self.rules),
            slots: self.slots.iter().map(Slot::copy).collect(),
        })
    }

    fn to_stored(&self) -> String {
        stored::seal(
            &self.rules.options,
            self.slots.iter().map(Slot::to_stored).collect(),
        )
    }
}
