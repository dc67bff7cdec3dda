//! Reads the boards that a command is given, and explains what is wrong with them.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use parlour_core::Size;
use parlour_slide::{Board, BoardError, BoardList, BoardListError, Goal, GoalChoice, ReadOptions};

use crate::commands::progress::Progress;
use crate::commands::streams;

/// Refuses text that looks like a flag, such as `--jsno`. A board may still begin with a hyphen, as
/// `-12345678` does.
pub fn not_a_flag(text: &str) -> Result<String, &'static str> {
    let name = text
        .strip_prefix('-')
        .map(|rest| rest.trim_start_matches('-'));
    let is_in_name = |character: char| character.is_alphabetic() || character == '-';
    let name = name.and_then(|name| name.split('=').next());
    if name.is_some_and(|name| !name.is_empty() && name.chars().all(is_in_name)) {
        Err("there is no such flag here")
    } else {
        Ok(text.to_owned())
    }
}

/// Reads the boards in a file. Any error names the file.
pub fn from_file(path: &Path, options: &ReadOptions) -> Result<BoardList> {
    // The bar starts only at the first report of progress, so that it is not drawn while somebody
    // is typing a board.
    let mut progress = None;
    let observer = |done, total| {
        let progress = progress.get_or_insert_with(|| Progress::new("Reading", total));
        progress.set(done, total);
        ControlFlow::Continue(())
    };
    streams::read(path, |reader| {
        let list = BoardList::read(reader, options.clone(), observer);
        list.map_err(|error| anyhow!("{error}{}", advice(&error, options)))
    })
}

/// Reads the boards in a command-line argument.
pub fn from_text(text: &str, options: &ReadOptions) -> Result<BoardList> {
    let list = BoardList::read(text.as_bytes(), options.clone(), |_, _| {
        ControlFlow::Continue(())
    });
    list.map_err(|error| {
        let advice = advice(&error, options);
        match error {
            BoardListError::Board { error, .. } if !text.contains('\n') => {
                anyhow!("{error}{advice}")
            }
            _ => anyhow!("{error}{advice}"),
        }
    })
}

/// Reads the board in an argument that must hold exactly one.
pub fn one(text: &str, options: &ReadOptions) -> Result<Board> {
    let list = from_text(text, options)?;
    ensure!(list.len() == 1, BoardError::Several(list.len()));
    Ok(list.get(0).context("it holds no board")?.start)
}

/// Parses the value of `--goal`.
pub fn goal(text: &str, size: Option<Size>) -> Result<GoalChoice> {
    let mut options = ReadOptions::default();
    options.size = size;

    match text.to_lowercase().as_str() {
        "spiral" => Ok(GoalChoice::Spiral),
        "second" => Ok(GoalChoice::Second),
        _ => one(text, &options)
            .map(GoalChoice::Board)
            .context("--goal takes spiral, second or a board"),
    }
}

/// Advice on the flag that would solve `error`. It is worded to be added to the end of the message.
fn advice(error: &BoardListError, options: &ReadOptions) -> String {
    let BoardListError::Board { error, .. } = error else {
        return String::new();
    };
    let has_goal_board = matches!(options.goal, Some(GoalChoice::Board(_)));

    match error {
        BoardError::NotSquare(2..) if options.size.is_none() => ", or give --size".into(),
        BoardError::UnclearSize(one, other) => format!("; give --size {one} or --size {other}"),
        BoardError::OtherSize { .. } if has_goal_board => " as --goal is".into(),
        BoardError::OtherSize { .. } => " as --size says; leave out --size".into(),
        BoardError::ImpossibleMove { .. } if options.size.is_none() && !has_goal_board => {
            "; for another size, give --size".into()
        }
        BoardError::GoalOrBoard => {
            "; give --goal second for the one, or --blank last for the other".into()
        }
        BoardError::OtherGoal => "; `slide solve` uses it if given no --goal or --blank".into(),
        _ => String::new(),
    }
}

/// Explains why `board` cannot be solved, and names the well-known goals that it can reach instead.
pub fn why_unsolvable(board: &Board, goal: &Board) -> String {
    let size = board.size();
    let known = [
        (
            Board::goal(size),
            "the goal with the blank last",
            "--blank last",
        ),
        (
            Ok(Goal::BlankFirst.for_board(board)),
            "the goal with the blank first",
            "--blank first",
        ),
        (Board::spiral(size), "the spiral", "--goal spiral"),
    ];
    let known = known
        .iter()
        .filter_map(|(board, name, flag)| Some((board.as_ref().ok()?, name, flag)));

    let named = known.clone().find(|(known, ..)| *known == goal);
    let name = named.map_or_else(
        || format!("the goal {goal}"),
        |(_, name, _)| name.to_string(),
    );
    let others: Vec<String> = known
        .filter(|(known, ..)| board.can_reach(known))
        .map(|(_, name, flag)| format!("{name} can be, with `slide solve {flag}`"))
        .collect();

    let mut text =
        format!("{name} cannot be reached, though swapping any two tiles would mend that");
    if !others.is_empty() {
        text += &format!("; {}", others.join(", and "));
    }
    text
}
