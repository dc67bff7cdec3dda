//! The pace at which a bot is watched. Bots that are programs are tested in the terminal.

use parlour_judge::referee::{NavigateReferee, PacmanReferee};
use parlour_judge::{Bot, Limits};
use parlour_maze::mouse::CONTEST_CELLS;
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Game, Playlist};
use parlour_play::bots::{BotWatch, Command, Setup, Watchable};
use parlour_play::words::Tone;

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
