//! Each lab against its own solution, and against the changes to that in its `changes.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use parlour_judge::Language;
use parlour_labs::{Checker, Confinement, Lab, Marks, Points, Rubric, Work};
use rayon::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Changes {
    change: Vec<Change>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    old: String,
    new: String,
    fails: Vec<String>,
    #[serde(default)]
    says: String,
}

impl Change {
    fn should_fail(&self, test: &str) -> bool {
        self.fails.iter().any(|start| test.starts_with(start))
    }
}

fn folder_of(lab: &Lab) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("labs")
        .join(lab.name)
}

fn changes_of(lab: &Lab) -> Vec<Change> {
    let text = fs::read_to_string(folder_of(lab).join("changes.toml")).unwrap();
    toml::from_str::<Changes>(&text).unwrap().change
}

fn solution_of(lab: &Lab) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder_of(lab).join("solution"))
        .unwrap()
        .flatten();
    let file = |entry: fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        )
    };
    entries
        .filter(|entry| entry.path().is_file())
        .map(file)
        .collect()
}

fn marks(checker: &Checker, lab: &'static Lab, files: &[(impl AsRef<Path>, String)]) -> Marks {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let findings = checker.check(Work::read(folder.path()).unwrap()).unwrap();
    Marks::new(lab, findings, &Rubric::usual(lab))
}

/// What is wrong with the lab's answer to `change`, if anything is.
fn try_change(checker: &Checker, lab: &'static Lab, change: &Change) -> Option<String> {
    let mut files = solution_of(lab);
    files
        .iter_mut()
        .for_each(|(_, text)| *text = text.replace(&change.old, &change.new));
    let marks = marks(checker, lab, &files);

    let feedback = String::from_iter(
        marks
            .tests_with_notes()
            .into_iter()
            .map(|mark| mark.feedback),
    );
    let is_right = marks
        .tests
        .iter()
        .all(|mark| mark.is_passed != change.should_fail(mark.test))
        && feedback.contains(&change.says)
        && !feedback.contains("parlour-");
    (!is_right).then(|| format!("{change:?}\n{}", parlour_labs::output::plain_text(&marks)))
}

#[test]
fn every_test_has_a_fault_to_catch_and_every_change_applies() {
    for lab in Lab::all() {
        let (changes, solution) = (changes_of(lab), solution_of(lab));
        for change in &changes {
            let files = solution
                .iter()
                .filter(|(_, text)| text.contains(&change.old));
            assert_eq!(files.count(), 1, "{change:?}");
        }

        let rubric: toml::Table = toml::from_str(&Rubric::usual(lab).to_toml()).unwrap();
        for test in rubric.keys() {
            assert!(
                changes.iter().any(|change| change.should_fail(test)),
                "{test}"
            );
        }
    }
}

#[test]
#[ignore = "needs compilers, QEMU and Landlock; .ci/run runs it"]
fn solutions_pass_and_each_fault_fails_just_its_own_tests() {
    let mut wrong = Vec::new();
    for lab in Lab::all() {
        let checker = Checker::new(lab, Confinement::Hiding(Vec::new())).unwrap();
        let changes = Vec::from_iter([Change::default()].into_iter().chain(changes_of(lab)));
        let found = changes
            .par_iter()
            .filter_map(|change| try_change(&checker, lab, change));
        wrong.par_extend(found);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs compilers, QEMU and Landlock; .ci/run runs it"]
fn every_starter_builds_and_earns_nothing() {
    for lab in Lab::all() {
        let checker = Checker::new(lab, Confinement::Hiding(Vec::new())).unwrap();
        let languages = [None]
            .into_iter()
            .chain(Language::ALL[1..].iter().copied().map(Some));

        for files in languages.flat_map(|language| lab.starter(language, &Rubric::usual(lab))) {
            let marks = marks(&checker, lab, &files);
            let report = parlour_labs::output::plain_text(&marks);

            assert_eq!(marks.points(), Points::ZERO, "{report}");
            assert!(
                marks.notes.is_empty() && !report.contains("not build"),
                "{report}"
            );
            assert!(
                lab.name != "ghosts" || report.contains("answered none"),
                "{report}"
            );
        }
    }
}
