//! A rectangle of symbols whose meaning is not yet known.

use std::borrow::Cow;

use parlour_core::{BitGrid, Point, Size};

use super::symbols::wall_likeness;
use crate::maze::check_size;
use crate::{MAX_SIDE, ReadError};

/// A symbol, stored as an index into its grid's [`Alphabet`].
pub(super) type Symbol = u8;

/// A space, or an empty cell of a table.
pub(super) const BLANK: Symbol = 0;

/// Padding short rows may make a grid at most this many times the size of its text.
const MAX_PADDING: usize = 64;

pub(super) struct Grid {
    size: Size,
    tiles: Vec<Symbol>,
    alphabet: Alphabet,
    /// How many tiles have each symbol.
    counts: Vec<usize>,
}

impl Grid {
    /// `tiles` are in reading order.
    pub fn new(size: Size, tiles: Vec<Symbol>, alphabet: Alphabet) -> Result<Self, ReadError> {
        let mut counts = vec![0; alphabet.names.len()];
        for &symbol in &tiles {
            counts[usize::from(symbol)] += 1;
        }
        Ok(Self {
            size: check_size(size)?,
            tiles,
            alphabet,
            counts,
        })
    }

    /// Builds a grid from rows of symbols. Each row comes with its line number, for error messages.
    pub fn from_rows<'a>(
        rows: impl IntoIterator<Item = (usize, impl IntoIterator<Item = &'a str>)>,
    ) -> Result<Self, ReadError> {
        let (mut size, mut tiles, mut alphabet) = (Size::default(), Vec::new(), Alphabet::new());

        for (line, row) in rows {
            let before = tiles.len();
            for name in row.into_iter().take(MAX_SIDE + 1) {
                tiles.push(alphabet.symbol(name)?);
            }
            let width = tiles.len() - before;
            if size.height > 0 && width != size.width {
                return Err(unequal_row(line, width, size.width));
            }
            size = Size::new(width, size.height + 1);
        }
        Self::new(size, tiles, alphabet)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, tile: Point) -> Symbol {
        self.tiles[self.size.index_of(tile)]
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.alphabet.names[usize::from(symbol)]
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// Whether `symbol` appears in only one place: on one tile, or on two that touch, as in a wide
    /// door.
    pub fn is_lone(&self, symbol: Symbol) -> bool {
        let touch = |places: Vec<Point>| places[0].direction_to(places[1]).is_some();
        let is_not_a_wall =
            wall_likeness(self.name(symbol)) <= 0 || number(self.name(symbol)).is_some();
        match self.count(symbol) {
            2 => is_not_a_wall && touch(self.places(symbol).collect()),
            count => count == 1,
        }
    }

    /// The symbols that are in use, the commonest first.
    pub fn symbols(&self) -> Vec<Symbol> {
        let all = (0..=Symbol::MAX).take(self.counts.len());
        let mut symbols: Vec<Symbol> = all.filter(|&symbol| self.count(symbol) > 0).collect();
        symbols.sort_by_key(|&symbol| std::cmp::Reverse(self.count(symbol)));
        symbols
    }

    /// The tiles that have `symbol`, in reading order.
    pub fn places(&self, symbol: Symbol) -> impl Iterator<Item = Point> {
        let tiles = self.tiles.iter().enumerate();
        tiles
            .filter(move |&(_, &found)| found == symbol)
            .map(|(index, _)| self.size.point_at(index))
            .take(self.count(symbol))
    }

    /// A 1 for each tile that has one of `symbols`.
    pub fn mask(&self, symbols: &[Symbol]) -> BitGrid {
        let mut is_chosen = [false; 256];
        for &symbol in symbols {
            is_chosen[usize::from(symbol)] = true;
        }
        BitGrid::from_fn(self.size, |tile| is_chosen[usize::from(self.at(tile))])
    }

    /// The grid without the blank rows and columns round it. Blank rows and columns inside it are
    /// dropped too, unless its floor is written as blanks.
    pub fn without_margin(self) -> Result<Self, ReadError> {
        let Size { width, height } = self.size;
        let is_used = |x, y| self.at(Point::new(x, y)) != BLANK;
        let mut rows = Vec::from_iter((0..height).filter(|&y| (0..width).any(|x| is_used(x, y))));
        let mut columns =
            Vec::from_iter((0..width).filter(|&x| (0..height).any(|y| is_used(x, y))));
        if rows.is_empty() {
            return Err(ReadError::Empty);
        }

        let used = self.tiles.len() - self.count(BLANK);
        let repeated = self
            .symbols()
            .into_iter()
            .filter(|&symbol| symbol != BLANK && self.count(symbol) > 1);
        if used < rows.len() * columns.len() || repeated.count() < 2 {
            for kept in [&mut rows, &mut columns] {
                *kept = Vec::from_iter(kept[0]..=kept[kept.len() - 1]);
            }
        }

        let size = Size::new(columns.len(), rows.len());
        if size == self.size {
            return Ok(self);
        }
        let tiles = size
            .points()
            .map(|tile| self.at(Point::new(columns[tile.x], rows[tile.y])))
            .collect();
        Self::new(size, tiles, self.alphabet)
    }
}

/// Gives each distinct name a [`Symbol`].
pub(super) struct Alphabet {
    names: Vec<String>,
    /// Nearly every name is one ASCII character, and is found here without a search.
    ascii: [Option<Symbol>; 128],
}

impl Alphabet {
    pub fn new() -> Self {
        Self {
            names: vec![" ".to_owned()],
            ascii: [None; 128],
        }
    }

