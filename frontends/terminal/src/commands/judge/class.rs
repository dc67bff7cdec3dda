//! A bot for each student of a class.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_judge::{Bot, Outcome, command_line};
use parlour_labs::{BotProject, Class, Confinement, Student, Work};

use super::Judge;
use super::bots::{NamedBot, WorkingCopy};
use crate::commands::streams;

/// In the order of the students' names.
pub fn bots(
    judge: &Judge,
    path: &Path,
    confinement: Option<&Confinement>,
) -> Result<Vec<NamedBot>> {
    ensure!(
        judge.bots.len() <= 1,
        "--class takes one --bot, which is run inside each subfolder"
    );
    let class = Class::open(path)?;
    let mut namesakes = HashMap::<&str, usize>::new();
    for student in &class.students {
        *namesakes.entry(&student.name).or_default() += 1;
    }

    let mut bots = Vec::new();
    for student in &class.students {
        let mut named =
            bot_of(judge, &class, student, confinement).with_context(|| student.name.clone())?;
        if namesakes[&*student.name] > 1 {
            named.name = student.label();
        }
        bots.push(named);
    }
    Ok(bots)
}

pub fn warn_if_unconfined(judge: &Judge) {
    if judge.class.is_some() && !judge.sandbox {
        streams::note(
            "warning: the students' programs can read and delete your files; add --sandbox to \
             confine them",
        );
    }
}

fn bot_of(
    judge: &Judge,
    class: &Class,
    student: &Student,
    confinement: Option<&Confinement>,
) -> Result<NamedBot> {
    let name = student.name.clone();
    let own_folder = student.folder().filter(|_| student.id.is_none());
    // A folder that the teacher has laid out needs no copy, and may depend on where it is.
    if let (Some(bot), Some(folder), None) = (judge.bots.first(), own_folder, confinement) {
        return Ok(NamedBot {
            running: bot.clone().in_folder(folder),
            folder: Some(folder.to_owned()),
            build_command: judge.build.clone(),
            ..NamedBot::new(name, bot)
        });
    }

    let mut work = class.work(student)?;
    let project = BotProject::find(&work, judge.game);
    if let Ok(project) = &project {
        project.supply(&mut work, judge.game, judge.bots.is_empty());
    }

    let (bot, folder, build_command) = match (judge.bots.first(), project) {
        (Some(bot), project) => {
            let elsewhere = || {
                work.project_folder()
                    .or(project.ok().map(|project| project.folder))
            };
            let folder = folder_named_by(judge, bot, &work)
                .or_else(|| elsewhere().filter(|_| own_folder.is_none()));
            (bot.clone(), folder.unwrap_or_default(), judge.build.clone())
        }
        (None, Ok(project)) => {
            project.require_tools(confinement.unwrap_or(&Confinement::Unconfined))?;
            let build_command = judge.build.clone().or(project.build_command());
            (
                command_line(project.run_words()).parse()?,
                project.folder,
                build_command,
            )
        }
        (None, Err(reason)) => {
            let mut named = NamedBot::new(name, &Bot::built_in("random"));
            named.build.failure = Some(Outcome::not_started(reason.trim_end_matches(['.', ' '])));
            return Ok(named);
        }
    };

    let copy = WorkingCopy::new(&work, &folder, bot.words(), confinement)?;
    let on_disk = student
        .folder()
        .map(|own| own.join(&folder).components().collect::<PathBuf>());
    Ok(NamedBot {
        running: copy.running(&bot),
        folder: on_disk.filter(|folder| folder.is_dir()),
        copy: Some(copy),
        build_command,
        ..NamedBot::new(name, &bot)
    })
}

/// The folder from which a word of the build or of the bot's command names one of the student's
/// files.
fn folder_named_by(judge: &Judge, bot: &Bot, work: &Work) -> Option<String> {
    let build_words = judge.build.iter().flat_map(|line| line.split_whitespace());
    let words = build_words.chain(bot.words().iter().map(String::as_str));
    // An old `bot` that was handed in says nothing about where its sources are.
    let is_telling = |file: &&str| file.contains('.') || judge.build.is_none();
    let files = words.map(|word| word.trim_start_matches("./"));
    files
        .filter(is_telling)
        .find_map(|file| work.folder_holding(file))
}
