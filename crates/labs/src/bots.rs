//! Finds the bot in a student's work, its language, and the commands that build and run it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use parlour_judge::{Game, Language, command_line, starter};

use crate::check::Run;
use crate::tools::{self, Tool};
use crate::work::choice::{Promise, is_same_code};
use crate::work::{ending_of, split};
use crate::{Confinement, Lab, Scratch, Work};

/// One of these is in the file where a program starts.
const SIGNS_OF_A_START: [&str; 6] = [
    "main(",
    "main (",
    "__main__",
    "DoMove(",
    "./parlour",
    "./mms",
];

#[derive(Clone, Debug)]
pub struct BotProject {
    pub language: Language,
    /// The bot's folder within the work. It is empty, or ends with `/`.
    pub folder: String,
    /// The file where it starts, and then any others that must be compiled with it.
    files: Vec<String>,
}

impl BotProject {
    /// The error is for the student.
    pub fn find(work: &Work, game: Game) -> Result<Self, String> {
        let mut found = Vec::new();
        for &language in Language::ALL {
            let files = starter(game, language);
            let (own, support) = (&files[0], &files[1..]);
            let lab_starters = Lab::all()
                .iter()
                .flat_map(Lab::starter_files)
                .map(|(_, text)| text);
            let starters = Vec::from_iter(lab_starters.chain([own.text.as_str()]));

            for path in work.paths().filter(|path| is_in(language, path)) {
                let (name, text) = (split(path).1, work.text(path));
                if support.iter().any(|file| file.name == name) {
                    continue;
                }
                let is_edited = !starters.iter().any(|starter| is_same_code(text, starter));
                let is_well_named = name.eq_ignore_ascii_case(own.name) || name == "maze2.cpp";
                let is_start = is_start(text);
                let is_likely = is_well_named || is_start;
                let promise =
                    Promise::new(work, path, is_edited, is_well_named, usize::from(is_start));
                found.push(((is_likely, promise, path), language));
            }
        }

        let best = found.into_iter().max_by(|one, other| one.0.cmp(&other.0));
        let ((.., path), language) =
            best.ok_or_else(|| work.explain_lack_of("bot, such as bot.py"))?;
        let (folder, name) = split(path);

        let is_included = |name: &str| {
            let quoted = format!("#include \"{name}\"");
            work.paths().any(|path| work.text(path).contains(&quoted))
        };
        let helpers = work.paths().filter(|&other| {
            matches!(language, Language::C | Language::Cpp)
                && other != path
                && split(other).0 == folder
                && is_in(language, other)
                && !defines_start(work.text(other))
                && !is_included(split(other).1)
        });
        let files = [name]
            .into_iter()
            .chain(helpers.map(|other| split(other).1));

        Ok(Self {
            language,
            folder: folder.to_owned(),
            files: files.map(str::to_owned).collect(),
        })
    }

    /// Gives the bot the starter's files that talk to Parlour. If `replaces` is false, the
    /// student's own copies stay.
    pub fn supply(&self, work: &mut Work, game: Game, replaces: bool) {
        for (name, text) in support_files(game, self.language) {
            let path = format!("{}{name}", self.folder);
            if replaces || work.paths().all(|other| other != path) {
                work.supply(path, &text);
            }
        }
    }

    /// Fails if the compiler or the interpreter is missing, or does not work inside a sandbox. So
    /// that is never taken for a student's fault.
    pub fn require_tools(&self, confinement: &Confinement) -> Result<()> {
        static WORKING: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

        let tool = tool_for(self.language);
        let mut working = WORKING.lock().unwrap_or_else(PoisonError::into_inner);
        if !working.contains(tool.program) {
            tools::require(&[tool])?;
            let scratch = Scratch::new()?;
            let sandbox = confinement.for_tools(scratch.path());
            Run::require_success(&sandbox, tool.command().arg("--version"))
                .with_context(|| format!("{} does not work on this machine", tool.program))?;
            working.insert(tool.program);
        }
        Ok(())
    }

    /// The shell command that builds it inside its folder, if it needs one.
    pub fn build_command(&self) -> Option<String> {
        let (before, after) = match self.language {
            Language::C => ("-std=gnu11 -Wall -O2 -o bot", " -lm"),
            Language::Cpp => ("-std=gnu++17 -Wall -O2 -o bot", ""),
            Language::Rust => ("-O --edition 2021 --crate-name bot", ""),
            // An old class file that was handed in must not stand in for its source.
            Language::Java => ("-encoding UTF-8 -Xprefer:source", ""),
            _ => return None,
        };
        let tool = command_line([tool_for(self.language).name()]);
        let files = command_line(self.files.iter().map(|name| as_argument(name)));
        Some(format!("{tool} {before} {files}{after}"))
    }

