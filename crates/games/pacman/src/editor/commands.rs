//! The `:` commands. Each is one row of [`COMMANDS`] and one function.

use parlour_core::text::quote;
use parlour_core::{Point, Size};

use super::{Draft, Edit, Editor, Host, authors};
use crate::{Cell, CellKind, Format, Level, Problem, generate};

/// One command.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Command {
    /// What is typed after the colon.
    pub name: &'static str,
    /// Its arguments, as the help shows them. Those in brackets can be left out.
    pub arguments: &'static str,
    /// What it does.
    pub description: &'static str,
    takes: Takes,
    run: Run,
}

type Run = fn(&mut Editor, &str, &mut dyn Host) -> Result<Outcome, String>;

/// What must or may follow a command's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Takes {
    Nothing,
    Text,
    OptionalText,
    File,
    OptionalFile,
}

impl Command {
    /// Whether its argument is a file name.
    pub fn takes_file(&self) -> bool {
        matches!(self.takes, Takes::File | Takes::OptionalFile)
    }
}

/// What the program around the editor should do after a command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Show this message, which may be empty.
    Done(String),
    /// Close the editor.
    Quit,
    /// Play the level, and then return to the editor. The level has been checked to be playable.
    Play,
    /// Show the keys and [`COMMANDS`].
    Help,
}

/// Why a command failed. A command that fails changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CommandError(String);

/// Every command.
#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    command("w", Takes::OptionalFile, "[NAME]", "Save", write),
    command("q", Takes::Nothing, "", "Quit without saving", quit),
    command("wq", Takes::OptionalFile, "[NAME]", "Save and quit", write_and_quit),
    command("r", Takes::File, "NAME", "Read that exact file", read),
    command("n", Takes::Text, "NAME ROWS COLUMNS", "New map", new_within_window),
    command("n!", Takes::Text, "NAME ROWS COLUMNS", "New, up to 256x256", new),
    command("resize", Takes::Text, "ROWS COLUMNS", "Change the size", resize),
    command("a", Takes::Text, "NAME <EMAIL>, ...", "Set the authors", set_authors),
    command("t", Takes::Text, "TITLE", "Set the title", set_title),
    command("auto", Takes::Nothing, "", "Lay pellets in reach", lay_pellets),
    command("autoremove", Takes::Nothing, "", "Clear the pellets", clear_pellets),
    command("join", Takes::Nothing, "", "Join up the walls", join),
    command("mirror", Takes::Nothing, "", "Mirror on or off", toggle_mirror),
    command("check", Takes::Nothing, "", "Mark the problems", check),
    command("generate", Takes::OptionalText, "[SEED]", "Make a random map", generate_map),
    command("play", Takes::Nothing, "", "Try the level", play),
    command("recover", Takes::Nothing, "", "Bring back lost work", recover),
    command("help", Takes::Nothing, "", "Show this", |_, _, _| Ok(Outcome::Help)),
];

const fn command(
    name: &'static str,
    takes: Takes,
    arguments: &'static str,
    description: &'static str,
    run: Run,
) -> Command {
    Command {
        name,
        arguments,
        description,
        takes,
        run,
    }
}

impl Editor {
    /// Runs a command line, given without its colon.
    ///
    /// # Errors
    ///
    /// If the command is unknown, its arguments are wrong, or it fails.
    pub fn run(&mut self, line: &str, host: &mut dyn Host) -> Result<Outcome, CommandError> {
        let line = line.trim();
        if line.is_empty() {
            return Ok(Outcome::Done(String::new()));
        }

        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // Users of the vi editor add `!` by habit to force a command. It is not needed here, so it
        // is ignored.
        let name = match name {
            "q!" | "w!" | "wq!" => name.trim_end_matches('!'),
            _ => name,
        };
        let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
            return Err(CommandError(format!(
                "there is no command {}; :help lists them",
                quote(name)
            )));
        };

        match (command.takes, argument.is_empty()) {
            (Takes::Text | Takes::File, true) => {
                return Err(CommandError(format!(":{name} needs {}", command.arguments)));
            }
            (Takes::Nothing, false) => {
                return Err(CommandError(format!(":{name} takes no argument")));
            }
            _ => {}
        }

