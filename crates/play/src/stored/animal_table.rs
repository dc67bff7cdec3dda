//! The file that holds the table for twenty questions.

use std::io::{self, Write};

use anyhow::Result;
use parlour_animals::{Findings, Table};

use super::original::{Original, Saved};
use crate::platform::Location;
use crate::progress::{Observer, unobserved};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// The table in the data folder. Each round's findings are always saved to it.
    Own,
    /// A table file that the player has chosen, and wants each round's findings saved to.
    Learning,
    ReadOnly,
}

pub struct TableFile {
    file: Location,
    role: Role,
}

impl TableFile {
    pub fn new(file: Location, learns: bool) -> Self {
        let role = if learns {
            Role::Learning
        } else {
            Role::ReadOnly
        };
        Self { file, role }
    }

    pub(super) fn players_own(file: Location) -> Self {
        Self {
            file,
            role: Role::Own,
        }
    }

    /// Whether this is the table in the data folder, rather than one that the player has named.
    pub fn is_players_own(&self) -> bool {
        self.role == Role::Own
    }

    /// Whether each round's findings are saved to the file.
    pub fn learns(&self) -> bool {
        self.role != Role::ReadOnly
    }

    /// What to call the file in a message.
    pub fn name(&self) -> String {
        self.file.to_string()
    }

    /// Reads the table. If the file is missing and is not read-only, this returns the starter
    /// table. The player's own table comes with the animals that later releases have added.
    pub fn read(&self) -> Result<Table> {
        self.read_with(unobserved)
    }

    pub fn read_with(&self, observer: impl Observer) -> Result<Table> {
        if self.role != Role::ReadOnly && self.file.is_missing() {
            return Ok(Table::starter());
        }
        let table = self
            .file
            .read(|reader| Table::read_with(reader, observer))?;
        if self.role == Role::Own && table.can_be_upgraded() {
            // The file itself is left alone until there is a lesson to save.
            return self.file.read(|reader| Table::upgrade(reader, io::sink()));
        }
        Ok(table)
    }

    /// The file as it is stored, with its own title and layout. If it has not been made yet, this
    /// is what it would hold.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        if !self.file.is_missing() {
            return self.file.bytes();
        }
        let mut bytes = Vec::new();
        Self::write_marked(&self.read()?, &mut bytes)?;
        Ok(bytes)
    }

    /// Writes `table` as CSV. If any text is not ASCII, a byte order mark goes first. Without that
    /// sign of UTF-8, Excel would garble letters such as `é`.
    pub fn write_marked(table: &Table, mut out: impl Write) -> io::Result<()> {
        let mut texts = table.animals().iter().chain(table.questions());
        if !texts.all(|text| text.is_ascii()) {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        table.write(out)
    }

    /// Adds `findings` to the file, and returns the new table, or `None` if this table does not
    /// learn.
    ///
    /// The file is read again first, since another game may have taught it meanwhile.
    pub fn teach(
        &self,
        findings: &[Findings],
        observer: impl Observer,
    ) -> Result<Option<Saved<Table>>> {
        if self.role == Role::ReadOnly {
            return Ok(None);
        }
        let _lock = self.file.lock()?;

        let mut amended = Vec::new();
        let table = if self.file.is_missing() {
            let mut table = Table::starter();
            findings.iter().for_each(|findings| table.learn(findings));
            Self::write_marked(&table, &mut amended)?;
            table
        } else if self.role == Role::Own {
            let mut upgraded = Vec::new();
            self.file
                .read(|reader| Table::upgrade(reader, &mut upgraded))?;
            Table::amend_with(&upgraded[..], findings, &mut amended, observer)?
        } else {
            self.file
                .read(|reader| Table::amend_with(reader, findings, &mut amended, observer))?
        };

        // Only our own table gains a byte order mark. Another table's owner may not want one.
        if self.role == Role::Own && !amended.is_ascii() && !amended.starts_with(BYTE_ORDER_MARK) {
            amended = [BYTE_ORDER_MARK, &amended].concat();
        }

        let original = Original::keep_unless_utf8(&self.file)?;
        self.file.write(|out| out.write_all(&amended))?;
        Ok(Some(Saved {
            contents: table,
            original,
        }))
    }
}
