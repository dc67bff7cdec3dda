//! A level, with what is worked out about it once and shared by all its games.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use parlour_core::{Point, Size};
use parlour_pacman::{CellKind, Level, Playlist, Ways};

use crate::canvas::Canvas;

/// On a larger level, routes are searched for each time, as keeping them could take gigabytes.
const MAX_CACHED_CELLS: usize = 4096;

pub struct Map {
    playlist: Playlist,
    size: Size,
    /// The index of each cell that starts with a power pellet.
    power_cells: Vec<usize>,
    routes: Vec<OnceLock<Routes>>,
    /// The picture of the walls, at each zoom.
    pub(super) backdrops: [OnceLock<Canvas>; 2],
}

/// The shortest routes from one cell to all the others.
#[derive(Clone)]
pub(super) struct Routes {
    /// The route to each cell, in reading order.
    pub to: Box<[Route]>,
    /// The indices of the cells that can be reached, nearest first.
    pub nearest_first: Box<[u16]>,
}

#[derive(Clone, Copy)]
pub(super) struct Route {
    pub steps: u16,
    /// Each direction in which a shortest route can begin.
    pub first_ways: Ways,
}

impl Route {
    const NONE: Self = Self {
        steps: u16::MAX,
        first_ways: Ways::NONE,
    };
}

impl Map {
    pub fn new(level: Level) -> Result<Arc<Self>> {
        if let Some(fault) = level.check().fault() {
            anyhow::bail!("the level is not playable: {fault}");
        }
        let size = level.size();
        let cached_cells = if size.area() <= MAX_CACHED_CELLS {
            size.area()
        } else {
            0
        };

        Ok(Arc::new(Self {
            size,
            power_cells: level
                .find(CellKind::Power)
                .map(|cell| size.index_of(cell))
                .collect(),
            routes: vec![OnceLock::new(); cached_cells],
            backdrops: Default::default(),
            playlist: Playlist::new([level])?,
        }))
    }

    pub fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    pub fn level(&self) -> &Level {
        self.playlist
            .levels()
            .next()
            .expect("a playlist is never empty")
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The steps on a shortest walk between two cells of the level, if there is one.
    pub fn distance(&self, from: Point, to: Point) -> Option<u16> {
        let steps = self.routes_from(from).to[self.size.index_of(to)].steps;
        (steps != Route::NONE.steps).then_some(steps)
    }

    pub(super) fn power_cells(&self) -> &[usize] {
        &self.power_cells
    }

    #[inline]
    pub(super) fn routes_from(&self, start: Point) -> Cow<'_, Routes> {
        match self.routes.get(self.size.index_of(start)) {
            Some(routes) => Cow::Borrowed(routes.get_or_init(|| self.search(start))),
            None => Cow::Owned(self.search(start)),
        }
    }

    #[cold]
    fn search(&self, start: Point) -> Routes {
        let (level, size) = (self.level(), self.size);
        let mut to = vec![Route::NONE; size.area()];
        let mut queue = vec![size.index_of(start) as u16];
        to[size.index_of(start)].steps = 0;

        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            done += 1;
            let (cell, here) = (size.point_at(index.into()), to[usize::from(index)]);

            for way in level.ways(cell).iter() {
                let next = size.index_of(size.wrapping_step(cell, way));
                let route = &mut to[next];
                if route.steps == Route::NONE.steps {
                    route.steps = here.steps + 1;
                    queue.push(next as u16);
                }
                if route.steps == here.steps + 1 {
                    let ways = if here.steps == 0 {
                        Ways::of(&[way])
                    } else {
                        here.first_ways
                    };
                    route.first_ways = ways.iter().fold(route.first_ways, Ways::with);
                }
            }
        }
        Routes {
            to: to.into(),
            nearest_first: queue.into(),
        }
    }
}

impl Routes {
    /// The route to the nearest cell whose bit is set in `cells`.
    #[inline]
    pub fn to_nearest(&self, cells: &[u64]) -> Option<Route> {
        let mut indices = self.nearest_first.iter().map(|&index| usize::from(index));
        indices
            .find(|&index| has_bit(cells, index))
            .map(|index| self.to[index])
    }
}

#[inline]
pub(super) fn has_bit(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 == 1
}
