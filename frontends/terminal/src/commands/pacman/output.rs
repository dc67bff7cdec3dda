//! Where `parlour pacman convert` and `generate` write their level.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use parlour_pacman::{Format, Level};
use parlour_play::stored::LevelFolder;

use crate::commands::{one_of, streams, text_output};
use crate::disk::given_path;

#[derive(Args)]
pub struct OutputOptions {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or pac]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
}

impl OutputOptions {
    pub fn format(&self) -> Format {
        let name = self.output.as_deref().map(Path::to_string_lossy);
        let by_extension = name.and_then(|name| Format::of_file(&name));
        self.to.or(by_extension).unwrap_or(Format::Pac)
    }

    /// Refuses an output that cannot be written, or that is the file to `keep`.
    pub fn check(&self, keep: Option<&Path>) -> Result<()> {
        streams::check_output(self.output.as_deref(), keep.as_slice())
    }

    pub fn write(&self, level: &Level) -> Result<()> {
        let (path, format) = (self.output.as_deref(), self.format());
        let original =
            streams::named_file(path).map(|path| LevelFolder::keep_original(&given_path(path)));
        let original = original.transpose()?.flatten();

        text_output::write(path, |writer| level.write(writer, format))?;
        text_output::warn_about_extension(path, format.name());
        text_output::report_kept_original(original);
        Ok(())
    }
}
