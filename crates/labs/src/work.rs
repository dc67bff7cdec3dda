//! One student's files, in memory, with their archives opened.
//!
//! A file's path has `/` between its parts, and no part such as `..`. So writing the work into a
//! folder can put nothing outside it. An archive becomes a folder of the same name.

pub(crate) mod archive;
pub(crate) mod choice;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result};
use parlour_core::text;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

pub(crate) use self::archive::{Format, without_archive_ending};

const MAX_FILES: usize = 5000;
const MAX_FILE_MIB: u64 = 32;
const MAX_ARCHIVE_MIB: u64 = 128;
const MAX_TOTAL_MIB: u64 = 256;
const MAX_NESTING: usize = 4;

/// Tools leave these beside a student's own files.
const CLUTTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];
/// The endings of source files, which editors save in many encodings and compilers want in UTF-8.
const SOURCE_ENDINGS: [&str; 11] = [
    "c", "cc", "cpp", "cxx", "h", "hpp", "java", "js", "py", "rs", "s",
];

#[derive(Clone, Debug)]
struct Contents {
    bytes: Vec<u8>,
    upload: usize,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix marks a program"))]
    is_program: bool,
}

/// A file that is about to be read.
pub(crate) struct Incoming<'a> {
    pub path: &'a str,
    /// The size that it claims.
    pub size: u64,
    pub is_program: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Work {
    files: BTreeMap<String, Contents>,
    /// What could not be read, in sentences for the student.
    problems: Vec<String>,
    /// These count all that has been met, including what was left out.
    files_met: usize,
    bytes_read: u64,
    nesting: usize,
    /// The files that are added now belong to the upload with this number.
    upload: usize,
}

impl Work {
    /// Reads a folder, or a single file.
    pub fn read(path: &Path) -> Result<Self> {
        let attempt = || {
            let mut work = Self::default();
            if fs::metadata(path)?.is_dir() {
                work.add_folder(path)?;
            } else {
                work.add_file(
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    path,
                )?;
            }
            io::Result::Ok(work)
        };
        attempt().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Links are not followed, since one could lead to a classmate's work.
    pub(crate) fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let is_wanted = |entry: &DirEntry| {
            let is_cache = || entry.path().join("CACHEDIR.TAG").exists();
            let is_environment = || entry.path().join("pyvenv.cfg").exists();
            entry.depth() == 0
                || !(is_clutter(&entry.file_name().to_string_lossy())
                    || is_cache()
                    || is_environment())
        };
        // Files come before folders, so that a huge folder cannot crowd out the work beside it.
        let walk = WalkDir::new(folder)
            .sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));

        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if self.is_full() {
                break;
            } else if entry.file_type().is_file() {
                self.add_file(&name.to_string_lossy(), entry.path())?;
            } else if entry.path_is_symlink() && entry.depth() > 0 {
                self.leave_out_link(&name.to_string_lossy());
            }
        }
        Ok(())
    }

    pub(crate) fn add_file(&mut self, name: &str, path: &Path) -> io::Result<()> {
        let found = fs::metadata(path)?;
        if !found.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        #[cfg(unix)]
        let is_program = std::os::unix::fs::MetadataExt::mode(&found) & 0o100 != 0;
        #[cfg(not(unix))]
        let is_program = false;

        let incoming = Incoming {
            path: name,
            size: found.len(),
            is_program,
        };
        self.add(&incoming, &mut File::open(path)?)
    }

    pub(crate) fn add(&mut self, incoming: &Incoming, reader: &mut dyn Read) -> io::Result<()> {
        let Some(path) = safe_path(incoming.path).filter(|_| !self.is_full()) else {
            return Ok(());
        };
        let format = Format::of(&path);
        let max_mib = if format.is_some() {
            MAX_ARCHIVE_MIB
        } else {
            MAX_FILE_MIB
        };

        let mut bytes = Vec::new();
        let mut read = Ok(0);
        if incoming.size <= max_mib << 20 {
            read = reader.take((max_mib << 20) + 1).read_to_end(&mut bytes);
        }
        self.count(bytes.len() as u64);
        read?;

        if incoming.size.max(bytes.len() as u64) > max_mib << 20 {
            self.note_problem(format!(
                "{path} was left out, since it is over {max_mib} MiB."
            ));
        } else if let Some(format) = format {
            self.unpack(&path, format, &bytes);
        } else {
            if SOURCE_ENDINGS.contains(&ending_of(path.trim_end_matches(".txt")).as_str()) {
                bytes = text::decode(bytes).into_bytes();
            }
            let contents = Contents {
                bytes,
                upload: self.upload,
                is_program: incoming.is_program,
            };
            self.files.insert(path, contents);
        }
        Ok(())
    }

    fn count(&mut self, bytes: u64) {
        self.files_met += 1;
        self.bytes_read += bytes;
        if self.is_full() {
            self.problems.push(format!(
                "There are over {MAX_FILES} files or {MAX_TOTAL_MIB} MiB, so the rest were \
                 left out. Hand in only your source files."
            ));
        }
    }

    fn is_full(&self) -> bool {
        self.files_met > MAX_FILES || self.bytes_read > MAX_TOTAL_MIB << 20
    }

    pub(crate) fn leave_out_link(&mut self, name: &str) {
        if let Some(path) = safe_path(name) {
            self.note_problem(format!(
                "{path} was left out, since it is only a link to another file."
            ));
        }
    }

    pub(crate) fn note_problem(&mut self, problem: String) {
        const MAX_PROBLEMS: usize = 5;

        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem);
        }
    }

    pub(crate) fn begin_later_upload(&mut self) {
        self.upload += 1;
    }

    /// A number that is higher for a file which is known to have been handed in later.
    pub(crate) fn upload_of(&self, path: &str) -> usize {
        self.files.get(path).map_or(0, |file| file.upload)
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// A source file's text. Any other file, or a missing one, is empty.
    pub(crate) fn text(&self, path: &str) -> &str {
        let file = self.files.get(path);
        file.and_then(|file| str::from_utf8(&file.bytes).ok())
            .unwrap_or_default()
    }

    /// Adds a file of the teacher's, in the place of whatever has that path.
    pub(crate) fn supply(&mut self, path: String, text: &str) {
        let inside = format!("{path}/");
        self.files.retain(|other, _| !other.starts_with(&inside));

        let contents = Contents {
            bytes: text.as_bytes().to_vec(),
            upload: 0,
            is_program: false,
        };
        self.files.insert(path, contents);
    }

    /// Why there is nothing to test, for work that lacks `wanted`.
    pub(crate) fn explain_lack_of(&self, wanted: &str) -> String {
        let names = Vec::from_iter(self.paths());
        let problems = self.problems.join(" ");
        match names.is_empty() {
            true if problems.is_empty() => format!("Nothing was handed in. This needs {wanted}."),
            true => format!("{problems} This needs {wanted}."),
            false => format!(
                "{problems} There is no {wanted}. The work has only {}.",
                crate::feedback::listed(&names)
            )
            .trim_start()
            .to_owned(),
        }
    }

    /// Writes the files under `folder`, which must be new.
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        let write = |path: &Path, contents: &Contents| {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, &contents.bytes)?;
            #[cfg(unix)]
            if contents.is_program {
                fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
            io::Result::Ok(())
        };

        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        for (name, contents) in &self.files {
            match write(&folder.join(name), contents) {
                // An archive can hold names that no folder can.
                Err(error) if is_about_the_name(&error) => {}
                written => {
                    written.with_context(|| format!("cannot write in {}", folder.display()))?
                }
            }
        }
        Ok(())
    }

    pub(crate) fn add_to(&self, hash: &mut Sha256) {
        for (path, contents) in &self.files {
            hash.update(format!("{path}\0{}\0", contents.bytes.len()));
            hash.update(&contents.bytes);
        }
        hash.update(self.problems.concat());
    }
}

