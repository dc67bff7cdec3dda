//! Custom serialized forms for some fields of observations. For example, a point is `[x, y]`.
//!
//! Existing bots read these forms in the judge's messages, so the forms must not change.

use parlour_core::Point;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A point as the pair `[x, y]`.
#[derive(Deserialize, Serialize)]
struct Pair(#[serde(with = "point")] Point);

/// A point, written as `[x, y]`.
pub(crate) mod point {
    use super::*;

    pub fn serialize<S: Serializer>(point: &Point, to: S) -> Result<S::Ok, S::Error> {
        [point.x, point.y].serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Point, D::Error> {
        Deserialize::deserialize(from).map(|[x, y]: [usize; 2]| Point::new(x, y))
    }
}

/// An optional point, written as `[x, y]` or `null`.
pub(crate) mod point_or_null {
    use super::*;

    pub fn serialize<S: Serializer>(point: &Option<Point>, to: S) -> Result<S::Ok, S::Error> {
        point.map(Pair).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Point>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Pair(point)| point))
    }
}

/// An optional point, written as `[[x, y]]` or `[]`.
pub(crate) mod point_in_list {
    use super::*;

    pub fn serialize<S: Serializer>(point: &Option<Point>, to: S) -> Result<S::Ok, S::Error> {
        point.map(Pair).as_slice().serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Point>, D::Error> {
        let [pair] = present::deserialize(from)?;
        Ok(pair.map(|Pair(point)| point))
    }
}

/// An array of options, written as a list without the `None`s. For example, `[Some(1), None]` is
/// written as `[1]`.
pub(crate) mod present {
    use super::*;

    pub fn serialize<T: Serialize, S: Serializer>(
        items: &[Option<T>],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        // The items are collected first, because some formats write the length before the items.
        Vec::from_iter(items.iter().flatten()).serialize(to)
    }

    pub fn deserialize<'a, T: Deserialize<'a>, D: Deserializer<'a>, const MAX: usize>(
        from: D,
    ) -> Result<[Option<T>; MAX], D::Error> {
        let mut items = Vec::deserialize(from)?.into_iter();
        if items.len() > MAX {
            let problem = format!("the list has {} items, but the limit is {MAX}", items.len());
            return Err(D::Error::custom(problem));
        }
        Ok(std::array::from_fn(|_| items.next()))
    }
}
