//! Gives a number to each order in which a pattern's tiles can appear, reading the board row by
//! row.
//!
//! Most moves keep that order. It changes only when a tile goes up or down, and so passes other
//! tiles of its pattern in reading order. A tile's rank is its place in the order, from 0.

/// A sequence of up to eight tiles, the first in the lowest bits.
type Sequence = u32;

const BITS_PER_TILE: usize = 3;

/// Rows start at multiples of this. Then a row's number fits in 16 bits, and a row of bits fills
/// whole 64-bit words.
const ROW_STEP: usize = 64;

/// How the order's number changes when a tile goes from one rank to another. Each such move has a
/// row, which gives the new order for each old one.
pub(super) struct Orders {
    /// Indexed by the number of tiles in the pattern, the rank before and the rank after.
    row_numbers: [[[u16; 8]; 8]; 9],
    rows: Vec<u16>,
}

impl Orders {
    /// The rows for patterns with these `counts` of tiles, where a move takes a tile past at most
    /// `max_passed` others.
    pub fn new(counts: &[usize], max_passed: usize) -> Self {
        let mut orders = Self {
            row_numbers: Default::default(),
            rows: Vec::new(),
        };
        for tiles in (1..=8).filter(|tiles| counts.contains(tiles)) {
            let sequences = all_sequences(tiles);
            let numbering = Numbering::new(&sequences, tiles);
            let unchanged = orders.add_row(0..sequences.len() as u16);

            for (before, after) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
                let moved = sequences.iter().map(|&tiles| moved(tiles, before, after));
                orders.row_numbers[tiles][before][after] = match before.abs_diff(after) {
                    passed if passed == 0 || passed > max_passed => unchanged,
                    _ => orders.add_row(moved.map(|tiles| numbering.number_of(tiles))),
                };
            }
        }
        orders
    }

    fn add_row(&mut self, row: impl Iterator<Item = u16>) -> u16 {
        let number = self.rows.len() / ROW_STEP;
        self.rows.extend(row);
        self.rows
            .resize(self.rows.len().next_multiple_of(ROW_STEP), 0);
        number as u16
    }

    /// The row for a move, in a pattern of `tiles`, from rank `before` to rank `after`.
    pub fn row_number(&self, tiles: usize, before: usize, after: usize) -> u16 {
        self.row_numbers[tiles][before][after]
    }

    pub fn row(&self, tiles: usize, before: usize, after: usize) -> &[u16] {
        let start = usize::from(self.row_number(tiles, before, after)) * ROW_STEP;
        &self.rows[start..][..row_length(tiles)]
    }

    #[inline]
    pub fn after(&self, row_number: u16, order: u16) -> u16 {
        self.rows[usize::from(row_number) * ROW_STEP + usize::from(order)]
    }
}

/// How many orders `tiles` tiles have, rounded up to whole words of bits.
pub(super) fn row_length(tiles: usize) -> usize {
    (1..=tiles).product::<usize>().next_multiple_of(ROW_STEP)
}

/// The index of `tiles` among all their arrangements, in dictionary order. For example, `[1, 2, 3]`
/// is 0, `[1, 3, 2]` is 1 and `[3, 2, 1]` is 5.
pub(super) fn order_of(tiles: &[usize]) -> u16 {
    let number = (0..tiles.len()).fold(0, |number, index| {
        let later = &tiles[index..];
        number * later.len() + later.iter().filter(|&&tile| tile < later[0]).count()
    });
    number as u16
}

/// Every arrangement of that many tiles, in dictionary order.
fn all_sequences(tiles: usize) -> Vec<Sequence> {
    let mut starts: Vec<(Sequence, u8)> = vec![(0, 0)];
    for rank in 0..tiles {
        let extend = |&(sequence, used): &(Sequence, u8)| {
            let unused = (0..tiles as u32).filter(move |tile| used >> tile & 1 == 0);
            unused.map(move |tile| (sequence | tile << (BITS_PER_TILE * rank), used | 1 << tile))
        };
        starts = starts.iter().flat_map(extend).collect();
    }
    starts.into_iter().map(|(sequence, _)| sequence).collect()
}

fn moved(sequence: Sequence, before: usize, after: usize) -> Sequence {
    let below = |rank: usize| (1 << (BITS_PER_TILE * rank)) - 1;
    let tile = sequence >> (BITS_PER_TILE * before) & 7;
    let rest = sequence & below(before) | (sequence >> BITS_PER_TILE) & !below(before);

    rest & below(after) | tile << (BITS_PER_TILE * after) | (rest & !below(after)) << BITS_PER_TILE
}

/// A faster [`order_of`], in two look-ups. Sequences with the same first half stand together in the
/// dictionary. So the first half gives the start of that run, and the second half a place in it.
struct Numbering {
    half_bits: usize,
    runs: Vec<u16>,
    places: Vec<u16>,
}

impl Numbering {
    fn new(sequences: &[Sequence], tiles: usize) -> Self {
        let half_bits = BITS_PER_TILE * (tiles / 2);
        let run_length: usize = (1..=tiles.div_ceil(2)).product();
        let mut runs = vec![0; 1 << half_bits];
        let mut places = vec![0; 1 << (BITS_PER_TILE * tiles.div_ceil(2))];

        for (number, &sequence) in sequences.iter().enumerate() {
            let place = number % run_length;
            runs[sequence as usize & ((1 << half_bits) - 1)] = (number - place) as u16;
            places[sequence as usize >> half_bits] = place as u16;
        }
        Self {
            half_bits,
            runs,
            places,
        }
    }

    fn number_of(&self, sequence: Sequence) -> u16 {
        let sequence = sequence as usize;
        self.runs[sequence & ((1 << self.half_bits) - 1)] + self.places[sequence >> self.half_bits]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_in_the_table_is_a_move_in_a_list() {
        for count in 1..=8 {
            let orders = Orders::new(&[2, count], 7);
            let sequences = all_sequences(count);

            for sequence in sequences.iter().step_by(sequences.len().div_ceil(200)) {
                let tile_at = |rank| (sequence >> (BITS_PER_TILE * rank)) as usize & 7;
                let tiles: Vec<usize> = (0..count).map(tile_at).collect();

                for (before, after) in (0..count * count).map(|pair| (pair / count, pair % count)) {
                    let mut moved = tiles.clone();
                    let tile = moved.remove(before);
                    moved.insert(after, tile);

                    let row = orders.row_number(count, before, after);
                    assert_eq!(orders.after(row, order_of(&tiles)), order_of(&moved));
                }
            }
        }
    }
}
