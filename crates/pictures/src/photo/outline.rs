//! Reading a figure that has no grid, such as a round maze. Each pixel inside its outline is a
//! tile.

mod inside;

use imageproc::distance_transform::euclidean_squared_distance_transform;
use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Maze, solve};

use self::inside::{Inside, image_of};
use super::Failure;
use super::figure::place_of;
use super::measured_figure::{ColouredAreas, MeasuredFigure};
use super::scene::Scene;
use crate::ends::{EndClues, Ends};
use crate::geometry::{Bounds, Place, image_size};
use crate::reading::{Layout, Placement, Reading};
use crate::tiles::{self, Connectivity, MAX_DOORS};

/// Passages must be at least this many pixels wide. Narrower ones look the same as blur.
const MIN_PASSAGE_PIXELS: f32 = 4.5;
/// A figure must be at least this many passage widths across, which rules out letters and simple
/// shapes.
const MIN_PASSAGES: f32 = 4.0;

/// A picture is too hazy to read if including its faint ink multiplies the amount of ink by more
/// than this.
const MAX_HAZE: f32 = 1.6;

/// The edges of a maze's walls must add up to at least this many times the distance round the maze.
const MIN_INTRICACY: f32 = 3.0;

pub fn read(measured: &MeasuredFigure, areas: ColouredAreas) -> Result<Reading, Failure> {
    let figure = measured.figure;
    // No grid confirms that this is a maze. So these tests are strict, to reject small or blotchy
    // parts of a photograph.
    let scene = measured.scene;
    let (max_thickness, parts) = if scene.is_flat {
        (1.6, 16.0)
    } else {
        (1.1, 5.0)
    };
    let is_prominent =
        parts * figure.bounds.extent() >= Bounds::whole(image_size(&scene.colours)).extent();
    if figure.passage < MIN_PASSAGE_PIXELS
        || figure.wall > max_thickness * figure.passage
        || figure.intricacy() < MIN_INTRICACY
        || !is_prominent
        || figure.has_broken_frame()
    {
        return Err(Failure::NoMaze);
    }
    let strength = measured.walls(areas);
    let bounds = figure.bounds.grown(2, image_size(&strength));
    let over = |share: f32| {
        let level = measured.ink_threshold(share) as u8;
        BitGrid::from_fn(bounds.size(), |at| {
            strength.get_pixel(
                (bounds.first.x + at.x) as u32,
                (bounds.first.y + at.y) as u32,
            )[0] > level
        })
    };

    let (ink, mut faint) = (over(0.42), over(0.22));
    let haze = faint.count_ones() as f32 / ink.count_ones().max(1) as f32;
    let lines = Lines::of(measured, ink, bounds.first);
    // A dot marks an end, and must not be taken for faint ink that blocks the way to it.
    for dot in &lines.dot_bounds {
        let pixels = dot.grown(2, faint.size()).pixels(1);
        pixels.for_each(|pixel| faint.set(pixel, false));
    }
    let mut inside = Inside::of(&lines.long, figure.passage).ok_or(Failure::NoMaze)?;
    if measured.marks().is_empty() {
        inside.drop_hollows(&lines.dots);
    }
    let (mut walls, passage) = (inside.walls, inside.passage);
    let size = walls.size();
    if (size.width.min(size.height) as f32) < MIN_PASSAGES * passage
        || inside.doors.len() > MAX_DOORS
    {
        return Err(Failure::NoMaze);
    }

    // A maze has clean lines, and most of them are joined up. Other things in a photograph do not.
    let loose: usize = lines.short.iter().map(Vec::len).sum();
    if haze > MAX_HAZE || 3 * loose > lines.long.count_ones() {
        return Err(Failure::NoMaze);
    }

    let room = central_room(&walls, passage);
    // A short line that pokes out of a door is an arrow.
    let short = lines
        .short
        .iter()
        .filter(|line| !line.iter().any(|&pixel| inside.outside.get(pixel)));
    short.flatten().for_each(|&pixel| walls.set(pixel, true));
    let mut doors = inside.doors;
    doors
        .iter_mut()
        .for_each(|door| door.retain(|&pixel| !walls.get(pixel)));
    doors.retain(|door| !door.is_empty());

    let clues = EndClues {
        walls: &walls,
        layout: Layout::Outline,
        placement: &Placement::pixels(bounds.first, size),
        passage,
        doors: doors.clone(),
        marks: measured.marks(),
        blots: lines
            .dots
            .into_iter()
            .filter(|&dot| !walls.get(dot))
            .collect(),
        room: room.and_then(|room| nearest_open(&walls, room, passage)),
        has_usual_ends: false,
    };
    let ends = clues.ends();

    let is_sound = tiles::joined_share(&walls) >= 0.85;
    let length = match &ends {
        Ends::Shown { start, goal } => {
            certain_length(&walls, &faint, [start.tile, goal.tile], passage)?
        }
        _ => None,
    };
    // A very short route from a door means that this is not a maze. Marks, though, may be close
    // together.
    if measured.marks().is_empty()
        && length.is_some_and(|length| length < 0.6 * size.width.min(size.height) as f32)
    {
        return Err(Failure::NoMaze);
    }
    let is_solved = length.is_some();
    let is_finely_drawn = size.width.min(size.height) as f32 >= 1.5 * MIN_PASSAGES * passage
        && (scene.is_flat || 3.0 * figure.wall <= passage);
    if !is_solved && !(is_finely_drawn && (is_sound || matches!(ends, Ends::Shown { .. }))) {
        return Err(Failure::NoMaze);
    }

    let mut reading = Reading {
        walls: enlarged(&walls, bounds.first, scene),
        tone: measured.ink.tone,
        layout: Layout::Outline,
        placement: Placement::pixels(Point::default(), scene.picture),
        passage: passage * scene.factor as f32,
        is_sound: is_sound && (is_solved || !matches!(ends, Ends::Shown { .. })),
        ends,
        doors: doors.concat(),
    };
    reading.move_ends(|tile| {
        let Point { x, y } = scene
            .in_picture(Place::from(tile) + bounds.first.into())
            .pixel();
        Point::new(
            x.min(scene.picture.width - 1),
            y.min(scene.picture.height - 1),
        )
    });
    Ok(reading)
}

