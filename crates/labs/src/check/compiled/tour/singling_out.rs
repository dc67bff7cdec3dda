//! The ways in which a student may single out the merges that the path fits.

use std::collections::{BTreeSet, HashMap};

use super::{Shown, TOUR};

/// Whether anything sets the merges that fit apart from all the others.
pub(super) fn singles_out(shown: &[Shown]) -> bool {
    let fitting = TOUR.fitting();
    let those = |is_chosen: &dyn Fn(&Shown) -> bool| {
        BTreeSet::from_iter(
            shown
                .iter()
                .filter(|one| is_chosen(one))
                .map(|one| one.merge),
        )
    };
    let mut times = [0; 256];
    shown.iter().for_each(|one| times[one.merge] += 1);
    // One merge may have been shown as an example, before all the others.
    let example = shown
        .first()
        .map(|one| one.merge)
        .filter(|merge| !fitting.contains(merge));

    those(&|one| Some(one.merge) != example) == fitting
        || those(&|one| one.has_path) == fitting
        || those(&|one| times[one.merge] > 1 && Some(one.merge) != example) == fitting
        || is_marked(
            shown
                .iter()
                .skip(1)
                .map(|one| (one.merge, one.words_before)),
            &fitting,
        )
        || is_marked(
            shown
                .iter()
                .rev()
                .skip(1)
                .map(|one| (one.merge, one.words_after)),
            &fitting,
        )
        || shown
            .iter()
            .any(|one| lists_the_fits(one.words_before) || lists_the_fits(one.words_after))
}

/// Whether some word or line is beside exactly the merges that fit, or exactly the others. The
/// callers leave out the words before the first merge and after the last, which may say anything.
fn is_marked<'a>(
    merges: impl Iterator<Item = (usize, &'a [&'a str])>,
    fitting: &BTreeSet<usize>,
) -> bool {
    let mut all = BTreeSet::new();
    let mut beside = HashMap::<String, BTreeSet<usize>>::new();
    for (merge, lines) in merges {
        all.insert(merge);
        for line in lines {
            let wording = line.replace(|symbol: char| symbol.is_ascii_digit(), "");
            // This is for a line such as `Fits: 1`.
            let with_answer = format!("{wording}{:?}", numbers_in(line).last());
            let words = wording.split_whitespace().map(str::to_owned);
            for sign in Vec::from_iter(words)
                .into_iter()
                .chain([wording, with_answer])
            {
                beside.entry(sign).or_default().insert(merge);
            }
        }
    }

    let others = &all - fitting;
    let is_upside_down = |(sign, marked): (&String, &BTreeSet<usize>)| {
        let sign = sign.to_lowercase();
        let denies = ["no", "n't", "unfit", "misfit", "false"]
            .iter()
            .any(|word| sign.contains(word));
        *marked == others && sign.contains("path fits") && !denies
    };
    !beside.iter().any(is_upside_down)
        && beside
            .values()
            .any(|marked| marked == fitting || *marked == others)
}

/// Whether `lines` are a list of the merges that fit, by their corners or by their places among
/// the 256. Either may be counted from 0 or from 1.
fn lists_the_fits(lines: &[&str]) -> bool {
    const MAX_OTHER_NUMBERS: usize = 14;

    let numbers = Vec::from_iter(lines.iter().flat_map(|line| numbers_in(line)));
    let fitting = TOUR.fitting();
    let has_corners = |first: usize| {
        let corners = |&merge: &usize| TOUR.merges[merge].corners.map(|number| number + first - 1);
        numbers.len() <= 4 * fitting.len() + MAX_OTHER_NUMBERS
            && fitting
                .iter()
                .map(corners)
                .all(|corners| numbers.windows(4).any(|four| four == corners))
    };
    let has_places = |first: usize| {
        numbers.len() <= fitting.len() + MAX_OTHER_NUMBERS
            && fitting
                .iter()
                .all(|merge| numbers.contains(&(merge + first)))
    };
    [0, 1]
        .into_iter()
        .any(|first| has_corners(first) || has_places(first))
}

fn numbers_in(line: &str) -> impl Iterator<Item = usize> {
    line.split(|symbol: char| !symbol.is_ascii_digit())
        .flat_map(str::parse)
}
