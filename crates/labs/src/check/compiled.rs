//! The tests of a lab in C or C++. Each runs the student's program afresh, in an empty folder.

mod dialogue;
mod sanitizer;
mod tour;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use parlour_core::{Point, text};
use parlour_navigate::Course;
use parlour_sandbox::{Breach, Ending, Input};

use self::sanitizer::Sanitized;
use super::build::{Built, demangled, is_in_name};
use super::{Checker, Run, ending, read_left_file};
use crate::findings::Finding;
use crate::lab::{Check, Dialogue, Mazes, Memory, Test, TourPart};
use crate::{Findings, Lab, Scratch};

/// Checks that the sanitizers can be linked, and that they work here. In some containers they do
/// not, and would fail every student.
pub(super) fn try_sanitizers(checker: &Checker) -> Result<()> {
    const LEAKY: &str = "#include <stdlib.h>\nint main(void) { return !malloc(1); }\n";

    let toolchain = checker.toolchain.as_ref().expect("the lab is compiled");
    let scratch = Scratch::new()?;
    fs::write(scratch.path().join("leak.c"), LEAKY)?;
    let sandbox = checker.sandbox(&scratch);

    let building = checker.confinement.for_tools(scratch.path()).building();
    Run::require_success(
        &building,
        toolchain.compiler().args(["-xc", "leak.c", "-o", "leak"]),
    )
    .context(
        "the compiler's sanitizers are missing; install its package of them, such as libasan \
         and libubsan",
    )?;

    let lab = checker.lab;
    let seeks_leaks = lab
        .tests
        .iter()
        .any(|test| test.memory.unwrap_or(lab.memory) == Memory::Leaks);
    let memory = if seeks_leaks {
        Memory::Leaks
    } else {
        Memory::Strict
    };
    let mut command = Command::new(scratch.path().join("leak"));
    let run = Run::of(
        &sandbox,
        command.envs(sanitizer::options(memory)),
        Input::Ending(b""),
    )?;

    let works = match seeks_leaks && sanitizer::FINDS_LEAKS {
        true => run.errors.contains("Direct leak"),
        false => run.is_success(),
    };
    let said = Vec::from_iter(run.errors.lines().take(3)).join(" ");
    ensure!(
        works,
        "the compiler's sanitizers do not work on this machine: {said}"
    );
    Ok(())
}

pub(super) fn check(checker: &Checker, built: &mut Built, program: &Path) -> Result<Findings> {
    let lab = checker.lab;
    let mut runner = Runner {
        checker,
        built,
        tours: HashMap::new(),
        broken: BTreeSet::new(),
    };

    let mut tests = Vec::new();
    for test in &lab.tests {
        tests.push(runner.run_test(test, program)?);
    }

    // A test that failed may have been let down by some other function.
    for (index, test) in lab.tests.iter().enumerate() {
        if tests[index].is_passed() {
            continue;
        }
        let has_faulty_part = (lab.tests.iter().zip(&tests))
            .any(|(other, found)| !found.is_passed() && other.spares.len() < test.spares.len());

        if has_faulty_part && let Some(mended) = runner.built.with_spares(&test.spares)? {
            let found = runner.run_test(test, &mended)?;
            let remark = "Some functions that this test needs have faults, so it used right ones in \
                 their place.";
            tests[index] = Finding::new(found.share, format!("{}\n{remark}", found.feedback));
        } else if let Some(found) = runner.run_without_broken(test, program)? {
            tests[index] = found;
        }
    }
    Ok(Findings {
        tests,
        ..Findings::default()
    })
}

struct Runner<'a, 'b> {
    checker: &'a Checker,
    built: &'a mut Built<'b>,
    /// Several tests read the same output, so each program's `main` is run for them only once.
    tours: HashMap<PathBuf, Trial>,
    /// The functions that were missing in their own tests, or crashed or hung there.
    broken: BTreeSet<String>,
}

/// One run of a program, with what its harness wrote.
struct Trial {
    run: Run,
    /// The description of the last case, and the harness's last word, such as `passed`.
    case: String,
    verdict: Option<String>,
}

