//! Unsaved work from the level editor, kept for `:recover`.

use anyhow::Result;
use parlour_pacman::editor::Draft;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use crate::platform::{Guard, Location};

pub(super) const FORMAT: &str = "parlour-pacman-draft";

/// Only this many drafts are kept. The oldest ones are removed first.
const MAX_DRAFTS: usize = 50;

#[derive(Deserialize, Serialize)]
struct DraftFile {
    name: Option<String>,
    /// The text of its `.pac` file.
    level: String,
}

impl Versioned for DraftFile {
    const FORMAT: &str = FORMAT;
    const VERSION: u32 = 1;
}

/// The draft of the map that is open in this editor.
struct OpenDraft {
    file: Location,
    /// It tells other editors that this draft is still in use, so that they do not recover it.
    _claim: Guard,
}

/// The stored drafts. Each map being edited has a file of its own, so a discarded draft is never
/// overwritten by a second editor or by later work.
pub struct Drafts {
    folder: Location,
    /// The file of the map that is open now, once it has one.
    current: Option<OpenDraft>,
}

impl Drafts {
    pub(super) fn new(folder: Location) -> Self {
        Self {
            folder,
            current: None,
        }
    }

    /// Brings the open map's file up to date, in case of a crash.
    pub fn update(&mut self, draft: &Draft) -> Result<()> {
        let open = match &mut self.current {
            Some(open) => open,
            none => {
                let file = self.folder.unique_json_file();
                let _claim = file.claim()?;
                none.insert(OpenDraft { file, _claim })
            }
        };
        write(&open.file, draft)
    }

    /// Makes the file that holds exactly `draft` the open map's file, if no editor has it open.
    pub fn adopt(&mut self, draft: &Draft) {
        let found = self
            .dropped()
            .find(|file| read(file).is_ok_and(|stored| stored == *draft));
        if let Some(file) = found
            && let Ok(_claim) = file.claim()
        {
            self.current = Some(OpenDraft { file, _claim });
        }
    }

    /// Removes the open map's file, since nothing in it is unsaved.
    pub fn forget(&mut self) {
        if let Some(open) = self.current.take() {
            remove(&open.file);
        }
    }

    /// Stops using the open map's file, but leaves it in storage for `:recover`.
    pub fn abandon(&mut self) {
        self.current = None;
    }

    /// Stores a map that the player is discarding, so that `:recover` can bring it back.
    pub fn keep(&self, draft: &Draft) -> Result<()> {
        let earlier: Vec<Location> = self.dropped().collect();
        write(&self.folder.unique_json_file(), draft)?;

        // Older copies of the same draft are removed. Otherwise, recovering and discarding one map
        // many times would push all the others out.
        let mut kept = 1;
        for file in earlier {
            match read(&file) {
                Ok(old) if old == *draft || kept == MAX_DRAFTS => remove(&file),
                Ok(_) => kept += 1,
                // A file that cannot be read is kept, because a newer Parlour may have written it.
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// The most recently discarded draft that is not in `passed_over`, if there is one.
    ///
    /// A file that cannot be read is skipped. It is reported only if no other draft is found.
    pub fn latest(&self, passed_over: &[Draft]) -> Result<Option<Draft>> {
        let mut first_error = None;
        for file in self.dropped() {
            match read(&file) {
                Ok(draft) if passed_over.contains(&draft) => {}
                Ok(draft) => return Ok(Some(draft)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    /// The files of the maps that no editor has open, the latest first.
    fn dropped(&self) -> impl Iterator<Item = Location> {
        let own = self.current.as_ref().map(|open| &open.file);
        self.folder
            .json_files()
            .map(|entry| self.folder.join(&entry.name))
            .filter(move |file| Some(file) != own && !file.is_claimed())
    }
}

fn remove(file: &Location) {
    // A draft that cannot be removed does no harm.
    let _ = file.remove();
}

fn write(file: &Location, draft: &Draft) -> Result<()> {
    let contents = DraftFile {
        name: draft.name.clone(),
        level: draft.level.to_string(),
    };
    versioned::write(file, &contents)
}

/// The draft in the contents of a draft's file.
pub(super) fn parse(text: &str) -> Result<Draft> {
    let DraftFile { name, level } = versioned::parse(text)?;
    Ok(Draft::new(name, level.parse()?))
}

pub(super) fn read(file: &Location) -> Result<Draft> {
    versioned::read_with(file, parse)
}

#[cfg(test)]
mod tests {
    use parlour_pacman::editor::Editor;

    use super::*;
    use crate::testing::TestPlatform;

    #[test]
    fn version_1_opens_and_the_open_map_does_not_hide_it() {
        let test = TestPlatform::default();
        let frozen = include_str!("../../tests/frozen/draft-1.json");
        test.storage.put("pacman/drafts/1.json", frozen);

        let mut drafts = test.platform().data.drafts();
        let open = Editor::default().draft().clone();
        drafts.update(&open).unwrap();

        let latest = drafts.latest(&[]).unwrap().unwrap();
        assert_eq!(
            (latest.name.as_deref(), latest.level.title()),
            (Some("mine.pac"), "Mine")
        );

        let second_editor = test.platform().data.drafts();
        assert_eq!(second_editor.latest(&[]).unwrap().unwrap(), latest);

        drop(drafts);
        assert_eq!(second_editor.latest(&[latest]).unwrap().unwrap(), open);
    }

    #[test]
    fn a_damaged_draft_hides_no_other_and_outlasts_the_oldest() {
        let test = TestPlatform::default();
        let drafts = test.platform().data.drafts();
        let numbered =
            |number: usize| Draft::new(Some(number.to_string()), Editor::default().level().clone());

        drafts.keep(&numbered(0)).unwrap();
        let damaged = "pacman/drafts/9.json";
        test.storage.put(damaged, "{");
        assert_eq!(drafts.latest(&[]).unwrap(), Some(numbered(0)));
        assert!(drafts.latest(&[numbered(0)]).is_err());

        for number in 1..=MAX_DRAFTS + 2 {
            drafts.keep(&numbered(number)).unwrap();
        }
        assert!(test.storage.get(damaged).is_some());
        assert_eq!(drafts.dropped().count(), MAX_DRAFTS + 1);
    }
}
