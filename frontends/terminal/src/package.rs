//! What the Python package shares with the program: its files, and its copy of the site.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use parlour_pacman::LevelFile;
use parlour_slide::{Solver, TableKind};

use crate::disk::{Folders, file, given_path};

pub(crate) static SITE_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Makes `parlour web` use the site in `folder`, if there is one.
pub fn use_site(folder: PathBuf) {
    let _ = SITE_FOLDER.set(folder);
}

/// Replaces the file at `path` completely, or leaves it as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    file::write(path, |out| out.write_all(bytes))
}

/// The level that `name` stands for in a command: a path, a file in the levels folder, or a
/// built-in level. It comes with any warnings about its file.
pub fn find_level(name: &Path) -> Result<(parlour_pacman::Level, Vec<String>)> {
    // A user who has no data folder can still name a path or a built-in level.
    let folders = Folders::locate().unwrap_or_else(|_| Folders::at(PathBuf::new()));
    let levels = folders.levels(None);
    let Some(path) = levels.locate(name) else {
        return Ok((levels.built_in(name)?, Vec::new()));
    };

    let found = given_path(&path).read(|reader| LevelFile::read(reader))?;
    let warning = |warning| format!("{}: {warning}", path.display());
    Ok((found.level, found.warnings.iter().map(warning).collect()))
}

/// The solver whose tables the program has cached, if they are there and whole.
pub fn cached_solver(kind: TableKind) -> Option<Solver> {
    Folders::locate().ok()?.tables().load(kind).ok()?
}

/// Caches the solver's tables. If that fails, they are just built again next time.
pub fn cache_solver(solver: &Solver) {
    let _ = Folders::locate().and_then(|folders| folders.tables().save(solver, |_, _| {}));
}
