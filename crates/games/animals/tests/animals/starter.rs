//! The built-in table, and how the guesser plays with it.

use parlour_animals::{Action, Event, Guesser, Prompt, Quiz, Table};
use parlour_core::Rng;

use crate::{answer, truth};

const NARROWING: &str = "Is it a particular kind of ";

/// In each pair, a yes to the first question needs a yes to the second.
const NEEDS: [(&str, &str); 14] = [
    ("Does it have a long tail?", "Does it have a tail?"),
    ("Does it have a big bushy tail?", "Does it have a tail?"),
    ("Does it have four legs?", "Does it have legs?"),
    ("Does it walk on two legs?", "Does it have legs?"),
    ("Does it have hooves?", "Does it have legs?"),
    ("Does it have paws?", "Does it have legs?"),
    ("Is it in the cat family?", "Is it a mammal?"),
    ("Does it hunt other animals?", "Does it eat other animals?"),
    ("Does it eat fish?", "Does it eat other animals?"),
    ("Does it live on the sea bed?", "Does it live in the sea?"),
    (
        "Does it live in the sea?",
        "Does it spend lots of time in water?",
    ),
    (
        "Is it bigger than a person?",
        "Is it bigger than a pet cat?",
    ),
    ("Is it bigger than a pet cat?", "Is it bigger than a mouse?"),
    (
        "Could you hold it in one hand?",
        "Would it fit in a shoebox?",
    ),
];

/// A round against a player who thinks of one of the table's animals.
struct Round {
    is_found: bool,
    turns: usize,
    answers: Vec<(String, bool)>,
    /// Each guess, and how many answers had been given before it.
    guesses: Vec<(usize, usize)>,
}

/// Plays each animal once. The player is never wrong about which animal or kind they mean.
fn rounds(wrong_percent: usize, rng: &mut Rng) -> Vec<Round> {
    let table = Table::starter();
    let fresh = Guesser::new(table.clone()).narrowing(true);
    let mut round_for = |animal: usize| {
        let (mut guesser, name) = (fresh.clone(), &table.animals()[animal]);
        let (mut answers, mut guesses) = (Vec::new(), Vec::new());
        let mut event = guesser.apply(Action::Yes);

        while event.is_none() {
            let is_yes = match guesser.prompt() {
                Prompt::Guess(guess) => {
                    guesses.push((table.find_animal(guess).unwrap(), answers.len()));
                    let kind = format!("{NARROWING}{guess}?");
                    guess == name
                        || (table.questions().contains(&kind) && truth(&table, animal, &kind))
                }
                Prompt::Question(text) => {
                    let is_wrong = !text.starts_with(NARROWING) && rng.chance(wrong_percent);
                    let said = truth(&table, animal, text) != is_wrong;
                    answers.push((text.to_owned(), said));
                    said
                }
                _ => break,
            };
            event = guesser.apply(answer(is_yes));
        }
        Round {
            is_found: matches!(event, Some(Event::Guessed(Some(found))) if found.animal() == name),
            turns: answers.len() + guesses.len(),
            answers,
            guesses,
        }
    };
    (0..table.animals().len()).map(&mut round_for).collect()
}

#[test]
fn the_table_is_whole_and_no_two_animals_are_alike() {
    let table = Table::starter();
    let (animals, questions) = (table.animals(), table.questions().len());
    assert!(animals.len() >= 500 && !table.can_be_upgraded());

    let row = |animal| {
        (0..questions)
            .map(|question| table.chance_of_yes(animal, question).unwrap())
            .collect()
    };
    let rows: Vec<Vec<f64>> = (0..animals.len()).map(row).collect();
    for (one, other) in (0..rows.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let pairs = rows[one].iter().zip(&rows[other]);
        let mut opposites = pairs.filter(|(one, other)| (*one - *other).abs() == 1.0);
        assert!(
            opposites.nth(1).is_some(),
            "{} and {}",
            animals[one],
            animals[other]
        );
    }
}

#[test]
fn no_animal_contradicts_itself() {
    let table = Table::starter();
    for (animal, name) in table.animals().iter().enumerate() {
        for (question, needed) in NEEDS {
            let [has, has_needed] = [question, needed].map(|text| truth(&table, animal, text));
            assert!(!has || has_needed, "{name}: {question}");
        }
    }
}

#[test]
fn other_names_and_plurals_are_understood() {
    let table = Table::starter();
    let cases = [
        ("Ladybugs", Some("ladybird")),
        ("the wolves", Some("wolf")),
        ("mice", Some("mouse")),
        ("woodlice", Some("woodlouse")),
        ("puppies", Some("dog")),
        ("octopi", Some("octopus")),
        ("Canada geese", Some("goose")),
        ("T-Rex", Some("T. rex")),
        ("sea horse", Some("seahorse")),
        ("gray wolf", Some("wolf")),
        ("bass", Some("bass")),
        ("teapot", None),
        ("s", None),
        ("-", None),
    ];
    for (asked, animal) in cases {
        let found = table.find_animal(asked);
        assert_eq!(found.map(|row| table.animals()[row].as_str()), animal);
    }
}

#[test]
fn right_answers_find_every_animal_within_twenty_turns() {
    let rounds = rounds(0, &mut Rng::new(1));
    assert!(
        rounds
            .iter()
            .all(|round| round.is_found && round.turns <= 20)
    );
}

#[test]
fn wrong_answers_are_forgiven_without_silly_questions_or_guesses() {
    let (table, rng) = (Table::starter(), &mut Rng::new(1));
    let rounds = Vec::from_iter((0..3).flat_map(|_| rounds(10, rng)));
    let found = rounds.iter().filter(|round| round.is_found).count();
    // So few rounds can miss the true share by two in a hundred. The benchmark measures it closely.
    assert!(
        100 * found >= 88 * rounds.len(),
        "{found} of {}",
        rounds.len()
    );

    for Round {
        answers, guesses, ..
    } in &rounds
    {
        let place_of = |question: &str| answers.iter().position(|(text, _)| text == question);
        for (question, needed) in NEEDS {
            if let (Some(narrow), Some(broad)) = (place_of(question), place_of(needed)) {
                let was_settled = if broad < narrow {
                    !answers[broad].1
                } else {
                    answers[narrow].1
                };
                assert!(!was_settled, "{answers:?}");
            }
        }

        for &(guess, count) in guesses {
            let goes_against = |(text, said): &&(String, bool)| {
                let question = table.questions().iter().position(|one| one == text);
                table.chance_of_yes(guess, question.unwrap()) == Some(f64::from(!said))
            };
            let plain = answers[..count]
                .iter()
                .filter(|(text, _)| !text.starts_with(NARROWING));
            assert!(plain.filter(goes_against).count() <= 3, "{answers:?}");
        }
    }
}
