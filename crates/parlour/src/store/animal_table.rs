//! The file that holds what the forgiving guesser knows.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_animals::{Findings, Table};

use super::file;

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
        if self.role != Role::ReadOnly && file::is_missing(&self.path) {
            return Ok(Table::starter());
        }
        file::read(&self.path, |reader| Table::read(reader))
    }

    /// Adds `findings` to the file as it is now, since another game may have taught it meanwhile, and
    /// returns the result. There is none if the file is only to be read.
    pub fn teach(&self, findings: &[Findings]) -> Result<Option<Table>> {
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
            table.write(&mut amended)?;
            table
        } else {
            file::read(&self.path, |reader| {
                Table::amend(reader, findings, &mut amended)
            })?
        };
        file::write(&self.path, |out| Write::write_all(out, &amended))?;
        Ok(Some(table))
    }
}
