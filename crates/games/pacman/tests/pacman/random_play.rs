//! What must hold on any level, whatever the player does.

use parlour_core::{Direction, Point, Rng, Size};
use parlour_pacman::{
    Action, ActorView, Cell, Difficulty, Game, GhostState, Level, Phase, Playlist, generate,
};

use crate::{layout, random_steer, started};

/// A playable jumble of cells, with open edges, rooms, dead ends and sealed cells.
fn jumble(rng: &mut Rng) -> Playlist {
    let cells: Vec<Cell> = "wwwwwww     sssSSgfp"
        .chars()
        .filter_map(Cell::from_char)
        .collect();
    loop {
        let mut level = Level::blank(Size::new(rng.between(1, 14), rng.between(1, 10))).unwrap();
        for point in level.size().points() {
            level.set_cell(point, *rng.choose(&cells).unwrap());
        }
        if let Ok(playlist) = Playlist::new([level]) {
            return playlist;
        }
    }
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

#[test]
fn nobody_enters_a_wall_and_no_ghost_is_stranded() {
    let mut rng = Rng::new(1);
    for round in 0..300 {
        let mut game = Game::new(
            &jumble(&mut rng),
            Difficulty::ALL[round % 4],
            rng.next_u64(),
        );
        game.apply(Action::ToggleGodMode);
        // For each ghost, the ticks of play since it last moved with a body.
        let mut idle = [0; 4];

        for _ in 0..3000 {
            if let Some(action) = random_steer(&mut rng) {
                game.apply(action);
            }
            game.tick();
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
}

#[test]
fn he_never_swaps_places_with_a_ghost_unharmed() {
    let mut rng = Rng::new(2);
    for round in 0..400 {
        let row = format!("%P{}G.%", " ".repeat(rng.between(1, 12)));
        let mut game = started(layout(&[&row]), Difficulty::ALL[round % 4]);

        while game.phase() == Phase::Playing {
            if let Some(action) = random_steer(&mut rng) {
                game.apply(action);
            }
            game.tick();
            let pacman = game.pacman().position.0;
            assert!(game.ghosts().all(|ghost| ghost.actor.position.0 > pacman));
        }
        assert_eq!(game.phase(), Phase::Dying);
    }
}

#[test]
fn no_touch_goes_unnoticed() {
    let mut rng = Rng::new(3);
    for round in 0..300 {
        let mut game = Game::new(&jumble(&mut rng), Difficulty::ALL[round % 4], 1);
        for _ in 0..1500 {
            if let Some(action) = random_steer(&mut rng) {
                game.apply(action);
            }
            let was_playing = game.phase() == Phase::Playing;
            game.tick();
            if !was_playing || game.phase() != Phase::Playing {
                continue;
            }

            let (x, y) = game.pacman().position;
            for ghost in game
                .ghosts()
                .filter(|ghost| ghost.state != GhostState::Eyes)
            {
                let (ghost_x, ghost_y) = ghost.actor.position;
                assert!((x - ghost_x).abs() + (y - ghost_y).abs() > 0.59);
            }
        }
    }
}

#[test]
fn running_to_the_next_cell_is_only_ticking() {
    let mut rng = Rng::new(4);
    for round in 0..100 {
        let mut running = Game::new(&jumble(&mut rng), Difficulty::ALL[round % 4], 1);
        let mut ticking = running.clone();

        for _ in 0..200 {
            let action = Action::Steer(Direction::ALL[rng.below(4)]);
            running.apply(action);
            ticking.apply(action);

            running.run_to_next_cell();
            while ticking.ticks() < running.ticks() {
                ticking.tick();
            }
            assert_eq!(running, ticking);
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
