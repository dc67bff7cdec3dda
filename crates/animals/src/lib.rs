//! Animals, the guessing game that learns each animal that it misses.
//!
//! Knowledge is a binary [`Tree`] of questions over animals, where **left is no and right is yes**.
//! A [`Game`] walks it, and a [`Dialogue`] holds the classic conversation over any reader and writer.
//!
//! ```
//! use parlour_animals::{Action, Game, Prompt, Tree};
//!
//! let mut game = Game::new(Tree::leaf("elephant"))?;
//! game.apply(Action::Yes);
//! assert_eq!(game.prompt(), Prompt::Guess("elephant"));
//!
//! game.apply(Action::No);
//! game.apply(Action::Say("cow".into()));
//! game.apply(Action::Say("Does it moo?".into()));
//! game.apply(Action::Yes);
//!
//! let mut file = Vec::new();
//! game.tree().write(&mut file)?;
//! assert_eq!(file, b"QDoes it moo?\nAelephant\nAcow\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dialogue;
mod file;
mod game;
mod grammar;
mod lesson;
mod tree;

pub use dialogue::Dialogue;
pub use file::{MAX_NODES, ReadError, WriteError};
pub use game::{Action, Event, Game, Prompt};
pub use grammar::with_article;
pub use lesson::Lesson;
pub use tree::{Node, NodeMut, ShapeError, Summary, Tree};
