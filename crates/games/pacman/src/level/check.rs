//! Whether a level can be played, and what its author may have overlooked.

use std::fmt;

use parlour_core::Point;

use super::Level;
use crate::{CellKind, GhostName};

/// What [`Level::check`] finds. The numbers count cells, reachable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// Plain pellets.
    pub pellets: usize,
    /// Power pellets.
    pub power: usize,
    /// Fruit spawns.
    pub fruit: usize,
    /// Pac-Man spawns.
    pub pacmen: usize,
    /// Ghost spawns.
    pub ghosts: usize,
    /// The problems found. A fault, which makes the level unplayable, comes before the warnings.
    pub problems: Vec<Problem>,
}

impl Report {
    /// The problem that keeps the level from being played, if there is one.
    pub fn fault(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_fault())
    }

    /// Whether the level has a spawn that can reach a pellet.
    pub fn is_playable(&self) -> bool {
        self.fault().is_none()
    }
}

/// Something wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Problem {
    /// There is no Pac-Man spawn.
    NoSpawn,
    /// Pac-Man can reach no pellet.
    NothingToEat,
    /// Pac-Man cannot reach these pellets, so they do not count.
    UnreachablePellets(Vec<Point>),
    /// Ghosts that start here can never reach Pac-Man.
    ShutInGhosts(Vec<Point>),
    /// Pac-Man cannot reach these fruit spawns, so no fruit comes there.
    UnreachableFruit(Vec<Point>),
    /// These Pac-Man spawns are never used, because he always starts at the first one.
    UnusedSpawns(Vec<Point>),
}

impl Problem {
    /// Whether it keeps the level from being played. The others are warnings.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::NoSpawn | Self::NothingToEat)
    }

    /// The cells that have the problem.
    pub fn cells(&self) -> &[Point] {
        match self {
            Self::NoSpawn | Self::NothingToEat => &[],
            Self::UnreachablePellets(cells)
            | Self::ShutInGhosts(cells)
            | Self::UnreachableFruit(cells)
            | Self::UnusedSpawns(cells) => cells,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::NoSpawn => return f.write_str("there is no Pac-Man spawn; add a `P`"),
            Self::NothingToEat => {
                return f.write_str(
                    "Pac-Man can reach no pellet; add an `s` (`.` in a layout) within his reach",
                );
            }
            Self::UnreachablePellets(_) => "unreachable pellet",
            Self::ShutInGhosts(_) => "shut-in ghost",
            Self::UnreachableFruit(_) => "unreachable fruit spawn",
            Self::UnusedSpawns(_) => "unused Pac-Man spawn",
        };

        match self.cells() {
            [] => f.write_str(what),
            [only] => write!(f, "1 {what}, at {only}"),
            all @ [first, ..] => write!(f, "{} {what}s, the first at {first}", all.len()),
        }
    }
}

impl Level {
    /// Counts the level's cells and looks for problems.
    pub fn check(&self) -> Report {
        let count = |kind| self.find(kind).count();
        Report {
            pellets: count(CellKind::Pellet),
            power: count(CellKind::Power),
            fruit: count(CellKind::Fruit),
            pacmen: count(CellKind::Pacman),
            ghosts: count(CellKind::Ghost),
            problems: self.problems(),
        }
    }

    fn problems(&self) -> Vec<Problem> {
        if self.spawn().is_none() {
            return vec![Problem::NoSpawn];
        }

        let reachable = self.reachable();
        let is_cut_off = |point: &Point| !reachable.get(*point);
        let pellets = self
            .size
            .points()
            .filter(|&point| self.cell(point).is_edible());
        let used_ghost_spawns = self.find(CellKind::Ghost).take(GhostName::ALL.len());

        let fault = pellets
            .clone()
            .all(|point| is_cut_off(&point))
            .then_some(Problem::NothingToEat);
        let warnings = [
            Problem::UnreachablePellets(pellets.filter(is_cut_off).collect()),
            Problem::ShutInGhosts(used_ghost_spawns.filter(is_cut_off).collect()),
            Problem::UnreachableFruit(self.find(CellKind::Fruit).filter(is_cut_off).collect()),
            Problem::UnusedSpawns(self.find(CellKind::Pacman).skip(1).collect()),
        ];

        let warnings = warnings
            .into_iter()
            .filter(|warning| !warning.cells().is_empty());
        fault.into_iter().chain(warnings).collect()
    }
}
