//! The outline's rows, joined by lines.

use parlour_play::animals::outline::{Outline, Row};

use crate::ui::{Area, Ink, Surface, palette, text};

/// How many columns each level of the tree is indented by.
const INDENT: i32 = 2;
/// Indenting stops when only this many columns are left for a row's text.
const MIN_TEXT_COLUMNS: i32 = 46;

/// Draws the rows, starting with row number `first`. A deep tree is shifted left, so that the row
/// under the cursor stays in view.
pub fn draw(surface: &mut Surface, area: Area, outline: &Outline, first: usize) {
    let levels = ((area.width - MIN_TEXT_COLUMNS) / INDENT).max(2) as usize;
    let hidden = outline.chosen().depth.saturating_sub(levels * 2 / 3);
    let mut answers = outline.answers_to(first);

    for (index, place) in (0..area.height).zip(first..outline.shown_count()) {
        let (row, line) = (outline.shown(place), area.row(index));
        if let Some((_, answer)) = row.parent {
            answers.truncate(row.depth - 1);
            answers.push(answer);
        }

        let is_chosen = place == outline.cursor();
        if is_chosen {
            surface.fill(line, palette::HIGHLIGHT);
            surface.put(line.corner(), '▌', palette::GOLD);
        }
        let mut line = line.inset(1, 0);
        line.take_left(1);

        let lines = joining_lines(&answers, hidden, levels);
        surface.left(line.take_left(text::width(&lines)), &lines, palette::LINE);
        draw_words(surface, line, row, is_chosen);
    }
}

/// Returns the lines to the left of a row. A question's "no" branch is listed first, so a vertical
/// line runs down beside it to reach the "yes" branch.
fn joining_lines(answers: &[bool], hidden: usize, levels: usize) -> String {
    let Some((&own, above)) = answers.split_last() else {
        return String::new();
    };
    if above.len() < hidden {
        return "◀ ".to_owned();
    }

    let shown = above[hidden..].iter().take(levels);
    let lines: String = shown
        .map(|&answer| if answer { "  " } else { "│ " })
        .collect();
    let joint = match own {
        _ if above.len() > hidden + levels => "… ",
        true => "╰ ",
        false => "├ ",
    };
    lines + joint
}

fn draw_words(surface: &mut Surface, mut line: Area, row: &Row, is_chosen: bool) {
    if let Some((_, answer)) = row.parent {
        let colour = if answer {
            palette::GREEN
        } else {
            palette::PINK
        };
        surface.left(line.take_left(4), text::yes_or_no(answer), colour);
    }

    let (mark, colour) = match row.is_question() {
        true if row.is_folded => ("▶", palette::TEXT),
        true => ("▼", palette::TEXT),
        false => ("●", palette::GOLD),
    };
    surface.left(
        line.take_left(2),
        mark,
        if row.is_question() {
            palette::MUTED
        } else {
            colour
        },
    );

    if row.is_question() {
        let count = row.animals.to_string();
        surface.right(
            line.take_right(text::width(&count) + 1),
            &count,
            palette::MUTED,
        );
    }
    surface.left(
        line,
        &row.text,
        if is_chosen {
            Ink::bold(colour)
        } else {
            colour.into()
        },
    );
}
