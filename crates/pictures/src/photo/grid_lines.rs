//! Removes the thin lines that some drawings have between their blocks, like those of graph paper.
//!
//! Dark lines cut the floor into equal squares, and light ones do the same to the walls.

use imageproc::geometry::{arc_length, contour_area};

use super::figure::{Edge, Strokes};
use super::filter;
use super::scene::Ink;
use crate::geometry::median;

/// At least this many equal squares are needed, since a few could appear by chance.
const MIN_SQUARES: usize = 8;

/// The ink without its ruled lines, if it seems to have any.
pub fn removed(ink: &Ink, strokes: &Strokes) -> Option<Ink> {
    let holes = strokes.0.iter().flat_map(|stroke| &stroke.holes);
    let outers = strokes.0.iter().map(|stroke| &stroke.outer);
    let all: usize = holes.clone().chain(outers.clone()).map(Vec::len).sum();

    let side = side_of_squares(holes, all).or_else(|| side_of_squares(outers, all))?;

    // A grey line looks dark on the floor and light on a wall, so both kinds of thin line are
    // removed.
    let radius = ((side / 6.0) as usize).max(1);
    let strength = filter::closed(&filter::opened(&ink.strength, radius), radius);
    Some(ink.with_strength(strength))
}

/// Looks for squares of equal size among `edges`, and returns the length of their side. They must
/// make up at least a third of `all`, the total number of edge pixels.
fn side_of_squares<'a>(edges: impl Iterator<Item = &'a Edge>, all: usize) -> Option<f32> {
    let as_square = |edge: &Edge| {
        let side = contour_area(edge).sqrt() as f32;
        (side >= 4.0 && arc_length(edge, true) as f32 <= 4.6 * side).then_some((side, edge.len()))
    };
    let squares = Vec::from_iter(edges.filter_map(as_square));
    let side = median(&mut Vec::from_iter(squares.iter().map(|&(side, _)| side)))?;

    let equal = squares
        .iter()
        .filter(|(other, _)| (other / side - 1.0).abs() < 0.3);
    let pixels: usize = equal.clone().map(|&(_, pixels)| pixels).sum();
    (equal.count() >= MIN_SQUARES && 3 * pixels >= all).then_some(side)
}
