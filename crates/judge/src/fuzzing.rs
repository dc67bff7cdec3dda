//! An entry point for the fuzzer, which tests with random input. It is compiled only for fuzzing.

use crate::Referee;
use crate::referee::rules::{Heard, Next};

/// Gives `lines` to `referee` as if a bot had sent them, without starting a bot.
pub fn hear_lines<'a>(mut referee: impl Referee, mut lines: impl Iterator<Item = &'a str>) {
    let mut out = Vec::new();
    referee.write_start(&mut out);

    loop {
        match referee.proceed(&mut out) {
            Next::Moved => {}
            Next::Over(_) => return,
            Next::Listen => loop {
                match lines.next().map(|line| referee.hear(line, &mut out)) {
                    Some(Heard::Answer) => break,
                    Some(Heard::Other | Heard::Drawing) => {}
                    Some(Heard::Over(_)) | None => return,
                }
            },
        }
    }
}