    pub fn symbol(&mut self, name: &str) -> Result<Symbol, ReadError> {
        let &[byte] = name.as_bytes() else {
            return self.search(name);
        };
        if let Some(symbol) = self.ascii[usize::from(byte)] {
            return Ok(symbol);
        }
        let symbol = self.search(name)?;
        self.ascii[usize::from(byte)] = Some(symbol);
        Ok(symbol)
    }

    pub fn symbol_of_char(&mut self, character: char) -> Result<Symbol, ReadError> {
        self.symbol(character.encode_utf8(&mut [0; 4]))
    }

    fn search(&mut self, name: &str) -> Result<Symbol, ReadError> {
        let name = usual_spelling(name);
        let known = self.names.iter().position(|known| *known == name);
        let index = known.unwrap_or(self.names.len());

        let symbol = Symbol::try_from(index).map_err(|_| {
            ReadError::Malformed(
                "it has hundreds of different values, which cannot all be walls, floor or ends"
                    .to_owned(),
            )
        })?;
        if known.is_none() {
            self.names.push(name.into_owned());
        }
        Ok(symbol)
    }
}

/// Makes `1.0`, `1.000e+00` and `True` all `1`, and any blank a space.
pub(super) fn usual_spelling(name: &str) -> Cow<'_, str> {
    match name.trim() {
        "" => " ".into(),
        name if name.eq_ignore_ascii_case("true") => "1".into(),
        name if name.eq_ignore_ascii_case("false") => "0".into(),
        // Adding zero turns -0 into 0.
        name if let Some(value) = number(name) => (value + 0.0).to_string().into(),
        name => name.into(),
    }
}

pub(super) fn number(name: &str) -> Option<f64> {
    name.parse().ok().filter(|value: &f64| value.is_finite())
}

pub(super) fn unequal_row(line: usize, width: usize, others: usize) -> ReadError {
    let problem = format!("this row is {width} long, but the first is {others}; make them equal");
    ReadError::at(line, problem)
}

/// Fails if padding would turn a few `written` tiles into a huge grid of `size`. One very long line
/// among many short ones could otherwise use up the memory.
pub(super) fn check_padding(size: Size, written: usize) -> Result<(), ReadError> {
    check_size(size)?;
    if size.area() > MAX_PADDING.saturating_mul(written) {
        return Err(ReadError::Malformed(
            "its lines differ too much in length to be the rows of a maze".to_owned(),
        ));
    }
    Ok(())
}
