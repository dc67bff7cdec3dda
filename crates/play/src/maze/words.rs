//! What is said about paths and routes.

use parlour_core::Point;

/// Says whether a path fits a maze, given the first tile at which it meets a wall.
pub fn fit_in_words(collision: Option<Point>) -> String {
    match collision {
        None => "The path fits this maze.".to_owned(),
        Some(tile) => format!("The path meets a wall at {tile}."),
    }
}

/// Gives the `length` of the shortest route, such as "7 steps", or says that there is no route.
pub(super) fn route_in_words(start: Point, goal: Point, length: Option<&str>) -> String {
    match length {
        Some(length) => format!("The shortest route from {start} to {goal} is {length}."),
        None => format!("No route leads from {start} to {goal}."),
    }
}
