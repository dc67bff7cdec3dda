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
const NARROWING: &str = "Is it a particular kind of ";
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
    cost_of_a_turn();
    cost_of_a_question()
}

fn compare(name: &str, table: &Table) -> Result<()> {
    let guesser = Guesser::new(table.clone()).narrowing(true);
    let game = Game::new(table.to_tree().0)?;
    println!(
        "{name}: {} animals by {} questions",
        table.animals().len(),
        table.questions().len()
    );

    for wrong_percent in [0, 10, 20] {
        let mut player = Player {
            table,
            wrong_percent,
            answers_by_chance: false,
            knows_kinds: true,
        };
        let turns = player.winning_turns(&guesser)?;
        player.answers_by_chance = true;
        let by_chance = percent(&player.winning_turns(&guesser)?);
        (player.answers_by_chance, player.knows_kinds) = (false, false);
        let by_tree = percent(&player.winning_turns(&game)?);

        println!(
            "  {wrong_percent:2}% wrong: {:.1}% in {:.1} turns, and {} at most ({by_chance:.1}% answering by chance); the tree {by_tree:.1}%",
            percent(&turns),
            turns.iter().sum::<usize>() as f64 / turns.len() as f64,
            turns.iter().max().unwrap_or(&0),
        );
    }
    Ok(())
}

fn percent(wins: &[usize]) -> f64 {
    100.0 * wins.len() as f64 / GAMES as f64
}

/// A simulated person, who knows the table.
struct Player<'a> {
    table: &'a Table,
    wrong_percent: usize,
    /// Where the table's answer is between yes and no, whether to answer by that chance, and not
    /// with the likelier of the two.
    answers_by_chance: bool,
    /// Whether a guess of "dog" is right for a beagle, as it is in a game that narrows.
    knows_kinds: bool,
}

impl Player<'_> {
    /// How many turns each round took in which the very animal was found. Nothing is learned from
    /// one round to the next.
    fn winning_turns(&self, quiz: &(impl Quiz + Clone)) -> Result<Vec<usize>> {
        let mut rng = Rng::new(1);
        let mut turns = Vec::new();

        for animal in (0..self.table.animals().len()).cycle().take(GAMES) {
            let mut quiz = quiz.clone();
            quiz.apply(Action::Yes);

            for turn in 1.. {
                let is_named = quiz.prompt() == Prompt::Guess(&self.table.animals()[animal]);
                let Some(is_yes) = self.answer(quiz.prompt(), animal, &mut rng)? else {
                    break;
                };
                let action = if is_yes { Action::Yes } else { Action::No };
                if let Some(Event::Guessed(_)) = quiz.apply(action) {
                    // A yes to a kind on one of the last turns ends the round without narrowing.
                    turns.extend((!is_yes || is_named).then_some(turn));
                    break;
                }
            }
        }
        Ok(turns)
    }

    fn answer(&self, prompt: Prompt, animal: usize, rng: &mut Rng) -> Result<Option<bool>> {
        let chance_of = |text: &str| {
            let question = self.table.questions().iter().position(|one| one == text)?;
            Some(self.table.chance_of_yes(animal, question).unwrap_or(0.5))
        };
        Ok(Some(match prompt {
            Prompt::Guess(guess) => {
                let is_of_kind = chance_of(&format!("{NARROWING}{guess}?")) > Some(0.5);
                guess == self.table.animals()[animal] || (self.knows_kinds && is_of_kind)
            }
            Prompt::Question(text) => {
                let chance = chance_of(text).context("some animals in the table are alike")?;
                let truth = match self.answers_by_chance {
                    true => rng.chance((100.0 * chance).round() as usize),
                    false => chance >= 0.5,
                };
                let is_part_of_guess = self.knows_kinds && text.starts_with(NARROWING);
                truth != (!is_part_of_guess && rng.chance(self.wrong_percent))
            }
            _ => return Ok(None),
        }))
    }
}

/// The longest that the guesser takes over an answer, in rounds of random answers.
fn cost_of_a_turn() {
    let (mut rng, mut times) = (Rng::new(1), Vec::new());
    let mut guesser = Guesser::new(Table::starter()).narrowing(true);

    for _ in 0..1000 {
        guesser.apply(Action::Yes);
        while let Prompt::Question(_) = guesser.prompt() {
            let action = if rng.chance(40) {
                Action::Yes
            } else {
                Action::No
            };
            times.push(timed(|| guesser.apply(action)).1);
        }
        guesser.apply(Action::Abandon);
    }
    let longest = times.iter().copied().fold(0.0, f64::max);
    println!(
        "starter: a question in {:.2} ms, and {:.2} ms at most",
        1e3 * median(times),
        1e3 * longest
    );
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
