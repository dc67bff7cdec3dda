//! The puzzle's pixels, and which of them a routine got wrong.

use std::collections::BTreeSet;

use anyhow::Result;
use parlour_core::text::counted;
use parlour_core::{Point, Rng, Size};
use parlour_slide::CELL_PIXELS;

use super::board::Call;
use crate::Picture;
use crate::feedback::verbatim;

const SIDE: usize = 4 * CELL_PIXELS;
/// The frame lies in the middle of this many words, so that a write beyond its edge is seen too.
pub(super) const WORDS: usize = 1 << 17;
const FRAME_START: usize = 150 * SIDE;
/// These bits of each pixel are random, so that a pixel from the wrong place is wrong even in a
/// patch of one colour. The eye cannot see them.
const NOISE: u32 = 0xFF03_0303;

/// The index of a cell's first word.
pub(super) fn word_of(cell: Point) -> usize {
    FRAME_START + CELL_PIXELS * (cell.y * SIDE + cell.x)
}

pub(super) struct Screen {
    /// The pixels as right routines would have left them. Each call starts from these, so that one
    /// routine's fault cannot spoil the test of the other.
    words: Vec<u32>,
    is_wrong: Vec<bool>,
}

/// What a call did to the pixels.
pub(super) struct Changes {
    pub has_drawn: bool,
    /// Feedback on the wrong pixels inside the cell, and on those outside it.
    pub inside: Option<String>,
    pub outside: Option<String>,
}

/// A pixel that is wrong. Its row and column count from the cell's first pixel.
struct Wrong {
    row: isize,
    column: isize,
    before: u32,
    wanted: u32,
    got: u32,
}

impl Screen {
    pub fn new(blank: Point) -> Self {
        let mut frame = parlour_slide::Picture::Balloon.paint(Size::new(4, 4));
        frame.fill_cell(blank, parlour_slide::WHITE);

        let mut words = vec![0; WORDS];
        words[FRAME_START..][..SIDE * SIDE].copy_from_slice(frame.pixels());
        let mut rng = Rng::new(1);
        for word in &mut words {
            *word = *word & !NOISE | rng.next_u64() as u32 & NOISE;
        }
        Self {
            words,
            is_wrong: vec![false; WORDS],
        }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.words
    }

    /// Takes the `words` that a call left, and compares them with what it should have.
    pub fn accept(&mut self, call: Call, words: Vec<u32>) -> Changes {
        let (Call::Copy { to, .. } | Call::Fill { to, .. }) = call;
        let (mut inside, mut outside) = (Vec::new(), Vec::new());
        let mut right = self.words.clone();

        for (index, (&before, &got)) in self.words.iter().zip(&words).enumerate() {
            let row = (index / SIDE).cast_signed() - (word_of(to) / SIDE).cast_signed();
            let column = (index % SIDE).cast_signed() - (word_of(to) % SIDE).cast_signed();
            let is_inside = is_in_cell(row, column);
            let wanted = match call {
                Call::Copy { from, .. } if is_inside => {
                    self.words[index - word_of(to) + word_of(from)]
                }
                Call::Fill { colour, .. } if is_inside => colour,
                _ => before,
            };

            right[index] = wanted;
            if got != wanted {
                self.is_wrong[index] = true;
                let list = if is_inside { &mut inside } else { &mut outside };
                list.push(Wrong {
                    row,
                    column,
                    before,
                    wanted,
                    got,
                });
            }
        }

        let has_drawn = self.words != words;
        self.words = right;
        Changes {
            has_drawn,
            inside: explain(
                &inside,
                format!("{} of the cell's 3600 pixels came out wrong", inside.len()),
            ),
            outside: explain(
                &outside,
                format!(
                    "It changed {} outside the cell",
                    counted(outside.len(), "pixel")
                ),
            ),
        }
    }

    pub fn picture(&self) -> Result<Picture> {
        let frame = FRAME_START..FRAME_START + SIDE * SIDE;
        let colour = |index: usize| {
            let [_, red, green, blue] = (self.words[index] & !NOISE).to_be_bytes();
            if self.is_wrong[index] {
                Picture::MARK
            } else {
                [red, green, blue]
            }
        };

        let mut caption = "The puzzle after three moves with your routines.".to_owned();
        if self.is_wrong[frame.clone()].contains(&true) {
            caption += " Each pixel that they got wrong is magenta.";
        }
        Picture::new(caption, SIDE, &Vec::from_iter(frame.map(colour)))
    }
}

fn is_in_cell(row: isize, column: isize) -> bool {
    let cell = 0..CELL_PIXELS.cast_signed();
    cell.contains(&row) && cell.contains(&column)
}

fn explain(wrong: &[Wrong], what: String) -> Option<String> {
    let first = wrong.first()?;
    let span = |name: &str, of: fn(&Wrong) -> isize| match (
        wrong.iter().map(of).min()?,
        wrong.iter().map(of).max()?,
    ) {
        (low, high) if low == high => Some(format!("{name} {low}")),
        (low, high) => Some(format!("{name}s {low} to {high}")),
    };
    let (rows, columns) = (
        span("row", |pixel| pixel.row)?,
        span("column", |pixel| pixel.column)?,
    );

    let Wrong {
        row,
        column,
        before,
        wanted,
        got,
    } = *first;
    let instead = if got == before {
        "was never written".to_owned()
    } else {
        format!("is {got:#010x}")
    };
    Some(format!(
        "{what}, in {rows} and {columns}. The cell's own rows and columns go from 0 to 59.\n\
         The first is in row {row} and column {column}. It should be {wanted:#010x}, but \
         {instead}. In this map the dots are the cell, and X marks the wrong pixels:\n{}",
        verbatim(&map(wrong), usize::MAX)
    ))
}

/// The cell and its surroundings, with a character for each small block of pixels.
fn map(wrong: &[Wrong]) -> String {
    const BLOCK_HEIGHT: isize = 6;
    const BLOCK_WIDTH: isize = 3;

    let block_of = |pixel: &Wrong| {
        (
            pixel.row.div_euclid(BLOCK_HEIGHT),
            pixel.column.div_euclid(BLOCK_WIDTH),
        )
    };
    // What is further off is drawn at the map's edge.
    let on_map = |(y, x): (isize, isize)| (y.clamp(-2, 11), x.clamp(-4, 23));
    let marked = BTreeSet::from_iter(wrong.iter().map(block_of).map(on_map));

    let symbol = |y: isize, x: isize| match marked.contains(&(y, x)) {
        true => 'X',
        false if is_in_cell(y * BLOCK_HEIGHT, x * BLOCK_WIDTH) => '.',
        false => ' ',
    };
    let rows = (-2..=11).map(|y| {
        String::from_iter((-4..=23).map(|x| symbol(y, x)))
            .trim_end()
            .to_owned()
    });
    Vec::from_iter(rows)
        .join("\n")
        .trim_matches('\n')
        .to_owned()
}
