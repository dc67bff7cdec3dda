//! The formats that `--from` and `--to` name.

use std::io::Write;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use parlour_maze::{Format, Maze, Path};
use parlour_pictures::write_png;

/// A format of `parlour_maze`, or PNG, which `parlour_pictures` handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Library(Format),
    Png,
}

impl FileFormat {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<FileFormat>> = LazyLock::new(|| {
            let library = Format::ALL.iter().copied().map(FileFormat::Library);
            library.chain([FileFormat::Png]).collect()
        });
        &ALL
    }

    pub fn from_extension(extension: &str) -> Result<Self> {
        if extension.eq_ignore_ascii_case("png") {
            return Ok(Self::Png);
        }
        if let Some(format) = Format::from_name(extension) {
            return Ok(Self::Library(format));
        }

        let known: Vec<&str> = Format::ALL
            .iter()
            .map(|format| format.extension())
            .collect();
        bail!(
            "no format has the extension .{extension}; use .{} .png, or --to",
            known.join(" .")
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Library(format) => format.name(),
            Self::Png => "png",
        }
    }

    /// Writes `maze`, with `path` if there is one. `scale` is the pixels along a tile of a PNG.
    pub fn write(
        self,
        out: impl Write,
        maze: &Maze,
        path: Option<&Path>,
        scale: Option<usize>,
    ) -> Result<()> {
        match (self, path) {
            (Self::Png, _) => write_png(out, maze, path, scale)?,
            (Self::Library(format), Some(path)) => maze.with_path(path)?.write(out, format)?,
            (Self::Library(format), None) => maze.write(out, format)?,
        }
        Ok(())
    }
}
