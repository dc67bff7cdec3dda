//! Small JSON files that say which format and version they are.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_core::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file;

const LIMIT_MIB: usize = 64;

/// The contents of such a file.
pub trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;
}

#[derive(Deserialize, Serialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub fn read<T: Versioned>(path: &Path) -> Result<T> {
    const DAMAGED: &str = "it is damaged; mend it, or move it away to start afresh";

    file::read(path, |reader| {
        let text = text::read(reader, LIMIT_MIB)?;
        let Envelope {
            format,
            version,
            contents,
        } = serde_json::from_str::<Envelope<serde_json::Value>>(&text).context(DAMAGED)?;

        ensure!(format == T::FORMAT && version > 0, DAMAGED);
        ensure!(
            version <= T::VERSION,
            "it has format version {version}, which needs a newer Parlour"
        );
        serde_json::from_value(contents).context(DAMAGED)
    })
}

/// As [`read`], where a missing file is an empty one.
pub fn read_or_default<T: Versioned + Default>(path: &Path) -> Result<T> {
    if file::is_missing(path) {
        Ok(T::default())
    } else {
        read(path)
    }
}

/// Changes the contents under a lock, so that another running copy loses nothing.
pub fn change<T: Versioned + Default, R>(
    path: &Path,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R> {
    file::create_folder_of(path)?;
    let _lock = file::lock(path)?;

    let mut contents = read_or_default(path)?;
    let result = change(&mut contents);
    write(path, &contents)?;
    Ok(result)
}

pub fn write<T: Versioned>(path: &Path, contents: &T) -> Result<()> {
    let text = serde_json::to_string_pretty(&Envelope {
        format: T::FORMAT.to_owned(),
        version: T::VERSION,
        contents,
    })?;
    file::write_own(path, |out| writeln!(out, "{text}"))
}
