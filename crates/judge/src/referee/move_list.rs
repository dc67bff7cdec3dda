//! In maze and slide, a bot sends all its moves at once. This plays them one by one.

use parlour_core::Direction;

use super::rules::{Heard, Next, Ruling};
use crate::protocol::{self, NoFields};

/// An answer may always be this long. A very large maze allows more.
pub(super) const USUAL_MAX_ANSWER_BYTES: usize = 1 << 21;

#[derive(Clone, Debug, Default)]
pub(super) struct MoveList {
    answer: Option<Vec<Direction>>,
    played: usize,
}

impl MoveList {
    pub fn hear(&mut self, line: &str) -> Heard {
        let direction = |letter: char| Direction::from_letter(letter.to_ascii_uppercase());
        self.answer = line.trim().chars().map(direction).collect();
        match self.answer {
            Some(_) => Heard::Answer,
            None => Heard::Over(Ruling::no_answer(
                line,
                "one line of the letters U, D, L and R",
            )),
        }
    }

    /// Asks for the answer if it has not come, and otherwise gives its next move to `play`, with
    /// the move's number. Returns `None` once every move has been played.
    pub fn proceed(
        &mut self,
        out: &mut Vec<u8>,
        play: impl FnOnce(usize, Direction) -> Result<(), Ruling>,
    ) -> Option<Next> {
        let Some(answer) = &self.answer else {
            protocol::write_turn(out, NoFields {});
            return Some(Next::Listen);
        };
        if let Err(ruling) = play(self.played + 1, *answer.get(self.played)?) {
            return Some(Next::Over(ruling));
        }
        self.played += 1;
        Some(Next::Moved)
    }

    /// The moves that have been made.
    pub fn played(&self) -> &[Direction] {
        self.answer
            .as_ref()
            .map_or(&[], |answer| &answer[..self.played])
    }

    pub fn answer_length(&self) -> Option<usize> {
        self.answer.as_ref().map(Vec::len)
    }
}
