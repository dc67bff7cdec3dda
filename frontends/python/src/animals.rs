//! What `parlour.animals` is made of.

mod game;

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use numpy::PyArray2;
use numpy::prelude::*;
use parlour::package::write_file;
use parlour_animals::{self as animals, Knowledge, Node};
use parlour_core::text::counted;
use parlour_learning::sealed;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyType;

pub use self::game::Game;
use crate::arguments::{Object, warn};
use crate::error::{Result, require};
use crate::{arrays, jobs};

/// A notebook draws no tree of more nodes than this.
const MAX_DRAWN_NODES: usize = 500;

/// A tree of yes-or-no questions, with an animal at the end of each branch.
///
/// `text` is what a tree file holds, such as "Aelephant".
#[pyclass(frozen, eq, module = "parlour.animals")]
#[derive(PartialEq, Eq)]
pub struct Tree(animals::Tree);

impl Tree {
    fn checked(tree: animals::Tree) -> Result<Self> {
        tree.summary()?;
        Ok(Self(tree))
    }

    fn texts(&self, of_leaves: bool) -> Vec<&str> {
        let nodes = self.0.preorder().map(|(node, _)| node);
        nodes
            .filter(|node| node.is_leaf() == of_leaves)
            .map(Node::text)
            .collect()
    }
}

#[pymethods]
impl Tree {
    #[new]
    fn new(text: &str) -> Result<Self> {
        Self::checked(text.parse()?)
    }

    /// The animals, from the branch of all "no" to the branch of all "yes".
    #[getter]
    fn animals(&self) -> Vec<&str> {
        self.texts(true)
    }

    /// The questions, starting with the first that is asked.
    #[getter]
    fn questions(&self) -> Vec<&str> {
        self.texts(false)
    }

    /// The most questions that are asked before a guess.
    #[getter]
    fn height(&self) -> isize {
        self.0.height()
    }

    /// Asks `answer` each question on the way down the tree, and returns the animal at the end.
    fn guess(&self, answer: &Object<'_>) -> Result<&str> {
        let mut node = self.0.root().context("the tree is empty")?;
        while !node.is_leaf() {
            let is_yes = crate::arguments::read(
                &answer.call1((node.text(),))?,
                "an answer",
                "True or False",
            )?;
            node = node
                .child(is_yes)
                .context("a question has only one branch")?;
        }
        Ok(node.text())
    }

    /// A table that has the answers on the way to each animal.
    fn to_table(&self, py: Python<'_>) -> Result<Table> {
        let tree = self.0.clone();
        jobs::run(py, move |_| Ok(Table(animals::Table::from_tree(&tree)?)))
    }

    /// Writes a tree file, or a drawing if the name ends in .svg.
    fn write(&self, path: PathBuf) -> Result<()> {
        let mut file = Vec::new();
        match path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
        {
            true => self.0.write_svg(&mut file)?,
            false => self.0.write(&mut file)?,
        }
        Ok(write_file(&path, &file)?)
    }

    fn __str__(&self) -> Result<String> {
        let mut file = Vec::new();
        self.0.write(&mut file)?;
        Ok(String::from_utf8(file)?)
    }

    fn __repr__(&self) -> String {
        format!("<Tree of {}>", counted(self.animals().len(), "animal"))
    }

