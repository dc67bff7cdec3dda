//! Takes a file in no known format through each step, from its text to its walls and ends.

use parlour_core::{Point, foreign};

use super::code::{self, Rows};
use super::grid::{Grid, Symbol, number};
use super::line::{Line, lines_of};
use super::marks::{ADVICE, Marks};
use super::notes::Notes;
use super::symbols::start_likeness;
use super::walls::{Meaning, names};
use super::wrapping::separate_notes;
use super::{Hints, Parsed, art, page, table};
use crate::outline::is_framed;
use crate::{Maze, ReadError, format, solve};

pub(super) fn from_text(source: &str, hints: &Hints) -> Result<Parsed, ReadError> {
    match code::find(source)? {
        Some(code) => match code.rows {
            Rows::Listed(grid) => from_grid(&grid, &code.notes, hints),
            Rows::Quoted(lines) => from_lines(&lines, &code.notes, hints),
        },
        None if foreign::is_json(source) && source.contains(':') => Err(ReadError::Malformed(
            "it is JSON, but has no list of rows in it".to_owned(),
        )),
        None => from_lines(&lines_of(source), &[], hints),
    }
}

/// Reads a drawing in any characters, if it has the spacing that mms expects.
pub(super) fn as_mms_does(source: &str, hints: &Hints) -> Option<Parsed> {
    let mut rows = lines_of(source);
    rows.retain(|row| !row.is_blank());
    let grid = art::read_as_mms(&page::characters(&rows).ok()?, &rows)?;
    from_art(&grid, &[], hints)
        .ok()
        .filter(|found| found.maze.is_micromouse())
}

fn from_lines(lines: &[Line], notes: &[&str], hints: &Hints) -> Result<Parsed, ReadError> {
    let parts = separate_notes(lines)?;
    let (rows, notes) = (&parts.rows, &[notes, &parts.notes].concat());

    if let Some(grid) = table::read(rows)? {
        return from_grid(&grid, notes, hints);
    }
    let characters = page::characters(rows)?;
    if hints.walls.is_none()
        && let Some(grid) = art::read(&characters, rows)?
    {
        return from_art(&grid, notes, hints);
    }
    from_grid(
        &page::tile_for_each_character(characters, rows)?,
        notes,
        hints,
    )
}

pub(super) fn from_grid(grid: &Grid, notes: &[&str], hints: &Hints) -> Result<Parsed, ReadError> {
    let mut meaning = Meaning::of(grid, hints)?;
    let mut marks = Marks::find(grid, &meaning);

    let mut unknown = meaning.others.clone();
    unknown.retain(|symbol| !marks.symbols.contains(symbol));
    if hints.walls.is_none() {
        let walls = meaning.walls.clone();
        let outer = unknown.extract_if(.., |symbol| is_in_outer_wall(grid, &walls, *symbol));
        meaning.walls.extend(outer);
    }

    let maze = Maze::new(grid.mask(&meaning.walls))?;
    Notes::read(notes, grid.size())?.complete(&mut marks, &maze, false);
    let maze = maze.with_marks(marks.start, &marks.goals)?;

    let mut form = match meaning.walls[..] {
        [] => "no walls".to_owned(),
        _ => format!("walls {}", names(grid, &meaning.walls, " ")),
    };
    let mut doubt = meaning.doubt;
    if !unknown.is_empty() && hints.walls.is_none() {
        form += &format!(", with {} as floor", names(grid, &unknown, " "));
        doubt = doubt.or_else(|| doubt_about(grid, &unknown, &meaning.walls, &maze, hints));
    }
    if marks.doubt.is_none() && !marks.is_complete() {
        marks.doubt = missing_end(grid, &unknown, &maze, &marks);
    }
    Ok(Parsed {
        maze,
        form,
        marks,
        doubt,
    })
}

/// Whether `symbol` looks like a part of the outer wall, such as a corner piece. Most of its tiles
/// must be in the border, and at least half of the border must be `walls`.
fn is_in_outer_wall(grid: &Grid, walls: &[Symbol], symbol: Symbol) -> bool {
    let outer = grid.size().border().map(|tile| grid.at(tile));
    let in_border = outer.clone().filter(|&other| other == symbol).count();
    let of_walls = outer.clone().filter(|other| walls.contains(other)).count();
    in_border > 2 && 2 * in_border > grid.count(symbol) && 2 * of_walls >= outer.count()
}