impl Trial {
    /// Whether `function` itself was missing, or is where the program crashed or hung.
    fn blames(&self, function: &str, lab: &Lab) -> bool {
        let words = |text| str::split(text, |symbol| !is_in_name(symbol));
        if let Some(verdict) = &self.verdict {
            return verdict.strip_prefix("missing ").map(demangled) == Some(function);
        }
        if self.run.errors.contains("ERROR: ") {
            return words(&self.run.errors).any(|word| word == function);
        }
        // With no stack of calls to go by, it is the last function that the harness spoke of.
        let is_function = |word: &&str| lab.tests.iter().any(|test| test.function() == *word);
        words(&self.case)
            .rfind(is_function)
            .is_none_or(|last| last == function)
    }
}

impl Runner<'_, '_> {
    fn run_test(&mut self, test: &Test, program: &Path) -> Result<Finding> {
        let lab = self.checker.lab;
        let memory = test.memory.unwrap_or(lab.memory);
        let finding = match &test.check {
            Check::Harness(name) => self.run_harness(test, name, program, "")?,
            Check::Dialogue(name) => self.converse(&lab.dialogues[name], program, memory)?,
            Check::Tour(part) => self.look_at_tour(*part, program, memory)?,
            _ => bail!("{} is not a test for C or C++", test.name),
        };

        if memory == Memory::Leaks && !sanitizer::FINDS_LEAKS && finding.is_passed() {
            return Ok(Finding::passed(
                "Leaks can be found only on Linux, so none were looked for.",
            ));
        }
        Ok(finding)
    }

    /// If just one function is broken, the harness may be able to do a test without it. Returns the
    /// finding if the test then passes.
    fn run_without_broken(&mut self, test: &Test, program: &Path) -> Result<Option<Finding>> {
        let broken = Vec::from_iter(self.broken.clone());
        let ([broken], Check::Harness(name)) = (&broken[..], &test.check) else {
            return Ok(None);
        };
        if broken == test.function() {
            return Ok(None);
        }
        let found = self.run_harness(test, name, program, broken)?;
        Ok(found.is_passed().then_some(found))
    }

    fn run_harness(
        &mut self,
        test: &Test,
        name: &str,
        program: &Path,
        avoided: &str,
    ) -> Result<Finding> {
        let memory = test.memory.unwrap_or(self.checker.lab.memory);
        let scratch = Scratch::new()?;
        let inputs = test.inputs.iter().cloned().chain(drawn_mazes(&test.mazes)?);
        fs::write(
            scratch.path().join("lab-inputs"),
            String::from_iter(inputs.map(|input| input + "\0")),
        )?;

        let mut command = Command::new(program);
        command.env("LAB_TEST", name).env("LAB_AVOID", avoided);
        let trial = self.start(&mut command, &scratch, memory, "")?;
        if test.spares.is_empty()
            && avoided.is_empty()
            && trial.blames(test.function(), self.checker.lab)
        {
            self.broken.insert(test.function().to_owned());
        }
        let sanitized = Sanitized::new(&trial.run, self.built);

        Ok(match trial.verdict.as_deref() {
            Some("passed") => Finding::passed(""),
            Some("failed") => {
                let clue = sanitized.leak().or_else(|| sanitized.clue());
                Finding::failed(format!("{}\n{}", trial.case, clue.unwrap_or_default()))
            }
            _ => Finding::failed(
                self.missing_function(&trial)
                    .unwrap_or_else(|| format!("{}\n{}", trial.case, self.explain_ending(&trial))),
            ),
        })
    }

    fn converse(&self, script: &Dialogue, program: &Path, memory: Memory) -> Result<Finding> {
        let scratch = Scratch::new()?;
        if let Some(before) = &script.before {
            fs::write(scratch.path().join(&script.file), before)?;
        }
        let trial = self.start(
            &mut Command::new(program),
            &scratch,
            memory,
            &dialogue::typed(script),
        )?;
        if let Some(reason) = self.missing_function(&trial) {
            return Ok(Finding::failed(reason));
        }

        let file = read_left_file(&scratch, &script.file)?.map(text::decode);
        let sanitized = Sanitized::new(&trial.run, self.built);
        let crash = self.crash(&trial);
        let fault = dialogue::fault(script, &trial.run.output, crash.clone(), file.as_deref());
        Ok(match (fault, sanitized.leak()) {
            (Some(fault), _) if crash.is_some() => Finding::failed(fault),
            (Some(fault), _) => {
                Finding::failed(format!("{fault}\n{}", sanitized.clue().unwrap_or_default()))
            }
            (None, Some(leak)) => Finding::failed(format!(
                "The test played a few rounds, and then quit. {leak}"
            )),
            (None, None) => Finding::passed(""),
        })
    }

