//! What `parlour.pacman` is made of.

mod state;

use std::borrow::Cow;

use anyhow::Context;
use parlour_core::{Direction, Size};
use parlour_learning::pacman as learning;
use parlour_pacman::{GhostName, GhostState, Playlist, generate};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

pub use self::state::State;
use crate::arguments::{self, Object, whole};
use crate::error::Result;

/// The ghosts' names, in the order of [`GhostName::ALL`].
pub const GHOST_NAMES: [&str; 4] = ["blinky", "pinky", "inky", "clyde"];

pub fn ghost_named(name: &str) -> anyhow::Result<GhostName> {
    let index = GHOST_NAMES.iter().position(|&known| known == name);
    let names = || GHOST_NAMES.join(", ");
    Ok(GhostName::ALL
        [index.with_context(|| format!("{name:?} is not a ghost; they are {}", names()))?])
}

/// A direction by its name. `None` and `"none"` both mean to go on as before.
#[inline]
fn read_move(value: &Object<'_>) -> Result<Option<Direction>> {
    let Ok(text) = value.cast::<PyString>() else {
        let none: Option<String> = arguments::read(value, "a move", r#"a string such as "left""#)?;
        return Ok(none.and(None));
    };
    Ok(match text.to_str()? {
        "up" => Some(Direction::Up),
        "left" => Some(Direction::Left),
        "down" => Some(Direction::Down),
        "right" => Some(Direction::Right),
        "none" => None,
        other => Some(other.parse()?),
    })
}

/// A ghost, as a State shows it.
#[pyclass(frozen, eq, hash, get_all, module = "parlour.pacman")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Ghost {
    /// "blinky", "pinky", "inky" or "clyde".
    name: Cow<'static, str>,
    /// The row and the column of the cell that it is mostly in.
    at: (usize, usize),
    /// The direction that it faces.
    heading: Cow<'static, str>,
    /// "house", "scatter", "chase", "frightened" or "eyes".
    state: Cow<'static, str>,
    /// Whether it would catch Pac-Man.
    dangerous: bool,
}

impl Ghost {
    fn of(ghost: parlour_pacman::GhostView) -> Self {
        Self {
            name: GHOST_NAMES[ghost.name.index()].into(),
            at: arguments::pair(ghost.actor.cell),
            heading: ghost.actor.heading.name().into(),
            state: match ghost.state {
                GhostState::House => "house",
                GhostState::Scatter => "scatter",
                GhostState::Chase => "chase",
                GhostState::Frightened => "frightened",
                GhostState::Eyes => "eyes",
            }
            .into(),
            dangerous: !matches!(ghost.state, GhostState::Frightened | GhostState::Eyes),
        }
    }
}

#[pymethods]
impl Ghost {
    fn __repr__(&self) -> String {
        let Self {
            name,
            at,
            heading,
            state,
            ..
        } = self;
        format!("Ghost(name='{name}', at={at:?}, heading='{heading}', state='{state}')")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let fields = (
            &self.name,
            self.at,
            &self.heading,
            &self.state,
            self.dangerous,
        );
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, fields.into_pyobject(py)?.into_any()))
    }

    /// Pickles name this method, so it must stay.
    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        name: String,
        at: (usize, usize),
        heading: String,
        state: String,
        dangerous: bool,
    ) -> Self {
        Self {
            name: name.into(),
            at,
            heading: heading.into(),
            state: state.into(),
            dangerous,
        }
    }
}

/// Follows the judge's game from its messages.
#[pyclass(module = "parlour._native")]
#[derive(Default)]
pub struct Mirror(learning::Mirror);

#[pymethods]
impl Mirror {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn hear(&mut self, line: &str) -> Result<Option<State>> {
        Ok(self.0.hear(line)?.map(State))
    }

    /// Returns the line to send to the judge.
    fn answer(&mut self, choice: &Object<'_>) -> Result<&'static str> {
        let way = read_move(choice)?;
        self.0.answer(way)?;
        Ok(way.map_or("none", Direction::name))
    }
}

#[pyfunction]
pub fn level_names() -> Vec<String> {
    let playlist = Playlist::built_in();
    playlist
        .levels()
        .map(|level| level.title().to_lowercase().replace(' ', "-"))
        .collect()
}

#[pyfunction]
pub fn generate_level(
    width: &Object<'_>,
    height: &Object<'_>,
    seed: &Object<'_>,
) -> Result<String> {
    let size = Size::new(whole(width, "width")?, whole(height, "height")?);
    Ok(generate(size, whole(seed, "seed")?)?.to_string())
}
