//! Opening, listing and downloading trees and tables.

use anyhow::{Context, ensure};
use parlour_play::animals::export::{FORMATS, Source};
use parlour_play::stored::AnimalFileKind;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::address::Options;
use crate::host::platform;
use crate::shared::{Result, from_js, to_js};

/// The file that an address names. As on the command line, a table implies `smart`.
pub fn source_of(options: &Options) -> anyhow::Result<Source> {
    let (data, learns) = (platform().data, options.flag("learn")?);
    let (tree, table) = (options.text("tree"), options.text("table"));
    let is_smart = options.flag("smart")? || learns || table.is_some();
    ensure!(
        !is_smart || tree.is_none(),
        "twenty questions plays with a table, and not with a tree"
    );

    Ok(match (tree, table) {
        (Some(name), _) => Source::Tree(data.animal_shelf().tree(name)?),
        (_, Some(name)) => Source::Table(data.animal_shelf().table(name, learns)?),
        _ if is_smart => Source::Table(data.animal_table()),
        _ => Source::Tree(data.animal_tree()),
    })
}

/// A file that the player has opened.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnimalFile {
    name: String,
    is_table: bool,
    /// The address that plays with it.
    options: Options,
}

impl AnimalFile {
    fn new(kind: AnimalFileKind, name: String) -> Self {
        let options = match kind {
            AnimalFileKind::Tree => Options::default().with("tree", &name),
            // It is only a copy, so learning does the player's own file no harm.
            AnimalFileKind::Table => Options::default()
                .with("table", &name)
                .with_flag("learn", true),
        };
        Self {
            name,
            is_table: kind == AnimalFileKind::Table,
            options,
        }
    }
}

/// The files that have been opened, and what can be done with the one that an address names.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnimalFileList {
    opened: Vec<AnimalFile>,
    is_table: bool,
    learns: bool,
    formats: Vec<&'static str>,
    /// The format that loses nothing.
    own_format: &'static str,
}

#[wasm_bindgen(getter_with_clone)]
pub struct AnimalDownload {
    pub name: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

#[wasm_bindgen]
pub struct AnimalFiles;

#[wasm_bindgen]
impl AnimalFiles {
    pub fn list(options: &Ts<Options>) -> Result<Ts<AnimalFileList>> {
        let (source, shelf) = (
            source_of(&from_js(options)?)?,
            platform().data.animal_shelf(),
        );
        let files_of = |kind| {
            shelf
                .names(kind)
                .into_iter()
                .map(move |name| AnimalFile::new(kind, name))
        };
        let own = FORMATS
            .iter()
            .find(|&&(format, _)| format == source.own_format());

        to_js(AnimalFileList {
            opened: files_of(AnimalFileKind::Tree)
                .chain(files_of(AnimalFileKind::Table))
                .collect(),
            is_table: matches!(source, Source::Table(_)),
            learns: matches!(&source, Source::Table(file) if file.learns()),
            formats: FORMATS.map(|(_, name)| name).into(),
            own_format: own.map_or("", |(_, name)| name),
        })
    }

    pub fn add(name: &str, bytes: &[u8]) -> Result<Ts<AnimalFile>> {
        let (kind, name) = platform().data.animal_shelf().add(name, bytes)?;
        to_js(AnimalFile::new(kind, name))
    }

    pub fn remove(name: &str, is_table: bool) -> Result<()> {
        let kind = if is_table {
            AnimalFileKind::Table
        } else {
            AnimalFileKind::Tree
        };
        Ok(platform().data.animal_shelf().remove(kind, name)?)
    }

    /// The file that `options` name, in one of the list's formats.
    pub fn download(options: &Ts<Options>, format: &str) -> Result<AnimalDownload> {
        let found = FORMATS.iter().find(|&&(_, name)| name == format);
        let &(format, _) = found.context("there is no such format")?;
        let export = source_of(&from_js(options)?)?.export(format)?;
        Ok(AnimalDownload {
            name: export.name,
            bytes: export.bytes,
            warnings: export.warnings,
        })
    }
}