    fn look_at_tour(&mut self, part: TourPart, program: &Path, memory: Memory) -> Result<Finding> {
        if !self.tours.contains_key(program) {
            let trial = self.start(&mut Command::new(program), &Scratch::new()?, memory, "")?;
            self.tours.insert(program.to_owned(), trial);
        }
        let trial = &self.tours[program];
        if let Some(reason) = self.missing_function(trial) {
            return Ok(Finding::failed(reason));
        }

        // Many a program ends by waiting for a key, so that its window stays open.
        let is_pausing = trial.run.ending == Ending::Stopped(Breach::Reading);
        let clue = Sanitized::new(&trial.run, self.built)
            .clue()
            .unwrap_or_default();
        Ok(
            match (tour::fault(part, &trial.run.output), self.crash(trial)) {
                (None, Some(_)) if is_pausing => Finding::passed(""),
                (_, Some(crash)) => Finding::failed(format!("The test ran your program. {crash}")),
                (Some(fault), None) => Finding::failed(format!("{fault}\n{clue}")),
                (None, None) => Finding::passed(clue),
            },
        )
    }

    fn start(
        &self,
        command: &mut Command,
        scratch: &Scratch,
        memory: Memory,
        typed: &str,
    ) -> Result<Trial> {
        let sandbox = self.checker.sandbox(scratch).reading(command.get_program());
        let run = Run::of(
            &sandbox,
            command.envs(sanitizer::options(memory)),
            Input::Typed(typed.as_bytes()),
        )?;

        // A student's bytes may be cut in the middle of a character, but the report is UTF-8.
        let report = read_left_file(scratch, "lab-report.txt")?.unwrap_or_default();
        let report = format!("\n{}", String::from_utf8_lossy(&report));
        let (case, verdict) = match report.trim_end().rsplit_once('\n') {
            Some((case, last)) if last.starts_with('@') => (case, Some(last[1..].to_owned())),
            _ => (&*report, None),
        };
        Ok(Trial {
            run,
            case: case.to_owned(),
            verdict,
        })
    }

    fn missing_function(&self, trial: &Trial) -> Option<String> {
        let name = trial.verdict.as_ref()?.strip_prefix("missing ")?;
        Some(self.built.explain_missing(name))
    }

    /// What went wrong, if a program did not reach its own end. Any exit status will do.
    fn crash(&self, trial: &Trial) -> Option<String> {
        let has_exited = matches!(trial.run.ending, Ending::Status(_));
        let is_fatal = Sanitized::new(&trial.run, self.built)
            .fatal_error()
            .is_some();
        (is_fatal || !has_exited).then(|| self.explain_ending(trial))
    }

    fn explain_ending(&self, trial: &Trial) -> String {
        let sanitized = Sanitized::new(&trial.run, self.built);
        sanitized.fatal_error().unwrap_or_else(|| {
            let explanation = ending::explain(self.checker.lab, &trial.run);
            let clue = sanitized
                .clue()
                .filter(|_| matches!(trial.run.ending, Ending::Stopped(_)));
            self.built.without_our_paths(&explanation) + &clue.unwrap_or_default()
        })
    }
}

/// Each maze as a line with its number and size, and then its rows.
fn drawn_mazes(groups: &[Mazes]) -> Result<Vec<String>> {
    let mut drawn = Vec::new();
    for Mazes { size, count } in groups {
        for number in 1..=*count {
            let course = Course::new(number, size.parse()?)?;
            let (maze, mut text) = (course.maze(), format!("{number} {size}"));
            let symbol = |tile: Point| match tile {
                _ if tile == course.start() => 'S',
                _ if tile == course.target() => 'T',
                _ if maze.is_wall(tile) => '@',
                _ => ' ',
            };
            for tile in maze.size().points() {
                text.extend((tile.x == 0).then_some('\n'));
                text.push(symbol(tile));
            }
            drawn.push(text);
        }
    }
    Ok(drawn)
}
