#![doc = include_str!("../README.md")]

mod answer;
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
mod names;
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
