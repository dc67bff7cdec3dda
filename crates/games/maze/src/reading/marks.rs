//! Works out which symbols of a grid mark its ends.

use parlour_core::Point;
use parlour_core::text::quote;

use super::grid::{Grid, Symbol};
use super::symbols::start_likeness;
use super::walls::{Meaning, names};
use crate::Maze;
use crate::outline::is_framed;

pub(super) const ADVICE: &str =
    "give the ends with --start X,Y and --goal X,Y, or mark them S and G";

/// The ends that a file gives, and what to call them.
#[derive(Default)]
pub(super) struct Marks {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    pub start_name: Option<String>,
    pub goal_name: Option<String>,
    /// A message that says why a missing end cannot be guessed.
    pub doubt: Option<String>,
    /// The symbols that were taken for ends.
    pub symbols: Vec<Symbol>,
}

impl Marks {
    /// The marks of a maze that was read in one of the formats, which all write them as `S` and
    /// `G`.
    pub fn of(maze: &Maze) -> Self {
        Self {
            start: maze.start(),
            goals: maze.goals().to_vec(),
            start_name: maze.start().map(|_| "S".to_owned()),
            goal_name: goal_name("G", maze.goals().len()),
            ..Self::default()
        }
    }

    pub fn find(grid: &Grid, meaning: &Meaning) -> Self {
        let candidates = Candidates::of(grid, meaning);
        let (start, pacman) = (candidates.lone("S start"), candidates.lone("P"));

        // In a Pac-Man layout the goal is the one pellet, and `G` is a ghost.
        if pacman.is_some() && candidates.has_pellets() {
            let doubt = format!("it has several pellets, so it has no one goal; {ADVICE}");
            return Self::marked(grid, pacman, None).doubting(doubt);
        }

        let goal = candidates.lone("E F G T end exit goal finish");
        let many_goals = candidates
            .any("E F G")
            .filter(|_| candidates.lone.len() == 1);
        let exit = || {
            candidates.lone("X").filter(|_| {
                ["E", "F", "G", "T"]
                    .iter()
                    .all(|name| candidates.lone(name).is_none())
            })
        };
        let pair = (start.zip(goal.or(many_goals).or_else(exit)))
            .or(pacman.zip(candidates.lone(".")))
            .or(pacman.zip(candidates.lone("G")).filter(|_| start.is_none()))
            .or_else(|| candidates.only_two())
            .or_else(|| {
                candidates
                    .in_doors()
                    .filter(|pair| start.is_none_or(|start| start == pair.0))
            });

        match (pair, &candidates.lone[..]) {
            (Some((start, goal)), _) => Self::marked(grid, Some(start), Some(goal)),
            (None, _) if start.is_none() && candidates.any("S").is_some() => {
                Self::default().doubting(format!("it has more than one S; {ADVICE}"))
            }
            (None, &[mark]) if start_likeness(grid.name(mark)) < 0 => {
                Self::marked(grid, None, Some(mark))
            }
            (None, &[mark]) => Self::marked(grid, Some(mark), None),
            (None, []) => Self::marked(grid, None, candidates.any("G")),
            (None, lone) => Self::marked(grid, start, None).doubting(format!(
                "it is not clear which of {} are its ends; {ADVICE}",
                names(grid, lone, ", ")
            )),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    /// Puts the ends that are given in place of the file's own.
    pub fn overrule(&mut self, start: Option<Point>, goal: Option<Point>) {
        if let Some(start) = start {
            (self.start, self.start_name) = (Some(start), Some(start.to_string()));
        }
        if let Some(goal) = goal {
            (self.goals, self.goal_name) = (vec![goal], Some(goal.to_string()));
        }
    }

    fn marked(grid: &Grid, start: Option<Symbol>, goal: Option<Symbol>) -> Self {
        Self {
            start: start.and_then(|start| {
                grid.places(start)
                    .min_by_key(|&tile| !grid.size().is_on_border(tile))
            }),
            goals: goal
                .into_iter()
                .flat_map(|goal| grid.places(goal))
                .collect(),
            start_name: start.map(|start| shown(grid.name(start))),
            goal_name: goal.and_then(|goal| goal_name(grid.name(goal), grid.count(goal))),
            doubt: None,
            symbols: start.into_iter().chain(goal).collect(),
        }
    }

    fn doubting(self, doubt: String) -> Self {
        Self {
            doubt: Some(doubt),
            ..self
        }
    }
}

/// The symbols of a grid that are neither wall nor floor.
struct Candidates<'a> {
    grid: &'a Grid,
    meaning: &'a Meaning,
    /// The symbols that appear in only one place.
    lone: Vec<Symbol>,
}

impl<'a> Candidates<'a> {
    fn of(grid: &'a Grid, meaning: &'a Meaning) -> Self {
        // A lone comma is a mistyped dot, and not a mark.
        let mut lone = meaning.others.clone();
        lone.retain(|&symbol| grid.is_lone(symbol) && grid.name(symbol) != ",");
        Self {
            grid,
            meaning,
            lone,
        }
    }

