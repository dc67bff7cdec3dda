//! Files and standard streams as the commands see them, where `-` is standard input or output.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Read, StdoutLock, Write};
use std::path::Path;
use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use parlour_core::text::printable;
use same_file::Handle;
use serde::Serialize;

use crate::disk::{file, given_path};

static CONTINUES_ON_BROKEN_PIPE: AtomicBool = AtomicBool::new(false);

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file that `path` names, unless it stands for standard output.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| !is_standard(path))
}

/// What to call an input in a message.
pub fn name_of(path: &Path) -> String {
    if is_standard(path) {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

/// Parses an input. Any error names it.
pub fn read<T, E>(path: &Path, parse: impl FnOnce(&mut dyn Read) -> Result<T, E>) -> Result<T>
where
    E: Into<anyhow::Error>,
{
    if is_standard(path) {
        let parsed = parse(&mut io::stdin().lock());
        parsed.map_err(E::into).context(name_of(path))
    } else {
        given_path(path).read(parse)
    }
}

/// Fails if `output` cannot be written, or would overwrite one of the files to `keep`. Commands
/// call this before they do any work. They list in `keep` the inputs that the output cannot stand
/// in for, such as the photo that a maze was read from.
pub fn check_output(output: Option<&Path>, keep: &[impl AsRef<Path>]) -> Result<()> {
    let Some(output) = named_file(output) else {
        return Ok(());
    };
    for input in keep.iter().map(AsRef::as_ref) {
        ensure!(
            !is_same_file(input, output),
            "cannot write {}: it is also an input, which would be lost; give another name",
            output.display()
        );
    }
    file::require_writable(output)
}

/// Whether two names lead to one ordinary file. Standard input may have been redirected from it.
fn is_same_file(input: &Path, output: &Path) -> bool {
    // The comparison opens both files. Opening a pipe could block, so pipes are left out.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if is_standard(input) {
        Handle::stdin().ok()
    } else {
        handle(input)
    };
    input.is_some() && input == handle(output)
}

/// Writes to `path` atomically, or to standard output if there is none.
pub fn write<E>(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    match named_file(path) {
        Some(path) => file::write(path, write),
        None => file::write_and_flush(stdout(), write).context("cannot write standard output"),
    }
}

/// Prints text that ends with its own newline.
pub fn print(text: impl Display) -> Result<()> {
    write(None, |out| write!(out, "{text}"))
}

/// Prints a line, in which control characters are made harmless.
pub fn print_line(line: impl Display) -> Result<()> {
    print(format_args!("{}\n", printable(&line.to_string())))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    // serde_json does not escape the control characters above U+007E, but some terminals obey them.
    let mut line = String::new();
    for symbol in serde_json::to_string(value)?.chars() {
        match symbol.is_control() {
            true => line += &format!("\\u{:04x}", u32::from(symbol)),
            false => line.push(symbol),
        }
    }
    print(format_args!("{line}\n"))
}

/// Tells the user something on standard error.
pub fn note(line: impl Display) {
    // If standard error cannot be written, there is no other place to report that.
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// Returns standard output, buffered. If the program that reads it exits, as `head` does, this
/// program ends too, without an error message.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, StandardOutput(io::stdout().lock()))
}

/// Keeps the program running if the reader of standard output exits. Anything printed after that is
/// dropped. A command calls this if it still has files to write.
pub fn continue_on_broken_pipe() {
    CONTINUES_ON_BROKEN_PIPE.store(true, Ordering::Relaxed);
}

struct StandardOutput(StdoutLock<'static>);

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .write(bytes)
            .or_else(|error| handle_broken_pipe(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(handle_broken_pipe)
    }
}

fn handle_broken_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() != ErrorKind::BrokenPipe {
        return Err(error);
    }
    if !CONTINUES_ON_BROKEN_PIPE.load(Ordering::Relaxed) {
        parlour_labs::abandon_work();
        process::exit(0);
    }
    Ok(())
}
