//! Measures how often the two games find an animal despite wrong answers, and how long it takes to
//! choose a question.

use std::fs::File;
use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result};
use parlour_animals::{Action, Event, Game, Guesser, Prompt, Quiz, Table};
use parlour_core::Rng;

use crate::trial::{median, timed};

const GAMES: usize = 20_000;
const ANIMALS: usize = 10_000;
const QUESTIONS: usize = 1000;

pub fn run(file: Option<&Path>) -> Result<()> {
    compare("starter", &Table::starter())?;
    if let Some(file) = file {
        compare(
            &file.display().to_string(),
            &Table::read(File::open(file)?)?,
        )?;
    }
    cost_of_a_question()
}

fn compare(name: &str, table: &Table) -> Result<()> {
    let (guesser, game) = (Guesser::new(table.clone()), Game::new(table.to_tree().0)?);
    println!(
        "{name}: {} animals by {} questions",
        table.animals().len(),
        table.questions().len()
    );

    for wrong_percent in [0, 10, 20] {
        let (found, turns) = success(&guesser, table, wrong_percent, false)?;
        let (by_chance, _) = success(&guesser, table, wrong_percent, true)?;
        let (by_tree, _) = success(&game, table, wrong_percent, false)?;
        println!(
            "  {wrong_percent:2}% wrong: {found:.1}% in {turns:.1} turns ({by_chance:.1}% answering by chance); the tree {by_tree:.1}%"
        );
    }
    Ok(())
}

/// The percentage of animals that are found, and the mean number of turns for those. Nothing is
/// learned from one game to the next. Where the table's answer is between yes and no, the simulated
/// person answers either by chance or with the likelier of the two.
fn success(
    quiz: &(impl Quiz + Clone),
    table: &Table,
    wrong_percent: usize,
    by_chance: bool,
) -> Result<(f64, f64)> {
    let mut rng = Rng::new(1);
    let mut turns = Vec::new();

    for (animal, name) in table.animals().iter().enumerate().cycle().take(GAMES) {
        let mut quiz = quiz.clone();
        quiz.apply(Action::Yes);

        for turn in 1.. {
            let is_yes = match quiz.prompt() {
                Prompt::Guess(guess) => guess == name,
                Prompt::Question(text) => {
                    let question = table.questions().iter().position(|known| known == text);
                    let question = question.context("some animals in the table are alike")?;
                    let chance = table.chance_of_yes(animal, question).unwrap_or(0.5);
                    let truth = match by_chance {
                        true => rng.chance((100.0 * chance).round() as usize),
                        false => chance >= 0.5,
                    };
                    truth != rng.chance(wrong_percent)
                }
                _ => break,
            };
            if let Some(Event::Guessed(_)) =
                quiz.apply(if is_yes { Action::Yes } else { Action::No })
            {
                turns.push(f64::from(turn));
                break;
            }
        }
    }
    let found = turns.len() as f64;
    Ok((
        100.0 * found / GAMES as f64,
        turns.iter().sum::<f64>() / found,
    ))
}

/// The first question takes longest to choose, since no animal has been ruled out yet.
fn cost_of_a_question() -> Result<()> {
    let mut rng = Rng::new(1);
    let cells = Vec::from_iter((0..ANIMALS * QUESTIONS).map(|_| u8::from(rng.chance(30))));
    let mut source = String::from_iter((0..QUESTIONS).map(|number| format!(",q{number}")));
    for (number, row) in cells.chunks(QUESTIONS).enumerate() {
        source += &format!("\na{number}");
        source.extend(row.iter().map(|&cell| if cell == 1 { ",y" } else { ",n" }));
    }
    let (table, reading) = timed(|| source.parse::<Table>());
    let mut guesser = Guesser::new(table?);

    let weights = vec![1.0 / ANIMALS as f32; ANIMALS];
    let (mut passes, mut choices) = (Vec::new(), Vec::new());
    for _ in 0..21 {
        passes.push(timed(|| black_box(weighted_pass(black_box(&cells), &weights))).1);
        choices.push(timed(|| guesser.apply(Action::Yes)).1);
        guesser.apply(Action::Abandon);
    }

    let (pass, choice) = (median(passes), median(choices));
    println!(
        "{ANIMALS} by {QUESTIONS}: read in {reading:.2} s; a question in {:.1} ms, and a pass in {:.1} ms",
        1e3 * choice,
        1e3 * pass
    );
    Ok(())
}

/// A baseline: the least work that choosing a question could take. It finds each question's chance
/// of a yes, from a table with one byte for each cell.
fn weighted_pass(cells: &[u8], weights: &[f32]) -> Vec<f32> {
    let mut sums = vec![0.0; QUESTIONS];
    for (row, weight) in cells.chunks(QUESTIONS).zip(weights) {
        for (sum, &cell) in sums.iter_mut().zip(row) {
            *sum += weight * f32::from(cell);
        }
    }
    sums
}
