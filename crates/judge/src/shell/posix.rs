//! Quoting for `sh` and similar shells, such as `bash`.

use std::ffi::OsStr;

use parlour_core::text::printable;

pub(super) fn quote(word: &OsStr) -> String {
    let plain = word.to_str().filter(|text| printable(text) == *text);
    match plain.map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => spelt_out(word.as_encoded_bytes()),
    }
}

/// Quotes a word that is unsafe to print, such as one with a tab, as a `printf` command that
/// produces it.
fn spelt_out(bytes: &[u8]) -> String {
    // `$(...)` drops the newlines at the end of a command's output, so they are added separately.
    let line_ends = bytes
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'\n')
        .count();

    let mut format = String::new();
    for &byte in &bytes[..bytes.len() - line_ends] {
        match byte.is_ascii_alphanumeric() || b"/._ ".contains(&byte) {
            true => format.push(byte.into()),
            false => format += &format!("\\{byte:03o}"),
        }
    }
    format!("\"$(printf '{format}')\"{}", r"$'\n'".repeat(line_ends))
}

#[cfg(all(test, unix, feature = "processes"))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn the_shell_gets_back_every_byte_from_a_line_that_is_safe_to_print() {
        let words: [&[u8]; 8] = [
            b"",
            b"it's a \"maze\" $HOME *",
            b"~",
            b"#1",
            b"-a\tb%s\\n'",
            b"two\nlines",
            b"\x1b[2J1",
            b"Jos\xe9.txt",
        ];
        for word in words {
            let quoted = quote(OsStr::from_bytes(word));
            assert_eq!(printable(&quoted), quoted);

            let mut shell = crate::shell::running(&format!("printf %s {quoted}"));
            assert_eq!(shell.output().unwrap().stdout, word, "{quoted}");
        }
    }
}
