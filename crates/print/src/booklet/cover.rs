//! The cover, which has the title and a maze.

use kurbo::{Point, Rect, Shape};
use parlour_core::text::counted;

use super::Booklet;
use crate::draw::{self, Placement};
use crate::font::{CAPITAL_HEIGHT, Lettering};
use crate::grading::Grader;
use crate::mould::Mould;
use crate::page::{BLACK, Page, TOLERANCE};
use crate::paper::Binding;
use crate::{Grid, Options, Puzzle};

const MAX_TITLE_LINES: usize = 5;
/// From one baseline of the title to the next, as a share of the font's size.
const LINE_HEIGHT: f64 = 1.2;
/// The maze on the cover is no harder than this, nor than the booklet's first.
const MAX_EMBLEM_LEVEL: usize = 4;

pub fn draw(booklet: &Booklet) -> Page {
    let options = &booklet.options;
    let mut page = Page::new(options.paper.size(), "Cover".to_owned());
    let border = options.paper.content(Binding::Left);
    let unit = border.size().min_side() / 100.0;

    for (inset, width) in [(0.0, 0.6), (1.4, 0.2)] {
        let frame = border
            .inset(-inset * unit)
            .to_rounded_rect((4.0 - inset) * unit);
        page.line(frame.to_path(TOLERANCE), width * unit, BLACK);
    }

    // A band across the page, between two shares of its height.
    let band = |top: f64, bottom: f64| {
        let [top, bottom] = [top, bottom].map(|share| border.y0 + share * border.height());
        Rect::new(border.x0 + 9.0 * unit, top, border.x1 - 9.0 * unit, bottom)
    };
    let title = options.title.as_deref().unwrap_or_default();
    write_title(&mut page, title, band(0.08, 0.33), 12.0 * unit);

    let room = band(0.36, 0.85);
    if let Some(emblem) = emblem(booklet, room) {
        draw::maze(&mut page, &emblem, Placement::new(&emblem, room));
    }

    let mazes = counted(booklet.maze_count(), "maze");
    let contents = match options.solutions {
        true => format!("{mazes}, with solutions"),
        false => mazes,
    };
    page.text(&contents, 3.6 * unit, band(0.92, 0.92).center(), 0.5);
    page
}

/// Writes the title in the middle of `room`, on however many lines let it be largest.
fn write_title(page: &mut Page, title: &str, room: Rect, max_size: f64) {
    let length = title.chars().count();
    let mut best = (0.0, Vec::new());

    for columns in (length / MAX_TITLE_LINES..=length).rev() {
        let lines = textwrap::wrap(title, textwrap::Options::new(columns).break_words(false));
        let widths = lines.iter().map(|line| Lettering::new(line).width());
        let size = max_size
            .min(room.width() / widths.fold(0.0, f64::max))
            .min(room.height() / (LINE_HEIGHT * lines.len() as f64));
        // Another line is worth having only for a much larger size.
        if size > 1.45 * best.0 || (size > best.0 && lines.len() == best.1.len()) {
            best = (size, lines);
        }
    }

    let (size, lines) = best;
    let height = size * (LINE_HEIGHT * (lines.len() as f64 - 1.0) + CAPITAL_HEIGHT);
    for (number, line) in lines.iter().enumerate() {
        let down = size * (CAPITAL_HEIGHT + LINE_HEIGHT * number as f64) - height / 2.0;
        page.text(
            line,
            size,
            Point::new(room.center().x, room.center().y + down),
            0.5,
        );
    }
}

/// A maze in the booklet's own shape, or else a round one.
fn emblem(booklet: &Booklet, room: Rect) -> Option<Puzzle> {
    let level = booklet.options.level_at(0).unwrap_or(MAX_EMBLEM_LEVEL);
    let level = Some(level.min(MAX_EMBLEM_LEVEL));
    // The seed is inverted so that this is none of the booklet's own mazes.
    let seed = !booklet.options.seed;
    if booklet.options.outline.is_some() {
        return Some(booklet.grader(0).make(level, seed));
    }

    let mould = Mould {
        grid: Grid::Round,
        stencil: None,
        aspect: 1.0,
    };
    let grader = Grader::new(mould, &Options::default(), room).ok()?;
    Some(grader.make(level, seed))
}
