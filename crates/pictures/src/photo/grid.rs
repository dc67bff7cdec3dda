//! Reading a figure whose walls lie on a grid.

use std::ops::RangeInclusive;

use image::{GrayImage, Luma, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use parlour_core::{BitGrid, Point, Size};

use super::Failure;
use super::axis::{Axis, Crossings};
use super::scene::RIM;
use super::sheet::{Sheet, Spread};
use super::straighten::{Straightening, project};
use super::survey::Survey;
use crate::ends::Clues;
use crate::geometry::{Bounds, Place, size_of};
use crate::reading::{Layout, Placement, Reading, Tone};
use crate::tiles::{self, Touch};

/// A fine maze is enlarged until it has about this many pixels from wall to wall.
const WORKING_PITCH: f32 = 12.0;
const MAX_STRAIGHTENED_PIXELS: f32 = 8e6;
/// Walls are thin if they take up less than this share of the pitch.
const THIN_SHARE: f32 = 0.36;
/// Walls that wander by more than this share of the pitch, and this many pixels, were drawn by hand.
const MAX_WOBBLE: (f32, f32) = (0.016, 0.5);
/// A rectangular maze has wall along this much of each side.
const LEAST_WALLED_SHARE: f32 = 0.7;

/// The straightened ink, and the grid that lies on it.
pub struct Grid {
    pub ink: GrayImage,
    axes: [Axis; 2],
    /// The number of the first tile along each axis, counted as the axis counts its lines.
    first: [i32; 2],
    /// A tile beyond the figure on every side, or with thin walls a cell.
    pub size: Size,
    pub has_thin_walls: bool,
    to_scene: Projection,
    scale: f32,
}

impl Grid {
    /// Only ink that is over this `share` of the walls' strength has a say.
    fn fit(
        sheet: &Sheet,
        straightening: &Straightening,
        spread: Spread,
        share: f32,
    ) -> Option<Self> {
        let figure = sheet.figure;
        let pitch = figure.passage + figure.wall;
        let hull = |projection| {
            figure
                .hull
                .iter()
                .map(move |&corner| project(projection, corner))
        };
        let (columns, rows) = (
            span(hull(straightening.projection).map(|corner| corner.x)),
            span(hull(straightening.projection).map(|corner| corner.y)),
        );
        let margin = 1.5 * pitch + 4.0;
        let [width, height] = [columns, rows].map(|(least, most)| most - least + 2.0 * margin);
        let scale = (WORKING_PITCH / pitch)
            .max(1.0)
            .min((MAX_STRAIGHTENED_PIXELS / (width * height)).sqrt());

        let shift = Projection::translate((margin - columns.0).round(), (margin - rows.0).round());
        let projection = straightening
            .projection
            .and_then(shift)
            .and_then(Projection::scale(scale, scale));
        let mut ink = GrayImage::new((width * scale) as u32 + 3, (height * scale) as u32 + 3);
        warp_into(
            &sheet.walls(spread),
            projection,
            Interpolation::Bilinear,
            Border::Constant(Luma([0])),
            &mut ink,
        );

        let rim = Vec::from_iter(figure.rim().map(|(place, _)| project(projection, place)));
        let flipped = Vec::from_iter(rim.iter().copied().map(transposed));
        let crossings = |ink: &GrayImage, rim: &[Place]| {
            let (left, right) = span(rim.iter().map(|place| place.x));
            let (top, bottom) = span(rim.iter().map(|place| place.y));
            let slack = 3.0 * scale;
            Crossings::of(
                ink,
                sheet.level(share),
                Bounds {
                    first: Place::new(left - slack, top).pixel(),
                    last: Place::new(right + slack, bottom).pixel(),
                },
            )
        };
        let flipped_ink = imageops::flip_horizontal(&imageops::rotate90(&ink));
        let axes = Axis::fit_both(&[crossings(&ink, &rim), crossings(&flipped_ink, &flipped)])?;

        let has_thin_walls = axes
            .iter()
            .all(|axis| axis.wall.is_some_and(|wall| wall < THIN_SHARE * axis.pitch));
        let [across, down] = [(&axes[0], &rim), (&axes[1], &flipped)]
            .map(|(axis, rim)| tiles_along(axis, rim, has_thin_walls));
        Some(Self {
            first: [*across.start(), *down.start()],
            size: Size::new(across.count(), down.count()),
            to_scene: projection.invert(),
            ink,
            axes,
            has_thin_walls,
            scale,
        })
    }

    /// The middle of a tile in the straightened ink.
    pub fn middle(&self, tile: Point) -> Place {
        let [across, down] = &self.axes;
        let line = |axis: &Axis, number: i32| match axis.wall {
            Some(_) => number as f32 / 2.0,
            None => number as f32 + 0.5,
        };
        let (column, row) = (
            line(across, self.first[0] + tile.x as i32),
            line(down, self.first[1] + tile.y as i32),
        );

        let mut place = Place::new(column * across.pitch, row * down.pitch);
        for _ in 0..5 {
            place = Place::new(
                across.x_of(column, place),
                down.x_of(row, transposed(place)),
            );
        }
        place
    }

    /// The width and height of a tile in the straightened ink.
    pub fn sides(&self, tile: Point) -> Place {
        let side = |axis: &Axis, number: i32| match axis.wall {
            Some(wall) if number % 2 == 0 => wall,
            wall => axis.pitch - wall.unwrap_or(0.0),
        };
        Place::new(
            side(&self.axes[0], self.first[0] + tile.x as i32),
            side(&self.axes[1], self.first[1] + tile.y as i32),
        )
    }

    fn in_scene(&self, tile: Point) -> Place {
        project(self.to_scene, self.middle(tile))
    }

    /// The width of a passage in the scene.
    fn passage(&self) -> f32 {
        let widths = self
            .axes
            .each_ref()
            .map(|axis| axis.pitch - axis.wall.unwrap_or(0.0));
        widths[0].min(widths[1]) / self.scale
    }

    /// Whether the floor is drawn in thin lines, as it is when wall and floor have been swapped.
    fn has_thin_floor(&self) -> bool {
        self.axes.iter().all(|axis| {
            axis.wall
                .is_some_and(|wall| wall > (1.0 - THIN_SHARE) * axis.pitch)
        })
    }

    fn is_freehand(&self) -> bool {
        let wanders =
            |axis: &Axis| axis.wobble > (MAX_WOBBLE.0 * axis.pitch).max(MAX_WOBBLE.1 * self.scale);
        self.axes.iter().all(wanders)
    }
}

/// Fails with [`Failure::NoMaze`] if the figure is not a rectangle on a grid.
pub fn read(
    sheet: &Sheet,
    straightening: &Straightening,
    spread: Spread,
) -> Result<Reading, Failure> {
    let attempt = |share| {
        read_on(
            Grid::fit(sheet, straightening, spread, share),
            sheet,
            straightening,
            spread,
        )
    };
    // Pencil marks upset the grid, but are fainter than print.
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
    sheet: &Sheet,
    straightening: &Straightening,
    spread: Spread,
) -> Result<Reading, Failure> {
    let grid = match grid {
        Some(grid) if straightening.is_ruled || !grid.is_freehand() => grid,
        None if straightening.is_ruled => return Err(Failure::Irregular),
        _ => return Err(Failure::NoMaze),
    };
    let survey = Survey::of(&grid).ok_or(Failure::NoMaze)?;
    let bounds = survey.outer_wall().ok_or(Failure::NoMaze)?;
    let in_picture = |tile| sheet.scene.in_picture(grid.in_scene(tile));

    if !survey.is_walled(bounds, LEAST_WALLED_SHARE) || survey.goes_beyond(bounds) {
        let whole = Bounds::whole(size_of(&sheet.scene.colours));
        let round = sheet.figure.bounds.grown(RIM + 1, whole.size());
        let reaches_edge = round.first.x.min(round.first.y) == 0
            || round.last.x == whole.last.x
            || round.last.y == whole.last.y;
        let is_shaped = !reaches_edge && survey.unclear(bounds).is_empty();
        return Err(if is_shaped {
            Failure::NoMaze
        } else {
            Failure::CutOff
        });
    }

    let unclear = survey.unclear(bounds);
    if let Some(&tile) = unclear.first() {
        let is_irregular = 12 * unclear.len() > bounds.size().area();
        return Err(if is_irregular {
            Failure::Irregular
        } else {
            Failure::UnclearWall(in_picture(tile).pixel())
        });
    }

    let walls = tiles::cut(&survey.walls(), bounds);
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
    if spread == Spread::Floor && has_painted_posts(sheet, &placement, size) {
        return Err(Failure::NoMaze);
    }

    let hidden = |tile: &Point| is_hidden_by_shadow(sheet, &walls, &placement, *tile);
    if let Some(tile) = size.points().filter(|_| grid.has_thin_walls).find(hidden) {
        return Err(Failure::UnclearWall(
            sheet.scene.in_picture(placement.middle(tile)).pixel(),
        ));
    }

    let layout = if grid.has_thin_walls || has_half_pitch {
        Layout::Cells
    } else {
        Layout::Blocks
    };
    let from_corner = |tile: Point| Point::new(tile.x - bounds.first.x, tile.y - bounds.first.y);
    let clues = Clues {
        walls: &walls,
        layout,
        placement: &placement,
        passage,
        doors: tiles::doors(&walls),
        marks: sheet.marks(),
        blots: survey
            .blots(bounds)
            .filter(|_| !has_half_pitch)
            .map(from_corner)
            .collect(),
        room: None,
        has_usual_ends: false,
    };
    // Light blocks are as likely to be the floor, so they must prove themselves.
    let is_believable = !grid.has_thin_floor()
        && (sheet.ink.tone == Tone::Dark
            || layout == Layout::Cells
            || tiles::is_made_of_cells(&walls));
    Ok(Reading {
        ends: clues.ends(),
        doors: Vec::new(),
        is_sound: is_believable && tiles::is_sound(&walls) && tiles::joined_share(&walls) >= 0.9,
        tone: sheet.ink.tone,
        layout,
        placement: Placement::Bent {
            size,
            middles: bounds.pixels(step).map(in_picture).collect(),
        },
        passage: passage * sheet.scene.factor as f32,
        walls,
    })
}

/// Whether the edge of a shadow lies along an opening, where a thin wall would not show. An opening
/// that is the only way between its two cells is believed.
fn is_hidden_by_shadow(sheet: &Sheet, walls: &BitGrid, placement: &Placement, side: Point) -> bool {
    if (side.x + side.y).is_multiple_of(2)
        || walls.get(side)
        || tiles::is_on_border(side, walls.size())
    {
        return false;
    }
    let (across, down) = (1 - side.x % 2, 1 - side.y % 2);
    let cells = [
        Point::new(side.x - across, side.y - down),
        Point::new(side.x + across, side.y + down),
    ];
    let [one, other] = cells.map(|cell| {
        let near = placement.middle(side) * 0.6 + placement.middle(cell) * 0.4;
        f32::from(sheet.ink.ground_at(near.pixel()))
    });
    if 255.0 * (one - other).abs() / one.max(other).max(1.0) < sheet.level(0.6) {
        return false;
    }

    let mut floor = tiles::inverted(walls);
    floor.set(side, false);
    tiles::take_piece(&mut floor, cells[0], Touch::Sides, |_| true).contains(&cells[1])
}

/// A solution passes between the posts, so colour on one of them is a wall.
fn has_painted_posts(sheet: &Sheet, placement: &Placement, size: Size) -> bool {
    let mut painted = BitGrid::new(size_of(&sheet.ink.strength));
    sheet
        .dark_spread()
        .for_each(|pixel| painted.set(pixel, true));
    Bounds::whole(size)
        .pixels(2)
        .any(|post| painted.get(placement.middle(post).pixel()))
}

/// The tiles that the `rim` of a figure spans, and some beyond.
fn tiles_along(axis: &Axis, rim: &[Place], has_thin_walls: bool) -> RangeInclusive<i32> {
    let (least, most) = span(rim.iter().map(|&place| axis.line_at(place)));
    match axis.wall {
        _ if has_thin_walls => 2 * least.round() as i32 - 2..=2 * most.round() as i32 + 2,
        Some(_) => (2.0 * least).floor() as i32..=(2.0 * most).ceil() as i32,
        None => least.round() as i32 - 1..=most.round() as i32,
    }
}

fn span(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(least, most), value| {
        (least.min(value), most.max(value))
    })
}

fn transposed(place: Place) -> Place {
    Place::new(place.y, place.x)
}
