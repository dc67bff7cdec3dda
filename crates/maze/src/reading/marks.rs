//! Works out which symbols of a grid mark its ends.

use parlour_core::Point;
use parlour_core::text::quote;

use super::grid::{Grid, Symbol};
use super::symbols::start_likeness;
use super::walls::{Meaning, names};
use crate::Maze;
use crate::outline::{is_framed, is_on_border};

pub(super) const ADVICE: &str =
    "give the ends with --start X,Y and --goal X,Y, or mark them S and G";

/// The ends that a file gives, and what to call them.
#[derive(Default)]
pub(super) struct Marks {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    pub start_name: Option<String>,
    pub goal_name: Option<String>,
    /// Why the usual choice would not do for an end that is missing.
    pub doubt: Option<String>,
    /// The symbols that were taken for ends.
    pub symbols: Vec<Symbol>,
}

impl Marks {
    /// Those of a maze in one of the formats, which all spell them `S` and `G`.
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
        let others = &meaning.others;
        let lone: Vec<Symbol> = others
            .iter()
            .copied()
            .filter(|&symbol| grid.count(symbol) == 1)
            .collect();
        let spelled = |letters: &'static str, symbols: &[Symbol]| -> Vec<Symbol> {
            let is_spelled = |&symbol: &Symbol| {
                letters
                    .split(' ')
                    .any(|letter| letter.eq_ignore_ascii_case(grid.name(symbol)))
            };
            symbols.iter().copied().filter(is_spelled).collect()
        };
        let only = |symbols: Vec<Symbol>| (symbols.len() == 1).then(|| symbols[0]);

        // In a Pac-Man layout the goal is the one pellet, and `G` is a ghost.
        let pacman = only(spelled("P", &lone));
        let pellet = only(spelled(".", &grid.symbols()));
        let has_pellets = meaning.floors.len() > 1 && grid.name(grid.at(Point::default())) == "%";
        if pacman.is_some() && has_pellets && pellet.is_some_and(|pellet| grid.count(pellet) > 1) {
            let doubt = format!("it has several pellets, so it has no one goal; {ADVICE}");
            return Self::marked(grid, pacman, None).doubting(doubt);
        }

        let is_like_a_wall = |&mark: &Symbol| {
            let mut walls = meaning.walls.iter();
            walls.any(|&wall| grid.name(wall).eq_ignore_ascii_case(grid.name(mark)))
        };
        let any_pair = || in_order(grid, &lone).filter(|_| !lone.iter().any(is_like_a_wall));

        let start = only(spelled("S start", &lone));
        let usual_pair = start
            .zip(only(spelled("E F G T end exit goal finish", &lone)))
            .or(pacman.zip(only(spelled(".", &lone))));
        let many_goals = || {
            start
                .zip(only(spelled("E F G", others)))
                .filter(|_| lone.len() == 1)
        };
        let doors = || {
            let size = grid.size();
            let mut doors = lone.clone();
            doors.retain(|&symbol| grid.places(symbol).all(|tile| is_on_border(size, tile)));
            let is_closed = |tile| meaning.walls.contains(&grid.at(tile));
            in_order(grid, &doors).filter(|_| is_framed(size, is_closed))
        };

        match (
            usual_pair
                .or_else(many_goals)
                .or_else(any_pair)
                .or_else(doors),
            &lone[..],
        ) {
            (Some((start, goal)), _) => Self::marked(grid, Some(start), Some(goal)),
            (None, &[mark]) if start_likeness(grid.name(mark)) < 0 => {
                Self::marked(grid, None, Some(mark))
            }
            (None, &[mark]) => Self::marked(grid, Some(mark), None),
            (None, []) => Self::marked(grid, None, only(spelled("G", others))),
            (None, _) => Self::marked(grid, start, None).doubting(format!(
                "it is not clear which of {} are its ends; {ADVICE}",
                names(grid, &lone, ", ")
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
            start: start.and_then(|start| grid.places(start).next()),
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
