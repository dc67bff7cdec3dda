use std::fmt::{self, Write};

use parlour_core::text::xml_escaped;

use crate::{Outcome, Verdict};

/// A JUnit report, with a suite for each bot and a case for each run. It is written by `Display`.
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
        if self.suites.last().is_none_or(|suite| suite.name != name) {
            self.suites.push(Suite {
                name: name.clone(),
                ..Suite::default()
            });
        }
        let last = self.suites.len() - 1;
        let suite = &mut self.suites[last];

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
}

impl fmt::Display for Junit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n")?;
        for Suite {
            name,
            cases,
            tests,
            failures,
        } in &self.suites
        {
            writeln!(
                f,
                "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\">"
            )?;
            writeln!(f, "{cases}  </testsuite>")?;
        }
        f.write_str("</testsuites>")?;
        f.write_char('\n')
    }
}
