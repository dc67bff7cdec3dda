//! A referee for each game. It holds the game, writes the messages to the bot and checks the bot's
//! answers.

mod ghosts;
mod maze;
mod mouse;
mod move_list;
mod navigate;
mod pacman;
pub(crate) mod rules;
mod slide;

pub(crate) use self::ghosts::GhostReferee;
pub use self::maze::MazeReferee;
pub use self::mouse::MouseReferee;
pub(crate) use self::navigate::ANSWERS as NAVIGATE_ANSWERS;
pub use self::navigate::NavigateReferee;
pub use self::pacman::PacmanReferee;
pub use self::slide::SlideReferee;
use crate::Game;

/// What the referees have in common. It cannot be implemented outside this crate.
#[expect(private_bounds, reason = "that is what seals it")]
pub trait Referee: rules::Rules + Send {
    /// The game.
    fn game(&self) -> Game;

    /// The current score.
    fn score(&self) -> f64;

    /// The best possible score, in games where that is known. Working it out may take a moment.
    fn optimal(&self) -> Option<usize> {
        None
    }

    /// How many moves the bot has wasted on walls, in a game that counts them.
    fn illegal_moves(&self) -> Option<usize> {
        None
    }
}
