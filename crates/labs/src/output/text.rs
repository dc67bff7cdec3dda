//! Marks as lines for a terminal.

use crate::{Block, Mark, Marks, Points};

const PLAIN_WIDTH: usize = 100;

/// What a line is, so that it can be coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Passed,
    Failed,
    Plain,
}

/// The report, with its paragraphs wrapped to `width`. Its last line is the total.
pub fn lines(marks: &Marks, width: usize) -> Vec<(Tone, String)> {
    let mut report = Report {
        lines: Vec::new(),
        width,
    };
    for note in &marks.notes {
        report.add_feedback(note, "");
        report.end_paragraph();
    }

    if let Some(reason) = marks.common_failure() {
        report
            .lines
            .push((Tone::Failed, "No test could pass.".to_owned()));
        report.add_feedback(reason, "");
    } else {
        for (index, mark) in marks.tests.iter().enumerate() {
            report.add_test(mark, &marks.short_feedback(index));
        }
    }

    report.end_paragraph();
    let (points, max_points) = (marks.points(), marks.max_points());
    let tone = if points == max_points {
        Tone::Passed
    } else {
        Tone::Failed
    };
    report.lines.push((
        tone,
        format!("{}: {points} of {max_points} points", marks.lab.title),
    ));
    report.lines
}

pub fn plain_text(marks: &Marks) -> String {
    lines(marks, PLAIN_WIDTH)
        .into_iter()
        .map(|(_, line)| line + "\n")
        .collect()
}

struct Report {
    lines: Vec<(Tone, String)>,
    width: usize,
}

impl Report {
    fn add_test(&mut self, mark: &Mark, feedback: &str) {
        const MARGIN: &str = "      ";

        let (tone, word) = match mark.is_passed {
            true => (Tone::Passed, "pass"),
            false if mark.points > Points::ZERO => (Tone::Failed, "PART"),
            false => (Tone::Failed, "FAIL"),
        };
        let line = format!(
            "{word}  {} ({}/{})",
            mark.test, mark.points, mark.max_points
        );
        self.lines.push((tone, line));

        self.add_feedback(feedback, MARGIN);
        if !mark.is_passed && feedback == mark.feedback {
            self.end_paragraph();
        }
    }

    fn add_feedback(&mut self, feedback: &str, margin: &str) {
        let wrapping = textwrap::Options::new(self.width)
            .initial_indent(margin)
            .subsequent_indent(margin);
        for block in Block::all_in(feedback) {
            let lines = match block {
                Block::Paragraph(text) => Vec::from_iter(
                    textwrap::wrap(text, &wrapping)
                        .into_iter()
                        .map(String::from),
                ),
                Block::Verbatim(lines) => lines
                    .iter()
                    .map(|line| format!("{margin}  {line}"))
                    .collect(),
            };
            self.lines.extend(
                lines
                    .iter()
                    .map(|line| (Tone::Plain, line.trim_end().to_owned())),
            );
        }
    }

    fn end_paragraph(&mut self) {
        if self.lines.last().is_some_and(|(_, line)| !line.is_empty()) {
            self.lines.push((Tone::Plain, String::new()));
        }
    }
}
