//! `parlour.pacman.State`

use std::path::PathBuf;

use numpy::{PyArray2, PyArray3};
use parlour_core::{BitGrid, Direction};
use parlour_episode::Ending;
use parlour_learning::pacman::{self as learning, Map, Orders};
use parlour_pacman::{CellKind, Game, Start, Ways};
use parlour_play::stored::LevelFolder;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyMapping, PyTuple, PyType};

use super::{GHOST_NAMES, Ghost, ghost_named, read_move};
use crate::arguments::{self, Object, pair, position, whole};
use crate::arrays;
use crate::error::{Result, require};
use crate::options::{self, PacmanRules};

/// One level of Pac-Man, at a moment when he must choose a move or the game has ended.
///
/// A state never changes: `after` makes a new one. States can be compared, hashed and pickled.
/// Positions are (row, column).
///
/// `level` is a built-in level's name, a path, or the text of a level. `rung` picks a setting from
/// the ladder, and the other options change it or the standard game.
#[pyclass(frozen, eq, hash, module = "parlour.pacman")]
#[derive(PartialEq, Eq, Hash)]
pub struct State(pub learning::State);

impl State {
    fn game(&self) -> &Game {
        self.0.game()
    }

    fn cells_with<'py>(
        &self,
        py: Python<'py>,
        kinds: &[CellKind],
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (game, level) = (self.game(), self.game().level());
        let cells = level.size().points();
        let found =
            cells.filter(|&cell| game.has_pellet(cell) && kinds.contains(&level.cell(cell).kind()));
        PyTuple::new(py, Vec::from_iter(found.map(pair)))
    }

    fn read_orders(&self, ghosts: &Object<'_>) -> Result<Orders> {
        let ghosts: Bound<PyMapping> =
            arguments::read(ghosts, "ghosts", r#"a dict such as {"blinky": "left"}"#)?;
        let mut orders = Orders::default();

        for item in ghosts.items()? {
            let (name, way): (Object, Object) = item.extract()?;
            let name: String = arguments::read(&name, "a ghost's name", "a string")?;
            let index = ghost_named(&name)?.index();
            require(index < self.game().ghosts().count(), || {
                format!("{name} is not in this game")
            })?;
            orders[index] = read_move(&way)?;
        }
        Ok(orders)
    }
}

