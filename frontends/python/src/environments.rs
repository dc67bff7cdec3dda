//! What the Gymnasium classes step: one environment, or a batch of them.

use std::mem::take;

use numpy::prelude::*;
use numpy::{PyArray1, PyArray3, PyReadonlyArray1};
use parlour_learning::batch::{self, Outputs, Reset, Space};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::arguments::{Object, whole};
use crate::arrays::{self, shaped};
use crate::error::Result;
use crate::jobs;
use crate::options::Options;
use crate::pacman::State;

/// With fewer environments than this, giving up the GIL would cost more than a step does.
const MIN_TO_DETACH: usize = 32;

type Info<'py> = Bound<'py, PyDict>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;
type BatchStep<'py> = (
    Object<'py>,
    Array<'py, f64>,
    Array<'py, bool>,
    Array<'py, bool>,
    Info<'py>,
);

/// An observation's shape, its highest byte (or None for features), and the names of its parts.
pub type SpaceParts = (Vec<usize>, Option<u8>, Vec<String>);

pub fn parts_of(space: &Space) -> SpaceParts {
    (space.shape.clone(), space.max_byte, space.names.clone())
}

#[pyclass(module = "parlour._native")]
pub struct Environments {
    batch: Box<dyn batch::Environments>,
    outputs: Outputs,
}

impl Environments {
    fn of(batch: Box<dyn batch::Environments>) -> Self {
        Self {
            batch,
            outputs: Outputs::default(),
        }
    }

    /// The observation and the info of a single environment. They are copied, so that the next
    /// step can use the same memory.
    fn single<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Info<'py>)> {
        let (out, space) = (&self.outputs, self.batch.space());
        let observation = match space.max_byte {
            None => PyArray1::from_slice(py, &out.features).into_any(),
            Some(_) => shaped(PyArray1::from_slice(py, &out.bytes), None, &space.shape)?.into_any(),
        };

        let info = PyDict::new(py);
        info.set_item(
            intern!(py, "action_mask"),
            PyArray1::from_slice(py, &out.masks),
        )?;
        info.set_item(intern!(py, "score"), out.scores[0])?;
        info.set_item(intern!(py, "is_success"), out.solved[0])?;
        Ok((observation, info))
    }

    /// The observations and the info of a batch. NumPy takes over their memory.
    fn batched<'py>(&mut self, py: Python<'py>) -> PyResult<(Object<'py>, Info<'py>)> {
        let (out, space) = (&mut self.outputs, self.batch.space());
        let (count, actions) = (self.batch.options().count, self.batch.action_names().len());
        let observations = match space.max_byte {
            None => shaped(
                take(&mut out.features).into_pyarray(py),
                Some(count),
                &space.shape,
            )?
            .into_any(),
            Some(_) => shaped(
                take(&mut out.bytes).into_pyarray(py),
                Some(count),
                &space.shape,
            )?
            .into_any(),
        };

        let info = PyDict::new(py);
        let masks = PyArray1::from_slice(py, &out.masks).reshape([count, actions])?;
        info.set_item(intern!(py, "action_mask"), masks)?;
        info.set_item(intern!(py, "score"), PyArray1::from_slice(py, &out.scores))?;
        info.set_item(
            intern!(py, "is_success"),
            PyArray1::from_slice(py, &out.solved),
        )?;
        // Gymnasium pairs each entry with one that says which environments have it.
        for name in [
            intern!(py, "_action_mask"),
            intern!(py, "_score"),
            intern!(py, "_is_success"),
        ] {
            info.set_item(name, vec![true; count].into_pyarray(py))?;
        }
        Ok((observations, info))
    }
}

fn reset_of(seed: &Object<'_>, first_seed: u64) -> PyResult<Reset> {
    Ok(match seed.is_none() {
        true => Reset::Next { first_seed },
        false => Reset::Seed(whole(seed, "seed")?),
    })
}

