//! A batch as a pickle holds it.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Environments, Options, build, slot};
use crate::sealed;

const FORMAT: &str = "parlour-environments";

#[derive(Deserialize, Serialize)]
struct Stored {
    options: Options,
    episodes: Vec<slot::Stored>,
}

pub(super) fn seal(options: &Options, episodes: Vec<slot::Stored>) -> String {
    let options = options.clone();
    sealed::seal(FORMAT, Stored { options, episodes })
}

pub fn from_stored(text: &str) -> Result<Box<dyn Environments>> {
    sealed::open(FORMAT, text, |stored: Stored| {
        build(stored.options, stored.episodes)
    })
}
