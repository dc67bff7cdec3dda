//! `parlour animals convert`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use parlour_animals::Knowledge;
use parlour_play::animals::convert::{as_table, as_tree};
use parlour_play::stored::{Original, TableFile};

use super::bars;
use crate::commands::{streams, text_output};
use crate::disk::{file, given_path};

/// A tree file may have any extension except these, which show that the user wanted a format that
/// we cannot write.
const OTHER_EXTENSIONS: [&str; 7] = ["jpg", "json", "ods", "pdf", "png", "tsv", "xlsx"];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Tree,
    Csv,
    Svg,
}

impl Format {
    fn of(knowledge: &Knowledge) -> Self {
        match knowledge {
            Knowledge::Tree(_) => Self::Tree,
            Knowledge::Table(_) => Self::Csv,
        }
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Tree => "tree",
            Self::Csv => "csv",
            Self::Svg => "svg",
        }
    }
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
        let (output, format) = (self.output.as_deref(), self.format()?);
        streams::check_output(output, &[] as &[&Path])?;

        let observer = bars::observer("Reading");
        let knowledge =
            streams::read(&self.input, |reader| Knowledge::read_with(reader, observer))?;
        if Format::of(&knowledge) != format {
            streams::check_output(output, &[&self.input])?;
        }
        if let Knowledge::Table(table) = &knowledge {
            text_output::print_warnings(&self.input, table.warnings());
        }

        if format == Format::Csv {
            let table = as_table(knowledge).with_context(|| streams::name_of(&self.input))?;
            let is_file = streams::named_file(output).is_some_and(is_ordinary_file);
            return self.write(format, table.animals().len(), |out| match is_file {
                true => Ok(TableFile::write_marked(&table, out)?),
                false => Ok(table.write(out)?),
            });
        }

        let (tree, warnings) = as_tree(knowledge, bars::observer("Building"))?;
        for warning in warnings {
            streams::note(format_args!("warning: {warning}"));
        }
        match format {
            // A drawing has a line for each node, and another for the branch to it.
            Format::Svg => self.write(format, 2 * tree.len(), |out| Ok(tree.write_svg(out)?)),
            _ => self.write(format, tree.len(), |out| Ok(tree.write(out)?)),
        }
    }

    fn format(&self) -> Result<Format> {
        let extension = self.output.as_deref().and_then(Path::extension);
        let extension = extension
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        ensure!(
            self.to.is_some() || !OTHER_EXTENSIONS.contains(&extension.as_str()),
            "it cannot write .{extension}; use .tree, .csv or .svg"
        );
        let implied = Format::from_str(&extension, true).ok();
        Ok(self.to.or(implied).unwrap_or(Format::Tree))
    }

    /// Writes the output, which has about this many `lines`.
    fn write(
        &self,
        format: Format,
        lines: usize,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let output = self.output.as_deref();
        let original = match streams::named_file(output) {
            Some(path) if format != Format::Svg => Original::keep_unless_utf8(&given_path(path))?,
            _ => None,
        };

        text_output::write(output, |out| {
            file::write_and_flush(bars::counting_lines(out, lines), write)
        })?;
        text_output::warn_about_extension(output, format.extension());
        text_output::report_kept_original(original);
        Ok(())
    }
}

/// Whether writing to `path` makes a file, as opposed to feeding a pipe or a device.
fn is_ordinary_file(path: &Path) -> bool {
    path.is_file() || given_path(path).is_missing()
}
