//! Works out which symbols of a grid are walls.
//!
//! Two symbols make up most of a maze. Often their usual meanings settle it, as with `#` and `.`.
//! If not, the `evidence` module tries each as the wall.

use parlour_core::Point;
use parlour_core::text::quote;

use super::evidence::weigh;
use super::grid::{BLANK, Grid, Symbol, number, usual_spelling};
use super::symbols::{SURE_FLOOR, SURE_WALL, is_horizontal_stroke, is_stroke, wall_likeness};
use super::{Hints, refusals};
use crate::ReadError;
use crate::outline::is_framed;

/// Symbols whose [`wall_likeness`] differs by this much need no other evidence.
const DECISIVE_GAP: i32 = SURE_WALL - SURE_FLOOR;

pub(super) struct Meaning {
    pub walls: Vec<Symbol>,
    pub floors: Vec<Symbol>,
    /// Marks, and symbols that could be anything.
    pub others: Vec<Symbol>,
    /// A message for the user, if it is not certain which symbols are walls.
    pub doubt: Option<String>,
}

impl Meaning {
    pub fn of(grid: &Grid, hints: &Hints) -> Result<Self, ReadError> {
        let mut meaning = match &hints.walls {
            Some(names) => Self::with_walls(grid, named(grid, names)?),
            None => Self::infer(grid, hints)?,
        };
        if hints.invert {
            std::mem::swap(&mut meaning.walls, &mut meaning.floors);
            meaning.doubt = None;
        }
        Ok(meaning)
    }

    /// Sorts the symbols that are not `walls` into floor and others. The commonest of them is
    /// floor, and so is any that nearly always means floor. A symbol that appears only once is not,
    /// unless it is a blank.
    pub fn with_walls(grid: &Grid, walls: Vec<Symbol>) -> Self {
        let mut rest = grid.symbols();
        rest.retain(|symbol| !walls.contains(symbol));

        let commonest = rest.first().copied();
        let (floors, others) = rest.into_iter().partition(|&symbol| {
            let is_usual = wall_likeness(grid.name(symbol)) <= SURE_FLOOR;
            symbol == BLANK || (grid.count(symbol) > 1 && (is_usual || Some(symbol) == commonest))
        });
        Self {
            walls,
            floors,
            others,
            doubt: None,
        }
    }

    fn infer(grid: &Grid, hints: &Hints) -> Result<Self, ReadError> {
        let likeness = Likeness::of(grid)?;
        let mut symbols = grid.symbols();
        let mut walls = Vec::from_iter(frame_symbol(grid));
        symbols.retain(|symbol| !walls.contains(symbol));

        // The two main symbols should be a wall and a floor. So after taking the commonest, this
        // skips any of the same kind, such as a second symbol for walls.
        let first = symbols[0];
        let is_tile = |&symbol: &Symbol| {
            let is_usual = likeness.of_symbol(symbol).abs() >= SURE_WALL
                || number(grid.name(symbol)).is_some_and(|value| value == 0.0 || value == 1.0);
            !likeness.are_alike(first, symbol) && (grid.count(symbol) > 1 || is_usual)
        };
        let second = symbols[1..].iter().copied().find(is_tile);

        let mut doubt = None;
        let wall = match second {
            None => (likeness.of_symbol(first) > 0).then_some(first),
            Some(second) => {
                let mut pair = [first, second];
                pair.sort_by_key(|&symbol| -likeness.of_symbol(symbol));
                let gap = likeness.of_symbol(pair[0]) - likeness.of_symbol(pair[1]);
                let (wall, is_sure) = match gap >= DECISIVE_GAP || pair[1] == BLANK {
                    true => (pair[0], true),
                    false => weigh(grid, pair, convention(grid, pair, gap), &walls, hints),
                };
                doubt = (!is_sure).then(|| either_could_be_wall(grid, pair));
                Some(wall)
            }
        };

        walls.extend(wall);
        let is_floor =
            |symbol| Some(symbol) != wall && [Some(first), second].contains(&Some(symbol));
        walls.extend(symbols.into_iter().filter(|&symbol| {
            let is_sure = likeness.of_symbol(symbol) >= SURE_WALL && !is_floor(symbol);
            let is_mark = grid.count(symbol) == 1 && !grid.name(symbol).starts_with(is_stroke);
            is_sure && !is_mark && Some(symbol) != wall
        }));

        let meaning = Self {
            doubt,
            ..Self::with_walls(grid, walls)
        };
        refusals::check(grid, &meaning)?;
        Ok(meaning)
    }
}

/// The first few of `symbols`, each in backticks.
pub(super) fn names(grid: &Grid, symbols: &[Symbol], separator: &str) -> String {
    const SHOWN: usize = 6;

    let shown = symbols
        .iter()
        .take(SHOWN)
        .map(|&symbol| quote(grid.name(symbol)));
    let more = if symbols.len() > SHOWN {
        " and more"
    } else {
        ""
    };
    Vec::from_iter(shown).join(separator) + more
}

