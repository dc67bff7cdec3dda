//! Keeping a file beside itself when a save would lose something that it holds.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_core::text;

use super::file;

/// Why a save could lose something.
#[derive(Clone, Copy)]
pub enum Risk {
    /// The text may have been decoded wrongly, as it is after one stray byte.
    Encoding,
    Unreadable,
    /// Parts of it were passed over with a warning.
    PartlyRead,
}

/// A copy of a file as it was before a save. It is displayed as what to tell the user.
pub struct Original {
    copy: PathBuf,
    risk: Risk,
}

/// What a file holds after a save, and its original if that had to be kept.
pub struct Saved<T> {
    pub contents: T,
    pub original: Option<Original>,
}

impl Original {
    /// Copies the file to the first free name of `NAME.original`, `NAME.original-2` and so on.
    pub fn keep(path: &Path, risk: Risk) -> Result<Self> {
        // A save that is going to fail needs no copy.
        file::require_writable(path)?;
        let copy = copy_beside(path)
            .with_context(|| format!("cannot keep the original of {}", path.display()))?;
        Ok(Self { copy, risk })
    }

    /// Keeps the file at `path`, if there is one, unless it is in the UTF-8 that every save writes.
    pub fn keep_unless_utf8(path: &Path) -> Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let kept = (!is_read_as_utf8(&bytes)).then(|| Self::keep(path, Risk::Encoding));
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
        let name = self.copy.file_name().unwrap_or_default().display();
        write!(f, "{why}, so the original is kept as {name}")
    }
}

/// Whether decoding changes nothing but the line ends and a byte order mark.
fn is_read_as_utf8(bytes: &[u8]) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
        lines.filter(|line| !line.is_empty())
    }
    str::from_utf8(bytes).is_ok_and(|raw| lines(raw).eq(lines(&text::decode(bytes.to_vec()))))
}

fn copy_beside(path: &Path) -> io::Result<PathBuf> {
    let mut source = File::open(path)?;
    let (copy, mut target) = create_beside(path)?;

    let mut fill = || {
        // Some drives have no permissions to set.
        let _ = target.set_permissions(source.metadata()?.permissions());
        io::copy(&mut source, &mut target)?;
        target.sync_all()
    };
    fill().inspect_err(|_| _ = fs::remove_file(&copy))?;
    Ok(copy)
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut copy = path.with_added_extension("original");
    let mut number = 1;
    loop {
        match File::create_new(&copy) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((copy, created?)),
        }
        copy = path.with_added_extension(format!("original-{number}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_of_encoding_keeps_a_copy_and_no_copy_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("zoo.tree");
        let keep = |bytes: &[u8]| {
            fs::write(&path, bytes).unwrap();
            Original::keep_unless_utf8(&path).unwrap()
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
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
        }
    }
}
