//! Marks for other programs to read.

use anyhow::Result;
use parlour_core::text::{inert_text, printable, yes_or_no};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Map, json};

use super::{page_of, plain_text};
use crate::{Graded, Lab, Marks};

pub fn junit(marks: &Marks) -> Result<String> {
    // quick-junit lets U+FFFE and U+FFFF through, but XML forbids them.
    let for_xml = |text: &str| text.replace(['\u{fffe}', '\u{ffff}'], "?");

    let mut suite = TestSuite::new(marks.lab.name);
    if !marks.notes.is_empty() {
        suite.set_system_out(for_xml(&marks.notes.join("\n")));
    }
    for mark in &marks.tests {
        let feedback = for_xml(&mark.feedback);
        let mut case = TestCase::new(mark.test, TestCaseStatus::success());
        if !mark.is_passed {
            case.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            let message = format!("{} of {} points", mark.points, mark.max_points);
            case.status.set_message(message).set_description(feedback);
        } else if !feedback.is_empty() {
            case.set_system_out(feedback);
        }
        case.set_classname(marks.lab.name)
            .add_property(("points".to_owned(), mark.points.to_string()))
            .add_property(("max_points".to_owned(), mark.max_points.to_string()));
        suite.add_test_case(case);
    }

    let mut report = Report::new("parlour lab");
    report.add_test_suite(suite);
    Ok(report.to_string()?)
}

/// Gradescope's `results.json`.
pub fn gradescope(marks: &Marks) -> String {
    let tests = marks.tests.iter().map(|mark| {
        json!({
            "name": mark.test,
            "score": mark.points,
            "max_score": mark.max_points,
            "status": if mark.is_passed { "passed" } else { "failed" },
            "output": mark.feedback,
            "visibility": "visible",
        })
    });
    let mut results = json!({ "output": marks.notes.join("\n\n"), "tests": Vec::from_iter(tests) });

    if marks.picture.is_some() {
        results["output"] = super::pages::notes_and_picture(marks).into();
        results["output_format"] = "html".into();
    }
    format!("{results}\n")
}

/// The feedback, and then the line of scores that Autolab reads.
pub fn autolab(marks: &Marks) -> String {
    let scores = marks
        .tests
        .iter()
        .map(|mark| (mark.test.to_owned(), json!(mark.points)));
    format!(
        "{}{}\n",
        plain_text(marks),
        json!({ "scores": Map::from_iter(scores) })
    )
}

/// A row for each student. It starts with a byte order mark, without which Excel spoils accents.
pub fn marks_csv(lab: &Lab, class: &[Graded]) -> Result<Vec<u8>> {
    let text = |text: &str| inert_text(&printable(text));
    let mut csv = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());

    let columns = [
        "name",
        "id",
        "late",
        "points",
        "max_points",
        "percent",
        "summary",
        "feedback",
    ];
    csv.write_record(
        columns
            .into_iter()
            .chain(lab.tests.iter().map(|test| &*test.name)),
    )?;

    for Graded { student, marks } in class {
        let cells = [
            text(&student.name),
            student.id.clone().unwrap_or_default(),
            yes_or_no(student.is_late).to_owned(),
            marks.points().to_string(),
            marks.max_points().to_string(),
            marks.scaled_to(100.0).to_string(),
            text(&marks.summary()),
            page_of(student),
        ];
        csv.write_record(
            cells
                .into_iter()
                .chain(marks.tests.iter().map(|mark| mark.points.to_string())),
        )?;
    }
    Ok(csv.into_inner()?)
}
