//! The symbols of a row: numbers, letters and marks. They may be separate words, or run together as
//! in `123406758`.

use crate::Board;

/// The characters that draw the lines between a grid's columns.
pub(super) const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '┆'];

const BLANK_WORDS: [&str; 9] = [
    "_", "blank", "empty", "space", "gap", "none", "null", "nil", "nan",
];

/// How many characters a board usually has when it is written as one word: from 9 for 3x3 to 16 for
/// 4x4.
const WORD_TILES: std::ops::RangeInclusive<usize> = 9..=16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A number. Anything that can only mean the blank, such as `_` or `None`, is 0.
    Number(usize),
    /// A letter or a sign. Only the whole board shows whether it is a tile, the blank or a mistake.
    Mark(char),
}

impl Symbol {
    fn of_character(character: char) -> Self {
        match character.to_digit(10) {
            Some(digit) => Self::Number(digit as usize),
            None if character == '_' => Self::Number(0),
            None => Self::Mark(character),
        }
    }

    /// Whether it can only be a tile, and not the blank.
    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Number(1..))
    }
}

/// A row's symbols.
#[derive(Clone, Default)]
pub(super) struct Cells {
    /// The symbols in order. Any beyond what the largest board needs are counted, but not kept.
    pub symbols: Vec<Symbol>,
    pub count: usize,
    /// If the symbols come in equal groups that could be a board's rows, this is the length of a
    /// group. It is 3 for `735 246 018`.
    pub group: Option<usize>,
}

impl Cells {
    const MAX_KEPT: usize = Board::MAX_TILES + 1;

    /// The cells of `text`. The error is the first word that is not a cell.
    pub fn of(text: &str) -> Result<Self, &str> {
        if let Some(cells) = Self::run_together(text) {
            return Ok(cells);
        }

        let mut cells = Self::default();
        for word in words(text) {
            cells.push(symbol(word).ok_or(word)?);
        }
        if text.contains('\n') {
            let lengths = text.lines().map(|line| words(line).count());
            cells.group = common_length(lengths.filter(|&length| length > 0))
                .filter(|&length| length > 1 && length < cells.count);
        }
        Ok(cells)
    }

    /// Reads `735246018`, or `735 246 018`, where each character is a cell.
    fn run_together(text: &str) -> Option<Self> {
        if !words(text).next().is_some_and(is_run) && !is_board_with_space(text.trim()) {
            return None;
        }
        let mut cells = Self::default();

        if is_board_with_space(text.trim()) {
            let characters = text.trim().chars();
            let spelled =
                characters.map(|character| if character == ' ' { '_' } else { character });
            spelled.for_each(|character| cells.push(Symbol::of_character(character)));
            return Some(cells);
        }

        let length = common_length(words(text).map(str::len))?;
        let characters = || words(text).flat_map(str::chars);
        // Words such as `100 101 102` could also be the tiles of a large board. So several words
        // are split into characters only if no character repeats.
        let is_alone = words(text).nth(1).is_none();
        if !words(text).all(is_run) || !(is_alone || are_all_different(characters())) {
            return None;
        }
        characters().for_each(|character| cells.push(Symbol::of_character(character)));
        cells.group = (!is_alone).then_some(length);
        Some(cells)
    }

    fn push(&mut self, symbol: Symbol) {
        self.count += 1;
        if self.symbols.len() < Self::MAX_KEPT {
            self.symbols.push(symbol);
        }
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || BARS.contains(&character)
}

pub(super) fn is_in_word(character: char) -> bool {
    !is_separator(character)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Reads `word` as one cell.
pub(super) fn symbol(word: &str) -> Option<Symbol> {
    if let Ok(number) = word.parse() {
        return Some(Symbol::Number(number));
    }
    if BLANK_WORDS
        .iter()
        .any(|blank| word.eq_ignore_ascii_case(blank))
    {
        return Some(Symbol::Number(0));
    }

    // Spreadsheets and NumPy may write a whole number as `3.0`. A tile of -1 means the blank.
    match word.parse::<f64>() {
        Ok(-1.0) => return Some(Symbol::Number(0)),
        Ok(number @ 0.0..1e6) if number.fract() == 0.0 => {
            return Some(Symbol::Number(number as usize));
        }
        _ => {}
    }

    // A blank is often repeated to fill its column, as in `--` or `xx`.
    let first = word.chars().next()?;
    let can_double = !first.is_alphanumeric() || first.eq_ignore_ascii_case(&'x');
    let is_mark =
        word.len() == first.len_utf8() || (can_double && word.chars().all(|other| other == first));
    (is_mark && is_in_word(first) && !first.is_control()).then(|| Symbol::of_character(first))
}

/// Whether `word` looks like several cells with no spaces between them, such as `735`.
pub(super) fn is_run(word: &str) -> bool {
    if word.len() < 3 || !word.is_ascii() {
        return false;
    }
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let mut others = word.bytes().filter(|byte| !byte.is_ascii_hexdigit());

    // Every character but the blank must be a hexadecimal digit. If few of them are decimal digits,
    // this is more likely an English word.
    match (others.next(), others.next()) {
        (_, Some(_)) => false,
        (Some(other), None) if other.is_ascii_alphabetic() && !b"xX".contains(&other) => {
            2 * digits >= word.len()
        }
        _ => digits > 0 || (word.len() == 4 && are_all_different(word.chars())),
    }
}

/// Whether `word` looks like a whole board, such as `735246018`.
pub(super) fn is_whole_board(word: &str) -> bool {
    WORD_TILES.contains(&word.len()) && is_run(word) && are_all_different(word.chars())
}

/// Whether `text` is a whole board that is run together, with a space for its blank, as in `1234
/// 6758`.
fn is_board_with_space(text: &str) -> bool {
    [*WORD_TILES.start(), *WORD_TILES.end()].contains(&text.len())
        && text.contains(' ')
        && text
            .bytes()
            .all(|byte| byte == b' ' || (byte.is_ascii_hexdigit() && byte != b'0'))
        && are_all_different(text.chars())
}

fn are_all_different(mut ascii: impl Iterator<Item = char>) -> bool {
    let mut seen = 0_u128;
    ascii.all(|character| {
        let bit = 1 << (u32::from(character) % u128::BITS);
        let is_new = seen & bit == 0;
        seen |= bit;
        is_new
    })
}

fn common_length(mut lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let first = lengths.next()?;
    lengths.all(|length| length == first).then_some(first)
}
