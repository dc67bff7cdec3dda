//! The size of a page, and where things go on it. Lengths are in points, of which an inch has 72.

use std::str::FromStr;

use kurbo::{Rect, Size};

use crate::PrintError;

pub const INCH: f64 = 72.0;
pub const MM: f64 = INCH / 25.4;

pub const MIN_SIDE_MM: f64 = 70.0;
pub const MAX_SIDE_MM: f64 = 1200.0;

/// The inner margin is wider than the outer one by this much, to leave room for binding.
const BINDING: f64 = 8.0 * MM;
/// The band at the foot of a page, which holds its number.
const FOOTER: f64 = 7.0 * MM;

const A4: Size = Size::new(210.0 * MM, 297.0 * MM);
const NAMED: [(&str, Size); 5] = [
    ("a4", A4),
    ("letter", Size::new(8.5 * INCH, 11.0 * INCH)),
    ("a5", Size::new(148.0 * MM, 210.0 * MM)),
    ("a3", Size::new(297.0 * MM, 420.0 * MM)),
    ("legal", Size::new(8.5 * INCH, 14.0 * INCH)),
];
const UNITS: [(&str, f64); 3] = [("in", INCH), ("mm", MM), ("cm", 10.0 * MM)];

/// The size of a page. It is parsed from a name such as `a4`, or from a size such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    size: Size,
    /// A name does not say which way up the paper lies, but a width and a height do.
    may_turn: bool,
}

/// The edge of a page at which it is bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Left,
    Right,
    None,
}

/// The room for one maze.
#[derive(Clone, Copy)]
pub struct Frame {
    pub heading: Rect,
    pub maze: Rect,
}

impl Paper {
    /// The sizes that have names.
    pub fn names() -> [&'static str; 5] {
        NAMED.map(|(name, _)| name)
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// The paper on its side, unless it was measured.
    pub(crate) fn turned(self) -> Option<Self> {
        let size = Size::new(self.size.height, self.size.width);
        self.may_turn.then_some(Self { size, ..self })
    }

    /// All that lies within the margins. Its size does not depend on the binding.
    pub(crate) fn content(self, binding: Binding) -> Rect {
        let margin = (0.06 * self.size.min_side()).clamp(8.0 * MM, 20.0 * MM);
        let left = match binding {
            Binding::Left => margin + BINDING,
            Binding::Right => margin,
            Binding::None => margin + BINDING / 2.0,
        };
        let size = self.size - Size::new(2.0 * margin + BINDING, 2.0 * margin);
        Rect::from_origin_size((left, margin), size)
    }

    /// The frames of a page that holds `count` mazes, in reading order.
    pub(crate) fn frames(self, count: usize, binding: Binding) -> Vec<Frame> {
        let content = self.content(binding);
        let few = if count < 4 { 1 } else { 2 };
        let (columns, rows) = match self.size.width > self.size.height {
            true => (count / few, few),
            false => (few, count / few),
        };

        let gap = 0.06 * content.size().min_side();
        let share = |length: f64, parts: usize| (length + gap) / parts as f64 - gap;
        let size = Size::new(
            share(content.width(), columns),
            share(content.height() - FOOTER, rows),
        );
        let heading = 0.055 * size.min_side() + 2.0 * MM;

        let frame = |index: usize| {
            let left = content.x0 + (index % columns) as f64 * (size.width + gap);
            let top = content.y0 + (index / columns) as f64 * (size.height + gap);
            Frame {
                heading: Rect::new(left, top, left + size.width, top + heading),
                maze: Rect::new(left, top + heading, left + size.width, top + size.height),
            }
        };
        (0..count).map(frame).collect()
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self {
            size: A4,
            may_turn: true,
        }
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let plain = text.to_lowercase().replace(' ', "").replace('×', "x");
        if let Some(&(_, size)) = NAMED.iter().find(|(name, _)| *name == plain) {
            return Ok(Self {
                size,
                may_turn: true,
            });
        }

        let measured = UNITS.iter().find_map(|&(name, unit)| {
            let (width, height) = plain.strip_suffix(name)?.split_once('x')?;
            Some(Size::new(width.parse().ok()?, height.parse().ok()?) * unit)
        });
        let size = measured.ok_or_else(|| PrintError::UnknownPaper(text.to_owned()))?;

        let fits = |side: f64| (MIN_SIDE_MM..=MAX_SIDE_MM).contains(&(side / MM).round());
        match fits(size.width) && fits(size.height) {
            true => Ok(Self {
                size,
                may_turn: false,
            }),
            false => Err(PrintError::BadPaperSize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PER_PAGE;

    fn paper(text: &str) -> Paper {
        text.parse().unwrap()
    }

    #[test]
    fn a_size_may_be_named_or_measured() {
        assert_eq!(paper("6x9in").size(), Size::new(432.0, 648.0));
        assert_eq!(paper("Letter").size(), paper("8.5 × 11 in").size());
        assert_eq!(paper("A4").size(), paper("210x297mm").size());

        for unknown in ["", "a9", "6x9", "6in", "6x9x2in"] {
            let error = PrintError::UnknownPaper(unknown.to_owned());
            assert_eq!(unknown.parse::<Paper>(), Err(error));
        }
        for bad in ["1x9in", "6x900in", "-6x9in", "nanx9in", "infx9cm"] {
            assert_eq!(bad.parse::<Paper>(), Err(PrintError::BadPaperSize), "{bad}");
        }
    }

    #[test]
    fn the_bound_edge_has_the_wider_margin() {
        let [left, right] = [Binding::Left, Binding::Right].map(|at| paper("6x9in").content(at));
        assert!(left.x0 > 17.0 * MM && 432.0 - left.x1 < 10.0 * MM);
        assert!(432.0 - right.x1 > 17.0 * MM && right.x0 < 10.0 * MM);
    }

    #[test]
    fn frames_stay_apart_and_within_the_margins() {
        for name in ["a4", "11x8.5in", "70x70mm", "70x1200mm", "1200x70mm"] {
            for count in PER_PAGE {
                let content = paper(name).content(Binding::Left).inflate(0.01, 0.01);
                let frames = paper(name).frames(count, Binding::Left);
                let whole = Vec::from_iter(frames.iter().map(|at| at.heading.union(at.maze)));

                assert!(frames.iter().all(|at| at.maze.size().min_side() > 0.0));
                for (index, frame) in whole.iter().enumerate() {
                    assert!(content.contains_rect(*frame), "{name}, {count}");
                    assert!(whole[..index].iter().all(|other| !other.overlaps(*frame)));
                }
            }
        }
    }
}
