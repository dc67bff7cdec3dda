//! The names of the dialects, and the JSON that the `serde` feature writes and reads.

use parlour_animals::{Action, Dialect, Guesser, Quiz, Summary, Surprise, Tree};
use serde_json::{from_value, json};

#[test]
fn a_dialect_has_one_name_everywhere() {
    for (dialect, name) in [
        (Dialect::Classic, "classic"),
        (Dialect::OneLine, "one-line"),
        (Dialect::TwoLine, "two-line"),
        (Dialect::Tabbed, "tabbed"),
    ] {
        assert_eq!(dialect.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(dialect));
        assert_eq!(json!(dialect), name);
        assert_eq!(from_value::<Dialect>(json!(name)).unwrap(), dialect);
    }
    assert_eq!(
        "csv".parse::<Dialect>().unwrap_err().to_string(),
        "`csv` is not one of classic, one-line, two-line, tabbed"
    );
}

#[test]
fn a_game_can_be_played_through_json() {
    let mut guesser = Guesser::new("animal,Fur\ncat,y\neel,n".parse().unwrap());
    assert_eq!(
        json!(guesser.leaders(1)),
        json!([{"animal": "cat", "chance": 0.5}])
    );

    for (prompt, action) in [
        (json!("play"), json!("yes")),
        (json!({"question": "Fur?"}), json!("not-sure")),
        (json!({"guess": "cat"}), json!("no")),
        (json!({"guess": "eel"}), json!("no")),
        (json!("name"), json!({"say": "yak"})),
        (
            json!({"separate": {"animal": "yak", "guess": "cat"}}),
            json!("back"),
        ),
    ] {
        assert_eq!(json!(guesser.prompt()), prompt);
        let read: Action = from_value(action.clone()).unwrap();
        assert_eq!(json!(read), action);
        guesser.apply(read);
    }
}

#[test]
fn summaries_and_surprises_read_back() {
    let tree: Tree = "QFur?\nAeel\nAcat".parse().unwrap();
    let summary = json!({"animals": 2, "questions": 1, "height": 1, "mean_depth": 1.0});
    assert_eq!(json!(tree.summary().unwrap()), summary);
    assert_eq!(from_value::<Summary>(summary).ok(), tree.summary().ok());

    let surprise = json!({"question": "Fur?", "said": true});
    let read: Surprise = from_value(surprise.clone()).unwrap();
    assert_eq!(json!(read), surprise);
}
