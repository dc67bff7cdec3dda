//! The `best` mouse.
//!
//! It floods its way to the finish, taking unseen walls to be absent. It then looks at just those
//! walls that could make a faster run, goes home, and makes that run with diagonals.

use std::collections::VecDeque;

use parlour_core::{Point, Size};
use parlour_maze::mouse::{Heading, centre_cells};

use super::chart::{Chart, Pose, SIDES, START, cell_of};
use super::race::{Race, turns_between};
use super::{ASK_IF_FINISHED, UNFINISHED, is_about_a_move, say_all};
use crate::players::Player;

/// About what it adds to the score to go and look at a wall, for each cell of the way.
const COST_OF_LOOKING: f64 = 0.2;

/// What the next reply will say. The replies to moves are not listened for, since none can crash.
#[derive(Default)]
enum Question {
    #[default]
    Width,
    Height(usize),
    Wall(Point),
    Finished,
}

#[derive(Default)]
pub(in crate::players) struct Racer {
    question: Question,
    explorer: Option<Explorer>,
}

impl Player for Racer {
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
    chart: Chart,
    pose: Pose,
    /// The cells where a run ends, once it has found one.
    finish: Option<Vec<Point>>,
    /// The fastest run that there could be, given what it has seen.
    hope: Option<Race>,
    /// The fastest run through edges that it has seen to be open.
    sure: Option<Race>,
}

impl Explorer {
    fn new(cells: Size) -> Self {
        Self {
            chart: Chart::new(cells),
            pose: START,
            finish: None,
            hope: None,
            sure: None,
        }
    }

    fn note_edge(&mut self, edge: Point, is_wall: bool, say: &mut VecDeque<String>) {
        self.chart.record(edge, is_wall, say);
        if is_wall {
            self.hope.take_if(|hope| hope.places.contains(&edge));
        } else {
            self.sure = None;
        }
    }

    fn note_finish(&mut self) {
        let (centre, here) = (centre_cells(self.chart.cells()), self.pose.cell());
        self.finish.get_or_insert(if centre.contains(&here) {
            centre
        } else {
            vec![here]
        });
    }

    /// Says what to do up to the next question. There is none after the last run.
    fn go_on(&mut self, say: &mut VecDeque<String>) -> Option<Question> {
        if let Some((edge, query)) = self.chart.unseen_edge_in_sight(self.pose) {
            say.push_back(query);
            return Some(Question::Wall(edge));
        }

        let targets = self.targets();
        let flood = self.chart.flood(&targets);
        if flood[self.chart.cells().index_of(self.pose.cell())].is_none() {
            self.race(say);
            return None;
        }

        self.chart.show(&flood, say);
        self.go_downhill(&flood, say);
        say.push_back(ASK_IF_FINISHED.to_owned());
        Some(Question::Finished)
    }

    /// The cells that are worth going to see.
    fn targets(&mut self) -> Vec<Point> {
        let chart = &self.chart;
        let from_here = chart.flood(&[self.pose.cell()]);
        let steps_to = |cell: &Point| from_here[chart.cells().index_of(*cell)];

        let Some(finish) = &self.finish else {
            // The finish is elsewhere if the judge goes by a maze's marks.
            let is_new = |cell: &Point| !chart.has_visited(*cell) && steps_to(cell).is_some();
            let centre: Vec<Point> = centre_cells(chart.cells())
                .into_iter()
                .filter(is_new)
                .collect();
            return if centre.is_empty() {
                chart.cells().points().filter(is_new).collect()
            } else {
                centre
            };
        };

        if self.hope.is_none() {
            self.hope = Race::fastest(chart, START, finish, true);
        }
        if self.sure.is_none() {
            self.sure = Race::fastest(chart, START, finish, false);
        }
        let (Some(hope), Some(sure)) = (&self.hope, &self.sure) else {
            return Vec::new();
        };

        let unseen = hope.places.iter().filter(|&&place| chart.is_unseen(place));
        let is_worth_it = |cell: &Point| {
            steps_to(cell)
                .is_some_and(|steps| f64::from(steps) * COST_OF_LOOKING < hope.saving_on(sure))
        };
        unseen
            .flat_map(|&edge| Chart::cells_beside(edge))
            .filter(is_worth_it)
            .collect()
    }

    /// Goes straight for as long as that leads down `flood`, and passes nothing unseen.
    fn go_downhill(&mut self, flood: &[Option<u32>], say: &mut VecDeque<String>) {
        let level = |place: Point| flood[self.chart.cells().index_of(cell_of(place))];
        let leads_down = |place: Point, way: Heading| {
            self.chart.is_open(way.step(place)) && level(way.step(way.step(place))) < level(place)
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
        self.pose = Pose {
            place,
            heading: way,
        };
        self.chart.visit(self.pose.cell(), say);
    }

    fn must_stop_at(&self, place: Point) -> bool {
        SIDES
            .iter()
            .any(|side| self.chart.is_unseen(side.step(place)))
    }

    fn race(&self, say: &mut VecDeque<String>) {
        let Some(finish) = &self.finish else {
            return;
        };
        let Some(home) = Race::fastest(&self.chart, self.pose, &[START.cell()], false) else {
            return;
        };

        if let Some(run) = Race::fastest(&self.chart, home.end, finish, false) {
            say.push_back("clearAllText".to_owned());
            for &place in &run.places {
                let Point { x, y } = cell_of(place);
                say.push_back(format!("setColor {x} {y} G"));
            }
            say.extend(home.commands.into_iter().chain(run.commands));
        }
    }
}
