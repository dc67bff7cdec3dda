//! Findings with their points.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Serialize, Serializer};

use crate::{Findings, Lab, Picture, Rubric, Student};

/// A number of points. It is kept in hundredths, so that every total is exactly the sum of what is
/// shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(i64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub fn new(points: f64) -> Self {
        Self((points * 100.0).round() as i64)
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// A whole number is written without a decimal point.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64(self.value()),
        }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

/// The result of one test.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    pub test: &'static str,
    pub points: Points,
    pub max_points: Points,
    pub feedback: String,
    #[serde(rename = "passed")]
    pub is_passed: bool,
}

impl Mark {
    /// The function that the test is of, and what that should do.
    pub fn name_parts(&self) -> (&'static str, &'static str) {
        self.test.split_once(": ").unwrap_or((self.test, ""))
    }
}

/// The results of one piece of work.
#[derive(Clone, Debug)]
pub struct Marks {
    pub lab: &'static Lab,
    pub notes: Vec<String>,
    pub tests: Vec<Mark>,
    pub picture: Option<Picture>,
}

impl Marks {
    pub fn new(lab: &'static Lab, findings: Findings, rubric: &Rubric) -> Self {
        let tests = lab.tests.iter().zip(findings.tests).zip(rubric.points());
        let tests = tests.map(|((test, found), &max_points)| Mark {
            test: &test.name,
            points: Points::new(found.share * max_points.value()),
            max_points,
            is_passed: found.is_passed(),
            feedback: found.feedback,
        });
        Self {
            lab,
            notes: findings.notes,
            tests: tests.collect(),
            picture: findings.picture,
        }
    }

    pub fn points(&self) -> Points {
        self.tests.iter().map(|mark| mark.points).sum()
    }

    pub fn max_points(&self) -> Points {
        self.tests.iter().map(|mark| mark.max_points).sum()
    }

    /// The points on a scale that goes up to `top`.
    pub fn scaled_to(&self, top: f64) -> Points {
        Points::new(top * self.points().value() / self.max_points().value())
    }

    /// The reason, if every test has failed for the same one.
    pub fn common_failure(&self) -> Option<&str> {
        let first = &self.tests.first()?.feedback;
        let is_alike = |mark: &Mark| !mark.is_passed && mark.feedback == *first;
        self.tests.iter().all(is_alike).then_some(first)
    }

    /// The feedback on the test at `index`. If an earlier test failed in the very same way, it only
    /// points there.
    pub fn short_feedback(&self, index: usize) -> String {
        let mark = &self.tests[index];
        let is_alike =
            |other: &Mark| !mark.is_passed && !other.is_passed && other.feedback == mark.feedback;
        let earlier = &self.tests[..index];

        match earlier.iter().find(|other| is_alike(other)) {
            None => mark.feedback.clone(),
            Some(_) if earlier.last().is_some_and(is_alike) => "The same as above.".to_owned(),
            Some(first) => format!("The same as for \"{}\".", first.test),
        }
    }

    /// One line on what went wrong, which is empty if nothing did.
    pub fn summary(&self) -> String {
        if let Some(reason) = self.common_failure() {
            let sentence = reason.split_inclusive(". ").next().unwrap_or_default();
            return sentence
                .lines()
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned();
        }
        let failed = self.tests.iter().filter(|mark| !mark.is_passed);
        let mut functions = Vec::from_iter(failed.map(|mark| mark.name_parts().0));
        functions.dedup();
        match functions.is_empty() {
            true => String::new(),
            false => format!("Faults in {}.", crate::feedback::listed(&functions)),
        }
    }

    /// The tests, for a format that has no place for the notes. They go with the first test.
    pub fn tests_with_notes(&self) -> Vec<Mark> {
        let mut tests = self.tests.clone();
        if let Some(first) = tests.first_mut() {
            let own = Some(first.feedback.clone()).filter(|text| !text.is_empty());
            first.feedback = Vec::from_iter(own.into_iter().chain(self.notes.clone())).join("\n");
        }
        tests
    }
}

/// A student with their marks.
#[derive(Clone, Debug)]
pub struct Graded<'a> {
    pub student: &'a Student,
    pub marks: Marks,
}
