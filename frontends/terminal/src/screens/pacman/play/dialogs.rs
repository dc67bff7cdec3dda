//! What can lie over a game, and how each looks.

use std::time::Duration;

use parlour_pacman::Game;

use super::DEFAULT_PLAYER;
use crate::disk::{HighScore, Saves};
use crate::screens::pacman::save_picker::SavePicker;
use crate::screens::pacman::scores;
use crate::ui::{Area, Ink, Item, Menu, Prompt, Surface, chrome, palette};

/// Each choice stands for its key.
pub const PAUSE_CHOICES: [(&str, char); 4] =
    [("Resume", 'r'), ("Save", 's'), ("Load", 'l'), ("Quit", 'q')];

const WIDTH: i32 = 26;

pub enum Dialog {
    Paused {
        menu: Menu,
        notice: Option<String>,
    },
    Saving {
        prompt: Prompt,
        is_name_taken: bool,
    },
    Loading(SavePicker),
    GameOver {
        time_left: Duration,
    },
    Naming {
        prompt: Prompt,
        place: usize,
    },
    /// With the high scores, and the player's place in them, if they entered one.
    Ended {
        table: Option<(Vec<HighScore>, Option<usize>)>,
    },
}

impl Dialog {
    pub fn paused(notice: Option<String>) -> Self {
        Self::Paused {
            menu: Menu::default(),
            notice,
        }
    }

    /// Draws the dialog over the maze, or over everything if it is a wide one.
    pub fn draw(&mut self, surface: &mut Surface, maze: Area, game: &Game, is_studying: bool) {
        let body = surface.area();
        let points = format!("{} points", game.score());

        match self {
            // Someone who pauses with the targets showing wants to see them.
            Self::Paused { notice, .. } if is_studying => {
                let news = notice
                    .as_deref()
                    .unwrap_or("Resume, Save, Load or Quit by the keys below");
                surface.centre(
                    Area { y: body.y, ..maze },
                    &format!(" Paused. {news} "),
                    Ink::bold(palette::BACKGROUND).on(palette::GOLD),
                );
            }
            Self::Paused { menu, notice } => {
                let rows = PAUSE_CHOICES.len() as i32;
                let mut inside = chrome::dialog(
                    surface,
                    maze,
                    "Paused",
                    WIDTH,
                    rows + if notice.is_some() { 2 } else { 0 },
                );
                menu.draw(
                    surface,
                    inside.take_top(rows),
                    &PAUSE_CHOICES.map(|(label, key)| Item::new(label, key)),
                    1,
                );
                if let Some(notice) = notice {
                    surface.centre(inside.row(1), notice, palette::GREEN);
                }
            }
            Self::Saving {
                prompt,
                is_name_taken,
            } => {
                let inside = chrome::dialog(surface, maze, "Save", WIDTH, 2);
                draw_name_field(surface, inside.row(0), prompt, Saves::DEFAULT_NAME);
                if *is_name_taken {
                    surface.right(inside.row(1), "replaces the old one", palette::ORANGE);
                }
            }
            Self::Loading(picker) => picker.draw(surface, body),
            Self::GameOver { .. } | Self::Ended { table: None } => {
                let inside = chrome::dialog(surface, maze, "", WIDTH, 3);
                surface.centre(inside, "GAME OVER", Ink::bold(palette::RED));
                surface.centre(inside.row(2), &points, Ink::bold(palette::GOLD));
            }
            Self::Naming { prompt, place } => {
                let inside = chrome::dialog(surface, maze, "Game over", WIDTH, 4);
                surface.centre(inside, &points, Ink::bold(palette::GOLD));
                let rank = if *place == 0 {
                    "The best ever!".to_owned()
                } else {
                    format!("Number {} of the top ten", *place + 1)
                };
                surface.centre(inside.row(1), &rank, palette::TEXT);
                draw_name_field(surface, inside.row(3), prompt, DEFAULT_PLAYER);
            }
            Self::Ended {
                table: Some((table, place)),
            } => scores::draw(surface, body, table, *place),
        }
    }
}

fn draw_name_field(surface: &mut Surface, mut row: Area, prompt: &Prompt, default: &str) {
    surface.left(row.take_left(5), "Name", palette::TEXT);
    prompt.draw(surface, row, default);
}
