//! Where the site's files come from.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

#[cfg(feature = "site")]
use super::built_in::BuiltIn;
use crate::package::SITE_FOLDER;

pub const FRONT_PAGE: &str = "index.html";

const HOW_TO_BUILD: &str = "run `cargo xtask web` in Parlour's source folder to make the site";

/// A set of files, which are named by paths such as `assets/main.js`.
pub enum Site {
    #[cfg(feature = "site")]
    BuiltIn,
    /// The path is absolute, and has no symbolic links in it.
    Folder(PathBuf),
}

impl Site {
    /// The built-in site, or the Python package's, if there is one. Otherwise it is `target/web`,
    /// in the source folder that this program was built from or in the working folder.
    pub fn find() -> Result<Self> {
        #[cfg(feature = "site")]
        if BuiltIn::get(FRONT_PAGE).is_some() {
            return Ok(Self::BuiltIn);
        }

        if let Some(Ok(site)) = SITE_FOLDER.get().map(|folder| Self::in_folder(folder)) {
            return Ok(site);
        }

        let folders = [
            #[cfg(not(feature = "site"))]
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/web"),
            "target/web",
        ];
        let found = folders
            .iter()
            .find_map(|folder| Self::in_folder(Path::new(folder)).ok());
        found.with_context(|| format!("this build of Parlour has no web site; {HOW_TO_BUILD}"))
    }

    pub fn in_folder(folder: &Path) -> Result<Self> {
        ensure!(
            folder.join(FRONT_PAGE).is_file(),
            "there is no {FRONT_PAGE} in {}; {HOW_TO_BUILD}",
            folder.display()
        );
        let top = fs::canonicalize(folder);
        top.map(Self::Folder)
            .with_context(|| format!("cannot read {}", folder.display()))
    }

    /// The contents of the file `name`, or `None` if the site has no such file.
    pub fn read(&self, name: &str) -> Result<Option<Cow<'static, [u8]>>> {
        match self {
            #[cfg(feature = "site")]
            Self::BuiltIn => Ok(BuiltIn::get(name).map(|file| file.data)),
            Self::Folder(top) => {
                // A symbolic link may lead out of the site, and a pipe would make the reader wait.
                let path = fs::canonicalize(top.join(name)).ok();
                let Some(path) = path.filter(|path| path.starts_with(top) && path.is_file()) else {
                    return Ok(None);
                };
                let bytes =
                    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
                Ok(Some(bytes.into()))
            }
        }
    }

    /// The names that may be worth passing to [`Self::read`].
    pub fn names(&self) -> Result<Vec<String>> {
        match self {
            #[cfg(feature = "site")]
            Self::BuiltIn => Ok(BuiltIn::iter().map(Cow::into_owned).collect()),
            Self::Folder(top) => {
                let mut names = Vec::new();
                let entries = WalkDir::new(top)
                    .min_depth(1)
                    .sort_by_file_name()
                    .into_iter();
                // Hidden files, such as `.git`, are not served, and so are no part of the site.
                let is_shown =
                    |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
                for entry in entries.filter_entry(is_shown) {
                    let path = entry?.into_path();
                    names.push(path.strip_prefix(top)?.to_string_lossy().into_owned());
                }
                Ok(names)
            }
        }
    }
}
