//! Ways of cutting a picture down to its maze.

use std::ops::Range;

use parlour_core::{BitGrid, Point, Size};

/// A rectangle cut from a picture.
pub(super) struct Part {
    /// Where its top left pixel is in the whole picture.
    pub corner: Point,
    pub dark: BitGrid,
}

impl Part {
    /// Takes a part that was cut from `outer`, and makes its corner relative to the whole picture.
    fn within(mut self, outer: &Self) -> Self {
        self.corner.x += outer.corner.x;
        self.corner.y += outer.corner.y;
        self
    }
}

/// The smallest rectangle that holds all the ones.
pub(super) fn cropped(dark: &BitGrid) -> Option<Part> {
    crop_by(dark, |grid| {
        span(grid, |y| grid.row(y).iter().any(|&word| word != 0))
    })
}

/// The rectangle between the outermost long lines, which leaves out specks and lettering.
pub(super) fn to_long_walls(part: &Part) -> Option<Part> {
    let inner = crop_by(&part.dark, |grid| {
        let longest: Vec<usize> = (0..grid.size().height)
            .map(|y| longest_run(grid, y))
            .collect();
        let min_length = (longest.iter().max()? / 4).max(1);
        let lines = span(grid, |y| longest[y] >= min_length)?;

        // The outer rows of a thick wall may be broken by notches.
        let is_dense = |&y: &usize| {
            grid.row(y)
                .iter()
                .map(|word| word.count_ones() as usize)
                .sum::<usize>()
                >= min_length
        };
        let before = (0..lines.start).rev().take_while(is_dense).count();
        let after = (lines.end..grid.size().height).take_while(is_dense).count();
        let kept = lines.start - before..lines.end + after;

        // Anything that touches the maze is part of it, so give up if the crop would cut through
        // ink.
        let is_joined_above = |y: usize| {
            let pairs = || grid.row(y - 1).iter().zip(grid.row(y));
            (1..grid.size().height).contains(&y) && pairs().any(|(above, below)| above & below != 0)
        };
        (!is_joined_above(kept.start) && !is_joined_above(kept.end)).then_some(kept)
    })?;
    Some(inner.within(part))
}

/// If a cropped picture has an unbroken frame round it, returns what is inside the frame.
pub(super) fn without_frame(part: &Part) -> Option<Part> {
    let inside = crop_by(&part.dark, |grid| {
        span(grid, |y| longest_run(grid, y) < grid.size().width)
    })?;
    let contents = cropped(&inside.dark)?.within(&inside).within(part);

    // The maze touches its own outer wall, but there is a margin inside a frame.
    let (outer, inner) = (inside.dark.size(), contents.dark.size());
    (inner.width + 2 <= outer.width && inner.height + 2 <= outer.height).then_some(contents)
}

/// Crops to the rows that `rows_of` keeps, and likewise to the columns.
fn crop_by(dark: &BitGrid, rows_of: impl Fn(&BitGrid) -> Option<Range<usize>>) -> Option<Part> {
    let (rows, columns) = (rows_of(dark)?, rows_of(&dark.transposed())?);
    let size = Size::new(columns.len(), rows.len());

    let corner = Point::new(columns.start, rows.start);

    let mut kept = BitGrid::new(size);
    kept.copy_rect(Point::default(), dark, corner, size);
    Some(Part { corner, dark: kept })
}

/// The range from the first row for which `is_kept` is true to the last such row.
fn span(grid: &BitGrid, is_kept: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let mut rows = (0..grid.size().height).filter(|&y| is_kept(y));
    let first = rows.next()?;
    Some(first..rows.next_back().unwrap_or(first) + 1)
}

fn longest_run(grid: &BitGrid, y: usize) -> usize {
    let (mut longest, mut run) = (0, 0);
    for &word in grid.row(y) {
        run += word.leading_ones() as usize;
        longest = longest.max(run);
        if word == u32::MAX {
            continue;
        }
        run = word.trailing_ones() as usize;

        // Each pass shortens every run of ones by one, so the passes count the longest run.
        let (mut rest, mut passes) = (word, 0);
        while rest != 0 {
            rest &= rest << 1;
            passes += 1;
        }
        longest = longest.max(passes);
    }
    longest
}
