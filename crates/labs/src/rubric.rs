//! How many points each of a lab's tests is worth.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use parlour_core::text::quote;

use crate::{Lab, Points};

const MAX_POINTS: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct Rubric {
    lab: &'static Lab,
    /// In the order of the lab's tests.
    points: Vec<Points>,
}

impl Rubric {
    pub fn usual(lab: &'static Lab) -> Self {
        let points = lab.tests.iter().map(|test| Points::new(test.points));
        Self {
            lab,
            points: points.collect(),
        }
    }

    /// Reads lines of `"TEST" = POINTS`. A function's name stands for all its tests, which share
    /// its points in their usual proportions. A test that is not named keeps its usual points.
    pub fn parse(lab: &'static Lab, text: &str) -> Result<Self> {
        let given: BTreeMap<String, f64> = toml::from_str(text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text
                .bytes()
                .take(start)
                .filter(|&byte| byte == b'\n')
                .count();
            anyhow::anyhow!(
                "line {line}: {}; write each line as \"TEST\" = POINTS",
                error.message()
            )
        })?;

        let mut rubric = Self::usual(lab);
        // A function's name sorts before its tests' names, so a test's own line wins.
        for (name, points) in given {
            rubric.set(&name, points).with_context(|| quote(&name))?;
        }
        ensure!(rubric.total() > Points::ZERO, "it gives no points at all");
        Ok(rubric)
    }

    fn set(&mut self, name: &str, points: f64) -> Result<()> {
        ensure!(
            (0.0..=MAX_POINTS).contains(&points),
            "its points must be from 0 to {MAX_POINTS}"
        );
        let tests = self.lab.tests.iter().zip(&mut self.points);
        let named =
            Vec::from_iter(tests.filter(|(test, _)| test.name == name || test.function() == name));
        ensure!(
            !named.is_empty(),
            "there is no such test; `parlour lab rubric {}` lists them",
            self.lab.name
        );

        // Rounding the running total keeps the shares adding up to the whole.
        let usual: f64 = named.iter().map(|(test, _)| test.points).sum();
        let (mut so_far, mut given) = (0.0, Points::ZERO);
        for (test, share) in named {
            so_far += test.points;
            *share = Points::new(points * so_far / usual) - given;
            given = given + *share;
        }
        Ok(())
    }

    pub fn points(&self) -> &[Points] {
        &self.points
    }

    pub fn total(&self) -> Points {
        self.points.iter().copied().sum()
    }

    /// The file that [`Rubric::parse`] reads.
    pub fn to_toml(&self) -> String {
        let mut text = format!(
            "# The points for each test of {}. With 0, a test gives only feedback.\n",
            self.lab.name
        );
        for (test, points) in self.lab.tests.iter().zip(&self.points) {
            text += &format!("\"{}\" = {points}\n", test.name);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Rubric> {
        Rubric::parse(Lab::named("bit-maze").unwrap(), text)
    }

    #[test]
    fn a_printed_rubric_reads_back() {
        for lab in Lab::all() {
            let usual = Rubric::usual(lab);
            let read = Rubric::parse(lab, &usual.to_toml()).unwrap();
            assert_eq!(read.points(), usual.points());
        }
    }

    #[test]
    fn a_function_shares_its_points_and_a_test_overrules_it() {
        let text = "printEncodedMaze = 1\nmain = 0\n'main: shows all 256 merges' = 2.5";
        let points = Vec::from_iter(parse(text).unwrap().points.iter().map(Points::to_string));
        assert_eq!(points[..3], ["0.67", "0.33", "10"]);
        assert_eq!(points[11..], ["0", "2.5", "0"]);
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, words) in [
            ("mian = 3", "`mian`: there is no such test"),
            ("main = -1", "from 0 to"),
            ("main = nan", "from 0 to"),
            ("\nmain = 'all'", "line 2"),
            ("main: shows all 256 merges = 3", "line 1"),
        ] {
            let error = format!("{:#}", parse(text).unwrap_err());
            assert!(error.contains(words), "{error}");
        }
    }
}
