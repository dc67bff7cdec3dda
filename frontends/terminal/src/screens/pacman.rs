//! Pac-Man's screens.

mod board;
mod bot_view;
mod editor;
mod game;
mod game_view;
mod loading;
mod menu;
mod preview;
mod replay;
mod scores;

pub use self::bot_view::PacmanBotView;
pub use self::editor::EditorScreen;
pub use self::game::GameScreen;
pub use self::menu::MenuScreen;
pub use self::preview::preview;
pub use self::replay::ReplayScreen;
