//! Holds each drawing to its graph, by looking at where lines cross it.

use kurbo::{Line, ParamCurve, ParamCurveArclen, ParamCurveNearest, PathEl};
use parlour_core::Rng;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::carve::carve;
use crate::mould::Mould;
use crate::stencil::Stencil;
use crate::{Outline, Shape};

fn any_maze() -> impl Strategy<Value = Passages> {
    let shape = proptest::option::of(select(Shape::ALL));
    let settings = (
        select(Grid::ALL),
        shape,
        7..14_usize,
        any::<u64>(),
        select(&[0.0, 0.5][..]),
    );

    settings.prop_filter_map("too small", |(grid, shape, side, seed, braid)| {
        let stencil = shape.map(|shape| Stencil::of(&Outline::Shape(shape)).unwrap().into());
        let mould = Mould {
            grid,
            stencil,
            aspect: 1.0,
        };
        let plan = mould.plan(parlour_core::Size::new(side + 1, side))?.into();

        let mut rng = Rng::new(seed);
        let algorithm = *rng.choose(grid.algorithms())?;
        Some(carve(&plan, algorithm, braid, &mut rng))
    })
}

/// How many times the straight way between two points crosses `walls`.
fn crossings(walls: &BezPath, from: Point, to: Point) -> usize {
    // The way is moved a little, so that it passes through no point where two pieces meet.
    let aside = Vec2::new(0.013, 0.007);
    let way = Line::new(from + aside, to + aside);
    walls
        .segments()
        .map(|piece| piece.intersect_line(way).len())
        .sum()
}

fn length(path: &BezPath) -> f64 {
    path.segments().map(|piece| piece.arclen(1e-6)).sum()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn a_wall_is_drawn_exactly_where_there_is_no_link(maze in any_maze()) {
        let (walls, tiling) = (walls(&maze), maze.tiling());
        let links = Vec::from_iter(maze.links());
        let is_linked = |one, other| links.contains(&[one, other]) || links.contains(&[other, one]);

        for cell in 0..tiling.cell_count() {
            for &side in tiling.sides_of(cell) {
                let (middle, edge) = (tiling.middles[cell], tiling.middle_of_side(side));
                let is_open = match tiling.across(cell, side) {
                    // A cell may lead under its neighbour, but a bridge does not lead into its own
                    // tunnel.
                    Some(next) => (0..maze.cell_count())
                        .any(|other| maze.place_of(other) == next && is_linked(cell, other)),
                    None => side == maze.plan.entrance || Some(side) == maze.plan.exit,
                };
                // The way stops just past the side, before any wall of the next cell.
                let crossed = crossings(&walls, middle, middle.lerp(edge, 1.12));
                prop_assert_eq!(crossed, usize::from(!is_open), "cell {}, side {}", cell, side);
            }
        }
    }

    #[test]
    fn walls_have_no_gaps_and_no_extra_pieces(maze in any_maze()) {
        let (walls, tiling) = (walls(&maze), maze.tiling());
        if tiling.grid != Grid::Weave {
            let closed = (0..tiling.sides.len()).filter(|&side| !maze.is_open(side));
            let expected: f64 = closed.map(|side| tiling.curve(side).arclen(1e-6)).sum();
            prop_assert!((length(&walls) - expected).abs() < 1e-3);
            return Ok(());
        }

        // A woven wall ends only against another wall, or at one of the two doors.
        let pieces = Vec::from_iter(walls.segments());
        let is_loose = |&end: &Point| {
            let distances = pieces.iter().map(|piece| piece.nearest(end, 1e-6).distance_sq);
            distances.filter(|&distance| distance < 1e-8).count() == 1
        };
        let ends = pieces.iter().flat_map(|piece| [piece.start(), piece.end()]);
        prop_assert_eq!(ends.filter(is_loose).count(), 4);
    }

    #[test]
    fn a_solution_touches_no_wall_and_breaks_only_under_bridges(maze in any_maze()) {
        let (walls, route) = (walls(&maze), maze.route());
        let line = line_through(&maze, &route);

        let samples = |piece: PathSeg| [0.0, 0.3, 0.5, 0.7, 1.0].map(|at| piece.eval(at));
        for point in line.segments().flat_map(samples) {
            let distances = walls.segments().map(|wall| wall.nearest(point, 1e-3).distance_sq);
            prop_assert!(distances.fold(1.0, f64::min).sqrt() > 0.12, "{}", point);
        }
        let strokes = line.iter().filter(|element| matches!(element, PathEl::MoveTo(_)));
        let tunnels = route.iter().filter(|&&cell| maze.is_tunnel(cell));
        prop_assert_eq!(strokes.count(), 1 + tunnels.count());
    }
}
