//! The forgiving guesser, and the starter table.

use parlour_animals::{Action, Guesser, MAX_TURNS, Prompt, Quiz, Table};
use parlour_core::Rng;

use crate::{play, truth};

#[test]
fn the_starter_table_is_whole_and_no_two_animals_are_alike() {
    let table = Table::starter();
    let (animals, questions) = (table.animals().len(), table.questions().len());
    assert!(animals >= 150 && questions >= 40 && table.warnings().is_empty());

    let chance = |animal, question| table.chance_of_yes(animal, question).unwrap();
    for (one, other) in (0..animals).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let is_opposite =
            |&question: &usize| (chance(one, question) - chance(other, question)).abs() == 1.0;
        let differences = (0..questions).filter(is_opposite).count();
        assert!(
            differences >= 2,
            "{} and {}",
            table.animals()[one],
            table.animals()[other]
        );
    }
}

/// The share of rounds won against a player who gets `wrong_percent` of the answers wrong.
fn share_found(wrong_percent: usize, rounds: usize) -> f64 {
    let (table, mut rng) = (Table::starter(), Rng::new(1));
    let count = rounds * table.animals().len();
    let animals = table.animals().iter().enumerate().cycle().take(count);

    let found = animals.filter(|&(animal, name)| {
        let says = |question: &str| truth(&table, animal, question) != rng.chance(wrong_percent);
        play(&mut Guesser::new(table.clone()), name, "", says).0
    });
    found.count() as f64 / count as f64
}

#[test]
fn right_answers_find_every_starter_animal() {
    assert_eq!(share_found(0, 1), 1.0);
}

#[test]
fn nine_in_ten_are_found_with_a_tenth_of_the_answers_wrong() {
    let share = share_found(10, 5);
    assert!(share >= 0.9, "{share}");
}

#[test]
fn a_round_ends_after_twenty_turns_with_a_guess_and_never_repeats_itself() {
    for action in [Action::No, Action::NotSure] {
        let mut guesser = Guesser::new(Table::starter());
        guesser.apply(Action::Yes);

        let mut asked = Vec::new();
        while guesser.prompt() != Prompt::Name {
            let prompt = format!("{:?}", guesser.prompt());
            assert!(!asked.contains(&prompt));
            asked.push(prompt);
            guesser.apply(action.clone());
        }
        assert!(asked.len() == MAX_TURNS && asked[MAX_TURNS - 1].starts_with("Guess"));
    }
}

#[test]
fn not_sure_changes_no_chance_and_going_back_undoes_an_answer() {
    let mut guesser = Guesser::new(Table::starter());
    for action in [Action::Yes, Action::No, Action::Yes] {
        guesser.apply(action);
    }
    let before = guesser.clone();

    guesser.apply(Action::NotSure);
    assert_eq!(guesser.leaders(200), before.leaders(200));
    guesser.apply(Action::Yes);
    assert_ne!(guesser.leaders(200), before.leaders(200));

    guesser.apply(Action::Back);
    guesser.apply(Action::Back);
    assert_eq!(
        (guesser.prompt(), guesser.leaders(200)),
        (before.prompt(), before.leaders(200))
    );
}

#[test]
fn the_one_wrong_answer_is_the_one_surprise() {
    let table = Table::starter();
    let (mut guesser, mut first) = (Guesser::new(table.clone()), None);
    let giraffe = table.find_animal("a Giraffe").unwrap();

    let (was_found, _) = play(&mut guesser, "giraffe", "", |question| {
        let is_first = first.get_or_insert(question.to_owned()) == question;
        truth(&table, giraffe, question) != is_first
    });
    let surprises = Vec::from_iter(
        guesser
            .surprises()
            .iter()
            .map(|surprise| &surprise.question),
    );
    assert!(was_found);
    assert_eq!(surprises, [&first.unwrap()]);
}

#[test]
fn an_animal_that_was_taught_is_found_the_next_time() {
    let table = Table::starter();
    for like in (0..table.animals().len()).step_by(7) {
        let mut guesser = Guesser::new(table.clone());
        let says = |question: &str| question == "Is it a snark?" || truth(&table, like, question);

        assert!(!play(&mut guesser, "snark", "Is it a snark", says).0);
        assert!(
            play(&mut guesser, "snark", "", says).0,
            "{}",
            table.animals()[like]
        );
    }
}