        self.is_stroke_recorded = false;
        (command.run)(self, argument.trim_start(), host).map_err(CommandError)
    }

    fn change_level(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        self.replace_level(level);
    }

    fn fill(&mut self, points: &[Point], cell: Cell) {
        self.change_level(|level| {
            for &point in points {
                level.set_cell(point, cell);
            }
        });
    }
}

fn done(message: impl Into<String>) -> Result<Outcome, String> {
    Ok(Outcome::Done(message.into()))
}

/// `name`, with `.pac` added unless it has a level's extension.
fn file_name(name: &str) -> Result<String, String> {
    let full = match Format::of_file(name) {
        Some(_) => name.to_owned(),
        None => format!("{name}.pac"),
    };

    let last_part = full
        .rsplit(std::path::is_separator)
        .next()
        .unwrap_or_default();
    let has_stem = last_part.trim_start_matches('.').contains('.');
    if !has_stem {
        return Err(format!("{} does not name a file", quote(name)));
    }
    Ok(full)
}

/// Asks `host` to back up work that is about to be lost. Returns text to add to the message.
fn keep(editor: &Editor, what: &str, host: &mut dyn Host) -> String {
    match host.keep(editor.draft()) {
        Ok(()) => format!("; :recover brings back {what}"),
        Err(cause) => format!(", but could not keep {what}: {cause}"),
    }
}

fn write(editor: &mut Editor, name: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    let name = match (name, &editor.draft.name) {
        ("", None) => return Err("the map has no file name yet; use :w NAME".to_owned()),
        ("", Some(current)) => file_name(current)?,
        (given, _) => file_name(given)?,
    };
    let level = editor.level();
    host.write(&name, level)?;

    let mut message = format!("Saved {name}");
    let has_header = !level.author().is_empty() || !level.title().is_empty();
    let has_fruit = level.find(CellKind::Fruit).next().is_some();
    if Format::of_file(&name) == Some(Format::Lay) && (has_header || has_fruit) {
        message += &keep(
            editor,
            "the author, title and fruit, which a layout lacks",
            host,
        );
    }

    editor.saved = Some(level.clone());
    editor.draft.name = Some(name);
    done(message)
}

fn quit(editor: &mut Editor, _: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    if editor.is_modified() {
        // The message is dropped, since the editor is closing. If the backup fails, the host
        // already knows.
        keep(editor, "the unsaved map", host);
    }
    Ok(Outcome::Quit)
}

fn write_and_quit(editor: &mut Editor, name: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    write(editor, name, host).map(|_| Outcome::Quit)
}

fn open(
    editor: &mut Editor,
    verb: &str,
    draft: Draft,
    host: &mut dyn Host,
) -> Result<Outcome, String> {
    let name = draft.name.as_deref().unwrap_or("an unnamed map");
    let mut message = format!("{verb} {name}");
    if editor.is_modified() {
        message += &keep(editor, "the unsaved map", host);
    }
    editor.open(draft);
    done(message)
}

fn read(editor: &mut Editor, name: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    let draft = Draft {
        level: host.read(name)?,
        name: Some(name.to_owned()),
    };
    open(editor, "Read", draft, host)
}

fn recover(editor: &mut Editor, _: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    let draft = host.recover()?;
    let outcome = open(editor, "Recovered", draft, host);
    editor.saved = None;
    outcome
}

fn blank_draft(arguments: &str) -> Result<Draft, String> {
    let words: Vec<&str> = arguments.split_whitespace().collect();
    let [name, rows, columns] = words[..] else {
        return Err("a new map needs NAME ROWS COLUMNS, such as :n mine 21 27".to_owned());
    };
    Ok(Draft {
        level: blank_level(rows, columns)?,
        name: Some(file_name(name)?),
    })
}

fn blank_level(rows: &str, columns: &str) -> Result<Level, String> {
    let side = |word: &str, what: &str| match word.parse() {
        Ok(side @ 1..=Level::MAX_SIDE) => Ok(side),
        _ => Err(format!(
            "{what} must be from 1 to {}, not {}",
            Level::MAX_SIDE,
            quote(word)
        )),
    };
    let (height, width) = (side(rows, "ROWS")?, side(columns, "COLUMNS")?);
    Level::blank(Size::new(width, height)).map_err(|error| error.to_string())
}

