//! Two runs, kept up to date as edges are seen: the fastest that is sure to be open, and the
//! fastest that is still possible.

use parlour_core::Point;

use super::costs::{Costs, UNREACHED, Unseen};
use super::known_maze::{KnownMaze, START, poses_in};
use super::race::Race;

pub(super) struct FastestRuns {
    pub finish: Vec<Point>,
    /// The costs through edges that are known to be open. A new opening only adds routes, so this
    /// search continues from where it stopped instead of starting again.
    sure: Costs,
    sure_cost: u32,
    /// The fastest run if every unseen edge is open. It is dropped when a wall is found on it.
    possible: Option<Race>,
    possible_costs: Costs,
    /// The costs from the finish, as they were at some earlier time. The A* search in
    /// `possible_costs` uses them to estimate the cost of the rest of a route.
    guide: Costs,
    /// How many states the searches have reached since the guide was made. An old guide makes them
    /// slow, so it is rebuilt once they have done as much work as building it took.
    work_under_guide: usize,
}

impl FastestRuns {
    pub fn new(known: &KnownMaze, finish: Vec<Point>) -> Self {
        let mut sure = Costs::new(known, Unseen::Walled);
        sure.restart([START]);
        Self {
            finish,
            sure,
            sure_cost: UNREACHED,
            possible: None,
            possible_costs: Costs::new(known, Unseen::Open),
            guide: Costs::new(known, Unseen::Open),
            work_under_guide: 0,
        }
    }

    pub fn note_edge(&mut self, edge: Point, is_wall: bool) {
        if is_wall {
            self.possible
                .take_if(|possible| possible.places.contains(&edge));
        } else {
            self.sure.note_opening(edge);
        }
    }

    /// The fastest run that there could be, and how much cheaper it is than the sure one.
    pub fn possible(&mut self, known: &KnownMaze) -> Option<(&Race, f64)> {
        self.sure_cost = self.sure.search(known, &self.finish, self.sure_cost, None);
        if self.sure_cost == UNREACHED {
            return None;
        }
        if self.possible.is_none() {
            self.possible = self.find_possible(known);
        }

        let possible = self.possible.as_ref()?;
        Some((possible, f64::from(self.sure_cost - possible.cost) / 2.0))
    }

    fn find_possible(&mut self, known: &KnownMaze) -> Option<Race> {
        if self.work_under_guide >= self.guide.work() {
            let ends = poses_in(&self.finish).filter(|pose| !known.is_wall(pose.place));
            self.guide.restart(ends);
            self.guide.search(known, &[], self.sure_cost, None);
            self.work_under_guide = 0;
        }

        self.possible_costs.restart([START]);
        self.possible_costs
            .search(known, &self.finish, self.sure_cost, Some(&self.guide));
        self.work_under_guide += self.possible_costs.work();
        Race::traced(&self.possible_costs, known, &self.finish)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use parlour_core::Size;
    use parlour_maze::mouse::Effort;
    use proptest::prelude::*;

    use super::super::costs::cost_of_move;
    use super::super::known_maze::shuffled_edges;
    use super::*;

    const SIZE: Size = Size::new(8, 6);

    fn fresh(known: &KnownMaze, unseen: Unseen, finish: &[Point]) -> Option<Race> {
        let mut costs = Costs::new(known, unseen);
        costs.restart([START]);
        costs.search(known, finish, UNREACHED, None);
        Race::traced(&costs, known, finish)
    }

    #[test]
    fn moves_cost_twice_what_the_simulator_charges() {
        for half_steps in 1..20 {
            let cost = f64::from(cost_of_move(half_steps));
            assert_eq!(cost, 2.0 * Effort::of_move(half_steps));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20))]

        #[test]
        fn continued_and_guided_searches_find_what_fresh_ones_do(
            edges in shuffled_edges(SIZE),
            are_walls in prop::collection::vec(prop::bool::weighted(0.2), 2 * SIZE.area()),
        ) {
            let finish = [Point::new(5, 4)];
            let mut known = KnownMaze::new(SIZE);
            let mut runs = FastestRuns::new(&known, finish.to_vec());

            for (edge, is_wall) in edges.into_iter().zip(are_walls) {
                known.record(edge, is_wall, &mut VecDeque::new());
                runs.note_edge(edge, is_wall);

                let sure = fresh(&known, Unseen::Walled, &finish);
                let found = runs.possible(&known);
                prop_assert_eq!(found.is_some(), sure.is_some());
                if let Some(((possible, saving), sure)) = found.zip(sure) {
                    let expected = fresh(&known, Unseen::Open, &finish).unwrap();
                    prop_assert_eq!(&possible.commands, &expected.commands);
                    prop_assert_eq!(2.0 * saving, f64::from(sure.cost - expected.cost));
                }
            }
            // If the finish is walled off, no runs were compared, so the maze does not count as a
            // test case.
            prop_assume!(runs.possible(&known).is_some());
        }
    }
}
