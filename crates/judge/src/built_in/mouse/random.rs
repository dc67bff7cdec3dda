//! The `random` mouse.

use std::collections::VecDeque;

use parlour_core::Rng;

use super::{ASK_IF_FINISHED, UNFINISHED, is_about_a_move, say_all};
use crate::built_in::BuiltInBot;

const QUESTIONS: [&str; 4] = ["wallLeft", "wallFront", "wallRight", ASK_IF_FINISHED];
/// The commands that turn the mouse to its left, front and right, in the order of `QUESTIONS`.
const TURNS: [&[&str]; 3] = [&["turnLeft"], &[], &["turnRight"]];
const TURN_BACK: &[&str] = &["turnLeft", "turnLeft"];

/// A mouse that asks about the walls around it, and then moves to an open side at random.
pub(in crate::built_in) struct RandomBot {
    rng: Rng,
    replies: Vec<String>,
}

impl RandomBot {
    pub fn new(rng: Rng) -> Self {
        Self {
            rng,
            replies: Vec::new(),
        }
    }
}

impl BuiltInBot for RandomBot {
    fn begin(&mut self, say: &mut VecDeque<String>) {
        self.replies.clear();
        say_all(say, &QUESTIONS);
    }

    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        if is_about_a_move(line) {
            return;
        }
        self.replies.push(line.to_owned());
        if self.replies.len() < QUESTIONS.len() || line != UNFINISHED {
            return;
        }

        let open: Vec<&[&str]> = TURNS
            .into_iter()
            .zip(&self.replies)
            .filter(|(_, is_wall)| *is_wall == "false")
            .map(|(turn, _)| turn)
            .collect();
        say_all(say, self.rng.choose(&open).unwrap_or(&TURN_BACK));
        say_all(say, &["moveForward"]);
        self.begin(say);
    }
}
