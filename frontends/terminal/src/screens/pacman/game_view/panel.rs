//! The score, the lives and the ghosts' states, beside the maze.

use parlour_core::Direction;
use parlour_pacman::{Fruit, Game};
use parlour_play::pacman::sprites::{RESTING_MOUTH_OPENING, ghost_sprite};
use parlour_play::pacman::words::{credit, ghost_state};

use crate::screens::pacman::board::{self, Sprite, Zoom, ghost_colour};
use crate::ui::{Area, Ink, Surface, font, palette, text, widgets};

/// The most important figures in one line, for when there is no room for the panel.
pub fn summary(game: &Game) -> String {
    let god_mode = if game.is_god_mode() { "God mode  " } else { "" };
    let (score, lives, level) = (game.score(), game.lives(), game.level_number());
    let credit = credit(game.level())
        .map(|credit| format!(" {credit}"))
        .unwrap_or_default();
    format!(
        "{god_mode}Score {score}  Lives {lives}  Seed {}  Level {level}{credit}",
        game.seed()
    )
}

pub fn draw(surface: &mut Surface, area: Area, zoom: Zoom, game: &Game, best: Option<u64>) {
    let is_large = zoom.has_sprites();
    // The columns and rows from one sprite to the next.
    let (across, down) = match zoom {
        Zoom::Pixels => (9, 5),
        Zoom::SmallPixels => (7, 3),
        _ => (3, 2),
    };
    let mut column = area;
    column.take_left((across + 1) / 2);
    column.take_top(i32::from(zoom == Zoom::Pixels));
    let mut surface = surface.within(column);

    widgets::stat(
        &mut surface,
        column.take_top(1).corner(),
        "Score",
        game.score(),
        palette::GOLD,
    );
    if is_large {
        let corner = column.take_top(3).corner().to_pixel().moved(0, 1);
        font::draw(
            &mut surface,
            corner,
            &game.score().to_string(),
            1,
            &[palette::GOLD],
        );
        column.take_top(1);
    }
    if let Some(best) = best {
        widgets::stat(
            &mut surface,
            column.corner(),
            "High score",
            best.max(game.score()),
            palette::TEXT,
        );
    }
    column.take_top(2);

    widgets::stat(
        &mut surface,
        column.take_top(1).corner(),
        "Lives",
        game.lives(),
        palette::TEXT,
    );
    let mut row = column.take_top(down + i32::from(is_large));
    row.take_top(i32::from(is_large));
    for life in 0..(game.lives().min(8) as i32).min(row.width / across) {
        let sprite = Sprite::Pacman {
            heading: Direction::Right,
            mouth_opening: RESTING_MOUTH_OPENING,
        };
        board::draw_sprite_at(
            &mut surface,
            row.corner().moved(life * across, 0),
            sprite,
            zoom,
        );
    }

    draw_level(&mut surface, column.take_top(5), zoom, game);
    for ghost in game.ghosts() {
        let mut row = column.take_top(down);
        board::draw_sprite_at(
            &mut surface,
            row.take_left(across).corner(),
            ghost_sprite(game, ghost),
            zoom,
        );

        let mut words = row.row(i32::from(is_large));
        surface.left(
            words.take_left(7),
            ghost.name.name(),
            Ink::bold(ghost_colour(ghost.name)),
        );
        surface.left(words, ghost_state(ghost.state), palette::MUTED);
    }

    if game.is_god_mode() {
        surface.left(
            column,
            " God mode ",
            Ink::bold(palette::BACKGROUND).on(palette::GOLD),
        );
    }
}

fn draw_level(surface: &mut Surface, mut area: Area, zoom: Zoom, game: &Game) {
    let level = game.level();
    let fruit = area.take_right(match zoom {
        Zoom::Pixels => 12,
        Zoom::SmallPixels => 8,
        _ => 4,
    });
    board::draw_sprite_at(
        surface,
        fruit.corner().moved(1, 0),
        Sprite::Fruit(Fruit::of_level(game.level_number())),
        zoom,
    );

    let end = widgets::stat(
        surface,
        area.corner(),
        "Level",
        game.level_number(),
        palette::TEXT,
    );
    surface.text(
        end,
        &format!(", {}", text::capitalised(game.difficulty().name())),
        palette::MUTED,
    );
    surface.left(area.row(1), level.title(), palette::TEXT);
    surface.left(
        area.row(2),
        &credit(level).unwrap_or_default(),
        palette::MUTED,
    );

    let eaten = game.pellets_eaten();
    widgets::progress(
        surface,
        area.row(3),
        eaten.into(),
        (eaten + game.pellets_left()).into(),
        board::PELLET_COLOUR,
    );
}
