//! Twenty questions, with the leading candidates beside the owl.

use std::time::Duration;

use anyhow::Result;
use parlour_animals::{Action, Guesser, MAX_TURNS, Prompt, Quiz, Table, TableWarning};
use parlour_play::animals::conversation::Controls;
use parlour_play::animals::guesser::{
    GuesserGame, LEADERS_HIDDEN, NO_SURPRISES, Phase, RULES, View, explain,
};
use parlour_play::animals::leaders::Leaders;

use super::conversation::{Answer, Conversation};
use super::{leaders, owl};
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Hint, Ink, Input, Surface, palette, text, widgets};

pub struct GuesserScreen {
    game: GuesserGame,
    conversation: Conversation,
}

impl GuesserScreen {
    pub fn new(game: GuesserGame) -> Self {
        Self {
            game,
            conversation: Conversation::new(),
        }
    }

    /// Draws the launcher's preview: the owl, part of the way to guessing a tiger.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let (table, mut leaders) = (Table::starter(), Leaders::default());
        let tiger = table.find_animal("tiger").unwrap_or(0);
        let mut guesser = Guesser::new(table.clone());
        guesser.apply(Action::Yes);

        while let Prompt::Question(text) = guesser.prompt()
            && guesser.leaders(1)[0].chance < 0.3
        {
            let question = table.questions().iter().position(|known| known == text);
            let is_yes =
                question.and_then(|question| table.chance_of_yes(tiger, question)) > Some(0.5);
            guesser.apply(if is_yes { Action::Yes } else { Action::No });
            leaders.follow(&guesser);
        }
        leaders.advance(Duration::MAX);

        let spacing = if area.height > 28 { 2 } else { 1 };
        let below = owl::draw_above(surface, area, 5 * spacing);
        leaders::draw(surface, below, &leaders, spacing);
        Ok(())
    }

    fn controls(&self) -> Controls {
        self.game.view().speech.controls
    }
}

fn draw_turn_and_leaders(surface: &mut Surface, mut area: Area, view: &View, spacing: i32) {
    let taken = view.guesser.turns_taken();
    let mut heading = area.take_top(2).row(0);
    let mut place = heading.take_right(MAX_TURNS as i32).corner();
    widgets::stat(
        surface,
        heading.corner(),
        "Turn",
        view.turn(),
        palette::GOLD,
    );

    for turn in 0..MAX_TURNS {
        match turn <= taken {
            true => surface.put(place, '●', palette::GOLD),
            false => surface.put(place, '·', palette::MUTED),
        }
        place = place.moved(1, 0);
    }
    match view.leaders {
        Some(leaders) => leaders::draw(surface, area, leaders, spacing),
        None => surface.centre(area.centred(area.width, 1), LEADERS_HIDDEN, palette::MUTED),
    }
}

/// The paragraphs that the panel shows between rounds. Each is a list of texts with their styles.
fn notes(view: &View) -> Vec<Vec<(String, Ink)>> {
    let plain = |words: &str| vec![(words.to_owned(), palette::TEXT.into())];
    let warnings = view.guesser.table().warnings();
    let warn =
        |warning: &TableWarning| vec![(format!("Warning: {warning}"), palette::ORANGE.into())];

    match view.guesser.surprises() {
        _ if view.phase == Phase::Waiting && !warnings.is_empty() => {
            warnings.iter().take(10).map(warn).collect()
        }
        _ if view.phase == Phase::Waiting => RULES.map(plain).into(),
        [] => vec![plain(NO_SURPRISES)],
        surprises => Vec::from_iter(surprises.iter().map(|surprise| {
            vec![
                (surprise.question.clone(), Ink::bold(palette::GOLD)),
                (explain(surprise), palette::TEXT.into()),
            ]
        })),
    }
}

fn draw_notes(surface: &mut Surface, area: Area, view: &View) {
    let wrap = |(words, ink): (String, Ink)| {
        let lines = text::wrapped(&words, area.width, 5);
        lines.into_iter().map(move |line| (line, ink))
    };
    let paragraphs = notes(view)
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

impl Screen for GuesserScreen {
    fn title(&self) -> String {
        "Twenty questions".to_owned()
    }

    fn status(&self) -> String {
        let view = self.game.view();
        let name = if view.file.is_players_own() {
            "your table".to_owned()
        } else {
            view.file.name()
        };
        super::status(view.guesser.table().animals().len(), &name)
    }

    fn hints(&self) -> Vec<Hint> {
        Conversation::hints(self.controls())
    }

    fn takes_question_mark(&self) -> bool {
        matches!(self.controls(), Controls::Text(_) | Controls::WithDoubt)
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.game.view();
        let panel = self.conversation.draw(surface, &view.speech);
        let spacing = if surface.area().is_large() { 2 } else { 1 };

        let inside = widgets::frame(surface, panel, view.title(), palette::LINE).inset(spacing, 1);
        match view.phase {
            Phase::InRound => draw_turn_and_leaders(surface, inside, &view, spacing),
            _ => draw_notes(surface, inside, &view),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.conversation.handle(input, self.controls()) {
            None => Flow::Stay,
            Some(Answer::Command(command)) => self.game.apply(command).into(),
            Some(Answer::Text(text)) => self.game.say(text).into(),
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.game.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
    }

    fn close(&mut self) -> Result<()> {
        self.game.close()
    }
}
