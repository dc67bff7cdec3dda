//! The file that holds what the forgiving guesser knows.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_animals::{Findings, Table};

use super::file;
use super::observer::{Observer, unobserved};
use super::original::{Original, Saved};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// The player's own, in a folder that is the program's to create.
    Own,
    Learning,
    ReadOnly,
}

pub struct TableFile {
    path: PathBuf,
    role: Role,
}

impl TableFile {
    pub fn new(path: PathBuf, learns: bool) -> Self {
        let role = if learns {
            Role::Learning
        } else {
            Role::ReadOnly
        };
        Self { path, role }
    }

    pub(super) fn in_own_folder(path: PathBuf) -> Self {
        Self {
            path,
            role: Role::Own,
        }
    }

    /// The file's path, unless it is the player's own table.
    pub fn chosen_path(&self) -> Option<&Path> {
        (self.role != Role::Own).then_some(&self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The table in the file. One that is to learn starts as ours.
    pub fn read(&self) -> Result<Table> {
        self.read_with(unobserved)
    }

    pub fn read_with(&self, observer: impl Observer) -> Result<Table> {
        if self.role != Role::ReadOnly && file::is_missing(&self.path) {
            return Ok(Table::starter());
        }
        file::read(&self.path, |reader| Table::read_with(reader, observer))
    }

    /// Writes `table` for a file. Without a byte order mark, Excel would garble its accents.
    pub fn write_marked(table: &Table, mut out: impl Write) -> io::Result<()> {
        let mut texts = table.animals().iter().chain(table.questions());
        if !texts.all(|text| text.is_ascii()) {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        table.write(out)
    }

    /// Adds `findings` to the file as it is now, since another game may have taught it meanwhile, and
    /// returns the result. There is none if the file is only to be read.
    pub fn teach(
        &self,
        findings: &[Findings],
        observer: impl Observer,
    ) -> Result<Option<Saved<Table>>> {
        match self.role {
            Role::ReadOnly => return Ok(None),
            Role::Own => file::create_folder_of(&self.path)?,
            Role::Learning => {}
        }
        let _lock = file::lock(&self.path)?;

        let mut amended = Vec::new();
        let table = if file::is_missing(&self.path) {
            let mut table = Table::starter();
            findings.iter().for_each(|findings| table.learn(findings));
            Self::write_marked(&table, &mut amended)?;
            table
        } else {
            file::read(&self.path, |reader| {
                Table::amend_with(reader, findings, &mut amended, observer)
            })?
        };

        // Whether a table that already has accents is marked is its owner's choice, and this one is ours.
        if self.role == Role::Own && !amended.is_ascii() && !amended.starts_with(BYTE_ORDER_MARK) {
            amended = [BYTE_ORDER_MARK, &amended].concat();
        }

        let original = Original::keep_unless_utf8(&self.path)?;
        file::write(&self.path, |out| Write::write_all(out, &amended))?;
        Ok(Some(Saved {
            contents: table,
            original,
        }))
    }
}
