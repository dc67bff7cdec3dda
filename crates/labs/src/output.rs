//! Marks as text, as web pages, and in the formats of other programs.

mod formats;
mod pages;
mod text;

pub use self::formats::{autolab, gradescope, junit, marks_csv};
pub use self::pages::{PAGES_FOLDER, class_page, feedback_page, page_of};
pub use self::text::{Tone, lines, plain_text};
