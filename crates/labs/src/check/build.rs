//! Compiles a student's files, and links them with the lab's harness.
//!
//! As much as possible is made to run. A file that does not compile is left out, and a function
//! that is not defined gets a stub, which reports that when it is called.

mod toolchain;

use std::collections::BTreeSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use parlour_sandbox::{Ending, Input, Sandbox};

pub(super) use self::toolchain::Toolchain;
use super::Run;
use crate::bots::as_argument;
use crate::feedback::{listed, verbatim};
use crate::lab::Kind;
use crate::work::choice::Sources;
use crate::work::{ending_of, split};
use crate::{Confinement, Work};

const MAX_MESSAGE_LINES: usize = 40;
const MAX_OTHER_FILES: usize = 12;

pub(super) struct Built<'a> {
    toolchain: &'a Toolchain,
    work: &'a Work,
    sources: &'a Sources,
    sandbox: Sandbox,
    /// The student's files are in a folder inside this one, and what is made of them is beside it.
    folder: &'a Path,
    objects: Vec<PathBuf>,
    /// The files that did not compile, each with its first error.
    broken: Vec<(&'a str, String)>,
    /// Whether two of the objects may define the same thing. The first then wins.
    may_overlap: bool,
    pub notes: Vec<String>,
}

impl<'a> Built<'a> {
    pub fn new(
        toolchain: &'a Toolchain,
        confinement: &Confinement,
        work: &'a Work,
        sources: &'a Sources,
        folder: &'a Path,
    ) -> Result<Self> {
        work.write_to(&folder.join("work"))?;
        Ok(Self {
            toolchain,
            work,
            sources,
            sandbox: confinement.for_tools(folder).building(),
            folder,
            objects: Vec::new(),
            broken: Vec::new(),
            may_overlap: false,
            notes: Vec::new(),
        })
    }

    /// Builds the program. The inner error tells the student why there is none.
    pub fn make_program(&mut self) -> Result<Result<PathBuf, String>> {
        for file in &self.sources.main {
            self.compile(file)?;
        }
        if self.broken.len() == self.sources.main.len() {
            return Ok(Err(self.explain_broken()));
        }
        self.link_with_what_it_needs()
    }

    /// Another program, in which the solution's `spares` stand in for the student's functions.
    pub fn with_spares(&mut self, spares: &[String]) -> Result<Option<PathBuf>> {
        let program = self.folder.join(format!("with-{}.out", spares.join("-")));
        if !program.exists() {
            let spares = spares.iter().map(|name| self.toolchain.spare(name));
            let objects = Vec::from_iter(spares.chain(self.objects.iter().cloned()));
            self.run_linker(&mut self.toolchain.link(&objects, &program, true))?;
        }
        Ok(program.exists().then_some(program))
    }

    fn compile(&mut self, file: &'a str) -> Result<()> {
        let object = self.folder.join(format!("{}.o", self.objects.len()));
        let mut command = self.toolchain.compile(as_argument(file).as_ref(), &object);
        for folder in self.header_folders() {
            command.arg("-I").arg(folder);
        }

        let run = self.run_tool(&self.sandbox, &mut command)?;
        let tool = self.toolchain.name();
        if !run.errors.trim().is_empty() {
            let said = verbatim(&run.errors, MAX_MESSAGE_LINES);
            let what = if run.is_success() {
                "warned about"
            } else {
                "found errors in"
            };
            self.notes
                .push(format!("The {tool} {what} {file}:\n{said}"));
        }

        match run.ending {
            Ending::Status(0) => self.objects.push(object),
            Ending::Stopped(breach) => {
                let reason = format!("The {tool} {}, and was stopped.\n", breach.description());
                self.broken.push((file, reason));
            }
            _ => {
                let is_error = |line: &&str| line.to_lowercase().contains("error: ");
                let first = run.errors.lines().find(is_error).unwrap_or(&run.errors);
                let reason = format!("Mend this first, and check again:\n{}", verbatim(first, 3));
                self.broken.push((file, reason));
            }
        }
        Ok(())
    }

