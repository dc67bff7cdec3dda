//! What the names in a course site's export say about whose work each file is.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Moodle,
    Canvas,
}

pub(super) struct Owner {
    pub name: String,
    pub id: Option<String>,
    pub site: Option<Site>,
    pub is_late: bool,
    /// A number that is higher for a later upload.
    pub upload: u64,
    /// The file's path within the student's work.
    pub path: String,
}

impl Owner {
    pub fn by_hand(name: &str, path: &str) -> Self {
        Self {
            name: name.to_owned(),
            id: None,
            site: None,
            is_late: false,
            upload: 0,
            path: path.to_owned(),
        }
    }
}

/// Reads `Full Name_12345_assignsubmission_file`. If the export has no folders, `_` and the file's
/// own name follow.
pub(super) fn moodle(name: &str) -> Option<Owner> {
    let (student, kind_and_file) = name.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = kind_and_file
        .split_once('_')
        .map_or(kind_and_file, |(_, file)| file);

    Some(Owner {
        id: Some(id.to_owned()),
        site: Some(Site::Moodle),
        ..Owner::by_hand(name, file)
    })
}

/// Reads `name_[LATE_]userid_fileid_original.ext`.
pub(super) fn canvas(name: &str) -> Option<Owner> {
    let parts = Vec::from_iter(name.split('_'));
    let id = (1..parts.len().saturating_sub(1)).find(|&index| is_number(parts[index]))?;
    let is_late = id > 1 && parts[id - 1].eq_ignore_ascii_case("late");

    let (upload, file) = match &parts[id + 1..] {
        [upload, file @ ..] if is_number(upload) && !file.is_empty() => {
            (upload.parse().ok()?, without_version(&file.join("_")))
        }
        // This is what a student typed or linked to, in place of a file.
        [entry @ ("text.html" | "link.html")] => (0, (*entry).to_owned()),
        _ => return None,
    };
    Some(Owner {
        name: parts[..id - usize::from(is_late)].join("_"),
        id: Some(parts[id].to_owned()),
        site: Some(Site::Canvas),
        is_late,
        upload,
        path: file,
    })
}

/// Takes out what Canvas adds to a name that it has seen before. That is `-1`, `-2` and so on, or
/// for a second upload at the same moment, `-` and a long code.
fn without_version(file: &str) -> String {
    const CODE: &str = "-00000000-0000-0000-0000-000000000000";

    let Some((mut stem, ending)) = file.rsplit_once('.') else {
        return file.to_owned();
    };
    if let Some((before, code)) = stem.split_at_checked(stem.len().saturating_sub(CODE.len()))
        && code.replace(|symbol: char| symbol.is_ascii_hexdigit(), "0") == CODE
    {
        stem = before;
    }
    if let Some((before, version)) = stem.rsplit_once('-')
        && is_number(version)
        && version.len() <= 2
    {
        stem = before;
    }
    format!("{stem}.{ending}")
}

fn is_number(text: &str) -> bool {
    (1..20).contains(&text.len())
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of `name`, in lower case and without accents, with a space between each two.
pub(crate) fn plain(name: &str) -> String {
    let bare = String::from_iter(
        name.nfd()
            .filter(|&symbol| !is_combining_mark(symbol))
            .nfc(),
    )
    .to_lowercase();
    let words = bare.split(|symbol: char| !symbol.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resubmission_gets_its_name_back() {
        for (given, own) in [
            ("main-12.c", "main.c"),
            ("a2.tar-1.gz", "a2.tar.gz"),
            ("main-1-0b6f3c1e-77aa-4c1d-9e0f-123456789abc.c", "main.c"),
            ("lab-2024.c", "lab-2024.c"),
            ("Makefile", "Makefile"),
        ] {
            assert_eq!(without_version(given), own);
        }
    }
}
