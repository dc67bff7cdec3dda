//! Gathering the strokes of ink into figures, each of which may be a maze.
//!
//! A maze has a much longer outline for its size than a title, a frame or a window's title bar has.
//! But its doors cut its walls into several strokes. So a figure starts from the stroke with the
//! longest edges, and adds the strokes that reach into it or lie beside it.

use imageproc::contours::{BorderType, find_contours_with_threshold};
use imageproc::geometry::{arc_length, contour_area, convex_hull, min_area_rect};
use parlour_core::{Point, Size};

use super::scene::Ink;
use crate::geometry::{Bounds, Place};

/// How many of the most promising strokes are each grown into a figure.
const MAX_SEEDS: usize = 5;
/// A maze is at least this many pixels long.
const MIN_MAZE_PIXELS: f32 = 20.0;

/// A long stroke that comes within this many passage widths of a figure belongs to it.
const LOOSE_REACH: f32 = 1.5;

pub type Edge = Vec<imageproc::point::Point<i32>>;

pub fn place_of(point: &imageproc::point::Point<i32>) -> Place {
    Place::new(point.x as f32, point.y as f32)
}

/// One connected piece of ink.
pub struct Stroke {
    pub outer: Edge,
    pub holes: Vec<Edge>,
    bounds: Bounds,
    /// The length of all its edges.
    length: f32,
    area: f32,
}

impl Stroke {
    /// Whether it is a frame: a simple closed line, with almost nothing branching off it.
    fn is_frame(&self) -> bool {
        let encloses = |hole: &Edge| contour_area(hole) >= 0.6 * contour_area(&self.outer);
        let is_plain =
            |hole: &Edge| arc_length(hole, true) < 1.1 * arc_length(&convex_hull(&hole[..]), true);
        self.holes
            .iter()
            .any(|hole| encloses(hole) && is_plain(hole))
    }

    /// How likely it is to be part of a maze. This is its length, reduced if it is faint like the
    /// grain of a table.
    fn score(&self, ink: &Ink) -> f32 {
        let strongest_near = |point| {
            let round = Bounds::around([place_of(point).pixel()])
                .map(|pixel| pixel.grown(1, Size::new(usize::MAX, usize::MAX)));
            round
                .and_then(|round| round.pixels(1).map(|pixel| ink.at(pixel)).max())
                .map_or(0.0, f32::from)
        };
        let samples = self.outer.iter().step_by(16);
        let mean = samples.clone().map(strongest_near).sum::<f32>() / samples.len() as f32;
        self.length * mean * mean
    }
}

pub struct Strokes(pub Vec<Stroke>);

impl Strokes {
    pub fn of(ink: &Ink) -> Self {
        let mut strokes = Vec::<Stroke>::new();
        // For each contour (a traced edge), the index of the stroke that it goes round. Holes and
        // tiny specks have `None`.
        let mut owners = Vec::<Option<usize>>::new();

        for contour in find_contours_with_threshold::<i32>(&ink.strength, ink.threshold) {
            let edge = contour.points;
            let (length, area) = (arc_length(&edge, true) as f32, contour_area(&edge) as f32);
            let bounds = Bounds::around(edge.iter().map(|point| place_of(point).pixel()))
                .filter(|_| edge.len() >= 6);
            let parent = contour.parent.and_then(|parent| *owners.get(parent)?);

            owners.push(match (contour.border_type, bounds, parent) {
                (BorderType::Outer, Some(bounds), _) => {
                    let area = area + length / 2.0;
                    strokes.push(Stroke {
                        outer: edge,
                        holes: Vec::new(),
                        bounds,
                        length,
                        area,
                    });
                    Some(strokes.len() - 1)
                }
                (BorderType::Hole, Some(_), Some(owner)) => {
                    strokes[owner].length += length;
                    strokes[owner].area -= area - length / 2.0;
                    strokes[owner].holes.push(edge);
                    None
                }
                _ => None,
            });
        }
        strokes.retain(|stroke| stroke.bounds.extent() < MIN_MAZE_PIXELS || !stroke.is_frame());
        Self(strokes)
    }

