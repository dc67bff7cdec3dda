//! Recognising an animal's name however a player writes it: "T-rex", "ladybug" or "Wolves".

use std::sync::LazyLock;

use crate::grammar::name_key;
use crate::table::built_in_names;

/// The ending of a plural, and the ending that its singular may have.
const PLURALS: &[(&str, &str)] = &[
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("i", "us"),
    ("ice", "ouse"),
    ("geese", "goose"),
    ("oxen", "ox"),
    ("men", "man"),
    ("children", "child"),
];

/// The spellings of each built-in animal's names.
static SYNONYMS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let spell_all = |names: Vec<&str>| names.into_iter().map(spelling).collect();
    built_in_names().map(spell_all).collect()
});

/// Where `name` is among `animals`. The same name is preferred to another spelling or a plural of
/// it, and those are preferred to another name for the animal.
pub(crate) fn find(name: &str, animals: &[String]) -> Option<usize> {
    let key = name_key(name);
    if let Some(place) = animals.iter().position(|animal| name_key(animal) == key) {
        return Some(place);
    }

    let spellings = Vec::from_iter(animals.iter().map(|animal| spelling(animal)));
    let place_of = |wanted: &String| spellings.iter().position(|one| is_same(one, wanted));
    let wanted = spelling(name);

    place_of(&wanted).or_else(|| {
        let has_it = |names: &&Vec<String>| names.iter().any(|one| is_same(one, &wanted));
        SYNONYMS.iter().find(has_it)?.iter().find_map(place_of)
    })
}

/// A name without the spaces and marks on which people disagree.
fn spelling(name: &str) -> String {
    let is_optional = |letter: char| letter.is_whitespace() || "-.'’_+".contains(letter);
    name_key(name)
        .replace(is_optional, "")
        .replace("gray", "grey")
}

fn is_same(one: &str, other: &str) -> bool {
    !one.is_empty() && (one == other || is_plural_of(one, other) || is_plural_of(other, one))
}

fn is_plural_of(plural: &str, singular: &str) -> bool {
    PLURALS.iter().any(|(many, one)| {
        let stem = plural.strip_suffix(many);
        stem.is_some() && stem == singular.strip_suffix(one) && !singular.is_empty()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_built_in_animals_share_a_name() {
        let names = (SYNONYMS.iter().enumerate())
            .flat_map(|(animal, names)| names.iter().map(move |name| (animal, name)));

        for (animal, name) in names.clone() {
            let mut others = names.clone().filter(|&(other, _)| other < animal);
            assert_eq!(others.find(|(_, other)| is_same(name, other)), None);
        }
    }
}
