use parlour_core::Direction;
use parlour_core::text::counted;
use parlour_episode::slide::Episode;
use parlour_slide::{Board, BoardError, Solver};

use super::move_list::{MoveList, USUAL_MAX_ANSWER_BYTES};
use super::rules::{Heard, Next, Rules, Ruling};
use crate::built_in::best_solution;
use crate::protocol::{self, SlideStart};
use crate::{Game, Referee, Verdict};

/// The bot sees a board, and answers with moves that solve it. A step is one move of that answer.
#[derive(Clone, Debug)]
pub struct SlideReferee {
    episode: Episode,
    answer: MoveList,
}

impl SlideReferee {
    /// A game from `board`.
    ///
    /// # Errors
    ///
    /// If it cannot be solved.
    pub fn new(board: Board) -> Result<Self, BoardError> {
        Ok(Self {
            episode: Episode::new(board)?,
            answer: MoveList::default(),
        })
    }

    /// The current board.
    pub fn board(&self) -> &Board {
        self.episode.observe()
    }

    /// The moves that have been made.
    pub fn moves(&self) -> &[Direction] {
        self.answer.played()
    }

    /// How many moves the answer has, once it has come.
    pub fn answer_length(&self) -> Option<usize> {
        self.answer.answer_length()
    }

    fn ruling(&self) -> Ruling {
        let moves = counted(self.moves().len(), "move");
        if self.episode.ending().is_some() {
            Ruling::new(Verdict::Solved, format!("it solved the board in {moves}"))
        } else {
            Ruling::new(
                Verdict::Failed,
                format!(
                    "after {moves} the board is {}, which is not solved",
                    self.board()
                ),
            )
        }
    }
}

impl Referee for SlideReferee {
    fn game(&self) -> Game {
        Game::Slide
    }

    fn score(&self) -> f64 {
        self.moves().len() as f64
    }

    fn optimal(&self) -> Option<usize> {
        if self.board().size().area() > Solver::MAX_CELLS {
            return None;
        }
        Some(best_solution(self.episode.first_board())?.moves.len())
    }
}

impl Rules for SlideReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        let rows = self.board().tiles().chunks(self.board().size().width);
        let board = rows
            .map(|row| row.iter().map(|&tile| tile.into()).collect())
            .collect();
        protocol::write_start(out, Game::Slide, SlideStart { board });
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        let next = self.answer.proceed(out, |number, way| {
            if self.episode.step(way) {
                return Ok(());
            }
            let detail = format!(
                "move {number}, {}, is impossible with the blank at {}. A letter is the way that \
                 the tile goes, not the blank",
                way.letter(),
                self.episode.observe().blank()
            );
            Err(Ruling::new(Verdict::Failed, detail))
        });
        next.unwrap_or_else(|| Next::Over(self.ruling()))
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        self.answer.hear(line)
    }

    fn max_line_bytes(&self) -> usize {
        USUAL_MAX_ANSWER_BYTES
    }
}
