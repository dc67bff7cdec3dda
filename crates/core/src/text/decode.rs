//! Working out the encoding of text, and making its line ends uniform.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Turns UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, into text whose lines
/// end in `\n`.
///
/// ```
/// assert_eq!(parlour_core::text::decode(b"caf\xe9\r\n".to_vec()), "café\n");
/// ```
pub fn decode(bytes: Vec<u8>) -> String {
    let text = if let Some((encoding, mark_length)) = Encoding::for_bom(&bytes) {
        // A file with a UTF-8 mark may have been edited later by a program that writes
        // Windows-1252.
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

pub(super) fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Recognises UTF-16 that has no byte order mark. An ASCII character in UTF-16 is a pair of bytes
/// of which one is zero, and the side that the zeros are on gives the byte order.
fn utf16_by_zeros(bytes: &[u8]) -> Option<&'static Encoding> {
    if bytes.is_empty() || !bytes.len().is_multiple_of(2) {
        return None;
    }

    let sample = &bytes[..bytes.len().min(1024)];
    let mostly = |is_match: fn(&[u8]) -> bool| {
        let matches = sample.chunks_exact(2).filter(|pair| is_match(pair)).count();
        matches * 4 > sample.len()
    };

    // Parlour's own UTF-8 files may hold many zero bytes too, and must not be mistaken for UTF-16.
    // They never start with a zero, and they end with the single byte `\n`, where little-endian
    // UTF-16 would end with `\n\0`.
    let ends_bare = bytes.ends_with(b"\n");
    if !ends_bare && mostly(|pair| pair[0] != 0 && pair[1] == 0) {
        Some(UTF_16LE)
    } else if (!ends_bare || bytes[0] == 0) && mostly(|pair| pair[0] == 0 && pair[1] != 0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Recognises UTF-16 that has few zero bytes, such as a maze drawn with `█`. Its line ends still
/// have a zero byte each, always on the same side.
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
    use crate::text::read;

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
}
