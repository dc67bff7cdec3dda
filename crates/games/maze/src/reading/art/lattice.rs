//! Finds the posts of a drawing such as `+--+--+`, whose horizontal walls have lines of their own.

use parlour_core::Size;

use super::{Page, Tiles, WALL, only_mark};
use crate::reading::page::common_step;
use crate::reading::symbols::{
    is_box_drawing, is_horizontal_stroke, is_junction, is_stroke, is_vertical_stroke, reaches_down,
    reaches_right,
};

/// Posts further apart than this are the corners of a frame or of rooms, and not of cells.
pub(super) const MAX_PITCH: usize = 12;

/// The columns and rows of text in which walls may be drawn. Posts are where they cross.
pub(super) struct Lattice {
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Lattice {
    pub fn find(page: Page) -> Option<Self> {
        // A mark may stand on a line of its own, above a door.
        let is_wall_line = |&y: &usize| page.0[y].iter().filter(|&&next| next != ' ').count() > 2;
        let top = (0..page.0.len().min(2)).find(is_wall_line)?;

        let posts = posts_in(&page.0[top]);
        let has_posts = posts.is_some();
        let columns = match posts {
            Some(columns) => columns,
            None => evenly_spaced(
                &page.columns_with(|next| is_vertical_stroke(next) || is_junction(next)),
            )?,
        };

        let post = page.at(columns[0], top);
        let has_wall_across = |&y: &usize| {
            let count = |wanted: char| columns.iter().filter(|&&x| page.at(x, y) == wanted).count();
            let is_wall = |span: &[usize]| {
                let mut between = (span[0] + 1..span[1]).map(|x| page.at(x, y));
                span[1] > span[0] + 1 && between.all(is_horizontal_stroke)
            };
            y == top
                || columns.iter().any(|&x| is_junction(page.at(x, y)))
                || columns.windows(2).any(is_wall)
                || (has_posts
                    && post != page.at(columns[0], top + 1)
                    && 2 * count(post) > columns.len())
        };
        let found: Vec<usize> = (top..page.0.len()).filter(has_wall_across).collect();
        let rows = evenly_spaced(&found)
            .filter(|rows| rows[1] > rows[0] + 1 || !has_posts)
            .or_else(|| is_nearly_even(&found).then_some(found))?;

        let lattice = Self { columns, rows };
        lattice.fits(page, has_posts).then_some(lattice)
    }

    pub fn of_mms(page: Page) -> Option<Self> {
        let (width, height) = (page.width(), page.0.len());
        let is_whole = width % 4 == 1 && height % 2 == 1 && width > 1 && height > 1;
        let lattice = Self {
            columns: (0..width).step_by(4).collect(),
            rows: (0..height).step_by(2).collect(),
        };
        (is_whole && lattice.has_empty_cells(page)).then_some(lattice)
    }

    /// Whether upright walls go on below the last line of posts.
    pub fn is_cut_short(&self, page: Page) -> bool {
        let below = self.rows[self.rows.len() - 1] + 1;
        let walls = self
            .columns
            .iter()
            .filter(|&&x| is_vertical_stroke(page.at(x, below)));
        walls.count() >= 2
    }

    pub fn tiles(&self, page: Page) -> Tiles {
        let cells = Size::new(self.columns.len() - 1, self.rows.len() - 1);

        Tiles::from_fn(cells, |tile| {
            let (x, y) = (self.columns[tile.x / 2], self.rows[tile.y / 2]);
            let across = || x + 1..self.columns[tile.x / 2 + 1];
            let down = || y + 1..self.rows[tile.y / 2 + 1];

            match (tile.x % 2 == 1, tile.y % 2 == 1) {
                (false, false) => WALL,
                (true, false) if across().is_empty() => wall_if(reaches_right(page.at(x, y))),
                (false, true) if down().is_empty() => wall_if(reaches_down(page.at(x, y))),
                (true, false) => in_gap(&Vec::from_iter(across().map(|x| page.at(x, y)))),
                (false, true) => in_gap(&Vec::from_iter(down().map(|y| page.at(x, y)))),
                // With no line between two rows of posts, a cell's mark is written on the lower
                // one.
                (true, true) if down().is_empty() => only_mark(
                    across()
                        .map(|x| page.at(x, y + 1))
                        .filter(|&next| !is_stroke(next)),
                ),
                (true, true) => {
                    only_mark(down().flat_map(|y| across().map(move |x| page.at(x, y))))
                }
            }
        })
    }

    /// Whether this is a drawing of cells, rather than one with a character for each tile.
    fn fits(&self, page: Page, has_posts: bool) -> bool {
        let pitches = [&self.columns, &self.rows].map(|lines| lines[1] - lines[0]);
        let posts = || {
            self.rows
                .iter()
                .flat_map(|&y| self.columns.iter().map(move |&x| page.at(x, y)))
        };

        if pitches.contains(&1) {
            // These posts are right next to each other. Only box-drawing characters such as `┌┐`
            // can then show whether a wall joins them.
            let drawn = posts().filter(|&next| is_box_drawing(next)).count();
            return 10 * drawn >= 8 * posts().count();
        }
        let uprights = page
            .0
            .iter()
            .flat_map(|row| (0..row.len()).filter(|&x| is_vertical_stroke(row[x])));
        let inside = self.columns[0]..self.columns[self.columns.len() - 1];
        let astray = uprights
            .clone()
            .filter(|x| inside.contains(x) && self.columns.binary_search(x).is_err());

        let is_drawn =
            posts().any(is_stroke) || page.0[self.rows[0]].iter().copied().any(is_stroke);
        let has_mark_on_a_post = !has_posts && posts().any(char::is_alphanumeric);
        10 * astray.count() <= uprights.count()
            && pitches.iter().all(|&pitch| pitch <= MAX_PITCH)
            && ((has_posts && is_drawn)
                || (self.has_empty_cells(page)
                    && self.has_whole_walls(page)
                    && !has_mark_on_a_post))
    }

    fn has_empty_cells(&self, page: Page) -> bool {
        let is_line = |lines: &[usize], at: usize| lines.binary_search(&at).is_ok();
        let between = |lines: &[usize]| {
            Vec::from_iter((lines[0]..lines[lines.len() - 1]).filter(|&at| !is_line(lines, at)))
        };
        let (columns, rows) = (between(&self.columns), between(&self.rows));

        let insides = rows
            .iter()
            .flat_map(|&y| columns.iter().map(move |&x| page.at(x, y)));
        3 * insides.filter(|&next| next != ' ').count() <= columns.len() * rows.len()
    }

    /// Whether every horizontal wall runs from post to post. In a freehand drawing they do not.
    fn has_whole_walls(&self, page: Page) -> bool {
        self.rows.iter().all(|&y| {
            self.columns.windows(2).all(|span| {
                let between = (span[0] + 1..span[1]).map(|x| page.at(x, y));
                let (strokes, blanks) = (
                    between
                        .clone()
                        .filter(|&next| is_horizontal_stroke(next))
                        .count(),
                    between.filter(|&next| next == ' ').count(),
                );
                strokes == 0 || blanks == 0 || span[1] - span[0] == 4
            })
        })
    }
}

/// The columns of the posts in a top line such as `+--+--+`, if the posts have a different
/// character from the walls.
fn posts_in(line: &[char]) -> Option<Vec<usize>> {
    let post = *line.iter().find(|&&next| next != ' ')?;
    let columns: Vec<usize> = (0..line.len()).filter(|&x| line[x] == post).collect();
    let walls = line
        .iter()
        .filter(|&&next| next != post && next != ' ')
        .count();

    let is_post = !is_horizontal_stroke(post) && !is_box_drawing(post);
    let is_whole = columns.len() >= 2 && columns[columns.len() - 1] + 1 == line.len();
    if !is_post || !is_whole || walls + 3 < columns.len() || walls == 0 {
        return None;
    }
    // Two corners alone do not show where the posts between them are.
    if columns.len() == 2 && columns[1] - columns[0] > 4 {
        return None;
    }
    evenly_spaced(&columns)
        .filter(|even| even[1] > even[0] + 1)
        .or_else(|| is_nearly_even(&columns).then_some(columns))
}

/// Adds the fewest lines that make those `found` evenly spaced. For example, 0, 3, 9 becomes 0, 3,
/// 6, 9.
fn evenly_spaced(found: &[usize]) -> Option<Vec<usize>> {
    let (&first, &last) = found.first().zip(found.last())?;
    let pitch = common_step(found.iter().map(|at| at - first));
    (pitch > 0).then(|| (first..=last).step_by(pitch).collect())
}

/// Whether the gaps between `lines` all have room for a cell, and differ by one at most.
fn is_nearly_even(lines: &[usize]) -> bool {
    let gaps = || lines.windows(2).map(|pair| pair[1] - pair[0]);
    let extremes = gaps().min().zip(gaps().max());
    extremes.is_some_and(|(least, most)| least >= 2 && most <= least + 1)
}

fn wall_if(is_wall: bool) -> char {
    if is_wall { WALL } else { ' ' }
}

/// Picks one character to stand for the gap between two posts. A single mark such as `S` comes
/// first. Otherwise the middle character decides, as in mms, so `- -` is a door and ` - ` is a
/// wall.
fn in_gap(characters: &[char]) -> char {
    let written = only_mark(characters.iter().copied().filter(|&next| !is_stroke(next)));
    let middle = &characters[(characters.len() - 1) / 2..=characters.len() / 2];

    match written {
        ' ' => middle
            .iter()
            .copied()
            .find(|&next| next != ' ')
            .unwrap_or(' '),
        mark => mark,
    }
}
