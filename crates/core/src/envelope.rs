//! Every JSON file that Parlour writes begins with two fields: its format's name and version.
//!
//! ```
//! use parlour_core::envelope::{Envelope, Fit};
//!
//! let found = Envelope::new("parlour-pacman-scores", 2);
//! assert_eq!(found.fit("parlour-pacman-scores", 2), Fit::Readable);
//! assert_eq!(found.fit("parlour-pacman-scores", 1), Fit::TooNew);
//! assert_eq!(found.fit("parlour-pacman-draft", 2), Fit::Foreign);
//! ```

use serde::{Deserialize, Serialize};

/// The format and version that a file claims to have. Make this the first field of the file's
/// struct, with `#[serde(flatten)]`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Envelope {
    /// The name of the format, such as `parlour-pacman-scores`.
    pub format: String,
    /// The version of the format, from 1.
    pub version: u32,
}

/// Whether a reader can read a file, going by its [`Envelope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It has the reader's format, in a version that the reader knows.
    Readable,
    /// It has the reader's format, but a later release wrote it.
    TooNew,
    /// It is some other kind of file, or it is damaged.
    Foreign,
}

impl Envelope {
    /// The envelope for a file that is about to be written.
    pub fn new(format: &str, version: u32) -> Self {
        Self {
            format: format.to_owned(),
            version,
        }
    }

    /// Whether the file can be read by code that knows `format` in the versions from 1 to `latest`.
    pub fn fit(&self, format: &str, latest: u32) -> Fit {
        if self.format != format || self.version == 0 {
            Fit::Foreign
        } else if self.version > latest {
            Fit::TooNew
        } else {
            Fit::Readable
        }
    }
}
