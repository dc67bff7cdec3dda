//! Writing a tree or a table in another form, for a front end that offers downloads.

use anyhow::{Result, ensure};
use parlour_animals::{Dialect, Knowledge};

use super::convert::{as_table, as_tree};
use super::count_animals;
use crate::progress::unobserved;
use crate::stored::{TableFile, TreeFile};

/// A tree's table has a row for each animal and a column for each question, so it grows with the
/// square of the tree. A larger one would take too long while the player waits.
const MAX_ANIMALS_IN_TABLE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Tree(Dialect),
    Table,
    Drawing,
}

/// Every format, with what to call it.
pub const FORMATS: [(Format, &str); 6] = [
    (Format::Tree(Dialect::Classic), "Tree, classic"),
    (Format::Tree(Dialect::OneLine), "Tree, one line for each"),
    (Format::Tree(Dialect::TwoLine), "Tree, two lines for each"),
    (Format::Tree(Dialect::Tabbed), "Tree, with tabs"),
    (Format::Table, "Table (CSV)"),
    (Format::Drawing, "Drawing (SVG)"),
];

pub enum Source {
    Tree(TreeFile),
    Table(TableFile),
}

/// A file that is ready to be downloaded.
pub struct Export {
    pub name: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl Source {
    /// The format that loses nothing.
    pub fn own_format(&self) -> Format {
        match self {
            Self::Tree(_) => Format::Tree(Dialect::Classic),
            Self::Table(_) => Format::Table,
        }
    }

    pub fn export(&self, format: Format) -> Result<Export> {
        let (mut bytes, mut warnings) = (Vec::new(), Vec::new());
        match (format, self) {
            (Format::Table, Self::Table(file)) => bytes = file.bytes()?,
            (Format::Table, Self::Tree(file)) => {
                let tree = file.read()?;
                ensure!(
                    count_animals(&tree) <= MAX_ANIMALS_IN_TABLE,
                    "a tree of over {MAX_ANIMALS_IN_TABLE} animals makes too large a table to write \
                     here; download the tree, and use `parlour animals convert`"
                );
                TableFile::write_marked(&as_table(Knowledge::Tree(tree))?, &mut bytes)?;
            }
            (Format::Tree(_) | Format::Drawing, _) => {
                let tree;
                (tree, warnings) = as_tree(self.read()?, unobserved)?;
                match format {
                    Format::Tree(dialect) => tree.write_in(dialect, &mut bytes)?,
                    _ => tree.write_svg(&mut bytes)?,
                }
            }
        }
        Ok(Export {
            name: self.name_in(format),
            bytes,
            warnings,
        })
    }

    fn read(&self) -> Result<Knowledge> {
        Ok(match self {
            Self::Tree(file) => Knowledge::Tree(file.read()?),
            Self::Table(file) => Knowledge::Table(file.read()?),
        })
    }

    fn name_in(&self, format: Format) -> String {
        let path = match self {
            Self::Tree(file) => file.name(),
            Self::Table(file) => file.name(),
        };
        let name = path.rsplit('/').next().unwrap_or(&path);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let extension = match format {
            Format::Tree(_) => "tree",
            Format::Table => "csv",
            Format::Drawing => "svg",
        };
        format!("{stem}.{extension}")
    }
}