fn from_art(grid: &Grid, notes: &[&str], hints: &Hints) -> Result<Parsed, ReadError> {
    if hints.invert {
        return Err(ReadError::Malformed(
            "it is drawn with thin walls, which cannot be swapped with the floor".to_owned(),
        ));
    }
    let mut walls = grid.symbols();
    walls.retain(|&symbol| grid.name(symbol).starts_with(art::WALL));
    let meaning = Meaning::with_walls(grid, walls);
    let maze = Maze::new(grid.mask(&meaning.walls))?;

    let mut marks = Marks::find(grid, &meaning);
    let is_usual = |&symbol: &Symbol| {
        ["S", "G", "E", "F"].contains(&grid.name(symbol).to_uppercase().as_str())
    };
    let is_closed = format::is_closed(maze.walls());
    if is_closed
        && !marks.is_complete()
        && marks.doubt.is_none()
        && !marks.symbols.iter().all(is_usual)
    {
        marks = Marks::default();
    }
    Notes::read(notes, grid.size())?.complete(&mut marks, &maze, true);

    let mut maze = maze.with_marks(marks.start, &marks.goals)?;
    if is_closed {
        maze = maze.into_micromouse();
    }
    let form = if is_closed {
        "closed wall art"
    } else {
        "wall art"
    };
    Ok(Parsed {
        maze,
        form: form.to_owned(),
        marks,
        doubt: None,
    })
}

/// Unknown symbols are taken for floor. This returns a doubt if taking them for walls would change
/// the length of the shortest route.
///
/// If they would leave no route at all as walls, there is no doubt. They are then things to pick
/// up, or a route that was drawn in.
fn doubt_about(
    grid: &Grid,
    unknown: &[Symbol],
    walls: &[Symbol],
    maze: &Maze,
    hints: &Hints,
) -> Option<String> {
    let listed = names(grid, unknown, ", ");
    let advice = "name all the walls with --wall, and the rest is floor";
    let is_cost = |&symbol: &Symbol| number(grid.name(symbol)).is_some() && grid.count(symbol) > 2;
    if unknown.iter().any(is_cost) {
        return Some(format!(
            "the numbers {listed} are neither tiles nor ends; {advice}"
        ));
    }

    let goals = hints.goal.map_or(maze.goals().to_vec(), |goal| vec![goal]);
    let (start, goals) = maze.ends_given(hints.start.or(maze.start()), &goals)?;
    let length = |maze: &Maze| Some(solve(maze, start, &goals).ok()??.moves().len());

    let blocked = Maze::new(grid.mask(&[walls, unknown].concat())).ok()?;
    (length(&blocked)? != length(maze)?)
        .then(|| format!("the shortest route depends on whether it can cross {listed}; {advice}"))
}

/// Returns a message for the user if an end is not marked and cannot safely be guessed.
fn missing_end(grid: &Grid, unknown: &[Symbol], maze: &Maze, marks: &Marks) -> Option<String> {
    let size = maze.size();
    let is_marked = |tile| Some(tile) == marks.start || maze.is_goal(tile);
    let mut doors = size
        .border()
        .filter(|&tile| maze.is_open(tile) && !is_marked(tile));

    // With no outer wall there are no doors. The usual ends are then two opposite corners.
    let corners = [
        Point::default(),
        Point::new(size.width - 1, size.height - 1),
    ];
    let is_usual = |&symbol: &Symbol| start_likeness(grid.name(symbol)) != 0;
    let ends_in_a_corner = || {
        let ends = maze.ends().map(|(start, goals)| [start, goals[0]]);
        let other = usize::from(marks.start.is_some());
        marks.symbols.iter().all(is_usual) && ends.is_some_and(|ends| ends[other] == corners[other])
    };
    let has_doors =
        marks.is_empty() || is_framed(size, |tile| maze.is_wall(tile) || is_marked(tile));
    if doors.next().is_some() && (has_doors || ends_in_a_corner()) {
        return None;
    }
    match (marks.is_empty(), unknown) {
        (true, []) => None,
        (true, _) => Some(format!(
            "it has no openings, and it is not clear whether {} marks an end; {ADVICE}",
            names(grid, unknown, " or ")
        )),
        (false, _) => Some(format!(
            "only one end is marked, and nothing shows which is the other; {ADVICE}"
        )),
    }
}
