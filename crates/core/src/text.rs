//! Reading text in the encodings that people save it in, and making text safe to show.

mod decode;
mod escape;
mod read;
mod spreadsheet;
mod wording;

pub use decode::decode;
pub use escape::{printable, quote, xml_escaped};
pub use read::{MAX_LINE_BYTES, TextError, read};
pub use spreadsheet::{from_inert_cell, from_inert_text, inert_cell, inert_text};
pub use wording::{counted, yes_or_no};
