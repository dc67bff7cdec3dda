//! The conversation that both Animals games share. An owl asks the questions, and the player
//! answers them.

use parlour_animals::{Action, Prompt, with_article};
use parlour_core::Direction;

use crate::keys::{Binding, Hint, Key, KeyTable};

#[derive(Clone, Copy)]
pub enum Command {
    Yes,
    No,
    NotSure,
    Probably,
    ProbablyNot,
    /// Hides or shows the likeliest animals, in twenty questions.
    ToggleLeaders,
    Back,
    GiveUp,
    /// Opens the tree browser. It works in the classic game, between rounds.
    Browse,
    Help,
    Quit,
}

impl Command {
    /// The answer that this command gives the owl, if it is one.
    pub(super) fn answer(self) -> Option<Action> {
        match self {
            Self::Yes => Some(Action::Yes),
            Self::No => Some(Action::No),
            Self::NotSure => Some(Action::NotSure),
            Self::Probably => Some(Action::Probably),
            Self::ProbablyNot => Some(Action::ProbablyNot),
            Self::Back => Some(Action::Back),
            Self::GiveUp => Some(Action::Abandon),
            Self::ToggleLeaders | Self::Browse | Self::Help | Self::Quit => None,
        }
    }
}

#[rustfmt::skip]
const INVITATION_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char('y'), Command::Yes), (Key::Enter, Command::Yes)], ["y", "play", "Play a round"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Char('n'), Command::Quit)], ["q", "leave", "Leave"]),
];

const BROWSE_KEYS: &[Binding<Command>] = &[Binding::new(
    &[(Key::Char('b'), Command::Browse)],
    ["b", "browse", "Browse and mend the tree"],
)];

#[rustfmt::skip]
const ROUND_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char('n'), Command::No), (Key::Arrow(Direction::Left), Command::No)], ["n ←", "no", "No"]),
    Binding::new(&[(Key::Char('y'), Command::Yes), (Key::Arrow(Direction::Right), Command::Yes)], ["y →", "yes", "Yes"]),
    Binding::new(
        &[(Key::Char('u'), Command::Back), (Key::Arrow(Direction::Up), Command::Back), (Key::Backspace, Command::Back)],
        ["u ↑", "back", "Go back a question"],
    ),
    Binding::new(&[(Key::Esc, Command::GiveUp)], ["Esc", "give up", "Give up this round"]),
    Binding::new(&[(Key::Char('q'), Command::Quit)], ["q", "leave", "Leave"]),
];

/// The extra keys for twenty questions. There `?` means "not sure", so the help moves to `h`.
#[rustfmt::skip]
const DOUBT_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char('?'), Command::NotSure), (Key::Arrow(Direction::Down), Command::NotSure)], ["? ↓", "not sure", "Not sure"]),
    Binding::new(&[(Key::Char('p'), Command::Probably)], ["p", "probably", "Probably"]),
    Binding::new(&[(Key::Char('o'), Command::ProbablyNot)], ["o", "prob. not", "Probably not"]),
    Binding::new(&[(Key::Char('l'), Command::ToggleLeaders)], ["l", "list", "Hide or show the likeliest animals"]),
    Binding::new(&[(Key::Char('h'), Command::Help)], ["h", "help", "This help"]),
];

/// How the player can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// The player is asked whether to play a round.
    Invitation {
        can_browse: bool,
    },
    YesOrNo,
    /// Yes, no, and three degrees of doubt.
    WithDoubt,
    /// A text field, which shows these words while it is empty.
    Text(&'static str),
}

impl Controls {
    /// The command that `key` stands for. It is `None` in a text field, which handles its own keys.
    pub fn command(self, key: Key) -> Option<Command> {
        match self {
            Self::Invitation { can_browse } => INVITATION_KEYS
                .command(key)
                .or(BROWSE_KEYS.command(key).filter(|_| can_browse)),
            Self::YesOrNo => ROUND_KEYS.command(key),
            Self::WithDoubt => ROUND_KEYS.command(key).or(DOUBT_KEYS.command(key)),
            Self::Text(_) => None,
        }
    }

    /// What a button that says "No" does. A player who does not want to play leaves.
    pub fn no(self) -> Command {
        self.command(Key::Char('n')).unwrap_or(Command::No)
    }

    pub fn hints(self) -> Vec<Hint> {
        let joined = |tables: &[&[Binding<Command>]]| {
            tables.iter().flat_map(|table| table.hints()).collect()
        };
        match self {
            Self::Invitation { can_browse: false } => INVITATION_KEYS.hints(),
            Self::Invitation { can_browse: true } => {
                let (play, leave) = INVITATION_KEYS.split_at(1);
                joined(&[play, BROWSE_KEYS, leave])
            }
            Self::YesOrNo => ROUND_KEYS.hints(),
            Self::WithDoubt => {
                let (no_and_yes, others) = ROUND_KEYS.split_at(2);
                let (doubts, list_and_help) = DOUBT_KEYS.split_at(3);
                let (list, help) = list_and_help.split_at(1);
                let (back, leaving) = others.split_at(1);
                joined(&[no_and_yes, doubts, back, list, leaving, help])
            }
            Self::Text(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Curious,
    Pleased,
    Stumped,
}

/// One speech by the owl: a remark, followed by a question.
pub struct Speech {
    pub remark: String,
    pub question: String,
    pub mood: Mood,
    pub controls: Controls,
}

impl Speech {
    /// Puts `prompt` into words. `outcome` is the owl's remark about the last round, if there was
    /// one.
    pub(super) fn of(prompt: Prompt, outcome: Option<&str>) -> Self {
        let asks = |remark: &str, question: &str, controls| Self {
            remark: remark.to_owned(),
            question: question.to_owned(),
            mood: Mood::Curious,
            controls,
        };

        let invitation = Controls::Invitation { can_browse: false };

        match (prompt, outcome) {
            (Prompt::Play, None) => {
                asks("Think of an animal.", "Shall we play a game?", invitation)
            }
            (Prompt::Play, Some(outcome)) => Self {
                mood: Mood::Pleased,
                ..asks(outcome, "Shall we play again?", invitation)
            },
            (Prompt::Question(question), _) => asks("", question, Controls::YesOrNo),
            (Prompt::Guess(animal), _) => {
                let question = format!("Were you thinking of {}?", with_article(animal));
                asks("", &question, Controls::YesOrNo)
            }
            (Prompt::Separate { animal, guess }, _) => {
                let [animal, guess] = [animal, guess].map(with_article);
                let question = format!("What question separates {animal} from {guess}?");
                asks("", &question, Controls::Text("A yes-or-no question"))
            }
            (Prompt::Answer { animal, question }, _) => {
                let remark = format!("What is the answer for {}?", with_article(animal));
                asks(&remark, question, Controls::YesOrNo)
            }
            _ => Self {
                mood: Mood::Stumped,
                ..asks("Doh!", "What was the animal?", Controls::Text("Its name"))
            },
        }
    }
}
