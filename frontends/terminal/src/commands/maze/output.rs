//! The flags that say how a maze is written, which several verbs share.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use parlour_maze::{Format, Maze};
use parlour_play::maze::FileFormat;
use parlour_play::maze::file::MazeFile;

use crate::commands::progress::Progress;
use crate::commands::{one_of, streams};

#[derive(Args)]
pub struct OutputOptions {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or text]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(FileFormat::all(), FileFormat::name))]
    to: Option<FileFormat>,
    /// The pixels along a tile of a PNG [default: for about 1200 in all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    scale: Option<u16>,
}

impl OutputOptions {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.to.is_some()
    }

    pub fn is_standard_output(&self) -> bool {
        streams::named_file(self.file()).is_none()
    }

    pub fn format(&self) -> Result<FileFormat> {
        let format = match (self.to, self.file().and_then(Path::extension)) {
            (Some(format), _) => format,
            (None, Some(extension)) => FileFormat::from_extension(&extension.to_string_lossy())?,
            (None, None) => FileFormat::Library(Format::Text),
        };
        ensure!(
            self.scale.is_none() || format == FileFormat::Png,
            "--scale is only for png, not {}",
            format.name()
        );
        Ok(format)
    }

    /// Refuses, before any work is done, a format that is not known or a file that cannot be written.
    pub fn check(&self) -> Result<()> {
        self.format()?;
        streams::check_output(self.file(), &[] as &[&Path])
    }

    /// Fails if the output would overwrite the input `file` with another kind of thing. A maze may
    /// be written over itself, but a picture may not replace text, and a route alone may not
    /// replace its maze.
    pub fn check_overwrite(&self, file: &Path, input: &MazeFile, has_route: bool) -> Result<()> {
        let is_same_kind = match (self.format()?, input) {
            (FileFormat::Png, MazeFile::Picture(_)) => !has_route,
            (FileFormat::Png | FileFormat::Library(Format::Svg), _) | (_, MazeFile::Picture(_)) => {
                false
            }
            (FileFormat::Library(format), _) => format == Format::Text || !has_route,
        };
        match is_same_kind {
            true => Ok(()),
            false => streams::check_output(self.file(), &[file]),
        }
    }

    pub fn write(&self, maze: &Maze, path: Option<&parlour_maze::Path>) -> Result<()> {
        let format = self.format()?;
        let _progress =
            (!self.is_standard_output()).then(|| Progress::of_unknown_length("Writing"));

        let scale = self.scale.map(usize::from);
        streams::write(self.file(), |out| format.write(out, maze, path, scale))
    }
}
