use parlour_core::Direction;
use parlour_episode::pacman::Observation;
use parlour_pacman::{Game as Pacman, GhostChoice, GhostName};

use super::pacman::ANSWERS;
use super::rules::{Heard, Next, Rules, Ruling, look_up};
use crate::protocol::{self, GhostTurn, PacmanStart};
use crate::{Game, Referee, Verdict};

/// Puts one question after another to the ghosts' bot. The game itself is held by someone else. A
/// step is an answer.
pub(crate) struct GhostReferee {
    start: PacmanStart,
    /// The pellets that the bot believes to be left.
    known_pellets: Vec<u64>,
    score: u64,
    question: Option<GhostTurn>,
    /// The bot's answer, until it is taken. The answer `none` is `Some(None)`.
    answer: Option<Option<Direction>>,
    ruling: Option<Ruling>,
}

impl GhostReferee {
    pub fn new(game: &Pacman) -> Self {
        Self {
            start: PacmanStart::of(game),
            known_pellets: game.pellet_bits().to_vec(),
            score: game.score(),
            question: None,
            answer: None,
            ruling: None,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Makes it the bot's turn to choose for `ghost`.
    pub fn ask(&mut self, game: &Pacman, ghost: GhostName, choice: GhostChoice) {
        let seen = Observation::of(game);
        self.score = seen.score;
        self.question = Some(GhostTurn {
            ghost,
            at: protocol::position(choice.at),
            legal: choice.ways,
            score: seen.score,
            lives: seen.lives,
            pacman: seen.pacman,
            ghosts: seen.ghosts.into_iter().flatten().collect(),
            eaten: self.take_eaten(game),
            fruit: seen.fruit.map(protocol::position),
            tick: seen.tick,
            fright_ticks: seen.fright_ticks,
        });
    }

    /// The ghost that the bot has answered for, and the way that it chose.
    pub fn take_answer(&mut self) -> Option<(GhostName, Option<Direction>)> {
        let way = self.answer.take()?;
        Some((self.question.take()?.ghost, way))
    }

    /// Ends the game. The ghosts have won unless Pac-Man has cleared the level.
    pub fn conclude(&mut self, has_pacman_won: bool, score: u64) {
        self.score = score;
        self.ruling = Some(match has_pacman_won {
            true => Ruling::new(Verdict::Failed, "Pac-Man cleared the level"),
            false => Ruling::new(Verdict::Solved, "Pac-Man did not clear the level"),
        });
    }

    fn take_eaten(&mut self, game: &Pacman) -> Vec<protocol::Position> {
        let width = game.level().size().width;
        let mut eaten = Vec::new();

        let words = self.known_pellets.iter_mut().zip(game.pellet_bits());
        for (index, (known, &left)) in words.enumerate() {
            let mut gone = *known & !left;
            while gone != 0 {
                let cell = 64 * index + gone.trailing_zeros() as usize;
                eaten.push([cell % width, cell / width]);
                gone &= gone - 1;
            }
            *known = left;
        }
        eaten
    }
}

impl Referee for GhostReferee {
    fn game(&self) -> Game {
        Game::Ghosts
    }

    fn score(&self) -> f64 {
        self.score as f64
    }
}

impl Rules for GhostReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        protocol::write_start(out, Game::Ghosts, &self.start);
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        if let Some(ruling) = self.ruling.take() {
            return Next::Over(ruling);
        }
        match &self.question {
            Some(question) if self.answer.is_none() => {
                protocol::write_turn(out, question);
                Next::Listen
            }
            _ => Next::Moved,
        }
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        let way = match look_up(line, &ANSWERS) {
            Ok(way) => way,
            Err(ruling) => return Heard::Over(ruling),
        };
        if let (Some(way), Some(turn)) = (way, &self.question)
            && !turn.legal.contains(way)
        {
            let legal = Vec::from_iter(turn.legal.iter().map(Direction::name)).join(" or ");
            let (ghost, at) = (turn.ghost.name(), protocol::point(turn.at));
            let detail = format!("it sent {ghost} {way} at {at}, where he can only go {legal}");
            return Heard::Over(Ruling::new(Verdict::Protocol, detail));
        }
        self.answer = Some(way);
        Heard::Answer
    }
}
