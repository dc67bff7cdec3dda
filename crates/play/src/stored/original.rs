//! Making a copy of a file before a save that would lose something in it.

use std::fmt;

use anyhow::Result;
use parlour_core::text;

use crate::platform::Location;

/// Why a save could lose something.
#[derive(Clone, Copy)]
pub enum Risk {
    /// The text may have been decoded wrongly. One stray byte in a UTF-8 file is enough for that.
    Encoding,
    Unreadable,
    /// Parts of the file were skipped with a warning when it was read.
    PartlyRead,
}

/// A copy of a file as it was before a save. Displaying it gives the note for the player.
pub struct Original {
    copy_name: String,
    risk: Risk,
}

/// What a file holds after a save, and the backup copy of the old file if one was made.
pub struct Saved<T> {
    pub contents: T,
    pub original: Option<Original>,
}

impl Original {
    pub(super) fn keep(file: &Location, risk: Risk) -> Result<Self> {
        Ok(Self {
            copy_name: file.keep_copy()?,
            risk,
        })
    }

    /// Makes a copy of `file` if it is not in UTF-8, since every save writes UTF-8.
    pub fn keep_unless_utf8(file: &Location) -> Result<Option<Self>> {
        if !file.is_file() {
            return Ok(None);
        }
        let bytes = file.bytes()?;
        let kept = (!is_read_as_utf8(&bytes)).then(|| Self::keep(file, Risk::Encoding));
        kept.transpose()
    }
}

impl fmt::Display for Original {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self.risk {
            Risk::Encoding => "the encoding became UTF-8",
            Risk::Unreadable => "the file that was there could not be read",
            Risk::PartlyRead => "parts of the file that was there were not understood",
        };
        write!(f, "{why}, so the original is kept as {}", self.copy_name)
    }
}

/// Whether `bytes` are read as UTF-8. They are if decoding changes nothing but the line ends and a
/// byte order mark.
fn is_read_as_utf8(bytes: &[u8]) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
        lines.filter(|line| !line.is_empty())
    }
    str::from_utf8(bytes).is_ok_and(|raw| lines(raw).eq(lines(&text::decode(bytes.to_vec()))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TestPlatform;

    #[test]
    fn only_a_change_of_encoding_keeps_a_copy_and_no_copy_is_replaced() {
        let test = TestPlatform::default();
        let keep = |bytes: &[u8]| {
            test.storage.put("zoo.tree", bytes);
            Original::keep_unless_utf8(&test.file("zoo.tree")).unwrap()
        };

        for utf8 in ["", "Aémeu\r\n", "\u{feff}Aémeu\r", "Me\0\0\nTitle\0\n"] {
            assert!(keep(utf8.as_bytes()).is_none(), "{utf8:?}");
        }

        let others: [(&[u8], &str); 3] = [
            (b"A\xc3\xa9meu\xff\n", "zoo.tree.original"),
            (b"\xff\xfeA\0x\0\n\0", "zoo.tree.original-2"),
            (b"A\0x\0\n\0", "zoo.tree.original-3"),
        ];
        for (bytes, name) in others {
            assert!(keep(bytes).unwrap().to_string().ends_with(name));
        }
        for (bytes, name) in others {
            assert_eq!(test.storage.get(name).unwrap(), bytes);
        }
    }
}
