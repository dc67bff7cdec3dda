//! Turns the sanitizers' reports into a sentence and the student's own lines of code.

use parlour_sandbox::Ending;

use crate::check::Run;
use crate::check::build::Built;
use crate::feedback::verbatim;
use crate::lab::Memory;

pub(super) const FINDS_LEAKS: bool = cfg!(target_os = "linux");

/// A sanitizer that ends a program gives this exit status.
const STATUS: i32 = 97;
const ERROR: &str = "ERROR: AddressSanitizer";
const LEAK: &str = "ERROR: LeakSanitizer: detected";
const MAX_CALLS: usize = 4;

/// A phrase in a report, and what the code did. The first that is found counts.
const DEEDS: [(&str, &str); 15] = [
    (
        "stack-overflow",
        "ran out of stack, as from endless recursion",
    ),
    (
        "heap-use-after-free",
        "used memory after freeing it, through a stale pointer",
    ),
    ("double-free", "freed the same memory twice"),
    (
        "attempting free",
        "freed something that did not come from malloc",
    ),
    (
        "stack-use-after",
        "used a local variable that no longer exists, through a stale pointer",
    ),
    ("buffer-overflow", "went outside an array"),
    ("buffer-underflow", "went outside an array"),
    ("param-overlap", "copied something onto itself"),
    ("allocation-size-too-big", "asked for too much memory"),
    ("out-of-memory", "asked for too much memory"),
    ("out of memory", "asked for too much memory"),
    (
        "zero page",
        "followed a NULL pointer, which gave a segmentation fault",
    ),
    (
        "SEGV",
        "followed a pointer that leads nowhere, which gave a segmentation fault. Was it ever set?",
    ),
    ("FPE", "divided by zero"),
    ("", "misused memory"),
];

/// The variables that set up the sanitizers for a test.
pub(super) fn options(memory: Memory) -> [(&'static str, String); 2] {
    let halts = u8::from(memory == Memory::Strict);
    let seeks_leaks = u8::from(memory == Memory::Leaks && FINDS_LEAKS);
    [
        (
            "ASAN_OPTIONS",
            // New memory is filled, so that a field which was never set is wrong every time.
            format!(
                "halt_on_error={halts}:detect_leaks={seeks_leaks}:exitcode={STATUS}:color=never:\
                 max_malloc_fill_size=65536:quarantine_size_mb=32:\
                 detect_stack_use_after_return={halts}:detect_odr_violation=0"
            ),
        ),
        // An old pointer that happens to be left on the stack must not hide a leak.
        ("LSAN_OPTIONS", "use_stacks=0:use_registers=0".to_owned()),
    ]
}

/// What the sanitizers said in one run.
pub(super) struct Sanitized<'a> {
    run: &'a Run,
    built: &'a Built<'a>,
}

impl<'a> Sanitized<'a> {
    pub fn new(run: &'a Run, built: &'a Built) -> Self {
        Self { run, built }
    }

    /// The mistake that ended the program, if one did.
    pub fn fatal_error(&self) -> Option<String> {
        let (_, report) = self.run.errors.rsplit_once(ERROR)?;
        let has_ended = self.run.ending == Ending::Status(STATUS) && report.contains("ABORTING");
        has_ended.then(|| self.describe("Your code crashed: it", report))
    }

    /// The first mistake that the program survived. It may be why an answer is wrong.
    pub fn clue(&self) -> Option<String> {
        if let Some(report) = self.run.errors.split(ERROR).nth(1) {
            return Some(self.describe("Note that your code", report));
        }
        let mut reports = self
            .run
            .errors
            .lines()
            .filter_map(|line| line.split_once(": runtime error: "));
        let ((place, code), what) =
            reports.find_map(|(place, what)| Some((self.built.line_at(place)?, what)))?;
        let line = verbatim(&format!("{place}:  {code}"), 1);
        Some(format!(
            "Note that your code did something that C leaves undefined: {what}.\n{line}"
        ))
    }

    pub fn leak(&self) -> Option<String> {
        let (_, report) = self.run.errors.split_once(LEAK)?;
        let summary = report
            .lines()
            .find_map(|line| line.strip_prefix("SUMMARY: "));
        let bytes = summary
            .and_then(|line| line.split_whitespace().nth(1))
            .unwrap_or("some");
        let calls = self.calls(report);
        Some(format!(
            "Your code has a memory leak: {bytes} bytes were never freed. Some were allocated \
             here:\n{calls}"
        ))
    }

    fn describe(&self, opening: &str, report: &str) -> String {
        // The legend that follows the summary names every kind of mistake.
        let report = report.split("SUMMARY: ").next().unwrap_or_default();
        let deed = DEEDS
            .iter()
            .find(|(sign, _)| report.contains(sign))
            .map_or("", |(_, deed)| deed);
        let stop = if deed.ends_with('?') { "" } else { "." };
        let mut words = format!("{opening} {deed}{stop}\n{}", self.calls(report));

        if let Some((_, freeing)) = report.split_once("freed by thread") {
            let calls = self.calls(freeing);
            if !calls.is_empty() {
                words += &format!("That memory had been freed here:\n{calls}");
            }
        }
        words
    }

    /// The student's own lines in the first stack of calls in `report`, innermost first. A line of
    /// the stack is like `#1 0x55d0 in height /tmp/work/tree.c:12`.
    fn calls(&self, report: &str) -> String {
        let is_call = |line: &&str| line.trim_start().starts_with('#');
        let stack = report
            .lines()
            .skip_while(|line| !is_call(line))
            .take_while(is_call);

        let mut calls = Vec::from_iter(stack.filter_map(|line| {
            let (_, call) = line.split_once(" in ")?;
            let function = call.split([' ', '(']).next()?;
            // Both a function's name and a file's can have spaces in them.
            let mut places = call.match_indices(' ').map(|(space, _)| &call[space + 1..]);
            let (place, code) = places.find_map(|place| self.built.line_at(place))?;
            Some(format!("{place}, in {function}:  {code}"))
        }));
        calls.dedup();
        calls.truncate(MAX_CALLS);
        verbatim(&calls.join("\n"), MAX_CALLS)
    }
}