/// The symbols that `--wall` names.
fn named(grid: &Grid, names: &str) -> Result<Vec<Symbol>, ReadError> {
    let matching = |is_named: &dyn Fn(&str) -> bool| {
        Vec::from_iter(
            grid.symbols()
                .into_iter()
                .filter(|&symbol| is_named(grid.name(symbol))),
        )
    };
    // `--wall 12` means the number 12 if the grid has one. Otherwise it means the symbols 1 and 2.
    let is_listed = |name: &str| {
        names
            .split(',')
            .any(|listed| !listed.is_empty() && usual_spelling(listed) == name)
    };
    let mut walls = matching(&is_listed);
    if walls.is_empty() {
        walls = matching(&|name| name.chars().count() == 1 && names.contains(name));
    }

    if walls.is_empty() {
        return Err(ReadError::Malformed(format!(
            "it has no {} to be its walls; its symbols are {}",
            quote(names),
            self::names(grid, &grid.symbols(), ", ")
        )));
    }
    Ok(walls)
}

/// Says how much each symbol looks like a wall, allowing for how this grid is drawn.
struct Likeness<'a> {
    grid: &'a Grid,
    /// Whether the walls are drawn with `|` and `-` together. Otherwise `-` tends to be floor.
    is_stroked: bool,
}

impl<'a> Likeness<'a> {
    fn of(grid: &'a Grid) -> Result<Self, ReadError> {
        let repeated: Vec<&str> = grid
            .symbols()
            .into_iter()
            .filter(|&symbol| grid.count(symbol) > 2)
            .map(|symbol| grid.name(symbol))
            .collect();
        let has =
            |is_wanted: fn(char) -> bool| repeated.iter().any(|name| name.chars().all(is_wanted));
        let is_stroked =
            has(is_horizontal_stroke) && has(|next| next == '|') && has(|next| !is_stroke(next));

        // An underscore inside the grid may be an open cell with a wall below it, which is not one
        // tile. But if bars stand side by side, every character is a whole tile.
        let size = grid.size();
        let is = |name: &str, tile: Point| size.contains(tile) && grid.name(grid.at(tile)) == name;
        let has_inner_underscores = || {
            size.points()
                .any(|tile| is("_", tile) && !size.is_on_border(tile))
        };
        let has_thick_bars = || {
            size.points()
                .any(|tile| is("|", tile) && is("|", Point::new(tile.x + 1, tile.y)))
        };
        if is_stroked && has_inner_underscores() && !has_thick_bars() {
            return Err(ReadError::Unclear(
                "its bars and underscores are not evenly spaced cells; if each character is a \
                 whole tile, name the walls with --wall '|_'"
                    .to_owned(),
            ));
        }
        Ok(Self { grid, is_stroked })
    }

    fn of_symbol(&self, symbol: Symbol) -> i32 {
        match self.grid.name(symbol) {
            name if self.is_stroked && name.chars().all(is_stroke) => SURE_WALL,
            name => wall_likeness(name),
        }
    }

    fn are_alike(&self, first: Symbol, second: Symbol) -> bool {
        let pair = [first, second].map(|symbol| self.of_symbol(symbol));
        let has_floor = || {
            self.grid
                .symbols()
                .into_iter()
                .any(|symbol| self.grid.count(symbol) > 2 && self.of_symbol(symbol) < SURE_WALL)
        };
        pair.iter().all(|&likeness| likeness <= SURE_FLOOR)
            || (pair.iter().all(|&likeness| likeness >= SURE_WALL) && has_floor())
    }
}

/// Finds a symbol that is used only for the outer wall, when two other symbols draw the maze inside
/// it.
fn frame_symbol(grid: &Grid) -> Option<Symbol> {
    let (size, corner) = (grid.size(), grid.at(Point::default()));
    let in_border = size
        .border()
        .filter(|&tile| grid.at(tile) == corner)
        .count();
    let repeated = grid
        .symbols()
        .into_iter()
        .filter(|&symbol| 10 * grid.count(symbol) > size.area());

    let is_frame =
        in_border == grid.count(corner) && is_framed(size, |tile| grid.at(tile) == corner);
    (is_frame && corner != BLANK && repeated.filter(|&symbol| symbol != corner).count() >= 2)
        .then_some(corner)
}

/// The head start that the first of `pair` gets as the wall. `gap` is how much more like a wall it
/// is than the second.
fn convention(grid: &Grid, pair: [Symbol; 2], gap: i32) -> i32 {
    // People use 0 and 1 both ways round, so digits get only a small head start.
    let are_digits = pair
        .iter()
        .all(|&symbol| number(grid.name(symbol)).is_some());
    if are_digits { gap.min(1) } else { gap }
}

fn either_could_be_wall(grid: &Grid, pair: [Symbol; 2]) -> String {
    let [first, second] = pair.map(|symbol| quote(grid.name(symbol)));
    format!("its walls could be {first} or {second}; say which with --wall")
}
