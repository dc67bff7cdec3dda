//! `parlour-core` 0.1.0

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read};
use std::str::FromStr;

use parlour_core::text::{
    MAX_LINE_BYTES, TextError, counted, decode, from_inert_cell, inert_cell, printable, quote,
    read, xml_escaped, yes_or_no,
};
use parlour_core::{BitGrid, Direction, ParseGeometryError, Point, Rng, Size};

use crate::AutoTraits;

const _: usize = MAX_LINE_BYTES;

functions! {
    fn counted(count: usize, noun: &str) -> String;
    fn decode(bytes: Vec<u8>) -> String;
    fn from_inert_cell(cell: &str) -> &str;
    fn inert_cell(text: &str) -> Cow<'_, str>;
    fn printable(text: &str) -> Cow<'_, str>;
    fn quote(text: &str) -> String;
    fn read(reader: impl Read, limit_mib: usize) -> Result<String, TextError>;
    fn xml_escaped(text: &str) -> String;
    fn yes_or_no(answer: bool) -> &'static str;
}

implements!(BitGrid: Clone, Debug, Eq, Hash, AutoTraits);
methods!(impl BitGrid {
    fn new(size: Size) -> BitGrid;
    fn filled(size: Size) -> BitGrid;
    fn from_fn(size: Size, is_one: impl FnMut(Point) -> bool) -> BitGrid;
    fn from_words(size: Size, words: Vec<u32>) -> BitGrid;
    fn transposed(&self) -> BitGrid;
    fn size(&self) -> Size;
    fn get(&self, point: Point) -> bool;
    fn set(&mut self, point: Point, value: bool);
    fn clear(&mut self);
    fn words(&self) -> &[u32];
    fn row(&self, y: usize) -> &[u32];
    fn count_ones(&self) -> usize;
    fn ones(&self) -> impl Iterator<Item = Point>;
    fn first_overlap(&self, other: &BitGrid) -> Option<Point>;
    fn copy_rect(&mut self, to: Point, source: &BitGrid, from: Point, size: Size);
});

implements!(Direction: Copy, Debug, Hash, Ord, AutoTraits);
variants! { Direction { Up, Left, Down, Right } }
const _: [Direction; 4] = Direction::ALL;
methods!(impl Direction {
    const fn index(self) -> usize;
    const fn from_index(index: usize) -> Direction;
    const fn opposite(self) -> Direction;
    const fn offset(self) -> (i32, i32);
    const fn name(self) -> &'static str;
    const fn letter(self) -> char;
    fn from_letter(letter: char) -> Option<Direction>;
});

implements!(ParseGeometryError: Copy, Eq, Error, AutoTraits);
variants! { ParseGeometryError { Point, Size, .. } }

implements! {
    Point:
        Copy, Debug, Default, Display, Eq, FromStr<Err = ParseGeometryError>, Hash, AutoTraits
}
fields! { Point { x: usize, y: usize } }
methods!(impl Point {
    const fn new(x: usize, y: usize) -> Point;
    fn direction_to(self, other: Point) -> Option<Direction>;
});

implements!(Rng: Clone, Debug, Eq, AutoTraits);
methods!(impl Rng {
    fn new(seed: u64) -> Rng;
    fn next_u64(&mut self) -> u64;
    fn below(&mut self, bound: usize) -> usize;
    fn between(&mut self, low: usize, high: usize) -> usize;
    fn chance(&mut self, percent: usize) -> bool;
    fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T>;
    fn shuffle<T>(&mut self, items: &mut [T]);
});

implements! {
    Size: Copy, Debug, Default, Display, Eq, FromStr<Err = ParseGeometryError>, Hash, AutoTraits
}
fields! { Size { width: usize, height: usize } }
methods!(impl Size {
    const fn new(width: usize, height: usize) -> Size;
    const fn area(self) -> usize;
    const fn contains(self, point: Point) -> bool;
    const fn index_of(self, point: Point) -> usize;
    const fn point_at(self, index: usize) -> Point;
    fn points(self) -> impl DoubleEndedIterator<Item = Point> + Clone;
    fn step(self, from: Point, direction: Direction) -> Option<Point>;
    fn wrapping_step(self, from: Point, direction: Direction) -> Point;
});

implements!(TextError: Error, From<io::Error>, Send, Sync, Unpin);
variants! { TextError { Io(io::Error), LineTooLong, TooLarge { limit_mib: usize, .. }, .. } }