fn steps_or_infinity(py: Python<'_>, steps: Option<u16>) -> PyResult<Object<'_>> {
    use pyo3::IntoPyObjectExt;

    match steps {
        Some(steps) => steps.into_bound_py_any(py),
        None => f64::INFINITY.into_bound_py_any(py),
    }
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (
        level=None, *, seed=None, difficulty=None, ghost_count=None, lives=None, level_number=None,
        random_start=None, rung=None,
    ))]
    #[pyo3(
        text_signature = "(level='front-parlour', *, seed=0, difficulty=None, ghost_count=None, \
        lives=None, level_number=None, random_start=None, rung=None)"
    )]
    #[expect(
        clippy::too_many_arguments,
        reason = "they are Python's keyword arguments"
    )]
    fn new<'py>(
        level: Option<Object<'py>>,
        seed: Option<Object<'py>>,
        difficulty: Option<Object<'py>>,
        ghost_count: Option<Object<'py>>,
        lives: Option<Object<'py>>,
        level_number: Option<Object<'py>>,
        random_start: Option<Object<'py>>,
        rung: Option<Object<'py>>,
    ) -> Result<Self> {
        let level = match level {
            Some(level) => options::level(&level)?,
            None => LevelFolder::built_in("front-parlour").expect("it is built in"),
        };
        let rules = PacmanRules {
            rung,
            difficulty,
            ghost_count,
            lives,
            level_number,
            random_start,
        };
        let (difficulty, variant) = rules.read(Start::Spawn)?;
        let seed = seed.map_or(Ok(0), |seed| whole(&seed, "seed"))?;
        Ok(Self(learning::State::new(
            Map::new(level)?,
            difficulty,
            variant,
            seed,
        )?))
    }

    /// The moves that Pac-Man can make, in the order up, left, down, right. There are none once
    /// the game is done.
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        static TUPLES: [PyOnceLock<Py<PyTuple>>; 16] = [const { PyOnceLock::new() }; 16];

        let ways = self.0.legal();
        let bits = Direction::ALL.map(|way| usize::from(ways.contains(way)) << way.index());
        let make = || {
            PyTuple::new(py, Vec::from_iter(ways.iter().map(Direction::name))).map(Bound::unbind)
        };
        Ok(TUPLES[bits.iter().sum::<usize>()]
            .get_or_try_init(py, make)?
            .bind(py)
            .clone())
    }

    /// The state at Pac-Man's next decision, after he has made `move`.
    ///
    /// `move` is one of `legal()`, or None to go on as before. `ghosts` maps ghosts' names to the
    /// ways that they take if they come to a junction, as `ghost_moves` gives them. Any other ghost
    /// follows its own rule. If he is caught, the result is the start of his next life.
    #[pyo3(signature = (r#move, ghosts=None))]
    fn after(&self, r#move: &Object<'_>, ghosts: Option<&Object<'_>>) -> Result<Self> {
        let orders = ghosts.map_or(Ok(Orders::default()), |ghosts| self.read_orders(ghosts))?;
        Ok(Self(self.0.after(read_move(r#move)?, orders)?))
    }

    /// Every way in which the ghosts can answer `move`, each as a dict for `after`.
    ///
    /// Only a ghost that comes to a junction during the move has a choice. If none does, there is
    /// one answer, which is an empty dict. In the rare move in which a ghost comes to two
    /// junctions, it follows its own rule at the second.
    fn ghost_moves<'py>(&self, r#move: &Object<'py>) -> Result<Vec<Bound<'py, PyDict>>> {
        let mut answers = vec![PyDict::new(r#move.py())];
        let choices = GHOST_NAMES
            .into_iter()
            .zip(self.0.ghost_ways(read_move(r#move)?)?);

        for (name, ways) in choices.filter(|&(_, ways)| ways != Ways::NONE) {
            for answer in std::mem::take(&mut answers) {
                for way in ways.iter() {
                    let longer = answer.copy()?;
                    longer.set_item(name, way.name())?;
                    answers.push(longer);
                }
            }
        }
        Ok(answers)
    }

    /// The same position, with all that is left to chance drawn from `seed`. Search from such a
    /// state cannot foresee how the real game's ghosts will turn.
    fn reseed(&self, seed: &Object<'_>) -> Result<Self> {
        Ok(Self(self.0.reseeded(whole(seed, "seed")?)))
    }

    /// The steps on a shortest walk between two cells, or `math.inf` if there is none.
    fn distance<'py>(&self, a: &Object<'py>, b: &Object<'py>) -> Result<Object<'py>> {
        let map = self.0.map();
        let (from, to) = (position(a, "a", map.size())?, position(b, "b", map.size())?);
        if let Some(&wall) = [from, to]
            .iter()
            .find(|&&cell| map.level().cell(cell).is_wall())
        {
            require(false, || format!("{:?} is a wall", pair(wall)))?;
        }
        Ok(steps_or_infinity(a.py(), map.distance(from, to))?)
    }

    /// Writes the game so far as a replay, which `parlour pacman replay` and the site can show.
    fn save_replay(&self, path: PathBuf) -> Result<()> {
        let mut file = Vec::new();
        self.0.to_recording()?.write(&mut file)?;
        Ok(parlour::package::write_file(&path, &file)?)
    }

    /// The game as a picture, with the shape (height, width, 3).
    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        arrays::from_canvas(py, &self.0.picture())
    }

    /// The points scored so far.
    #[getter]
    fn score(&self) -> u64 {
        self.game().score()
    }

    /// The lives left, counting the one in play.
    #[getter]
    fn lives(&self) -> u32 {
        self.game().lives()
    }

    /// Whether the level is cleared, the lives are gone, or ten minutes of play have passed.
    #[getter]
    fn done(&self) -> bool {
        self.0.ending().is_some()
    }

    /// Whether the level is cleared.
    #[getter]
    fn won(&self) -> bool {
        self.0.ending() == Some(Ending::Solved)
    }

    /// The sixtieths of a second since the game began.
    #[getter]
    fn tick(&self) -> u64 {
        self.game().ticks()
    }

    /// The ticks until frightened ghosts recover, or 0.
    #[getter]
    fn fright_ticks(&self) -> u32 {
        self.game().fright_ticks_left()
    }

    /// Pac-Man's cell.
    #[getter]
    fn pacman(&self) -> (usize, usize) {
        pair(self.game().pacman().cell)
    }

    /// The direction that Pac-Man faces.
    #[getter]
    fn heading(&self) -> &'static str {
        self.game().pacman().heading.name()
    }

    /// The ghosts that are in this game.
    #[getter]
    fn ghosts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Vec::from_iter(self.game().ghosts().map(Ghost::of)))
    }

    /// The cell of each pellet that is left, power pellets included, in reading order.
    #[getter]
    fn pellets<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.cells_with(py, &[CellKind::Pellet, CellKind::Power])
    }

    /// The cell of each power pellet that is left.
    #[getter]
    fn power_pellets<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.cells_with(py, &[CellKind::Power])
    }

    /// How many pellets must still be eaten to clear the level.
    #[getter]
    fn pellets_left(&self) -> u32 {
        self.game().pellets_left()
    }

    /// The steps from Pac-Man to the nearest pellet, or 0 once the level is cleared.
    #[getter]
    fn pellet_distance(&self) -> u16 {
        self.0.pellet_distance().unwrap_or(0)
    }

    /// The fruit's cell, or None.
    #[getter]
    fn fruit(&self) -> Option<(usize, usize)> {
        self.game().fruit().map(|(_, cell)| pair(cell))
    }

    /// The level as an array, in which True is a wall.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<bool>>> {
        let level = self.game().level();
        arrays::from_grid(
            py,
            &BitGrid::from_fn(level.size(), |cell| level.cell(cell).is_wall()),
        )
    }

    /// A 64-bit key of the position, for a transposition table. It covers the game's timers and
    /// each actor's exact place, but not the score, the time played or the seed. Compare only keys
    /// of one level and one difficulty. They may differ between releases.
    #[getter]
    fn key(&self) -> u64 {
        self.game().position_key()
    }

    fn __str__(&self) -> String {
        self.0.text()
    }

    fn __repr__(&self) -> String {
        let (tick, score, lives, left) =
            (self.tick(), self.score(), self.lives(), self.pellets_left());
        format!("<State at tick {tick}: score {score}, lives {lives}, pellets left {left}>")
    }

    fn _repr_png_(&self) -> Result<Vec<u8>> {
        Ok(self.0.picture().to_png()?)
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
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
        Ok(Self(learning::State::from_stored(stored)?))
    }
}
