//! Which of a student's files are the ones to test. There may be several copies, or none with the
//! right name.

use std::cmp::Reverse;

use parlour_judge::Language;

use super::{Work, ending_of, split};
use crate::Lab;
use crate::bots::is_in;
use crate::feedback::listed;
use crate::lab::Kind;

/// Words in a path that mark a copy which was not meant to be graded.
const DISCARDED: [&str; 8] = [
    "old", "backup", "bak", "copy", "draft", "original", "starter", "unused",
];

/// The files that mark the top of a project which a build tool knows how to build.
const PROJECT_FILES: [&str; 5] = [
    "Makefile",
    "makefile",
    "CMakeLists.txt",
    "Cargo.toml",
    "pom.xml",
];

impl Work {
    /// The top of a project that has a build tool, if there is one.
    pub fn project_folder(&self) -> Option<String> {
        PROJECT_FILES
            .iter()
            .find_map(|name| self.folder_holding(name))
    }

    /// The least deep folder that holds `file`.
    pub fn folder_holding(&self, file: &str) -> Option<String> {
        let folders = self.paths().filter_map(|path| path.strip_suffix(file));
        let whole = folders.filter(|folder| folder.is_empty() || folder.ends_with('/'));
        whole
            .min_by_key(|folder| folder.matches('/').count())
            .map(str::to_owned)
    }
}

/// How likely a file is to be the one that the student meant. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Promise {
    is_edited: bool,
    is_current: bool,
    is_well_named: bool,
    upload: usize,
    /// The 2 of `main (2).c`.
    copy_number: u32,
    is_beside_others: bool,
    /// How many of the things that the lab asks for it seems to have.
    signs: usize,
    is_final: bool,
    depth: Reverse<usize>,
}

impl Promise {
    pub fn new(
        work: &Work,
        path: &str,
        is_edited: bool,
        is_well_named: bool,
        signs: usize,
    ) -> Self {
        let lower = path.to_lowercase();
        let words = Vec::from_iter(lower.split(|symbol: char| !symbol.is_alphabetic()));
        Self {
            is_edited,
            is_current: !DISCARDED.iter().any(|word| words.contains(word)),
            is_beside_others: false,
            is_well_named,
            upload: work.upload_of(path),
            copy_number: intended_name(path).1,
            signs,
            is_final: words.contains(&"final"),
            depth: Reverse(path.matches('/').count()),
        }
    }
}

