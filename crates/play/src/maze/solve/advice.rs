//! The readers' messages name the flag that settles a doubt. This turns them into words for a
//! screen, which has controls and no flags.

/// A choice that would settle what is unclear about a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Ends,
    Walls,
    Width,
}

/// Each of these begins advice on typing the ends, which runs to the end of its message.
const ADVICE_ON_ENDS: [&str; 2] = ["; give --start", "; give the ends with --start"];

const REWORDINGS: [(&str, &str); 6] = [
    ("with --wall '|_'", "as |_ under “Wall symbols”"),
    ("with --wall", "under “Wall symbols”"),
    ("leave out --wall", "leave “Wall symbols” empty"),
    (
        "for --wall to name; --invert swaps its walls and floor",
        "to name, so leave “Wall symbols” empty",
    ),
    ("such as --width", "such as"),
    ("a smaller --scale, or the format pbm", "another format"),
];

impl Doubt {
    /// The doubt that `message` speaks of, if it speaks of one.
    pub(super) fn of(message: &str) -> Option<Self> {
        let flags = [
            ("--start", Self::Ends),
            ("--wall", Self::Walls),
            ("--width", Self::Width),
        ];
        let named = flags.into_iter().find(|(flag, _)| message.contains(flag));
        named.map(|(_, doubt)| doubt)
    }
}

pub(super) fn without_flags(message: &str) -> String {
    let mut message = message.to_owned();
    if let Some(at) = ADVICE_ON_ENDS
        .iter()
        .find_map(|advice| message.find(advice))
    {
        message.replace_range(at.., "; choose the start and the goal");
    }
    for (with_flag, without) in REWORDINGS {
        message = message.replace(with_flag, without);
    }
    message
}
