//! The `:` commands. Each is one row of [`COMMANDS`] and one function.

use parlour_core::Size;
use parlour_core::text::quote;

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
    run: fn(&mut Editor, &str, &mut dyn Host) -> Result<Outcome, String>,
}

impl Command {
    /// Whether its argument is a file name.
    pub fn takes_file(&self) -> bool {
        matches!(self.arguments, "NAME" | "[NAME]")
    }
}

/// What the program around the editor should do after a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Show this message, which may be empty.
    Done(String),
    /// Close the editor.
    Quit,
    /// Play the level, which is playable, and come back.
    Play,
    /// Show the keys and [`COMMANDS`].
    Help,
}

/// Why a command failed. It has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CommandError(String);

/// Every command.
pub const COMMANDS: &[Command] = &[
    command("w", "[NAME]", "Save", write),
    command("q", "", "Quit without saving", quit),
    command("wq", "[NAME]", "Save and quit", write_and_quit),
    command("r", "NAME", "Read that exact file", read),
    command("n", "NAME ROWS COLUMNS", "New map", new_within_window),
    command("n!", "NAME ROWS COLUMNS", "New, up to 256x256", new),
    command("a", "NAME <EMAIL>, ...", "Set the authors", set_authors),
    command("t", "TITLE", "Set the title", set_title),
    command("auto", "", "Lay pellets in reach", lay_pellets),
    command("autoremove", "", "Clear the pellets", clear_pellets),
    command("join", "", "Join up the walls", join),
    command("mirror", "", "Mirror on or off", toggle_mirror),
    command("check", "", "Mark the problems", check),
    command("generate", "[SEED]", "Make a random map", generate_map),
    command("play", "", "Try the level", play),
    command("recover", "", "Bring back lost work", recover),
    command("help", "", "Show this", |_, _, _| Ok(Outcome::Help)),
];

const fn command(
    name: &'static str,
    arguments: &'static str,
    description: &'static str,
    run: fn(&mut Editor, &str, &mut dyn Host) -> Result<Outcome, String>,
) -> Command {
    Command {
        name,
        arguments,
        description,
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
        // Fingers that know vi add the `!`, and `q` never refuses.
        let name = if name == "q!" { "q" } else { name };
        let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
            return Err(CommandError(format!(
                "there is no command {}; :help lists them",
                quote(name)
            )));
        };

        let is_required = !command.arguments.is_empty() && !command.arguments.starts_with('[');
        if argument.is_empty() && is_required {
            return Err(CommandError(format!(":{name} needs {}", command.arguments)));
        }
        if !argument.is_empty() && command.arguments.is_empty() {
            return Err(CommandError(format!(":{name} takes no argument")));
        }

        self.is_stroke_recorded = false;
        (command.run)(self, argument.trim_start(), host).map_err(CommandError)
    }

    fn change_level(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        self.replace_level(level);
    }
}

fn done(message: impl Into<String>) -> Result<Outcome, String> {
    Ok(Outcome::Done(message.into()))
}

fn with_extension(name: &str) -> String {
    match Format::of_file(name) {
        Some(_) => name.to_owned(),
        None => format!("{name}.pac"),
    }
}

fn write(editor: &mut Editor, name: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    let name = match (name, &editor.draft.name) {
        ("", None) => return Err("the map has no file name yet; use :w NAME".to_owned()),
        ("", Some(current)) => with_extension(current),
        (given, _) => with_extension(given),
    };
    host.write(&name, editor.level())?;

    let message = match Format::of_file(&name) {
        Some(Format::Lay) => format!("Saved {name}; a layout holds no author, title or fruit"),
        _ => format!("Saved {name}"),
    };
    editor.saved = Some(editor.level().clone());
    editor.draft.name = Some(name);
    done(message)
}

fn quit(editor: &mut Editor, _: &str, host: &mut dyn Host) -> Result<Outcome, String> {
    editor.keep_work(host);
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
    if editor.open(draft, host) {
        message.push_str("; :recover brings back the unsaved map");
    }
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

    let side = |word: &str, what: &str| match word.parse() {
        Ok(side @ 1..=Level::MAX_SIDE) => Ok(side),
        _ => Err(format!(
            "{what} must be from 1 to {}, not {}",
            Level::MAX_SIDE,
            quote(word)
        )),
    };
    let (height, width) = (side(rows, "ROWS")?, side(columns, "COLUMNS")?);

    Ok(Draft {
        name: Some(with_extension(name)),
        level: Level::blank(Size::new(width, height)).map_err(|error| error.to_string())?,
    })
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
    editor.change_level(|level| {
        empty
            .iter()
            .for_each(|&point| level.set_cell(point, Cell::PELLET))
    });
    done(format!("Pellets laid: {}", empty.len()))
}

fn clear_pellets(editor: &mut Editor, _: &str, _: &mut dyn Host) -> Result<Outcome, String> {
    let pellets: Vec<_> = editor.level().find(CellKind::Pellet).collect();
    editor.change_level(|level| {
        pellets
            .iter()
            .for_each(|&point| level.set_cell(point, Cell::FLOOR))
    });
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
