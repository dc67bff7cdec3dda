//! Unsaved work from the level editor, kept for `:recover`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_pacman::editor::Draft;
use serde::{Deserialize, Serialize};

use super::file;
use super::versioned::{self, Versioned};

/// Older drafts than the latest this many are removed.
const KEPT: usize = 50;

#[derive(Deserialize, Serialize)]
struct DraftFile {
    name: Option<String>,
    /// The text of its `.pac` file.
    level: String,
}

impl Versioned for DraftFile {
    const FORMAT: &str = "parlour-pacman-draft";
    const VERSION: u32 = 1;
}

/// The file of an open map, with a lock that tells other editors that this is not dropped work.
struct Claim {
    path: PathBuf,
    /// A crash releases it. There is none where files cannot be locked.
    lock: Option<File>,
}

impl Claim {
    fn new(folder: &Path) -> Result<Self> {
        let path = file::unique_path(folder);
        file::create_folder_of(&path)?;
        let lock = File::create(lock_path(&path)).ok();
        Ok(Self {
            lock: lock.filter(|lock| lock.lock().is_ok()),
            path,
        })
    }

    fn is_held_on(path: &Path) -> bool {
        File::open(lock_path(path))
            .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock = None;
        // One that stays, unlocked, does no harm.
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

/// Each map being edited has a file of its own, so neither a second editor nor later work
/// overwrites what was dropped.
pub struct Drafts {
    folder: PathBuf,
    /// The file of the map that is open now, once it has one.
    current: Option<Claim>,
}

impl Drafts {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            current: None,
        }
    }

    /// Brings the open map's file up to date, in case of a crash.
    pub fn update(&mut self, draft: &Draft) -> Result<()> {
        let claim = match &mut self.current {
            Some(claim) => claim,
            none => none.insert(Claim::new(&self.folder)?),
        };
        write(&claim.path, draft)
    }

    /// Removes the open map's file, since nothing in it is unsaved.
    pub fn forget(&mut self) {
        if let Some(claim) = self.current.take() {
            remove(&claim.path);
        }
    }

    /// Lets go of the open map's file, and leaves it for `:recover`.
    pub fn abandon(&mut self) {
        self.current = None;
    }

    /// Keeps work that is being dropped.
    pub fn keep(&self, draft: &Draft) -> Result<()> {
        let earlier: Vec<PathBuf> = self.dropped().collect();
        write(&file::unique_path(&self.folder), draft)?;

        // Recovering a draft and dropping it again must not crowd out the others.
        let mut kept = 1;
        for path in earlier {
            match read(&path) {
                Ok(old) if old == *draft || kept == KEPT => remove(&path),
                Ok(_) => kept += 1,
                // It may be from a later release.
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// The latest dropped work other than that `passed_over`, if there is any.
    ///
    /// A file that cannot be read is reported only when it hides nothing older.
    pub fn latest(&self, passed_over: &[Draft]) -> Result<Option<Draft>> {
        let mut first_error = None;
        for path in self.dropped() {
            match read(&path) {
                Ok(draft) if passed_over.contains(&draft) => {}
                Ok(draft) => return Ok(Some(draft)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    /// The files of the maps that no editor has open, the latest first.
    fn dropped(&self) -> impl Iterator<Item = PathBuf> {
        let own = self.current.as_ref().map(|claim| &claim.path);
        let files = file::newest_first(&self.folder).into_iter();
        files
            .map(|(path, _)| path)
            .filter(move |path| Some(path) != own && !Claim::is_held_on(path))
    }
}

fn lock_path(draft: &Path) -> PathBuf {
    draft.with_extension("lock")
}

/// Removes a draft, and any lock file that a crash left beside it. One that stays does no harm.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(lock_path(path));
}

fn write(path: &Path, draft: &Draft) -> Result<()> {
    let contents = DraftFile {
        name: draft.name.clone(),
        level: draft.level.to_string(),
    };
    versioned::write(path, &contents)
}

fn read(path: &Path) -> Result<Draft> {
    let DraftFile { name, level } = versioned::read(path)?;
    let level = level.parse().with_context(|| path.display().to_string())?;
    Ok(Draft::new(name, level))
}

#[cfg(test)]
mod tests {
    use parlour_pacman::editor::Editor;

    use super::*;

    #[test]
    fn version_1_opens_and_the_open_map_does_not_hide_it() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join("1.json"),
            include_str!("../../tests/frozen/draft-1.json"),
        )
        .unwrap();

        let mut drafts = Drafts::new(folder.path().to_owned());
        let open = Editor::default().draft().clone();
        drafts.update(&open).unwrap();

        let latest = drafts.latest(&[]).unwrap().unwrap();
        assert_eq!(
            (latest.name.as_deref(), latest.level.title()),
            (Some("mine.pac"), "Mine")
        );

        let second_editor = Drafts::new(folder.path().to_owned());
        assert_eq!(second_editor.latest(&[]).unwrap().unwrap(), latest);

        drop(drafts);
        assert_eq!(second_editor.latest(&[latest]).unwrap().unwrap(), open);
    }

    #[test]
    fn a_damaged_draft_hides_no_other_and_outlasts_the_oldest() {
        let folder = tempfile::tempdir().unwrap();
        let drafts = Drafts::new(folder.path().to_owned());
        let numbered =
            |number: usize| Draft::new(Some(number.to_string()), Editor::default().level().clone());

        drafts.keep(&numbered(0)).unwrap();
        let damaged = folder.path().join("9.json");
        fs::write(&damaged, "{").unwrap();
        assert_eq!(drafts.latest(&[]).unwrap(), Some(numbered(0)));
        assert!(drafts.latest(&[numbered(0)]).is_err());

        for number in 1..=KEPT + 2 {
            drafts.keep(&numbered(number)).unwrap();
        }
        assert!(damaged.exists());
        assert_eq!(drafts.dropped().count(), KEPT + 1);
    }
}
