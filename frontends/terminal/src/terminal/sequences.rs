//! Turns a Unix terminal's bytes into keys and clicks.
//!
//! Special keys arrive as escape sequences: for example, Up is `ESC [ A`. We cannot use crossterm
//! to read them. After a sequence that it does not know, it either blocks until the next key, or
//! treats all that follows, even Ctrl-C, as part of that sequence. This decoder finds the end of
//! any sequence from its syntax, and drops the sequences that the program has no use for.

use parlour_core::Direction;

use crate::ui::{Button, Input, Key, Place};

const ESC: u8 = 0x1b;
/// No real key has longer parameters than this, so a longer sequence is dropped.
const MAX_PARAMETER_BYTES: usize = 64;

/// The bits for a key's modifiers. The terminal sends their sum plus one, so Shift-Up is
/// `ESC [ 1 ; 2 A`.
const SHIFT: u32 = 1;
const CTRL: u32 = 4;
/// The older ways of reporting the mouse add this to their numbers.
const MOUSE_OFFSET: u32 = 32;

/// How many bytes were used, and the input that they stand for, if any. It is `None` if more bytes
/// are needed.
type Decoded = Option<(usize, Option<Input>)>;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or a character whose end has yet to come.
    pending: Vec<u8>,
}

impl Decoder {
    /// Returns the inputs that `bytes` complete. An Esc byte at the very end counts as the Esc key,
    /// unless `more_follows`, in which case it may be the start of a sequence.
    pub fn decode(&mut self, bytes: &[u8], more_follows: bool) -> Vec<Input> {
        self.pending.extend(bytes);
        let mut inputs = Vec::new();
        let mut start = 0;

        while let Some((length, input)) = first_in(&self.pending[start..], more_follows) {
            inputs.extend(input);
            start += length;
        }
        self.pending.drain(..start);
        inputs
    }
}

fn first_in(bytes: &[u8], more_follows: bool) -> Decoded {
    match bytes {
        [] => None,
        [ESC] if more_follows => None,
        // Two kinds of sequence have a fixed length: the oldest form of mouse report, and the
        // function keys of the Linux console.
        [ESC, b'[', b'M', rest @ ..] => with_fixed_length(rest, 3, |bytes| {
            let [code, column, row] = [0, 1, 2].map(|at| u32::from(bytes[at]) - MOUSE_OFFSET);
            mouse(code, column, row)
        }),
        [ESC, b'[', b'[', rest @ ..] => with_fixed_length(rest, 1, |_| None),
        [ESC, b'[' | b'O', rest @ ..] => sequence(rest).map(|(length, input)| (2 + length, input)),
        // Esc followed at once by a key looks the same as Alt with that key. No screen uses Alt, so
        // it is read as Esc and then the key.
        _ => character(bytes),
    }
}

/// Decodes a sequence that has `length` more bytes after its first three. If one of them is a
/// control character, such as Ctrl-C, the sequence is dropped and that character is kept.
fn with_fixed_length(rest: &[u8], length: usize, decode: fn(&[u8]) -> Option<Input>) -> Decoded {
    match rest.iter().take(length).position(|&byte| byte < b' ') {
        Some(cut) => Some((3 + cut, None)),
        None => Some((3 + length, decode(rest.get(..length)?))),
    }
}

fn character(bytes: &[u8]) -> Decoded {
    let start = &bytes[..bytes.len().min(char::MAX.len_utf8())];
    if let Some(character) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some((character.len_utf8(), Some(Input::Key(key_of(character)))));
    }
    Some((str::from_utf8(start).err()?.error_len()?, None))
}

fn key_of(character: char) -> Key {
    match character {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '\x08' | '\x7f' => Key::Backspace,
        '\0'..='\x1f' => Key::Ctrl(char::from(character as u8 | 0x40).to_ascii_lowercase()),
        _ => Key::Char(character),
    }
}

/// Decodes parameters and the byte that ends them.
fn sequence(bytes: &[u8]) -> Decoded {
    // rxvt ends some keys with a dollar sign.
    let is_parameter = |byte: u8| (b' '..=b'?').contains(&byte) && byte != b'$';
    let Some(length) = bytes.iter().position(|&byte| !is_parameter(byte)) else {
        return (bytes.len() > MAX_PARAMETER_BYTES).then_some((bytes.len(), None));
    };

    let (parameters, last) = (str::from_utf8(&bytes[..length]).ok()?, bytes[length]);
    if last.is_ascii_graphic() {
        Some((length + 1, meaning_of(parameters, last)))
    } else {
        // This byte cannot end a sequence. It is a key of its own, such as Ctrl-C, so only the
        // bytes before it are dropped.
        Some((length, None))
    }
}

