//! Saves and locks files. Every error names the file.

mod copy;
mod lock;
mod unfinished;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use self::lock::Lock;
use self::unfinished::Replacement;
pub use self::unfinished::abandon_saves;

/// A chain of more symbolic links than this is taken to be a loop.
const MAX_LINKS: usize = 40;

/// Writes the file atomically: it is either replaced completely, or left as it was.
pub fn write<E>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    let attempt = || {
        match fs::metadata(path) {
            // A device or a pipe must not be replaced by a file.
            Ok(found) if !found.is_file() => {
                return write_and_flush(BufWriter::new(File::create(path)?), write);
            }
            Ok(found) => refuse_read_only(&found)?,
            Err(_) => {}
        }

        let replacement = Replacement::open(&link_target(path))?;
        write_and_flush(BufWriter::new(&replacement.file), write)?;
        Ok(replacement.commit()?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Works like [`write()`], but first creates the file's folder. Use it only for the program's own
/// folders.
pub fn write_own<E>(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    create_folder_of(path)?;
    write(path, contents)
}

pub fn write_and_flush<E>(
    mut writer: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    write(&mut writer).map_err(E::into)?;
    Ok(writer.flush()?)
}

/// Fails if the folder of `path` does not exist, so that the user hears of it before the first
/// save.
pub fn require_folder_of(path: &Path) -> Result<()> {
    let folder = folder_of(path);
    ensure!(
        folder.is_dir(),
        "cannot use {}: there is no folder {}",
        path.display(),
        folder.display()
    );
    Ok(())
}

/// Fails if [`write()`] could not write `path`, so that the user hears of it before any work is
/// done. It does not change the file.
pub fn require_writable(path: &Path) -> Result<()> {
    let attempt = || {
        let target = link_target(path);
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => bail!("it is a folder"),
            // A named pipe is not tested. Opening it would wait for a reader, and closing it would
            // tell that reader that the output has ended.
            Ok(found) if !found.is_file() => return Ok(()),
            Ok(found) => refuse_read_only(&found)?,
            Err(_) => {
                let folder = folder_of(&target);
                ensure!(folder.is_dir(), "there is no folder {}", folder.display());
            }
        }
        Ok(Replacement::open(&target).map(drop)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

pub fn create_folder_of(path: &Path) -> Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Stops other running copies of the program from changing `path` until the result is dropped.
pub fn lock(path: &Path) -> Result<Lock> {
    Lock::take(folder_of(&link_target(path)))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Lists the entries of `folder` that are not hidden, sorted by name.
pub fn visible_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let is_visible = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");

    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .filter(is_visible)
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Ok(paths)
}

/// Copies the file to a free name beside it, before a save replaces it. Returns the copy's path.
pub fn keep_copy(path: &Path) -> Result<PathBuf> {
    // A save that is going to fail needs no copy.
    require_writable(path)?;
    copy::copy_beside(path)
        .with_context(|| format!("cannot keep the original of {}", path.display()))
}

fn refuse_read_only(found: &fs::Metadata) -> Result<()> {
    ensure!(!found.permissions().readonly(), "it is read-only");
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Follows symbolic links from `path`, even to a file that does not exist yet. A save must replace
/// the link's target, and not the link.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();

        let error = write(&path, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(std::io::Error::other("disk full"))
        });
        assert!(format!("{:#}", error.unwrap_err()).ends_with("file: disk full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();

        write(&link, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(
            fs::read_to_string(folder.path().join("target")).unwrap(),
            "new"
        );
    }
}
