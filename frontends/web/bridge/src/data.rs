//! The page `#/data`.

use parlour_play::stored::{FileKind, Import, StoredFile};
use parlour_play::words::ago;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::host::platform;
use crate::shared::{Message, Result, milliseconds, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DataKind {
    Save,
    Replay,
    Level,
    Draft,
    Scores,
    SlideRecords,
    Tree,
    Table,
    Bot,
    Other,
}

impl From<FileKind> for DataKind {
    fn from(kind: FileKind) -> Self {
        match kind {
            FileKind::Save => Self::Save,
            FileKind::Replay => Self::Replay,
            FileKind::Level => Self::Level,
            FileKind::Draft => Self::Draft,
            FileKind::Scores => Self::Scores,
            FileKind::SlideRecords => Self::SlideRecords,
            FileKind::Tree => Self::Tree,
            FileKind::Table => Self::Table,
            FileKind::Bot => Self::Bot,
            FileKind::Other => Self::Other,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DataFile {
    key: String,
    name: String,
    bytes: f64,
    /// In milliseconds.
    age: f64,
    ago: String,
    /// In milliseconds since 1970.
    played_at: Option<f64>,
    is_spare: bool,
}

impl From<&StoredFile> for DataFile {
    fn from(file: &StoredFile) -> Self {
        Self {
            key: file.key.clone(),
            name: file.name.clone(),
            bytes: file.bytes as f64,
            age: milliseconds(file.age),
            ago: ago(file.age),
            played_at: file.played_at().map(milliseconds),
            is_spare: file.is_spare,
        }
    }
}

/// The files of one kind.
#[derive(Serialize, Tsify)]
pub struct DataGroup {
    kind: DataKind,
    heading: &'static str,
    files: Vec<DataFile>,
}

#[derive(Serialize, Tsify)]
pub struct DataGroups(Vec<DataGroup>);

/// The player's data folder.
#[wasm_bindgen]
pub struct Data;

#[wasm_bindgen]
impl Data {
    pub fn groups() -> Result<Ts<DataGroups>> {
        let files = platform().data.files();
        let group = |files: &[StoredFile]| DataGroup {
            kind: files[0].kind.into(),
            heading: files[0].kind.heading(),
            files: files.iter().map(DataFile::from).collect(),
        };
        let groups = files.chunk_by(|one, other| one.kind == other.kind);
        to_js(DataGroups(groups.map(group).collect()))
    }

    pub fn read(key: &str) -> Result<Vec<u8>> {
        Ok(platform().data.bytes_of(key)?)
    }

    pub fn delete(key: &str) -> Result<()> {
        Ok(platform().data.delete(key)?)
    }

    #[wasm_bindgen(js_name = putInUse)]
    pub fn put_in_use(key: &str) -> Result<()> {
        Ok(platform().data.put_in_use(key)?)
    }
}

#[derive(Serialize, Tsify)]
pub struct DataArrival {
    source: String,
    fate: Message,
}

#[derive(Serialize, Tsify)]
pub struct DataReport {
    summary: Message,
    arrivals: Vec<DataArrival>,
}

#[wasm_bindgen]
pub struct DataImport(Import);

#[wasm_bindgen]
impl DataImport {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Import::new(platform().data))
    }

    #[wasm_bindgen(js_name = maxFiles)]
    pub fn max_files() -> usize {
        Import::MAX_FILES
    }

    pub fn wants(&mut self, path: &str, bytes: f64) -> bool {
        self.0.wants(path, bytes as u64)
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) {
        self.0.add(path, bytes);
    }

    pub fn refuse(&mut self, path: &str, cause: &str) {
        self.0.refuse(path, cause);
    }

    pub fn report(&self) -> Result<Ts<DataReport>> {
        let arrivals = self.0.arrivals().iter().map(|arrival| DataArrival {
            source: arrival.source.clone(),
            fate: arrival.fate.message().into(),
        });
        to_js(DataReport {
            summary: self.0.summary().into(),
            arrivals: arrivals.collect(),
        })
    }
}
