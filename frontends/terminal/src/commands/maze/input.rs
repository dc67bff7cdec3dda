//! The flags that say how a maze is read, which most verbs share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use parlour_core::Size;
use parlour_maze::{Hints, Maze, ReadOptions};
use parlour_play::maze::FileFormat;
use parlour_play::maze::file::{GivenEnds, MazeFile, ReadChoices};

use crate::commands::progress::Progress;
use crate::commands::{one_of, streams};

#[derive(Args, Default)]
pub struct InputOptions {
    /// The format of the input; png stands for any picture [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(FileFormat::all(), FileFormat::name))]
    from: Option<FileFormat>,
    /// The width of a maze of integers [default: its number of rows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    width: Option<u8>,
    /// The symbols that are walls, as in '#+' or 1,-1 [default: told from the content]
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        conflicts_with = "width"
    )]
    wall: Option<String>,
    /// Swap wall and floor
    #[arg(long)]
    invert: bool,
}

/// Tells the user how `file` was read, so that a wrong guess can be noticed.
pub fn report_reading(file: &Path, read: &MazeFile) {
    streams::note(read.report(&streams::name_of(file)));
}

impl InputOptions {
    pub fn read(&self, file: &Path, given: GivenEnds) -> Result<MazeFile> {
        let mut hints = self.hints(file);
        (hints.start, hints.goal) = (given.start, given.goal);

        // Standard input gets no progress bar, which would be drawn over what the user is typing.
        let _progress =
            (!streams::is_standard(file)).then(|| Progress::of_unknown_length("Reading"));
        self.read_with(file, &hints)
    }

    /// Reads a maze for a command that needs only its walls. If it is unclear which symbols are the
    /// walls, this gives a warning and not an error.
    pub fn read_walls(&self, file: &Path) -> Result<MazeFile> {
        let read = self.read(file, GivenEnds::default())?;
        if let MazeFile::Text(reading) = &read
            && let Some(doubt) = reading.doubt_about_walls()
        {
            streams::note(format_args!("warning: {}: {doubt}", streams::name_of(file)));
        }
        Ok(read)
    }

    pub fn maze(&self, file: &Path) -> Result<Maze> {
        Ok(self.read_walls(file)?.into_maze())
    }

    /// Reads a maze with its start and goals marked. It fails if the file leaves them in doubt.
    pub fn maze_to_walk(&self, file: &Path) -> Result<Maze> {
        let read = self.read_with(file, &self.hints(file))?;
        let (start, goals) = read
            .ends(GivenEnds::default())
            .with_context(|| streams::name_of(file))?;
        Ok(read.into_maze().with_marks(Some(start), &goals)?)
    }

    /// Reads a maze for a micromouse. It may be drawn in any characters that the mms simulator
    /// accepts.
    pub fn mouse_maze(&self, file: &Path) -> Result<Maze> {
        let mut hints = self.hints(file);
        hints.needs_cells = true;
        Ok(self.read_with(file, &hints)?.into_maze())
    }

    fn read_with(&self, file: &Path, hints: &Hints) -> Result<MazeFile> {
        streams::read(file, |reader| self.choices().read(reader, hints, |_| {}))
    }

    pub fn path(&self, file: &Path) -> Result<parlour_maze::Path> {
        streams::read(file, |reader| {
            parlour_maze::Path::read(reader, self.options())
        })
    }

    /// Reads a path, and checks that it has the size of `maze`. Errors call the maze `maze_file`.
    pub fn path_for(
        &self,
        file: &Path,
        maze: &Maze,
        maze_file: &Path,
    ) -> Result<parlour_maze::Path> {
        let mut path = self.path(file)?;

        // The sizes may differ only because the drawing has a blank margin. To find that out, the
        // file is read again as a maze. A pipe cannot be read twice.
        if path.size() != maze.size()
            && file.is_file()
            && let Ok(drawn_in) = self.read(file, GivenEnds::default())
            && let Some(inner) = path.without_margin(drawn_in.maze().size())
        {
            path = inner;
        }
        require_one_size((maze_file, maze.size()), (file, path.size()))?;
        Ok(path)
    }

    pub fn mazes_of_one_size(&self, files: &[PathBuf]) -> Result<Vec<MazeFile>> {
        let mazes: Vec<MazeFile> = files
            .iter()
            .map(|file| self.read_walls(file))
            .collect::<Result<_>>()?;
        for (file, read) in files.iter().zip(&mazes) {
            require_one_size(
                (&files[0], mazes[0].maze().size()),
                (file, read.maze().size()),
            )?;
        }
        Ok(mazes)
    }

    fn hints(&self, file: &Path) -> Hints {
        let extension = file.extension().and_then(|extension| extension.to_str());
        self.choices().hints(extension)
    }

    fn options(&self) -> ReadOptions {
        let Hints { format, width, .. } = self.choices().hints(None);
        let mut options = ReadOptions::default();
        (options.format, options.width) = (format, width);
        options
    }

    fn choices(&self) -> ReadChoices {
        ReadChoices {
            from: self.from,
            width: self.width.map(usize::from),
            wall: self.wall.clone(),
            invert: self.invert,
        }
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
