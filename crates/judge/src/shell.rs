//! Command lines, as this system's shell reads them.

mod posix;
mod windows;

use std::ffi::OsStr;
#[cfg(feature = "processes")]
use std::process::Command;

/// `words` as one line that can be pasted into this system's shell, which is `cmd` on Windows.
///
/// ```
/// let line = parlour_judge::command_line(["parlour", "maze", "--bot", "./my bot"]);
/// # #[cfg(unix)]
/// assert_eq!(line, "parlour maze --bot './my bot'");
/// ```
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quote = if cfg!(windows) {
        windows::quote
    } else {
        posix::quote
    };
    Vec::from_iter(words.into_iter().map(|word| quote(word.as_ref()))).join(" ")
}

/// Splits `line` into words. Returns `None` if a quote in it is not closed.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        windows::split(line)
    } else {
        shlex::split(line)
    }
}

/// The command that has the shell run `line`.
#[cfg(all(feature = "processes", not(windows)))]
pub(crate) fn running(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// The command that has the shell run `line`.
#[cfg(all(feature = "processes", windows))]
pub(crate) fn running(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    // `raw_arg` is used because `cmd` does not understand the escapes that `arg` adds. With /S,
    // `cmd` removes only the outer quotes.
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}
