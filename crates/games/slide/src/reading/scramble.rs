//! Reads scrambles such as `R2 D L3`. A letter is the direction in which a tile moves, and a number
//! repeats the move.

use parlour_core::Direction;

use super::symbols;
use crate::{Board, BoardError};

/// Whether `text` is meant as a scramble, even if it has a typing mistake.
pub(super) fn looks_like(text: &str) -> bool {
    let characters = || symbols::words(text).flat_map(str::chars);
    let letters = match characters().next() {
        Some('U' | 'D' | 'L' | 'R') => "UDLR",
        Some('u' | 'd' | 'l' | 'r') => "udlr",
        _ => return false,
    };

    let (mut moves, mut digits, mut others) = (0, 0, 0);
    for character in characters() {
        match character {
            _ if letters.contains(character) => moves += 1,
            '0'..='9' => digits += 1,
            _ => others += 1,
        }
    }

    // D is also a hexadecimal digit, so `D123` and `D 1 2 3` are rows.
    let has_few_digits = digits <= 2 * moves;
    let is_hexadecimal = characters().all(|character| character.is_ascii_hexdigit());
    if is_hexadecimal && others > 0 {
        return false;
    }
    has_few_digits && (others == 0 || (moves >= 2 && 3 * others <= moves + digits))
}

/// Plays the moves in `text` on `board`.
pub(super) fn play(text: &str, mut board: Board) -> Result<Board, BoardError> {
    let mut number = 0;
    for mut word in symbols::words(text) {
        while let Some(letter) = word.chars().next() {
            let after = word[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
            let step = &word[..word.len() - after.len()];
            word = after;
            number += 1;

            let (direction, times) = parse_step(letter, &step[letter.len_utf8()..])
                .ok_or_else(|| BoardError::NotAMove(step.to_owned()))?;
            if !(0..times).all(|_| board.slide(direction)) {
                return Err(BoardError::ImpossibleMove {
                    number,
                    step: step.to_owned(),
                    size: board.size(),
                });
            }
        }
    }
    Ok(board)
}

fn parse_step(letter: char, count: &str) -> Option<(Direction, usize)> {
    let times = match count {
        "" => 1,
        _ => count.parse().ok().filter(|&times| times > 0)?,
    };
    Some((Direction::from_letter(letter.to_ascii_uppercase())?, times))
}
