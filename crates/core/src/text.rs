//! Text as people save it, and text that is safe to show.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const MIB: usize = 1 << 20;

/// The longest line that any reader takes, in bytes.
pub const MAX_LINE_BYTES: usize = 16 * MIB;

/// Why text could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is longer than [`MAX_LINE_BYTES`].
    #[error("a line is longer than the limit of 16 MiB; is this a text file?")]
    LineTooLong,
    /// There is more input than the format can need.
    #[error("it is larger than the limit of {limit_mib} MiB")]
    #[non_exhaustive]
    TooLarge {
        /// The limit that was passed.
        limit_mib: usize,
    },
}

/// Reads all of `reader` and [`decode`]s it.
///
/// # Errors
///
/// Stops as soon as a line passes [`MAX_LINE_BYTES`] or the whole passes `limit_mib` MiB, so that
/// endless input is refused rather than swallowed.
pub fn read(mut reader: impl Read, limit_mib: usize) -> Result<String, TextError> {
    const CHUNK_BYTES: u64 = 1 << 16;

    let mut bytes = Vec::new();
    let mut line_start = 0;

    loop {
        let chunk_start = bytes.len();
        if reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? == 0 {
            return Ok(decode(bytes));
        }

        let chunk = &bytes[chunk_start..];
        let line_end = chunk_start + chunk.iter().position(is_line_end).unwrap_or(chunk.len());
        if line_end - line_start > MAX_LINE_BYTES {
            return Err(TextError::LineTooLong);
        }
        if let Some(last_end) = chunk.iter().rposition(is_line_end) {
            line_start = chunk_start + last_end + 1;
        }
        if bytes.len() > limit_mib.saturating_mul(MIB) {
            return Err(TextError::TooLarge { limit_mib });
        }
    }
}

/// Turns UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, into text whose lines
/// end in `\n`.
///
/// ```
/// assert_eq!(parlour_core::text::decode(b"caf\xe9\r\n".to_vec()), "café\n");
/// ```
pub fn decode(bytes: Vec<u8>) -> String {
    let text = if let Some((encoding, mark_length)) = Encoding::for_bom(&bytes) {
        // A marked UTF-8 file may since have been edited by a program that knows only Windows-1252.
        let body = &bytes[mark_length..];
        if encoding == UTF_8 && str::from_utf8(body).is_err() {
            decode_as(WINDOWS_1252, body)
        } else {
            decode_as(encoding, body)
        }
    } else if let Some(encoding) = utf16_by_zeros(&bytes) {
        decode_as(encoding, &bytes)
    } else {
        String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            decode_as(utf16_by_line_ends(bytes).unwrap_or(WINDOWS_1252), bytes)
        })
    };

    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// `text` with every character that could steer a terminal spelled out: Esc becomes `^[`.
///
/// ```
/// assert_eq!(parlour_core::text::printable("\x1b[2Jcat"), "^[[2Jcat");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe_to_print) {
        return Cow::Borrowed(text);
    }

    let mut safe = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        match character {
            '\t' => safe.push(' '),
            _ if character.is_ascii_control() => {
                safe.push('^');
                safe.push(char::from(character as u8 ^ 0x40));
            }
            _ if is_unsafe_to_print(character) => safe.push('?'),
            _ => safe.push(character),
        }
    }
    Cow::Owned(safe)
}

/// The start of `text` in backticks, safe and short enough for an error message.
pub fn quote(text: &str) -> String {
    const MAX_CHARS: usize = 40;

    // In an error, a tab must not pass for a space.
    let shown = |text: &str| printable(&text.replace('\t', "^I")).into_owned();
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("`{}…`", shown(&text[..end])),
        None => format!("`{}`", shown(text)),
    }
}

/// `text` made [`printable`], and safe inside an XML element or attribute.
///
/// ```
/// assert_eq!(parlour_core::text::xml_escaped("<b> & \"c\""), "&lt;b&gt; &amp; &quot;c&quot;");
/// ```
pub fn xml_escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&apos;"),
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => safe.push('?'),
            _ => safe.push(character),
        }
    }
    safe
}

