//! Turning words into the glyphs of the one font that every page uses.

use std::ops::Range;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Vec2};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::PrintError;

/// The height of a capital letter. Like every length here, it is a share of the font's size.
pub const CAPITAL_HEIGHT: f64 = 0.73;
/// The glyph that stands for a character which the font lacks.
const MISSING: u16 = 0;

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::from_slice(file(), 0).expect("the built-in font is whole"));

pub fn file() -> &'static [u8] {
    dejavu::sans::bold()
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct Lettering {
    #[cfg_attr(
        not(feature = "pdf"),
        allow(dead_code, reason = "only a PDF keeps its text")
    )]
    pub text: String,
    /// From left to right, whichever way the text is read.
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    pub advance: f64,
    /// How far it is moved from its place, with y upwards. Accents need this.
    pub offset: Vec2,
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}

/// Returns `text` with single spaces between its words, if the font can show it all. Errors call it
/// `what`.
pub fn checked(text: &str, what: &'static str, max_length: usize) -> Result<String, PrintError> {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    if text.chars().count() > max_length {
        return Err(PrintError::LongText(what, max_length));
    }

    let line = Lettering::new(&text);
    if let Some(glyph) = line.glyphs.iter().find(|glyph| glyph.id == MISSING) {
        let missing = text[glyph.source.clone()].to_owned();
        return Err(PrintError::MissingGlyph { what, missing });
    }
    match line.outline(0.0).is_empty() {
        true => Err(PrintError::EmptyText(what)),
        false => Ok(text),
    }
}

impl Lettering {
    pub fn new(text: &str) -> Self {
        let mut glyphs = Vec::new();
        if !text.is_empty() {
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let direction = match levels[run.start].is_rtl() {
                    true => Direction::RightToLeft,
                    false => Direction::LeftToRight,
                };
                glyphs.extend(glyphs_of(text, run, direction));
            }
        }
        let text = text.to_owned();
        Self { text, glyphs }
    }

    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// The letters as a path that starts at the origin, on the baseline, with y downwards. Each is
    /// `spacing` farther from the next than usual.
    pub fn outline(&self, spacing: f64) -> BezPath {
        let mut path = BezPath::new();
        let mut x = 0.0;

        for glyph in &self.glyphs {
            if glyph.advance > 0.0 && x > 0.0 {
                x += spacing;
            }
            let mut pen = Pen(BezPath::new());
            FACE.outline_glyph(GlyphId(glyph.id), &mut pen);

            let placed = Affine::translate(glyph.offset + Vec2::new(x, 0.0));
            path.extend(Affine::FLIP_Y * placed * Affine::scale(unit()) * pen.0);
            x += glyph.advance;
        }
        path
    }
}

fn unit() -> f64 {
    1.0 / f64::from(FACE.units_per_em())
}

fn glyphs_of(text: &str, run: Range<usize>, direction: Direction) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text[run.clone()]);
    buffer.set_direction(direction);
    let shaped = rustybuzz::shape(&FACE, &[], buffer);

    let infos = shaped.glyph_infos();
    let starts = Vec::from_iter(infos.iter().map(|info| run.start + info.cluster as usize));
    let end_after = |start| starts.iter().copied().filter(|&other| other > start).min();

    let placed = infos.iter().zip(shaped.glyph_positions()).zip(&starts);
    let glyphs = placed.map(|((info, place), &start)| Glyph {
        id: info.glyph_id as u16,
        advance: f64::from(place.x_advance) * unit(),
        offset: Vec2::new(place.x_offset.into(), place.y_offset.into()) * unit(),
        source: start..end_after(start).unwrap_or(run.end),
    });
    glyphs.collect()
}

struct Pen(BezPath);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_font_lacks_is_named() {
        let error = |text| checked(text, "title", 20).unwrap_err().to_string();
        assert_eq!(error("For 迷路"), "the font cannot show `迷` in the title");
        assert_eq!(error(" \u{200b}\n"), "the title has nothing to show");
        assert!(error(&"a".repeat(21)).contains("20 characters"));

        let tidy = checked(" Zoe\u{308}\n Лиза  ★", "title", 20);
        assert_eq!(tidy.unwrap(), "Zoe\u{308} Лиза ★");
    }

    #[test]
    fn numbers_run_forwards_in_text_that_runs_backwards() {
        let line = Lettering::new("אב 12");
        let shown = line
            .glyphs
            .iter()
            .map(|glyph| &line.text[glyph.source.clone()]);
        assert_eq!(Vec::from_iter(shown), ["1", "2", " ", "ב", "א"]);
    }
}
