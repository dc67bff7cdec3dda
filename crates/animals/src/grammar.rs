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
    const ARTICLES: &[&str] = &["a ", "an ", "the "];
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

    if begins_with(ARTICLES) {
        name.to_owned()
    } else if begins_with(VOWEL_SOUNDS) && !begins_with(CONSONANT_SOUNDS) {
        format!("an {name}")
    } else {
        format!("a {name}")
    }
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
