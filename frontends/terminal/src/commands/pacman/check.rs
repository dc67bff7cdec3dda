//! `parlour pacman check`

use anyhow::Result;
use parlour_core::text::yes_or_no;
use parlour_pacman::{Level, Problem, Report};
use serde_json::json;

use super::FoundLevel;
use crate::commands::{Status, streams};

pub(super) fn run(found: &FoundLevel, json: bool) -> Result<Status> {
    let (level, report) = (&found.level, found.level.check());
    if json {
        print_json(level, &report, &found.warnings)?;
    } else {
        print_table(level, &report)?;
    }
    Ok(Status::success_if(report.is_playable()))
}

fn print_json(level: &Level, report: &Report, warnings: &[String]) -> Result<()> {
    let mut problems: Vec<String> = report.problems.iter().map(Problem::to_string).collect();
    problems.extend_from_slice(warnings);
    streams::print_json(&json!({
        "title": level.title(),
        "author": level.author(),
        "width": level.size().width,
        "height": level.size().height,
        "pellets": report.pellets,
        "power": report.power,
        "fruit": report.fruit,
        "pacmen": report.pacmen,
        "ghosts": report.ghosts,
        "playable": report.is_playable(),
        "problems": problems,
    }))
}

fn print_table(level: &Level, report: &Report) -> Result<()> {
    let pellets = format!("{} plain, {} power", report.pellets, report.power);
    let spawns = format!(
        "{} Pac-Man, {} ghost, {} fruit",
        report.pacmen, report.ghosts, report.fruit
    );

    print_row("Title", level.title())?;
    print_row("Author", level.author())?;
    print_row("Size", &level.size().to_string())?;
    print_row("Pellets", &pellets)?;
    print_row("Spawns", &spawns)?;
    print_row("Playable", yes_or_no(report.is_playable()))?;

    for problem in &report.problems {
        let label = if problem.is_fault() {
            "Fault"
        } else {
            "Warning"
        };
        print_row(label, &problem.to_string())?;
    }
    Ok(())
}

fn print_row(label: &str, value: &str) -> Result<()> {
    if value.is_empty() {
        return Ok(());
    }
    streams::print_line(format_args!("{label:<10}{value}"))
}
