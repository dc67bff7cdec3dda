//! A finished solve: the board, the moves, and when each was made.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_core::text::quote;
use parlour_core::{Direction, Point, Size};
use parlour_slide::{Board, Solver};

/// The time between moves in a solve that comes without its times.
const USUAL_GAP: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    board: Board,
    moves: Vec<Direction>,
    /// When each move was made, counted from the first. It is `None` if that is not known.
    times: Option<Vec<Duration>>,
}

/// The end of a solve, played on a corner of the board that the optimal solver can take.
pub(super) struct Endgame {
    /// How many moves come before it.
    pub first_move: usize,
    /// The corner, numbered as a board of its own.
    pub board: Board,
}

impl Solve {
    pub(super) fn new(board: Board, moves: Vec<Direction>, times: Vec<Duration>) -> Self {
        let times = (times.len() == moves.len()).then_some(times);
        Self {
            board,
            moves,
            times,
        }
    }

    /// Reads moves such as `RRDL` or `R2 D L`, which must solve `board`. `gaps` lists the
    /// milliseconds before each move, and may be empty.
    pub fn read(board: Board, moves: &str, gaps: &str) -> Result<Self> {
        let (mut now, mut played) = (board.clone(), Vec::new());
        let text = moves.replace(|symbol: char| symbol.is_whitespace() || symbol == ',', "");
        let mut rest = text.chars();

        while let Some(letter) = rest.next() {
            let way = Direction::from_letter(letter.to_ascii_uppercase()).with_context(|| {
                format!(
                    "{} is not one of the moves U, D, L and R",
                    quote(&letter.to_string())
                )
            })?;
            let after = rest
                .as_str()
                .trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            let count = match &rest.as_str()[..rest.as_str().len() - after.len()] {
                "" => 1,
                digits => digits.parse().unwrap_or(usize::MAX),
            };
            for _ in 0..count {
                played.push(way);
                ensure!(
                    now.slide(way),
                    "at move {}, no tile can go {way}",
                    played.len()
                );
            }
            rest = after.chars();
        }
        ensure!(!played.is_empty(), "there are no moves");
        ensure!(
            now.is_solved(),
            "the moves do not solve the board; a letter is the way that the tile goes"
        );

        let mut time = Duration::ZERO;
        let times = gaps.split_whitespace().map(|gap| {
            time += Duration::from_millis(gap.parse::<u32>().ok()?.into());
            Some(time)
        });
        let times = times.collect::<Option<Vec<_>>>();
        let times = times.filter(|times| times.is_empty() || times.len() == played.len());
        Ok(Self::new(
            board,
            played,
            times.context("the times do not fit the moves")?,
        ))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn letters(&self) -> String {
        self.moves.iter().map(|way| way.letter()).collect()
    }

    /// The times as [`Self::read`] takes them.
    pub fn gaps(&self) -> String {
        let mut before = 0;
        let gaps = self.times.iter().flatten().map(|time| {
            let now = time.as_millis();
            now.saturating_sub(std::mem::replace(&mut before, now))
                .to_string()
        });
        Vec::from_iter(gaps).join(" ")
    }

    pub fn has_times(&self) -> bool {
        self.times.is_some()
    }

    /// When the move at `index` was made.
    pub(super) fn time_of(&self, index: usize) -> Duration {
        match &self.times {
            Some(times) => times[index],
            None => USUAL_GAP * index as u32,
        }
    }

    /// The longest end of the solve in which all but a small corner of the board stays in place. For
    /// a board of up to 16 cells, that is the whole solve.
    pub(super) fn endgame(&self) -> Endgame {
        let size = self.board.size();
        let mut board = Board::goal(size).expect("a board has this size");
        let mut corner = match size.area() <= Solver::MAX_CELLS {
            true => Point::new(0, 0),
            false => Point::new(size.width - 2, size.height - 2),
        };
        let size_from = |corner: Point| Size::new(size.width - corner.x, size.height - corner.y);

        let mut first_move = self.moves.len();
        for way in self.moves.iter().rev() {
            let Some(tile) = board.mover(way.opposite()) else {
                break;
            };
            let wider = Point::new(corner.x.min(tile.x), corner.y.min(tile.y));
            if size_from(wider).area() > Solver::MAX_CELLS {
                break;
            }
            board.slide(way.opposite());
            (corner, first_move) = (wider, first_move - 1);
        }

        let part = size_from(corner);
        let tiles = part.points().map(|cell| {
            let cell = Point::new(cell.x + corner.x, cell.y + corner.y);
            let home = usize::from(board.tiles()[size.index_of(cell)]).checked_sub(1);
            home.map_or(0, |home| {
                let home = size.point_at(home);
                1 + part.index_of(Point::new(home.x - corner.x, home.y - corner.y))
            })
        });
        Endgame {
            first_move,
            board: Board::from_tiles(part, &Vec::from_iter(tiles))
                .expect("only the corner's own tiles have moved in it"),
        }
    }
}

/// Moves a second. There is no such figure for a solve that took no time.
pub fn pace(moves: usize, time: Duration) -> Option<f64> {
    (!time.is_zero()).then(|| moves as f64 / time.as_secs_f64())
}

/// [`pace`] as it is shown.
pub fn pace_in_words(pace: Option<f64>) -> String {
    pace.map_or("-".to_owned(), |pace| format!("{pace:.1}"))
}