/// Whether two texts are alike but for their spacing and line ends.
pub(crate) fn is_same_code(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// The files of a piece of work that is to be compiled. Their paths start from `root`.
#[derive(Debug)]
pub(crate) struct Sources {
    /// The folder that holds all of `main`. It is empty, or ends with `/`.
    pub root: String,
    /// The files that the lab asks for.
    pub main: Vec<String>,
    /// Other source files, which are used if the main ones need something more.
    pub others: Vec<String>,
    pub notes: Vec<String>,
}

impl Sources {
    /// Finds the lab's files in `work`, and supplies it with the teacher's. The error is for the
    /// student.
    pub fn choose(lab: &Lab, work: &mut Work) -> Result<Self, String> {
        let mut chosen: Vec<String> = Vec::new();
        let mut notes = Vec::new();
        for names in &lab.sources {
            let folder = chosen.first().map(|first| split(first).0);
            let found = candidates(lab, work, names, folder);
            if let Some((best, others)) = found.split_first() {
                notes.extend(explain_choice(lab, work, names, best, others));
                chosen.push((*best).to_owned());
            }
        }
        if chosen.is_empty() {
            return Err(work.explain_lack_of(&lab.sources[0][0]));
        }

        let root = common_folder(&chosen).to_owned();
        let is_other = |path: &&str| {
            let is_named = lab.sources.iter().any(|names| has_name(path, names));
            is_source(lab.language, path) && !is_named && !chosen.iter().any(|main| main == path)
        };
        let from_root = |path: &str| path.strip_prefix(&root).map(str::to_owned);
        let mut sources = Self {
            main: chosen.iter().filter_map(|path| from_root(path)).collect(),
            others: work
                .paths()
                .filter(is_other)
                .filter_map(from_root)
                .collect(),
            root: root.clone(),
            notes,
        };
        sources.supply(lab, work);
        Ok(sources)
    }

    fn supply(&mut self, lab: &Lab, work: &mut Work) {
        let copies_of = |work: &Work, name: &str| {
            let copies = work
                .paths()
                .filter(|path| split(path).1.eq_ignore_ascii_case(name));
            Vec::from_iter(copies.map(str::to_owned))
        };

        for (name, text) in lab.fixed_files(lab.usual_language()) {
            for path in copies_of(work, name)
                .into_iter()
                .chain([format!("{}{name}", self.root)])
            {
                work.supply(path, &text);
            }
        }
        // A lab of one source has had it found already, perhaps under another name.
        for (name, text) in lab.starter_files() {
            let is_source = is_source(lab.language, name);
            let is_found = self
                .main
                .iter()
                .any(|main| has_name(main, &[name.to_owned()]));
            if copies_of(work, name).is_empty()
                && !is_found
                && !(is_source && lab.sources.len() == 1)
            {
                work.supply(format!("{}{name}", self.root), text);
                if is_source {
                    self.others.push(name.to_owned());
                    self.notes.push(format!(
                        "There is no {name}, so the starter's was supplied."
                    ));
                }
            }
        }
    }
}

/// The files that could be the one with these `names`, likeliest first.
fn candidates<'a>(
    lab: &Lab,
    work: &'a Work,
    names: &[String],
    folder: Option<&str>,
) -> Vec<&'a str> {
    let signs = |path: &str| {
        let functions = lab.tests.iter().map(|test| test.function());
        let text = work.text(path);
        functions
            .filter(|&function| function != "main" && text.contains(function))
            .count()
    };
    let promise = |path: &str| Promise {
        is_beside_others: folder == Some(split(path).0),
        ..Promise::new(
            work,
            path,
            is_edited(lab, work, path),
            has_name(path, names),
            signs(path),
        )
    };

    let is_candidate = |path: &&str| {
        has_name(path, names)
            || lab.sources.len() == 1 && is_source(lab.language, path) && signs(path) > 0
    };
    let mut found = Vec::from_iter(work.paths().filter(is_candidate));
    if found.is_empty() && takes_any_name(lab) {
        // The file's name is no fault, so let the tests say what is.
        found.extend(work.paths().filter(|path| is_source(lab.language, path)));
    }
    found.sort_by_cached_key(|path| Reverse((promise(path), *path)));
    found
}

fn takes_any_name(lab: &Lab) -> bool {
    lab.language == Kind::CortexM4
}

fn is_edited(lab: &Lab, work: &Work, path: &str) -> bool {
    !lab.starter_files()
        .any(|(_, starter)| is_same_code(work.text(path), starter))
}

fn explain_choice(
    lab: &Lab,
    work: &Work,
    names: &[String],
    best: &str,
    others: &[&str],
) -> Option<String> {
    let is_rival =
        |path: &&&str| has_name(path, names) && !is_same_code(work.text(path), work.text(best));
    let rivals = Vec::from_iter(others.iter().filter(is_rival));

    if !rivals.is_empty() {
        Some(format!("{best} was tested, and not {}.", listed(&rivals)))
    } else if !names.iter().any(|name| name == split(best).1) && !takes_any_name(lab) {
        Some(format!("{best} was tested as your {}.", names[0]))
    } else {
        None
    }
}

fn has_name(path: &str, names: &[String]) -> bool {
    let (own, _) = intended_name(path);
    // Some editors end the name of every new source file with .cpp.
    names.iter().any(|name| {
        [&*own, own.trim_end_matches("pp")]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name))
    })
}

/// A file's name without the `.txt` that an editor adds, or the ` (2)` that a browser does. That
/// number comes second.
fn intended_name(path: &str) -> (String, u32) {
    let name = split(path).1.trim_end_matches(".txt");
    let numbered = || {
        let (stem, rest) = name.rsplit_once('(')?;
        let (number, ending) = rest.split_once(')')?;
        Some((format!("{}{ending}", stem.trim_end()), number.parse().ok()?))
    };
    numbered().unwrap_or((name.to_owned(), 0))
}

