//! The fastest run that there could be, and the fastest that is sure, kept up to date as edges are seen.

use parlour_core::Point;

use super::chart::{Chart, START, poses_in};
use super::costs::{Costs, UNREACHED, Unseen};
use super::race::Race;

pub(super) struct Prospects {
    pub finish: Vec<Point>,
    /// Through edges that were seen to be open. Those only add ways, so its search is just continued.
    sure: Costs,
    sure_cost: u32,
    /// Through any edges that were not seen to be walls, until one on it is.
    hope: Option<Race>,
    hopeful: Costs,
    /// The costs from the finish as they once were, which keep `hopeful` near the best ways.
    guide: Costs,
    /// An old guide is a poor one. It is renewed when searches have cost as much as that does.
    work_under_guide: usize,
}

impl Prospects {
    pub fn new(chart: &Chart, finish: Vec<Point>) -> Self {
        let mut sure = Costs::new(chart, Unseen::Walled);
        sure.restart([START]);
        Self {
            finish,
            sure,
            sure_cost: UNREACHED,
            hope: None,
            hopeful: Costs::new(chart, Unseen::Open),
            guide: Costs::new(chart, Unseen::Open),
            work_under_guide: 0,
        }
    }

    pub fn note_edge(&mut self, edge: Point, is_wall: bool) {
        if is_wall {
            self.hope.take_if(|hope| hope.places.contains(&edge));
        } else {
            self.sure.note_opening(edge);
        }
    }

    /// The fastest run that there could be, and how much cheaper it is than the sure one.
    pub fn hope(&mut self, chart: &Chart) -> Option<(&Race, f64)> {
        self.sure_cost = self.sure.search(chart, &self.finish, self.sure_cost, None);
        if self.sure_cost == UNREACHED {
            return None;
        }
        if self.hope.is_none() {
            self.hope = self.find_hope(chart);
        }

        let hope = self.hope.as_ref()?;
        Some((hope, f64::from(self.sure_cost - hope.cost) / 2.0))
    }

    fn find_hope(&mut self, chart: &Chart) -> Option<Race> {
        if self.work_under_guide >= self.guide.work() {
            let ends = poses_in(&self.finish).filter(|pose| !chart.is_wall(pose.place));
            self.guide.restart(ends);
            self.guide.search(chart, &[], self.sure_cost, None);
            self.work_under_guide = 0;
        }

        self.hopeful.restart([START]);
        self.hopeful
            .search(chart, &self.finish, self.sure_cost, Some(&self.guide));
        self.work_under_guide += self.hopeful.work();
        Race::traced(&self.hopeful, chart, &self.finish)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use parlour_core::{Rng, Size};
    use parlour_maze::mouse::Effort;

    use super::super::costs::cost_of_move;
    use super::*;

    fn fresh(chart: &Chart, unseen: Unseen, finish: &[Point]) -> Option<Race> {
        let mut costs = Costs::new(chart, unseen);
        costs.restart([START]);
        costs.search(chart, finish, UNREACHED, None);
        Race::traced(&costs, chart, finish)
    }

    #[test]
    fn moves_cost_twice_what_the_simulator_charges() {
        for half_steps in 1..20 {
            let cost = f64::from(cost_of_move(half_steps));
            assert_eq!(cost, 2.0 * Effort::of_move(half_steps));
        }
    }

    #[test]
    fn continued_and_guided_searches_find_what_fresh_ones_do() {
        let finish = [Point::new(5, 4)];
        let mut compared = 0;
        for seed in 0..20 {
            let mut rng = Rng::new(seed);
            let mut chart = Chart::new(Size::new(8, 6));
            let mut prospects = Prospects::new(&chart, finish.to_vec());

            for edge in chart.edges_in_random_order(&mut rng) {
                let is_wall = rng.next_u64().is_multiple_of(5);
                chart.record(edge, is_wall, &mut VecDeque::new());
                prospects.note_edge(edge, is_wall);

                let sure = fresh(&chart, Unseen::Walled, &finish);
                let found = prospects.hope(&chart);
                assert_eq!(found.is_some(), sure.is_some());
                if let Some(((hope, saving), sure)) = found.zip(sure) {
                    let expected = fresh(&chart, Unseen::Open, &finish).unwrap();
                    assert_eq!(hope.commands, expected.commands);
                    assert_eq!(2.0 * saving, f64::from(sure.cost - expected.cost));
                    compared += 1;
                }
            }
        }
        assert!(compared > 200, "{compared}");
    }
}
