//! The page `#/pacman`, and the pictures of Pac-Man that other pages show.

mod address;
mod demo;
mod loading;
mod menu;
mod panel;
mod scene;
mod session;
mod shape;
mod sounds;
mod stored;
mod view;

pub use self::address::levels;
pub use self::loading::load_in_slices;
pub use self::scene::{PacmanScene, SceneMaker};
pub use self::session::PacmanSession;
pub use self::shape::PacmanShape;
