//! The `best` mouse.
//!
//! It finds the finish by flood fill, assuming that there are no walls but those it has seen. It
//! then explores only the places that could allow a faster run, goes back to the start, and makes
//! the fastest run, using diagonals. In a maze larger than a contest's, it stops exploring once
//! that has cost as much score as a faster run could still save.

use std::collections::VecDeque;

use parlour_core::{Point, Size};
use parlour_maze::mouse::{Heading, centre_cells};

use super::fastest_runs::FastestRuns;
use super::flood::Flood;
use super::known_maze::{KnownMaze, Pose, SIDES, START, cell_of};
use super::race::{Race, turns_between};
use super::{ASK_IF_FINISHED, UNFINISHED, is_about_a_move, say_all};
use crate::built_in::BuiltInBot;

/// Roughly how much each cell of exploring adds to the score. A lower score is better.
const COST_OF_LOOKING: f64 = 0.2;
/// The number of cells in the largest contest maze. In a larger maze the flood's numbers are too
/// small to read on screen, and proving that a run is the fastest would cost several times as much
/// as the run.
const MAX_CONTEST_CELLS: usize = 32 * 32;

/// The question that the next reply answers. Replies to moves are ignored, since this mouse never
/// drives into a wall.
#[derive(Default)]
enum Question {
    #[default]
    Width,
    Height(usize),
    Wall(Point),
    Finished,
}

#[derive(Default)]
pub(in crate::built_in) struct BestBot {
    question: Question,
    explorer: Option<Explorer>,
}

impl BuiltInBot for BestBot {
    fn begin(&mut self, say: &mut VecDeque<String>) {
        say_all(say, &["mazeWidth", "mazeHeight"]);
    }

    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match (&self.question, &mut self.explorer) {
            _ if is_about_a_move(line) => return,
            (Question::Width, _) => {
                self.question = Question::Height(line.parse().unwrap_or(1));
                return;
            }
            (&Question::Height(width), explorer) => {
                *explorer = Some(Explorer::new(Size::new(width, line.parse().unwrap_or(1))));
            }
            (&Question::Wall(edge), Some(explorer)) => {
                explorer.note_edge(edge, line == "true", say);
            }
            (Question::Finished, Some(explorer)) if line != UNFINISHED => explorer.note_finish(),
            _ => {}
        }
        if let Some(explorer) = &mut self.explorer
            && let Some(question) = explorer.go_on(say)
        {
            self.question = question;
        }
    }
}

struct Explorer {
    known: KnownMaze,
    pose: Pose,
    /// The steps from each cell to the nearest cell that is worth exploring.
    flood: Flood,
    /// The number that it last wrote on each cell, so that only changes are sent.
    shown: Vec<Option<u32>>,
    has_ruled_out_centre: bool,
    /// This is `None` until it has found the finish.
    fastest_runs: Option<FastestRuns>,
    /// How many cells it has travelled since it found the finish.
    steps_looking: u32,
}

impl Explorer {
    fn new(cells: Size) -> Self {
        let mut explorer = Self {
            known: KnownMaze::new(cells),
            pose: START,
            flood: Flood::new(cells),
            shown: vec![None; cells.area().min(MAX_CONTEST_CELLS)],
            has_ruled_out_centre: false,
            fastest_runs: None,
            steps_looking: 0,
        };
        explorer.aim_at_unvisited(centre_cells(cells));
        explorer
    }

    fn aim_at_unvisited(&mut self, mut cells: Vec<Point>) {
        cells.retain(|&cell| !self.known.has_visited(cell));
        self.flood.aim_at(cells, &self.known);
    }

    fn note_edge(&mut self, edge: Point, is_wall: bool, say: &mut VecDeque<String>) {
        self.known.record(edge, is_wall, say);
        if is_wall {
            self.flood.note_wall(edge, &self.known);
        }
        if let Some(fastest_runs) = &mut self.fastest_runs {
            fastest_runs.note_edge(edge, is_wall);
        }
    }

    fn note_finish(&mut self) {
        if self.fastest_runs.is_none() {
            let (centre, here) = (centre_cells(self.known.cells()), self.pose.cell());
            let finish = if centre.contains(&here) {
                centre
            } else {
                vec![here]
            };
            self.fastest_runs = Some(FastestRuns::new(&self.known, finish));
        }
    }

