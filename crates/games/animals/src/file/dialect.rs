//! The four ways in which a tree file may be written.

use std::io::{self, Write};

use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

/// A way of writing a tree's nodes in preorder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Dialect {
    /// `Qtext` and `Atext`, with the branch for no first.
    #[default]
    Classic,
    /// `Q:text` and `A:text`, with the branch for yes first.
    OneLine,
    /// `Q:` or `A:` with the text on the next line, and the branch for yes first.
    TwoLine,
    /// `Q` or `A`, a tab and the text, with the branch for yes first.
    Tabbed,
}

impl Dialect {
    /// Works out the dialect of a file. The caller leaves the blank lines out of `lines`.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_marker = |line: &str| matches!(line, "Q:" | "A:");
        let all_have = |second| lines.clone().all(|line| line.get(1..2) == Some(second));
        let mut first = lines.clone();

        match [first.next(), first.next(), first.next()] {
            [None, ..] => Self::Classic,
            [Some(one), Some(_), three] if is_marker(one) && three.is_none_or(is_marker) => {
                Self::TwoLine
            }
            _ if all_have(":") => Self::OneLine,
            _ if all_have("\t") => Self::Tabbed,
            _ => Self::Classic,
        }
    }

    /// The answer whose branch comes first.
    pub(super) fn first_answer(self) -> bool {
        self != Self::Classic
    }

    pub(super) fn write_node(
        self,
        out: &mut impl Write,
        is_leaf: bool,
        text: &str,
    ) -> io::Result<()> {
        let letter = if is_leaf { 'A' } else { 'Q' };
        match self {
            Self::Classic => writeln!(out, "{letter}{text}"),
            Self::OneLine => writeln!(out, "{letter}:{text}"),
            Self::TwoLine => writeln!(out, "{letter}:\n{text}"),
            Self::Tabbed => writeln!(out, "{letter}\t{text}"),
        }
    }
}