/// Rows and columns are added or cut off at the bottom and the right.
fn resize(editor: &mut Editor, arguments: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let [rows, columns] = Vec::from_iter(arguments.split_whitespace())[..] else {
        return Err("a size is ROWS COLUMNS, such as :resize 21 27".to_owned());
    };
    let (old, mut level) = (editor.level(), blank_level(rows, columns)?);
    level.set_author(old.author());
    level.set_title(old.title());

    let mut has_cut = false;
    for point in old.size().points() {
        match level.size().contains(point) {
            true => level.set_cell(point, old.cell(point)),
            false => has_cut |= old.cell(point) != Cell::FLOOR,
        }
    }
    editor.replace_level(level);

    let remark = if has_cut {
        "; u brings back what was cut off"
    } else {
        ""
    };
    done(format!(
        "The map is now {rows} rows by {columns} columns{remark}"
    ))
}

fn new(editor: &mut Editor, arguments: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    open(editor, "Started", blank_draft(arguments)?, host)
}

fn new_within_window(
    editor: &mut Editor,
    arguments: &str,
    host: &mut dyn Host,
) -> Result<Outcome, String> {
    let draft = blank_draft(arguments)?;
    let (size, Size { width, height }) = (draft.level.size(), host.window());

    if size.width > width || size.height > height {
        return Err(format!(
            "this window holds {height} rows and {width} columns; :n! goes beyond it"
        ));
    }
    open(editor, "Started", draft, host)
}

fn set_authors(editor: &mut Editor, authors: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let authors = authors.trim_end_matches([',', ' ']);
    if let Some(author) = authors::first_malformed(authors) {
        return Err(format!("{} is not of the form name <email>", quote(author)));
    }
    editor.change_level(|level| level.set_author(authors));
    done("")
}

fn set_title(editor: &mut Editor, title: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    editor.change_level(|level| level.set_title(title));
    done("")
}

fn lay_pellets(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let level = editor.level();
    if level.spawn().is_none() {
        return Err(Problem::NoSpawn.to_string());
    }

    let reachable = level.reachable();
    let empty: Vec<_> = level
        .find(CellKind::Floor)
        .filter(|&point| reachable.get(point))
        .collect();
    editor.fill(&empty, Cell::PELLET);
    done(format!("Pellets laid: {}", empty.len()))
}

fn clear_pellets(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let pellets: Vec<_> = editor.level().find(CellKind::Pellet).collect();
    editor.fill(&pellets, Cell::FLOOR);
    done(format!("Pellets cleared: {}", pellets.len()))
}

fn join(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    editor.change_level(Level::join_walls);
    done("The walls are joined")
}

fn toggle_mirror(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    editor.apply(Edit::ToggleMirror);
    done("")
}

fn check(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let report = editor.level().check();
    editor.marks = report
        .problems
        .iter()
        .flat_map(Problem::cells)
        .copied()
        .collect();

    let problems: Vec<String> = report.problems.iter().map(Problem::to_string).collect();
    match (report.is_playable(), problems.is_empty()) {
        (true, true) => done("Playable, with no problems"),
        (true, false) => done(format!("Playable, with {}", problems.join("; "))),
        (false, _) => done(format!("Not playable: {}", problems.join("; "))),
    }
}

fn generate_map(editor: &mut Editor, seed: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    let seed = match seed {
        "" => host.seed(),
        _ => seed
            .parse()
            .map_err(|_| format!("SEED must be a whole number, not {}", quote(seed)))?,
    };

    let old = editor.level();
    let mut level = generate(old.size(), seed).map_err(|error| error.to_string())?;
    level.set_author(old.author());
    level.set_title(old.title());
    editor.replace_level(level);
    done(format!("Generated from seed {seed}; u undoes it"))
}

fn play(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    match editor.level().check().fault() {
        Some(fault) => Err(fault.to_string()),
        None => Ok(Outcome::Play),
    }
}
