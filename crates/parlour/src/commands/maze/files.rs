//! The flags that say how a maze is read and written, which most verbs share.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use clap::Args;
use parlour_core::Size;
use parlour_maze::{Format, Maze, ReadOptions};
use parlour_pictures::{FindOptions, Picture, SIGNATURE_BYTES, is_picture, write_png};

use crate::commands::{one_of, streams};

/// The library's formats, and pictures, which the program reads and writes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Library(Format),
    Png,
}

impl FileFormat {
    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<FileFormat>> = LazyLock::new(|| {
            let library = Format::ALL.iter().copied().map(FileFormat::Library);
            library.chain([FileFormat::Png]).collect()
        });
        &ALL
    }

    fn from_extension(extension: &str) -> Result<Self> {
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

    fn name(self) -> &'static str {
        match self {
            Self::Library(format) => format.name(),
            Self::Png => "png",
        }
    }
}

#[derive(Args, Default)]
pub struct Input {
    /// The format of the input; png stands for any picture [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(FileFormat::all(), FileFormat::name))]
    from: Option<FileFormat>,
    /// The width of a maze of integers [default: its number of rows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    width: Option<u8>,
}

impl Input {
    pub fn maze(&self, file: &Path) -> Result<Maze> {
        streams::read(file, |reader| {
            let mut start = Vec::new();
            reader
                .take(SIGNATURE_BYTES as u64)
                .read_to_end(&mut start)?;
            let whole = start.as_slice().chain(reader);

            let is_picture = match self.from {
                Some(format) => format == FileFormat::Png,
                None => is_picture(&start),
            };
            if is_picture {
                let found = Picture::read(whole)?.find_maze(FindOptions::default())?;
                anyhow::Ok(found.into_maze())
            } else {
                Ok(Maze::read(whole, self.options())?)
            }
        })
    }

    pub fn path(&self, file: &Path) -> Result<parlour_maze::Path> {
        streams::read(file, |reader| {
            parlour_maze::Path::read(reader, self.options())
        })
    }

    /// A path that is the size of `maze`, which was read from `maze_file`.
    pub fn path_for(
        &self,
        file: &Path,
        maze: &Maze,
        maze_file: &Path,
    ) -> Result<parlour_maze::Path> {
        let path = self.path(file)?;
        require_one_size((maze_file, maze.size()), (file, path.size()))?;
        Ok(path)
    }

    pub fn mazes_of_one_size(&self, files: &[PathBuf]) -> Result<Vec<Maze>> {
        let mazes: Vec<Maze> = files
            .iter()
            .map(|file| self.maze(file))
            .collect::<Result<_>>()?;
        for (file, maze) in files.iter().zip(&mazes) {
            require_one_size((&files[0], mazes[0].size()), (file, maze.size()))?;
        }
        Ok(mazes)
    }

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        if let Some(FileFormat::Library(format)) = self.from {
            options.format = Some(format);
        }
        options.width = self.width.map(usize::from);
        options
    }
}

#[derive(Args)]
pub struct Output {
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

impl Output {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.to.is_some()
    }

    pub fn is_standard_output(&self) -> bool {
        self.file().is_none_or(streams::is_standard)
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

    pub fn write(&self, maze: &Maze, path: Option<&parlour_maze::Path>) -> Result<()> {
        let format = self.format()?;

        streams::write(self.file(), |out| match (format, path) {
            (FileFormat::Png, _) => {
                anyhow::Ok(write_png(out, maze, path, self.scale.map(usize::from))?)
            }
            (FileFormat::Library(format), Some(path)) => {
                Ok(maze.with_path(path)?.write(out, format)?)
            }
            (FileFormat::Library(format), None) => Ok(maze.write(out, format)?),
        })
    }
}

fn require_one_size(first: (&Path, Size), second: (&Path, Size)) -> Result<()> {
    if first.1 != second.1 {
        let [first, second] =
            [first, second].map(|(file, size)| format!("{} is {size}", streams::name_of(file)));
        bail!("{first} but {second}; they must be the same size");
    }
    Ok(())
}
