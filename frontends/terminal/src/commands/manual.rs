//! `parlour completions` and `parlour man`, which are both made from the command line's own help.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::{Status, streams};

const SECTIONS: [(&str, &[(&str, &str)]); 2] = [
    (
        "EXIT STATUS",
        &[
            ("0", "Success."),
            (
                "1",
                "A clean no: no route, an unsolvable board, an unplayable level, a bot that failed.",
            ),
            ("2", "Bad usage, bad input, or a failure to read or write."),
        ],
    ),
    (
        "ENVIRONMENT",
        &[
            (
                "PARLOUR_HOME",
                "Holds the data and the cache, in place of the platform's folders.",
            ),
            ("NO_COLOR", "Turns colour off."),
            (
                "COLORTERM, TERM",
                "Say whether there is true colour, or 256 or 16 colours.",
            ),
        ],
    ),
];

/// Print the completions for a shell
#[derive(Args)]
#[command(after_help = "Examples:
  parlour completions bash
  parlour completions zsh")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: Command) -> Result<Status> {
        // clap_complete panics if a write fails, so it writes to memory first.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "parlour", &mut script);
        streams::write(None, |out| out.write_all(&script))?;
        Ok(Status::Success)
    }
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "To read it, pipe it to `man -l -`.

Examples:
  parlour man")]
pub struct Manual {}

impl Manual {
    pub fn run(self, program: Command) -> Result<Status> {
        streams::write(None, |out| write_page(out, program))?;
        Ok(Status::Success)
    }
}

/// Writes one page for the whole program, with a part for each verb.
fn write_page(out: &mut dyn Write, program: Command) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();

    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    write_examples(out, &program)?;

    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        match command.has_subcommands() {
            true => command
                .get_subcommands()
                .try_for_each(|verb| write_verb(out, verb))?,
            false => write_verb(out, command)?,
        }
    }

    let mut roff = Roff::new();
    for (heading, entries) in SECTIONS {
        roff.control("SH", [heading]);
        for &(term, meaning) in entries {
            roff.control("TP", [])
                .text([roman(term)])
                .text([roman(meaning)]);
        }
    }
    roff.to_writer(out)
}

fn write_verb(out: &mut dyn Write, verb: &Command) -> io::Result<()> {
    let page = Man::new(verb.clone());
    let mut sections = Vec::new();
    page.render_description_section(&mut sections)?;
    page.render_synopsis_section(&mut sections)?;
    page.render_options_section(&mut sections)?;

    writeln!(
        out,
        ".SS {}",
        verb.get_bin_name().unwrap_or(verb.get_name())
    )?;
    for line in String::from_utf8_lossy(&sections).lines() {
        // clap_mangen writes each verb as a page of its own. Its section headings become plain
        // paragraphs here, since all verbs share one page.
        writeln!(
            out,
            "{}",
            if line.starts_with(".SH") { ".PP" } else { line }
        )?;
    }
    write_examples(out, verb)
}

fn write_examples(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let help = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let (notes, examples) = help.split_once("Examples:\n").unwrap_or((&help, ""));

    let mut roff = Roff::new();
    if !notes.trim().is_empty() {
        roff.control("PP", []).text([roman(notes.trim())]);
    }
    roff.control("PP", [])
        .text([roman("Examples:")])
        .control("nf", []);
    for example in examples.lines() {
        roff.text([roman(example)]);
    }
    roff.control("fi", []).to_writer(out)
}
