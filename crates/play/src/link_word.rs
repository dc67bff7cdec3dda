//! A whole file as one word, for a link.
//!
//! The word is the digit of its version, and then the file, compressed by zlib and written in base
//! 32. It has only small letters and digits, because chat apps take `_` for italics and leave a last
//! `-` out of a link. zlib's checksum reveals a word that is cut or damaged.

use anyhow::{Context, Result, bail};
use base32::Alphabet;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const VERSION: char = '1';
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const COMPRESSION: u8 = 6;

pub fn encode(file: &str) -> String {
    let compressed = compress_to_vec_zlib(file.as_bytes(), COMPRESSION);
    format!("{VERSION}{}", base32::encode(ALPHABET, &compressed))
}

/// Gives the file in `word` to `read`. It forgives what a message may do to a link: capital letters,
/// line breaks, and the punctuation of the sentence around it. An error calls the file `noun`.
pub fn decode<T>(
    word: &str,
    noun: &str,
    max_bytes: usize,
    read: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<T> {
    let damaged =
        || format!("the {noun} in this link is cut short or damaged; ask for the link again");

    let mut symbols = word
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|symbol| symbol.to_ascii_lowercase());
    match symbols.next() {
        Some(VERSION) => {}
        Some('2'..='9') => bail!("the {noun} in this link is damaged, or needs a newer Parlour"),
        _ => bail!(damaged()),
    }

    let compressed = base32::decode(ALPHABET, &String::from_iter(symbols)).with_context(damaged)?;
    let file = decompress_to_vec_zlib_with_limit(&compressed, max_bytes).ok();
    file.and_then(|file| read(&file)).with_context(damaged)
}
