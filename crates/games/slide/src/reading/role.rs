//! Works out what a title or a label, such as `Goal:`, says about the numbers after it.

const START_WORDS: [&str; 9] = [
    "start",
    "starting",
    "initial",
    "init",
    "begin",
    "source",
    "current",
    "scramble",
    "scrambled",
];
const GOAL_WORDS: [&str; 8] = [
    "goal", "target", "final", "end", "ending", "finish", "solved", "desired",
];
const BOARD_WORDS: [&str; 14] = [
    "board",
    "puzzle",
    "state",
    "tiles",
    "grid",
    "matrix",
    "position",
    "configuration",
    "config",
    "node",
    "array",
    "case",
    "test",
    "instance",
];
const SIZE_WORDS: [&str; 10] = [
    "size",
    "n",
    "dim",
    "dimension",
    "dimensions",
    "width",
    "height",
    "rows",
    "cols",
    "columns",
];

/// The most words in a title that introduces a goal. A longer title is a sentence, which may just
/// mention the word "goal".
const MAX_GOAL_TITLE_WORDS: usize = 3;

/// What the next numbers are, according to their title. The order of the variants matters: when two
/// roles apply, the later variant usually wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    #[default]
    Untitled,
    /// There is a title, but none of its words is in the lists above.
    Unknown,
    Board,
    Size,
    Start,
    Goal,
}

impl Role {
    pub(super) fn of(title: &str, is_label: bool) -> Self {
        let words = || words_of(title);
        let has = |known: &[&str]| words().any(|word| is_among(word, known));

        // "Final state" introduces a goal, but "Final exam" does not.
        let mut after_goal = words().skip_while(|word| !is_among(word, &GOAL_WORDS));
        let is_goal = after_goal.next().is_some()
            && after_goal.all(|word| is_among(word, &BOARD_WORDS) || word == "is")
            && (is_label || words().nth(MAX_GOAL_TITLE_WORDS).is_none());

        if words()
            .last()
            .is_some_and(|word| is_among(word, &SIZE_WORDS))
        {
            Self::Size
        } else if has(&START_WORDS) {
            Self::Start
        } else if is_goal {
            Self::Goal
        } else if has(&BOARD_WORDS) {
            Self::Board
        } else if words().next().is_some() {
            Self::Unknown
        } else {
            Self::Untitled
        }
    }

    /// The role when another title follows this one. In `goal = Board(`, `goal` counts and `Board`
    /// does not.
    pub(super) fn followed_by(self, later: Self) -> Self {
        if later > Self::Board {
            later
        } else {
            self.max(later)
        }
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Splits a title into words. `goal state`, `goal_state` and `goalState` each give two words.
fn words_of(title: &str) -> impl Iterator<Item = &str> {
    let names = title.split(|character: char| !character.is_alphabetic());
    names.flat_map(|name| {
        let is_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        let hump = name.as_bytes().windows(2).position(is_hump);
        let (first, second) = name.split_at(hump.map_or(0, |before| before + 1));
        [first, second].into_iter().filter(|word| !word.is_empty())
    })
}
