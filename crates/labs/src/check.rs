//! Runs a lab's tests on a piece of work.

mod build;
mod cells;
mod compiled;
mod ending;
mod ghosts;

use std::io;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_core::text;
use parlour_sandbox::{Caps, Ending, Finished, Input, Sandbox};
use sha2::{Digest, Sha256};

use self::build::{Built, Toolchain};
use crate::lab::Kind;
use crate::work::choice::Sources;
use crate::{Confinement, Findings, Lab, Scratch, Work, feedback};

/// How long a student's program may sleep in one run.
const MAX_SLEEP: Duration = Duration::from_secs(5);
const MAX_OUTPUT_MIB: u64 = 16;

/// All that is needed to check any number of pieces of work, on any number of threads.
pub struct Checker {
    lab: &'static Lab,
    confinement: Confinement,
    /// A lab of bots has none, since each bot is built in its own language.
    toolchain: Option<Toolchain>,
}

impl Checker {
    /// Fails if a tool is missing or does not work. So that is never taken for a student's fault.
    pub fn new(lab: &'static Lab, confinement: Confinement) -> Result<Self> {
        let toolchain = match lab.language {
            Kind::Any => None,
            _ => Some(Toolchain::prepare(lab, &confinement)?),
        };
        let checker = Self {
            lab,
            confinement,
            toolchain,
        };
        if matches!(lab.language, Kind::C | Kind::Cpp) {
            compiled::try_sanitizers(&checker)?;
        }
        Ok(checker)
    }

    /// A text that changes whenever the work or the lab does.
    pub fn fingerprint(&self, work: &Work) -> String {
        let mut hash = Sha256::new();
        self.lab.add_to(&mut hash);
        work.add_to(&mut hash);
        hash.finalize()
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// Whatever is wrong with the work is in the findings. An error is a fault of this machine.
    pub fn check(&self, mut work: Work) -> Result<Findings> {
        let scratch = Scratch::new()?;
        let mut findings = match &self.toolchain {
            Some(toolchain) => self.check_sources(toolchain, &mut work, &scratch)?,
            None => ghosts::check(self, &mut work, &scratch)?,
        };

        let is_told = |problem: &&String| findings.tests[0].feedback.contains(problem.as_str());
        let untold = Vec::from_iter(work.problems().iter().filter(|problem| !is_told(problem)));
        let notes = untold.into_iter().chain(&findings.notes);
        findings.notes = notes.map(|note| feedback::tidied(note)).collect();
        Ok(findings)
    }

    fn check_sources(
        &self,
        toolchain: &Toolchain,
        work: &mut Work,
        scratch: &Scratch,
    ) -> Result<Findings> {
        let sources = match Sources::choose(self.lab, work) {
            Ok(sources) => sources,
            Err(reason) => return Ok(Findings::all_failed(self.lab, &reason)),
        };
        let mut built = Built::new(toolchain, &self.confinement, work, &sources, scratch.path())?;

        let mut findings = match built.make_program()? {
            Err(reason) => Findings::all_failed(self.lab, &reason),
            Ok(program) if self.lab.language == Kind::CortexM4 => {
                cells::check(self, &built, &program)?
            }
            Ok(program) => compiled::check(self, &mut built, &program)?,
        };
        findings.notes = [sources.notes.clone(), built.notes, findings.notes].concat();
        Ok(findings)
    }

    /// A sandbox for one run of a student's program.
    fn sandbox(&self, scratch: &Scratch) -> Sandbox {
        let mut caps = Caps::default();
        caps.computing = Some(Duration::from_secs(self.lab.seconds));
        caps.sleeping = Some(MAX_SLEEP);
        caps.memory = self.lab.memory_mib << 20;
        caps.file_size = MAX_OUTPUT_MIB << 20;
        self.confinement.sandbox(scratch.path()).with_caps(caps)
    }
}

/// What a program did, with its output as text.
pub(crate) struct Run {
    ending: Ending,
    output: String,
    errors: String,
}

impl Run {
    fn of(sandbox: &Sandbox, command: &mut Command, input: Input) -> Result<Self> {
        let Finished {
            ending,
            output,
            errors,
            ..
        } = sandbox
            .run(command, input)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;

        Ok(Self {
            ending,
            output: text::decode(output),
            errors: text::decode(errors),
        })
    }

    /// Runs a tool on files of our own, so any failure is this machine's.
    pub fn require_success(sandbox: &Sandbox, command: &mut Command) -> Result<()> {
        let run = Self::of(sandbox, command, Input::Ending(b""))?;
        let said = Vec::from_iter(run.errors.lines().take(5)).join(" ");
        ensure!(
            run.is_success(),
            "{} failed: {said}",
            command.get_program().display()
        );
        Ok(())
    }

    fn is_success(&self) -> bool {
        self.ending == Ending::Status(0)
    }
}

/// Reads a file that a student's program may have left in its folder. A link is not followed, since
/// this process can read what that one could not.
fn read_left_file(scratch: &Scratch, name: &str) -> io::Result<Option<Vec<u8>>> {
    let path = scratch.path().join(name);
    if !path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        return Ok(None);
    }
    match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(None),
        read => read.map(Some),
    }
}
