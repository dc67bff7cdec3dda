//! Twenty questions, with the leading candidates beside the owl.

use std::time::Duration;

use anyhow::Result;
use parlour_animals::{
    Action as Answer, Event, Findings, Guesser, MAX_TURNS, Prompt as Asking, Quiz, Table,
    TableWarning, with_article,
};

use super::conversation::{Controls, Conversation, Heard, Speech};
use super::leaders::Leaders;
use super::owl;
use crate::disk::TableFile;
use crate::disk::observer::unobserved;
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Hint, Ink, Input, Surface, chrome, palette, text};

const RULES: [&str; 4] = [
    "I have twenty questions and guesses in all.",
    "Answer yes, no or not sure.",
    "A wrong answer or two will not throw me.",
    "I learn from every game.",
];

pub struct GuesserScreen {
    file: TableFile,
    guesser: Guesser,
    conversation: Conversation,
    leaders: Leaders,
    /// What the owl says of the last round.
    outcome: Option<String>,
    /// Findings that the file lacks because it could not be written.
    unsaved: Vec<Findings>,
}

impl GuesserScreen {
    pub fn open(file: TableFile) -> Result<Self> {
        let table = file.read()?;
        Ok(Self::new(file, table))
    }

    pub fn new(file: TableFile, table: Table) -> Self {
        Self {
            file,
            guesser: Guesser::new(table),
            conversation: Conversation::new(),
            leaders: Leaders::default(),
            outcome: None,
            unsaved: Vec::new(),
        }
    }

    /// The owl, closing in on a tiger.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let (table, mut leaders) = (Table::starter(), Leaders::default());
        let tiger = table.find_animal("tiger").unwrap_or(0);
        let mut guesser = Guesser::new(table.clone());
        guesser.apply(Answer::Yes);

        while let Asking::Question(text) = guesser.prompt()
            && guesser.leaders(1)[0].chance < 0.3
        {
            let question = table.questions().iter().position(|known| known == text);
            let is_yes =
                question.and_then(|question| table.chance_of_yes(tiger, question)) > Some(0.5);
            guesser.apply(if is_yes { Answer::Yes } else { Answer::No });
            leaders.follow(&guesser);
        }
        leaders.advance(Duration::MAX);

