//! A save's name, which can be any text, as the name of a file.

use std::path::Path;

/// Writes each character that means something in a path as `%` and two hex digits, so that a name
/// stays in its folder.
pub fn escape(name: &str) -> String {
    let escaped = name.chars().map(|symbol| {
        if symbol.is_ascii_control() || r#"%./\:*?"<>|"#.contains(symbol) {
            format!("%{:02X}", symbol as u8)
        } else {
            symbol.to_string()
        }
    });
    escaped.collect()
}

pub fn name_of(path: &Path) -> Option<String> {
    Some(unescape(path.file_stem()?.to_str()?))
}

fn unescape(stem: &str) -> String {
    let mut pieces = stem.split('%');
    let mut name = pieces.next().unwrap_or_default().to_owned();

    for piece in pieces {
        let code = piece
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let (symbol, rest) = match code {
            Some(code) => (char::from(code), &piece[2..]),
            None => ('%', piece),
        };
        name.push(symbol);
        name.push_str(rest);
    }
    name
}