#[pymethods]
impl Environments {
    /// Without `num_envs` it is a single environment, which does not reset itself.
    #[new]
    #[pyo3(signature = (game, options, num_envs=None, max_episode_steps=None))]
    fn new(
        game: &str,
        options: &Bound<'_, PyDict>,
        num_envs: Option<Object<'_>>,
        max_episode_steps: Option<Object<'_>>,
    ) -> Result<Self> {
        let options = Options(options);
        Ok(Self::of(batch::new(batch::Options {
            settings: options.settings(game)?,
            encoding: options.encoding()?,
            resets_itself: num_envs.is_some(),
            count: num_envs.map_or(Ok(1), |count| whole(&count, "num_envs"))?,
            max_steps: max_episode_steps
                .map(|steps| whole(&steps, "max_episode_steps"))
                .transpose()?,
        })?))
    }

    fn space(&self) -> SpaceParts {
        parts_of(self.batch.space())
    }

    fn action_names(&self) -> Vec<&'static str> {
        self.batch.action_names().to_vec()
    }

    /// `first_seed` is used if the environment has never had a seed.
    fn reset<'py>(
        &mut self,
        seed: &Object<'py>,
        first_seed: u64,
    ) -> Result<(Object<'py>, Info<'py>)> {
        self.batch
            .reset(&[reset_of(seed, first_seed)?], &mut self.outputs)?;
        Ok(self.single(seed.py())?)
    }

    fn step<'py>(
        &mut self,
        action: &Object<'py>,
    ) -> Result<(Object<'py>, f64, bool, bool, Info<'py>)> {
        self.batch
            .step(&[whole(action, "the action")?], 1, &mut self.outputs)?;
        let ((observation, info), out) = (self.single(action.py())?, &self.outputs);
        Ok((
            observation,
            out.rewards[0],
            out.terminated[0],
            out.truncated[0],
            info,
        ))
    }

    /// Resets each environment whose flag in `mask` is set.
    fn reset_batch<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Object<'py>>,
        first_seed: u64,
        mask: Vec<bool>,
    ) -> Result<(Object<'py>, Info<'py>)> {
        let mut resets = Vec::new();
        for (index, seed) in seeds.iter().enumerate() {
            resets.push(match mask.get(index) {
                Some(false) => Reset::Keep,
                _ => reset_of(seed, first_seed.wrapping_add(index as u64))?,
            });
        }
        let (out, mut check) = (&mut self.outputs, jobs::signal_check());
        py.detach(|| self.batch.reset_observed(&resets, out, &mut check))?;
        Ok(self.batched(py)?)
    }

    fn step_batch<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        threads: usize,
    ) -> Result<BatchStep<'py>> {
        let (py, actions) = (actions.py(), actions.to_vec()?);
        let mut step = || self.batch.step(&actions, threads, &mut self.outputs);

        if threads > 1 {
            let pool = jobs::pool(py, Some(threads))?;
            py.detach(|| pool.install(step))?;
        } else if actions.len() >= MIN_TO_DETACH {
            py.detach(step)?;
        } else {
            step()?;
        }

        let ((observations, info), out) = (self.batched(py)?, &self.outputs);
        let [terminated, truncated] =
            [&out.terminated, &out.truncated].map(|flags| PyArray1::from_slice(py, flags));
        Ok((
            observations,
            PyArray1::from_slice(py, &out.rewards),
            terminated,
            truncated,
            info,
        ))
    }

    fn seed(&self, index: usize) -> Result<u64> {
        Ok(self.batch.seed(index)?)
    }

    fn picture<'py>(&self, py: Python<'py>, index: usize) -> Result<Bound<'py, PyArray3<u8>>> {
        Ok(arrays::from_canvas(py, &self.batch.picture(index)?)?)
    }

    fn text(&self, index: usize) -> Result<String> {
        Ok(self.batch.text(index)?)
    }

    fn state(&self, index: &Object<'_>) -> Result<State> {
        Ok(State(self.batch.state(whole(index, "index")?)?))
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        Self::of(self.batch.copy())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((
            this.get_type().getattr("_restore")?,
            (this.try_borrow()?.batch.to_stored(),),
        ))
    }

    /// Pickles name this method, so it must stay.
    #[classmethod]
    fn _restore(class: &Bound<'_, PyType>, stored: &str) -> Result<Self> {
        Ok(Self::of(class.py().detach(|| batch::from_stored(stored))?))
    }
}
