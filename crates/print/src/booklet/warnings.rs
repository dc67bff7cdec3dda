//! Telling of mazes that could not be made at the level that was asked for.

use std::cmp::{Ordering, Reverse};

use super::Booklet;

impl Booklet {
    /// A sentence about those of `mazes` that are easier than was asked, and one about those that
    /// are harder, if there are any.
    pub fn warnings(&self, mazes: impl IntoIterator<Item = usize>) -> Vec<String> {
        let levels = mazes.into_iter().filter_map(|index| {
            let asked = self.options.difficulty.and(self.options.level_at(index))?;
            Some((index + 1, self.puzzle(index).difficulty().level(), asked))
        });
        let levels = Vec::from_iter(levels);

        let warning = |miss: Ordering| {
            let missed = levels
                .iter()
                .filter(|(_, level, asked)| level.cmp(asked) == miss);
            let (maze, level, asked) = missed
                .clone()
                .min_by_key(|(_, level, asked)| Reverse(level.abs_diff(*asked)))?;

            let (word, why) = match (miss, self.options.size) {
                (Ordering::Less, Some(_)) => ("easier", "The size allows no harder maze."),
                (Ordering::Less, None) => (
                    "easier",
                    "A harder one needs larger paper, or fewer mazes on a page.",
                ),
                (_, Some(_)) => ("harder", "The size allows no easier maze."),
                _ if self.options.outline.is_some() => {
                    ("harder", "With fewer cells, the shape would be lost.")
                }
                _ => ("harder", "These options allow no easier maze."),
            };
            let others = match missed.count() - 1 {
                0 => String::new(),
                1 => format!(", and one other is {word} than asked"),
                others => format!(", and {others} others are {word} than asked"),
            };
            Some(format!(
                "Maze {maze} has difficulty {level} and not {asked}{others}. {why}"
            ))
        };
        [Ordering::Less, Ordering::Greater]
            .into_iter()
            .filter_map(warning)
            .collect()
    }
}
