//! A relayed bot is judged as a program is, from its events alone.

use std::time::Duration;

use parlour_core::Size;
use parlour_judge::BotEvent::{Exited, Ran, Reading};
use parlour_judge::referee::{MouseReferee, NavigateReferee, SlideReferee};
use parlour_judge::{Bot, BotEvent, Limits, Match, Outcome, Progress, Referee, Relay, Verdict};
use parlour_maze::mouse::{Finish, Mouse, contest_maze};
use parlour_navigate::Course;

fn output(text: &str) -> BotEvent {
    BotEvent::Output(text.into())
}

fn errors(text: &str) -> BotEvent {
    BotEvent::Errors(text.into())
}

fn milliseconds(count: u64) -> BotEvent {
    Ran(Duration::from_millis(count))
}

fn start<R: Referee>(referee: R, events: impl IntoIterator<Item = BotEvent>) -> (Match<R>, Relay) {
    let relay = Relay::new();
    events.into_iter().for_each(|event| relay.report(event));
    let bot = Bot::relayed("mine", &relay);
    let run = Match::start(referee, &bot, 1, Limits::default()).unwrap();
    (run, relay)
}

/// Plays as far as the events go. Unlike `finish`, this does not time the bot out when they end.
fn play_on(run: &mut Match<impl Referee>) -> Option<Outcome> {
    while run.step(Duration::MAX) == Progress::Moved {}
    run.outcome().cloned()
}

fn navigate() -> NavigateReferee {
    NavigateReferee::new(Course::new(1, Course::DEFAULT_SIZE).unwrap())
}

fn slide() -> SlideReferee {
    SlideReferee::new("1 2 3/4 0 6/7 5 8".parse().unwrap()).unwrap()
}

#[track_caller]
fn assert_ruling(
    referee: impl Referee,
    events: impl IntoIterator<Item = BotEvent>,
    verdict: Verdict,
    words: &str,
) {
    let outcome = play_on(&mut start(referee, events).0).expect("the events end the match");
    assert_eq!(outcome.verdict, verdict, "{outcome:?}");
    assert!(outcome.detail.contains(words), "{outcome:?}");
}

#[test]
fn the_bot_reads_each_message_and_then_the_end_of_its_input() {
    let (mut run, relay) = start(slide(), []);
    let mut read = || {
        relay.report(Reading);
        assert_eq!(play_on(&mut run), None);
        String::from_utf8(relay.take_input()).unwrap()
    };

    assert_eq!(read().lines().count(), 2);
    relay.report(output("U"));
    relay.report(output("L\n"));
    assert_eq!(
        read(),
        "{\"type\":\"end\",\"verdict\":\"solved\",\"score\":2}\n"
    );
    assert_eq!(read(), "");

    relay.report(Exited(0));
    assert_eq!(play_on(&mut run).unwrap().score, Some(2.0));
}

#[test]
fn a_last_line_needs_no_newline() {
    let events = [output("UL"), Exited(0)];
    assert_ruling(slide(), events, Verdict::Solved, "2 moves");
}

#[test]
fn only_reported_time_counts_and_each_turn_starts_afresh() {
    let events = [
        milliseconds(2999),
        output("none\n"),
        milliseconds(600),
        milliseconds(399),
    ];
    let (mut run, relay) = start(navigate(), events);
    assert_eq!(play_on(&mut run), None);
    assert_eq!(run.time_left(), Some(Duration::from_millis(1)));

    relay.report(milliseconds(1));
    relay.report(output("none\n"));
    let outcome = play_on(&mut run).unwrap();
    assert_eq!(outcome.verdict, Verdict::Timeout);
    assert!(outcome.detail.contains("1000 ms. It was still computing"));
    assert_eq!(run.time_left(), None);
}

#[test]
fn lateness_is_explained_by_what_the_bot_was_doing() {
    let unflushed = [Reading, Reading];
    assert_ruling(navigate(), unflushed, Verdict::Timeout, "It was waiting");

    let logging = [errors(&"again\n".repeat(20_000)), Ran(Duration::MAX)];
    assert_ruling(navigate(), logging, Verdict::Timeout, "It kept printing");

    let maze = contest_maze(Size::new(6, 6), 1).unwrap();
    let mouse = MouseReferee::new(Mouse::new(maze, Finish::Centre).unwrap());
    let asking = (0..3000).flat_map(|_| [output("wallLeft\n"), Reading, milliseconds(1)]);
    assert_ruling(mouse, asking, Verdict::Failed, "It kept sending");
}

#[test]
fn a_crash_quotes_the_error() {
    let events = [errors("step 1\nKeyError: 'up'\n"), Exited(1)];
    let words = "status 1. It said: KeyError: 'up'";
    assert_ruling(navigate(), events, Verdict::Crashed, words);
}

#[test]
fn the_protocol_is_enforced() {
    let endless_line = [output(&"x".repeat(70_000))];
    assert_ruling(navigate(), endless_line, Verdict::Protocol, "64 KiB");

    let large = NavigateReferee::new(Course::new(1, Size::new(200, 200)).unwrap());
    let deaf = [output(&"none\n".repeat(20_000))];
    assert_ruling(large, deaf, Verdict::Protocol, "without reading");
}

#[test]
fn errors_appear_with_the_step_in_which_they_were_printed() {
    let events = ["one\n", "two\n"].map(|note| [errors(note), output("none\n")]);
    let (mut run, relay) = start(navigate(), events.concat());

    assert_eq!(run.take_steps(1, Duration::ZERO), 1);
    assert_eq!(run.error_lines(9), ["one"]);
    assert_eq!(relay.backlog(), 2);
}

#[test]
fn finishing_does_not_wait_for_events_that_will_never_come() {
    assert_eq!(start(slide(), []).0.finish().verdict, Verdict::Timeout);

    let never_exits = [output("UL\n")];
    let outcome = start(slide(), never_exits).0.finish();
    assert_eq!(outcome.verdict, Verdict::Solved);
}
