//! A student's page of feedback, and the class's index. Each is one file that loads nothing and
//! runs no script. The templates escape every text that they are given.

use std::cmp::Reverse;

use anyhow::Result;
use askama::Template;
use parlour_core::text::{printable, xml_escaped};

use crate::{Block, Graded, Lab, Mark, Marks, Points, Student};

pub const PAGES_FOLDER: &str = "feedback";
const BANDS: usize = 10;
const MAX_HARD_TESTS: usize = 6;

/// The path of a student's page, from the class's index.
pub fn page_of(student: &Student) -> String {
    format!("{PAGES_FOLDER}/{}.html", student.file_stem)
}

#[derive(Template)]
#[template(path = "feedback.html")]
struct FeedbackPage<'a> {
    student: Option<&'a Student>,
    marks: &'a Marks,
    /// Each test that lost points, with its feedback.
    failed: Vec<(&'a Mark, String)>,
    passed: Vec<&'a Mark>,
}

pub fn feedback_page(student: Option<&Student>, marks: &Marks) -> Result<String> {
    let failed = marks
        .tests
        .iter()
        .enumerate()
        .filter(|(_, mark)| !mark.is_passed);
    let page = FeedbackPage {
        student,
        marks,
        failed: failed
            .map(|(index, mark)| (mark, marks.short_feedback(index)))
            .collect(),
        passed: marks.tests.iter().filter(|mark| mark.is_passed).collect(),
    };
    Ok(page.render()?)
}

/// A piece of HTML, for a site that shows the tests itself.
pub(super) fn notes_and_picture(marks: &Marks) -> String {
    let note = |note: &String| {
        format!(
            "<pre>{}</pre>",
            Vec::from_iter(note.lines().map(xml_escaped)).join("\n")
        )
    };
    let picture = marks.picture.iter().map(|picture| {
        let (png, caption) = (&picture.png, xml_escaped(&picture.caption));
        format!("<p>{caption}</p><img src=\"data:image/png;base64,{png}\" alt=\"The puzzle\">")
    });
    marks.notes.iter().map(note).chain(picture).collect()
}

#[derive(Template)]
#[template(path = "class.html")]
struct ClassPage<'a> {
    lab: &'a Lab,
    class: &'a [Graded<'a>],
    notes: &'a [String],
    has_gradebook: bool,
    mean: Points,
    median: Points,
    max_points: Points,
    full_marks: usize,
    bands: Vec<Bar<usize>>,
    hard_tests: Vec<Bar<&'a Mark>>,
}

/// One bar of a chart of students.
struct Bar<T> {
    of: T,
    students: usize,
    /// Its length, as a share of the longest that it could be.
    percent: usize,
}

/// `notes` are for the teacher, such as who is missing from the gradebook.
pub fn class_page(
    lab: &Lab,
    class: &[Graded],
    notes: &[String],
    has_gradebook: bool,
) -> Result<String> {
    let mut points = Vec::from_iter(class.iter().map(|one| one.marks.points()));
    points.sort_unstable();
    let at = |index: usize| points.get(index).map_or(0.0, |points| points.value());
    let max_points = class
        .first()
        .map_or(Points::ZERO, |one| one.marks.max_points());

    let page = ClassPage {
        lab,
        class,
        notes,
        has_gradebook,
        mean: Points::new(
            points.iter().copied().sum::<Points>().value() / class.len().max(1) as f64,
        ),
        median: Points::new((at(class.len().saturating_sub(1) / 2) + at(class.len() / 2)) / 2.0),
        max_points,
        full_marks: points
            .iter()
            .filter(|&&points| points == max_points)
            .count(),
        bands: bands(class),
        hard_tests: hard_tests(class),
    };
    Ok(page.render()?)
}

/// How many students have from 0% up to 10%, and so on. The last band includes 100%.
fn bands(class: &[Graded]) -> Vec<Bar<usize>> {
    let mut counts = [0; BANDS];
    for one in class {
        counts[(one.marks.scaled_to(100.0).value() as usize * BANDS / 100).min(BANDS - 1)] += 1;
    }
    let most = counts.into_iter().max().unwrap_or(0).max(1);
    let bar = |(band, students)| Bar {
        of: band * 100 / BANDS,
        students,
        percent: 100 * students / most,
    };
    counts.into_iter().enumerate().map(bar).collect()
}

fn hard_tests<'a>(class: &'a [Graded]) -> Vec<Bar<&'a Mark>> {
    let tests = class.first().into_iter().flat_map(|one| &one.marks.tests);
    let mut bars = Vec::from_iter(tests.enumerate().map(|(index, mark)| {
        let students = class
            .iter()
            .filter(|one| !one.marks.tests[index].is_passed)
            .count();
        Bar {
            of: mark,
            students,
            percent: 100 * students / class.len(),
        }
    }));
    bars.retain(|bar| bar.students > 0);
    bars.sort_by_key(|bar| Reverse(bar.students));
    bars.truncate(MAX_HARD_TESTS);
    bars
}

/// The templates call this for a name, whose control characters escaping would let through.
fn shown(text: &str) -> String {
    printable(text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::Finding;
    use crate::{Findings, Rubric};

    const MARKUP: &str = "</pre><script>alert(1)</script>";

    fn marks(passed: usize) -> Marks {
        let lab = Lab::named("cells").unwrap();
        let mut findings = Findings::all_failed(lab, &format!("{MARKUP}\n    {MARKUP}"));
        findings.tests[..passed].fill(Finding::passed(MARKUP));
        findings.notes.push(MARKUP.to_owned());
        Marks::new(lab, findings, &Rubric::usual(lab))
    }

    #[test]
    fn a_students_text_stays_text() {
        let student = Student::named(MARKUP, Some("1"));
        for marks in [marks(0), marks(3)] {
            let own = feedback_page(Some(&student), &marks).unwrap();
            let (lab, piece) = (marks.lab, notes_and_picture(&marks));
            let index = class_page(
                lab,
                &[Graded {
                    student: &student,
                    marks,
                }],
                &[MARKUP.to_owned()],
                false,
            )
            .unwrap();

            for page in [own, piece, index] {
                assert!(
                    !page.contains("<script") && page.contains("alert(1)"),
                    "{page}"
                );
            }
        }
    }

    #[test]
    fn the_charts_count_the_class() {
        let student = Student::named("Ana", None);
        let class = [0, 4, 7, 8].map(|passed| Graded {
            student: &student,
            marks: marks(passed),
        });

        let counts = Vec::from_iter(bands(&class).iter().map(|bar| bar.students));
        assert_eq!(counts, [1, 0, 0, 0, 0, 1, 0, 0, 0, 2]);
        let hardest = &hard_tests(&class)[0];
        assert_eq!(
            (hardest.of.test, hardest.students),
            ("FillCell: returns to its caller", 3)
        );
    }
}
