//! A navigator to make your own. This one goes right when it can, and turns round at a wall.

use std::io::{self, Write};

use parlour_navigate::{Course, MazeMove, MoveType, Navigator, Run};

struct MyNavigator {
    heading: MoveType,
}

impl Navigator for MyNavigator {
    fn reset(&mut self) {
        self.heading = MoveType::Down;
    }

    fn do_move(&mut self, maze: &mut MazeMove) -> bool {
        if !maze.can_move(self.heading) {
            self.heading = if self.heading == MoveType::Up {
                MoveType::Down
            } else {
                MoveType::Up
            };
        }
        maze.make_move(self.heading);
        if maze.can_move(MoveType::Right) {
            maze.make_move(MoveType::Right);
        }
        !maze.is_on_target()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut run = Run::new(Course::new(7, Course::DEFAULT_SIZE)?);
    let outcome = run.finish(&mut MyNavigator {
        heading: MoveType::None,
    });

    let trail = parlour_maze::Path::new(run.trail().clone());
    let picture = run.course().maze().with_path(&trail)?;
    writeln!(
        io::stdout(),
        "{picture}{outcome:?} in {} moves",
        run.moves().len()
    )?;
    Ok(())
}