    /// The folder of the main files comes first, so that its headers win.
    fn header_folders(&self) -> Vec<PathBuf> {
        const MAX_FOLDERS: usize = 20;

        let headers = self
            .work
            .paths()
            .filter(|path| ["h", "hpp", "inc"].contains(&&*ending_of(path)));
        let folders = BTreeSet::from_iter(headers.map(|path| split(path).0));
        let folders = [&*self.sources.root]
            .into_iter()
            .chain(folders)
            .take(MAX_FOLDERS);
        folders
            .map(|folder| self.folder.join("work").join(folder))
            .collect()
    }

    fn link_with_what_it_needs(&mut self) -> Result<Result<PathBuf, String>> {
        let program = self.folder.join("program.out");
        let mut run = self.link(&program)?;
        let mut missing = self.undefined_names(&run, &program)?;

        // Another file is used only if it has something that is missing. So a test program or a
        // sketch that was handed in too does no harm.
        let mut unused = Vec::from_iter(self.sources.others.iter().take(MAX_OTHER_FILES));
        while let Some(index) = unused
            .iter()
            .position(|file| self.may_define(file, &missing))
        {
            self.may_overlap = true;
            self.compile(unused.remove(index))?;
            run = self.link(&program)?;
            missing = self.undefined_names(&run, &program)?;
        }

        let said = verbatim(&run.errors, MAX_MESSAGE_LINES);
        if !missing.is_empty() {
            // After a file has failed to compile, the linker only repeats that.
            if self.broken.is_empty() {
                self.notes
                    .push(format!("The linker could not find everything:\n{said}"));
            }
            self.add_stubs(&missing)?;
            run = self.link(&program)?;
        } else if run.is_success() && !said.is_empty() {
            self.notes.push(format!("The linker warned:\n{said}"));
        }

        Ok(match run.is_success() {
            true => Ok(program),
            false => Err(format!(
                "Your files could not be linked into a program. The linker said:\n{said}"
            )),
        })
    }

    fn may_define(&self, file: &str, missing: &BTreeSet<String>) -> bool {
        let text = self.source(file);
        let mut words = text
            .split(|symbol| !is_in_name(symbol))
            .filter(|word| !word.is_empty());
        // In C++, the linker's name for a function has each word after its length.
        words.any(|word| {
            missing.contains(word)
                || self.toolchain.kind == Kind::Cpp
                    && missing
                        .iter()
                        .any(|name| name.contains(&format!("{}{word}", word.len())))
        })
    }

    fn link(&self, program: &Path) -> Result<Run> {
        self.run_linker(
            &mut self
                .toolchain
                .link(&self.objects, program, self.may_overlap),
        )
    }

    fn run_linker(&self, command: &mut Command) -> Result<Run> {
        self.run_tool(
            &self.sandbox.clone().reading(self.toolchain.folder()),
            command,
        )
    }

    fn run_tool(&self, sandbox: &Sandbox, command: &mut Command) -> Result<Run> {
        let mut run = Run::of(
            sandbox,
            command.current_dir(self.root()),
            Input::Ending(b""),
        )?;
        ensure!(
            !run.errors.contains("No space left on device"),
            "the disk is full"
        );
        run.errors = self.without_our_paths(&run.errors);
        Ok(run)
    }

    /// The names, as the linker knows them, that `run` of it could not find.
    fn undefined_names(&self, run: &Run, program: &Path) -> Result<BTreeSet<String>> {
        if run.is_success() || self.toolchain.kind != Kind::Cpp {
            return Ok(undefined_in(&run.errors));
        }
        let mut command = self
            .toolchain
            .link(&self.objects, program, self.may_overlap);
        Ok(undefined_in(
            &self.run_linker(command.arg("-Wl,--no-demangle"))?.errors,
        ))
    }

