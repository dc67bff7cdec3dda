use std::fmt;

use parlour_core::text::xml_escaped;

use crate::{Outcome, Verdict};

/// A JUnit report, with a suite for each bot and a case for each run. It is written by `Display`.
///
/// It gives no times, so the same outcomes always make the same text.
#[derive(Clone, Debug, Default)]
pub struct Junit {
    suites: Vec<Suite>,
}

#[derive(Clone, Debug, Default)]
struct Suite {
    name: String,
    cases: String,
    tests: usize,
    failures: usize,
}

impl Junit {
    /// Adds a run. `replay` is the command that shows it on screen.
    pub fn add(&mut self, bot: &str, case: &str, outcome: &Outcome, replay: &str) {
        let name = xml_escaped(bot);
        let suite = self.suite(&name);

        suite.tests += 1;
        suite.cases += &format!(
            "    <testcase classname=\"{name}\" name=\"{}\"",
            xml_escaped(case)
        );
        if outcome.verdict == Verdict::Solved {
            suite.cases += "/>\n";
            return;
        }

        let lines = outcome
            .error_lines
            .iter()
            .map(String::as_str)
            .chain([replay]);
        suite.failures += 1;
        suite.cases += &format!(
            ">\n      <failure type=\"{}\" message=\"{}\">{}</failure>\n    </testcase>\n",
            outcome.verdict,
            xml_escaped(&outcome.detail),
            Vec::from_iter(lines.map(xml_escaped)).join("\n")
        );
    }

    fn suite(&mut self, name: &str) -> &mut Suite {
        let found = self.suites.iter().rposition(|suite| suite.name == name);
        let place = found.unwrap_or_else(|| {
            self.suites.push(Suite {
                name: name.to_owned(),
                ..Suite::default()
            });
            self.suites.len() - 1
        });
        &mut self.suites[place]
    }
}

impl fmt::Display for Junit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n")?;
        for suite in &self.suites {
            writeln!(
                f,
                "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">",
                suite.name, suite.tests, suite.failures
            )?;
            writeln!(f, "{}  </testsuite>", suite.cases)?;
        }
        f.write_str("</testsuites>\n")
    }
}