fn is_source(kind: Kind, path: &str) -> bool {
    let (name, _) = intended_name(path);
    match kind {
        Kind::C => is_in(Language::C, &name),
        Kind::Cpp => is_in(Language::Cpp, &name),
        Kind::CortexM4 => ending_of(&name) == "s",
        Kind::Any => false,
    }
}

fn common_folder(paths: &[String]) -> &str {
    let mut folder = split(&paths[0]).0;
    while !paths.iter().all(|path| path.starts_with(folder)) {
        folder = split(&folder[..folder.len() - 1]).0;
    }
    folder
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(lab: &str, files: &[(&str, &str)]) -> (Result<Sources, String>, Work) {
        let mut work = Work::of(files);
        (Sources::choose(Lab::named(lab).unwrap(), &mut work), work)
    }

    #[test]
    fn the_copy_that_was_meant_is_chosen() {
        let starter = Lab::named("bit-maze").unwrap().file("starter/decodeMaze.c");
        let starter = &starter.replace('\n', "\r\n");
        for (meant, other) in [
            ("a/b/decodeMaze.c", ("decodeMaze.c", &**starter)),
            ("decodeMaze (2).c", ("decodeMaze.c", "isPathInMaze 1")),
            ("decodeMaze.c.txt", ("test.c", "isPathInMaze 1")),
            ("decodeMaze.cpp", ("notes.txt", "isPathInMaze 1")),
            ("a2.c", ("decodeMaze.c", starter)),
            ("a/b/DECODEMAZE.C", ("old/decodeMaze.c", "isPathInMaze 1")),
            ("final/decodeMaze.c", ("try/decodeMaze.c", "isPathInMaze 1")),
            ("decodeMaze.c", ("test.c", "isPathInMaze encode8by8Maze")),
        ] {
            let sources = choose("bit-maze", &[(meant, "isPathInMaze"), other])
                .0
                .unwrap();
            assert_eq!(sources.root + &sources.main[0], meant);
        }
    }

    #[test]
    fn a_later_upload_wins_and_the_student_is_told() {
        let mut work = Work::of(&[("decodeMaze.c", "first")]);
        work.begin_later_upload();
        let incoming = crate::work::Incoming {
            path: "a2/decodeMaze.c",
            size: 0,
            is_program: false,
        };
        work.add(&incoming, &mut &b"second"[..]).unwrap();

        let sources = Sources::choose(Lab::named("bit-maze").unwrap(), &mut work).unwrap();
        assert_eq!(
            sources.notes,
            ["a2/decodeMaze.c was tested, and not decodeMaze.c."]
        );
    }

    #[test]
    fn assembly_of_any_name_is_tested_even_with_misnamed_routines() {
        let main_of = |files| choose("cells", files).0.unwrap().main;
        assert_eq!(main_of(&[("lab.s", "copy_cell:")]), ["lab.s"]);
        assert_eq!(
            main_of(&[("old/lab.s", "CopyCell:"), ("startup.s", "Reset:")]),
            ["lab.s"]
        );
    }

    #[test]
    fn the_wrong_file_is_named() {
        let reason = choose("bit-maze", &[("essay.txt", "isPathInMaze"), ("a.c", "")])
            .0
            .unwrap_err();
        assert!(
            reason.starts_with("There is no decodeMaze.c. The work has only a.c and essay.txt.")
        );
        assert!(
            choose("cells", &[])
                .0
                .unwrap_err()
                .starts_with("Nothing was handed in.")
        );
    }

    #[test]
    fn missing_files_are_supplied_and_the_teachers_replace_a_students() {
        let (sources, work) = choose(
            "animals",
            &[("src/binary_tree.c", "a"), ("inc/binary_tree.h", "mine")],
        );
        assert_eq!(
            sources.unwrap().others,
            ["animal_game.c", "binary_tree_io.c", "main.c"]
        );
        assert_eq!(work.text("inc/binary_tree.h"), "mine");
        assert_eq!(work.text("src/binary_tree.h"), "");
        assert!(
            work.text("src/binary_tree_io.h")
                .contains("binary_tree_write")
        );

        let (_, work) = choose("navigator", &[("bot.cpp", "a"), ("inc/Maze2.h", "mine")]);
        assert!(work.text("inc/Maze2.h").contains("class MazeMove"));
        assert_eq!(work.text("maze2.h"), work.text("inc/Maze2.h"));
    }
}
