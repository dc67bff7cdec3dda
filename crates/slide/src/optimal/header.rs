//! The start of a set of tables as it is stored, by which a damaged or foreign one is known.

use parlour_core::Size;

use super::TableSet;

pub(super) const BYTES: usize = 64;

const MAGIC: &[u8] = b"parlour-slide-tables";
/// Any change to the patterns, or to how their entries are numbered, needs a new version.
const VERSION: u8 = 1;

/// The header that belongs before `bits`.
pub(super) fn of(size: Size, set: TableSet, bits: &[u8]) -> [u8; BYTES] {
    let kind = [VERSION, size.width as u8, size.height as u8, set as u8];
    let fields = [MAGIC, &kind, &crc32fast::hash(bits).to_le_bytes()].concat();

    let mut header = [0; BYTES];
    header[..fields.len()].copy_from_slice(&fields);
    header
}
