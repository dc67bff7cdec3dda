//! The classic game, which walks down a tree of questions and adds each animal that it misses.

use anyhow::{Context, Result};
use parlour_animals::{Action, Event, Game, Lesson, Prompt, Quiz, Tree, with_article};
use parlour_core::text::yes_or_no;

use super::browser::TreeBrowser;
use super::conversation::{Command, Controls, Mood, Speech};
use super::transcript::Transcript;
use super::{NOT_SAVED, add_note_of_copy};
use crate::progress::unobserved;
use crate::stored::{TreeFile, Unsaved};
use crate::{Activity, Next};

pub const PATH_TITLE: &str = "The path through the tree";

pub struct ClassicGame {
    file: TreeFile,
    game: Game,
    /// What the owl (the character who asks the questions) says about the last round.
    outcome: Option<String>,
    /// The answers that lead to the last round's animal. That path stays on the screen until the
    /// next round starts.
    last_answers: Vec<bool>,
    /// Whether the player has named an animal that is elsewhere in the tree, and wants it here too.
    insists: bool,
    transcript: Transcript,
    unsaved: Unsaved<Lesson>,
}

pub struct View<'a> {
    pub file: &'a TreeFile,
    pub tree: &'a Tree,
    pub speech: Speech,
    /// The answers that lead from the top of the tree to the node that should be shown.
    pub path: Vec<bool>,
    /// Whether to show that node's text. Before a round, it would give the first question away.
    pub is_end_shown: bool,
    /// Whether `path` leads to where the tree already has the animal that the player has named,
    /// instead of following the player's answers.
    pub is_known_path: bool,
}

impl View<'_> {
    /// The heading of the panel that shows the path.
    pub fn title(&self) -> &'static str {
        match self.is_known_path {
            true => "The path that I know",
            false => PATH_TITLE,
        }
    }
}

impl ClassicGame {
    pub fn open(file: TreeFile) -> Result<Self> {
        let game = Game::new(file.read()?)?;
        Ok(Self::new(file, game))
    }

    pub fn new(file: TreeFile, game: Game) -> Self {
        Self {
            file,
            game,
            outcome: None,
            last_answers: Vec::new(),
            insists: false,
            transcript: Transcript::default(),
            unsaved: Unsaved::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        let is_between_rounds = self.game.prompt() == Prompt::Play;
        let parting = self.game.parting().filter(|_| !self.insists);
        let path = match &parting {
            _ if is_between_rounds && self.outcome.is_none() => Vec::new(),
            _ if is_between_rounds => self.last_answers.clone(),
            Some(parting) => parting.animal.answers(),
            None => self.game.node().answers(),
        };

        let mut speech = self.speech();
        if is_between_rounds {
            speech.controls = Controls::Invitation { can_browse: true };
        }
        View {
            file: &self.file,
            tree: self.game.tree(),
            speech,
            path,
            is_end_shown: !is_between_rounds || self.outcome.is_some(),
            is_known_path: parting.is_some(),
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        if let Some(answer) = command.answer() {
            self.answer(answer).context(NOT_SAVED)?;
        }
        Ok(match command {
            Command::Browse if self.game.prompt() == Prompt::Play => {
                self.save()?;
                Next::open(Activity::TreeBrowser(TreeBrowser::open(self.file.clone())?))
            }
            Command::Help => Next::Help,
            Command::Quit => Next::Leave,
            _ => Next::Stay,
        })
    }

    /// Gives the owl the name or the question that the player has typed.
    pub fn say(&mut self, text: String) -> Result<()> {
        self.answer(Action::Say(text)).context(NOT_SAVED)
    }

    /// Call this when the player comes back from the browser, which may have changed the file.
    pub fn resume(&mut self) {
        // If the file can no longer be read, the error is shown when the next lesson is saved.
        if let Ok(reopened) = Self::open(self.file.clone()) {
            *self = reopened;
        }
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// Plays the start of a round again. After an error, the game goes on from where it stopped.
    pub fn replay(&mut self, transcript: Transcript) -> Result<()> {
        transcript.replay(self, |this| this.game.prompt(), Self::answer)
    }

    /// Takes in what another game has taught the file. In the middle of a round it does nothing.
    pub fn refresh(&mut self) {
        let is_idle = self.game.prompt() == Prompt::Play && self.unsaved.changes().is_empty();
        if is_idle && self.file.read().is_ok_and(|tree| tree != *self.game.tree()) {
            self.resume();
        }
    }

    pub fn close(&mut self) -> Result<()> {
        self.save()?;
        self.file.write_if_missing(self.game.tree())
    }

    fn speech(&self) -> Speech {
        match self.game.parting().filter(|_| !self.insists) {
            None => Speech::of(self.game.prompt(), self.outcome.as_deref()),
            Some(parting) => Speech {
                remark: format!(
                    "I know {} already. Our paths parted where you said {} to \"{}\"",
                    with_article(parting.animal.text()),
                    yes_or_no(parting.said),
                    parting.question.text()
                ),
                question: "Shall I add it here too?".to_owned(),
                mood: Mood::Stumped,
                controls: Controls::YesOrNo,
            },
        }
    }

    fn answer(&mut self, mut answer: Action) -> Result<()> {
        self.transcript.add(self.game.prompt(), answer.clone());
        if self.game.parting().is_some() && !self.insists {
            match answer {
                Action::Yes => self.insists = true,
                Action::No => answer = Action::Abandon,
                _ => {}
            }
        }
        let mut answers = self.game.node().answers();
        let guess = with_article(self.game.node().text());
        let event = self.game.apply(answer);
        self.transcript.clear_between_rounds(self.game.prompt());
        self.insists &= self.game.parting().is_some();

        self.outcome = match event {
            Some(Event::Guessed(_)) => Some(format!("Great! I knew it was {guess}.")),
            Some(Event::NamedTheGuess) => Some(format!("But I guessed {guess}!")),
            Some(Event::Learned(lesson)) => {
                let thanks = format!("Thank you! Now I know {}.", with_article(lesson.animal()));
                answers = lesson.answers();
                self.unsaved.add(lesson);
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
        let teach = |lessons: &[Lesson]| self.file.teach(lessons, self.game.tree(), unobserved);
        if let Some(saved) = self.unsaved.save(teach)? {
            if let Some(outcome) = &mut self.outcome {
                add_note_of_copy(saved.original, outcome);
            }
            self.game = Game::new(saved.contents)?;
        }
        Ok(())
    }
}
