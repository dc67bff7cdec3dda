//! Brings files into the data folder, singly or from an archive of another data folder.
//!
//! Nothing that is here is replaced. Scores and records are merged, and a file whose name is taken
//! by a different one gets a number. So importing the same files twice changes nothing.

mod recognise;

use anyhow::{Result, ensure};
use parlour_animals::Table;
use parlour_core::text::counted;

use self::recognise::Recognised;
use super::layout::{self, FileKind};
use super::{DataFolder, TreeFile, inventory};
use crate::words::{Message, Tone};

/// What has become of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The name or path that it came with.
    pub source: String,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is stored under this key.
    Added(String),
    /// It is stored under this key, because its usual place holds a different file.
    KeptBeside(String),
    /// Its scores or records have joined those that were here.
    Merged,
    AlreadyHere,
    /// Why it was not taken.
    Refused(String),
}

impl Fate {
    pub fn message(&self) -> Message {
        match self {
            Self::Added(key) => {
                Tone::Good.says(format!("Added to {}", FileKind::of(key).heading()))
            }
            Self::KeptBeside(key) => {
                let (_, name) = layout::folder_and_name(key);
                let use_it = match inventory::is_spare(key) {
                    true => ", and is not in use yet",
                    false => "",
                };
                Tone::Notice.says(format!(
                    "Yours is different, so both are kept. This one is {name}{use_it}"
                ))
            }
            Self::Merged => Tone::Good.says("Merged with yours"),
            Self::AlreadyHere => Tone::Quiet.says("Here already"),
            Self::Refused(cause) => Tone::Bad.says(format!("Refused: {cause}")),
        }
    }
}

/// One import. Ask [`Self::wants`] about each file before reading or unpacking it, and then pass it
/// to [`Self::add`].
pub struct Import {
    data: DataFolder,
    arrivals: Vec<Arrival>,
    bytes_wanted: u64,
}

impl Import {
    pub const MAX_FILE_MIB: u64 = 8;
    /// The most that one import may come to, once it is unpacked.
    pub const MAX_TOTAL_MIB: u64 = 64;
    pub const MAX_FILES: usize = 5000;

    pub fn new(data: DataFolder) -> Self {
        Self {
            data,
            arrivals: Vec::new(),
            bytes_wanted: 0,
        }
    }

    /// Whether the file at `path`, which is said to hold this many bytes, is worth reading.
    pub fn wants(&mut self, path: &str, bytes: u64) -> bool {
        let checked = parts_of(path).and_then(|parts| {
            if is_clutter(&parts) {
                return Ok(false);
            }
            self.reserve(bytes).map(|()| true)
        });
        checked.unwrap_or_else(|error| {
            self.refuse(path, &error.to_string());
            false
        })
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) {
        let fate = self.store(path, bytes);
        self.arrivals.push(Arrival {
            source: path.to_owned(),
            fate: fate.unwrap_or_else(|error| Fate::Refused(format!("{error:#}"))),
        });
    }

    /// Records that a file could not be read or unpacked.
    pub fn refuse(&mut self, path: &str, cause: &str) {
        self.arrivals.push(Arrival {
            source: path.to_owned(),
            fate: Fate::Refused(cause.to_owned()),
        });
    }

    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// One line about the whole import, such as `3 files came in, 1 was refused`.
    pub fn summary(&self) -> Message {
        let count = |is_counted: fn(&Fate) -> bool| {
            let fates = self.arrivals.iter().map(|arrival| &arrival.fate);
            fates.filter(|fate| is_counted(fate)).count()
        };
        let known = count(|fate| *fate == Fate::AlreadyHere);
        let refused = count(|fate| matches!(fate, Fate::Refused(_)));
        let new = self.arrivals.len() - known - refused;

        let mut text = match new {
            0 if self.arrivals.is_empty() => "There was nothing to import".to_owned(),
            0 => "Nothing new came in".to_owned(),
            _ => format!("{} came in", counted(new, "file")),
        };
        for (number, what) in [(known, "here already"), (refused, "refused")] {
            match number {
                0 => {}
                1 => text += &format!(", 1 was {what}"),
                _ => text += &format!(", {number} were {what}"),
            }
        }

        match (new, refused) {
            (0, 0) => Tone::Plain.says(text),
            (_, 0) => Tone::Good.says(text),
            (0, _) => Tone::Bad.says(text),
            _ => Tone::Notice.says(text),
        }
    }

