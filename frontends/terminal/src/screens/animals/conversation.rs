//! The owl, its speech bubble and the player's answer, which both games share.

use parlour_animals::{Action as Answer, Prompt as Asking, with_article};
use parlour_core::Direction;

use super::LONGEST_TEXT;
use super::owl::{self, Mood};
use crate::ui::palette::{self, Rgb};
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Prompt, Reply, Surface, chrome, text,
};

const YES_COLOUR: Rgb = Rgb(40, 150, 90);
const NO_COLOUR: Rgb = Rgb(190, 64, 84);
const BUBBLE_ROWS: i32 = 8;

#[derive(Clone, Copy)]
enum Action {
    Yes,
    No,
    NotSure,
    Back,
    StartAgain,
    Help,
    Quit,
}

#[rustfmt::skip]
const INVITATION_KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char('y'), Action::Yes), (Key::Enter, Action::Yes)], ["y", "play", "Play a round"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Char('n'), Action::Quit)], ["q", "leave", "Leave"]),
];

#[rustfmt::skip]
const ROUND_KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char('n'), Action::No), (Key::Arrow(Direction::Left), Action::No)], ["n ←", "no", "No"]),
    Binding::new(&[(Key::Char('y'), Action::Yes), (Key::Arrow(Direction::Right), Action::Yes)], ["y →", "yes", "Yes"]),
    Binding::new(
        &[(Key::Char('u'), Action::Back), (Key::Arrow(Direction::Up), Action::Back), (Key::Backspace, Action::Back)],
        ["u ↑", "back", "Go back a question"],
    ),
    Binding::new(&[(Key::Esc, Action::StartAgain)], ["Esc", "give up", "Give up this round"]),
    Binding::new(&[(Key::Char('q'), Action::Quit)], ["q", "leave", "Leave"]),
];

/// Where `?` is an answer, the help needs another key.
#[rustfmt::skip]
const DOUBT_KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char('?'), Action::NotSure), (Key::Arrow(Direction::Down), Action::NotSure)], ["? ↓", "not sure", "Not sure"]),
    Binding::new(&[(Key::Char('h'), Action::Help)], ["h", "help", "This help"]),
];

/// How the player can answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Invitation,
    YesOrNo,
    YesNoOrNotSure,
    /// A field, with what it shows while it is empty.
    Text(&'static str),
}

/// What the owl says first, and then what it asks.
pub struct Speech {
    pub remark: String,
    pub question: String,
    pub mood: Mood,
    pub controls: Controls,
}

