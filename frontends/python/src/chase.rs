//! What the PettingZoo class steps.

use anyhow::Context;
use numpy::PyArray1;
use numpy::prelude::*;
use parlour_core::Direction;
use parlour_learning::batch::{self, Observations};
use parlour_learning::pacman::Orders;
use parlour_learning::tasks::pacman::{self, Agent};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::arguments::{Object, whole};
use crate::arrays::shaped;
use crate::environments::{SpaceParts, parts_of};
use crate::error::Result;
use crate::options::Options;
use crate::pacman::{GHOST_NAMES, State};

#[pyclass(frozen, module = "parlour._native")]
pub struct Chase(pacman::Chase);

impl Chase {
    fn agent(&self, name: &str) -> anyhow::Result<Agent> {
        let found = self
            .0
            .agents()
            .into_iter()
            .find(|&agent| name_of(agent) == name);
        found.with_context(|| {
            format!(
                "{name:?} is not one of the agents: {}",
                self.agents().join(", ")
            )
        })
    }
}

fn name_of(agent: Agent) -> &'static str {
    agent.map_or("pacman", |ghost| GHOST_NAMES[ghost.index()])
}

#[pymethods]
impl Chase {
    #[new]
    fn new(options: &Bound<'_, PyDict>) -> Result<Self> {
        let options = Options(options);
        Ok(Self(pacman::Chase::new(
            options.pacman()?,
            options.encoding()?,
        )?))
    }

    fn agents(&self) -> Vec<&'static str> {
        self.0.agents().into_iter().map(name_of).collect()
    }

    fn space(&self, agent: &str) -> Result<SpaceParts> {
        Ok(parts_of(&self.0.space(self.agent(agent)?)))
    }

    fn begin(&self, seed: &Object<'_>) -> Result<State> {
        Ok(State(self.0.begin(whole(seed, "seed")?)))
    }

    /// The next state, each agent's reward, and whether the game has terminated or was truncated.
    /// An agent that has no action goes on by its own rule.
    fn step(
        &self,
        state: &State,
        actions: &Bound<'_, PyDict>,
    ) -> Result<(State, Vec<f64>, bool, bool)> {
        let (mut way, mut orders) = (None, Orders::default());
        for (name, action) in actions {
            let name = name.str()?.to_string();
            let action: usize = whole(&action, &format!("{name}'s action"))?;
            let chosen = Direction::ALL.get(action).with_context(|| {
                format!("{name}'s action is {action}, but it must be from 0 to 3 (up, left, down, right)")
            })?;

            match self.agent(&name)? {
                Some(ghost) => orders[ghost.index()] = Some(*chosen),
                None => way = Some(*chosen),
            }
        }

        let (next, rewards) = self.0.step(&state.0, way, orders);
        let is_truncated = next.ending() == Some(parlour_episode::Ending::OutOfTime);
        let is_terminated = next.ending().is_some() && !is_truncated;
        Ok((State(next), rewards, is_terminated, is_truncated))
    }

    fn observe<'py>(&self, py: Python<'py>, state: &State, agent: &str) -> Result<Object<'py>> {
        let agent = self.agent(agent)?;
        Ok(match self.0.observe(&state.0, agent) {
            Observations::Numbers(numbers) => numbers.into_pyarray(py).into_any(),
            Observations::Bytes(bytes) => {
                shaped(bytes.into_pyarray(py), None, self.0.shape())?.into_any()
            }
        })
    }

    fn mask<'py>(
        &self,
        py: Python<'py>,
        state: &State,
        agent: &str,
    ) -> Result<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_slice(
            py,
            &self.0.mask(&state.0, self.agent(agent)?),
        ))
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Object<'_>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((
            this.get_type().getattr("_restore")?,
            (this.get().0.to_stored(),),
        ))
    }

    /// Pickles name this method, so it must stay.
    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, stored: &str) -> Result<Self> {
        Ok(Self(pacman::Chase::from_stored(stored)?))
    }
}

/// The seed of the episode that follows that of `seed`.
#[pyfunction]
pub fn next_seed(seed: u64) -> u64 {
    batch::next_seed(seed)
}