    /// The figures that could be mazes, the most promising first.
    pub fn figures(&self, ink: &Ink) -> Vec<Figure<'_>> {
        let large = self
            .0
            .iter()
            .filter(|stroke| stroke.bounds.extent() >= MIN_MAZE_PIXELS);
        let mut seeds = Vec::from_iter(large.map(|stroke| (stroke.score(ink), stroke)));
        seeds.sort_by(|one, other| other.0.total_cmp(&one.0));
        let min_score = seeds.first().map_or(0.0, |&(score, _)| score / 8.0);

        let mut figures = Vec::<Figure>::new();
        for &(_, seed) in seeds
            .iter()
            .take(MAX_SEEDS)
            .filter(|&&(score, _)| score >= min_score)
        {
            // The wall on the other side of a door is one passage away, but a ruled line or the
            // page's edge may be too. So a figure is grown both with and without such strokes.
            for reach in [LOOSE_REACH, -0.2] {
                let figure = self.grown(seed, reach);
                let is_new = figures.iter().all(|other| other.bounds != figure.bounds);
                // A part of a maze must not be read as though it were the whole.
                let is_part = reach != LOOSE_REACH
                    && figures.iter().any(|other| other.has_as_a_piece(&figure));
                if is_new && !is_part && figure.is_intricate() {
                    // A patterned table makes one large figure round the maze. The smaller figure
                    // inside it is tried first.
                    let holds_it = |other: &Figure| {
                        reach == LOOSE_REACH
                            && other.holds(&figure)
                            && 12.0 * figure.length >= other.length
                    };
                    let place = figures.iter().position(holds_it).unwrap_or(figures.len());
                    figures.insert(place, figure);
                }
            }
        }
        figures
    }

    /// Builds a figure from the stroke `seed`. It adds the strokes inside the figure, and the long
    /// ones that come within `reach` passage widths of it.
    fn grown<'a>(&'a self, seed: &'a Stroke, reach: f32) -> Figure<'a> {
        let mut figure = Figure::new(vec![seed]);
        let mut others =
            Vec::from_iter(self.0.iter().filter(|stroke| !std::ptr::eq(*stroke, seed)));

        for _ in 0..6 {
            let long = (2.5 * figure.passage)
                .min(figure.bounds.extent() / 2.0)
                .max(figure.bounds.extent() / 6.0);
            let joins = |stroke: &mut &Stroke| {
                let places = stroke.outer.iter().step_by(4).map(place_of);
                let mut distances = places.map(|place| figure.distance_outside(place));
                if stroke.bounds.extent() >= long {
                    distances.any(|distance| distance <= reach * figure.passage)
                } else {
                    distances.all(|distance| distance <= 1.5)
                }
            };
            let joined = Vec::from_iter(others.extract_if(.., joins));
            if joined.is_empty() {
                break;
            }
            figure = Figure::new([figure.strokes, joined].concat());
        }
        figure
    }
}

pub struct Figure<'a> {
    pub strokes: Vec<&'a Stroke>,
    /// The corners of its convex hull, which is the shape that a rubber band would make round it.
    pub hull: Vec<Place>,
    pub bounds: Bounds,
    /// The usual width of a passage.
    pub passage: f32,
    /// The usual thickness of a wall.
    pub wall: f32,
    length: f32,
    perimeter: f32,
    /// For each side of the hull, a point on it and the direction that points outwards.
    sides: Vec<(Place, Place)>,
}

impl<'a> Figure<'a> {
    fn new(strokes: Vec<&'a Stroke>) -> Self {
        let corners = strokes
            .iter()
            .flat_map(|stroke| [stroke.bounds.first, stroke.bounds.last]);
        let bounds = Bounds::around(corners).unwrap_or(strokes[0].bounds);
        let hull = convex_hull(row_ends(&strokes, bounds));
        let (perimeter, inside) = (arc_length(&hull, true) as f32, contour_area(&hull) as f32);
        let length: f32 = strokes.iter().map(|stroke| stroke.length).sum();
        let inked: f32 = strokes.iter().map(|stroke| stroke.area).sum();

        let hull = Vec::from_iter(hull.iter().map(place_of));
        let middle = Place::mean(hull.iter().copied());
        let side = |(&from, &to): (&Place, &Place)| {
            let across =
                Place::new(to.y - from.y, from.x - to.x) * (1.0 / from.distance(to).max(1.0));
            (from, across * (from - middle).dot(across).signum())
        };
        Self {
            sides: hull
                .iter()
                .zip(hull.iter().cycle().skip(1))
                .map(side)
                .collect(),
            passage: (2.0 * (inside - inked) / (length - perimeter).max(perimeter)).max(1.0),
            wall: (2.0 * inked / length).max(1.0),
            strokes,
            hull,
            bounds,
            length,
            perimeter,
        }
    }

