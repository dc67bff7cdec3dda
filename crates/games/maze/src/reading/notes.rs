//! What the lines round a maze say about its size and its ends.
//!
//! A position may be a row and a column or an x and a y, and may count from 0 or from 1. All four
//! meanings are tried, and any that puts an end in a wall is dropped. If the best of the rest still
//! disagree, the position is not used.

use parlour_core::text::quote;
use parlour_core::{Point, Size};

use super::marks::{ADVICE, Marks};
use crate::outline::is_walled;
use crate::{Maze, ReadError};

const START_WORDS: [&str; 6] = ["start", "begin", "entr", "source", "src", "origin"];
const GOAL_WORDS: [&str; 6] = ["end", "exit", "goal", "finish", "target", "dest"];

type Pair = [usize; 2];

#[derive(Default)]
pub(super) struct Notes {
    /// The numbers from lines that have only numbers, without those that give the size.
    numbers: Vec<usize>,
    /// The positions after a word such as `start` or `exit`.
    labelled: [Option<Pair>; 2],
    /// Whether the size gives the rows first, if that can be told.
    is_rows_first: Option<bool>,
    has_size: bool,
}

impl Notes {
    /// # Errors
    ///
    /// If the notes give a size with the right width but too many rows, so that the file seems to
    /// be cut short.
    pub fn read(notes: &[&str], size: Size) -> Result<Self, ReadError> {
        let mut found = Self::default();
        let lines = || {
            notes
                .iter()
                .flat_map(|note| note.lines())
                .map(without_comment)
        };

        let is_bare =
            |line: &&str| !line.contains(|next: char| next.is_alphabetic() && next != 'x');
        found.numbers = lines().filter(is_bare).flat_map(numbers_in).collect();
        found.labelled = [START_WORDS, GOAL_WORDS]
            .map(|words| notes.iter().find_map(|note| labelled(note, &words)));
        found.take_size(size)?;
        Ok(found)
    }

    /// Fills in the ends that `marks` lacks, or says why it cannot.
    pub fn complete(&self, marks: &mut Marks, maze: &Maze, is_in_cells: bool) {
        if marks.is_complete() {
            return;
        }
        let mut pairs = match (self.labelled, &self.numbers[..]) {
            ([None, None], [] | [_]) => return,
            ([None, None], &[a, b, c, d]) => [Some([a, b]), Some([c, d])],
            ([None, None], &[a, b]) if self.has_size && marks.start.is_some() => {
                [None, Some([a, b])]
            }
            ([None, None], &[a, b]) if self.has_size => [Some([a, b]), None],
            ([None, None], _) => return self.give_up(marks, maze),
            (labelled, _) => labelled,
        };
        pairs[0] = pairs[0].filter(|_| marks.start.is_none());
        pairs[1] = pairs[1].filter(|_| marks.goals.is_empty());
        if pairs == [None, None] {
            return;
        }

        match self.place(pairs, maze, is_in_cells) {
            Some(ends) => {
                marks.overrule(ends[0], ends[1]);
                let names = [&mut marks.start_name, &mut marks.goal_name];
                for (name, _) in names.into_iter().zip(ends).filter(|(_, end)| end.is_some()) {
                    *name = name
                        .take()
                        .map(|place| format!("{place} (given in the file)"));
                }
            }
            None => self.give_up(marks, maze),
        }
    }

    fn take_size(&mut self, size: Size) -> Result<(), ReadError> {
        let Size { width, height } = size;
        // A size may count cells, and may leave out the outer wall.
        let fits = |given: usize, tiles: usize| {
            [tiles, tiles / 2, tiles.saturating_sub(2)].contains(&given)
        };
        let cut_short = |given: String| {
            ReadError::Malformed(format!(
                "its size is given as {given}, but it has only {height} rows; is it cut short?"
            ))
        };

        // Sizes and positions are pairs. If one number is left over, the first is the number of
        // mazes in the file, or the side of a square maze.
        let is_odd = self.numbers.len() % 2 == 1;
        let skipped = usize::from(is_odd && self.numbers[0] == 1);
        let used = match self.numbers[skipped..] {
            [side, ..] if is_odd && skipped == 0 && fits(side, height) => 1,
            [side] if side == width && side > height => return Err(cut_short(side.to_string())),
            [a, b, ..] if (a == width && b > height) || (b == width && a > height) => {
                return Err(cut_short(format!("{a} by {b}")));
            }
            [a, b, ..] => {
                let is_rows_first = fits(a, height) && fits(b, width);
                let is_columns_first = fits(a, width) && fits(b, height);
                self.is_rows_first = (is_rows_first != is_columns_first).then_some(is_rows_first);
                2 * usize::from(is_rows_first || is_columns_first)
            }
            _ => 0,
        };
        self.has_size = used > 0;
        self.numbers.drain(..skipped + used);
        Ok(())
    }