    /// Adds commands to `say` up to the next question, and returns that question. Returns `None`
    /// once it has given the commands of its last run.
    fn go_on(&mut self, say: &mut VecDeque<String>) -> Option<Question> {
        if let Some((edge, query)) = self.known.unseen_edge_in_sight(self.pose) {
            say.push_back(query);
            return Some(Question::Wall(edge));
        }

        let has_more_to_see = match self.fastest_runs {
            None => self.seek_finish(),
            Some(_) => self.seek_faster_run().is_some(),
        };
        if !has_more_to_see {
            self.race(say);
            return None;
        }

        self.show_flood(say);
        self.go_downhill(say);
        say.push_back(ASK_IF_FINISHED.to_owned());
        Some(Question::Finished)
    }

    fn steps_to_target(&mut self) -> Option<u32> {
        self.flood.steps_from(self.pose.cell(), &self.known)
    }

    /// Returns whether any cell that could be the finish is in reach.
    fn seek_finish(&mut self) -> bool {
        // If no centre cell is left to try, the finish may be a marked cell somewhere else. So
        // every unvisited cell becomes a target.
        if self.steps_to_target().is_none() && !self.has_ruled_out_centre {
            self.has_ruled_out_centre = true;
            self.aim_at_unvisited(self.known.cells().points().collect());
        }
        self.steps_to_target().is_some()
    }

    /// Finds the fastest run that is still possible, and aims at the edges on it that have not been
    /// seen. Returns the steps to the nearest one, or `None` if the trip would cost more than it
    /// saves.
    fn seek_faster_run(&mut self) -> Option<u32> {
        let known = &self.known;
        let (possible, saving) = self.fastest_runs.as_mut()?.possible(known)?;
        let unseen = possible
            .places
            .iter()
            .filter(|&&place| known.is_unseen(place));
        let targets = unseen
            .flat_map(|&edge| KnownMaze::cells_beside(edge))
            .collect();

        self.flood.aim_at(targets, known);
        let spent = if self.is_beyond_contests() {
            self.steps_looking
        } else {
            0
        };
        self.steps_to_target()
            .filter(|&steps| f64::from(spent + steps) * COST_OF_LOOKING < saving)
    }

    fn is_beyond_contests(&self) -> bool {
        self.known.cells().area() > MAX_CONTEST_CELLS
    }

    fn show_flood(&mut self, say: &mut VecDeque<String>) {
        if self.is_beyond_contests() {
            return;
        }
        for (cell, shown) in self.known.cells().points().zip(&mut self.shown) {
            let (Point { x, y }, steps) = (cell, self.flood.steps_from(cell, &self.known));
            if std::mem::replace(shown, steps) != steps {
                say.push_back(match steps {
                    Some(steps) => format!("setText {x} {y} {steps}"),
                    None => format!("clearText {x} {y}"),
                });
            }
        }
    }

    /// Goes straight for as long as each cell is nearer to a target, stopping beside any edge that
    /// it has not seen.
    fn go_downhill(&mut self, say: &mut VecDeque<String>) {
        let leads_down = |place: Point, way: Heading| {
            let cell = cell_of(place);
            self.known.is_open(way.step(place)) && self.flood.is_below(way.step(cell), cell)
        };
        let ways = SIDES
            .into_iter()
            .filter(|&way| leads_down(self.pose.place, way));
        let Some(way) = ways.min_by_key(|&way| turns_between(self.pose.heading, way).len()) else {
            return;
        };
        say_all(say, turns_between(self.pose.heading, way));

        let mut place = self.pose.place;
        let mut cells = 0;
        while cells == 0 || leads_down(place, way) && !self.must_stop_at(place) {
            place = way.step(way.step(place));
            cells += 1;
        }
        say.push_back(format!("moveForward {cells}"));
        if self.fastest_runs.is_some() {
            self.steps_looking += cells;
        }
        self.pose = Pose {
            place,
            heading: way,
        };
        self.known.visit(self.pose.cell(), say);
        self.flood.drop_target(self.pose.cell(), &self.known);
    }

    fn must_stop_at(&self, place: Point) -> bool {
        SIDES
            .iter()
            .any(|side| self.known.is_unseen(side.step(place)))
    }

    fn race(&self, say: &mut VecDeque<String>) {
        let Some(FastestRuns { finish, .. }) = &self.fastest_runs else {
            return;
        };
        let Some(home) = Race::fastest(&self.known, self.pose, &[START.cell()]) else {
            return;
        };

        if let Some(run) = Race::fastest(&self.known, home.end, finish) {
            say.push_back("clearAllText".to_owned());
            for &place in &run.places {
                let Point { x, y } = cell_of(place);
                say.push_back(format!("setColor {x} {y} G"));
            }
            say.extend(home.commands.into_iter().chain(run.commands));
        }
    }
}
