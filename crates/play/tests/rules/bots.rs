//! The pace at which a bot is watched. Bots that are programs are tested in the terminal.

use parlour_core::Size;
use parlour_judge::referee::{MouseReferee, NavigateReferee, PacmanReferee};
use parlour_judge::{Bot, Limits};
use parlour_maze::mouse::CONTEST_CELLS;
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Game, Playlist};
use parlour_play::bots::{BotWatch, Command, Setup, Watchable};
use parlour_play::mouse::{Scoreboard, read_maze};
use parlour_play::words::Tone;

use crate::error_of;
use crate::time::Wait;

fn watching<R: Watchable + 'static>(referee: fn(u64) -> R) -> BotWatch<R> {
    let setup = Setup {
        bot: Bot::built_in("best"),
        seed: 1,
        limits: Limits::default(),
        referee: Box::new(move |seed| Ok(referee(seed))),
    };
    BotWatch::new(setup).unwrap()
}

#[test]
fn a_bot_is_paused_stepped_hurried_and_given_the_next_seed() {
    let mut watch =
        watching(|seed| NavigateReferee::new(Course::new(seed, Course::DEFAULT_SIZE).unwrap()));

    let commands = [
        Command::Pause,
        Command::Step,
        Command::Pause,
        Command::Speed(1),
        Command::Seed(1),
    ];
    let moves = commands.map(|command| {
        watch.apply(command).unwrap();
        watch.wait(0.5);
        watch.view().game.referee().run().moves().len()
    });
    assert_eq!(moves, [0, 1, 11, 31, 20]);
    assert_eq!(watch.view().seed, 2);
}

#[test]
fn a_finished_game_gives_its_verdict_and_sleeps() {
    let mut watch = watching(|seed| {
        PacmanReferee::new(Game::new(&Playlist::built_in(), Difficulty::Easy, seed))
    });
    watch.apply(Command::Speed(2)).unwrap();
    watch.wait(60.0);

    let message = watch.view().message.unwrap();
    assert!(message.text.starts_with("Solved: it cleared"));
    assert_eq!((message.tone, watch.wake_after()), (Tone::Won, None));
}

#[test]
fn a_mouse_goes_on_to_finish_after_a_reset() {
    let mut watch = BotWatch::new(Setup::best_mouse(CONTEST_CELLS, 1)).unwrap();
    watch.wait(2.0);
    watch.apply(Command::Reset).unwrap();
    assert!(watch.view().game.referee().mouse().is_reset_pending());

    watch.apply(Command::Speed(3)).unwrap();
    watch.wait(9.0);
    assert_eq!(watch.view().message.unwrap().tone, Tone::Won);
}

#[test]
fn a_mouse_has_a_score_only_after_its_first_run() {
    let mut watch = BotWatch::new(Setup::best_mouse(CONTEST_CELLS, 1)).unwrap();
    watch.wait(1.0);
    assert_eq!(Scoreboard::of(watch.view().game.referee()).score, None);

    watch.wait(120.0);
    let game = watch.view().game;
    let score = Scoreboard::of(game.referee()).score;
    assert_eq!(score, game.outcome().unwrap().score);
}

#[test]
fn a_bookmark_brings_back_a_long_game_with_its_reset_speed_and_pause() {
    let start = || BotWatch::new(Setup::best_mouse(Size::new(32, 32), 1)).unwrap();
    let mut watch = start();
    watch.apply(Command::Speed(1)).unwrap();
    watch.wait(8.0);
    watch.apply(Command::Reset).unwrap();
    watch.apply(Command::Step).unwrap();

    let mut again = start();
    again.return_to(watch.bookmark());
    assert!(again.wake_after().is_some(), "it takes more than a frame");
    again.wait(1.0);

    let state = |watch: &BotWatch<MouseReferee>| {
        let (view, referee) = (watch.view(), watch.view().game.referee());
        let mouse = (referee.place(), referee.mouse().tally().clone());
        (mouse, view.steps_a_second, view.is_paused, watch.bookmark())
    };
    assert_eq!(state(&again), state(&watch));
    assert!(again.view().game.referee().mouse().is_reset_pending());
}

#[test]
fn a_mouses_maze_is_read_from_text_but_not_from_a_picture() {
    let text = b"o---o---o\n|       |\no   o---o\n|       |\no---o---o\n";
    let maze = read_maze("maze.txt", text).unwrap();
    assert_eq!(maze.cells().unwrap(), Size::new(2, 2));

    let error = error_of(read_maze("maze.png", b"\x89PNG\r\n\x1a\n"));
    assert!(error.starts_with("it is a picture, and not"), "{error}");
}
