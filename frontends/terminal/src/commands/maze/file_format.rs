//! The formats that `--from` and `--to` name.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use parlour_maze::Format;

/// A format of `parlour_maze`, or PNG, which `parlour_pictures` handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Library(Format),
    Png,
}

impl FileFormat {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<FileFormat>> = LazyLock::new(|| {
            let library = Format::ALL.iter().copied().map(FileFormat::Library);
            library.chain([FileFormat::Png]).collect()
        });
        &ALL
    }

    pub fn from_extension(extension: &str) -> Result<Self> {
        if extension.eq_ignore_ascii_case("png") {
            return Ok(Self::Png);
        }
        if let Some(format) = Format::from_name(extension) {
            return Ok(Self::Library(format));
        }

        let known: Vec<&str> = Format::ALL
            .iter()
            .map(|format| format.extension())
            .collect();
        bail!(
            "no format has the extension .{extension}; use .{} .png, or --to",
            known.join(" .")
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Library(format) => format.name(),
            Self::Png => "png",
        }
    }
}
