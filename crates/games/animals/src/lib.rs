//! Animals, the guessing game that learns each animal that it misses.
//!
//! In the classic [`Game`], knowledge is a binary [`Tree`] of questions over animals, where **left is
//! no and right is yes**.
//!
//! ```
//! use parlour_animals::{Action, Game, Prompt, Quiz, Tree};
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
//!
//! A tree is lost after one wrong answer. The [`Guesser`] is not: it weighs every animal in a
//! [`Table`]. Both are a [`Quiz`], which a [`Dialogue`] plays over any reader and writer.

mod dialogue;
mod edit;
mod file;
mod game;
mod grammar;
mod guesser;
mod information;
mod kind;
mod knowledge;
mod lesson;
mod progress;
mod quiz;
mod svg;
mod table;
mod tree;

pub use dialogue::Dialogue;
pub use edit::{Edit, EditError};
pub use file::{Dialect, MAX_NODES, ReadError, WriteError};
pub use game::{Game, Parting};
pub use grammar::with_article;
pub use guesser::{Candidate, Guesser, MAX_TURNS, Surprise};
pub use knowledge::{Knowledge, KnowledgeError};
pub use lesson::Lesson;
pub use quiz::{Action, Event, Prompt, Quiz};
pub use table::{Findings, MAX_CELLS, Table, TableError, TableWarning};
pub use tree::{Node, NodeMut, ShapeError, Summary, Tree};
