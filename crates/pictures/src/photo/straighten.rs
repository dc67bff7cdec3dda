//! Undoing rotation and perspective, from the directions of the walls.
//!
//! In a photo, parallel walls seem to meet at a distant vanishing point, as railway tracks do. So
//! their slope changes evenly from one side of the maze to the other. The fit uses every wall, so a
//! missing corner or an arrow at a door does no harm.

use imageproc::geometric_transformations::Projection;
use imageproc::geometry::approximate_polygon_dp;

use super::figure::{Figure, place_of};
use crate::geometry::Place;

/// The fit is repeated with each of these in turn. Each time it uses only the walls whose slope is
/// within this much of the last fit.
const SLOPE_TOLERANCES: [f32; 6] = [0.6, 0.4, 0.25, 0.15, 0.1, 0.06];
/// This share of the walls must run in one of two directions. In a maze of hexagons only two thirds
/// do.
const MIN_SQUARE_SHARE: f32 = 0.78;
/// The cosine of the sharpest angle allowed between the two directions. In a maze of triangles it
/// is 0.5.
const MAX_SKEW: f32 = 0.44;

type Segment = [Place; 2];

pub struct Straightening {
    /// Converts a position in the scene to one in the straightened maze, whose walls are horizontal
    /// and vertical. The scale stays about the same.
    pub projection: Projection,
    /// Whether the walls are as straight as if they were printed.
    pub is_ruled: bool,
}

pub fn project(projection: Projection, place: Place) -> Place {
    let (x, y) = projection * (place.x, place.y);
    Place::new(x, y)
}

impl Straightening {
    /// The straightening of `figure`, or `None` unless its walls run in two directions.
    pub fn of(figure: &Figure) -> Option<Self> {
        let segments = segments_of(figure);
        let middle = Place::mean(segments.iter().flatten().copied());
        let mut projection = Projection::translate(-middle.x, -middle.y)
            .and_then(Projection::rotate(-main_angle(&segments)));
        let moved = |projection| {
            segments
                .iter()
                .map(move |segment| segment.map(|end| project(projection, end)))
        };

        for tolerance in SLOPE_TOLERANCES {
            let (a, b) = fit_slopes(moved(projection), tolerance)?;
            let (c, d) = fit_slopes(moved(projection).map(transposed), tolerance)?;

            // This makes each set of walls parallel again, by moving its vanishing point infinitely
            // far away. The middle of the maze stays where it is.
            let (p, q) = ((b - a * d) / (1.0 - a * c), (d - c * b) / (1.0 - a * c));
            projection = projection.and_then(Projection::from_matrix([
                1.0, -c, 0.0, -a, 1.0, 0.0, p, q, 1.0,
            ])?);
        }

        let share_within = |slope: f32| {
            let (mut near, mut all) = (0.0, 0.0);
            for [from, to] in moved(projection) {
                let (length, step) = (from.distance(to), to - from);
                all += length;
                if step.x.abs().min(step.y.abs()) <= slope * length + 1.5 {
                    near += length;
                }
            }
            near / all
        };
        let [across, down] = [Place::new(10.0, 0.0), Place::new(0.0, 10.0)]
            .map(|step| project(projection.invert(), step) - middle);
        let skew = across.dot(down).abs() / (across.length() * down.length());

        // If a vanishing point is close to the maze, straightening would stretch the maze
        // enormously. Such a fit is rejected.
        let reach = 2.0 * figure.bounds.extent();
        let is_bounded = figure
            .hull
            .iter()
            .all(|&corner| project(projection, corner).length() < reach);

        (share_within(0.14) >= MIN_SQUARE_SHARE && skew <= MAX_SKEW && is_bounded).then(|| Self {
            projection,
            is_ruled: share_within(0.02) >= 0.95,
        })
    }
}

fn transposed(segment: Segment) -> Segment {
    segment.map(|end| Place::new(end.y, end.x))
}

/// The straight stretches of the figure's edges.
fn segments_of(figure: &Figure) -> Vec<Segment> {
    let slack = f64::from((figure.passage / 12.0).max(1.3));
    let min_length = (0.6 * figure.passage).max(5.0);

    // Simplifying a whole edge at once would take quadratic time.
    let stretches = figure
        .edges()
        .flat_map(|edge| edge.chunks((12.0 * min_length) as usize));
    let mut segments = Vec::new();
    for stretch in
        stretches.filter(|stretch| stretch.len() >= 5 && stretch.first() != stretch.last())
    {
        let corners = approximate_polygon_dp(stretch, slack, false);
        let pairs = corners
            .windows(2)
            .map(|pair| [place_of(&pair[0]), place_of(&pair[1])]);
        segments.extend(pairs.filter(|[from, to]| from.distance(*to) >= min_length));
    }
    segments
}

/// The angle, of up to 45 degrees either way, by which the segments are turned from horizontal and
/// vertical. Multiplying each angle by four makes those two directions count as the same.
fn main_angle(segments: &[Segment]) -> f32 {
    let fourfold = segments.iter().map(|&[from, to]| {
        let (sine, cosine) = (4.0 * (to.y - from.y).atan2(to.x - from.x)).sin_cos();
        Place::new(cosine, sine) * from.distance(to)
    });
    let mean = Place::mean(fourfold);
    mean.y.atan2(mean.x) / 4.0
}

/// Fits `slope = a + b × height` by least squares to the segments that are nearly horizontal, and
/// returns `a` and `b`. A segment's height is the y at which its line crosses x = 0.
fn fit_slopes(segments: impl Iterator<Item = Segment>, tolerance: f32) -> Option<(f32, f32)> {
    let [
        mut weights,
        mut heights,
        mut slopes,
        mut squares,
        mut products,
    ] = [0.0_f64; 5];
    for [from, to] in segments {
        let slope = (to.y - from.y) / (to.x - from.x);
        if slope.abs() <= tolerance + 1.0 / from.distance(to) {
            let [weight, height, slope] =
                [from.distance(to).powi(2), from.y - slope * from.x, slope].map(f64::from);
            weights += weight;
            heights += weight * height;
            slopes += weight * slope;
            squares += weight * height * height;
            products += weight * height * slope;
        }
    }

    let b = (weights * products - heights * slopes) / (weights * squares - heights * heights);
    let a = (slopes - b * heights) / weights;
    (a.is_finite() && b.is_finite()).then_some((a as f32, b as f32))
}