    fn place(
        &self,
        pairs: [Option<Pair>; 2],
        maze: &Maze,
        is_in_cells: bool,
    ) -> Option<[Option<Point>; 2]> {
        let mut ways: Vec<(bool, [Option<Point>; 2])> = Vec::new();
        for (is_rows_first, first) in [(true, 0), (false, 0), (true, 1), (false, 1)] {
            let along = |given: usize| {
                let index = given.checked_sub(first).unwrap_or(usize::MAX);
                if is_in_cells {
                    index.saturating_mul(2).saturating_add(1)
                } else {
                    index
                }
            };
            let ends = pairs.map(|pair| {
                pair.map(|[a, b]| match is_rows_first {
                    true => Point::new(along(b), along(a)),
                    false => Point::new(along(a), along(b)),
                })
            });
            if ends.iter().flatten().all(|&end| maze.is_open(end)) {
                ways.push((is_rows_first, ends));
            }
        }

        // Prefer the ways that put the ends in doors. Then prefer those that have rows and columns
        // in the same order as the size does.
        let size = maze.size();
        let doors = |ends: &[Option<Point>; 2]| {
            ends.iter()
                .flatten()
                .filter(|&&end| size.is_on_border(end))
                .count()
        };
        if is_walled(maze) {
            let most = ways.iter().map(|(_, ends)| doors(ends)).max()?;
            ways.retain(|(_, ends)| doors(ends) == most);
        }
        if ways
            .iter()
            .any(|&(order, _)| Some(order) == self.is_rows_first)
        {
            ways.retain(|&(order, _)| Some(order) == self.is_rows_first);
        }

        let (_, ends) = *ways.first()?;
        ways.iter().all(|(_, other)| *other == ends).then_some(ends)
    }

    /// Records a doubt about numbers that could not be used as ends. There is no doubt if the maze
    /// has exactly two doors, and the numbers do not look like two positions.
    fn give_up(&self, marks: &mut Marks, maze: &Maze) {
        let size = maze.size();
        let doors = size.openings(|tile| maze.is_open(tile));
        if self.labelled == [None, None]
            && self.numbers.len() != 4
            && doors.len() == 2
            && is_walled(maze)
        {
            return;
        }

        let numbers = self
            .labelled
            .iter()
            .flatten()
            .flatten()
            .chain(&self.numbers);
        let numbers = Vec::from_iter(numbers.take(16).map(usize::to_string)).join(" ");
        marks.doubt = Some(format!(
            "the numbers {} may say where its ends are, but not clearly which tiles they mean; {ADVICE}",
            quote(&numbers)
        ));
    }
}

/// The part of a line such as `8 10 // size` that has its numbers.
fn without_comment(line: &str) -> &str {
    let after = line
        .rsplit("*/")
        .next()
        .filter(|after| !after.trim().is_empty());
    after
        .unwrap_or(line)
        .split(['#', '/'])
        .next()
        .unwrap_or_default()
}

/// Whether `text` gives a position after a word such as `start` or `exit`.
pub(super) fn names_an_end(text: &str) -> bool {
    let mut worded = text
        .lines()
        .filter(|line| line.contains(char::is_alphabetic));
    worded.any(|line| {
        labelled(line, &START_WORDS)
            .or(labelled(line, &GOAL_WORDS))
            .is_some()
    })
}

fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    let runs = text.split(|next: char| !next.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
        .map(|run| run.parse().unwrap_or(usize::MAX))
}

/// The two numbers that closely follow a word that starts with one of `words`.
fn labelled(note: &str, words: &[&str]) -> Option<Pair> {
    let pieces = note
        .split(|next: char| !next.is_alphanumeric())
        .filter(|piece| !piece.is_empty());
    let pieces: Vec<String> = pieces.map(str::to_lowercase).collect();
    let is_filler = |piece: &&String| {
        [
            "x", "y", "r", "c", "row", "col", "column", "at", "is", "pos", "position", "point",
        ]
        .contains(&piece.as_str())
    };

    (0..pieces.len()).find_map(|index| {
        words.iter().find(|word| pieces[index].starts_with(*word))?;
        let mut after = pieces[index + 1..]
            .iter()
            .take(6)
            .filter(|piece| !is_filler(piece));
        Some([after.next()?.parse().ok()?, after.next()?.parse().ok()?])
    })
}
