use std::ops::ControlFlow;

use parlour_core::{BitGrid, Direction, Point, Rng, Size};

use crate::{Maze, MazeError};

/// The most cells on a side of a generated maze.
pub const MAX_CELLS: usize = 32_768;

/// A perfect maze of `cells`, made by a depth-first search that backtracks.
///
/// W by H cells are 2W+1 by 2H+1 tiles, with a closed border. The seed fixes the maze on every
/// platform.
///
/// # Errors
///
/// If a side is 0 or over [`MAX_CELLS`].
pub fn generate(cells: Size, seed: u64) -> Result<Maze, MazeError> {
    generate_observed(cells, seed, |_| ControlFlow::Continue(()))
}

/// [`generate`], telling `on_open` of each tile as it is opened.
///
/// # Errors
///
/// Also [`MazeError::Cancelled`], if `on_open` breaks.
pub fn generate_observed(
    cells: Size,
    seed: u64,
    mut on_open: impl FnMut(Point) -> ControlFlow<()>,
) -> Result<Maze, MazeError> {
    let sides = 1..=MAX_CELLS;
    if !sides.contains(&cells.width) || !sides.contains(&cells.height) {
        return Err(MazeError::BadCellCount(cells));
    }

    let mut rng = Rng::new(seed);
    let mut walls = BitGrid::filled(Size::new(2 * cells.width + 1, 2 * cells.height + 1));
    let mut open = |walls: &mut BitGrid, tile| {
        walls.set(tile, false);
        match on_open(tile) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(MazeError::Cancelled),
        }
    };

    let mut cell = Point::new(rng.below(cells.width), rng.below(cells.height));
    let mut way_back: Vec<Direction> = Vec::new();
    open(&mut walls, tile_of(cell))?;

    loop {
        let mut choices = [Direction::Up; 4];
        let mut count = 0;
        for direction in Direction::ALL {
            if cells
                .step(cell, direction)
                .is_some_and(|next| walls.get(tile_of(next)))
            {
                choices[count] = direction;
                count += 1;
            }
        }

        if let Some(&direction) = rng.choose(&choices[..count]) {
            let next = cells.wrapping_step(cell, direction);
            open(
                &mut walls,
                Point::new(cell.x + next.x + 1, cell.y + next.y + 1),
            )?;
            open(&mut walls, tile_of(next))?;
            way_back.push(direction.opposite());
            cell = next;
        } else if let Some(direction) = way_back.pop() {
            cell = cells.wrapping_step(cell, direction);
        } else {
            return Maze::new(walls);
        }
    }
}

fn tile_of(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, 2 * cell.y + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    #[test]
    fn every_maze_is_perfect() {
        for seed in 0..40 {
            let cells = Size::new(1 + seed as usize % 7, 1 + seed as usize % 5);
            let maze = generate(cells, seed).unwrap();

            // Connected, with one passage fewer than cells: a tree.
            let open_tiles = maze.size().area() - maze.walls().count_ones();
            assert_eq!(open_tiles, 2 * cells.area() - 1);
            for cell in cells.points() {
                assert!(solve(&maze, Point::new(1, 1), &[tile_of(cell)]).is_some());
            }
        }
    }

    #[test]
    fn a_seed_means_the_same_for_good() {
        let maze = generate(Size::new(6, 3), 1).unwrap();
        assert_eq!(
            maze.to_ints().unwrap(),
            [8191, 4417, 5469, 5205, 6103, 4097, 8191]
        );
    }

    #[test]
    fn an_observer_hears_every_opened_tile_and_can_cancel() {
        let cells = Size::new(5, 4);
        let mut heard = BitGrid::filled(Size::new(11, 9));
        let maze = generate_observed(cells, 3, |tile| {
            heard.set(tile, false);
            ControlFlow::Continue(())
        });

        assert_eq!(maze.unwrap().walls(), &heard);
        assert_eq!(
            generate_observed(cells, 3, |_| ControlFlow::Break(())),
            Err(MazeError::Cancelled)
        );
    }

    #[test]
    fn the_limit_is_named() {
        let error = generate(Size::new(99_999, 1), 0).unwrap_err();
        assert!(error.to_string().contains("32768"));
    }
}
