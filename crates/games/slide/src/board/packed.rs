//! Stores many boards in little memory.

use parlour_core::Size;

use crate::Board;

/// A list of boards with their line numbers. It takes one byte for each tile, and ten more for each
/// board.
///
/// A list is limited in size, so its line numbers and offsets fit in 32 bits.
#[derive(Clone, Debug, Default)]
pub(super) struct Packed {
    /// Each board's width, height and tiles.
    bytes: Vec<u8>,
    starts: Vec<u32>,
    lines: Vec<u32>,
}

impl Packed {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn push(&mut self, line: usize, board: &Board) {
        let size = board.size();
        self.starts.push(self.bytes.len() as u32);
        self.lines.push(line as u32);
        self.bytes.extend([size.width as u8, size.height as u8]);
        self.bytes.extend(board.tiles());
    }

    pub fn get(&self, index: usize) -> Option<(usize, Board)> {
        let bytes = &self.bytes[*self.starts.get(index)? as usize..];
        let size = Size::new(bytes[0].into(), bytes[1].into());
        let board = Board::of(size, bytes[2..][..size.area()].to_vec());
        Some((self.lines[index] as usize, board))
    }
}
