//! What `parlour-animals` 0.1.1 added

use std::fmt::Display;
use std::io::{BufRead, Read, Write};
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_animals::{
    Action, Dialect, Dialogue, Findings, Guesser, Knowledge, KnowledgeError, ReadError, Table,
    TableError, TableWarning, Tree,
};

variants! { Action { Probably, ProbablyNot, .. } }

implements!(Dialect: Display, FromStr, TryFrom<&'static str>);
variants! { Dialect { Tabbed, .. } }

methods!(
    impl<R: BufRead, W: Write> Dialogue<R, W> {
        fn with_good_grammar(self, has_good_grammar: bool) -> Dialogue<R, W>;
    }
);

methods!(impl Guesser {
    fn narrowing(self, narrows: bool) -> Guesser;
});

methods!(impl Knowledge {
    fn read_with(
        reader: impl Read,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Knowledge, KnowledgeError>;
});

variants! { KnowledgeError { Neither, Foreign(&'static str), .. } }

variants! { ReadError { Table, Foreign(&'static str), Cancelled, .. } }

methods!(impl Table {
    fn amend_with(
        reader: impl Read,
        findings: &[Findings],
        writer: impl Write,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Table, TableError>;
    fn read_with(
        reader: impl Read,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Table, TableError>;
    fn to_tree_with(
        &self,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Option<(Tree, Vec<Vec<&str>>)>;
    fn can_be_upgraded(&self) -> bool;
    fn upgrade(reader: impl Read, writer: impl Write) -> Result<Table, TableError>;
});

variants!(TableError {
    NoHeader(usize),
    NoNameAfterIndex { row: usize, column: usize, .. },
    NamesNotFirst(usize),
    OnlyFreeText(usize),
    Tree,
    Foreign(&'static str),
    Cancelled,
    ..
});

variants!(TableWarning {
    Totals { row: usize, .. },
    FreeText { column: usize, heading: String, .. },
    SecondHeader { row: usize, name: String, .. },
    ..
});

methods!(impl Tree {
    fn read_with(
        reader: impl Read,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<(Tree, Dialect), ReadError>;
});
