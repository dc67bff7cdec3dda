//! Writes a level, a tree or a table, and prints the warnings and notes that go with it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use parlour_core::text::printable;
use parlour_play::stored::Original;

use super::streams;

/// Works like [`streams::write`]. A file or a pipe gets the exact text. A terminal gets it with its
/// control characters spelled out, so that it does not obey them.
pub fn write<E>(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    if !is_terminal(path) {
        return streams::write(path, write);
    }

    let mut bytes = Vec::new();
    write(&mut bytes).map_err(E::into)?;
    streams::write(path, |out| {
        let text = String::from_utf8_lossy(&bytes);
        text.lines()
            .try_for_each(|line| writeln!(out, "{}", printable(line)))
    })
}

/// Prints the warnings about an input. Only the first hundred are shown, so that a mistake on every
/// line of a large file does not flood the terminal.
pub fn print_warnings(input: &Path, warnings: &[impl Display]) {
    const MAX_WARNINGS: usize = 100;

    let name = streams::name_of(input);
    for warning in warnings.iter().take(MAX_WARNINGS) {
        streams::note(format_args!("warning: {name}: {warning}"));
    }
    if let more @ 1.. = warnings.len().saturating_sub(MAX_WARNINGS) {
        streams::note(format_args!("warning: {name}: and {more} more"));
    }
}

/// Tells the user if a save has kept a copy of the file that it replaced.
pub fn report_kept_original(original: Option<Original>) {
    if let Some(original) = original {
        streams::note(format_args!("note: {original}"));
    }
}

/// Warns if the file's extension does not match `format`, as when a level is written to `a.docx`.
pub fn warn_about_extension(path: Option<&Path>, format: &str) {
    let Some((path, extension)) = path.and_then(|path| Some((path, path.extension()?))) else {
        return;
    };
    if !extension.eq_ignore_ascii_case(format) && !extension.eq_ignore_ascii_case("txt") {
        streams::note(format_args!(
            "warning: {} is written as .{format} text, and is not a .{} file",
            path.display(),
            extension.display()
        ));
    }
}

pub fn is_terminal(path: Option<&Path>) -> bool {
    let Some(path) = streams::named_file(path) else {
        return io::stdout().is_terminal();
    };
    // To ask whether a file is a terminal, we must open it. Only a device is opened, because
    // opening and closing a named pipe would tell its reader that the output has ended.
    let open = || File::options().write(true).open(path);
    is_device(path) && open().is_ok_and(|device| device.is_terminal())
}

#[cfg(unix)]
fn is_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;

    path.metadata()
        .is_ok_and(|found| found.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_device(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case("con")
}
