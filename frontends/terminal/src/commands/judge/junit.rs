//! The JUnit file, with a suite for each bot and a case for each run.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use parlour_core::text::printable;
use parlour_judge::{Outcome, Verdict};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::bots::NamedBot;

pub struct JunitFile {
    suites: Vec<TestSuite>,
}

impl JunitFile {
    pub fn new(bots: &[NamedBot]) -> Self {
        let suite = |named: &NamedBot| {
            let mut suite = TestSuite::new(xml_text(&named.name));
            if !named.build.output.is_empty() {
                suite.set_system_out(xml_lines(&named.build.output));
            }
            suite
        };
        Self {
            suites: bots.iter().map(suite).collect(),
        }
    }

    /// Adds a run of the bot at `place`.
    pub fn add(
        &mut self,
        place: usize,
        game: &str,
        outcome: &Outcome,
        time: Duration,
        replay: &str,
    ) {
        let mut status = TestCaseStatus::success();
        if outcome.verdict != Verdict::Solved {
            let lines = [&outcome.error_lines[..], &[replay.to_owned()]].concat();
            status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status
                .set_type(outcome.verdict.name())
                .set_message(xml_text(&outcome.detail))
                .set_description(xml_lines(&lines));
        }

        let suite = &mut self.suites[place];
        let mut case = TestCase::new(xml_text(game), status);
        case.set_classname(suite.name.clone()).set_time(time);
        suite.set_time(suite.time.unwrap_or_default() + time);
        suite.add_test_case(case);
    }

    /// Writes the report, and empties it.
    pub fn write(&mut self, out: &mut dyn Write) -> Result<()> {
        let mut report = Report::new("parlour judge");
        report.set_time(self.suites.iter().filter_map(|suite| suite.time).sum());
        report.add_test_suites(self.suites.drain(..));
        Ok(report.serialize(out)?)
    }
}

/// Makes `text` safe for XML. quick-junit lets U+FFFE and U+FFFF through, but XML forbids them.
fn xml_text(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "?")
}

fn xml_lines(lines: &[String]) -> String {
    Vec::from_iter(lines.iter().map(|line| xml_text(line))).join("\n")
}
