//! Small JSON files that say which format and version they are.

use anyhow::{Context, Result, bail};
use parlour_core::envelope::{Envelope, Fit};
use parlour_core::text;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::Location;

const MAX_MIB: usize = 64;

/// Data that is stored in a JSON file along with a format name and a version number.
pub trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;
}

#[derive(Serialize)]
struct VersionedFile<T> {
    #[serde(flatten)]
    envelope: Envelope,
    #[serde(flatten)]
    contents: T,
}

pub fn read<T: Versioned>(file: &Location) -> Result<T> {
    read_with(file, parse)
}

/// Reads the file's text with `parse`. Any error includes the file's name.
pub fn read_with<T>(file: &Location, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    file.read(|reader| parse(&text::read(reader, MAX_MIB)?))
}

pub fn parse<T: Versioned>(text: &str) -> Result<T> {
    const DAMAGED: &str = "it is damaged; mend it, or move it away to start afresh";

    let envelope: Envelope = serde_json::from_str(text).context(DAMAGED)?;
    match envelope.fit(T::FORMAT, T::VERSION) {
        Fit::Readable => serde_json::from_str(text).context(DAMAGED),
        Fit::TooNew => bail!(
            "it has format version {}, which needs a newer Parlour",
            envelope.version
        ),
        Fit::Foreign => bail!(DAMAGED),
    }
}

/// Like [`read`], except that a missing file counts as an empty one.
pub fn read_or_default<T: Versioned + Default>(file: &Location) -> Result<T> {
    if file.is_missing() {
        Ok(T::default())
    } else {
        read(file)
    }
}

/// Reads the file, applies `change` and writes it back. The file is locked meanwhile, so that two
/// running copies of Parlour cannot overwrite each other's changes.
pub fn change<T: Versioned + Default, R>(
    file: &Location,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R> {
    let _lock = file.lock()?;

    let mut contents = read_or_default(file)?;
    let result = change(&mut contents);
    write(file, &contents)?;
    Ok(result)
}

pub fn write<T: Versioned>(file: &Location, contents: &T) -> Result<()> {
    let text = serde_json::to_string_pretty(&VersionedFile {
        envelope: Envelope::new(T::FORMAT, T::VERSION),
        contents,
    })?;
    file.write(|out| writeln!(out, "{text}"))
}