/// The figure's ink, sorted by its shape.
struct Lines {
    long: BitGrid,
    /// Free-standing bits of wall, arrows and letters.
    short: Vec<Vec<Point>>,
    /// The middle of each solid dot.
    dots: Vec<Point>,
    dot_bounds: Vec<Bounds>,
}

impl Lines {
    /// `ink` starts at this `corner` of the scene.
    fn of(measured: &MeasuredFigure, mut ink: BitGrid, corner: Point) -> Self {
        let figure = measured.figure;
        let mut lines = Self {
            long: BitGrid::new(ink.size()),
            short: Vec::new(),
            dots: Vec::new(),
            dot_bounds: Vec::new(),
        };

        // The edges were traced with a lower threshold than `ink` uses, so a line may start a pixel
        // or two inside its edge.
        let edges = figure.edges().flat_map(|edge| edge.iter().step_by(3));
        let near_edges = edges.flat_map(|point| {
            let pixel = (place_of(point) - corner.into()).pixel();
            Bounds {
                first: pixel,
                last: pixel,
            }
            .grown(2, figure.bounds.size())
            .pixels(2)
        });
        for pixel in near_edges {
            let piece = tiles::take_piece(&mut ink, pixel, Connectivity::SidesAndCorners, |_| true);
            let Some(bounds) = Bounds::around(piece.iter().copied()) else {
                continue;
            };
            let extent = bounds.extent();
            let is_dot = extent > 2.0 * figure.wall && piece.len() as f32 >= 0.6 * extent * extent;

            if extent >= 1.5 * figure.passage {
                piece
                    .into_iter()
                    .for_each(|pixel| lines.long.set(pixel, true));
            } else if is_dot && extent >= figure.passage / 4.0 {
                lines.dot_bounds.push(bounds);
                lines
                    .dots
                    .push(Place::mean(piece.into_iter().map(Place::from)).pixel());
            } else {
                lines.short.push(piece);
            }
        }
        lines
    }
}

