//! A course is stored as its number and its size, and is generated again when it is read. So even
//! an edited file cannot produce a course that is impossible or too easy.

use parlour_core::Size;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Course;

#[derive(Deserialize, Serialize)]
#[serde(rename = "Course")]
struct StoredCourse {
    number: u64,
    size: Size,
}

impl Serialize for Course {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (number, size) = (self.number(), self.maze().size());
        StoredCourse { number, size }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Course {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredCourse { number, size } = StoredCourse::deserialize(deserializer)?;
        Self::new(number, size).map_err(de::Error::custom)
    }
}
