//! What a lab's tests found in one piece of work, before any points are given.

use parlour_core::envelope::{Envelope, Fit};
use serde::{Deserialize, Serialize};

use crate::{Lab, Picture, feedback};

const FORMAT: &str = "parlour-lab-findings";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Findings {
    /// Feedback on the work as a whole, such as the compiler's warnings.
    pub(crate) notes: Vec<String>,
    /// In the order of the lab's tests.
    pub(crate) tests: Vec<Finding>,
    pub(crate) picture: Option<Picture>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Finding {
    /// How much of the test was passed, from 0 to 1.
    pub share: f64,
    pub feedback: String,
}

impl Finding {
    pub fn new(share: f64, feedback: impl AsRef<str>) -> Self {
        Self {
            share,
            feedback: feedback::tidied(feedback.as_ref()),
        }
    }

    pub fn passed(remark: impl AsRef<str>) -> Self {
        Self::new(1.0, remark)
    }

    pub fn failed(feedback: impl AsRef<str>) -> Self {
        Self::new(0.0, feedback)
    }

    pub fn is_passed(&self) -> bool {
        self.share >= 1.0
    }
}

#[derive(Deserialize, Serialize)]
struct Saved {
    #[serde(flatten)]
    envelope: Envelope,
    fingerprint: String,
    #[serde(flatten)]
    findings: Findings,
}

impl Findings {
    /// Every test fails for the same reason.
    pub(crate) fn all_failed(lab: &Lab, reason: &str) -> Self {
        Self {
            tests: vec![Finding::failed(reason); lab.tests.len()],
            ..Self::default()
        }
    }

    /// The text of a file that keeps these findings for the work with this fingerprint.
    pub fn to_saved(&self, fingerprint: &str) -> String {
        let saved = Saved {
            envelope: Envelope::new(FORMAT, VERSION),
            fingerprint: fingerprint.to_owned(),
            findings: self.clone(),
        };
        serde_json::to_string(&saved).expect("findings are plain data")
    }

    /// The findings in a saved file, unless it is damaged or is about other work. Either way the
    /// work can simply be tested again.
    pub fn from_saved(text: &str, lab: &Lab, fingerprint: &str) -> Option<Self> {
        let saved: Saved = serde_json::from_str(text).ok()?;
        let tests = &saved.findings.tests;
        let is_usable = saved.envelope.fit(FORMAT, VERSION) == Fit::Readable
            && saved.fingerprint == fingerprint
            && tests.len() == lab.tests.len()
            && tests.iter().all(|test| (0.0..=1.0).contains(&test.share));
        is_usable.then_some(saved.findings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str = include_str!("../tests/frozen/findings-1.json");

    #[test]
    fn version_1_opens_whole_but_only_for_its_own_work() {
        let lab = Lab::named("cells").unwrap();
        let findings = Findings::from_saved(FROZEN, lab, "00ff").unwrap();

        assert_eq!(findings.notes, ["A note."]);
        assert_eq!(findings.tests[1], Finding::new(0.5, "Half right."));
        assert_eq!(
            findings.picture.as_ref().unwrap().pixels().unwrap().1,
            [[255, 0, 0]]
        );
        assert_eq!(findings.to_saved("00ff"), FROZEN.trim_end());

        assert_eq!(Findings::from_saved(FROZEN, lab, "00fe"), None);
        assert_eq!(Findings::from_saved(&FROZEN[..100], lab, "00ff"), None);
    }
}
