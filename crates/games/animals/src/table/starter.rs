//! Builds the built-in table from `data/questions.txt` and `data/animals.txt`, whose first lines
//! explain how they are written. A mistake in them is a panic, which any test of the table meets.

use std::collections::HashMap;

use super::{Cell, Table};
use crate::grammar::kind_question;

const QUESTIONS: &str = include_str!("../../data/questions.txt");
const ANIMALS: &str = include_str!("../../data/animals.txt");

/// One line of `animals.txt`.
struct Entry {
    indent: usize,
    /// The animal's usual name and then its others. A group has none.
    names: Vec<&'static str>,
    handed_down: &'static str,
    /// The answers after the bar.
    own: &'static str,
}

/// What the keys in `questions.txt` stand for.
#[derive(Default)]
struct Keys {
    columns: HashMap<&'static str, usize>,
    shorthands: HashMap<&'static str, &'static str>,
}

/// A line that the present one is indented under.
struct Parent {
    indent: usize,
    row: Vec<Cell>,
    animal: Option<usize>,
}

pub(super) fn build() -> Table {
    let (keys, mut questions) = read_questions();
    let (mut animals, mut rows) = (Vec::new(), Vec::new());
    // Each animal's kind, as in (beagle, dog).
    let mut kinds = Vec::new();
    let mut parents = Vec::<Parent>::new();

    for entry in entries() {
        parents.retain(|parent| parent.indent < entry.indent);
        let mut row = match parents.last() {
            Some(parent) => parent.row.clone(),
            None => vec![Cell::of(false); questions.len()],
        };
        keys.answer(entry.handed_down, &mut row);

        let animal = entry.names.first().map(|&name| {
            let mut row = row.clone();
            keys.answer(entry.own, &mut row);
            rows.push(row);
            animals.push(name.to_owned());
            animals.len() - 1
        });
        if let Some(pair) = animal.zip(parents.iter().find_map(|parent| parent.animal)) {
            kinds.push(pair);
        }
        parents.push(Parent {
            indent: entry.indent,
            row,
            animal,
        });
    }

    for family in kinds.chunk_by(|one, other| one.1 == other.1) {
        questions.push(kind_question(&animals[family[0].1]));
        for (animal, row) in rows.iter_mut().enumerate() {
            row.push(Cell::of(family.iter().any(|&(member, _)| member == animal)));
        }
    }

    Table {
        animals,
        questions,
        cells: rows.concat(),
        warnings: Vec::new(),
    }
}

/// All the names of each built-in animal.
pub(crate) fn names() -> impl Iterator<Item = Vec<&'static str>> {
    let names = entries().map(|entry| entry.names);
    names.filter(|names| !names.is_empty())
}

fn lines(source: &'static str) -> impl Iterator<Item = &'static str> {
    let lines = source.lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn entries() -> impl Iterator<Item = Entry> {
    lines(ANIMALS).map(|line| {
        let (head, answers) = line.split_once(':').expect("each line has a colon");
        let (handed_down, own) = answers.split_once('|').unwrap_or((answers, ""));
        let names = match head.trim_start() {
            group if group.starts_with('[') => Vec::new(),
            names => names.split(", ").collect(),
        };
        Entry {
            indent: head.len() - head.trim_start().len(),
            names,
            handed_down,
            own,
        }
    })
}

fn read_questions() -> (Keys, Vec<String>) {
    let (mut keys, mut questions) = (Keys::default(), Vec::new());
    for line in lines(QUESTIONS) {
        if let Some((key, answers)) = line.split_once('=') {
            keys.shorthands.insert(key.trim(), answers);
        } else {
            let (key, question) = line.split_once(": ").expect("each question has a key");
            keys.columns.insert(key, questions.len());
            questions.push(question.to_owned());
        }
    }
    (keys, questions)
}

impl Keys {
    /// Writes `answers`, such as `fur !tail brown?`, into `row`.
    fn answer(&self, answers: &str, row: &mut [Cell]) {
        for word in answers.split_whitespace() {
            if let Some(answers) = self.shorthands.get(word) {
                self.answer(answers, row);
                continue;
            }

            let (key, percent) = match word.split_at(word.len() - 1) {
                _ if word.starts_with('!') => (&word[1..], 0),
                (key, "+") => (key, 75),
                (key, "?") => (key, 50),
                (key, "-") => (key, 25),
                _ => (word, 100),
            };
            let Some(&column) = self.columns.get(key) else {
                panic!("no question has the key in {word}");
            };
            row[column] = Cell::with_percent(percent);
        }
    }
}
