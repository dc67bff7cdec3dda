//! The classic game, with the path through the tree growing beside the owl.

use anyhow::Result;
use parlour_animals::Tree;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::conversation::Controls;
use parlour_play::animals::count_animals;

use super::conversation::{Answer, Conversation};
use super::{owl, path};
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Hint, Input, Surface, palette, widgets};

pub struct AnimalsScreen {
    game: ClassicGame,
    conversation: Conversation,
}

impl AnimalsScreen {
    pub fn new(game: ClassicGame) -> Self {
        Self {
            game,
            conversation: Conversation::new(),
        }
    }

    /// Draws the launcher's preview: the owl, about to guess.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let tree: Tree = "QDoes it purr?\nAdog\nAcat\n".parse()?;
        let below = owl::draw_above(surface, area, 6);
        path::draw(surface, below, &tree, &[true], true);
        Ok(())
    }

    fn controls(&self) -> Controls {
        self.game.view().speech.controls
    }
}

impl Screen for AnimalsScreen {
    fn title(&self) -> String {
        "Animals".to_owned()
    }

    fn status(&self) -> String {
        let view = self.game.view();
        super::status(count_animals(view.tree), &view.file.name())
    }

    fn hints(&self) -> Vec<Hint> {
        Conversation::hints(self.controls())
    }

    fn is_typing(&self) -> bool {
        matches!(self.controls(), Controls::Text(_))
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.game.view();
        let panel = self.conversation.draw(surface, &view.speech);

        let inside = widgets::frame(surface, panel, view.title(), palette::LINE).inset(1, 1);
        path::draw(surface, inside, view.tree, &view.path, view.is_end_shown);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.conversation.handle(input, self.controls()) {
            None => Flow::Stay,
            Some(Answer::Command(command)) => self.game.apply(command).into(),
            Some(Answer::Text(text)) => self.game.say(text).into(),
        }
    }

    fn resume(&mut self) {
        self.game.resume();
    }

    fn close(&mut self) -> Result<()> {
        self.game.close()
    }
}
