//! What a step or a reset gives back, as flat arrays with a row for each environment.

use parlour_episode::Ending;

use super::Rules;
use super::slot::Slot;
use crate::canvas::Zoom;
use crate::tasks::{Encoding, Task};

#[derive(Clone, Debug, PartialEq)]
pub enum Observations {
    Numbers(Vec<f32>),
    Bytes(Vec<u8>),
}

/// A step gives each array the right length, so the caller may keep them or take them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outputs {
    /// The observations are in one of these two, and the other is empty.
    pub features: Vec<f32>,
    pub bytes: Vec<u8>,
    pub masks: Vec<i8>,
    pub rewards: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
    pub solved: Vec<bool>,
    pub scores: Vec<f64>,
}

/// The rows of some of the environments.
pub(super) struct Part<'a> {
    features: &'a mut [f32],
    bytes: &'a mut [u8],
    masks: &'a mut [i8],
    rewards: &'a mut [f64],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
    solved: &'a mut [bool],
    scores: &'a mut [f64],
}

/// How many features and how many bytes one observation has.
fn row_lengths<T>(rules: &Rules<T>) -> (usize, usize) {
    match rules.options.encoding {
        Encoding::Features => (rules.space.length, 0),
        Encoding::Planes | Encoding::Rgb => (0, rules.space.length),
    }
}

impl Outputs {
    #[inline]
    pub(super) fn whole<T: Task>(&mut self, rules: &Rules<T>) -> Part<'_> {
        fn sized<V: Clone + Default>(values: &mut Vec<V>, length: usize) -> &mut [V] {
            values.resize(length, V::default());
            values
        }

        let (count, (features, bytes)) = (rules.options.count, row_lengths(rules));
        Part {
            features: sized(&mut self.features, count * features),
            bytes: sized(&mut self.bytes, count * bytes),
            masks: sized(&mut self.masks, count * T::ACTIONS.len()),
            rewards: sized(&mut self.rewards, count),
            terminated: sized(&mut self.terminated, count),
            truncated: sized(&mut self.truncated, count),
            solved: sized(&mut self.solved, count),
            scores: sized(&mut self.scores, count),
        }
    }
}

impl<'a> Part<'a> {
    /// Splits off the first `count` rows.
    pub fn take<T: Task>(&mut self, count: usize, rules: &Rules<T>) -> Self {
        fn first<'a, V>(values: &mut &'a mut [V], length: usize) -> &'a mut [V] {
            values
                .split_off_mut(..length)
                .expect("there is a row for each environment")
        }

        let (features, bytes) = row_lengths(rules);
        Self {
            features: first(&mut self.features, count * features),
            bytes: first(&mut self.bytes, count * bytes),
            masks: first(&mut self.masks, count * T::ACTIONS.len()),
            rewards: first(&mut self.rewards, count),
            terminated: first(&mut self.terminated, count),
            truncated: first(&mut self.truncated, count),
            solved: first(&mut self.solved, count),
            scores: first(&mut self.scores, count),
        }
    }

    #[inline]
    pub fn write<T: Task>(&mut self, index: usize, rules: &Rules<T>, slot: &Slot<T>, reward: f64) {
        let (task, episode) = (&rules.task, &slot.episode);
        let row = |length: usize| index * length..(index + 1) * length;

        let observation = row(rules.space.length);
        match rules.options.encoding {
            Encoding::Features => task.write_features(episode, &mut self.features[observation]),
            Encoding::Planes => task.write_planes(episode, &mut self.bytes[observation]),
            Encoding::Rgb => task
                .draw(episode, Zoom::Small)
                .write_rgb(&mut self.bytes[observation]),
        }
        T::write_mask(episode, &mut self.masks[row(T::ACTIONS.len())]);

        let ending = T::ending(episode);
        self.rewards[index] = reward;
        self.terminated[index] = matches!(ending, Some(Ending::Solved | Ending::Failed));
        self.truncated[index] = slot.is_truncated(rules);
        self.solved[index] = ending == Some(Ending::Solved);
        self.scores[index] = T::score(episode);
    }
}
