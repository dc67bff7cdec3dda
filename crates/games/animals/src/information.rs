//! Scoring questions, for both the guesser and the building of a tree.

/// How much information, in bits, an answer gives if it is yes with this chance. It is 1 for an
/// even chance, and 0 for an answer that is certain.
pub(crate) fn entropy(chance: f32) -> f32 {
    let part = |chance: f32| {
        if chance > 0.0 {
            -chance * chance.log2()
        } else {
            0.0
        }
    };
    part(chance) + part(1.0 - chance)
}

/// The index with the highest score, and that score. In a tie the first one wins.
pub(crate) fn first_best<S: PartialOrd>(
    scores: impl Iterator<Item = (usize, S)>,
) -> Option<(usize, S)> {
    scores.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
