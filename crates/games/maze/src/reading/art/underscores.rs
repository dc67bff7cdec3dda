//! Drawings such as `|_ _|`, where a cell and the wall below it share one line.

use parlour_core::Size;

use super::lattice::MAX_PITCH;
use super::{Page, Tiles, WALL, only_mark};
use crate::reading::page::common_step;
use crate::reading::symbols::{is_horizontal_stroke, is_vertical_stroke};

pub(super) fn read(page: Page) -> Option<Tiles> {
    let (top, body) = page.0.split_first()?;
    let is_roof = top.contains(&'_') && !top.iter().copied().any(is_vertical_stroke);
    let has_other_strokes = body
        .iter()
        .flatten()
        .any(|&next| next == '+' || (next != '_' && is_horizontal_stroke(next)));
    if !is_roof || has_other_strokes {
        return None;
    }

    let uprights = page.columns_with(is_vertical_stroke);
    let (&left, &right) = uprights.first().zip(uprights.last())?;
    let widest = common_step(uprights.iter().map(|x| x - left));

    // With few bars, the cells may be narrower than the bars suggest. The right width is one at
    // which each cell's floor is all underscores or has none.
    let fits = |&pitch: &usize| {
        let is_whole = |span: &[char]| !(span[1..].contains(&'_') && span[1..].contains(&' '));
        let spans = |y: usize| Vec::from_iter((left..right).map(|x| page.at(x, y)));
        widest.is_multiple_of(pitch)
            && (0..page.0.len()).all(|y| spans(y).chunks(pitch).all(is_whole))
    };
    let pitch = (2..=widest.min(MAX_PITCH))
        .rev()
        .find(fits)
        .unwrap_or(widest);
    let height = common_step((0..page.0.len()).filter(|&y| page.0[y].contains(&'_')));
    if pitch < 2 || height == 0 {
        return None;
    }

    // A cell is several lines high only if those lines all have the same bars.
    let bars =
        |row: &Vec<char>| Vec::from_iter((0..row.len()).filter(|&x| is_vertical_stroke(row[x])));
    let is_tall = body.len().is_multiple_of(height)
        && body
            .chunks(height)
            .all(|cell| cell.iter().all(|row| bars(row) == bars(&cell[0])));
    let height = if is_tall { height } else { 1 };

    // The first line may have lost its leading space when the drawing was pasted.
    let is_shifted = top.get(left) == Some(&'_') && top.len() + 1 == right;
    let at = |x: usize, y: usize| page.at(x - usize::from(y == 0 && is_shifted), y);

    let cells = Size::new((right - left) / pitch, body.len() / height);
    Some(Tiles::from_fn(cells, |tile| {
        let (x, y) = (left + tile.x / 2 * pitch, tile.y / 2 * height);
        let across = |y: usize| (x + 1..x + pitch).map(move |x| at(x, y));
        let lines = y + 1..=y + height;

        match (tile.x % 2 == 1, tile.y % 2 == 1) {
            (false, false) => WALL,
            (true, false) if across(y).any(|next| next == '_') => WALL,
            (true, false) if y == 0 => only_mark(across(y)),
            // A mark in the bottom row takes the place of the outer wall's underscore.
            (true, false) if y == body.len() && across(y).any(|next| next != ' ') => WALL,
            (true, false) => ' ',
            (false, true) if lines.clone().any(|y| is_vertical_stroke(page.at(x, y))) => WALL,
            (false, true) => only_mark(
                lines
                    .map(|y| page.at(x, y))
                    .filter(|next| next.is_alphabetic()),
            ),
            (true, true) => only_mark(lines.flat_map(across).filter(|&next| next != '_')),
        }
    }))
}
