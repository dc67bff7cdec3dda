//! Watching bots.

use anyhow::Result;
use parlour_core::Size;
use parlour_judge::referee::{MazeReferee, PacmanReferee, SlideReferee};
use parlour_judge::{Bot, Limits};
use parlour_maze::mouse::CONTEST_CELLS;
use parlour_pacman::{Difficulty, Game, Playlist};
use parlour_play::bots::Setup;

use super::TestWindow;
use crate::screens::{BotScreen, MazeBotView, MouseBotView, PacmanBotView, SlideBotView};

fn setup<R>(bot: Bot, referee: impl Fn(u64) -> Result<R> + 'static) -> Setup<R> {
    Setup {
        bot,
        seed: 1,
        limits: Limits::default(),
        referee: Box::new(referee),
    }
}

fn in_a_maze(bot: Bot) -> TestWindow {
    let referee = |seed| {
        Ok(MazeReferee::new(parlour_maze::generate(
            Size::new(6, 4),
            seed,
        )?)?)
    };
    TestWindow::new(|_| BotScreen::new(MazeBotView, setup(bot, referee), None).unwrap())
}

#[test]
fn an_answer_is_paused_stepped_and_played_to_the_end() {
    let mut window = in_a_maze(Bot::built_in("best"));
    window.press(" ").wait(5.0).shows("Paused").shows("Moves 0");
    window
        .press("s")
        .comes_to_show("Moves 1 ")
        .press("s")
        .wait(5.0)
        .shows("Moves 2 ");
    window
        .press(" ")
        .wait(9.0)
        .comes_to_show("Solved: it reached the goal");
    assert_eq!(window.stack.wake_after(), None);
    window.press("n").shows("Seed 2").shows("Moves 0");
}

#[test]
fn a_slide_bot_makes_the_picture_whole() {
    let setup = setup(Bot::built_in("best"), |_| {
        Ok(SlideReferee::new("1 2 3/0 4 5".parse()?)?)
    });
    let mut window =
        TestWindow::new(|_| BotScreen::new(SlideBotView::new(None, None), setup, None).unwrap());
    window
        .shows(" 5 ")
        .press("s")
        .comes_to_show("Moves 1")
        .lacks("Solved");
    window
        .press(" ")
        .wait(2.0)
        .comes_to_show("Solved")
        .shows("LL")
        .lacks(" 5 ");
}

#[test]
fn a_pacman_bot_clears_the_level() {
    let referee = |seed| {
        Ok(PacmanReferee::new(Game::new(
            &Playlist::built_in(),
            Difficulty::Easy,
            seed,
        )))
    };
    let setup = setup(Bot::built_in("best"), referee);
    let mut window =
        TestWindow::new(|_| BotScreen::new(PacmanBotView::default(), setup, None).unwrap());
    window
        .shows("Score 0")
        .press("++")
        .shows("240 ticks")
        .wait(60.0)
        .shows("Solved: it cleared");
}

#[test]
fn a_contest_maze_shows_whole_with_what_the_mouse_draws() {
    let setup = Setup::best_mouse(CONTEST_CELLS, 1);
    let mut window =
        TestWindow::new(|_| BotScreen::new(MouseBotView::default(), setup, None).unwrap());
    insta::assert_snapshot!(window.wait(2.0).press("t").text());
    window
        .press("x")
        .shows("Reset is pressed")
        .press("+++")
        .wait(9.0)
        .shows("Solved");
}

#[cfg(unix)]
#[test]
fn a_failure_opens_the_pane_with_the_advice_and_the_errors() {
    let mut window = in_a_maze(
        "sh -c 'echo thinking >&2; echo hello; cat'"
            .parse()
            .unwrap(),
    );
    window
        .lacks("Standard error")
        .press("s")
        .comes_to_show("Protocol");
    insta::assert_snapshot!(window.text());
    window.press("e").lacks("Standard error");
}

#[cfg(unix)]
#[test]
fn keys_work_while_a_bot_hangs() {
    let mut window = in_a_maze("sleep 600".parse().unwrap());
    window
        .wait(0.1)
        .comes_to_show("Waiting for the bot")
        .press("+")
        .shows("60 moves a second");
    assert!(!window.press("q").stack.is_open());
}
