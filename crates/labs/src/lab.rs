//! The labs. Each is a folder under `labs`, which its `lab.toml` describes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use include_dir::{Dir, include_dir};
use parlour_judge::{Game, Language, command_line};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::Rubric;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/labs");

static LABS: LazyLock<Vec<Lab>> = LazyLock::new(|| {
    let mut labs = Vec::from_iter(FILES.dirs().map(Lab::read));
    labs.sort_by_key(|lab| lab.order);
    labs
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lab {
    /// The name of its folder.
    #[serde(skip)]
    pub name: &'static str,
    order: u32,
    pub title: String,
    pub summary: String,
    pub(crate) language: Kind,
    /// The game whose bot starter supplies files to this lab.
    game: Option<String>,
    /// The files that a student writes. Each has one or more names that it may go by.
    #[serde(default)]
    pub(crate) sources: Vec<Vec<String>>,
    /// The processor time and the memory for one run of the student's code.
    #[serde(default = "usual_seconds")]
    pub(crate) seconds: u64,
    #[serde(default = "usual_memory_mib")]
    pub(crate) memory_mib: u64,
    #[serde(default)]
    pub(crate) memory: Memory,
    #[serde(rename = "test")]
    pub(crate) tests: Vec<Test>,
    #[serde(default)]
    pub(crate) dialogues: BTreeMap<String, Dialogue>,
}

fn usual_seconds() -> u64 {
    2
}

fn usual_memory_mib() -> u64 {
    256
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    C,
    Cpp,
    CortexM4,
    /// A bot, in any language that has a starter.
    Any,
}

/// Which mistakes with memory fail a test. A crash always does.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Memory {
    /// Any use of memory that is not the program's.
    #[default]
    Strict,
    /// Only leaks.
    Leaks,
    Forgiven,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Test {
    /// The function that it tests, a colon, and what that should do.
    pub name: String,
    pub points: f64,
    pub check: Check,
    pub memory: Option<Memory>,
    /// Files of the solution that may stand in for the student's, if those have failed their own
    /// tests. Then a fault in them does not cost this test's points too.
    #[serde(default)]
    pub spares: Vec<String>,
    /// Texts for the harness.
    #[serde(default)]
    pub inputs: Vec<String>,
    /// Navigator's mazes for the harness.
    #[serde(default)]
    pub mazes: Vec<Mazes>,
}

impl Test {
    pub fn function(&self) -> &str {
        self.name.split(':').next().unwrap_or_default()
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Check {
    /// Runs the test of this name in the lab's harness.
    Harness(String),
    /// Runs the program, and holds the lab's dialogue of this name with it.
    Dialogue(String),
    /// Runs the program, and looks in its output for a part of the bit mazes' tour.
    Tour(TourPart),
    Cell(CellRule),
    Ghosts(GhostRule),
    /// Plays games against a built-in Pac-Man. Each catch, up to `catches`, earns its share.
    Hunt {
        pacman: String,
        games: u64,
        catches: u64,
    },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TourPart {
    Mazes,
    Merges,
    Fits,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CellRule {
    Inside,
    Outside,
    Registers,
    Returns,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GhostRule {
    Legal,
    Different,
}

/// The mazes numbered from 1 to `count`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mazes {
    pub size: String,
    pub count: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialogue {
    /// A line for each thing that the program says, with any answer after it in square brackets.
    pub script: String,
    /// The file that the program keeps, and what it holds before and after.
    pub file: String,
    pub before: Option<String>,
    pub after: Option<String>,
    /// If this is false, any words will do, and any change to the file.
    #[serde(default = "yes")]
    pub is_compared: bool,
}

fn yes() -> bool {
    true
}

impl Lab {
    pub fn all() -> &'static [Self] {
        &LABS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LABS.iter().find(|lab| lab.name == name)
    }

    fn read(folder: &'static Dir) -> Self {
        let name = folder.path().to_str().expect("a lab's name is text");
        let description = shared_file(&format!("{name}/lab.toml"));
        match toml::from_str(description) {
            Ok(lab) => Self { name, ..lab },
            Err(error) => panic!("{name}/lab.toml is built in, and must be right: {error}"),
        }
    }

    /// What the student writes in, for people to read.
    pub fn language_name(&self) -> &'static str {
        match self.language {
            Kind::C => "C",
            Kind::Cpp => "C++",
            Kind::CortexM4 => "Arm assembly",
            Kind::Any => "Any language",
        }
    }

    /// The names and texts of the files that a student starts from. The first is the one to edit,
    /// and the last is the handout.
    pub fn starter(
        &self,
        language: Option<Language>,
        rubric: &Rubric,
    ) -> Result<Vec<(&str, String)>> {
        ensure!(
            language.is_none() || self.language == Kind::Any,
            "{} is written in {}; leave out --lang",
            self.name,
            self.language_name()
        );
        let language = language.unwrap_or(self.usual_language());

        let mut files = Vec::from_iter(
            self.starter_files()
                .map(|(name, text)| (name, text.to_owned())),
        );
        match self.game().filter(|_| self.language == Kind::Any) {
            Some(game) => {
                let wanted = parlour_judge::starter(game, language)[0].name;
                files.retain(|(name, _)| *name == wanted);
            }
            None => files.sort_by_key(|(name, _)| *name != self.sources[0][0]),
        }
        files.extend(self.fixed_files(language));
        files.push(("README.md", self.handout(language, files[0].0, rubric)));
        Ok(files)
    }

    fn handout(&self, language: Language, file: &str, rubric: &Rubric) -> String {
        let build = language.build_command().map(|line| format!("{line}\n"));
        let mut text = [self.file("handout.md"), shared_file("checking.md")]
            .concat()
            .replace("{lab}", self.name)
            .replace("{file}", file)
            .replace("{build}", &build.unwrap_or_default())
            .replace("{bot}", &command_line([language.run_command()]));

        for (test, points) in self.tests.iter().zip(rubric.points()) {
            let (function, rest) = test.name.split_at(test.function().len());
            text += &format!("| `{function}`{rest} | {points} |\n");
        }
        text
    }

    pub(crate) fn game(&self) -> Option<Game> {
        Some(
            self.game
                .as_ref()?
                .parse()
                .expect("a lab names a real game"),
        )
    }

    pub(crate) fn usual_language(&self) -> Language {
        match self.language {
            Kind::Any => Language::Python,
            Kind::Cpp => Language::Cpp,
            Kind::C | Kind::CortexM4 => Language::C,
        }
    }

    /// The teacher's files, which replace a student's copies.
    pub(crate) fn fixed_files(&self, language: Language) -> Vec<(&'static str, String)> {
        let support = |game| crate::bots::support_files(game, language);
        self.game().map(support).unwrap_or_default()
    }

    pub(crate) fn starter_files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let folder = FILES.get_dir(format!("{}/starter", self.name));
        folder
            .into_iter()
            .flat_map(Dir::files)
            .filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
    }

    /// A file in the lab's folder.
    pub(crate) fn file(&self, path: &str) -> &'static str {
        shared_file(&format!("{}/{path}", self.name))
    }

    /// Adds all that decides what the lab's tests find.
    pub(crate) fn add_to(&self, hash: &mut Sha256) {
        hash.update(env!("CARGO_PKG_VERSION"));
        let own = FILES.get_dir(self.name).into_iter().flat_map(Dir::files);
        for file in FILES.files().chain(own) {
            hash.update(file.contents());
        }
    }
}

pub(crate) fn shared_file(path: &str) -> &'static str {
    let text = FILES.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("{path} should be built in"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_animals::Tree;

    use super::*;

    #[test]
    fn every_lab_has_a_hundred_points_and_tests_with_names_of_their_own() {
        for lab in Lab::all() {
            let total: f64 = lab.tests.iter().map(|test| test.points).sum();
            assert_eq!(total, 100.0, "{}", lab.name);

            let names = BTreeSet::from_iter(lab.tests.iter().map(|test| &test.name));
            assert_eq!(names.len(), lab.tests.len());
            assert!(names.iter().all(|name| name.contains(": ")));
        }
    }

    #[test]
    fn the_ghosts_have_a_starter_in_every_language() {
        let lab = Lab::named("ghosts").unwrap();
        for &language in Language::ALL {
            let files = lab.starter(Some(language), &Rubric::usual(lab)).unwrap();
            let (name, handout) = (files[0].0, &files.last().unwrap().1);

            assert!(name.to_lowercase().starts_with("bot."), "{name}");
            assert!(handout.contains(name) && handout.contains(language.run_command()));
            assert!(!handout.contains('{'));
        }
    }

    #[test]
    fn the_animals_lab_agrees_with_the_game_about_which_files_are_trees() {
        let lab = Lab::named("animals").unwrap();
        let refused = Vec::from_iter(lab.tests.iter().flat_map(|test| &test.inputs));
        let dialogues = lab.dialogues.values();
        let good = Vec::from_iter(dialogues.flat_map(|one| one.before.iter().chain(&one.after)));

        assert!(refused.len() > 10 && good.len() > 3);
        assert!(refused.iter().all(|file| file.parse::<Tree>().is_err()));
        assert!(good.iter().all(|file| file.parse::<Tree>().is_ok()));
    }
}
