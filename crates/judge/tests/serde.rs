//! The `serde` feature, and options by name.

use std::time::Duration;

use parlour_judge::{Game, Language, Limits, Outcome, Verdict};
use serde_json::{from_value, json};

#[test]
fn an_outcome_keeps_its_form() {
    let outcome = Outcome::not_started("no such program");
    let form = json!({
        "verdict": "crashed",
        "score": null,
        "detail": "no such program",
        "error_lines": [],
    });
    assert_eq!(json!(outcome), form);
    assert_eq!(from_value::<Outcome>(form).unwrap(), outcome);
}

#[test]
fn settings_come_back_as_they_were() {
    let settings = (
        Game::Pacman,
        Language::Cpp,
        Limits::turn(Duration::from_secs(2)),
    );
    let form = json!(["pacman", "cpp", { "turn": { "secs": 2, "nanos": 0 } }]);
    assert_eq!(json!(settings), form);
    assert_eq!(from_value::<(_, _, _)>(form).ok(), Some(settings));
}

#[test]
fn options_are_shown_and_parsed_by_their_names() {
    assert_eq!(format!("{:>8}", Verdict::Failed), "  failed");
    assert_eq!("Mouse".parse(), Ok(Game::Mouse));
    assert_eq!("timeout".parse(), Ok(Verdict::Timeout));

    let error = "cobol".parse::<Language>().unwrap_err();
    let known = "python, cpp, rust, javascript, c, java";
    assert_eq!(error.to_string(), format!("`cobol` is not one of {known}"));
    assert_eq!(json!(Language::JavaScript), "javascript");
    assert_eq!(json!([Language::C, Language::Java]), json!(["c", "java"]));
}
