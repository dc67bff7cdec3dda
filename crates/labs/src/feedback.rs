//! Feedback is plain text. A line that starts with four spaces is shown as it is, like code or a
//! drawing. Any other line is a paragraph, which may be wrapped.

use parlour_core::text::printable;

const MARGIN: &str = "    ";
const MAX_LINE_CHARS: usize = 200;
const MAX_PARAGRAPH_CHARS: usize = 1000;
const MAX_LINES: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub enum Block<'a> {
    Paragraph(&'a str),
    Verbatim(Vec<&'a str>),
}

impl<'a> Block<'a> {
    pub fn all_in(feedback: &'a str) -> Vec<Self> {
        let mut blocks = Vec::new();
        for line in feedback.lines() {
            match (line.strip_prefix(MARGIN), blocks.last_mut()) {
                (Some(line), Some(Self::Verbatim(lines))) => lines.push(line),
                (Some(line), _) => blocks.push(Self::Verbatim(vec![line])),
                (None, _) => blocks.push(Self::Paragraph(line)),
            }
        }
        blocks
    }
}

/// The first `max_lines` of `text`, to be shown as they are. It ends with a newline.
pub(crate) fn verbatim(text: &str, max_lines: usize) -> String {
    let mut lines = text.lines();
    let mut shown = String::new();
    for line in lines.by_ref().take(max_lines) {
        shown += &format!("{MARGIN}{}\n", shortened(line, MAX_LINE_CHARS));
    }
    match lines.count() {
        0 => shown,
        1 => format!("{shown}{MARGIN}(and 1 more line)\n"),
        more => format!("{shown}{MARGIN}(and {more} more lines)\n"),
    }
}

/// As [`verbatim`], but of the last `max_lines`.
pub(crate) fn verbatim_end(text: &str, max_lines: usize) -> String {
    let lines = Vec::from_iter(text.lines());
    let last = &lines[lines.len().saturating_sub(max_lines)..];
    verbatim(&last.join("\n"), max_lines)
}

/// Makes `feedback`, parts of which a student's program wrote, short and safe to print.
pub(crate) fn tidied(feedback: &str) -> String {
    let is_shown = |line: &&str| line.starts_with(MARGIN) || !line.trim().is_empty();
    let tidy = |line: &str| match line.strip_prefix(MARGIN) {
        Some(line) => format!("{MARGIN}{}", shortened(line, MAX_LINE_CHARS)),
        None => shortened(line.trim_start(), MAX_PARAGRAPH_CHARS),
    };
    let lines = feedback.lines().filter(is_shown).take(MAX_LINES);
    Vec::from_iter(lines.map(tidy)).join("\n")
}

fn shortened(line: &str, max_chars: usize) -> String {
    let line = line.trim_end();
    match line.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", printable(&line[..end])),
        None => printable(line).into_owned(),
    }
}

/// `a`, `a and b`, or `a, b and c`, with at most six items.
pub(crate) fn listed(items: &[impl AsRef<str>]) -> String {
    const MAX_ITEMS: usize = 6;

    let mut items = Vec::from_iter(items.iter().map(|item| item.as_ref().to_owned()));
    if items.len() > MAX_ITEMS {
        let more = items.split_off(MAX_ITEMS - 1).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawings_keep_their_shape_and_a_programs_output_is_made_harmless() {
        let feedback = tidied(&format!(
            "It printed:\n\n{} So.",
            verbatim(" @\x1b\n\n@\nx\ny", 3)
        ));
        assert_eq!(
            Block::all_in(&feedback),
            [
                Block::Paragraph("It printed:"),
                Block::Verbatim(vec![" @^[", "", "@", "(and 2 more lines)"]),
                Block::Paragraph("So."),
            ]
        );
    }
}
