//! Where the judge's games come from: files, folders of them, or seeds alone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use parlour_judge::referee::{MazeReferee, SlideReferee};
use parlour_judge::{Bot, BotError, Game, Limits, Match, Outcome, Referee};
use parlour_pacman::{LevelFile, Playlist};
use parlour_play::judging::Referees;
use parlour_slide::{BoardList, ReadOptions};

use super::Judge;
use crate::commands::maze::InputOptions;
use crate::commands::progress::Progress;
use crate::commands::{slide, streams, text_output};
use crate::disk::{Folders, file, given_path};

pub struct RunResult {
    pub outcome: Outcome,
    pub optimal: Option<usize>,
    pub illegal: Option<usize>,
    pub have_ghosts_failed: bool,
}

impl From<Outcome> for RunResult {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            optimal: None,
            illegal: None,
            have_ghosts_failed: false,
        }
    }
}

/// Plays the source's game at an index, with a seed. The inner error means that the bot could not
/// be started.
type PlayFn = Box<dyn Fn(usize, u64, &Bot, Limits) -> Result<Result<RunResult, BotError>> + Sync>;

/// Where some of the games come from: one file, or a generator that needs only a seed.
pub struct Source {
    /// `file` is the name on the command line, and `path` is where it was found. They can differ
    /// for a Pac-Man level, which may be named without its folder. A built-in level has no path.
    pub file: Option<PathBuf>,
    pub path: Option<PathBuf>,
    /// The boards, if the file is a list of sliding puzzles. Each board is one game.
    pub boards: Option<Arc<BoardList>>,
    pub play: PlayFn,
}

impl Source {
    /// This makes one game at once, so that a bad size is refused before any bot runs.
    fn new<R: Referee>(
        file: Option<&Path>,
        referee: impl Fn(u64) -> Result<R> + Sync + 'static,
    ) -> Result<Self> {
        referee(1)?;
        let play = move |_, seed, bot: &Bot, limits| Ok(play(referee(seed)?, seed, bot, limits));
        Ok(Self {
            file: file.map(Path::to_owned),
            path: file.map(Path::to_owned),
            boards: None,
            play: Box::new(play),
        })
    }

    /// How many games it holds for each seed.
    pub fn count(&self) -> usize {
        self.boards.as_ref().map_or(1, |boards| boards.len())
    }

    fn same_for_every_seed<R: Referee + Clone + Sync + 'static>(
        file: &Path,
        referee: R,
    ) -> Result<Self> {
        Self::new(Some(file), move |_| Ok(referee.clone()))
    }

    fn seeded(judge: &Judge) -> Result<Self> {
        match judge.settings().referees() {
            Referees::Navigate(referee) => Self::new(None, referee),
            Referees::Maze(referee) => Self::new(None, referee),
            Referees::Slide(referee) => Self::new(None, referee),
            Referees::Pacman(_) => Self::pacman(judge, None, Playlist::built_in()),
            Referees::Mouse(referee) => Self::new(None, referee),
        }
    }

    fn read(judge: &Judge, file: &Path) -> Result<Self> {
        let name = || streams::name_of(file);
        match judge.game {
            Game::Navigate => {
                bail!("navigate takes no files, since its mazes are numbered; use --seeds")
            }
            Game::Maze => Self::same_for_every_seed(
                file,
                MazeReferee::new(InputOptions::default().maze_to_walk(file)?).with_context(name)?,
            ),
            Game::Mouse => Self::same_for_every_seed(file, judge.mouse.for_file(file)?),
            Game::Slide => Self::boards(file),
            _ => Self::level(judge, file),
        }
    }

    fn level(judge: &Judge, name: &Path) -> Result<Self> {
        let levels = Folders::locate()?.levels(None);
        let path = levels.locate(name);
        let level = match &path {
            Some(path) => {
                let found = given_path(path).read(|reader| LevelFile::read(reader))?;
                text_output::print_warnings(path, &found.warnings);
                found.level
            }
            None => levels.built_in(name)?,
        };
        let playlist = Playlist::new([level]).with_context(|| streams::name_of(name))?;

        Ok(Self {
            path,
            ..Self::pacman(judge, Some(name), playlist)?
        })
    }

    fn pacman(judge: &Judge, name: Option<&Path>, playlist: Playlist) -> Result<Self> {
        let referee = judge.settings().pacman_referees(playlist);
        let mut rules = judge.pacman.clone();
        rules.ghosts = judge.running_ghosts.clone();
        Self::new(name, move |seed| Ok(rules.steered(referee(seed)?)))
    }

    /// A list may be long, so each board gets its referee only when it is played.
    fn boards(file: &Path) -> Result<Self> {
        let boards = Arc::new(slide::boards::from_file(file, &ReadOptions::usual_goal())?);
        for puzzle in boards.iter() {
            SlideReferee::new(puzzle.start)
                .with_context(|| format!("{}: line {}", streams::name_of(file), puzzle.line))?;
        }

        Ok(Self {
            file: Some(file.to_owned()),
            path: Some(file.to_owned()),
            boards: Some(Arc::clone(&boards)),
            play: Box::new(move |place, seed, bot, limits| {
                let puzzle = boards.get(place).context("there is no such board")?;
                Ok(play(SlideReferee::new(puzzle.start)?, seed, bot, limits))
            }),
        })
    }
}

fn play(
    referee: impl Referee,
    seed: u64,
    bot: &Bot,
    limits: Limits,
) -> Result<RunResult, BotError> {
    let mut game = Match::start(referee, bot, seed, limits)?;
    Ok(RunResult {
        outcome: game.finish(),
        optimal: game.referee().optimal(),
        illegal: game.referee().illegal_moves(),
        have_ghosts_failed: game.have_ghosts_failed(),
    })
}

/// The sources that the command line names, in its order.
pub fn all(judge: &Judge) -> Result<Vec<Source>> {
    if judge.files.is_empty() {
        return Ok(vec![Source::seeded(judge)?]);
    }

    let mut listed = Vec::new();
    for path in &judge.files {
        listed.push((path, path.is_dir().then(|| files_under(path)).transpose()?));
    }
    let count = |(_, files): &(_, Option<Vec<_>>)| files.as_ref().map_or(1, Vec::len);
    let progress = Progress::new("Reading", listed.iter().map(count).sum());

    let mut sources = Vec::new();
    for (path, files) in listed {
        sources.extend(match files {
            Some(files) => read_folder(judge, path, &files, &progress)?,
            // The bar must not be drawn over what someone is typing.
            None if streams::is_standard(path) => {
                vec![progress.while_hidden(|| Source::read(judge, path))?]
            }
            None => vec![Source::read(judge, path).inspect(|_| progress.add(1))?],
        });
    }
    Ok(sources)
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in file::visible_in(folder)? {
        // Links to folders are not followed, because they could form a loop.
        if path.is_dir() && !path.is_symlink() {
            files.extend(files_under(&path)?);
        } else if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// Reads the games in a folder. A collection of mazes often holds other files too, such as a
/// README, so a file that cannot be read gives a warning and not an error.
fn read_folder(
    judge: &Judge,
    folder: &Path,
    files: &[PathBuf],
    progress: &Progress,
) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for file in files {
        match Source::read(judge, file) {
            Ok(source) => sources.push(source),
            Err(error) => {
                progress
                    .while_hidden(|| streams::note(format_args!("warning: left out {error:#}")));
            }
        }
        progress.add(1);
    }
    ensure!(
        !sources.is_empty(),
        "{} holds no file that {} can play",
        folder.display(),
        judge.game.name()
    );
    Ok(sources)
}
