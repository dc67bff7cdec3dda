//! Joining pieces of wall into long strokes, which makes clean corners and a small file.

use std::collections::VecDeque;

use foldhash::HashMap;
use kurbo::{BezPath, ParamCurve, PathEl, PathSeg, Vec2};

use crate::tiling::key_of;

pub fn joined(pieces: &[PathSeg]) -> BezPath {
    let mut unused = Unused::new(pieces);
    let mut path = BezPath::new();

    for (number, &piece) in pieces.iter().enumerate() {
        if !unused.take(number) {
            continue;
        }
        let mut stroke = VecDeque::from([piece]);
        while let Some(next) = unused.take_after(stroke[stroke.len() - 1]) {
            stroke.push_back(next);
        }
        while let Some(previous) = unused.take_after(stroke[0].reverse()) {
            stroke.push_front(previous.reverse());
        }

        path.move_to(stroke[0].start());
        stroke
            .into_iter()
            .for_each(|piece| extend(&mut path, piece));
    }
    path
}

/// Adds `piece`, which starts where `path` ends. A line that goes straight on becomes longer.
pub fn extend(path: &mut BezPath, piece: PathSeg) {
    if let (PathSeg::Line(line), [.., before, PathEl::LineTo(end)]) = (piece, path.elements_mut())
        && let Some(start) = before.end_point()
        && are_in_line(*end - start, line.p1 - line.p0)
    {
        *end = line.p1;
    } else {
        path.push(piece.as_path_el());
    }
}

pub fn are_in_line(first: Vec2, second: Vec2) -> bool {
    first.cross(second).abs() < 1e-9 && first.dot(second) > 0.0
}

struct Unused<'a> {
    pieces: &'a [PathSeg],
    is_used: Vec<bool>,
    by_end: HashMap<[u64; 2], Vec<usize>>,
}

impl<'a> Unused<'a> {
    fn new(pieces: &'a [PathSeg]) -> Self {
        let mut by_end = HashMap::<_, Vec<_>>::default();
        for (number, piece) in pieces.iter().enumerate() {
            for end in [piece.start(), piece.end()] {
                by_end.entry(key_of(end)).or_default().push(number);
            }
        }
        let is_used = vec![false; pieces.len()];
        Self {
            pieces,
            is_used,
            by_end,
        }
    }

    fn take(&mut self, number: usize) -> bool {
        !std::mem::replace(&mut self.is_used[number], true)
    }

    /// Takes the piece that goes on most nearly straight from the end of `last`.
    fn take_after(&mut self, last: PathSeg) -> Option<PathSeg> {
        let heading = |piece: PathSeg| (piece.end() - piece.start()).normalize();
        let leaving = |&number: &usize| match self.pieces[number] {
            piece if piece.start() == last.end() => (number, piece),
            piece => (number, piece.reverse()),
        };
        let straightness = |piece| heading(last).dot(heading(piece));

        let meeting = self.by_end[&key_of(last.end())].iter();
        let (number, piece) = meeting
            .filter(|&&number| !self.is_used[number])
            .map(leaving)
            .max_by(|one, other| straightness(one.1).total_cmp(&straightness(other.1)))?;
        self.take(number);
        Some(piece)
    }
}