/// `text` as a CSV cell that a spreadsheet takes for text. One that could pass for a formula gets
/// an apostrophe in front.
///
/// ```
/// assert_eq!(parlour_core::text::inert_cell("=1+1"), "'=1+1");
/// ```
pub fn inert_cell(text: &str) -> Cow<'_, str> {
    // Looking past apostrophes lets a reader tell which one was added.
    let start = text.trim_start_matches(['\'', ' ']);
    if start.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        Cow::Owned(format!("'{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// The text that [`inert_cell`] made `cell` of.
///
/// ```
/// assert_eq!(parlour_core::text::from_inert_cell("'=1+1"), "=1+1");
/// ```
pub fn from_inert_cell(cell: &str) -> &str {
    let text = cell.strip_prefix('\'');
    text.filter(|text| inert_cell(text) == cell).unwrap_or(cell)
}

/// Where a spreadsheet may start a new cell, since it heeds quotes only after its own separator.
const CELL_SEPARATORS: [char; 5] = [',', ';', '\t', '\n', '\r'];
/// What goes before a formula that follows one of them. With the space, it is unlike anything typed.
const INNER_MARK: &str = "' ";

/// As [`inert_cell`], but no part of `text` is a formula even in a spreadsheet that splits the file
/// at another separator, as Excel splits at semicolons in much of Europe.
///
/// ```
/// assert_eq!(parlour_core::text::inert_text("=x;=1+1"), "'=x;' =1+1");
/// ```
pub fn inert_text(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in inert_cell(text).split_inclusive(CELL_SEPARATORS) {
        if !safe.is_empty() && could_be_formula(piece) {
            safe += INNER_MARK;
        }
        safe += piece;
    }
    safe
}

/// The text that [`inert_text`] or [`inert_cell`] made `cell` of.
///
/// ```
/// assert_eq!(parlour_core::text::from_inert_text("'=x;' =1+1"), "=x;=1+1");
/// ```
pub fn from_inert_text(cell: &str) -> Cow<'_, str> {
    let whole = from_inert_cell(cell);
    if !whole.contains(INNER_MARK) {
        return Cow::Borrowed(whole);
    }

    let mut text = String::with_capacity(whole.len());
    for piece in whole.split_inclusive(CELL_SEPARATORS) {
        let unmarked = piece.strip_prefix(INNER_MARK);
        let is_added = !text.is_empty() && could_be_formula(piece);
        text += unmarked.filter(|_| is_added).unwrap_or(piece);
    }
    Cow::Owned(text)
}

fn could_be_formula(piece: &str) -> bool {
    let start = piece.trim_start_matches(['\'', '"', ' ']);
    start.starts_with(['=', '+', '-', '@'])
}

/// `count` and `noun`, which gets an `s` unless `count` is 1.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `yes` or `no`.
pub fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

fn is_unsafe_to_print(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders_text
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Tells UTF-16 without a byte order mark by the zero that most of its characters have on one side.
fn utf16_by_zeros(bytes: &[u8]) -> Option<&'static Encoding> {
    if bytes.is_empty() || !bytes.len().is_multiple_of(2) {
        return None;
    }

    let sample = &bytes[..bytes.len().min(1024)];
    let mostly = |is_match: fn(&[u8]) -> bool| {
        let matches = sample.chunks_exact(2).filter(|pair| is_match(pair)).count();
        matches * 4 > sample.len()
    };

    // A file of ours may hold any number of NULs, but starts with none and ends with a bare newline.
    let ends_bare = bytes.ends_with(b"\n");
    if !ends_bare && mostly(|pair| pair[0] != 0 && pair[1] == 0) {
        Some(UTF_16LE)
    } else if (!ends_bare || bytes[0] == 0) && mostly(|pair| pair[0] == 0 && pair[1] != 0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Tells UTF-16 that is mostly beyond Latin-1, as a maze of `█` is, by the zero in every line end.
fn utf16_by_line_ends(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return None;
    };
    let line_ends = || pairs.iter().filter(|pair| pair.iter().any(is_line_end));

    if line_ends().next().is_none() {
        None
    } else if line_ends().all(|pair| pair[1] == 0) {
        Some(UTF_16LE)
    } else {
        line_ends().all(|pair| pair[0] == 0).then_some(UTF_16BE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "café\nend\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_spelling_decodes_alike() {
        let spellings = [
            SAMPLE.into(),
            "café\r\nend\r\n".into(),
            "café\rend\r".into(),
            "\u{feff}café\nend\n".into(),
            b"caf\xe9\nend\n".to_vec(),
            b"\xef\xbb\xbfcaf\xe9\nend\n".to_vec(),
            utf16("\u{feff}café\r\nend\r\n", u16::to_le_bytes),
            utf16("\u{feff}café\nend\n", u16::to_be_bytes),
            utf16(SAMPLE, u16::to_le_bytes),
            utf16(SAMPLE, u16::to_be_bytes),
        ];
        for bytes in spellings {
            assert_eq!(read(bytes.as_slice(), 1).unwrap(), SAMPLE, "{bytes:?}");
        }
    }

    #[test]
    fn unmarked_utf16_need_not_be_latin() {
        let maze = "█████\n█ █ █\n█████\n";
        assert_eq!(decode(utf16(maze, u16::to_le_bytes)), maze);
        assert_eq!(decode(utf16(maze, u16::to_be_bytes)), maze);
    }

    #[test]
    fn stray_nuls_are_not_taken_for_utf16() {
        assert_eq!(decode(b"Me\0\0\nTitle\0\n".to_vec()), "Me\0\0\nTitle\0\n");
        assert_eq!(
            decode(b"Zo\xeb\0\0\nab\0\ncde\n".to_vec()),
            "Zoë\0\0\nab\0\ncde\n"
        );
        for saved in ["A\0b\0c\0d\n", "Ab\0c\0d\0\n", "Aa\0\n"] {
            assert_eq!(decode(saved.into()), saved);
        }
    }

    #[test]
    fn endless_input_is_refused() {
        assert!(matches!(
            read(io::repeat(0), 1000),
            Err(TextError::LineTooLong)
        ));
        assert!(matches!(
            read(io::repeat(b'\n'), 1),
            Err(TextError::TooLarge { limit_mib: 1 })
        ));
    }

    #[test]
    fn the_line_limit_is_exact() {
        let line_of = |length| io::repeat(b'x').take(length as u64).chain(&b"\n"[..]);
        assert!(read(line_of(MAX_LINE_BYTES), 100).is_ok());
        assert!(read(line_of(MAX_LINE_BYTES + 1), 100).is_err());
    }

    #[test]
    fn no_way_of_splitting_an_inert_text_finds_a_formula_and_it_reads_back() {
        let symbols = ['x', '=', '-', ';', ',', '\t', '\n', '\'', '"', ' '];
        let mut rng = crate::Rng::new(1);
        for _ in 0..20_000 {
            let text = String::from_iter((0..6).map(|_| *rng.choose(&symbols).unwrap()));
            let cell = inert_text(&text);
            assert_eq!(from_inert_text(&cell), text, "{cell:?}");

            for separator in [';', ',', '\t', '\n'] {
                let mut later_cells = cell.split(separator).skip(1);
                let is_formula =
                    |it: &str| it.trim_start_matches(['"', ' ']).starts_with(['=', '-']);
                assert!(
                    !cell.starts_with(['=', '-']) && !later_cells.any(is_formula),
                    "{cell:?}"
                );
            }
        }
    }

    #[test]
    fn a_cell_without_inner_marks_reads_as_it_was_written() {
        for text in ["x;=1", "=x;=1", "x;'=1", "'=x", "a,' b"] {
            assert_eq!(from_inert_text(&inert_cell(text)), text);
        }
    }

    #[test]
    fn control_characters_are_shown_harmlessly() {
        assert_eq!(printable("a\x07\x7f\t\u{9b}\u{202e}é"), "a^G^? ??é");
        assert_eq!(quote(&"é".repeat(50)), format!("`{}…`", "é".repeat(40)));
    }
}
