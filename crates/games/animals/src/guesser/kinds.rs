//! The animals that are kinds, as "dog" is for "beagle".

use crate::Table;
use crate::grammar::kind_asked_about;

/// An animal for which the table has a question such as "Is it a particular kind of dog?".
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub animal: usize,
    pub question: usize,
    /// The animals that answer yes to the question.
    pub members: Vec<usize>,
}

impl Kind {
    pub fn all_in(table: &Table) -> Vec<Self> {
        let kind = |(question, text): (usize, &String)| {
            let animal = table.find_animal(kind_asked_about(text)?)?;
            let is_member = |&other: &usize| {
                other != animal && table.row(other)[question].answer() == Some(true)
            };
            let members = Vec::from_iter((0..table.animals().len()).filter(is_member));
            (!members.is_empty()).then_some(Self {
                animal,
                question,
                members,
            })
        };
        table
            .questions()
            .iter()
            .enumerate()
            .filter_map(kind)
            .collect()
    }

    /// The kind itself, and its members.
    pub fn family(&self) -> impl Iterator<Item = usize> {
        self.members.iter().copied().chain([self.animal])
    }
}
