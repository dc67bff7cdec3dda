//! Wilson's algorithm, which takes random walks and erases their loops. Here the walks lay the
//! walls and not the passages.
//!
//! The walls of a perfect maze form a tree that joins the posts, with the whole border as its root.
//! If every such tree is equally likely, so is every maze. This is faster than laying passages,
//! since a walk finds the border much sooner than it would find a single first cell.

use std::ops::ControlFlow;

use parlour_core::{Direction, Point};

use super::buffered_rng::BufferedRng;
use super::cells::Cells;
use crate::Step;
use crate::step::Observer;

/// The mark of a post that is joined to the border. Any other post is marked with the direction in
/// which a walk last left it.
const JOINED: u8 = 4;

pub(super) fn build(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    cells.clear(observer)?;

    // Each post uses the number of the cell below it and to its right.
    let size = cells.size();
    let mut posts = vec![JOINED; cells.count()];
    for y in 1..size.height {
        posts[cells.at(Point::new(1, y))..cells.at(Point::new(size.width, y))].fill(0);
    }

    for start in cells.all() {
        // Coming back to a post overwrites its mark, which erases the loop.
        let mut post = start;
        while posts[post] != JOINED {
            observer(Step::Visit(cells.post_tile(post)))?;
            let way = random.direction();
            posts[post] = way.index() as u8;
            post = cells.next(post, way);
        }

        post = start;
        while let Some(&way) = Direction::ALL.get(usize::from(posts[post])) {
            posts[post] = JOINED;
            observer(Step::Close(cells.post_tile(post)))?;

            // Going up or down follows a cell's left wall, and going sideways its upper wall.
            let next = cells.next(post, way);
            let side = [Direction::Left, Direction::Up][way.index() % 2];
            cells.close(post.min(next), side, observer)?;
            post = next;
        }
    }
    ControlFlow::Continue(())
}
