//! Twenty questions, which forgives wrong answers and learns into a table.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_animals::{
    Action, Event, Findings, Guesser, MAX_TURNS, Prompt, Quiz, Surprise, Table, with_article,
};
use parlour_core::text::{counted, yes_or_no};

use super::conversation::{Command, Controls, Speech};
use super::leaders::Leaders;
use super::transcript::Transcript;
use super::{NOT_SAVED, add_note_of_copy};
use crate::Next;
use crate::progress::unobserved;
use crate::stored::{TableFile, Unsaved};

/// What to tell a player before the first round.
pub const RULES: [&str; 4] = [
    "I have twenty questions, and five to spare.",
    "If you are not sure, you can say so.",
    "A wrong answer or two will not throw me.",
    "I learn from every game.",
];

/// What to say, under the heading of [`Phase::AfterRound`], if there were no surprises.
pub const NO_SURPRISES: &str = "None of your answers did.";

/// What to say in place of the likeliest animals while they are hidden.
pub const LEADERS_HIDDEN: &str = "I am keeping my thoughts to myself.";

/// The guesser as every front end plays it.
pub fn guesser_for(table: Table) -> Guesser {
    Guesser::new(table).narrowing(true)
}

/// Says whether `table` has the animal called `name`, and under which name.
pub fn say_if_known(table: &Table, name: &str) -> String {
    match table.find_animal(name) {
        Some(animal) => format!("I know {}.", with_article(&table.animals()[animal])),
        None => format!("I do not know {} yet.", with_article(name)),
    }
}

pub struct GuesserGame {
    file: TableFile,
    guesser: Guesser,
    leaders: Leaders,
    shows_leaders: bool,
    /// What the owl says about the last round.
    outcome: Option<String>,
    transcript: Transcript,
    unsaved: Unsaved<Findings>,
}

/// Where the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No round has begun yet, or the last one was given up.
    Waiting,
    InRound,
    /// A round has just ended, so the screen can list the answers that surprised the guesser.
    AfterRound,
}

pub struct View<'a> {
    pub file: &'a TableFile,
    pub guesser: &'a Guesser,
    /// It is `None` while the player has hidden them.
    pub leaders: Option<&'a Leaders>,
    pub speech: Speech,
    pub phase: Phase,
}

impl View<'_> {
    /// The heading of the panel beside the owl.
    pub fn title(&self) -> &'static str {
        match self.phase {
            Phase::InRound => "What it might be",
            Phase::AfterRound => "What surprised me",
            Phase::Waiting => "How to play",
        }
    }

    /// The turn that is being played, from 1 to [`MAX_TURNS`].
    pub fn turn(&self) -> usize {
        MAX_TURNS.min(self.guesser.turns_taken() + 1)
    }
}

/// What to say under the question of a surprise.
pub fn explain(surprise: &Surprise) -> String {
    let [said, expected] = [surprise.said, !surprise.said].map(yes_or_no);
    format!("You said {said}; I expected {expected}.")
}

impl GuesserGame {
    pub fn open(file: TableFile) -> Result<Self> {
        let table = file.read()?;
        Ok(Self::new(file, table))
    }

    pub fn new(file: TableFile, table: Table) -> Self {
        Self {
            file,
            guesser: guesser_for(table),
            shows_leaders: true,
            leaders: Leaders::default(),
            outcome: None,
            transcript: Transcript::default(),
            unsaved: Unsaved::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        let phase = match self.outcome {
            _ if self.guesser.prompt() != Prompt::Play => Phase::InRound,
            Some(_) => Phase::AfterRound,
            None => Phase::Waiting,
        };
        View {
            file: &self.file,
            guesser: &self.guesser,
            leaders: self.shows_leaders.then_some(&self.leaders),
            speech: self.speech(),
            phase,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        if let Some(answer) = command.answer() {
            self.answer(answer).context(NOT_SAVED)?;
        }
        self.shows_leaders ^= matches!(command, Command::ToggleLeaders);
        Ok(match command {
            Command::Help => Next::Help,
            Command::Quit => Next::Leave,
            _ => Next::Stay,
        })
    }

    /// Gives the owl the name or the question that the player has typed.
    pub fn say(&mut self, text: String) -> Result<()> {
        self.answer(Action::Say(text)).context(NOT_SAVED)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.leaders.wake_after()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.leaders.advance(elapsed);
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// Plays the start of a round again. After an error, the game goes on from where it stopped.
    pub fn replay(&mut self, transcript: Transcript) -> Result<()> {
        transcript.replay(self, |this| this.guesser.prompt(), Self::answer)
    }

    /// Takes in what another game has taught the file. It does nothing in the middle of a round, or
    /// if this game knows something that the file does not.
    pub fn refresh(&mut self) {
        let is_saved = self.file.learns() && self.unsaved.changes().is_empty();
        if is_saved
            && self.guesser.prompt() == Prompt::Play
            && let Ok(table) = self.file.read()
        {
            self.guesser.set_table(table);
        }
    }

    pub fn close(&mut self) -> Result<()> {
        self.save()
    }

    fn speech(&self) -> Speech {
        let mut speech = Speech::of(self.guesser.prompt(), self.outcome.as_deref());
        if let Prompt::Question(_) | Prompt::Guess(_) = self.guesser.prompt() {
            speech.controls = Controls::WithDoubt;
        }
        speech
    }

    fn answer(&mut self, answer: Action) -> Result<()> {
        let (turns, known) = (
            self.guesser.turns_taken(),
            self.guesser.table().animals().len(),
        );
        self.transcript.add(self.guesser.prompt(), answer.clone());
        let event = self.guesser.apply(answer);
        self.transcript.clear_between_rounds(self.guesser.prompt());

        let Some(event) = event else {
            self.outcome = None;
            if turns == 0 || turns != self.guesser.turns_taken() {
                self.leaders.follow(&self.guesser);
            }
            return Ok(());
        };

        let was_guessed = matches!(event, Event::Guessed(_));
        let Some(findings) = event.into_lesson() else {
            return Ok(());
        };
        let animal = with_article(findings.animal());
        self.outcome = Some(if was_guessed {
            format!("Great! I found {animal} in {}.", counted(turns + 1, "turn"))
        } else if known < self.guesser.table().animals().len() {
            format!("Thank you! Now I know {animal}.")
        } else {
            format!("I do know {animal}, and now I know it better.")
        });
        self.unsaved.add(findings);
        self.save()
    }

    fn save(&mut self) -> Result<()> {
        let teach = |findings: &[Findings]| self.file.teach(findings, unobserved);
        if let Some(saved) = self.unsaved.save(teach)?.flatten() {
            if let Some(outcome) = &mut self.outcome {
                add_note_of_copy(saved.original, outcome);
            }
            self.guesser.set_table(saved.contents);
        }
        Ok(())
    }
}
