//! A whole level as one word, for a link such as `#/editor?level=1pdnc...`.
//!
//! The word is the digit of its version, and then the level's `.pac` file, compressed by zlib and
//! written in base 32. It has only small letters and digits, because chat apps take `_` for
//! italics and leave a last `-` out of a link. zlib's checksum reveals a word that is cut or
//! damaged.

use anyhow::{Context, Result, bail, ensure};
use base32::Alphabet;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use parlour_pacman::Level;

const VERSION: char = '1';
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const COMPRESSION: u8 = 6;

/// Twice the size of the largest map, which leaves room for its authors and title.
const MAX_FILE_BYTES: usize = 2 * Level::MAX_SIDE * Level::MAX_SIDE;

/// Some chat apps and mail programs cut a link that has more characters than this.
pub const MAX_SAFE_LENGTH: usize = 2000;

const DAMAGED: &str = "the level in this link is cut short or damaged; ask for the link again";

pub fn encode(level: &Level) -> Result<String> {
    let file = level.to_string();
    ensure!(
        file.len() <= MAX_FILE_BYTES,
        "the title and the authors are too long for a link"
    );
    let compressed = compress_to_vec_zlib(file.as_bytes(), COMPRESSION);
    Ok(format!(
        "{VERSION}{}",
        base32::encode(ALPHABET, &compressed)
    ))
}

/// Reads a word that [`encode`] made. It forgives what a message may do to a link: capital letters,
/// line breaks, and the punctuation of the sentence around it.
pub fn decode(word: &str) -> Result<Level> {
    let mut symbols = word
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|symbol| symbol.to_ascii_lowercase());
    match symbols.next() {
        Some(VERSION) => {}
        Some('2'..='9') => bail!("the level in this link is damaged, or needs a newer Parlour"),
        _ => bail!(DAMAGED),
    }

    let compressed = base32::decode(ALPHABET, &String::from_iter(symbols)).context(DAMAGED)?;
    let file = decompress_to_vec_zlib_with_limit(&compressed, MAX_FILE_BYTES).ok();
    let level = file.and_then(|file| Level::read(file.as_slice()).ok());
    level.context(DAMAGED)
}
