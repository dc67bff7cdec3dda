//! Pac-Man for search and for learning.

mod drawing;
pub mod encoding;
mod history;
mod map;
mod mirror;
mod routes;
mod state;
mod text;

pub use self::drawing::picture_of;
pub use self::map::Map;
pub use self::mirror::Mirror;
pub use self::state::{Orders, State};
pub(crate) use self::text::text;
