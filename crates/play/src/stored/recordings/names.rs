//! Turns a save's name, which can be any text, into a safe file name, and back again.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const EXTENSION: &str = ".json";

/// The characters that mean something in a path on some system, and `%` itself.
#[rustfmt::skip]
const SPECIAL: &AsciiSet = &CONTROLS
    .add(b'%').add(b'.').add(b'/').add(b'\\').add(b':').add(b'*')
    .add(b'?').add(b'"').add(b'<').add(b'>').add(b'|');

/// The file for the save called `name`. For example, `../Zoë` is in `%2E%2E%2FZoë.json`.
pub fn file_name_of(name: &str) -> String {
    let mut file_name = String::new();
    for symbol in name.chars() {
        // `utf8_percent_encode` would also encode letters such as `ë`, but our file names keep them
        // as they are.
        if symbol.is_ascii() {
            file_name.extend(utf8_percent_encode(&symbol.to_string(), SPECIAL));
        } else {
            file_name.push(symbol);
        }
    }
    file_name + EXTENSION
}

/// The name of the save that is in the file `file_name`.
pub fn name_of(file_name: &str) -> String {
    let stem = file_name.strip_suffix(EXTENSION).unwrap_or(file_name);
    let decoded = percent_decode_str(stem).decode_utf8();
    decoded.unwrap_or(stem.into()).into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn file_names_are_spelled_as_in_version_1() {
        assert_eq!(
            file_name_of("Zoë's 100% ./\\:*?\"<>|\u{1b}\u{7f}"),
            "Zoë's 100%25 %2E%2F%5C%3A%2A%3F%22%3C%3E%7C%1B%7F.json"
        );
    }

    proptest! {
        #[test]
        fn any_name_stays_in_the_folder_and_comes_back(name in r"([%./\\:25F\x00-\x1f]|.){1,12}") {
            let file_name = file_name_of(&name);
            prop_assert!(!file_name.contains(['/', '\\', ':']) && !file_name.starts_with('.'));
            prop_assert_eq!(name_of(&file_name), name);
        }
    }
}
