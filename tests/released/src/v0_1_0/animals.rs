//! `parlour-animals` 0.1.0

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, BufRead, Read, Write};
use std::panic::RefUnwindSafe;
use std::str::FromStr;

use parlour_animals::{
    Action, Candidate, Dialect, Dialogue, Edit, EditError, Event, Findings, Game, Guesser,
    Knowledge, KnowledgeError, Lesson, MAX_CELLS, MAX_NODES, MAX_TURNS, Node, NodeMut, Parting,
    Prompt, Quiz, ReadError, ShapeError, Summary, Surprise, Table, TableError, TableWarning, Tree,
    WriteError, with_article,
};
use parlour_core::text::TextError;

use crate::AutoTraits;

const _: usize = MAX_CELLS;
const _: usize = MAX_NODES;
const _: usize = MAX_TURNS;

functions! {
    fn with_article(name: &str) -> String;
}

implements!(Action: Clone, Debug, Eq, AutoTraits);
variants! { Action { Yes, No, NotSure, Say(String), Back, Abandon, .. } }

implements!(Candidate<'static>: Copy, Debug, PartialEq, AutoTraits);
fields! { Candidate<'static> { animal: &'static str, chance: f64, .. } }

implements!(Dialect: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { Dialect { Classic, OneLine, TwoLine, .. } }

implements!(Dialogue<&[u8], Vec<u8>>: Debug, AutoTraits);
methods!(
    impl<R: BufRead, W: Write> Dialogue<R, W> {
        fn new(input: R, output: W) -> Dialogue<R, W>;
        fn echoing(self, echoes: bool) -> Dialogue<R, W>;
        fn next_lesson<Q: Quiz>(&mut self, quiz: &mut Q) -> io::Result<Option<Q::Lesson>>;
    }
);

implements!(Edit: Clone, Debug, Eq, AutoTraits);
methods!(impl Edit {
    fn rename(node: Node<'_>, text: &str) -> Edit;
    fn delete(node: Node<'_>) -> Edit;
});

implements!(EditError: Clone, Eq, Error, AutoTraits);
variants! { EditError { Changed(String), WholeTree, Blank, .. } }

implements!(Event<String>: Clone, Debug, Eq, AutoTraits);
variants!(Event<String> {
    Guessed(Option<String>),
    Learned(String),
    NamedTheGuess,
    Declined,
    ..
});
methods!(
    impl<L> Event<L> {
        fn into_lesson(self) -> Option<L>;
    }
);

implements!(Findings: Clone, Debug, Eq, AutoTraits);
methods!(impl Findings {
    fn animal(&self) -> &str;
});

implements!(Game: Clone, Debug, Quiz<Lesson = Lesson>, AutoTraits);
methods!(impl Game {
    fn new(tree: Tree) -> Result<Game, ShapeError>;
    fn tree(&self) -> &Tree;
    fn node(&self) -> Node<'_>;
    fn parting(&self) -> Option<Parting<'_>>;
});

implements!(Guesser: Clone, Debug, Quiz<Lesson = Findings>, AutoTraits);
methods!(impl Guesser {
    fn new(table: Table) -> Guesser;
    fn table(&self) -> &Table;
    fn set_table(&mut self, table: Table);
    fn turns_taken(&self) -> usize;
    fn leaders(&self, count: usize) -> Vec<Candidate<'_>>;
    fn surprises(&self) -> &[Surprise];
});

implements!(Knowledge: Clone, Debug, AutoTraits);
variants! { Knowledge { Tree(Tree), Table(Table) } }
methods!(impl Knowledge {
    fn read(reader: impl Read) -> Result<Knowledge, KnowledgeError>;
});

implements!(KnowledgeError: Error, From<ReadError>, From<TableError>, Send, Sync, Unpin);
variants! { KnowledgeError { Tree(ReadError), Table(TableError), .. } }

implements!(Lesson: Clone, Debug, Eq, AutoTraits);
methods!(impl Lesson {
    fn animal(&self) -> &str;
    fn answers(&self) -> Vec<bool>;
});

implements!(Node<'static>: Copy, Debug, Eq, AutoTraits);
methods!(
    impl<'a> Node<'a> {
        fn text(self) -> &'a str;
        fn left(self) -> Option<Node<'a>>;
        fn right(self) -> Option<Node<'a>>;
        fn child(self, answer: bool) -> Option<Node<'a>>;
        fn parent(self) -> Option<Node<'a>>;
        fn root(self) -> Node<'a>;
        fn is_leaf(self) -> bool;
        fn is_root(self) -> bool;
        fn is_left_child(self) -> bool;
        fn is_right_child(self) -> bool;
        fn depth(self) -> usize;
        fn answers(self) -> Vec<bool>;
        fn leaves(self) -> impl Iterator<Item = Node<'a>>;
        fn height(self) -> usize;
        fn preorder(self) -> impl Iterator<Item = (Node<'a>, usize)>;
    }
);

implements!(NodeMut<'static>: Debug, Send, Sync, Unpin, RefUnwindSafe);
methods!(
    impl<'a> NodeMut<'a> {
        fn as_node(&self) -> Node<'_>;
        fn into_left(self) -> Option<NodeMut<'a>>;
        fn into_right(self) -> Option<NodeMut<'a>>;
        fn into_parent(self) -> Option<NodeMut<'a>>;
        fn set_left(&mut self, subtree: Tree) -> Tree;
        fn set_right(&mut self, subtree: Tree) -> Tree;
    }
);

implements!(Parting<'static>: Copy, Debug, Eq, AutoTraits);
fields! { Parting<'static> { animal: Node<'static>, question: Node<'static>, said: bool, .. } }

implements!(Prompt<'static>: Copy, Debug, Eq, AutoTraits);
variants!(Prompt<'static> {
    Play,
    Question(&'static str),
    Guess(&'static str),
    Name,
    Separate { animal: &'static str, guess: &'static str },
    Answer { animal: &'static str, question: &'static str },
    ..
});
methods!(
    impl<'a> Prompt<'a> {
        fn wants_text(self) -> bool;
    }
);

struct OwnQuiz;

impl Quiz for OwnQuiz {
    type Lesson = ();
    fn prompt(&self) -> Prompt<'_> {
        unimplemented!()
    }
    fn apply(&mut self, action: Action) -> Option<Event<Self::Lesson>> {
        unimplemented!()
    }
    fn remarks(&self) -> Vec<String> {
        unimplemented!()
    }
}

const _: &dyn Quiz<Lesson = ()> = &OwnQuiz;

implements!(ReadError: Error, From<TextError>, Send, Sync, Unpin);
variants!(ReadError {
    Text(TextError),
    Empty,
    BlankLine(usize),
    BadPrefix(usize),
    BadMarker(usize),
    NoText(usize),
    EndsEarly { line: usize, question: usize },
    LeftOver(usize),
    TooManyNodes,
    ..
});

implements!(ShapeError: Clone, Eq, Error, AutoTraits);
variants! { ShapeError { Empty, OneChild(String), .. } }

implements!(Summary: Copy, Debug, PartialEq, AutoTraits);
fields! { Summary { animals: usize, questions: usize, height: usize, mean_depth: f64, .. } }

implements!(Surprise: Clone, Debug, Eq, AutoTraits);
fields! { Surprise { question: String, said: bool, .. } }

implements!(Table: Clone, Debug, Eq, FromStr<Err = TableError>, AutoTraits);
methods!(impl Table {
    fn from_tree(tree: &Tree) -> Result<Table, TableError>;
    fn learn(&mut self, findings: &Findings);
    fn read(reader: impl Read) -> Result<Table, TableError>;
    fn to_tree(&self) -> (Tree, Vec<Vec<&str>>);
    fn write(&self, writer: impl Write) -> io::Result<()>;
    fn amend(
        reader: impl Read,
        findings: &[Findings],
        writer: impl Write,
    ) -> Result<Table, TableError>;
    fn starter() -> Table;
    fn animals(&self) -> &[String];
    fn questions(&self) -> &[String];
    fn chance_of_yes(&self, animal: usize, question: usize) -> Option<f64>;
    fn find_animal(&self, name: &str) -> Option<usize>;
    fn warnings(&self) -> &[TableWarning];
});

implements!(TableError: Error, From<TextError>, From<io::Error>, Send, Sync, Unpin);
variants!(TableError {
    Text(TextError),
    Io(io::Error),
    NoQuestions,
    NoAnimals(usize),
    Ragged { row: usize, animal: String, found: usize, expected: usize },
    OpenQuote(usize),
    NoName(usize),
    NoHeading(usize),
    DoubledQuestion { column: usize, first: usize, question: String },
    Ambiguous,
    TooManyValues(usize),
    TooManyCells,
    ..
});

implements!(TableWarning: Clone, Debug, Display, Eq, AutoTraits);
variants!(TableWarning {
    DoubledAnimal { row: usize, first: usize, animal: String },
    StrayValue { row: usize, column: usize, value: String },
    EmptyColumn { column: usize, question: String },
    ..
});

implements!(Tree: Clone, Debug, Default, Eq, FromStr<Err = ReadError>, AutoTraits);
methods!(impl Tree {
    fn edit(&mut self, edit: &Edit) -> Result<(), EditError>;
    fn read(reader: impl Read) -> Result<Tree, ReadError>;
    fn read_with_dialect(reader: impl Read) -> Result<(Tree, Dialect), ReadError>;
    fn write(&self, writer: impl Write) -> Result<(), WriteError>;
    fn write_in(&self, dialect: Dialect, writer: impl Write) -> Result<(), WriteError>;
    fn learn(&mut self, lesson: &Lesson);
    fn write_svg(&self, writer: impl Write) -> io::Result<()>;
    fn summary(&self) -> Result<Summary, ShapeError>;
    fn empty() -> Tree;
    fn leaf(text: impl Into<String>) -> Tree;
    fn node(text: impl Into<String>, left: Tree, right: Tree) -> Tree;
    fn is_empty(&self) -> bool;
    fn len(&self) -> usize;
    fn root(&self) -> Option<Node<'_>>;
    fn root_mut(&mut self) -> Option<NodeMut<'_>>;
    fn height(&self) -> isize;
    fn preorder(&self) -> impl Iterator<Item = (Node<'_>, usize)>;
    fn node_at(&self, answers: &[bool]) -> Option<Node<'_>>;
});

implements!(WriteError: Error, From<ShapeError>, From<io::Error>, Send, Sync, Unpin);
variants!(WriteError {
    Io(io::Error),
    Shape(ShapeError),
    NotALine(String),
    Ambiguous,
    TooManyNodes,
    ..
});
