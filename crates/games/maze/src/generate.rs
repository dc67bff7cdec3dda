//! Making mazes. Each algorithm has a module, and works on [`Cells`].

mod backtracker;
mod braid;
mod buffered_rng;
mod cells;
mod division;
mod doors;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod mask;
mod prim;
mod sidewinder;
mod wilson;

use std::io::Write;
use std::ops::ControlFlow;

use parlour_core::{BitGrid, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

use self::buffered_rng::BufferedRng;
use self::cells::Cells;
use crate::format::RowWriter;
use crate::maze::check_size;
use crate::step::{Observer, unobserved};
use crate::{Format, Maze, MazeError, Step, WriteError};

/// The most cells on a side of a generated maze.
pub const MAX_CELLS: usize = 32_768;

/// A way of making a perfect maze, which has exactly one route between any two cells. The mazes of
/// each algorithm have their own look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Algorithm {
    /// A depth-first search: long winding passages.
    #[default]
    Backtracker,
    /// Opens walls in a random order: many short dead ends.
    Kruskal,
    /// Grows outwards from one cell: passages that radiate from it.
    Prim,
    /// Loop-erased random walks: every perfect maze is equally likely.
    Wilson,
    /// A row at a time, in memory that depends on the width alone.
    Eller,
    /// Cuts each row into runs, and gives each run one way up: the top row is one passage.
    Sidewinder,
    /// Walks at random, and when stuck starts again next to a visited cell: long passages.
    HuntAndKill,
    /// Splits rooms in two, again and again: long straight walls.
    Division,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::Eller,
        Self::Sidewinder,
        Self::HuntAndKill,
        Self::Division,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// A perfect maze of `cells`, by the default [`Generator`].
///
/// # Errors
///
/// If a side is 0 or over [`MAX_CELLS`].
pub fn generate(cells: Size, seed: u64) -> Result<Maze, MazeError> {
    Generator::new(cells, seed).generate()
}

/// The settings for making a maze. The same settings give the same maze on every platform.
///
/// W by H cells are 2W+1 by 2H+1 tiles, with a closed border unless it has [doors](Self::doors).
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    cells: Size,
    seed: u64,
    algorithm: Algorithm,
    braid: f64,
    mask: Option<BitGrid>,
    has_doors: bool,
}

impl Generator {
    /// A recipe for a perfect maze of `cells`, by [`Algorithm::Backtracker`].
    pub fn new(cells: Size, seed: u64) -> Self {
        Self {
            cells,
            seed,
            algorithm: Algorithm::default(),
            braid: 0.0,
            mask: None,
            has_doors: false,
        }
    }

    /// Uses another algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the fraction of dead ends to remove, from 0 to 1. Each is removed by opening a wall,
    /// which makes a loop.
    pub fn braid(self, share: f64) -> Self {
        Self {
            braid: share,
            ..self
        }
    }

    /// Gives the maze the shape of `mask`, which is stretched to cover all the cells. Only its
    /// largest connected area of ones is used, and the cells outside that are solid wall.
    pub fn mask(self, mask: BitGrid) -> Self {
        Self {
            mask: Some(mask),
            ..self
        }
    }

    /// Opens an entrance above the first cell and an exit below the last. The rest of the maze
    /// stays as it would be without them.
    pub fn doors(self, has_doors: bool) -> Self {
        Self { has_doors, ..self }
    }

    /// Makes the maze.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over [`MAX_CELLS`], the braid is out of range, the mask is empty, or
    /// there would be [too many tiles](MazeError::TooManyTiles).
    pub fn generate(&self) -> Result<Maze, MazeError> {
        self.generate_observed(unobserved)
    }

    /// Makes the maze, and tells `observer` of each step. For a progress bar, expect about two
    /// tiles to be opened or closed for each cell.
    ///
    /// # Errors
    ///
    /// As for [`Generator::generate`], and [`MazeError::Cancelled`] if `observer` returns `Break`.
    pub fn generate_observed(
        &self,
        mut observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Maze, MazeError> {
        self.check()?;
        check_size(cells::tiles_of(self.cells))?;
        let mut cells = Cells::new(self.cells);
        let shape = self
            .mask
            .as_ref()
            .map(|mask| mask::largest_shape(&cells, mask))
            .transpose()?;
        let (random, observer) = (&mut BufferedRng::new(self.seed), &mut observer);

        let mut work = || {
            self.carve(&mut cells, random, observer)?;
            if let Some(shape) = &shape {
                mask::cut_out(&mut cells, shape, random, observer)?;
            }
            if self.braid > 0.0 {
                braid::remove_dead_ends(&mut cells, self.braid, shape.as_ref(), random, observer)?;
            }
            ControlFlow::Continue(())
        };
        work().continue_value().ok_or(MazeError::Cancelled)?;

        let mut tiles = cells.into_tiles(shape.as_ref());
        if self.has_doors {
            doors::open(&mut tiles, observer)
                .continue_value()
                .ok_or(MazeError::Cancelled)?;
        }
        Maze::new(tiles)
    }

    /// Whether [`Generator::write`] needs memory for only one row. That is so when Eller's
    /// algorithm is written as `pbm` or `text`, with no braid or mask.
    pub fn streams_to(&self, format: Format) -> bool {
        let is_plain = self.braid == 0.0 && self.mask.is_none();
        self.algorithm == Algorithm::Eller
            && is_plain
            && matches!(format, Format::Pbm | Format::Text)
    }

    /// Makes the maze and writes it, a row at a time [where it can](Generator::streams_to).
    ///
    /// # Errors
    ///
    /// As for [`Generator::generate_observed`] and [`Maze::write`].
    pub fn write(
        &self,
        writer: impl Write,
        format: Format,
        mut observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), WriteError> {
        if !self.streams_to(format) {
            let maze = self
                .generate_observed(observer)
                .map_err(WriteError::Generate)?;
            return maze.write(writer, format);
        }

        self.check().map_err(WriteError::Generate)?;
        let tiles = cells::tiles_of(self.cells);
        let mut rows = RowWriter::start(writer, format, tiles)?;
        let mut y = 0;
        eller::stream(
            self.cells,
            &mut BufferedRng::new(self.seed),
            &mut observer,
            |row| {
                let with_door = doors::in_row(row, y, tiles).filter(|_| self.has_doors);
                y += 1;
                rows.write(with_door.as_ref().map_or(row, BitGrid::words))
            },
        )
    }

    fn check(&self) -> Result<(), MazeError> {
        let sides = 1..=MAX_CELLS;
        if !sides.contains(&self.cells.width) || !sides.contains(&self.cells.height) {
            return Err(MazeError::BadCellCount(self.cells));
        }
        if !(0.0..=1.0).contains(&self.braid) {
            return Err(MazeError::BadBraid);
        }
        Ok(())
    }

    fn carve(
        &self,
        cells: &mut Cells,
        random: &mut BufferedRng,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        match self.algorithm {
            Algorithm::Backtracker => backtracker::carve(cells, random, observer),
            Algorithm::Kruskal => kruskal::carve(cells, random, observer),
            Algorithm::Prim => prim::carve(cells, random, observer),
            Algorithm::Wilson => wilson::build(cells, random, observer),
            Algorithm::Eller => eller::carve(cells, random, observer),
            Algorithm::Sidewinder => sidewinder::carve(cells, random, observer),
            Algorithm::HuntAndKill => hunt_and_kill::carve(cells, random, observer),
            Algorithm::Division => division::build(cells, random, observer),
        }
    }
}
