//! The dialogs that are shown over a game of Pac-Man: pause, save, load and game over.

use std::mem::{self, Discriminant};

use parlour_play::pacman::game::{Command, Mode, PacmanGame};
use parlour_play::pacman::words;
use parlour_play::stored::Saves;

use crate::screens::pacman::{loading, scores};
use crate::ui::{Area, Ink, Input, Item, Menu, Prompt, Reply, Surface, palette, widgets};

const WIDTH: i32 = 26;

/// The menu and the text field of whichever dialog the game's mode calls for.
pub struct Dialogs {
    mode: Discriminant<Mode>,
    menu: Menu,
    prompt: Prompt,
}

impl Dialogs {
    pub fn new(mode: &Mode) -> Self {
        Self {
            mode: mem::discriminant(mode),
            menu: Menu::default(),
            prompt: Prompt::new(mode.max_name_characters()),
        }
    }

    /// Resets the menu and the text field if the game has gone into another mode.
    pub fn follow(&mut self, mode: &Mode) {
        if mem::discriminant(mode) != self.mode {
            *self = Self::new(mode);
        }
    }

    /// The command that `input` stands for in the open dialog.
    pub fn handle(&mut self, input: Input, game: &mut PacmanGame) -> Option<Command> {
        let view = game.view();
        self.follow(view.mode);

        match (view.mode, input) {
            // While the ghosts' targets are shown, the pause menu is hidden and takes no input.
            (Mode::Paused { .. }, _) if !view.shows_targets => {
                let choices = game.pause_choices();
                let (_, _, command) = choices[self.menu.handle(input, choices.len())?];
                Some(command)
            }
            (Mode::Loading(picker), _) => {
                loading::picker_command(picker, &mut self.menu, input).map(Command::Loading)
            }
            (Mode::Saving { .. } | Mode::Naming { .. }, Input::Key(key)) => {
                let reply = self.prompt.handle(key);
                game.set_name(&self.prompt.text());
                Some(match reply? {
                    Reply::Accept => Command::AcceptName,
                    Reply::Cancel => Command::CancelName,
                })
            }
            _ => None,
        }
    }

    /// Draws the dialog over the maze, or over everything if it is a wide one.
    pub fn draw(&mut self, surface: &mut Surface, maze: Area, game: &PacmanGame) {
        let (view, choices) = (game.view(), game.pause_choices());
        self.follow(view.mode);
        let Self { menu, prompt, .. } = self;
        let body = surface.area();
        let points = format!("{} points", view.game.score());

        match view.mode {
            Mode::Playing if view.is_waiting => {
                let ink = Ink::bold(palette::BACKGROUND).on(palette::GOLD);
                surface.centre(Area { y: body.y, ..maze }, " Rewound. Steer to go on ", ink);
            }
            Mode::Playing => {}
            // A player who pauses with the targets showing wants to study them. So this draws one
            // line, and not a dialog that would hide them.
            Mode::Paused { notice } if view.shows_targets => {
                let news = notice
                    .as_deref()
                    .unwrap_or("Resume, Save, Load or Quit by the keys below");
                surface.centre(
                    Area { y: body.y, ..maze },
                    &format!(" Paused. {news} "),
                    Ink::bold(palette::BACKGROUND).on(palette::GOLD),
                );
            }
            Mode::Paused { notice } => {
                let rows = choices.len() as i32;
                let mut inside = widgets::dialog(
                    surface,
                    maze,
                    "Paused",
                    WIDTH,
                    rows + if notice.is_some() { 2 } else { 0 },
                );
                menu.draw(
                    surface,
                    inside.take_top(rows),
                    &choices.map(|(label, key, _)| Item::new(label, key)),
                    1,
                );
                if let Some(notice) = notice {
                    surface.centre(inside.row(1), notice, palette::GREEN);
                }
            }
            Mode::Saving { is_name_taken } => {
                let inside = widgets::dialog(surface, maze, "Save", WIDTH, 2);
                draw_name_field(surface, inside.row(0), prompt, Saves::DEFAULT_NAME);
                if *is_name_taken {
                    surface.right(inside.row(1), words::NAME_IS_TAKEN, palette::ORANGE);
                }
            }
            Mode::Loading(picker) => loading::draw_picker(surface, body, picker, menu),
            Mode::GameOver { .. } | Mode::Ended { table: None } => {
                let inside = widgets::dialog(surface, maze, "", WIDTH, 3);
                surface.centre(inside, "GAME OVER", Ink::bold(palette::RED));
                surface.centre(inside.row(2), &points, Ink::bold(palette::GOLD));
            }
            Mode::Naming { place } => {
                let inside = widgets::dialog(surface, maze, "Game over", WIDTH, 4);
                surface.centre(inside, &points, Ink::bold(palette::GOLD));
                surface.centre(inside.row(1), &words::rank(*place), palette::TEXT);
                draw_name_field(surface, inside.row(3), prompt, PacmanGame::DEFAULT_PLAYER);
            }
            Mode::Ended {
                table: Some((table, place)),
            } => scores::draw(surface, body, Some(table), *place, false),
        }
    }
}

fn draw_name_field(surface: &mut Surface, mut row: Area, prompt: &Prompt, default: &str) {
    surface.left(row.take_left(5), "Name", palette::TEXT);
    prompt.draw(surface, row, default);
}
