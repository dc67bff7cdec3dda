//! A level, with what is worked out about it once and shared by all its games.

use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use parlour_core::{Point, Size};
use parlour_pacman::{CellKind, Level, Playlist};

use super::routes::{RouteTable, Routes};
use crate::canvas::Canvas;

pub struct Map {
    level: Level,
    playlist: Playlist,
    /// The index of each cell that starts with a power pellet.
    power_cells: Vec<usize>,
    routes: RouteTable,
    /// The picture of the walls, at each zoom.
    pub(super) backdrops: [OnceLock<Canvas>; 2],
}

impl Map {
    pub fn new(level: Level) -> Result<Arc<Self>> {
        Self::check(&level)?;
        let power_cells = level.find(CellKind::Power);

        Ok(Arc::new(Self {
            power_cells: power_cells
                .map(|cell| level.size().index_of(cell))
                .collect(),
            routes: RouteTable::new(&level),
            backdrops: Default::default(),
            playlist: Playlist::new([level.clone()])?,
            level,
        }))
    }

    pub fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    /// Fails if no map can be made of `level`. It costs far less than making one.
    pub fn check(level: &Level) -> Result<()> {
        if let Some(fault) = level.check().fault() {
            bail!("the level is not playable: {fault}");
        }
        Ok(())
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.level.size()
    }

    /// The steps on a shortest walk between two open cells, if there is one.
    pub fn distance(&self, from: Point, to: Point) -> Option<u16> {
        let [from, to] = [from, to].map(|cell| self.size().index_of(cell));
        self.routes.distance(&self.level, from, to)
    }

    pub(super) fn power_cells(&self) -> &[usize] {
        &self.power_cells
    }

    #[inline]
    pub(super) fn with_routes<T>(&self, start: Point, use_them: impl FnOnce(Routes) -> T) -> T {
        self.routes
            .with_routes(&self.level, self.size().index_of(start), use_them)
    }
}
