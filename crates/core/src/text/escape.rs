//! Making text safe to show in a terminal, an error message or an XML file.

use std::borrow::Cow;

/// `text` with its control characters made visible, so that they cannot move a terminal's cursor or
/// clear its screen. For example, Esc becomes `^[`.
///
/// ```
/// assert_eq!(parlour_core::text::printable("\x1b[2Jcat"), "^[[2Jcat");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe_to_print) {
        return Cow::Borrowed(text);
    }

    let mut safe = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        match character {
            '\t' => safe.push(' '),
            _ if character.is_ascii_control() => {
                safe.push('^');
                safe.push(char::from(character as u8 ^ 0x40));
            }
            _ if is_unsafe_to_print(character) => safe.push('?'),
            _ => safe.push(character),
        }
    }
    Cow::Owned(safe)
}

/// The start of `text` in backticks, safe and short enough for an error message.
pub fn quote(text: &str) -> String {
    const MAX_CHARS: usize = 40;

    // A tab is shown as `^I`, since an error about a tab would make no sense if it looked like a
    // space.
    let shown = |text: &str| printable(&text.replace('\t', "^I")).into_owned();
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("`{}…`", shown(&text[..end])),
        None => format!("`{}`", shown(text)),
    }
}

/// `text` made [`printable`], and safe inside an XML element or attribute.
///
/// ```
/// assert_eq!(parlour_core::text::xml_escaped("<b> & \"c\""), "&lt;b&gt; &amp; &quot;c&quot;");
/// ```
pub fn xml_escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&apos;"),
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => safe.push('?'),
            _ => safe.push(character),
        }
    }
    safe
}

fn is_unsafe_to_print(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders_text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_shown_harmlessly() {
        assert_eq!(printable("a\x07\x7f\t\u{9b}\u{202e}é"), "a^G^? ??é");
        assert_eq!(quote(&"é".repeat(50)), format!("`{}…`", "é".repeat(40)));
    }
}
