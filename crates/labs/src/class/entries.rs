//! The files and folders of an export, and whose each is.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::names::{self, Owner, Site};
use crate::work::{Format, safe_path, without_archive_ending};

#[derive(Clone, Debug)]
pub(super) enum Source {
    Folder(PathBuf),
    File(PathBuf),
    /// The entry with this index in the class's zip.
    Zipped(usize),
}

/// A file or a folder of the export.
pub(super) struct Entry {
    pub path: String,
    pub is_folder: bool,
    pub source: Source,
}

/// The top level of `folder`. What is deeper is read with its student's work.
pub(super) fn entries_of_folder(folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for found in fs::read_dir(folder)? {
        let found = found?;
        let is_folder = found.path().is_dir();
        let source = if is_folder {
            Source::Folder
        } else {
            Source::File
        };
        entries.extend(
            safe_path(&found.file_name().to_string_lossy()).map(|path| Entry {
                path,
                is_folder,
                source: source(found.path()),
            }),
        );
    }

    // Unpacking an export often puts all its folders inside one more.
    if let [
        Entry {
            source: Source::Folder(inner),
            ..
        },
    ] = &entries[..]
        && owner_of(&entries[0]).is_some_and(|owner| owner.id.is_none())
        && !inner.is_symlink()
        && let Ok(deeper) = entries_of_folder(inner)
        && deeper
            .iter()
            .filter_map(owner_of)
            .any(|owner| owner.id.is_some())
    {
        return Ok(deeper);
    }
    Ok(entries)
}

/// If a zip was made of the class's folder, and not of what is in it, takes that folder off the
/// paths. Returns whether it did.
pub(super) fn remove_wrapping_folder(entries: &mut Vec<Entry>) -> bool {
    let top = |entry: &Entry| entry.path.split('/').next().unwrap_or_default().to_owned();
    let Some(first) = entries.first() else {
        return false;
    };
    let is_exported = owner_of(first).is_some_and(|owner| owner.id.is_some());
    if is_exported || entries.iter().any(|entry| top(entry) != top(first)) {
        return false;
    }

    let inner = Vec::from_iter(entries.iter().filter_map(|entry| {
        Some(Entry {
            path: entry.path.split_once('/')?.1.to_owned(),
            is_folder: entry.is_folder,
            source: entry.source.clone(),
        })
    }));
    let owners = Vec::from_iter(inner.iter().filter_map(owner_of));
    let names = BTreeSet::from_iter(owners.iter().map(|owner| &owner.name));
    let is_class = names.len() > 1 || owners.iter().any(|owner| owner.id.is_some());
    if is_class {
        *entries = inner;
    }
    is_class
}

pub(super) fn owner_of(entry: &Entry) -> Option<Owner> {
    let (top, rest) = entry.path.split_once('/').unwrap_or((&entry.path, ""));
    let is_in_folder = entry.is_folder || !rest.is_empty();

    if let Some(mut owner) = names::moodle(top) {
        if is_in_folder {
            owner.path = rest.to_owned();
        }
        Some(owner)
    } else if is_in_folder {
        Some(Owner::by_hand(top, rest))
    } else {
        names::canvas(top).or_else(|| archive_owner(top))
    }
}

pub(super) fn archive_owner(name: &str) -> Option<Owner> {
    Format::of(name).map(|_| Owner::by_hand(without_archive_ending(name), name))
}

/// A name such as `smith_2024_12_lab.zip` only looks like one of Canvas's. A real export has one
/// name for each number, and is not mostly folders.
pub(super) fn could_be_canvas(entries: &[Entry]) -> bool {
    let (mut names_by_id, mut own_folders) = (BTreeMap::new(), BTreeSet::new());
    for owner in entries.iter().filter_map(owner_of) {
        match owner.site {
            Some(Site::Canvas)
                if *names_by_id.entry(owner.id).or_insert(owner.name.clone()) != owner.name =>
            {
                return false;
            }
            None => _ = own_folders.insert(owner.name),
            _ => {}
        }
    }
    names_by_id.len() >= own_folders.len()
}
