//! The forgiving guesser.

use parlour_animals::{Action, Event, Guesser, MAX_TURNS, Prompt, Quiz, Table};

use crate::{play, truth};

#[test]
fn a_round_ends_with_a_guess_when_its_turns_run_out_and_never_repeats_itself() {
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
    for like in (0..table.animals().len()).step_by(23) {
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

const DOGS: &str = "animal,Barks,Spots,Is it a particular kind of dog
cat,n,n,n
hen,n,n,n
dog,y,n,n
Dalmatian,y,y,y
poodle,y,n,y";

/// A game that has just been told that the animal barks.
fn after_barks() -> Guesser {
    let mut guesser = Guesser::new(DOGS.parse().unwrap()).narrowing(true);
    guesser.apply(Action::Yes);
    assert_eq!(guesser.prompt(), Prompt::Question("Barks?"));
    guesser.apply(Action::Yes);
    guesser
}

fn guessed(event: Option<Event<parlour_animals::Findings>>) -> String {
    let Some(Event::Guessed(Some(findings))) = event else {
        panic!("the round did not end with a right guess");
    };
    findings.animal().to_owned()
}

#[test]
fn a_kind_is_guessed_and_then_narrowed() {
    let mut guesser = after_barks();
    assert_eq!(guesser.prompt(), Prompt::Guess("dog"));
    assert_eq!(guesser.apply(Action::Yes), None);
    let narrowing = Prompt::Question("Is it a particular kind of dog?");
    assert_eq!(guesser.prompt(), narrowing);

    assert_eq!(guessed(guesser.clone().apply(Action::No)), "dog");

    guesser.apply(Action::Yes);
    guesser.apply(Action::Back);
    assert_eq!(guesser.prompt(), narrowing);
    guesser.apply(Action::Yes);
    if guesser.prompt() == Prompt::Question("Spots?") {
        guesser.apply(Action::No);
    }
    assert_eq!(guessed(guesser.apply(Action::Yes)), "poodle");
}

#[test]
fn a_breed_that_is_taught_joins_its_kind() {
    let mut guesser = after_barks();
    guesser.apply(Action::Yes);
    guesser.apply(Action::Yes);
    let (_, findings) = play(&mut guesser, "pug", "Is its face flat", |_| false);

    let table = guesser.table();
    let pug = table.find_animal(findings.animal()).unwrap();
    assert!(truth(table, pug, "Is it a particular kind of dog?"));
}

#[test]
fn probably_counts_for_less_than_yes_and_is_learned_as_a_chance() {
    let table: Table = "animal,Fur,Wet\ncat,y,\neel,n,y\nhen,n,n".parse().unwrap();
    let chance_of_cat = |answer: Action| {
        let mut guesser = Guesser::new(table.clone());
        guesser.apply(Action::Yes);
        assert_eq!(guesser.prompt(), Prompt::Question("Fur?"));
        guesser.apply(answer);
        let leaders = guesser.leaders(3);
        leaders
            .iter()
            .find(|one| one.animal == "cat")
            .unwrap()
            .chance
    };
    let answers = [
        Action::No,
        Action::ProbablyNot,
        Action::NotSure,
        Action::Probably,
        Action::Yes,
    ];
    assert!(
        answers
            .map(chance_of_cat)
            .is_sorted_by(|one, next| one < next)
    );

    let mut guesser = Guesser::new(table);
    guesser.apply(Action::Yes);
    guesser.apply(Action::Probably);
    while guesser.prompt() != Prompt::Name {
        guesser.apply(Action::ProbablyNot);
    }
    guesser.apply(Action::Say("Cats".to_owned()));

    let table = guesser.table();
    assert_eq!(table.animals().len(), 3);
    assert_eq!(
        [0, 1].map(|column| table.chance_of_yes(0, column)),
        [Some(1.0), Some(0.25)]
    );
    assert!(guesser.surprises().is_empty());
}