fn meaning_of(parameters: &str, last: u8) -> Option<Input> {
    let numbers = parameters.trim_start_matches('<').split_terminator(';');
    let numbers: Vec<u32> = numbers
        .map(|number| number.parse().ok())
        .collect::<Option<_>>()?;

    let has = |modifier| {
        numbers
            .get(1)
            .is_some_and(|held| held.saturating_sub(1) & modifier != 0)
    };
    let arrow = |way| {
        if has(SHIFT) {
            Key::ShiftArrow(way)
        } else {
            Key::Arrow(way)
        }
    };

    let key = match (last, &numbers[..]) {
        (b'M', &[code, column, row]) if parameters.starts_with('<') => {
            return mouse(code, column, row);
        }
        (b'M', &[code, column, row]) => return mouse(code.checked_sub(MOUSE_OFFSET)?, column, row),
        (b'A', _) => arrow(Direction::Up),
        (b'B', _) => arrow(Direction::Down),
        (b'C', _) => arrow(Direction::Right),
        (b'D', _) => arrow(Direction::Left),
        (b'H', _) | (b'~', [1 | 7, ..]) => Key::Home,
        (b'F', _) | (b'~', [4 | 8, ..]) => Key::End,
        (b'~', [3, ..]) => Key::Delete,
        (b'~', [5, ..]) => Key::PageUp,
        (b'~', [6, ..]) => Key::PageDown,
        // Another program may have left the terminal in kitty's keyboard mode, which sends each key
        // as its character code.
        (b'u', &[code @ 0..128, ..]) if has(CTRL) => key_of(char::from(code as u8 & 0x1f)),
        (b'u', &[code @ 0..128, ..]) => key_of(char::from(code as u8)),
        _ => return None,
    };
    Some(Input::Key(key))
}

/// Decodes a press, a move or a turn of the wheel. The terminal counts columns and rows from 1.
fn mouse(code: u32, column: u32, row: u32) -> Option<Input> {
    const MODIFIERS: u32 = 4 | 8 | 16;

    let from_zero = |number| u16::try_from(number).ok()?.checked_sub(1);
    let place = Place::new(from_zero(column)?.into(), from_zero(row)?.into());
    match code & !MODIFIERS {
        0 => Some(Input::Click(place, Button::Left)),
        1 | 2 => Some(Input::Click(place, Button::Right)),
        32 => Some(Input::Drag(place, Button::Left)),
        33 | 34 => Some(Input::Drag(place, Button::Right)),
        35 => Some(Input::Hover(place)),
        64 => Some(Input::Wheel(Direction::Up)),
        65 => Some(Input::Wheel(Direction::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::Rng;

    use super::*;

    fn decode(bytes: impl AsRef<[u8]>) -> Vec<Input> {
        Decoder::default().decode(bytes.as_ref(), false)
    }

    #[test]
    fn keys_are_read_whole_or_a_byte_at_a_time() {
        let up = Key::Arrow(Direction::Up);
        let cases: [(&str, &[Key]); 9] = [
            ("a象🦉", &[Key::Char('a'), Key::Char('象'), Key::Char('🦉')]),
            ("\r\n\t", &[Key::Enter, Key::Enter, Key::Tab]),
            (
                "\x08\x7f\x12",
                &[Key::Backspace, Key::Backspace, Key::Ctrl('r')],
            ),
            ("\x1bj", &[Key::Esc, Key::Char('j')]),
            ("\x1b[A\x1bOA\x1b[1;5A", &[up, up, up]),
            (
                "\x1b\x1b[1;2D",
                &[Key::Esc, Key::ShiftArrow(Direction::Left)],
            ),
            (
                "\x1b[H\x1b[1~\x1bOF\x1b[8~",
                &[Key::Home, Key::Home, Key::End, Key::End],
            ),
            (
                "\x1b[3~\x1b[5~\x1b[6;2~",
                &[Key::Delete, Key::PageUp, Key::PageDown],
            ),
            ("\x1b[99;5u\x1b[27u", &[Key::Ctrl('c'), Key::Esc]),
        ];

        for (text, keys) in cases {
            let expected: Vec<Input> = keys.iter().copied().map(Input::Key).collect();
            assert_eq!(decode(text), expected, "{text:?}");

            let mut decoder = Decoder::default();
            let piecemeal = text.bytes().flat_map(|byte| decoder.decode(&[byte], true));
            assert_eq!(Vec::from_iter(piecemeal), expected, "{text:?}");
        }
        assert_eq!(decode("\x1b"), [Input::Key(Key::Esc)]);
    }

    #[test]
    fn the_mouse_is_read_in_all_three_forms() {
        let place = Place::new(4, 9);
        for text in [
            "\x1b[<0;5;10M\x1b[<0;5;10m",
            "\x1b[32;5;10M",
            "\x1b[M %*\x1b[M#%*",
        ] {
            assert_eq!(
                decode(text),
                [Input::Click(place, Button::Left)],
                "{text:?}"
            );
        }
        assert_eq!(
            decode("\x1b[<34;5;10M\x1b[<35;5;10M\x1b[<65;1;1M\x1b[<0;0;0M"),
            [
                Input::Drag(place, Button::Right),
                Input::Hover(place),
                Input::Wheel(Direction::Down)
            ]
        );
    }

    #[test]
    fn an_unknown_sequence_is_dropped_whole() {
        for text in [
            "[E", "[1;5E", "OP", "[[A", "[15~", "[2$", "[?1;2x", "[200~", "[Z",
        ] {
            assert_eq!(
                decode(format!("\x1b{text}q")),
                [Input::Key(Key::Char('q'))],
                "{text}"
            );
        }
    }

    #[test]
    fn no_bytes_can_swallow_ctrl_c() {
        const BYTES: &[u8] = b"\x1b\x1b\x1b[[[OM<?;0129~u$ a\xe8\xb1\xf0\xff";

        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let mut bytes =
                Vec::from_iter((0..rng.below(10)).map(|_| BYTES[rng.below(BYTES.len())]));
            bytes.push(3);
            assert_eq!(
                decode(&bytes).last(),
                Some(&Input::Key(Key::Ctrl('c'))),
                "{bytes:?}"
            );
        }
    }
}
