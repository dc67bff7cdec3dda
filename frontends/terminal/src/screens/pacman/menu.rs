//! The menu, beside which the game plays itself on the chosen level.

mod logo;

use std::time::Duration;

use parlour_play::pacman::loader;
use parlour_play::pacman::menu::{
    self, Choice, Command, Dialog, KEYS, PacmanMenu, SCORE_KEYS, View,
};

use super::game_view::{GameView, Layout};
use super::{loading, scores};
use crate::screens::{Flow, Screen};
use crate::ui::{Hint, Input, Item, KeyTable, Menu, Surface, text};

pub struct MenuScreen {
    model: PacmanMenu,
    menu: Menu,
    /// The place in the open dialog's list.
    dialog_menu: Menu,
    game_view: GameView,
}

impl MenuScreen {
    pub fn new(model: PacmanMenu) -> Self {
        Self {
            model,
            menu: Menu::default(),
            dialog_menu: Menu::default(),
            game_view: GameView::default(),
        }
    }

    fn handle_menu(&mut self, input: Input) -> Flow {
        let picked = self.menu.handle(input, self.model.view().choices.len());
        self.model.highlight(self.menu.chosen());
        if picked.is_none() {
            return Flow::Stay;
        }
        self.dialog_menu = Menu::default();
        self.model.apply(Command::Pick).into()
    }
}

fn items(view: &View) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    let mut last_group = None;

    for choice in view.choices {
        let heading = choice.group().filter(|_| choice.group() != last_group);
        last_group = choice.group();
        let detail = match choice {
            Choice::Difficulty => text::capitalised(view.difficulty.name()),
            Choice::Practice => if view.is_practice { "On" } else { "Off" }.to_owned(),
            _ => String::new(),
        };
        items.push(Item {
            heading,
            ..Item::new(choice.label(), detail)
        });
    }
    items
}

impl Screen for MenuScreen {
    fn title(&self) -> String {
        "Pac-Man".to_owned()
    }

    fn status(&self) -> String {
        let view = self.model.view();
        if let Some(warning) = view.warning {
            return text::shortened(&format!("Warning: {warning}"), 58);
        }
        if view.is_practice {
            return "Practice: rewind and slow motion, but no score".to_owned();
        }
        menu::describe(view.difficulty).to_owned()
    }

    fn hints(&self) -> Vec<Hint> {
        match self.model.view().dialog {
            None => KEYS.hints(),
            Some(Dialog::Loading(picker)) => picker.keys().hints(),
            Some(Dialog::LoadingReplay(_)) => loader::KEYS.hints(),
            Some(Dialog::Scores(..)) => SCORE_KEYS.hints(),
        }
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (body, view) = (surface.area(), self.model.view());
        let layout = Layout::new(surface, body, view.demo, true);
        self.game_view.shows_targets = view.shows_targets;
        self.game_view
            .draw(surface, layout.maze, layout.zoom, view.demo);

        if let Some(mut panel) = layout.panel {
            panel.take_left(if layout.zoom.has_sprites() { 2 } else { 1 });
            logo::draw(surface, &mut panel, layout.zoom);

            let items = items(&view);
            let spacing = if panel.height >= 2 * items.len() as i32 + 4 {
                2
            } else {
                1
            };
            self.menu.draw(surface, panel, &items, spacing);
        }

        match view.dialog {
            None => {}
            Some(Dialog::Loading(picker)) => {
                loading::draw_picker(surface, body, picker, &mut self.dialog_menu)
            }
            Some(Dialog::LoadingReplay(loader)) => loading::draw_progress(surface, body, loader),
            Some(Dialog::Scores(tables, shown)) => {
                let chosen = Some(self.dialog_menu.chosen());
                scores::draw(surface, body, tables.get(*shown), chosen, tables.len() > 1);
            }
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match (self.model.view().dialog, input) {
            (Some(Dialog::Loading(picker)), _) => {
                loading::picker_command(picker, &mut self.dialog_menu, input).map(Command::Loading)
            }
            (Some(Dialog::LoadingReplay(_)), Input::Key(key)) => {
                loader::KEYS.command(key).map(Command::Loading)
            }
            (Some(Dialog::Scores(..)), Input::Key(key))
                if let Some(command) = SCORE_KEYS.command(key) =>
            {
                self.dialog_menu = Menu::default();
                Some(command)
            }
            (Some(Dialog::Scores(..)), Input::Click(..)) => Some(Command::CloseDialog),
            (Some(Dialog::Scores(tables, shown)), _) => {
                let count = tables.get(*shown).map_or(0, |table| table.lines.len());
                self.dialog_menu
                    .handle(input, count)
                    .map(Command::WatchScore)
            }
            (Some(_), _) => None,
            (None, Input::Key(key)) if let Some(command) = KEYS.command(key) => Some(command),
            (None, _) => return self.handle_menu(input),
        };
        command.map_or(Flow::Stay, |command| self.model.apply(command).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.model.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.model.advance(elapsed);
    }

    fn resume(&mut self) {
        self.model.resume();
    }
}
