//! Finds the ghost houses, which level files do not mark.
//!
//! A house is a small enclosed area around a ghost's spawn, which holds only empty floor and ghost
//! spawns. Its only opening is a door, which is a gap of one or two cells in a wall.

use std::collections::VecDeque;

use parlour_core::{Direction, Point};

use crate::{CellKind, Level};

const MAX_CELLS: usize = 48;
const DOOR_SEARCH_RADIUS: usize = 6;

/// For every cell in reading order, the steps that it takes to get out of a house.
pub(super) fn depths(level: &Level, spawns: &[Point]) -> Vec<u8> {
    let size = level.size();
    let mut depths = vec![0; size.area()];

    let indoors: Vec<Point> = spawns
        .iter()
        .flat_map(|&spawn| house_around(level, spawn))
        .collect();
    let opens_outdoors = |point: &Point| {
        level
            .neighbours(*point)
            .any(|next| !indoors.contains(&next))
    };
    let doors = indoors.iter().copied().filter(opens_outdoors);
    let mut pending: VecDeque<(Point, u8)> = doors.map(|door| (door, 1)).collect();

    while let Some((point, depth)) = pending.pop_front() {
        let known = &mut depths[size.index_of(point)];
        if *known == 0 && indoors.contains(&point) {
            *known = depth;
            pending.extend(level.neighbours(point).map(|next| (next, depth + 1)));
        }
    }
    depths
}

/// The cells of the largest house around `spawn`, with its door. It is empty if there is no house.
fn house_around(level: &Level, spawn: Point) -> Vec<Point> {
    let is_near =
        |point: &Point| point.x.abs_diff(spawn.x) + point.y.abs_diff(spawn.y) <= DOOR_SEARCH_RADIUS;
    let doors = level.size().points().filter(is_near).flat_map(|point| {
        [Direction::Right, Direction::Down].map(|along| door_from(level, point, along))
    });

    let houses = doors
        .flatten()
        .filter_map(|door| pocket_behind(level, spawn, door));
    houses.max_by_key(Vec::len).unwrap_or_default()
}

/// The cells of a door that starts at `first` and extends in the direction `along`. Returns `None`
/// unless there are one or two bare cells there, with a wall at each end.
fn door_from(level: &Level, first: Point, along: Direction) -> Option<Vec<Point>> {
    if !level.has_wall_beside(first, along.opposite()) || !is_bare(level, first) {
        return None;
    }
    if level.has_wall_beside(first, along) {
        return Some(vec![first]);
    }

    let second = level.size().step(first, along)?;
    (is_bare(level, second) && level.has_wall_beside(second, along)).then(|| vec![first, second])
}

/// The cells that can be reached from `spawn` without passing `door`, and the door itself. Returns
/// `None` if there are too many, if one holds anything but a ghost, or if none is beside the door.
fn pocket_behind(level: &Level, spawn: Point, door: Vec<Point>) -> Option<Vec<Point>> {
    if door.contains(&spawn) {
        return None;
    }

    let mut cells = Vec::new();
    let mut pending = vec![spawn];
    let mut has_met_door = false;

    while let Some(point) = pending.pop() {
        if door.contains(&point) {
            has_met_door = true;
        } else if !cells.contains(&point) {
            if !is_bare(level, point) || cells.len() == MAX_CELLS {
                return None;
            }
            cells.push(point);
            pending.extend(level.neighbours(point));
        }
    }

    cells.extend(door);
    has_met_door.then_some(cells)
}

fn is_bare(level: &Level, point: Point) -> bool {
    matches!(level.cell(point).kind(), CellKind::Floor | CellKind::Ghost)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The layout with each house cell replaced by its depth.
    fn houses(rows: &[&str]) -> Vec<String> {
        let level: Level = rows.join("\n").parse().unwrap();
        let spawns: Vec<Point> = level.find(CellKind::Ghost).collect();
        let mut depths = depths(&level, &spawns).into_iter();

        let mut mark = |symbol| match depths.next().unwrap() {
            0 => symbol,
            depth => char::from(b'0' + depth),
        };
        rows.iter()
            .map(|row| row.chars().map(&mut mark).collect())
            .collect()
    }

    #[test]
    fn a_door_is_one_or_two_cells_wide() {
        assert_eq!(
            houses(&["%%%%%%%", "%P G .%", "%%% %%%", "%%GGG%%", "%%%%%%%"]),
            ["%%%%%%%", "%P G .%", "%%%1%%%", "%%323%%", "%%%%%%%"]
        );
        assert_eq!(
            houses(&["%%%%%%", "%G  G%", "%%  %%", "%P...%", "%%%%%%"]),
            ["%%%%%%", "%3223%", "%%11%%", "%P...%", "%%%%%%"]
        );
    }

    #[test]
    fn a_pocket_with_a_pellet_or_without_a_door_is_no_house() {
        for rows in [
            &["%%%%%%%%", "%P.  G.%", "%%%%%%%%"],
            &["%%%%%%%%", "%P  .%G%", "%%%%%%%%"],
        ] {
            assert_eq!(houses(rows), rows);
        }
    }
}