    fn reserve(&mut self, bytes: u64) -> Result<()> {
        ensure!(
            bytes <= Self::MAX_FILE_MIB << 20,
            "it is larger than the limit of {} MiB",
            Self::MAX_FILE_MIB
        );
        ensure!(
            self.bytes_wanted + bytes <= Self::MAX_TOTAL_MIB << 20,
            "one import may come to only {} MiB",
            Self::MAX_TOTAL_MIB
        );
        self.bytes_wanted += bytes;
        Ok(())
    }

    fn store(&self, path: &str, bytes: &[u8]) -> Result<Fate> {
        let merged = |has_changed: bool| match has_changed {
            true => Fate::Merged,
            false => Fate::AlreadyHere,
        };
        match recognise::recognise(&parts_of(path)?, bytes)? {
            Recognised::Scores(text) => self.data.scores().merge(&text).map(merged),
            Recognised::SlideRecords(text) => self.data.slide_records().merge(&text).map(merged),
            Recognised::File { key, bytes } => self.store_file(&key, &bytes),
        }
    }

    fn store_file(&self, wanted: &str, bytes: &[u8]) -> Result<Fate> {
        if self.has_swapped_copy(wanted, bytes) {
            return Ok(Fate::AlreadyHere);
        }

        for key in layout::numbered(wanted) {
            let file = self.data.top.join(&key);
            let _lock = file.lock()?;
            if file.kind().is_none() || self.is_untaught(&key) {
                file.write(|out| out.write_all(bytes))?;
                return Ok(match key == wanted {
                    true => Fate::Added(key),
                    false => Fate::KeptBeside(key),
                });
            }
            if self.holds(&key, bytes) {
                break;
            }
        }
        Ok(Fate::AlreadyHere)
    }

    /// Whether a tree, a table or a bot is here under another name, since being put in use swaps a
    /// file's name with that of one beside it.
    fn has_swapped_copy(&self, key: &str, bytes: &[u8]) -> bool {
        let (folder, name) = layout::folder_and_name(key);
        let prefix = &key[..key.len() - name.len()];
        let place = layout::place_in_use(key);
        let is_rival = |other: &String| layout::place_in_use(other) == place;

        place.is_some() && {
            let beside = self.data.top.join(folder).list().into_iter();
            let keys = beside.map(|entry| format!("{prefix}{}", entry.name));
            keys.filter(is_rival).any(|rival| self.holds(&rival, bytes))
        }
    }

    fn holds(&self, key: &str, bytes: &[u8]) -> bool {
        self.data.bytes_of(key).is_ok_and(|found| found == bytes)
    }

    /// Whether `key` is the tree or the table in use, and knows only what a new one does.
    fn is_untaught(&self, key: &str) -> bool {
        match FileKind::of(key) {
            _ if inventory::is_spare(key) => false,
            FileKind::Tree => {
                let tree = self.data.animal_tree().read();
                tree.is_ok_and(|tree| tree == TreeFile::starter())
            }
            FileKind::Table => {
                let table = self.data.animal_table().read();
                table.is_ok_and(|table| table == Table::starter())
            }
            _ => false,
        }
    }
}

/// Splits a path from an archive, which may have been made on any system.
fn parts_of(path: &str) -> Result<Vec<&str>> {
    const MAX_PATH_BYTES: usize = 1024;

    ensure!(
        path.len() <= MAX_PATH_BYTES && !path.contains(char::is_control),
        "its name is too long, or has a control character in it"
    );
    let parts: Vec<&str> = path
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    ensure!(
        !path.starts_with(['/', '\\']) && !parts.contains(&".."),
        "its path leads out of the data folder"
    );
    ensure!(!parts.is_empty(), "it has no name");
    Ok(parts)
}

/// Whether it is one of the files that systems and locks leave about, or a solver's table.
fn is_clutter(parts: &[&str]) -> bool {
    let name = parts.last().copied().unwrap_or_default();
    let (_, extension) = layout::stem_and_extension(name);

    parts
        .iter()
        .any(|part| matches!(*part, "__MACOSX" | "__pycache__" | ".git"))
        || name.starts_with('.')
        || matches!(name, "Thumbs.db" | "desktop.ini")
        || matches!(extension, ".lock" | ".tables")
}
