//! Guesses what kind of file a text is, so that an error message can name the right kind.

use parlour_core::foreign;

use crate::{file, table};

/// Whether it is more likely a tree, whole or damaged, than a table.
pub(crate) fn is_tree(source: &str) -> bool {
    file::is_tabbed(source) || (file::is_like_a_tree(source) && !table::is_like_a_table(source))
}

/// The name of its kind, such as "JSON", if it is plainly neither a tree nor a table.
pub(crate) fn foreign(source: &str) -> Option<&'static str> {
    let is_ruled = |line: &str| line.trim_start().starts_with('|') && line.contains("--");
    let is_markdown = || source.lines().take(10).any(is_ruled);

    foreign::kind_of(source)
        .or_else(|| foreign::is_json(source).then_some("JSON"))
        .or_else(|| is_markdown().then_some("a Markdown table"))
}

/// Like [`foreign()`], but only for a text that starts with a character such as `<` or `{`. A
/// table's first heading is unlikely to start that way.
pub(crate) fn marked_up(source: &str) -> Option<&'static str> {
    let starts_with_markup = source.trim_start().starts_with(['<', '[', '{', '%', '|']);
    starts_with_markup.then(|| foreign(source))?
}