    fn _repr_svg_(&self) -> Result<Option<String>> {
        if self.0.len() > MAX_DRAWN_NODES {
            return Ok(None);
        }
        let mut file = Vec::new();
        self.0.write_svg(&mut file)?;
        Ok(Some(String::from_utf8(file)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Result<(Object<'py>, (String,))> {
        reduce(this, &this.get().__str__()?)
    }

    /// Pickles name this method, so it must stay.
    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, stored: &str) -> Result<Self> {
        Self::checked(restore(stored)?)
    }
}

/// For each animal and each question, the chance that the answer is yes.
///
/// `text` is what a CSV file holds. Without it, this is the built-in table of familiar animals.
#[pyclass(frozen, eq, module = "parlour.animals")]
#[derive(PartialEq, Eq)]
pub struct Table(animals::Table);

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (text=None))]
    fn new(text: Option<&str>) -> Result<Self> {
        Ok(Self(text.map_or_else(
            || Ok(animals::Table::starter()),
            str::parse,
        )?))
    }

    /// The animals, one for each row of `chances`.
    #[getter]
    fn animals(&self) -> Vec<String> {
        self.0.animals().to_vec()
    }

    /// The questions, one for each column of `chances`.
    #[getter]
    fn questions(&self) -> Vec<String> {
        self.0.questions().to_vec()
    }

    /// The chance of a yes, from 0 to 1. It is NaN where nothing is known.
    #[getter]
    fn chances<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<f64>>> {
        let (rows, columns) = (self.0.animals().len(), self.0.questions().len());
        let mut chances = arrays::room_for(rows * columns)?;
        for row in 0..rows {
            chances.extend(
                (0..columns).map(|column| self.0.chance_of_yes(row, column).unwrap_or(f64::NAN)),
            );
        }
        Ok(chances.into_pyarray(py).reshape([rows, columns])?)
    }

    /// A tree that asks the most telling questions first. It warns of animals that no question
    /// tells apart, of which the tree holds only one.
    fn to_tree(&self, py: Python<'_>) -> Result<Tree> {
        let table = self.0.clone();
        let (tree, alike) = jobs::run(py, move |stop| {
            let (tree, groups) = table
                .to_tree_with(|_, _| stop.check())
                .context("it was interrupted")?;
            Ok((
                tree,
                Vec::from_iter(groups.iter().map(|group| group.join(", "))),
            ))
        })?;

        require(!tree.is_empty(), || "the table has no animals".to_owned())?;
        if !alike.is_empty() {
            warn(
                py,
                &format!("no question tells these apart: {}", alike.join("; ")),
            )?;
        }
        Ok(Tree(tree))
    }

    /// Writes a CSV file.
    fn write(&self, path: PathBuf) -> Result<()> {
        Ok(write_file(&path, self.__str__()?.as_bytes())?)
    }

    fn __str__(&self) -> Result<String> {
        let mut file = Vec::new();
        self.0.write(&mut file)?;
        Ok(String::from_utf8(file)?)
    }

    fn __repr__(&self) -> String {
        let (animals, questions) = (self.0.animals().len(), self.0.questions().len());
        format!(
            "<Table of {} and {}>",
            counted(animals, "animal"),
            counted(questions, "question")
        )
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Result<(Object<'py>, (String,))> {
        reduce(this, &this.get().__str__()?)
    }

    /// Pickles name this method, so it must stay.
    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, stored: &str) -> Result<Self> {
        Ok(Self(restore(stored)?))
    }
}

const PICKLE_FORMAT: &str = "parlour-animals";

/// A tree or a table is pickled as the text of its file, with a checksum.
fn reduce<'py>(this: &Object<'py>, text: &str) -> Result<(Object<'py>, (String,))> {
    Ok((
        this.get_type().getattr("_restore")?,
        (sealed::seal(PICKLE_FORMAT, text),),
    ))
}

fn restore<T: FromStr<Err: Into<anyhow::Error>>>(stored: &str) -> anyhow::Result<T> {
    sealed::open(PICKLE_FORMAT, stored, |text: String| {
        text.parse().map_err(Into::into)
    })
}

#[pyfunction]
pub fn read_animals(py: Python<'_>, path: PathBuf) -> Result<Object<'_>> {
    let name = path.display().to_string();
    let knowledge = jobs::run(py, move |stop| {
        let read = || {
            anyhow::Ok(Knowledge::read_with(
                BufReader::new(File::open(&path)?),
                |_, _| stop.check(),
            )?)
        };
        read().with_context(|| path.display().to_string())
    })?;

    Ok(match knowledge {
        Knowledge::Tree(tree) => Tree::checked(tree)?.into_bound_py_any(py)?,
        Knowledge::Table(table) => {
            for warning in table.warnings() {
                warn(py, &format!("{name}: {warning}"))?;
            }
            Table(table).into_bound_py_any(py)?
        }
    })
}
