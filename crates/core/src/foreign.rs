//! Recognises files that people open by mistake. An error can then say "this is a PDF document"
//! instead of reporting a syntax error on line 1.
//!
//! Use these functions only to word an error after reading has failed, and never to decide how to
//! read a file.

const ZIP: &str = "a zip archive, such as an Excel or Word file";
const PICTURE: &str = "a picture";

/// How files of each kind begin, once their bytes have been decoded as Windows-1252.
const SIGNATURES: &[(&str, &str)] = &[
    ("%PDF-", "a PDF document"),
    ("{\\rtf", "a rich text (RTF) document"),
    ("PK\x03\x04", ZIP),
    ("PK\x05\x06", ZIP),
    ("ÐÏ\x11à", "an older Excel or Word file"),
    ("\x1f‹", "a gzip archive"),
    ("SQLite format 3\0", "an SQLite database"),
    ("‰PNG", PICTURE),
    ("ÿØÿ", PICTURE),
    ("GIF87a", PICTURE),
    ("GIF89a", PICTURE),
    ("II*\0", PICTURE),
    ("MM\0*", PICTURE),
];

/// How many characters at the start of a file are looked at.
const SAMPLE_CHARS: usize = 1024;

/// What kind of file `text` came from, or `None` if it looks like plain text. `text` is the result
/// of [`decode`](crate::text::decode).
///
/// The phrase completes "this is …". JSON is not named here, because some readers accept it. Use
/// [`is_json`] for that.
///
/// ```
/// use parlour_core::foreign::kind_of;
///
/// assert_eq!(kind_of("<?xml version=\"1.0\"?>\n<maze/>"), Some("XML"));
/// assert_eq!(kind_of("%PDF-1.7"), Some("a PDF document"));
/// assert_eq!(kind_of("#####\n#S E#\n#####"), None);
/// ```
pub fn kind_of(text: &str) -> Option<&'static str> {
    let sample: String = text.chars().take(SAMPLE_CHARS).collect();
    let signed = SIGNATURES
        .iter()
        .find(|(start, _)| sample.starts_with(start));

    if let Some(&(_, kind)) = signed {
        Some(kind)
    } else if is_binary(&sample) {
        Some(binary_kind(&sample))
    } else {
        markup_kind(&sample)
    }
}

/// Whether `text` opens and closes as a JSON object or list does. What lies between is not checked.
///
/// ```
/// use parlour_core::foreign::is_json;
///
/// assert!(is_json("{\"question\": \"Does it fly?\"}"));
/// assert!(!is_json("[Level 1]\n#####"));
/// ```
pub fn is_json(text: &str) -> bool {
    let text = text.trim();
    let inside = |open, close| Some(text.strip_prefix(open)?.strip_suffix(close)?.trim());
    let starts_value = |first: char| first.is_ascii_digit() || "\"[{-".contains(first);

    inside('{', '}').is_some_and(|members| members.is_empty() || members.starts_with('"'))
        || inside('[', ']').is_some_and(|items| items.is_empty() || items.starts_with(starts_value))
}

/// Whether over a twentieth of `sample` is control characters. Text may have a stray one, but in
/// compressed data about one byte in ten is a control character.
fn is_binary(sample: &str) -> bool {
    let is_odd = |character: &char| character.is_control() && !"\t\n\x0c\x1b".contains(*character);
    let odd = sample.chars().filter(is_odd).count();
    odd >= 4 && odd * 20 > sample.chars().count()
}

/// Names a file that is known to be binary. Signatures such as `BM` are checked only here, because
/// they are so short that plain text could start with them too.
fn binary_kind(sample: &str) -> &'static str {
    let is_webp = sample.starts_with("RIFF") && sample.contains("WEBP");
    let is_bitmap = ["BM", "P4\n", "P5\n", "P6\n"]
        .iter()
        .any(|start| sample.starts_with(start));

    if is_webp || is_bitmap {
        PICTURE
    } else {
        "a binary file"
    }
}

fn markup_kind(sample: &str) -> Option<&'static str> {
    let markup = sample.trim_start().strip_prefix('<')?.to_ascii_lowercase();
    let has = |tags: &[&str]| tags.iter().any(|tag| sample.to_lowercase().contains(tag));

    // A title such as `<Untitled>` is not markup, so a second sign is needed, such as `</`.
    let is_declared = ["?xml", "!doctype", "!--", "html"]
        .iter()
        .any(|start| markup.starts_with(start));
    let is_element =
        markup.starts_with(char::is_alphabetic) && has(&["</", "/>", "=\"", "><", ">\n<"]);

    if !is_declared && !is_element {
        None
    } else if has(&["<!doctype html", "<html", "<body", "<td", "<th>", "<div"]) {
        Some("an HTML page")
    } else if has(&["<svg"]) {
        Some("an SVG drawing")
    } else {
        Some("XML")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::text::decode;

    fn kind_of_bytes(bytes: &[u8]) -> Option<&'static str> {
        kind_of(&decode(bytes.to_vec()))
    }

    #[test]
    fn files_are_named_by_how_they_begin() {
        let files: [(&[u8], &str); 13] = [
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", PICTURE),
            (b"\xff\xd8\xff\xe0\0\x10JFIF", PICTURE),
            (b"BM6\x10\0\0\0\0\0\x006\0\0\0(\0\0", PICTURE),
            (b"RIFF\x1a\0\0\0WEBPVP8L\r\0\0\0", PICTURE),
            (b"PK\x03\x04\x14\0\x06\0[Content_Types].xml", ZIP),
            (b"\xd0\xcf\x11\xe0\xa1\xb1", "an older Excel or Word file"),
            (b"\x1f\x8b\x08\0", "a gzip archive"),
            (b"%PDF-1.4\n%\xe2\xe3\xcf\xd3", "a PDF document"),
            (b"\xef\xbb\xbf<?xml version='1.0'?>", "XML"),
            (b"\n  <node>\n  <yes>cat</yes>\n</node>", "XML"),
            (b"<!DOCTYPE HTML>\n<title>Zoo</title>", "an HTML page"),
            (b"<table><tr><td>cat</td></tr></table>", "an HTML page"),
            (b"<?xml version='1.0'?>\n<svg/>", "an SVG drawing"),
        ];
        for (bytes, kind) in files {
            assert_eq!(kind_of_bytes(bytes), Some(kind), "{bytes:?}");
        }
    }

    #[test]
    fn noise_is_binary() {
        let mut rng = Rng::new(1);
        let noise: Vec<u8> = (0..2000).map(|_| rng.below(256) as u8).collect();
        assert_eq!(kind_of_bytes(&noise), Some("a binary file"));
    }

    #[test]
    fn plain_text_has_no_name() {
        let texts = [
            "",
            "<Untitled>\nA title\n",
            "<<<>>>\n<  />\n",
            "BMW,yes,no\n",
            "name\tlegs\ncat\t4\0\n",
            "\x1b[1m#\x1b[0m\x1b[1m#\x1b[0m\n",
        ];
        for text in texts {
            assert_eq!(kind_of(text), None, "{text:?}");
        }
    }

    #[test]
    fn json_is_told_by_its_brackets() {
        for json in ["{}", " [\n{\"a\": 1}\n]\n", "[[1, 0], [0, 1]]", "[\"#\"]"] {
            assert!(is_json(json), "{json}");
        }
        for other in ["", "[", "[a]\n[b]", "{cat}", "\"a\",\"b\""] {
            assert!(!is_json(other), "{other}");
        }
    }
}
