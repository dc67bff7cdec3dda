//! What `parlour-core` 0.1.1 added

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_core::foreign::{is_json, kind_of};
use parlour_core::text::{from_inert_text, inert_text};
use parlour_core::{Direction, DisjointSets, Point, Size, UnknownName};

use crate::AutoTraits;

functions! {
    fn from_inert_text(cell: &str) -> Cow<'_, str>;
    fn inert_text(text: &str) -> String;
    fn is_json(text: &str) -> bool;
    fn kind_of(text: &str) -> Option<&'static str>;
}

implements!(Direction: Display, FromStr, TryFrom<&'static str>);

implements!(DisjointSets: Clone, Debug, AutoTraits);
methods!(impl DisjointSets {
    fn new(count: usize) -> DisjointSets;
    fn reset(&mut self, count: usize);
    fn root(&mut self, member: usize) -> usize;
    fn size_of(&mut self, member: usize) -> usize;
    fn join(&mut self, first: usize, second: usize) -> bool;
    fn join_roots(&mut self, first: usize, second: usize) -> usize;
});

methods!(impl Size {
    fn is_on_border(self, point: Point) -> bool;
    fn border(self) -> impl Iterator<Item = Point> + Clone;
    fn openings(self, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>>;
});

implements!(UnknownName: Clone, Eq, Error, AutoTraits);
methods!(impl UnknownName {
    fn name(&self) -> &str;
    fn choices(&self) -> &'static [&'static str];
});