/// The middle of a room at the centre of the floor, if there is one that is wider than a passage.
fn central_room(walls: &BitGrid, passage: f32) -> Option<Point> {
    let size = walls.size();
    let centre = Place::mean(
        Bounds::whole(size)
            .pixels(3)
            .filter(|&pixel| !walls.get(pixel))
            .map(Place::from),
    );
    let reach = passage.max(Bounds::whole(size).extent() / 16.0);

    let round = Bounds::around([centre.pixel()])?.grown((4.0 * reach) as usize, size);
    let distances = euclidean_squared_distance_transform(&image_of(&tiles::cut(walls, round)));
    let clearance = |pixel: &Point| {
        distances.get_pixel(
            (pixel.x - round.first.x) as u32,
            (pixel.y - round.first.y) as u32,
        )[0]
        .sqrt() as f32
    };

    let near = round
        .pixels(1)
        .filter(|&pixel| centre.distance(pixel.into()) <= reach);
    let room = near.max_by(|one, other| clearance(one).total_cmp(&clearance(other)))?;
    let holds_centre = centre.distance(room.into()) <= clearance(&room);
    (holds_centre && clearance(&room) >= 0.7 * passage).then_some(room)
}

fn nearest_open(walls: &BitGrid, pixel: Point, reach: f32) -> Option<Point> {
    let round = Bounds::around([pixel])?.grown(reach as usize, walls.size());
    let distance = |near: &Point| near.x.abs_diff(pixel.x).pow(2) + near.y.abs_diff(pixel.y).pow(2);
    round
        .pixels(1)
        .filter(|&near| !walls.get(near))
        .min_by_key(distance)
}

/// The length of the route, if there is one. It fails if counting `faint` ink as wall would block
/// the route or make it much longer.
fn certain_length(
    walls: &BitGrid,
    faint: &BitGrid,
    ends: [Point; 2],
    passage: f32,
) -> Result<Option<f32>, Failure> {
    let length = |walls: BitGrid| {
        let [start, goal] = ends.map(|end| nearest_open(&walls, end, passage / 2.0));
        let route = solve(&Maze::new(walls).ok()?, start?, &[goal?]).ok()??;
        Some(route.moves().len() as f32)
    };
    let Some(short) = length(walls.clone()) else {
        return Ok(None);
    };

    let words = walls
        .words()
        .iter()
        .zip(faint.words())
        .map(|(wall, faint)| wall | faint);
    match length(BitGrid::from_words(walls.size(), words.collect())) {
        Some(long) if long <= 1.15 * short + passage => Ok(Some(short)),
        _ => Err(Failure::Blurred),
    }
}

/// Scales `walls` up to the size of the whole picture, with one tile for each pixel. `corner` is
/// where they start in the scene. Everything outside them becomes wall.
fn enlarged(walls: &BitGrid, corner: Point, scene: &Scene) -> BitGrid {
    let columns = Vec::from_iter(
        (0..scene.picture.width).map(|x| scene.pixel_of(Point::new(x, 0)).x.wrapping_sub(corner.x)),
    );
    let mut words = Vec::new();
    let mut last: Option<(usize, BitGrid)> = None;

    for y in 0..scene.picture.height {
        let y = scene.pixel_of(Point::new(0, y)).y.wrapping_sub(corner.y);
        let is_wall = |at: Point| {
            let pixel = Point::new(columns[at.x], y);
            walls.get(pixel) || !walls.size().contains(pixel)
        };
        last.take_if(|(row, _)| *row != y);
        let (_, row) =
            last.get_or_insert_with(|| (y, BitGrid::from_fn(Size::new(columns.len(), 1), is_wall)));
        words.extend_from_slice(row.words());
    }
    BitGrid::from_words(scene.picture, words)
}
