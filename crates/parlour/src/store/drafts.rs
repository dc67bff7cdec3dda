//! Unsaved work from the level editor, kept for `:recover`.

use std::fs;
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

/// Each map being edited has a file of its own, so neither a second editor nor later work
/// overwrites what was dropped.
pub struct Drafts {
    folder: PathBuf,
    /// The file of the map that is open now, once it has one.
    current: Option<PathBuf>,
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
        let path = self
            .current
            .get_or_insert_with(|| file::unique_path(&self.folder));
        let contents = DraftFile {
            name: draft.name.clone(),
            level: draft.level.to_string(),
        };
        versioned::write(path, &contents)
    }

    /// Keeps the open map, which is being dropped.
    pub fn keep(&mut self, draft: &Draft) -> Result<()> {
        self.update(draft)?;

        // Recovering a draft and dropping it again must not crowd out the others.
        let (copies, others): (Vec<_>, Vec<_>) = self
            .others()
            .partition(|path| read(path).is_ok_and(|old| old == *draft));
        for old in copies.iter().chain(others.iter().skip(KEPT - 1)) {
            // One that stays does no harm.
            let _ = fs::remove_file(old);
        }
        self.current = None;
        Ok(())
    }

    /// Removes the open map's file, since nothing in it is unsaved.
    pub fn forget(&mut self) {
        if let Some(path) = self.current.take() {
            let _ = fs::remove_file(path);
        }
    }

    /// The latest draft other than the open map and those `passed_over`, if there is one.
    pub fn latest(&self, passed_over: &[Draft]) -> Result<Option<Draft>> {
        let mut drafts = self.others().map(|path| read(&path));
        drafts
            .find(|draft| {
                !draft
                    .as_ref()
                    .is_ok_and(|draft| passed_over.contains(draft))
            })
            .transpose()
    }

    /// The files other than the open map's, the latest first.
    fn others(&self) -> impl Iterator<Item = PathBuf> {
        let paths = file::newest_first(&self.folder)
            .into_iter()
            .map(|(path, _)| path);
        paths.filter(|path| Some(path) != self.current.as_ref())
    }
}

fn read(path: &Path) -> Result<Draft> {
    let DraftFile { name, level } = versioned::read(path)?;
    Ok(Draft::new(
        name,
        level.parse().with_context(|| path.display().to_string())?,
    ))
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

        let after_a_crash = Drafts::new(folder.path().to_owned());
        assert_eq!(after_a_crash.latest(&[]).unwrap().unwrap(), open);
    }
}
