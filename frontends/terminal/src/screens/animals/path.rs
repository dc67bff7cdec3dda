//! The way taken through the tree, drawn as a tree: no to the left, and yes to the right.

use parlour_animals::{Node, Tree, with_article};

use crate::ui::{Area, Ink, Place, Surface, palette, text};

/// Each step takes three rows: the question, its fork, and the ends of the fork.
const STEP_ROWS: i32 = 3;

/// Draws as many of the latest steps as fit. The last node is shown as `?` unless `is_end_shown`.
pub fn draw(
    surface: &mut Surface,
    mut area: Area,
    tree: &Tree,
    answers: &[bool],
    is_end_shown: bool,
) {
    let Some(mut node) = tree.root() else {
        return;
    };
    let mut surface = surface.within(area);

    let reach = (area.width / 4).min(12);
    let middle = area.x + area.width / 2;
    let ends = [middle - reach, middle + reach];
    let hidden = answers
        .len()
        .saturating_sub(((area.height - 3) / STEP_ROWS).max(1) as usize);
    if hidden > 0 {
        surface.centre(
            area.take_top(1),
            &format!("{} above", text::counted(hidden, "question")),
            palette::MUTED,
        );
    }

    let mut x = middle;
    for (index, &answer) in answers.iter().enumerate() {
        let (Some(taken), Some(other)) = (node.child(answer), node.child(!answer)) else {
            break;
        };
        if index >= hidden {
            let step = area.take_top(STEP_ROWS);
            label(
                &mut surface,
                step.row(0),
                x,
                node.text(),
                palette::TEXT.into(),
            );
            fork(&mut surface, Place::new(x, step.y + 1), ends, Some(answer));
            label(
                &mut surface,
                step.row(2),
                ends[usize::from(!answer)],
                &size_of(other),
                palette::MUTED.into(),
            );
            surface.put(
                Place::new(ends[usize::from(answer)], step.y + 2),
                '│',
                palette::GOLD,
            );
        }
        (node, x) = (taken, ends[usize::from(answer)]);
    }

    let name = match (is_end_shown, node.is_leaf()) {
        (false, _) => "?".to_owned(),
        (true, true) => with_article(node.text()),
        (true, false) => node.text().to_owned(),
    };
    let name = format!(" {} ", text::shortened(&name, area.width - 2));
    label(
        &mut surface,
        area.row(0),
        x,
        &name,
        Ink::bold(palette::BACKGROUND).on(palette::GOLD),
    );

    if let (Some(no), Some(yes)) = (node.left(), node.right()) {
        fork(&mut surface, Place::new(x, area.y + 1), ends, None);
        for (end, branch) in ends.into_iter().zip([no, yes]) {
            label(
                &mut surface,
                area.row(2),
                end,
                &size_of(branch),
                palette::MUTED.into(),
            );
        }
    }
}

fn size_of(branch: Node) -> String {
    text::counted(branch.leaves().count(), "animal")
}

/// Writes `words` centred on column `x`, but moved sideways if they would stick out of `row`.
fn label(surface: &mut Surface, row: Area, x: i32, words: &str, ink: Ink) {
    let words = text::shortened(words, row.width);
    let width = text::width(&words);
    let left = (x - width / 2).min(row.right() - width).max(row.x);
    surface.text(Place::new(left, row.y), &words, ink);
}

/// Draws a fork from `stem` to the two `ends`, and lights the way to the one that was `taken`.
fn fork(surface: &mut Surface, stem: Place, ends: [i32; 2], taken: Option<bool>) {
    let [left, right] = ends;
    let lit = taken
        .map(|answer| ends[usize::from(answer)])
        .map(|end| end.min(stem.x)..=end.max(stem.x));

    for x in left..=right {
        let glyph = match (x == stem.x, x == left, x == right) {
            (true, true, _) => '├',
            (true, _, true) => '┤',
            (true, ..) => '┴',
            (false, true, _) => '╭',
            (false, _, true) => '╮',
            _ => '─',
        };
        let is_lit = lit.as_ref().is_some_and(|lit| lit.contains(&x));
        surface.put(
            Place::new(x, stem.y),
            glyph,
            if is_lit { palette::GOLD } else { palette::LINE },
        );
    }

    for (answer, word, x) in [(false, "no", left - 3), (true, "yes", right + 2)] {
        let ink = if taken == Some(answer) {
            Ink::bold(palette::GOLD)
        } else {
            palette::MUTED.into()
        };
        surface.text(Place::new(x, stem.y), word, ink);
    }
}
