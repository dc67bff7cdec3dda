//! Wall art: thin walls drawn between cells, as in `+--+`, `|_ _|` or `┌─┐`.

mod lattice;
mod underscores;

use std::collections::BTreeMap;

use parlour_core::{BitGrid, Direction, Point, Size};

use self::lattice::Lattice;
use super::grid::{Alphabet, Grid};
use super::line::Line;
use super::symbols::{SURE_WALL, is_stroke, start_likeness, wall_likeness};
use crate::ReadError;
use crate::format::torn_side;

/// The character that stands for every wall, once a drawing has been turned into a grid.
pub(super) const WALL: char = '█';

/// The rows of a drawing, which may be of unequal lengths.
#[derive(Clone, Copy)]
struct Page<'a>(&'a [Vec<char>]);

impl Page<'_> {
    fn at(self, x: usize, y: usize) -> char {
        let character = self.0.get(y).and_then(|row| row.get(x));
        character.copied().unwrap_or(' ')
    }

    fn width(self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The columns that hold at least one character for which `is_wanted` is true.
    fn columns_with(self, is_wanted: impl Fn(char) -> bool) -> Vec<usize> {
        let has_one = |&x: &usize| (0..self.0.len()).any(|y| is_wanted(self.at(x, y)));
        (0..self.width()).filter(has_one).collect()
    }
}

/// A character for each of 2W+1 by 2H+1 tiles: [`WALL`], a space, or what was written there.
struct Tiles {
    size: Size,
    characters: Vec<char>,
}

impl Tiles {
    fn from_fn(cells: Size, character_at: impl FnMut(Point) -> char) -> Self {
        let size = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
        let characters = size.points().map(character_at).collect();
        Self { size, characters }
    }

    fn at(&self, tile: Point) -> char {
        self.characters[self.size.index_of(tile)]
    }

    /// Turns each character in a wall's place into [`WALL`], unless it is a mark or part of a drawn
    /// route.
    fn settle_walls(&mut self, may_have_marks: bool) {
        let is_cell = |tile: Point| tile.x % 2 == 1 && tile.y % 2 == 1;
        let mut counts: BTreeMap<char, [usize; 2]> = BTreeMap::new();
        for tile in self
            .size
            .points()
            .filter(|&tile| ![' ', WALL].contains(&self.at(tile)))
        {
            counts.entry(self.at(tile)).or_default()[usize::from(is_cell(tile))] += 1;
        }
        // With more than two different digits, the digits are cell numbers and not ends.
        let is_numbered = counts.keys().filter(|next| next.is_ascii_digit()).count() > 2;

        for (tile, character) in self.size.points().zip(&mut self.characters) {
            let Some(&[in_walls, in_cells]) = counts.get(character) else {
                continue;
            };
            let name = character.to_string();
            let is_drawn = is_stroke(*character) || wall_likeness(&name) == SURE_WALL;
            let is_mark =
                in_walls == 1 && (start_likeness(&name) != 0 || "<>^v".contains(*character));

            if is_cell(tile) {
                if is_stroke(*character)
                    || *character == WALL
                    || (is_numbered && character.is_ascii_digit())
                {
                    *character = ' ';
                }
            } else if !may_have_marks || is_drawn || !(is_mark || 2 * in_cells >= in_walls) {
                *character = WALL;
            }
        }
    }

    fn into_grid(self, rows: &[Line]) -> Result<Grid, ReadError> {
        let walls = BitGrid::from_fn(self.size, |tile| self.at(tile) == WALL);
        if torn_side(&walls) == Some(Direction::Down) {
            return Err(cut_short(rows));
        }

        let mut alphabet = Alphabet::new();
        let symbols = self
            .characters
            .iter()
            .map(|&next| alphabet.symbol_of_char(next));
        let tiles = symbols.collect::<Result<_, _>>()?;
        Grid::new(self.size, tiles, alphabet)
    }
}

/// The grid that `page` draws, or `None` if it is not wall art. Its walls are [`WALL`]. `rows` are
/// the lines that `page` came from, for the line numbers in errors.
pub(super) fn read(page: &[Vec<char>], rows: &[Line]) -> Result<Option<Grid>, ReadError> {
    let page = Page(page);
    let mut tiles = if let Some(tiles) = underscores::read(page) {
        tiles
    } else if let Some(lattice) = Lattice::find(page) {
        if lattice.is_cut_short(page) {
            return Err(cut_short(rows));
        }
        lattice.tiles(page)
    } else {
        return Ok(None);
    };

    tiles.settle_walls(true);
    tiles.into_grid(rows).map(Some)
}

/// Reads `page` as the mms simulator does, with a post every four columns and two rows.
pub(super) fn read_as_mms(page: &[Vec<char>], rows: &[Line]) -> Option<Grid> {
    let mut tiles = Lattice::of_mms(Page(page))?.tiles(Page(page));
    tiles.settle_walls(false);
    tiles.into_grid(rows).ok()
}

fn cut_short(rows: &[Line]) -> ReadError {
    let after = rows.last().map_or(1, |row| row.number + 1);
    ReadError::at(
        after,
        "the maze ends without its bottom wall; is it cut short?",
    )
}

/// If exactly one of `characters` is not a space, returns it. Otherwise it returns a space.
fn only_mark(characters: impl Iterator<Item = char>) -> char {
    let mut marks = characters.filter(|&next| next != ' ');
    match (marks.next(), marks.next()) {
        (Some(mark), None) => mark,
        _ => ' ',
    }
}
