//! What an observation looks like.

use crate::canvas::Zoom;
use crate::tasks::{Encoding, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Space {
    pub shape: Vec<usize>,
    /// The highest value of a byte. It is `None` for features, which are numbers from 0 to 1.
    pub max_byte: Option<u8>,
    /// The name of each feature, plane or colour.
    pub names: Vec<String>,
    /// How many numbers an observation has.
    pub(super) length: usize,
}

impl Space {
    pub(crate) fn of<T: Task>(task: &T, encoding: Encoding) -> Self {
        match encoding {
            Encoding::Features => Self::of_features(task.feature_names()),
            Encoding::Planes => {
                let (names, grid) = (task.plane_names(), task.grid());
                let shape = vec![names.len(), grid.height, grid.width];
                Self::new(shape, Some(task.max_plane_value()), names)
            }
            Encoding::Rgb => {
                let size = task.draw(&task.begin(0), Zoom::Small).size();
                let names = ["red", "green", "blue"].map(String::from).to_vec();
                Self::new(vec![size.height, size.width, 3], Some(u8::MAX), names)
            }
        }
    }

    pub(crate) fn of_features(names: Vec<String>) -> Self {
        Self::new(vec![names.len()], None, names)
    }

    fn new(shape: Vec<usize>, max_byte: Option<u8>, names: Vec<String>) -> Self {
        Self {
            length: shape.iter().product(),
            shape,
            max_byte,
            names,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.length * self.max_byte.map_or(size_of::<f32>(), |_| 1)
    }
}