        let pitch = if area.height > 28 { 2 } else { 1 };
        let below = owl::draw_above(surface, area, 5 * pitch);
        leaders.draw(surface, below, pitch);
        Ok(())
    }

    fn speech(&self) -> Speech {
        let mut speech = Speech::of(self.guesser.prompt(), self.outcome.as_deref());
        if let Asking::Question(_) | Asking::Guess(_) = self.guesser.prompt() {
            speech.controls = Controls::YesNoOrNotSure;
        }
        speech
    }

    fn answer(&mut self, answer: Answer) -> Result<()> {
        let (turns, known) = (
            self.guesser.turns_taken(),
            self.guesser.table().animals().len(),
        );
        let Some(event) = self.guesser.apply(answer) else {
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
            format!(
                "Great! I found {animal} in {}.",
                text::counted(turns + 1, "turn")
            )
        } else if known < self.guesser.table().animals().len() {
            format!("Thank you! Now I know {animal}.")
        } else {
            format!("I do know {animal}, and now I know it better.")
        });
        self.unsaved.push(findings);
        self.save()
    }

    fn save(&mut self) -> Result<()> {
        if !self.unsaved.is_empty()
            && let Some(saved) = self.file.teach(&self.unsaved, unobserved)?
        {
            if let Some(outcome) = &mut self.outcome {
                super::tell_of(saved.original, outcome);
            }
            self.guesser.set_table(saved.contents);
        }
        self.unsaved.clear();
        Ok(())
    }

    fn draw_race(&self, surface: &mut Surface, mut area: Area, pitch: i32) {
        let taken = self.guesser.turns_taken();
        let mut heading = area.take_top(2).row(0);
        let mut place = heading
            .take_right(MAX_TURNS as i32 * pitch - pitch + 1)
            .corner();
        let turn = format!("{} of {MAX_TURNS}", MAX_TURNS.min(taken + 1));
        chrome::stat(surface, heading.corner(), "Turn", turn, palette::GOLD);

        for turn in 0..MAX_TURNS {
            match turn <= taken {
                true => surface.put(place, '●', palette::GOLD),
                false => surface.put(place, '·', palette::MUTED),
            }
            place = place.moved(pitch, 0);
        }
        self.leaders.draw(surface, area, pitch);
    }

    /// Paragraphs for the panel between rounds, each of lines with their inks.
    fn notes(&self) -> Vec<Vec<(String, Ink)>> {
        let plain = |words: &str| vec![(words.to_owned(), palette::TEXT.into())];
        let warnings = self.guesser.table().warnings();
        let warn =
            |warning: &TableWarning| vec![(format!("Warning: {warning}"), palette::ORANGE.into())];

        match self.guesser.surprises() {
            _ if self.outcome.is_none() && !warnings.is_empty() => {
                warnings.iter().take(10).map(warn).collect()
            }
            _ if self.outcome.is_none() => RULES.map(plain).into(),
            [] => vec![plain("None of your answers did.")],
            surprises => Vec::from_iter(surprises.iter().map(|surprise| {
                let [said, expected] = [surprise.said, !surprise.said].map(text::yes_or_no);
                vec![
                    (surprise.question.clone(), Ink::bold(palette::GOLD)),
                    (
                        format!("You said {said}; I expected {expected}."),
                        palette::TEXT.into(),
                    ),
                ]
            })),
        }
    }

    fn draw_notes(&self, surface: &mut Surface, area: Area) {
        let wrap = |(words, ink): (String, Ink)| {
            let lines = text::wrapped(&words, area.width, 5);
            lines.into_iter().map(move |line| (line, ink))
        };
        let paragraphs = self
            .notes()
            .into_iter()
            .map(|notes| Vec::from_iter(notes.into_iter().flat_map(wrap)));
        let mut lines = Vec::from_iter(paragraphs).join(&(String::new(), palette::TEXT.into()));

        if lines.len() > area.height as usize {
            lines.truncate(area.height as usize - 1);
            lines.push(("and more".to_owned(), palette::MUTED.into()));
        }
        let block = area.centred(area.width, lines.len() as i32);
        for (index, (line, ink)) in (0..).zip(&lines) {
            surface.centre(block.row(index), line, *ink);
        }
    }
}

impl Screen for GuesserScreen {
    fn title(&self) -> String {
        "Twenty questions".to_owned()
    }

    fn status(&self) -> String {
        let count = self.guesser.table().animals().len();
        super::status(
            count,
            self.file.chosen_path().unwrap_or("your table".as_ref()),
        )
    }

    fn hints(&self) -> Vec<Hint> {
        Conversation::hints(self.speech().controls)
    }

    fn takes_question_mark(&self) -> bool {
        matches!(
            self.speech().controls,
            Controls::Text(_) | Controls::YesNoOrNotSure
        )
    }

    fn draw(&mut self, surface: &mut Surface) {
        let speech = self.speech();
        let panel = self.conversation.draw(surface, &speech);
        let pitch = if surface.area().is_large() { 2 } else { 1 };

        let is_in_round = self.guesser.prompt() != Asking::Play;
        let title = match self.outcome {
            _ if is_in_round => "What it might be",
            Some(_) => "What surprised me",
            None => "How to play",
        };
        let inside = chrome::frame(surface, panel, title, palette::LINE).inset(pitch, 1);
        match is_in_round {
            true => self.draw_race(surface, inside, pitch),
            false => self.draw_notes(surface, inside),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.conversation.handle(input, self.speech().controls) {
            None => Flow::Stay,
            Some(Heard::Help) => Flow::Help,
            Some(Heard::Quit) => Flow::Leave,
            Some(Heard::Answer(answer)) => super::after_saving(self.answer(answer)),
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.leaders.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.leaders.advance(elapsed);
    }

    fn close(&mut self) -> Result<()> {
        self.save()
    }
}