    fn add_stubs(&mut self, names: &BTreeSet<String>) -> Result<()> {
        let (file, text) = self.toolchain.stubs(names);
        let (source, object) = (self.folder.join(file), self.folder.join("stubs.o"));
        fs::write(&source, text)?;

        self.run_tool(&self.sandbox, &mut self.toolchain.compile(&source, &object))?;
        self.objects.push(object);
        Ok(())
    }

    fn explain_broken(&self) -> String {
        let files = Vec::from_iter(self.broken.iter().map(|(file, _)| file));
        let verb = if files.len() == 1 { "does" } else { "do" };
        let first_error = self.broken.first().map_or("", |(_, error)| error);
        format!("{} {verb} not build. {first_error}", listed(&files))
    }

    /// Feedback for a test that called the stub of `name`.
    pub fn explain_missing(&self, name: &str) -> String {
        if !self.broken.is_empty() {
            return self.explain_broken();
        }
        let advice = match self.toolchain.kind {
            Kind::CortexM4 => format!(
                "Check the label's spelling and capitals. To be found from another file, it \
                 also needs the line `.global {name}`."
            ),
            Kind::Cpp => {
                "Check its spelling, its capitals and its parameters, and that it is not static."
                    .to_owned()
            }
            _ => "Check its spelling and capitals, and that it is not static.".to_owned(),
        };
        format!(
            "{} was called, but your code does not define it. {advice}",
            demangled(name)
        )
    }

    fn root(&self) -> PathBuf {
        self.folder.join("work").join(&self.sources.root)
    }

    pub fn without_our_paths(&self, text: &str) -> String {
        let folders = [
            self.root(),
            self.folder.join("work"),
            self.folder.into(),
            self.toolchain.folder().into(),
        ];
        folders.iter().fold(text.to_owned(), |text, folder| {
            let folder = folder.components().as_path();
            text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
        })
    }

    fn source(&self, file: &str) -> &str {
        self.work.text(&format!("{}{file}", self.sources.root))
    }

    /// The code at a place such as `main.c:12` or `main.c:12:5`, with that place, if it is in one of
    /// the student's files.
    pub fn line_at(&self, place: &str) -> Option<(String, &str)> {
        let place = self.without_our_paths(place);
        let mut parts = place.trim_start_matches("./").split(':');
        let file = parts.next()?;
        let number: usize = parts.next()?.split_whitespace().next()?.parse().ok()?;

        let code = self.source(file).lines().nth(number.checked_sub(1)?)?;
        Some((format!("{file}:{number}"), code.trim()))
    }
}

pub(super) fn is_in_name(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// The names that the linkers of GNU, LLVM or Apple say are undefined.
fn undefined_in(messages: &str) -> BTreeSet<String> {
    let name_in = |line: &str| {
        let (_, rest) = (line.split_once("undefined reference to `"))
            .or_else(|| line.split_once("undefined symbol: "))
            .or_else(|| line.strip_suffix("\", referenced from:")?.split_once("\"_"))?;
        let name = rest.trim_end_matches('\'');
        (!name.is_empty() && name.chars().all(is_in_name)).then(|| name.to_owned())
    };
    messages.lines().filter_map(name_in).collect()
}

/// The name of a plain C++ function, from one such as `_Z9MazeResetv`.
pub(super) fn demangled(name: &str) -> &str {
    let plain = || {
        let rest = name.strip_prefix("_Z")?;
        let (length, rest) = rest.split_at(rest.find(|symbol: char| !symbol.is_ascii_digit())?);
        rest.get(..length.parse().ok()?)
    };
    plain().unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_gives_up_its_undefined_names() {
        let messages = "a.c:3: undefined reference to `gnu'\n\
            a.c:(.text+0x5): more undefined references to `gnu' follow\n\
            ld.lld: error: undefined symbol: llvm\n  \"_apple\", referenced from:\n\
            a.c:3: undefined reference to `not(); a_name'";
        assert_eq!(
            Vec::from_iter(undefined_in(messages)),
            ["apple", "gnu", "llvm"]
        );
        assert_eq!(demangled("_Z6DoMoveR8MazeMove"), "DoMove");
    }
}
