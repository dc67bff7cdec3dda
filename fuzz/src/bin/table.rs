//! Fuzzes tables of animals. A table that is read must become a tree, and learn a new animal,
//! without losing any animal.

#![no_main]

use parlour_animals::{Action, Event, Guesser, Prompt, Quiz, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(table) = Table::read(bytes) else {
        return;
    };
    assert_eq!(
        table.to_tree().0.summary().unwrap().animals,
        table.animals().len()
    );

    let mut guesser = Guesser::new(table);
    let findings = loop {
        let action = match guesser.prompt() {
            Prompt::Guess(_) => Action::No,
            Prompt::Name | Prompt::Separate { .. } => Action::Say("=a, \"b\"; c".into()),
            _ => Action::Yes,
        };
        if let Some(findings) = guesser.apply(action).and_then(Event::into_lesson) {
            break findings;
        }
    };

    // An error here is fine, since the file is then left as it was.
    if let Ok(amended) = Table::amend(bytes, &[findings], std::io::sink()) {
        assert_eq!(amended.animals(), guesser.table().animals());
    }
});
