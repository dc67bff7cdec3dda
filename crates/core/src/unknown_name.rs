//! The error that every option gives when it is parsed from a wrong name.

use crate::text::quote;

/// A name is not among an option's choices. The message lists them, as in
/// "\`harder\` is not one of easy, normal, hard, insane".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not one of {}", quote(.name), .choices.join(", "))]
pub struct UnknownName {
    name: String,
    choices: &'static [&'static str],
}

impl UnknownName {
    /// For `#[strum(parse_err_fn)]` in Parlour's own crates. It is not offered to others, since that
    /// would make the version of strum a promise.
    #[doc(hidden)]
    pub fn among<T: strum::VariantNames>(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            choices: T::VARIANTS,
        }
    }

    /// The name that was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names that would have been understood.
    pub fn choices(&self) -> &'static [&'static str] {
        self.choices
    }
}
