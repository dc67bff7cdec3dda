//! A way in for the fuzzer, which is only built for it.

use crate::Referee;
use crate::referee::rules::{Heard, Next};

/// Gives `referee` these lines as a bot's, without starting one.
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
