//! The first bytes of stored tables. They show whether the tables are damaged, or of another kind.

use super::TableKind;

pub(super) const BYTES: usize = 64;

const MAGIC: &[u8] = b"parlour-slide-tables";
/// Any change to the patterns, or to how their entries are numbered, needs a new version.
const VERSION: u8 = 1;

/// The header that belongs before `bits`.
pub(super) fn of(kind: TableKind, bits: &[u8]) -> [u8; BYTES] {
    let (size, set) = (kind.size(), kind.set());
    let shape = [VERSION, size.width as u8, size.height as u8, set as u8];
    let checksum = crc32fast::hash(bits).to_le_bytes();
    // The blank's cell is counted from the end of the board, so that this byte is 0 for the usual
    // goals.
    let blank = [(size.area() - 1 - kind.blank_cell()) as u8];
    let fields = [MAGIC, &shape, &checksum, &blank].concat();

    let mut header = [0; BYTES];
    header[..fields.len()].copy_from_slice(&fields);
    header
}