    /// The words of the command that runs it inside its folder.
    pub fn run_words(&self) -> Vec<OsString> {
        let file = &self.files[0];
        match self.language {
            Language::C | Language::Cpp | Language::Rust => vec!["./bot".into()],
            Language::Java => {
                let class = file.rsplit_once('.').map_or(&**file, |(class, _)| class);
                ["java", "-cp", ".", class].map(OsString::from).into()
            }
            _ => vec![tool_for(self.language).name(), as_argument(file).into()],
        }
    }
}

/// Puts `./` before a name that a tool would take for an option.
pub(crate) fn as_argument(name: &str) -> String {
    match name.starts_with(['-', '@']) {
        true => format!("./{name}"),
        false => name.to_owned(),
    }
}

fn is_start(text: &str) -> bool {
    SIGNS_OF_A_START.iter().any(|sign| text.contains(sign))
}

/// Whether a file of C or C++ is a program of its own, or another copy of the bot.
fn defines_start(text: &str) -> bool {
    text.lines().any(|line| {
        let words = line
            .split('(')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let is_heading = matches!(
            Vec::from_iter(words)[..],
            ["int" | "void", "main"] | ["bool", "DoMove"]
        );
        is_heading && (line.contains('{') || !line.contains(';'))
    })
}

/// The starter's files that a student need not change.
pub(crate) fn support_files(game: Game, language: Language) -> Vec<(&'static str, String)> {
    let files = starter(game, language).into_iter().skip(1);
    let support = files.filter(|file| file.name != "README.md");
    support.map(|file| (file.name, file.text)).collect()
}

pub(crate) fn is_in(language: Language, path: &str) -> bool {
    let endings: &[&str] = match language {
        Language::Python => &["py"],
        Language::JavaScript => &["js"],
        Language::C => &["c"],
        Language::Cpp => &["cpp", "cc", "cxx"],
        Language::Rust => &["rs"],
        Language::Java => &["java"],
        _ => &[],
    };
    endings.contains(&ending_of(path).as_str())
}

pub(crate) fn tool_for(language: Language) -> Tool {
    match language {
        Language::C => tools::CC,
        Language::Cpp => tools::CXX,
        Language::Rust => tools::RUSTC,
        Language::Java => tools::JAVAC,
        Language::JavaScript => tools::NODE,
        _ => tools::PYTHON,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_starter_is_found_in_its_own_language() {
        for &game in Game::WITH_GHOSTS {
            for &language in Language::ALL {
                let mut work = Work::default();
                for file in starter(game, language) {
                    work.supply(format!("a1/{}", file.name), &file.text);
                }
                let found = BotProject::find(&work, game).unwrap();
                assert_eq!((found.language, &*found.folder), (language, "a1/"));
                assert_eq!(found.files, [starter(game, language)[0].name]);
            }
        }
    }

    #[test]
    fn helpers_are_compiled_but_not_other_programs_or_included_files() {
        let work = Work::of(&[
            ("plot.py", "import sys"),
            (
                "maze2.cpp",
                "#include \"table.cpp\"\nbool DoMove(MazeMove& move) {",
            ),
            ("old.cpp", "bool DoMove(MazeMove& move) {"),
            (
                "search.cpp",
                "// For DoMove()\nint remain() {}\nbool DoMove(MazeMove&);",
            ),
            ("table.cpp", "int table[3];"),
            ("test.cpp", "int main() {}"),
        ]);
        let found = BotProject::find(&work, Game::Navigate).unwrap();
        assert_eq!(found.files, ["maze2.cpp", "search.cpp"]);
    }

    #[test]
    fn an_untouched_starter_gives_way_to_work_in_another_language() {
        let untouched = &starter(Game::Ghosts, Language::Python)[0].text;
        let work = Work::of(&[
            ("bot.py", untouched),
            ("Hunt.java", "void main(String[] a)"),
        ]);
        let found = BotProject::find(&work, Game::Ghosts).unwrap();
        assert_eq!(found.run_words(), ["java", "-cp", ".", "Hunt"]);
    }
}
