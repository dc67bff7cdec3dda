//! Reading text within limits, so that endless input cannot use up the memory.

use std::io::{self, Read};

use super::decode::{decode, is_line_end};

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
        /// The limit that the input went over, in MiB.
        limit_mib: usize,
    },
}

/// Reads all of `reader` and [`decode`]s it.
///
/// # Errors
///
/// If `reader` fails, a line is longer than [`MAX_LINE_BYTES`], or the whole is larger than
/// `limit_mib` MiB. It stops at the limit, so endless input cannot use up the memory.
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

#[cfg(test)]
mod tests {
    use super::*;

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
}
