//! Command lines on Windows, which use double quotes and have backslashes in their paths.
//!
//! Backslashes are special only just before a double quote. There each pair stands for one
//! backslash, and one left over makes the quote an ordinary character.

use std::ffi::OsStr;
use std::iter::{Peekable, repeat_n};
use std::str::Chars;

pub(super) fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"-_.:/\".contains(symbol);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }

    // `cmd` expands %NAME% even between quotes, so a percent sign is escaped outside them.
    Vec::from_iter(word.split('%').map(in_quotes)).join("^%")
}

fn in_quotes(text: &str) -> String {
    if text.is_empty() {
        return "\"\"".to_owned();
    }

    let mut quoted = String::from('"');
    // A quote is written as `""`, because `cmd` would read `\"` as the closing quote.
    for (index, piece) in text.split('"').enumerate() {
        if index > 0 {
            quoted += "\"\"";
        }
        quoted += piece;
        quoted += &piece[piece.trim_end_matches('\\').len()..];
    }
    quoted + "\""
}

pub(super) fn split(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();

    while !rest.is_empty() {
        // A single quote opens a quotation only at the start of a word. Elsewhere it is an
        // apostrophe, as in C:\O'Neill.
        if let Some(quoted) = rest.strip_prefix('\'') {
            let (word, after) = quoted.split_once('\'')?;
            words.push(word.to_owned());
            rest = after.trim_start();
        } else {
            let mut symbols = rest.chars().peekable();
            words.push(next_word(&mut symbols)?);
            let left: usize = symbols.map(char::len_utf8).sum();
            rest = rest[rest.len() - left..].trim_start();
        }
    }
    Some(words)
}

fn next_word(symbols: &mut Peekable<Chars>) -> Option<String> {
    let mut word = String::new();
    let mut is_quoted = false;

    while let Some(symbol) = symbols.next_if(|symbol| is_quoted || !symbol.is_whitespace()) {
        match symbol {
            '\\' => {
                let mut count = 1;
                while symbols.next_if_eq(&'\\').is_some() {
                    count += 1;
                }
                let is_special = symbols.peek() == Some(&'"');
                word.extend(repeat_n('\\', if is_special { count / 2 } else { count }));
                word.extend(symbols.next_if(|_| is_special && count % 2 == 1));
            }
            '"' if is_quoted && symbols.next_if_eq(&'"').is_some() => word.push('"'),
            '"' => is_quoted = !is_quoted,
            _ => word.push(symbol),
        }
    }
    (!is_quoted).then_some(word)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_path_keeps_its_backslashes_and_apostrophes() {
        let cases: [(&str, &[&str]); 5] = [
            (r"py C:\O'Neill\bot.py", &["py", r"C:\O'Neill\bot.py"]),
            (r#" "C:\My Bots\a.exe"  "" "#, &[r"C:\My Bots\a.exe", ""]),
            (r"'C:\My Bots\a.exe' -v", &[r"C:\My Bots\a.exe", "-v"]),
            (r"\\server\é.exe x", &[r"\\server\é.exe", "x"]),
            (r#"a\"b "c\\" "d""e""#, &["a\"b", "c\\", "d\"e"]),
        ];
        for (line, words) in cases {
            assert_eq!(split(line).unwrap(), words);
        }
        assert_eq!(split("py \"bot.py"), None);
    }

    #[test]
    fn quotes_are_double_and_hide_what_cmd_acts_on() {
        for (word, quoted) in [
            (r"C:\mazes\a.txt", r"C:\mazes\a.txt"),
            ("py bot.py", "\"py bot.py\""),
            ("a&b", "\"a&b\""),
            ("a%PATH%b", "\"a\"^%\"PATH\"^%\"b\""),
        ] {
            assert_eq!(quote(word.as_ref()), quoted);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn splitting_undoes_quoting(words in prop::array::uniform3(r#"[a \\"'&]{0,5}"#)) {
            let line = words.each_ref().map(|word| quote(word.as_ref())).join(" ");
            prop_assert_eq!(split(&line), Some(words.to_vec()), "{}", line);
        }
    }
}
