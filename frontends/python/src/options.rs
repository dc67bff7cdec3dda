//! Reads the keyword options of a state or an environment.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use numpy::PyReadonlyArray2;
use parlour_core::Size;
use parlour_episode::pacman::Rung;
use parlour_learning::pacman::Map;
use parlour_learning::tasks::{self, Encoding, Settings};
use parlour_maze::Maze;
use parlour_pacman::{Difficulty, Level, Start, Variant};
use pyo3::conversion::FromPyObjectOwned;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::arguments::{self, Object, choice, read, whole};
use crate::error::{Result, require};
use crate::maze;

/// The level that stands for a new one from each seed.
const GENERATED: &str = "generated";

/// A level by its name or its path, or from its text.
pub fn level(value: &Object<'_>) -> Result<Level> {
    if let Ok(text) = value.cast::<PyString>()
        && let text = text.to_cow()?
        && text.contains('\n')
    {
        return Ok(text.parse()?);
    }

    let name: PathBuf = read(value, "level", "a name, a path or the text of a level")?;
    let (level, warnings) = parlour::package::find_level(&name)?;
    Map::check(&level).with_context(|| name.display().to_string())?;
    for warning in warnings {
        arguments::warn(value.py(), &warning)?;
    }
    Ok(level)
}

/// The options that say how hard a game of Pac-Man is. One that is `None` has its usual value.
pub struct PacmanRules<'py> {
    pub rung: Option<Object<'py>>,
    pub difficulty: Option<Object<'py>>,
    pub ghost_count: Option<Object<'py>>,
    pub lives: Option<Object<'py>>,
    pub level_number: Option<Object<'py>>,
    pub random_start: Option<Object<'py>>,
}

impl PacmanRules<'_> {
    /// The options change the rung, if one is given, and otherwise the standard game from `start`.
    pub fn read(self, start: Start) -> Result<(Difficulty, Variant)> {
        let (mut difficulty, mut variant) = (Difficulty::default(), Variant::default());
        variant.start = start;
        if let Some(number) = self.rung {
            let (number, top) = (whole(&number, "rung")?, Rung::ALL.len());
            let rung = Rung::numbered(number)
                .with_context(|| format!("rung is {number}, but it must be from 1 to {top}"))?;
            (difficulty, variant) = (rung.difficulty, rung.variant);
        }

        if let Some(name) = self.difficulty {
            difficulty = choice(&name, "difficulty")?;
        }
        for (value, name, field) in [
            (self.ghost_count, "ghost_count", &mut variant.ghost_count),
            (self.lives, "lives", &mut variant.lives),
            (self.level_number, "level_number", &mut variant.level_number),
        ] {
            if let Some(value) = value {
                *field = whole(&value, name)?;
            }
        }
        if let Some(flag) = self.random_start {
            let is_random = read(&flag, "random_start", "True or False")?;
            variant.start = if is_random {
                Start::Random
            } else {
                Start::Spawn
            };
        }
        Ok((difficulty, variant))
    }
}

/// The options of an environment. The Python class has given each its default.
pub struct Options<'a, 'py>(pub &'a Bound<'py, PyDict>);

impl<'py> Options<'_, 'py> {
    pub fn encoding(&self) -> Result<Encoding> {
        Ok(Encoding::named(&self.read::<String>("obs", "a string")?)?)
    }

    pub fn settings(&self, game: &str) -> Result<Settings> {
        Ok(match game {
            "pacman" => Settings::Pacman(self.pacman()?),
            "maze" => Settings::Maze(tasks::maze::Settings {
                maze: self.maze()?,
                cells: self.size()?,
                algorithm: choice(&self.any("algorithm")?, "algorithm")?,
                braid: self.read("braid", "a number")?,
                random_start: self.read("random_start", "True or False")?,
            }),
            "navigate" => Settings::Navigate(tasks::navigate::Settings { size: self.size()? }),
            "slide" => Settings::Slide(tasks::slide::Settings {
                size: self.size()?,
                shuffle: choice(&self.any("shuffle")?, "shuffle")?,
                moves: self.read("moves", "a whole number")?,
            }),
            "mouse" => Settings::Mouse(tasks::mouse::Settings {
                maze: self.maze()?,
                cells: self.size()?,
            }),
            _ => return Err(anyhow!("there is no environment for {game}").into()),
        })
    }

    pub fn pacman(&self) -> Result<tasks::pacman::Settings> {
        let rules = PacmanRules {
            rung: self.given("rung")?,
            difficulty: self.given("difficulty")?,
            ghost_count: self.given("ghost_count")?,
            lives: self.given("lives")?,
            level_number: self.given("level_number")?,
            random_start: self.given("random_start")?,
        };
        let (difficulty, variant) = rules.read(Start::Random)?;

        Ok(tasks::pacman::Settings {
            levels: self.levels()?,
            difficulty,
            variant,
            life_cost: self.read("life_cost", "a number")?,
        })
    }

    fn levels(&self) -> Result<tasks::pacman::Levels> {
        let value = self.any("level")?;
        let (width, height) = (
            self.read("width", "a whole number")?,
            self.read("height", "a whole number")?,
        );

        if value.is_instance_of::<PyString>() && value.eq(GENERATED)? {
            let usual = Level::STANDARD_SIZE;
            let size = Size::new(
                Option::unwrap_or(width, usual.width),
                Option::unwrap_or(height, usual.height),
            );
            return Ok(tasks::pacman::Levels::Generated(size));
        }
        require(width.or(height).is_none(), || {
            format!("width and height are only for level={GENERATED:?}")
        })?;

        let is_list = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
        let values: Vec<Object> = if is_list {
            value.extract()?
        } else {
            vec![value]
        };
        let texts = values.iter().map(|value| Ok(level(value)?.to_string()));
        Ok(tasks::pacman::Levels::Given(texts.collect::<Result<_>>()?))
    }

    /// The Python class gives a maze as its walls, its start and its goals.
    fn maze(&self) -> Result<Option<Maze>> {
        let Some(value) = self.given("maze")? else {
            return Ok(None);
        };
        let (walls, start, goals): (PyReadonlyArray2<u8>, Option<Object>, Vec<Object>) =
            value.extract()?;
        Ok(Some(maze::marked(
            maze::to_maze(&walls)?,
            start.as_ref(),
            &goals,
        )?))
    }

    fn size(&self) -> PyResult<Size> {
        let side = |name| whole(&self.any(name)?, name);
        Ok(Size::new(side("width")?, side("height")?))
    }

    fn read<T: FromPyObjectOwned<'py>>(&self, name: &str, kind: &str) -> PyResult<T> {
        read(&self.any(name)?, name, kind)
    }

    fn given(&self, name: &str) -> PyResult<Option<Object<'py>>> {
        Ok(Some(self.any(name)?).filter(|value| !value.is_none()))
    }

    fn any(&self, name: &str) -> PyResult<Object<'py>> {
        self.0.as_any().get_item(name)
    }
}
