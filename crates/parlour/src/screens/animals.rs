//! Animals on a full screen: an owl asks, and the path through the tree grows beside it.

mod owl;
mod path;

use anyhow::Result;
use parlour_animals::{
    Action as Answer, Event, Game, Lesson, Prompt as Asking, Tree, with_article,
};
use parlour_core::Direction;

use self::owl::Mood;
use super::{Flow, Screen};
use crate::store::TreeFile;
use crate::ui::palette::{self, Rgb};
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Prompt, Reply, Surface, chrome, text,
};

const YES_COLOUR: Rgb = Rgb(40, 150, 90);
const NO_COLOUR: Rgb = Rgb(190, 64, 84);
const LONGEST_ANSWER: usize = 500;

#[derive(Clone, Copy)]
enum Action {
    Yes,
    No,
    StartAgain,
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
    Binding::new(&[(Key::Esc, Action::StartAgain)], ["Esc", "start again", "Give up this round"]),
    Binding::new(&[(Key::Char('q'), Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct AnimalsScreen {
    file: TreeFile,
    game: Game,
    /// What the owl says of the last round.
    remark: Option<String>,
    /// The answers that lead to the last round's animal, whose path stays up until the next round.
    last_answers: Vec<bool>,
    /// Lessons that the file lacks because it could not be written.
    unsaved: Vec<Lesson>,
    prompt: Prompt,
    buttons: [(Area, Key); 2],
}

impl AnimalsScreen {
    pub fn open(file: TreeFile) -> Result<Self> {
        Ok(Self {
            game: Game::new(file.read()?)?,
            file,
            remark: None,
            last_answers: Vec::new(),
            unsaved: Vec::new(),
            prompt: Prompt::new(LONGEST_ANSWER),
            buttons: [(Area::default(), Key::Esc); 2],
        })
    }

    /// The owl, about to guess.
    pub fn preview(surface: &mut Surface, mut area: Area) -> Result<()> {
        let tree: Tree = "QDoes it purr?\nAdog\nAcat\n".parse()?;
        let scale = if area.height > 28 { 2 } else { 1 };

        area = area.centred(40, owl::rows(scale) + 8 + scale);
        owl::draw(
            surface,
            area.take_top(owl::rows(scale)),
            scale,
            Mood::Curious,
        );
        path::draw(surface, area.take_bottom(6), &tree, &[true], true);
        Ok(())
    }

    fn keys(&self) -> &'static [Binding<Action>] {
        if self.game.prompt() == Asking::Play {
            INVITATION_KEYS
        } else {
            ROUND_KEYS
        }
    }

    fn answer(&mut self, answer: Answer) -> Result<()> {
        let answers = path::answers_to(self.game.node());
        let guess = with_article(self.game.node().text());
        self.prompt.set_text("");

        match self.game.apply(answer) {
            Some(Event::Guessed) => {
                self.remark = Some(format!("Great! I knew it was {guess}."));
                self.last_answers = answers;
            }
            Some(Event::Learned(lesson)) => {
                self.remark = Some(format!(
                    "Thank you! Now I know {}.",
                    with_article(&lesson.animal)
                ));
                self.last_answers = [answers, vec![lesson.answer]].concat();
                self.unsaved.push(lesson);
                self.save()?;
            }
            _ => (self.remark, self.last_answers) = (None, Vec::new()),
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        self.game = Game::new(self.file.teach(&self.unsaved, self.game.tree())?)?;
        self.unsaved.clear();
        Ok(())
    }

    /// What the owl says first, and then what it asks.
    fn speech(&self) -> (String, String, Mood) {
        match self.game.prompt() {
            Asking::Play => match &self.remark {
                Some(remark) => (
                    remark.clone(),
                    "Shall we play again?".to_owned(),
                    Mood::Pleased,
                ),
                None => (
                    "Think of an animal.".to_owned(),
                    "Shall we play a game?".to_owned(),
                    Mood::Curious,
                ),
            },
            Asking::Question(question) => (String::new(), question.to_owned(), Mood::Curious),
            Asking::Guess(animal) => (
                String::new(),
                format!("Were you thinking of {}?", with_article(animal)),
                Mood::Curious,
            ),
            Asking::Separate { animal, guess } => {
                let [animal, guess] = [animal, guess].map(with_article);
                (
                    String::new(),
                    format!("What question separates {animal} from {guess}?"),
                    Mood::Curious,
                )
            }
            Asking::Answer { animal, question } => (
                format!("What is the answer for {}?", with_article(animal)),
                question.to_owned(),
                Mood::Curious,
            ),
            _ => (
                "Doh!".to_owned(),
                "What was the animal?".to_owned(),
                Mood::Stumped,
            ),
        }
    }

    fn draw_conversation(&mut self, surface: &mut Surface, area: Area, scale: i32) {
        const BUBBLE_ROWS: i32 = 8;

        let (remark, question, mood) = self.speech();
        let mut column = area.centred(area.width, owl::rows(scale) + BUBBLE_ROWS + 3 + 2 * scale);
        column.take_top(1);
        owl::draw(surface, column.take_top(owl::rows(scale)), scale, mood);
        let controls = column.take_bottom(3);

        let bubble = column.take_bottom(BUBBLE_ROWS);
        let inside = chrome::frame(surface, bubble, "", palette::LINE).inset(1, 0);
        surface.centre(bubble, "╱╲", palette::LINE);

        let remarks = text::wrapped(&remark, inside.width, 2)
            .into_iter()
            .filter(|line| !line.is_empty());
        let mut lines: Vec<(String, Ink)> =
            remarks.map(|line| (line, palette::MUTED.into())).collect();
        let questions = text::wrapped(
            &question,
            inside.width,
            inside.height as usize - lines.len(),
        );
        lines.extend(
            questions
                .into_iter()
                .map(|line| (line, Ink::bold(palette::TEXT))),
        );

        let block = inside.centred(inside.width, lines.len() as i32);
        for (index, (line, ink)) in (0..).zip(&lines) {
            surface.centre(block.row(index), line, *ink);
        }
        self.draw_controls(surface, controls);
    }

    fn draw_controls(&mut self, surface: &mut Surface, area: Area) {
        if self.is_typing() {
            let example = if self.game.prompt() == Asking::Name {
                "Its name"
            } else {
                "A yes-or-no question"
            };
            self.prompt.draw(surface, area.row(1).inset(1, 0), example);
            return;
        }

        let mut pair = area.centred(26, 3);
        let (no, yes) = (pair.take_left(11), pair.take_right(11));
        chrome::button(surface, no, "No", NO_COLOUR);
        chrome::button(surface, yes, "Yes", YES_COLOUR);
        self.buttons = [(no, Key::Char('n')), (yes, Key::Char('y'))];
    }
}

impl Screen for AnimalsScreen {
    fn title(&self) -> String {
        "Animals".to_owned()
    }

    fn status(&self) -> String {
        let known = text::counted(self.game.tree().len().div_ceil(2), "animal");
        let file = text::shortened_from_start(&self.file.path().display().to_string(), 36);
        format!("{known} in {file}")
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            Prompt::hints()
        } else {
            self.keys().hints()
        }
    }

    fn is_typing(&self) -> bool {
        self.game.prompt().wants_text()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let (width, scale) = if body.is_large() { (128, 2) } else { (78, 1) };
        let mut both = body.centred(width, if body.is_large() { 38 } else { body.height });

        let conversation = both.take_left(both.width / 2 - 2);
        self.draw_conversation(surface, conversation, scale);

        both.take_left(2 * scale);
        let inside =
            chrome::frame(surface, both, "The path through the tree", palette::LINE).inset(1, 1);
        let is_between_rounds = self.game.prompt() == Asking::Play;
        let answers = if is_between_rounds {
            self.last_answers.clone()
        } else {
            path::answers_to(self.game.node())
        };
        let is_end_shown = !is_between_rounds || self.remark.is_some();
        path::draw(surface, inside, self.game.tree(), &answers, is_end_shown);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let key = match input {
            Input::Key(key) => Some(key),
            Input::Click(place, Button::Left) if !self.is_typing() => self
                .buttons
                .iter()
                .find(|(area, _)| area.contains(place))
                .map(|&(_, key)| key),
            _ => None,
        };
        let Some(key) = key else {
            return Flow::Stay;
        };

        let answer = if self.is_typing() {
            self.prompt.handle(key).map(|reply| match reply {
                Reply::Accept => Answer::Say(self.prompt.text()),
                Reply::Cancel => Answer::Abandon,
            })
        } else {
            match self.keys().action(key) {
                Some(Action::Yes) => Some(Answer::Yes),
                Some(Action::No) => Some(Answer::No),
                Some(Action::StartAgain) => Some(Answer::Abandon),
                Some(Action::Quit) => return Flow::Leave,
                None => None,
            }
        };
        match answer.map(|answer| self.answer(answer)) {
            Some(Err(error)) => {
                Flow::Fail(error.context("the lesson is not saved yet, and will be tried again"))
            }
            _ => Flow::Stay,
        }
    }

    fn close(&mut self) -> Result<()> {
        if self.unsaved.is_empty() {
            self.file.write_if_missing(self.game.tree())
        } else {
            self.save()
        }
    }
}
