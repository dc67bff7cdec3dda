//! Serialization for the types whose fields are private. Each is read through its own constructor,
//! so bad data cannot make an invalid value.

use parlour_core::Direction;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Level, Ways};

/// A cell is written as its character in a `.pac` file.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.to_char())
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let symbol = char::deserialize(deserializer)?;
        Self::from_char(symbol)
            .ok_or_else(|| Error::invalid_value(Unexpected::Char(symbol), &"a cell of a .pac file"))
    }
}

/// A level is written as the text of its `.pac` file.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(Error::custom)
    }
}

/// The set is written as a list of directions.
impl Serialize for Ways {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The items are collected first, because some formats write the length before the items.
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ways {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let directions = Vec::<Direction>::deserialize(deserializer)?;
        Ok(Self::from_fn(|way| directions.contains(&way)))
    }
}
