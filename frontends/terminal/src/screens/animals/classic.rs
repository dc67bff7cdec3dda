//! The classic game, with the path through the tree growing beside the owl.

use anyhow::Result;
use parlour_animals::{
    Action as Answer, Event, Game, Lesson, Prompt as Asking, Quiz, Tree, with_article,
};

use super::conversation::{Controls, Conversation, Heard, Speech};
use super::owl::{self, Mood};
use super::{BrowserScreen, path};
use crate::disk::TreeFile;
use crate::disk::observer::unobserved;
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Binding, Hint, Input, Key, KeyTable, Surface, chrome, palette, text};

const BROWSE_KEYS: &[Binding<()>] = &[Binding::new(
    &[(Key::Char('b'), ())],
    ["b", "browse", "Browse and mend the tree"],
)];

pub struct AnimalsScreen {
    file: TreeFile,
    game: Game,
    conversation: Conversation,
    /// What the owl says of the last round.
    outcome: Option<String>,
    /// The answers that lead to the last round's animal, whose path stays up until the next round.
    last_answers: Vec<bool>,
    /// Whether the player wants an animal that is known to be added here too.
    insists: bool,
    /// Lessons that the file lacks because it could not be written.
    unsaved: Vec<Lesson>,
}

impl AnimalsScreen {
    pub fn open(file: TreeFile) -> Result<Self> {
        let game = Game::new(file.read()?)?;
        Ok(Self::new(file, game))
    }

    pub fn new(file: TreeFile, game: Game) -> Self {
        Self {
            file,
            game,
            conversation: Conversation::new(),
            outcome: None,
            last_answers: Vec::new(),
            insists: false,
            unsaved: Vec::new(),
        }
    }

    /// The owl, about to guess.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let tree: Tree = "QDoes it purr?\nAdog\nAcat\n".parse()?;
        let below = owl::draw_above(surface, area, 6);
        path::draw(surface, below, &tree, &[true], true);
        Ok(())
    }

    fn speech(&self) -> Speech {
        match self.game.parting().filter(|_| !self.insists) {
            None => Speech::of(self.game.prompt(), self.outcome.as_deref()),
            Some(parting) => Speech {
                remark: format!(
                    "I know {} already. Our paths parted where you said {} to \"{}\"",
                    with_article(parting.animal.text()),
                    text::yes_or_no(parting.said),
                    parting.question.text()
                ),
                question: "Shall I add it here too?".to_owned(),
                mood: Mood::Stumped,
                controls: Controls::YesOrNo,
            },
        }
    }

    fn answer(&mut self, mut answer: Answer) -> Result<()> {
        if self.game.parting().is_some() && !self.insists {
            match answer {
                Answer::Yes => self.insists = true,
                Answer::No => answer = Answer::Abandon,
                _ => {}
            }
        }
        let mut answers = self.game.node().answers();
        let guess = with_article(self.game.node().text());
        let event = self.game.apply(answer);
        self.insists &= self.game.parting().is_some();

        self.outcome = match event {
            Some(Event::Guessed(_)) => Some(format!("Great! I knew it was {guess}.")),
            Some(Event::NamedTheGuess) => Some(format!("But I guessed {guess}!")),
            Some(Event::Learned(lesson)) => {
                let thanks = format!("Thank you! Now I know {}.", with_article(lesson.animal()));
                answers = lesson.answers();
                self.unsaved.push(lesson);
                Some(thanks)
            }
            _ => None,
        };
        self.last_answers = answers;

        match self.outcome {
            Some(_) => self.save(),
            None => Ok(()),
        }
    }

    fn save(&mut self) -> Result<()> {
        if !self.unsaved.is_empty() {
            let saved = self
                .file
                .teach(&self.unsaved, self.game.tree(), unobserved)?;
            if let Some(outcome) = &mut self.outcome {
                super::tell_of(saved.original, outcome);
            }
            self.game = Game::new(saved.contents)?;
            self.unsaved.clear();
        }
        Ok(())
    }
}

impl Screen for AnimalsScreen {
    fn title(&self) -> String {
        "Animals".to_owned()
    }

    fn status(&self) -> String {
        super::status(self.game.tree().len().div_ceil(2), self.file.path())
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = Conversation::hints(self.speech().controls);
        if self.game.prompt() == Asking::Play {
            hints.splice(1..1, BROWSE_KEYS.hints());
        }
        hints
    }

    fn is_typing(&self) -> bool {
        matches!(self.speech().controls, Controls::Text(_))
    }

    fn draw(&mut self, surface: &mut Surface) {
        let speech = self.speech();
        let panel = self.conversation.draw(surface, &speech);

        let (title, answers, is_end_shown) = match (self.game.prompt(), self.game.parting()) {
            (Asking::Play, _) if self.outcome.is_none() => (path::TITLE, Vec::new(), false),
            (Asking::Play, _) => (path::TITLE, self.last_answers.clone(), true),
            (_, Some(parting)) if !self.insists => {
                ("The path that I know", parting.animal.answers(), true)
            }
            _ => (path::TITLE, self.game.node().answers(), true),
        };
        let inside = chrome::frame(surface, panel, title, palette::LINE).inset(1, 1);
        path::draw(surface, inside, self.game.tree(), &answers, is_end_shown);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if let (Asking::Play, Input::Key(key)) = (self.game.prompt(), input)
            && BROWSE_KEYS.action(key).is_some()
        {
            return Flow::try_open(
                self.save()
                    .and_then(|()| BrowserScreen::open(self.file.clone())),
            );
        }

        match self.conversation.handle(input, self.speech().controls) {
            None => Flow::Stay,
            Some(Heard::Help) => Flow::Help,
            Some(Heard::Quit) => Flow::Leave,
            Some(Heard::Answer(answer)) => super::after_saving(self.answer(answer)),
        }
    }

    fn resume(&mut self) {
        // If the file can no longer be read, the next lesson says so.
        if let Ok(reopened) = Self::open(self.file.clone()) {
            *self = reopened;
        }
    }

    fn close(&mut self) -> Result<()> {
        self.save()?;
        self.file.write_if_missing(self.game.tree())
    }
}
