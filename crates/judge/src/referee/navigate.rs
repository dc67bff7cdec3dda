use parlour_core::text::counted;
use parlour_episode::navigate::Episode;
use parlour_navigate::{Action, Course, MoveType, Outcome, Run};

use super::rules::{Heard, Next, Rules, Ruling, look_up};
use crate::protocol::{self, NoFields};
use crate::{Game, Referee, Verdict};

pub(crate) const ANSWERS: [(&str, Action); 5] = [
    ("right", Action::Move(MoveType::Right)),
    ("up", Action::Move(MoveType::Up)),
    ("down", Action::Move(MoveType::Down)),
    ("none", Action::Move(MoveType::None)),
    ("stop", Action::Stop),
];

/// The bot senses its own tile, and answers with a move. A step is a turn.
#[derive(Clone, Debug)]
pub struct NavigateReferee {
    episode: Episode,
    answer: Option<Action>,
}

impl NavigateReferee {
    /// A game on `course`.
    pub fn new(course: Course) -> Self {
        Self {
            episode: Episode::new(course),
            answer: None,
        }
    }

    /// The current state of the run.
    pub fn run(&self) -> &Run {
        self.episode.run()
    }

    /// Plays a turn with `action`, instead of asking the bot.
    pub fn steer(&mut self, action: Action) {
        self.episode.step(action);
    }

    fn ruling(&self, outcome: Outcome) -> Ruling {
        let run = self.run();
        let (at, target) = (run.position(), run.course().target());
        let mut ruling = match outcome {
            Outcome::Reached => {
                let moves = counted(run.moves().len(), "move");
                Ruling::new(Verdict::Solved, format!("it reached the target in {moves}"))
            }
            Outcome::OutOfTurns if at == target => Ruling::new(
                Verdict::Failed,
                "it ran out of turns on the target. Answer `stop` there",
            ),
            Outcome::OutOfTurns => {
                let limit = run.turn_limit();
                Ruling::new(
                    Verdict::Failed,
                    format!("it passed the limit of {limit} turns, and was then at {at}"),
                )
            }
            _ => Ruling::new(
                Verdict::Failed,
                format!("it stopped at {at}, but the target is at {target}"),
            ),
        };
        if run.illegal_moves() > 0 {
            ruling.detail += &format!(" ({})", counted(run.illegal_moves(), "illegal move"));
        }
        ruling
    }
}

impl Referee for NavigateReferee {
    fn game(&self) -> Game {
        Game::Navigate
    }

    fn score(&self) -> f64 {
        self.run().moves().len() as f64
    }

    fn illegal_moves(&self) -> Option<usize> {
        Some(self.run().illegal_moves())
    }
}

impl Rules for NavigateReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        protocol::write_start(out, Game::Navigate, NoFields {});
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        if let Some(action) = self.answer.take() {
            self.episode.step(action);
            return Next::Moved;
        }
        if let Some(outcome) = self.run().outcome() {
            return Next::Over(self.ruling(outcome));
        }

        protocol::write_turn(out, self.episode.observe());
        Next::Listen
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        match look_up(line, &ANSWERS) {
            Ok(action) => self.answer = Some(action),
            Err(ruling) => return Heard::Over(ruling),
        }
        Heard::Answer
    }
}
