//! `parlour animals convert`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use parlour_animals::{Knowledge, Table, Tree};

use super::warn_of;
use crate::commands::streams;

/// A tree may have any extension, but with these another format must have been meant.
const OTHER_EXTENSIONS: [&str; 7] = ["jpg", "json", "ods", "pdf", "png", "tsv", "xlsx"];

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Tree,
    Csv,
    Svg,
}

#[derive(Args)]
pub struct Convert {
    /// A tree in any dialect, or a table
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or tree]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let output = self.output.as_deref();
        let extension = output
            .and_then(Path::extension)
            .and_then(|text| text.to_str());
        let implied = extension.and_then(|name| Format::from_str(name, true).ok());
        if let (None, Some(extension)) = (self.to, extension) {
            ensure!(
                !OTHER_EXTENSIONS.contains(&extension.to_lowercase().as_str()),
                "it cannot write .{extension}; use .tree, .csv or .svg"
            );
        }

        let knowledge = streams::read(&self.input, |reader| Knowledge::read(reader))?;
        if let Knowledge::Table(table) = &knowledge {
            warn_of(table, &self.input);
        }

        match self.to.or(implied).unwrap_or(Format::Tree) {
            Format::Tree => {
                let tree = as_tree(knowledge);
                streams::write(output, |out| tree.write(out))
            }
            Format::Svg => {
                let tree = as_tree(knowledge);
                streams::write(output, |out| tree.write_svg(out))
            }
            Format::Csv => {
                let table = as_table(knowledge).with_context(|| streams::name_of(&self.input))?;
                streams::write(output, |out| table.write(out))
            }
        }
    }
}

fn as_tree(knowledge: Knowledge) -> Tree {
    match knowledge {
        Knowledge::Tree(tree) => tree,
        Knowledge::Table(table) => {
            let (tree, alike) = table.to_tree();
            for names in alike {
                streams::note(format_args!(
                    "warning: no question separates {}; the tree asks for them by name",
                    names.join(", ")
                ));
            }
            tree
        }
    }
}

fn as_table(knowledge: Knowledge) -> Result<Table> {
    match knowledge {
        Knowledge::Tree(tree) if tree.len() == 1 => {
            bail!("a table needs a question, and this tree is one animal; teach it another")
        }
        Knowledge::Tree(tree) => Ok(Table::from_tree(&tree)?),
        Knowledge::Table(table) => Ok(table),
    }
}
