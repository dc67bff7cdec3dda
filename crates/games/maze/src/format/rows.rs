//! Converts rows of tiles to and from bytes, many tiles at a time.

use std::io::{self, Write};

use parlour_core::{BitGrid, Size};

use super::Format;

/// Packs 32 bytes into a word, with a 1 where `is_one` is true. The first byte gives the highest
/// bit.
#[inline]
pub(super) fn pack(bytes: &[u8; 32], is_one: impl Fn(u8) -> bool) -> u32 {
    // Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x8040_2010_0804_0201;

    let flags = bytes.map(|byte| u8::from(is_one(byte)));
    let eights = flags
        .as_chunks()
        .0
        .iter()
        .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56);
    eights.fold(0, |word, eight| word << 8 | eight as u32)
}

/// A lookup table that turns a byte of eight tiles into eight characters. In `text`, for example,
/// `0b1101_0001` becomes `@@ @   @`.
pub(super) struct TileSpelling([[u8; 8]; 256]);

impl TileSpelling {
    pub const TEXT: Self = Self::new(b' ', b'@');
    const BITS: Self = Self::new(b'0', b'1');
    const MOVING_AI: Self = Self::new(b'.', b'@');

    const fn new(zero: u8, one: u8) -> Self {
        let mut table = [[zero; 8]; 256];
        let mut bit = 0;
        while bit < 256 * 8 {
            if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
                table[bit / 8][bit % 8] = one;
            }
            bit += 1;
        }
        Self(table)
    }

    /// Replaces `line` with the first `width` tiles of `words`, and a newline.
    pub fn spell(&self, line: &mut Vec<u8>, words: &[u32], width: usize) {
        line.clear();
        for byte in words.iter().flat_map(|word| word.to_be_bytes()) {
            line.extend_from_slice(&self.0[usize::from(byte)]);
        }
        line.truncate(width);
        line.push(b'\n');
    }
}

/// Writes a maze one row at a time, as `pbm`, `bits`, `movingai`, or `text` without any marks.
pub(crate) struct RowWriter<W> {
    writer: W,
    width: usize,
    /// This is `None` for `pbm`, which writes the bits as they are.
    spelling: Option<&'static TileSpelling>,
    line: Vec<u8>,
}

impl<W: Write> RowWriter<W> {
    pub fn start(mut writer: W, format: Format, size: Size) -> io::Result<Self> {
        let Size { width, height } = size;
        let (header, spelling) = match format {
            Format::Pbm => (format!("P4\n{width} {height}\n"), None),
            Format::MovingAi => (
                format!("type octile\nheight {height}\nwidth {width}\nmap\n"),
                Some(&TileSpelling::MOVING_AI),
            ),
            Format::Bits => (String::new(), Some(&TileSpelling::BITS)),
            _ => (String::new(), Some(&TileSpelling::TEXT)),
        };
        writer.write_all(header.as_bytes())?;
        Ok(Self {
            writer,
            width,
            spelling,
            line: Vec::new(),
        })
    }

    /// Writes a row. Any bits past its width are ignored.
    pub fn write(&mut self, words: &[u32]) -> io::Result<()> {
        if let Some(spelling) = self.spelling {
            spelling.spell(&mut self.line, words, self.width);
        } else {
            let length = self.width.div_ceil(8);
            self.line.clear();
            self.line
                .extend(words.iter().flat_map(|word| word.to_be_bytes()));
            self.line.truncate(length);
            self.line[length - 1] &= u8::MAX << (8 * length - self.width);
        }
        self.writer.write_all(&self.line)
    }
}

pub(super) fn write_all(writer: impl Write, format: Format, walls: &BitGrid) -> io::Result<()> {
    let mut rows = RowWriter::start(writer, format, walls.size())?;
    (0..walls.size().height).try_for_each(|y| rows.write(walls.row(y)))
}
