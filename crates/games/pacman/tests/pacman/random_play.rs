//! What must hold on any level, whatever the player does.

use parlour_core::{Point, Size};
use parlour_pacman::{
    Action, ActorView, Cell, Difficulty, Events, Game, GhostState, Level, Phase, Playlist, generate,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{any_difficulty, any_steer, frantic_keys, layout, started};

/// A game on a jumble of cells, with open edges, rooms, dead ends and sealed cells.
fn jumbled_game() -> impl Strategy<Value = Game> {
    let kinds = Vec::from_iter("wwwwwww     sssSSgfp".chars().filter_map(Cell::from_char));
    let cells = prop::collection::vec(select(kinds), 14 * 10);
    let parts = (
        1..=14_usize,
        1..=10_usize,
        cells,
        any_difficulty(),
        any::<u64>(),
    );

    parts.prop_filter_map("unplayable", |(width, height, cells, difficulty, seed)| {
        let mut level = Level::blank(Size::new(width, height)).unwrap();
        for (point, cell) in level.size().points().zip(cells) {
            level.set_cell(point, cell);
        }
        Some(Game::new(&Playlist::new([level]).ok()?, difficulty, seed))
    })
}

fn tick_with(game: &mut Game, key: Option<Action>) {
    if let Some(action) = key {
        game.apply(action);
    }
    game.tick();
}

fn assert_on_floor(actor: ActorView, level: &Level) {
    let (size, (x, y)) = (level.size(), actor.position);
    let wrap = |value: f32, side: usize| (value as i32).rem_euclid(side as i32) as usize;

    for (x, y) in [(x.floor(), y.floor()), (x.ceil(), y.ceil())] {
        let point = Point::new(wrap(x, size.width), wrap(y, size.height));
        assert!(
            !level.cell(point).is_wall(),
            "{actor:?} is in a wall of\n{level}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn nobody_enters_a_wall_and_no_ghost_is_stranded(
        mut game in jumbled_game(),
        keys in frantic_keys(3000),
    ) {
        game.apply(Action::ToggleGodMode);
        // For each ghost, the ticks of play since it last moved with a body.
        let mut idle = [0; 4];

        for key in keys {
            tick_with(&mut game, key);
            assert_on_floor(game.pacman(), game.level());

            for (ghost, idle) in game.ghosts().zip(&mut idle) {
                assert_on_floor(ghost.actor, game.level());

                let is_sealed = game.level().ways(ghost.actor.cell).is_empty();
                let is_about = ghost.actor.is_moving && ghost.state != GhostState::Eyes;
                *idle += u32::from(game.phase() == Phase::Playing);
                if is_sealed || is_about || game.phase() == Phase::Ready {
                    *idle = 0;
                }
                assert!(*idle < 1500, "{ghost:?} is stranded in\n{}", game.level());
            }
        }
    }

    #[test]
    fn he_never_swaps_places_with_a_ghost_unharmed(
        gap in 1..=12_usize,
        difficulty in any_difficulty(),
        keys in frantic_keys(300),
    ) {
        let row = format!("%P{}G.%", " ".repeat(gap));
        let mut game = started(layout(&[&row]), difficulty);

        let mut keys = keys.into_iter();
        while game.phase() == Phase::Playing {
            tick_with(&mut game, keys.next().flatten());
            let pacman = game.pacman().position.0;
            prop_assert!(game.ghosts().all(|ghost| ghost.actor.position.0 > pacman));
        }
        prop_assert_eq!(game.phase(), Phase::Dying);
    }

    #[test]
    fn no_touch_goes_unnoticed(mut game in jumbled_game(), keys in frantic_keys(1500)) {
        for key in keys {
            let was_playing = game.phase() == Phase::Playing;
            tick_with(&mut game, key);
            if !was_playing || game.phase() != Phase::Playing {
                continue;
            }

            let (x, y) = game.pacman().position;
            for ghost in game.ghosts().filter(|ghost| ghost.state != GhostState::Eyes) {
                let (ghost_x, ghost_y) = ghost.actor.position;
                prop_assert!((x - ghost_x).abs() + (y - ghost_y).abs() > 0.59);
            }
        }
    }

    #[test]
    fn running_to_the_next_cell_is_only_ticking(
        mut running in jumbled_game(),
        actions in prop::collection::vec(any_steer(), 200),
    ) {
        let mut ticking = running.clone();
        for action in actions {
            running.apply(action);
            ticking.apply(action);

            let events = running.run_to_next_cell();
            let mut ticks_events = Events::default();
            while ticking.ticks() < running.ticks() {
                ticks_events += ticking.tick();
            }
            prop_assert_eq!(&running, &ticking);
            prop_assert_eq!(events, ticks_events);
        }
    }
}

#[test]
fn a_tick_allocates_nothing() {
    let levels = [Level::STANDARD_SIZE, Size::new(41, 31)].map(|size| generate(size, 1).unwrap());
    let playlist = Playlist::new(levels).unwrap();

    for difficulty in Difficulty::ALL {
        let mut game = Game::new(&playlist, difficulty, 1);
        game.apply(Action::AddLives);
        game.apply(Action::AddLives);

        while game.level_number() < 3 && game.phase() != Phase::GameOver {
            let way = crate::towards_food(&game).unwrap();
            let allocations = allocation_counter::measure(|| {
                game.apply(Action::Steer(way));
                game.run_to_next_cell();
            });
            assert_eq!(allocations.count_total, 0);
        }
        assert!(game.level_number() > 1, "the larger level was not reached");
    }
}
