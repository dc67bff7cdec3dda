//! Reading a figure that is a rectangle of cells or blocks.

use parlour_core::{BitGrid, Point, Size};

use super::Failure;
use super::grid::Grid;
use super::measured_figure::{ColouredAreas, MeasuredFigure};
use super::scene::RIM;
use super::straighten::Straightening;
use super::tile_states::TileStates;
use crate::ends::EndClues;
use crate::geometry::{Bounds, image_size};
use crate::reading::{Layout, Placement, Reading, Tone};
use crate::tiles::{self, Connectivity};

/// A rectangular maze has wall along this much of each side.
const MIN_WALLED_SHARE: f32 = 0.7;

/// Fails with [`Failure::NoMaze`] if the figure is not a rectangle on a grid.
pub fn read(
    measured: &MeasuredFigure,
    straightening: &Straightening,
    areas: ColouredAreas,
) -> Result<Reading, Failure> {
    let attempt = |share| {
        read_on(
            Grid::fit(measured, straightening, areas, share),
            measured,
            straightening,
            areas,
        )
    };
    // Pencil marks can spoil the fit of the grid. They are fainter than print, so a second attempt
    // uses only the strongest ink.
    attempt(0.5).or_else(|failure| match failure {
        Failure::UnclearWall(_) | Failure::Irregular => attempt(0.85)
            .ok()
            .filter(|reading| reading.is_sound)
            .ok_or(failure),
        _ => Err(failure),
    })
}

fn read_on(
    grid: Option<Grid>,
    measured: &MeasuredFigure,
    straightening: &Straightening,
    areas: ColouredAreas,
) -> Result<Reading, Failure> {
    let grid = match grid {
        Some(grid) if straightening.is_ruled || !grid.is_freehand() => grid,
        None if straightening.is_ruled => return Err(Failure::Irregular),
        _ => return Err(Failure::NoMaze),
    };
    let states = TileStates::of(&grid).ok_or(Failure::NoMaze)?;
    let bounds = states.outer_wall().ok_or(Failure::NoMaze)?;
    let in_picture = |tile| measured.scene.in_picture(grid.in_scene(tile));

    if !states.is_walled(bounds, MIN_WALLED_SHARE) || states.goes_beyond(bounds) {
        let whole = Bounds::whole(image_size(&measured.scene.colours));
        let round = measured.figure.bounds.grown(RIM + 1, whole.size());
        let reaches_edge = round.first.x.min(round.first.y) == 0
            || round.last.x == whole.last.x
            || round.last.y == whole.last.y;
        let is_shaped = !reaches_edge && states.unclear(bounds).is_empty();
        return Err(if is_shaped {
            Failure::NoMaze
        } else {
            Failure::CutOff
        });
    }

    let unclear = states.unclear(bounds);
    if let Some(&tile) = unclear.first() {
        let is_irregular = 12 * unclear.len() > bounds.size().area();
        return Err(if is_irregular {
            Failure::Irregular
        } else {
            Failure::UnclearWall(in_picture(tile).pixel())
        });
    }

    let walls = tiles::cut(&states.walls(), bounds);
    let has_half_pitch = bounds.size().width % 4 == 1
        && bounds.size().height % 4 == 1
        && tiles::has_half_pitch(&walls);
    let (walls, step) = if has_half_pitch {
        (tiles::at_full_pitch(&walls), 2)
    } else {
        (walls, 1)
    };
    let passage = grid.passage() * step as f32;

    let size = walls.size();
    let middles = Vec::from_iter(bounds.pixels(step).map(|tile| grid.in_scene(tile)));
    let placement = Placement::Bent { size, middles };
    if areas == ColouredAreas::Floor && has_painted_posts(measured, &placement, size) {
        return Err(Failure::NoMaze);
    }

    let hidden = |tile: &Point| is_hidden_by_shadow(measured, &walls, &placement, *tile);
    if let Some(tile) = size.points().filter(|_| grid.has_thin_walls).find(hidden) {
        return Err(Failure::UnclearWall(
            measured.scene.in_picture(placement.middle(tile)).pixel(),
        ));
    }

    let layout = if grid.has_thin_walls || has_half_pitch {
        Layout::Cells
    } else {
        Layout::Blocks
    };
    let from_corner = |tile: Point| Point::new(tile.x - bounds.first.x, tile.y - bounds.first.y);
    let clues = EndClues {
        walls: &walls,
        layout,
        placement: &placement,
        passage,
        doors: tiles::doors(&walls),
        marks: measured.marks(),
        blots: states
            .blots(bounds)
            .filter(|_| !has_half_pitch)
            .map(from_corner)
            .collect(),
        room: None,
        has_usual_ends: false,
    };
    // Light blocks are as likely to be floor as wall, so they count as walls only if they form
    // cells.
    let is_believable = !grid.has_thin_floor()
        && (measured.ink.tone == Tone::Dark
            || layout == Layout::Cells
            || tiles::is_made_of_cells(&walls));
    Ok(Reading {
        ends: clues.ends(),
        doors: Vec::new(),
        is_sound: is_believable && tiles::is_sound(&walls) && tiles::joined_share(&walls) >= 0.9,
        tone: measured.ink.tone,
        layout,
        placement: Placement::Bent {
            size,
            middles: bounds.pixels(step).map(in_picture).collect(),
        },
        passage: passage * measured.scene.factor as f32,
        walls,
    })
}

/// Whether a thin wall could be hidden in this opening, because the edge of a shadow lies along it.
/// An opening that is the only way between its two cells is trusted.
fn is_hidden_by_shadow(
    measured: &MeasuredFigure,
    walls: &BitGrid,
    placement: &Placement,
    side: Point,
) -> bool {
    if (side.x + side.y).is_multiple_of(2) || walls.get(side) || walls.size().is_on_border(side) {
        return false;
    }
    let (across, down) = (1 - side.x % 2, 1 - side.y % 2);
    let cells = [
        Point::new(side.x - across, side.y - down),
        Point::new(side.x + across, side.y + down),
    ];
    let [one, other] = cells.map(|cell| {
        let near = placement.middle(side) * 0.6 + placement.middle(cell) * 0.4;
        f32::from(measured.ink.ground_at(near.pixel()))
    });
    if 255.0 * (one - other).abs() / one.max(other).max(1.0) < measured.ink_threshold(0.6) {
        return false;
    }

    let mut floor = tiles::inverted(walls);
    floor.set(side, false);
    tiles::take_piece(&mut floor, cells[0], Connectivity::Sides, |_| true).contains(&cells[1])
}

/// Whether colour covers any post. A drawn solution passes between the posts, so such colour is a
/// wall.
fn has_painted_posts(measured: &MeasuredFigure, placement: &Placement, size: Size) -> bool {
    let mut painted = BitGrid::new(image_size(&measured.ink.strength));
    measured
        .dark_areas()
        .for_each(|pixel| painted.set(pixel, true));
    Bounds::whole(size)
        .pixels(2)
        .any(|post| painted.get(placement.middle(post).pixel()))
}
