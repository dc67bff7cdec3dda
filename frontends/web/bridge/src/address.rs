//! The options in a page's address, such as `size=4x4&seed=7`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use parlour_core::text::quote;
use parlour_play::daily::Day;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each option has the name and the meaning of a flag on the command line. Unknown ones are
/// ignored, since chat apps add their own to a link.
#[derive(Clone, Default, Deserialize, Serialize, Tsify)]
pub struct Options(#[tsify(type = "Record<string, string>")] BTreeMap<String, String>);

impl Options {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.parse().map_err(|error| anyhow!("{name}: {error}"));
        self.text(name).map(parse).transpose()
    }

    /// As [`Self::get`], with a plainer message for what is not a number.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            let number = text.parse().ok();
            number.with_context(|| format!("{name}: {} is not a number that fits", quote(text)))
        };
        self.text(name).map(parse).transpose()
    }

    /// Whether an option that needs no value, such as `numbers`, is on.
    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.text(name) {
            None | Some("0" | "false" | "no") => Ok(false),
            Some("" | "1" | "true" | "yes") => Ok(true),
            Some(other) => bail!("{name}: {} is neither yes nor no", quote(other)),
        }
    }

    /// The seed that `seed` or `day` gives.
    pub fn seed(&self) -> Result<Option<u64>> {
        let day = self.get::<Day>("day")?;
        Ok(self.number("seed")?.or(day.map(Day::seed)))
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.insert(name.to_owned(), value.to_string());
        self
    }

    #[must_use]
    pub fn with_flag(self, name: &str, is_on: bool) -> Self {
        if is_on { self.with(name, "") } else { self }
    }
}
