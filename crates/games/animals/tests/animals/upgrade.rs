//! A player's table from the first release, brought up to date.

use parlour_animals::{Action, Guesser, Prompt, Quiz, Table};

const FIRST_EDITION: &str = include_str!("../../data/first-edition.csv");
const MAMMAL: &str = "Is it a mammal?";
const BRITAIN: &str = "Does it live wild in Britain?";

fn upgraded(source: &str) -> (Table, String) {
    let mut written = Vec::new();
    let table = Table::upgrade(source.as_bytes(), &mut written).unwrap();
    (table, String::from_utf8(written).unwrap())
}

fn chance(table: &Table, animal: &str, question: &str) -> Option<f64> {
    let animal = table.animals().iter().position(|name| name == animal);
    let question = table.questions().iter().position(|text| text == question);
    table.chance_of_yes(animal.unwrap(), question.unwrap())
}

/// The first edition with a question, two animals and an answer taught, and the flea deleted.
fn taught() -> String {
    let blanks = ",".repeat(105);
    let (header, rows) = FIRST_EDITION.split_once('\n').unwrap();
    let rows = rows.lines().filter(|row| !row.starts_with("flea,"));
    let rows = String::from_iter(rows.map(|row| format!("{row},\n")));

    format!("{header},Is it frumious?\n{rows}snark,0.6{blanks},y\nBeagles,n{blanks},\n")
        .replace("\nbat,y,", "\nbat,0.75,")
}

#[test]
fn an_untaught_table_gets_every_answer_of_the_new_one() {
    let (table, starter) = (upgraded(FIRST_EDITION).0, Table::starter());
    assert_eq!(table.animals().len(), starter.animals().len());

    for (row, animal) in starter.animals().iter().enumerate().step_by(5) {
        for (column, question) in starter.questions().iter().enumerate() {
            assert_eq!(
                chance(&table, animal, question),
                starter.chance_of_yes(row, column)
            );
        }
    }
}

#[test]
fn all_that_was_taught_or_deleted_stays_so() {
    let (table, written) = upgraded(&taught());
    assert_eq!(chance(&table, "bat", MAMMAL), Some(0.75));
    assert_eq!(chance(&table, "snark", MAMMAL), Some(0.6));
    assert_eq!(chance(&table, "snark", "Is it frumious?"), Some(1.0));
    assert_eq!(chance(&table, "robin", BRITAIN), Some(1.0));
    assert_eq!(table.find_animal("flea"), None);

    // The player's own beagle keeps their answer, and is not joined by a second.
    assert_eq!(chance(&table, "Beagles", MAMMAL), Some(0.0));
    assert_eq!(chance(&table, "Beagles", "Does it bark?"), Some(1.0));
    assert_eq!(table.animals().len(), Table::starter().animals().len());

    assert!(!table.can_be_upgraded());
    assert_eq!(upgraded(&written), (table, written));
}

#[test]
fn the_first_edition_is_recognised_in_any_letter_case() {
    let (header, rows) = FIRST_EDITION.split_once('\n').unwrap();
    let (table, _) = upgraded(&format!("{}\n{rows}", header.to_uppercase()));
    let usual = upgraded(FIRST_EDITION).0;

    assert_eq!(table.animals(), usual.animals());
    assert_eq!(table.questions().len(), usual.questions().len());
}

#[test]
fn a_table_of_ones_own_is_left_alone() {
    let source = "My pets\nanimal;Is it a mammal?\ncat;y\n";
    assert_eq!(upgraded(source).1, source);
}

#[test]
fn a_question_about_one_country_is_never_asked() {
    let source = format!("animal,{BRITAIN}\nrobin,y\ntoucan,n");
    let mut guesser = Guesser::new(source.parse().unwrap());
    guesser.apply(Action::Yes);
    assert_eq!(guesser.prompt(), Prompt::Guess("robin"));
}
