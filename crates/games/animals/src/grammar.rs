//! Helpers for the English in names and questions, such as choosing "a" or "an".

/// `name` with "a" or "an" before it, unless it already has an article.
///
/// ```
/// use parlour_animals::with_article;
///
/// assert_eq!(with_article("elephant"), "an elephant");
/// assert_eq!(with_article("unicorn"), "a unicorn");
/// assert_eq!(with_article("the Yeti"), "the Yeti");
/// ```
pub fn with_article(name: &str) -> String {
    const VOWEL_SOUNDS: &[&str] = &[
        "a", "e", "i", "o", "u", "á", "à", "ä", "é", "è", "í", "ó", "ö", "hour", "honest", "heir",
        "x-",
    ];
    const CONSONANT_SOUNDS: &[&str] = &[
        "eu", "ewe", "one-", "one ", "uni", "uak", "uga", "ura", "uri", "uro", "uru", "uta",
    ];

    let name = name.trim();
    let lower = name.to_lowercase();
    let begins_with = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));

    if without_article(name) != name {
        name.to_owned()
    } else if begins_with(VOWEL_SOUNDS) && !begins_with(CONSONANT_SOUNDS) {
        format!("an {name}")
    } else {
        format!("a {name}")
    }
}

pub(crate) fn without_article(name: &str) -> &str {
    let is_article = |word: &str| {
        ["a", "an", "the"]
            .iter()
            .any(|article| word.eq_ignore_ascii_case(article))
    };
    match name.split_once(' ') {
        Some((first, rest)) if is_article(first) => rest.trim_start(),
        _ => name,
    }
}

/// A key for comparing names. "The Yeti" and "yeti" have the same one.
pub(crate) fn name_key(name: &str) -> String {
    without_article(name.trim()).to_lowercase()
}

/// A key for comparing questions. "Can it fly?" and "can it fly" have the same one.
pub(crate) fn question_key(question: &str) -> String {
    question.trim_end_matches(['?', ' ']).to_lowercase()
}

const KIND_QUESTION: &str = "Is it a particular kind of ";

/// The question that tells a kind, such as "dog", from its members.
pub(crate) fn kind_question(kind: &str) -> String {
    format!("{KIND_QUESTION}{kind}?")
}

/// The kind that `question` is about, if [`kind_question`] could have made it.
pub(crate) fn kind_asked_about(question: &str) -> Option<&str> {
    question.strip_prefix(KIND_QUESTION)?.strip_suffix('?')
}

pub(crate) fn as_question(text: &str) -> String {
    match text.ends_with('?') {
        true => text.to_owned(),
        false => format!("{text}?"),
    }
}

/// Replaces line breaks with spaces. A line break would split a node in two when its tree is
/// written.
pub(crate) fn one_line(text: &str) -> String {
    text.trim().replace(['\n', '\r'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sound_decides_and_not_the_letter() {
        let phrases = [
            "a cow",
            "an Owl",
            "an urchin",
            "an émeu",
            "a ewe",
            "a European hare",
            "an hourglass dolphin",
            "an x-ray tetra",
            "an ant",
        ];
        for phrase in phrases {
            let (_, name) = phrase.split_once(' ').unwrap();
            assert_eq!(with_article(name), phrase);
            assert_eq!(with_article(phrase), phrase);
        }
    }
}
