use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use parlour_episode::navigate::Observation;
use parlour_navigate::{Action, MazeMove, Navigator};

use super::BuiltInBot;
use crate::protocol::{self, Incoming, NoFields};
use crate::referee::NAVIGATE_ANSWERS;

pub(super) struct NavigatorBot<N>(pub N);

impl<N: Navigator + Send> BuiltInBot for NavigatorBot<N> {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        say.extend(answer(&mut self.0, line).map(String::from));
    }
}

/// Runs `navigator` as a bot. It reads the judge's messages from standard input and answers on
/// standard output, until the input ends.
///
/// # Errors
///
/// If either stream fails.
pub fn serve_navigator(mut navigator: impl Navigator) -> io::Result<()> {
    for line in io::stdin().lock().lines() {
        if let Some(answer) = answer(&mut navigator, &line?) {
            let mut output = io::stdout().lock();
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

fn answer(navigator: &mut impl Navigator, line: &str) -> Option<&'static str> {
    let Incoming::Turn(seen) = protocol::read::<NoFields, Observation>(line)? else {
        navigator.reset();
        return None;
    };

    let mut senses = MazeMove::from(seen);
    let action = match navigator.do_move(&mut senses) {
        true => Action::Move(senses.requested()),
        false => Action::Stop,
    };
    NAVIGATE_ANSWERS
        .iter()
        .find(|&&(_, meaning)| meaning == action)
        .map(|&(word, _)| word)
}