impl Speech {
    /// `outcome` is what the owl has to say of the last round, if there was one.
    pub fn of(asking: Asking, outcome: Option<&str>) -> Self {
        let asks = |remark: &str, question: &str, controls| Self {
            remark: remark.to_owned(),
            question: question.to_owned(),
            mood: Mood::Curious,
            controls,
        };

        match (asking, outcome) {
            (Asking::Play, None) => asks(
                "Think of an animal.",
                "Shall we play a game?",
                Controls::Invitation,
            ),
            (Asking::Play, Some(outcome)) => Self {
                mood: Mood::Pleased,
                ..asks(outcome, "Shall we play again?", Controls::Invitation)
            },
            (Asking::Question(question), _) => asks("", question, Controls::YesOrNo),
            (Asking::Guess(animal), _) => {
                let question = format!("Were you thinking of {}?", with_article(animal));
                asks("", &question, Controls::YesOrNo)
            }
            (Asking::Separate { animal, guess }, _) => {
                let [animal, guess] = [animal, guess].map(with_article);
                let question = format!("What question separates {animal} from {guess}?");
                asks("", &question, Controls::Text("A yes-or-no question"))
            }
            (Asking::Answer { animal, question }, _) => {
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

/// What an input came to.
pub enum Heard {
    Answer(Answer),
    Help,
    Quit,
}

pub struct Conversation {
    prompt: Prompt,
    buttons: Vec<(Area, Key)>,
}

impl Conversation {
    pub fn new() -> Self {
        Self {
            prompt: Prompt::new(LONGEST_TEXT),
            buttons: Vec::new(),
        }
    }

    pub fn hints(controls: Controls) -> Vec<Hint> {
        match controls {
            Controls::Invitation => INVITATION_KEYS.hints(),
            Controls::YesOrNo => ROUND_KEYS.hints(),
            Controls::YesNoOrNotSure => {
                let mut hints = [ROUND_KEYS.hints(), DOUBT_KEYS.hints()].concat();
                let not_sure = hints.remove(ROUND_KEYS.len());
                hints.insert(2, not_sure);
                hints
            }
            Controls::Text(_) => Prompt::hints(),
        }
    }

    pub fn handle(&mut self, input: Input, controls: Controls) -> Option<Heard> {
        let key = match input {
            Input::Key(key) => key,
            Input::Click(place, Button::Left) => {
                self.buttons
                    .iter()
                    .find(|(area, _)| area.contains(place))?
                    .1
            }
            _ => return None,
        };
        let action = match controls {
            Controls::Invitation => INVITATION_KEYS.action(key),
            Controls::YesOrNo => ROUND_KEYS.action(key),
            Controls::YesNoOrNotSure => ROUND_KEYS.action(key).or(DOUBT_KEYS.action(key)),
            Controls::Text(_) => return self.type_key(key).map(Heard::Answer),
        };

        Some(match action? {
            Action::Yes => Heard::Answer(Answer::Yes),
            Action::No => Heard::Answer(Answer::No),
            Action::NotSure => Heard::Answer(Answer::NotSure),
            Action::Back => Heard::Answer(Answer::Back),
            Action::StartAgain => Heard::Answer(Answer::Abandon),
            Action::Help => Heard::Help,
            Action::Quit => Heard::Quit,
        })
    }

    fn type_key(&mut self, key: Key) -> Option<Answer> {
        let answer = match self.prompt.handle(key)? {
            Reply::Accept => Answer::Say(self.prompt.text()),
            Reply::Cancel => Answer::Back,
        };
        self.prompt.set_text("");
        Some(answer)
    }

    /// Draws the left half of the screen, and returns the right.
    pub fn draw(&mut self, surface: &mut Surface, speech: &Speech) -> Area {
        let body = surface.area();
        let (width, height, scale) = if body.is_large() {
            (128, 38, 2)
        } else {
            (78, body.height, 1)
        };
        let mut both = body.centred(width, height);
        let half = both.take_left(both.width / 2 - 2);

        let mut column = half.centred(half.width, owl::rows(scale) + BUBBLE_ROWS + 3 + 2 * scale);
        column.take_top(1);
        owl::draw(
            surface,
            column.take_top(owl::rows(scale)),
            scale,
            speech.mood,
        );
        self.draw_controls(surface, column.take_bottom(3), speech.controls);
        draw_bubble(surface, column.take_bottom(BUBBLE_ROWS), speech);

        both.take_left(2 * scale);
        both
    }

    fn draw_controls(&mut self, surface: &mut Surface, area: Area, controls: Controls) {
        const NO: (&str, char, Rgb) = ("No", 'n', NO_COLOUR);
        const YES: (&str, char, Rgb) = ("Yes", 'y', YES_COLOUR);

        self.buttons.clear();
        let (buttons, gap): (&[_], _) = match controls {
            Controls::Text(example) => {
                return self.prompt.draw(surface, area.row(1).inset(1, 0), example);
            }
            Controls::YesNoOrNotSure => (&[NO, ("Not sure", '?', palette::LINE), YES], 1),
            _ => (&[NO, YES], 4),
        };
        let width_of = |label: &str| text::width(label).max(7) + 4;
        let widths = buttons.iter().map(|(label, ..)| width_of(label) + gap);

        let mut row = area.centred(widths.sum::<i32>() - gap, 3);
        for &(label, key, colour) in buttons {
            let button = row.take_left(width_of(label));
            chrome::button(surface, button, label, colour);
            self.buttons.push((button, Key::Char(key)));
            row.take_left(gap);
        }
    }
}

fn draw_bubble(surface: &mut Surface, bubble: Area, speech: &Speech) {
    let inside = chrome::frame(surface, bubble, "", palette::LINE).inset(1, 0);
    surface.centre(bubble, "╱╲", palette::LINE);

    let rows = inside.height as usize;
    let question = text::wrapped(
        &speech.question,
        inside.width,
        rows - 2 * usize::from(!speech.remark.is_empty()),
    );
    let mut remark = text::wrapped(&speech.remark, inside.width, rows - question.len());
    remark.retain(|line| !line.is_empty());

    let block = inside.centred(inside.width, (remark.len() + question.len()) as i32);
    let remark = remark.iter().map(|line| (line, Ink::from(palette::MUTED)));
    let question = question.iter().map(|line| (line, Ink::bold(palette::TEXT)));
    for (index, (line, ink)) in (0..).zip(remark.chain(question)) {
        surface.centre(block.row(index), line, ink);
    }
}
