//! What a build printed, and which line of it says why the build failed.

use std::collections::VecDeque;

use parlour_core::text::counted;

use crate::Outcome;
use crate::link::shown_line;

/// How many of the first lines are kept for the student to read.
const MAX_OPENING_LINES: usize = 40;

/// Phrases, in lower case, that mark the line which says why a build failed. Linkers often leave
/// out the word "error".
const REASONS: [&str; 10] = [
    "error:",
    "error[",
    ": error ",
    ": fatal error ",
    "undefined reference",
    "undefined symbol",
    "multiple definition",
    "duplicate symbol",
    ": cannot find",
    ", referenced from:",
];
/// Phrases that mark a line with no reason in it. Such a line says only that another tool has
/// failed, or that more lines follow.
const SUMMARIES: [&str; 8] = [
    "ld returned",
    "linker command failed",
    "error: linking with",
    "error: aborting due to",
    "error: could not compile",
    "undefined symbols for architecture",
    "] error ",
    ": leaving directory",
];

/// The parts of a build's output that are worth showing. Its size is bounded, however much is
/// printed.
#[derive(Default)]
pub(super) struct Log {
    count: usize,
    opening: Vec<String>,
    /// The first line that gives a reason, and those after it.
    first_error: Vec<String>,
    closing: VecDeque<String>,
}

impl Log {
    pub fn add(&mut self, line: &str) {
        let shown = shown_line(line.trim_end());
        if shown.is_empty() {
            return;
        }

        self.count += 1;
        if self.opening.len() < MAX_OPENING_LINES {
            self.opening.push(shown.clone());
        }
        let is_wanted = match self.first_error.len() {
            0 => is_reason(line),
            kept => kept < Outcome::MAX_ERROR_LINES,
        };
        if is_wanted {
            self.first_error.push(shown.clone());
        }
        if self.closing.len() == Outcome::MAX_ERROR_LINES {
            self.closing.pop_front();
        }
        self.closing.push_back(shown);
    }

    pub fn opening(&self) -> Vec<String> {
        let mut lines = self.opening.clone();
        if self.count > lines.len() {
            let more = counted(self.count - lines.len(), "more line");
            lines.push(format!("(and {more})"));
        }
        lines
    }

    /// The outcome of a build that failed. It quotes the first error, which is the one to fix. If
    /// no line looks like an error, it quotes the last lines.
    pub fn failure(self, detail: String) -> Outcome {
        let last_line = || self.closing.iter().rfind(|line| !is_summary(line));
        let detail = match self.first_error.first().or_else(last_line) {
            Some(reason) => format!("{detail}: {}", reason.trim()),
            None => detail,
        };
        let error_lines = match self.first_error.is_empty() {
            true => self.closing.into(),
            false => self.first_error,
        };
        Outcome {
            error_lines,
            ..Outcome::not_started(detail)
        }
    }
}

fn is_reason(line: &str) -> bool {
    // A line such as `2 | puts("error: none");` is the compiler quoting the source, not an error.
    let is_source = line
        .trim_start_matches(|symbol: char| symbol == ' ' || symbol.is_ascii_digit())
        .starts_with('|');
    let lower = line.to_ascii_lowercase();
    let before_warning = lower.split("warning:").next().unwrap_or_default();

    !is_source && !is_summary(line) && REASONS.iter().any(|sign| before_warning.contains(sign))
}

fn is_summary(line: &str) -> bool {
    let lower = line.to_ascii_lowercase();
    SUMMARIES.iter().any(|sign| lower.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn log_of(output: &str) -> Log {
        let mut log = Log::default();
        output.lines().for_each(|line| log.add(line));
        log
    }

    #[test]
    fn the_reason_is_found_among_commands_warnings_and_summaries() {
        // The line that should be found is marked with ✓.
        for output in [
            "/usr/bin/ld: a.o: in function `main':\n\
             ✓a.cpp:(.text+0x5): undefined reference to `f()'\n\
             collect2: error: ld returned 1 exit status",
            "✓/usr/bin/ld: cannot open output file bot: Is a directory\n\
             collect2: error: ld returned 1 exit status\n\
             make: *** [Makefile:2: bot] Error 1",
            "Undefined symbols for architecture arm64:\n\
             ✓\"f()\", referenced from:\n\
             clang: error: linker command failed with exit code 1",
            "error: linking with `cc` failed: exit status: 1\n\
             ✓= note: rust-lld: error: undefined symbol: f\n\
             error: aborting due to 1 previous error",
            "✓a.obj : error LNK2019: unresolved external symbol f\n\
             a.exe : fatal error LNK1120: 1 unresolved externals",
            "g++ -Werror=format -o bot errors.cpp\n\
             errors.cpp:1:2: warning: #warning error: to do\n    \
                 2 | puts(\"error: none\");\n\
             ✓errors.cpp:3:1: error: expected ';'\n\
             errors.cpp:4:1: error: expected '}'",
            "✓sh: 1: g++: not found",
        ] {
            let reason = output.lines().find_map(|line| line.strip_prefix('✓'));
            let outcome = log_of(&output.replace('✓', "")).failure("failed".to_owned());
            assert_eq!(outcome.detail, format!("failed: {}", reason.unwrap()));
        }
    }

    #[test]
    fn the_first_error_outlasts_a_flood_on_either_side_of_it() {
        let (warnings, errors) = ("a: warning: w\n".repeat(5000), "error: e\n".repeat(5000));
        let log = log_of(&format!("{warnings}error: first\n{errors}"));

        assert_eq!(
            log.opening()[39..],
            ["a: warning: w", "(and 9961 more lines)"]
        );
        assert_eq!(
            log.failure("failed".to_owned()).detail,
            "failed: error: first"
        );
    }
}