    /// Roughly how far `place` is outside the hull. The result is negative if it is inside.
    pub fn distance_outside(&self, place: Place) -> f32 {
        let beyond = self.sides.iter().map(|&(on, out)| (place - on).dot(out));
        beyond.fold(f32::NEG_INFINITY, f32::max)
    }

    /// Points a few pixels apart round the hull, each with the direction that points inwards.
    pub fn rim(&self) -> impl Iterator<Item = (Place, Place)> {
        let ends = self.hull.iter().cycle().skip(1);
        self.sides.iter().zip(ends).flat_map(|(&(from, out), &to)| {
            let steps = from.distance(to) as usize / 4 + 1;
            (0..steps).map(move |step| {
                (
                    from + (to - from) * (step as f32 / steps as f32),
                    out * -1.0,
                )
            })
        })
    }

    /// The figure's bounds, with a margin wide enough to hold an arrow that points at a door. The
    /// result stays within a scene of `size`.
    pub fn surroundings(&self, size: Size) -> Bounds {
        self.bounds.grown(
            (4.0 * self.passage).max(self.bounds.extent() / 10.0) as usize,
            size,
        )
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.strokes
            .iter()
            .flat_map(|stroke| stroke.holes.iter().chain([&stroke.outer]))
    }

    /// Whether its outermost stroke is a plain rectangle with a gap in it, such as a faint frame or
    /// the edge of the page.
    pub fn has_broken_frame(&self) -> bool {
        let is_frame = |stroke: &Stroke| {
            let hull = convex_hull(row_ends(&[stroke], stroke.bounds));
            f64::from(stroke.length) < 2.1 * arc_length(&hull, true)
                && contour_area(&hull) >= 0.93 * contour_area(&min_area_rect(&hull))
        };
        let area = self.bounds.size().area();
        let mut outermost = self
            .strokes
            .iter()
            .filter(|stroke| 10 * stroke.bounds.size().area() >= 9 * area);
        outermost.any(|stroke| is_frame(stroke))
    }

    /// Whether it could be a second maze: it lies outside `other`, and has at least half as much
    /// edge.
    pub fn rivals(&self, other: &Self) -> bool {
        let middle = Place::mean(self.hull.iter().copied());
        other.distance_outside(middle) > other.passage && 2.0 * self.length >= other.length
    }

    fn holds(&self, part: &Self) -> bool {
        part.hull
            .iter()
            .all(|&corner| self.distance_outside(corner) <= 1.5)
    }

    /// Whether `part` is only a piece of this maze: it lies inside, has passages of about the same
    /// width, and leaves out a lot of the walls.
    fn has_as_a_piece(&self, part: &Self) -> bool {
        self.holds(part)
            && self.length - part.length > 2.5 * self.perimeter
            && (part.passage / self.passage - 1.0).abs() < 0.2
    }

    /// The length of its edges divided by the length of its hull. That is 2 for a plain ring, which
    /// has an inner edge and an outer one, and much more for a maze.
    pub fn intricacy(&self) -> f32 {
        self.length / self.perimeter
    }

    fn is_intricate(&self) -> bool {
        let size = self.bounds.size();
        self.intricacy() >= 2.2
            && size.width.min(size.height) as f32 >= 2.0 * self.passage + self.wall
    }
}

/// The leftmost and rightmost ink pixel of each row. No other pixel can affect the hull.
fn row_ends(strokes: &[&Stroke], bounds: Bounds) -> Edge {
    let mut rows = vec![(i32::MAX, i32::MIN); bounds.size().height];
    for point in strokes.iter().flat_map(|stroke| &stroke.outer) {
        let Point { y, .. } = place_of(point).pixel();
        let (first, last) = &mut rows[y - bounds.first.y];
        (*first, *last) = (point.x.min(*first), point.x.max(*last));
    }

    let inked = (bounds.first.y as i32..)
        .zip(rows)
        .filter(|(_, (first, last))| first <= last);
    let ends = inked
        .flat_map(|(y, (first, last))| [first, last].map(|x| imageproc::point::Point::new(x, y)));
    let mut ends = Vec::from_iter(ends);
    ends.dedup();
    ends
}
