//! What `parlour.maze.print` calls.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use anyhow::Context;
use numpy::prelude::*;
use numpy::{PyArray1, PyReadonlyArray2};
use parlour_core::Size;
use parlour_pictures::Picture;
use parlour_print::{Booklet, Format, Levels, Options, Outline, Record};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Object, choice, read, whole};
use crate::error::Result;
use crate::{arrays, jobs};

/// The keywords of `print`. Python has checked that there is at most one outline.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords<'py> {
    grids: Vec<Object<'py>>,
    difficulty: Option<[Object<'py>; 2]>,
    size: Option<Object<'py>>,
    shape: Option<Object<'py>>,
    mask_file: Option<PathBuf>,
    mask: Option<PyReadonlyArray2<'py, u8>>,
    text: Option<Object<'py>>,
    algorithm: Option<Object<'py>>,
    braid: Object<'py>,
    seed: Object<'py>,
    count: Option<Object<'py>>,
    per_page: Object<'py>,
    paper: Object<'py>,
    title: Option<Object<'py>>,
    solutions: bool,
}

impl Keywords<'_> {
    /// All the options but a mask that is in a file, which is slow to read.
    fn options(&self) -> Result<Options> {
        let text = |value, name| read(value, name, "a string");
        let levels = |[first, last]: &[Object<'_>; 2]| -> Result<Levels> {
            Ok(Levels::new(
                whole(first, "difficulty")?,
                whole(last, "difficulty")?,
            )?)
        };
        let size = |size| {
            read(size, "size", "a pair of a width and a height")
                .map(|[width, height]: [usize; 2]| Size::new(width, height))
        };
        let outline = match (&self.shape, &self.mask, &self.text) {
            (Some(shape), ..) => Some(Outline::Shape(choice(shape, "shape")?)),
            (_, Some(mask), _) => Some(Outline::Mask(arrays::to_grid(mask)?)),
            (.., Some(word)) => Some(Outline::Text(text(word, "text")?)),
            _ => None,
        };

        Ok(Options {
            grids: self
                .grids
                .iter()
                .map(|grid| choice(grid, "grid"))
                .collect::<PyResult<_>>()?,
            difficulty: self.difficulty.as_ref().map(levels).transpose()?,
            size: self.size.as_ref().map(size).transpose()?,
            outline,
            algorithm: self
                .algorithm
                .as_ref()
                .map(|name| choice(name, "algorithm"))
                .transpose()?,
            braid: read(&self.braid, "braid", "a number")?,
            seed: whole(&self.seed, "seed")?,
            count: self
                .count
                .as_ref()
                .map(|count| whole(count, "count"))
                .transpose()?,
            per_page: whole(&self.per_page, "per_page")?,
            paper: choice(&self.paper, "paper")?,
            title: self
                .title
                .as_ref()
                .map(|title| text(title, "title"))
                .transpose()?,
            solutions: self.solutions,
        })
    }
}

/// Writes the file, and returns the fields of each maze.
#[pyfunction]
pub fn print_mazes<'py>(
    py: Python<'py>,
    path: PathBuf,
    keywords: Keywords<'py>,
) -> Result<Vec<Bound<'py, PyDict>>> {
    let format =
        Format::of_name(&path).with_context(|| format!("cannot write {}", path.display()))?;
    let (mut options, mask_file) = (keywords.options()?, keywords.mask_file);

    let (file, records, warnings) = jobs::run(py, move |stop| {
        if let Some(file) = mask_file {
            let read = || anyhow::Ok(Picture::read(BufReader::new(File::open(&file)?))?);
            let picture = read().with_context(|| file.display().to_string())?;
            options.outline = Some(Outline::Mask(picture.silhouette()));
        }
        let booklet = Booklet::new(options)?;
        let file = booklet.write(format, |_| stop.check())?;

        let mazes = 0..booklet.maze_count();
        let records = Vec::from_iter(mazes.clone().map(|index| booklet.puzzle(index).record()));
        Ok((file, records, booklet.warnings(mazes)))
    })?;

    crate::maze::write_file(py, path, &file)?;
    for warning in warnings {
        arguments::warn(py, &warning)?;
    }
    Ok(records
        .iter()
        .map(|record| fields_of(py, record))
        .collect::<PyResult<_>>()?)
}

fn fields_of<'py>(py: Python<'py>, record: &Record) -> PyResult<Bound<'py, PyDict>> {
    let array = |cells: &[usize]| PyArray1::from_iter(py, cells.iter().map(|&cell| cell as i64));
    let links = array(record.links.as_flattened()).reshape([record.links.len(), 2])?;

    let fields = PyDict::new(py);
    fields.set_item("grid", record.grid.name())?;
    fields.set_item("seed", record.seed)?;
    fields.set_item("difficulty", record.difficulty)?;
    fields.set_item("effort", record.effort)?;
    fields.set_item("cells", record.cells)?;
    fields.set_item("links", links)?;
    fields.set_item("start", record.start)?;
    fields.set_item("goal", record.goal)?;
    fields.set_item("route", array(&record.route))?;
    Ok(fields)
}
