//! Which kind of file belongs where in the data folder.

use std::time::Duration;

use parlour_pacman::Format;

use super::{DataFolder, TreeFile};

pub(super) const SAVES: &str = "pacman/saves";
pub(super) const REPLAYS: &str = "pacman/replays";
pub(super) const DRAFTS: &str = "pacman/drafts";
pub(super) const OPENED_TREES: &str = "animals/trees";
pub(super) const OPENED_TABLES: &str = "animals/tables";
pub(super) const SLIDE_EXPORT: &str = "slide/solves.csv";
pub(super) const TABLE: &str = "animals.csv";

/// The folders at the top of the data folder.
const TOP_FOLDERS: [&str; 4] = ["pacman", "slide", "animals", "bots"];

/// The kinds of stored file, in the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Save,
    Replay,
    Level,
    Draft,
    Scores,
    SlideRecords,
    Tree,
    Table,
    Bot,
    /// Anything else, such as the copy of an original.
    Other,
}

impl FileKind {
    /// The kind of file that belongs under `key`.
    pub fn of(key: &str) -> Self {
        let (folder, name) = folder_and_name(key);
        match (folder, stem_and_extension(name)) {
            (SAVES, (_, ".json")) => Self::Save,
            (REPLAYS, (_, ".json")) => Self::Replay,
            (DRAFTS, (_, ".json")) => Self::Draft,
            (DataFolder::LEVELS, _) if Format::of_file(name).is_some() => Self::Level,
            ("pacman", ("scores" | "scores-spare", ".json")) => Self::Scores,
            ("slide", ("records", ".json")) => Self::SlideRecords,
            ("", (_, ".tree")) | (OPENED_TREES, _) => Self::Tree,
            ("", (_, ".csv")) | (OPENED_TABLES, _) => Self::Table,
            _ if key.starts_with("bots/") => Self::Bot,
            _ => Self::Other,
        }
    }

    /// What to call a list of such files.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Save => "Saved games",
            Self::Replay => "Replays",
            Self::Level => "Levels",
            Self::Draft => "Unsaved maps",
            Self::Scores => "High scores",
            Self::SlideRecords => "Slide records",
            Self::Tree => "Animal trees",
            Self::Table => "Animal tables",
            Self::Bot => "Bots",
            Self::Other => "Other files",
        }
    }
}

/// Where a game looks for the tree, table or bot `key`. A file that is elsewhere is a spare.
pub(super) fn place_in_use(key: &str) -> Option<String> {
    let (folder, name) = folder_and_name(key);
    match FileKind::of(key) {
        FileKind::Tree => Some(TreeFile::USUAL_NAME.to_owned()),
        FileKind::Table => Some(TABLE.to_owned()),
        // The spares of `bots/maze/bot.py` are `bot 2.py` and so on, beside it.
        FileKind::Bot if folder.split('/').count() == 2 => {
            let (stem, extension) = stem_and_extension(name);
            Some(format!("{folder}/{}{extension}", stem.split(' ').next()?))
        }
        _ => None,
    }
}

/// The key of the file whose path in an archive has these parts. The data folder may be anywhere in
/// the archive. There is no key for a file that is not in a data folder.
pub(super) fn key_of(parts: &[&str]) -> Option<String> {
    let is_ours = |key: &String| match key.split_once('/') {
        Some((first, _)) => TOP_FOLDERS.contains(&first),
        None => is_named_animals(key),
    };
    let mut keys = (0..parts.len())
        .map(|start| parts[start..].join("/"))
        .filter(is_ours);

    let mut of_known_kind = keys
        .clone()
        .filter(|key| FileKind::of(key) != FileKind::Other);
    // The archive's top folder may be named like one of ours, so the shortest key is taken.
    of_known_kind.next().or_else(|| keys.next_back())
}

/// Whether it is a name such as `animals.tree`, `animals 2.csv` or `animals.csv.original`.
fn is_named_animals(name: &str) -> bool {
    let (stem, _) = name.split_once('.').unwrap_or_default();
    stem.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ') == "animals"
}

/// Yields `key`, and then the keys for other files of that name: `a.pac`, `a 2.pac`, `a 3.pac`.
pub(super) fn numbered(key: &str) -> impl Iterator<Item = String> {
    let (_, extension) = stem_and_extension(folder_and_name(key).1);
    let start = &key[..key.len() - extension.len()];

    (1_u64..).map(move |number| match number {
        1 => key.to_owned(),
        _ => format!("{start} {number}{extension}"),
    })
}

/// The time since 1970 in a name that Parlour has given to a replay, such as `1798219587815785-17`.
pub(super) fn time_in(stem: &str) -> Option<Duration> {
    const DIGITS: usize = 16;

    let (microseconds, _) = stem.split_once('-').filter(|(it, _)| it.len() == DIGITS)?;
    microseconds.parse().ok().map(Duration::from_micros)
}

pub(super) fn folder_and_name(key: &str) -> (&str, &str) {
    key.rsplit_once('/').unwrap_or(("", key))
}

/// The extension includes its dot.
pub(super) fn stem_and_extension(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('.').unwrap_or(name.len()))
}
