//! The `serde` feature, and options by name.

use std::fmt::Debug;

use parlour_core::Direction::{Left, Up};
use parlour_pacman::{Action, Cell, Difficulty, Format, GhostName, Level, Phase, Ways};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(json!(value), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[test]
fn values_keep_their_forms() {
    assert_form(Difficulty::Hard, json!("hard"));
    assert_form(GhostName::Inky, json!("inky"));
    assert_form(Phase::GameOver, json!("game-over"));
    assert_form(Action::Steer(Up), json!({ "steer": "up" }));
    assert_form(Ways::of(&[Left, Up]), json!(["up", "left"]));
    assert_form(Cell::POWER, json!("S"));
    assert_form(crate::pac(&["wpsw"]), json!("\n\n1\n4\nwpsw\n"));
}

#[test]
fn what_a_constructor_refuses_is_not_deserialized() {
    assert!(from_value::<Cell>(json!("!")).is_err());
    assert!(from_value::<Level>(json!("\n\n0\n4\n")).is_err());
}

#[test]
fn a_format_is_shown_and_parsed_by_its_name() {
    assert_eq!(Format::Lay.to_string(), "lay");
    assert_eq!("PAC".parse(), Ok(Format::Pac));
    let error = "txt".parse::<Format>().unwrap_err();
    assert_eq!(error.to_string(), "`txt` is not one of pac, lay");
}