fn is_about_the_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};

    matches!(
        error.kind(),
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory
    )
}

pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}

/// `name` as a path that stays inside its folder, or `None` for clutter.
pub(crate) fn safe_path(name: &str) -> Option<String> {
    const MAX_PART_BYTES: usize = 200;
    const MAX_PARTS: usize = 32;

    // macOS writes an accent as a character of its own, and other systems do not.
    let name = String::from_iter(name.nfc())
        .replace(|symbol: char| symbol == ':' || symbol.is_control(), "_");
    let parts = name
        .split(['/', '\\'])
        .filter(|part| !["", ".", ".."].contains(part));
    let parts = Vec::from_iter(parts);
    if parts.is_empty() || parts.iter().any(|part| is_clutter(part)) {
        return None;
    }

    // The end of a long name is kept, since that says what kind of file it is.
    let shortened = |part: &&str| {
        part[part.ceil_char_boundary(part.len().saturating_sub(MAX_PART_BYTES))..].to_owned()
    };
    let last = &parts[parts.len().saturating_sub(MAX_PARTS)..];
    Some(Vec::from_iter(last.iter().map(shortened)).join("/"))
}

/// The folder of `path`, which is empty or ends with `/`, and then the file's name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// What follows the last dot of the file's name, in lower case.
pub(crate) fn ending_of(path: &str) -> String {
    let ending = split(path).1.rsplit_once('.');
    ending.map_or_else(String::new, |(_, ending)| ending.to_lowercase())
}

#[cfg(test)]
impl Work {
    pub(crate) fn of(files: &[(&str, &str)]) -> Self {
        let mut work = Self::default();
        for (path, text) in files {
            work.supply((*path).to_owned(), text);
        }
        work
    }
}

#[cfg(test)]
mod tests {
    use std::path::Component;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn no_name_leads_out_of_its_folder(name in r"(\.\.|\.|/|\\|C:|a|é|\x00| ){0,12}") {
            if let Some(path) = safe_path(&name) {
                let mut parts = Path::new(&path).components();
                prop_assert!(parts.all(|part| matches!(part, Component::Normal(_))), "{}", path);
            }
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_is_read_without_its_clutter_or_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for name in ["work/.git", "work/src", "work/target"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        for name in [
            "secret.c",
            "work/.git/a",
            "work/target/CACHEDIR.TAG",
            "work/._a.c",
        ] {
            fs::write(path(name), "").unwrap();
        }
        fs::write(path("work/src/a.c"), b"\xff\xfei\0n\0t\0").unwrap();
        std::os::unix::fs::symlink(path("secret.c"), path("work/b.c")).unwrap();

        let work = Work::read(&path("work")).unwrap();
        assert_eq!(Vec::from_iter(work.paths()), ["src/a.c"]);
        assert_eq!(work.text("src/a.c"), "int");
        assert!(work.problems[0].starts_with("b.c was left out"));
    }
}
