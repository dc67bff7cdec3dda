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
    /// Builds the error for `#[strum(parse_err_fn)]` in Parlour's own crates. It is hidden from
    /// other users, because upgrading strum could then break their code.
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
