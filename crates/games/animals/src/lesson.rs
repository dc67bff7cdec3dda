//! Teaching a tree a new animal.

use crate::{Node, Tree};

/// What a player taught after a wrong guess.
///
/// It finds its place by the answers that were given and by the name that was guessed. So it can
/// also be applied to a copy of the tree that has learned other animals in the meantime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The answers that led to the wrong guess.
    pub(crate) answers: Vec<bool>,
    /// The wrong guess.
    pub(crate) guess: String,
    /// The animal that the player was thinking of.
    pub(crate) animal: String,
    /// A question that tells the two apart.
    pub(crate) question: String,
    /// The answer to it for the new animal.
    pub(crate) answer: bool,
}

impl Lesson {
    pub(crate) fn blank() -> Self {
        Self {
            answers: Vec::new(),
            guess: String::new(),
            animal: String::new(),
            question: String::new(),
            answer: false,
        }
    }

    /// The animal that the player was thinking of.
    pub fn animal(&self) -> &str {
        &self.animal
    }

    /// The answers that lead to the new animal, in the tree that the round was played on.
    pub fn answers(&self) -> Vec<bool> {
        [self.answers.as_slice(), &[self.answer]].concat()
    }
}

impl Tree {
    /// Replaces the wrongly guessed leaf with the lesson's question. The old animal and the new one
    /// become its two children.
    ///
    /// If the guessed animal has been deleted from the tree, the nearest leaf is used instead, so
    /// that the new animal is never lost.
    pub fn learn(&mut self, lesson: &Lesson) {
        let Some(root) = self.root() else {
            *self = Self::leaf(&lesson.animal);
            return;
        };

        let mut answers = lesson.answers.iter();
        let path = std::iter::successors(Some(root), |node| node.child(*answers.next()?));
        let reached = path.last().unwrap_or(root);

        let is_guess = |leaf: &Node| leaf.text() == lesson.guess;
        let leaf = (reached.leaves().find(is_guess))
            .or_else(|| root.leaves().find(is_guess))
            .or_else(|| reached.leaves().next())
            .unwrap_or(reached);

        let (question, animal) = (lesson.question.clone(), lesson.animal.clone());
        self.split(leaf.id(), question, animal, usize::from(lesson.answer));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_teaching_yak_for_cat(source: &str) -> Tree {
        let mut tree: Tree = source.parse().unwrap();
        tree.learn(&Lesson {
            answers: vec![true],
            guess: "cat".into(),
            animal: "yak".into(),
            question: "Horns?".into(),
            answer: true,
        });
        tree
    }

    #[test]
    fn a_lesson_follows_its_animal_through_a_tree_that_has_changed() {
        let cases = [
            ("QFur?\nAeel\nAcat", "QFur?\nAeel\nQHorns?\nAcat\nAyak"),
            ("QFur?\nAcat\nAcat", "QFur?\nAcat\nQHorns?\nAcat\nAyak"),
            (
                "QFur?\nAeel\nQPurrs?\nAdog\nAcat",
                "QFur?\nAeel\nQPurrs?\nAdog\nQHorns?\nAcat\nAyak",
            ),
            ("QWet?\nAcat\nAeel", "QWet?\nQHorns?\nAcat\nAyak\nAeel"),
            ("Aeel", "QHorns?\nAeel\nAyak"),
        ];
        for (before, after) in cases {
            assert_eq!(after_teaching_yak_for_cat(before), after.parse().unwrap());
        }
    }
}