    /// Finds the lone symbol that matches one of `names`, such as `"S start"`, in either letter
    /// case. It is `None` unless exactly one matches.
    fn lone(&self, names: &str) -> Option<Symbol> {
        self.only_one_of(&self.lone, names)
    }

    /// Like [`Self::lone`], but the symbol may appear in several places.
    fn any(&self, names: &str) -> Option<Symbol> {
        self.only_one_of(&self.meaning.others, names)
    }

    fn only_one_of(&self, symbols: &[Symbol], names: &str) -> Option<Symbol> {
        let is_named = |&&symbol: &&Symbol| {
            names
                .split(' ')
                .any(|name| name.eq_ignore_ascii_case(self.grid.name(symbol)))
        };
        let mut named = symbols.iter().filter(is_named).copied();
        named.next().filter(|_| named.next().is_none())
    }

    fn has_pellets(&self) -> bool {
        let is_layout = self.only_one_of(&self.meaning.walls, "%").is_some();
        is_layout
            && self.only_one_of(&self.meaning.floors, ".").is_some()
            && self.meaning.floors.len() > 1
    }

    /// Two lone symbols are the ends, unless one may be a mistyped wall or the start is repeated.
    fn only_two(&self) -> Option<(Symbol, Symbol)> {
        let is_like_a_wall = |&mark: &Symbol| {
            self.only_one_of(&self.meaning.walls, self.grid.name(mark))
                .is_some()
        };
        let has_many_starts = self.any("S").is_some_and(|start| !self.grid.is_lone(start));
        in_order(self.grid, &self.lone)
            .filter(|_| !has_many_starts && !self.lone.iter().any(is_like_a_wall))
    }

    /// Among several lone symbols, two that are set in the outer wall are the ends.
    fn in_doors(&self) -> Option<(Symbol, Symbol)> {
        let (grid, size) = (self.grid, self.grid.size());
        let mut doors = self.lone.clone();
        doors.retain(|&symbol| grid.places(symbol).all(|tile| size.is_on_border(tile)));

        let is_wall = |tile| self.meaning.walls.contains(&grid.at(tile));
        in_order(grid, &doors).filter(|_| is_framed(size, is_wall))
    }
}

/// The start and the goal, if there are just two `symbols`. With nothing else to go on, the start
/// is the one that is first in the alphabet.
fn in_order(grid: &Grid, symbols: &[Symbol]) -> Option<(Symbol, Symbol)> {
    let mut pair: [Symbol; 2] = symbols.try_into().ok()?;
    let is_numbered = pair
        .iter()
        .all(|&symbol| grid.name(symbol).parse::<u8>().is_ok());
    pair.sort_by_key(|&symbol| {
        let name = grid.name(symbol);
        let likeness = if is_numbered { 0 } else { start_likeness(name) };
        (-likeness, name.to_lowercase())
    });
    Some(pair.into())
}

fn goal_name(name: &str, count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some(shown(name)),
        _ => Some(format!("the nearest {}", shown(name))),
    }
}

fn shown(name: &str) -> String {
    match name.chars().all(char::is_alphabetic) {
        true => name.to_owned(),
        false => quote(name),
    }
}
