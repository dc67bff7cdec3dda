//! A bot in a sandbox: its host, the run that judges its news, the grading and the watching.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use parlour_judge::{Game, Outcome, Verdict};
use parlour_play::bots::Command;
use parlour_play::judging::{BotHost, Grading, Run, RunWatch, SeedRange, Settings};

const TICK: Duration = Duration::from_millis(100);

/// Lets `bot` do what it likes with its host, and judges all the news that it has sent.
fn play(game: Game, seed: u64, bot: impl FnOnce(&mut BotHost)) -> Run {
    let settings = Settings::usual(game);
    let run = Rc::new(RefCell::new(Run::new(&settings, seed).unwrap()));
    let listener = Rc::clone(&run);

    let send = move |news: &[u8]| listener.borrow_mut().hear(news);
    bot(&mut BotHost::new(&settings, seed, send).unwrap());

    let mut run = Rc::into_inner(run).unwrap().into_inner();
    while run.is_behind() {
        run.advance(Duration::ZERO);
    }
    run
}

/// Waits for as long as it takes the run to give up on a silent bot.
fn waited_out(mut run: Run) -> Run {
    for _ in 0..200 {
        run.advance(TICK);
    }
    run
}

/// Plays navigate as the built-in `sweep` does, and prints each of its answers.
fn sweep(host: &mut BotHost) {
    let mut heading = "up";
    loop {
        let input = String::from_utf8(host.read()).unwrap();
        if !input.contains("\"turn\"") {
            return host.exit(0);
        }

        let is = |field: &str| input.contains(&format!("\"{field}\":true"));
        let answer = if is("on_target") {
            "stop"
        } else if is("right") {
            "right"
        } else {
            if !is(heading) {
                heading = if heading == "up" { "down" } else { "up" };
            }
            heading
        };
        host.write_errors(format!("{answer}\n").as_bytes());
        host.write_output(format!("{answer}\n").as_bytes());
    }
}

fn outcome(run: &Run) -> &Outcome {
    run.outcome().expect("the run should be over")
}

#[test]
fn a_hosted_bot_gets_the_score_of_the_built_in_that_plays_alike() {
    let settings = Settings::usual(Game::Navigate);
    let mut grading = Grading::new(Game::Navigate, SeedRange::USUAL);

    while let Some(seed) = grading.next_seed() {
        grading.add(&play(Game::Navigate, seed, sweep));
    }
    assert!(!grading.have_rivals_caught_up());
    while let Some((name, seed)) = grading.next_rival_run() {
        grading.add_rival_run(settings.play_built_in(name, seed).unwrap());
    }

    assert!(grading.have_rivals_caught_up());
    assert!(
        grading
            .runs()
            .all(|run| run.outcome.score == run.best_score)
    );
    let rows = grading.ranking();
    let ranks = Vec::from_iter(rows.iter().map(|row| (row.rank, row.name.as_str())));
    assert_eq!(ranks, [(1, "Your bot"), (1, "best"), (3, "random")]);
    assert_eq!(
        (&*rows[0].solved, &*rows[0].mean_score),
        ("100/100", "100.4")
    );
}

#[test]
fn a_bot_that_falls_silent_keeps_its_moves_and_its_last_words() {
    let mut run = play(Game::Mouse, 1, |host| {
        host.write_output(b"moveForward\n");
        assert_eq!(host.read(), b"ack\n");
        host.write_errors(b"here goes\n");
    });

    // A sleeping computer does not use up the turn.
    run.advance(Duration::from_secs(3600));
    assert_eq!(run.outcome(), None);

    let run = waited_out(run);
    assert!(outcome(&run).detail.contains("no move for 1000 ms"));
    assert_eq!(outcome(&run).error_lines, ["here goes"]);
}

#[test]
fn a_flood_of_errors_is_thinned_but_its_end_is_kept() {
    let run = play(Game::Slide, 1, |host| {
        let line = "x".repeat(99) + "\n";
        for _ in 0..1000 {
            host.write_errors(line.repeat(1000).as_bytes());
        }
        host.write_errors(b"ValueError: at last\n");
        host.exit(1);
    });
    assert!(outcome(&run).detail.ends_with("ValueError: at last"));
}

#[test]
fn a_host_says_when_the_judge_has_stopped_listening() {
    let run = play(Game::Navigate, 1, |host| {
        host.read();
        host.add_time(Duration::from_millis(2999));
        assert!(!host.is_over());
        host.add_time(Duration::from_millis(1));
        assert!(host.is_over());
        assert_eq!(host.read(), b"");
    });
    assert_eq!(outcome(&run).verdict, Verdict::Timeout);
}

#[test]
fn news_that_makes_no_sense_is_a_crash() {
    for news in [
        &b""[..],
        b"\x01\x63",
        b"\xff\xff\xff\xff\x0f",
        &[0; 1 << 20],
    ] {
        let mut run = Run::new(&Settings::usual(Game::Pacman), 1).unwrap();
        run.hear(news);
        assert_eq!(outcome(&waited_out(run)).verdict, Verdict::Crashed);
    }
}

#[test]
fn grading_stops_once_after_three_timeouts_in_a_row() {
    let mut grading = Grading::new(Game::Navigate, SeedRange::USUAL);
    let add = |grading: &mut Grading, bot: fn(&mut BotHost)| {
        let seed = grading.next_seed().unwrap();
        grading.add(&waited_out(play(Game::Navigate, seed, bot)));
        grading.reason_to_stop().is_some()
    };

    let silent: fn(&mut BotHost) = |_| {};
    let stops = [silent, silent, sweep, silent, silent, silent].map(|bot| add(&mut grading, bot));
    assert_eq!(stops, [false, false, false, false, false, true]);
    assert_eq!(grading.ranking()[0].other_verdicts, "5 timeout");

    grading.resume();
    assert_eq!([silent; 4].map(|bot| add(&mut grading, bot)), [false; 4]);
}

#[test]
fn a_watch_shows_the_game_that_was_judged_a_step_at_a_time() {
    let run = play(Game::Navigate, 7, sweep);
    let mut watch = RunWatch::new(&Settings::usual(Game::Navigate), 1).unwrap();
    watch.show(7, run.transcript().clone()).unwrap();

    for _ in 0..2 {
        for steps in 1..=3 {
            watch.apply(Command::Step).unwrap();
            assert_eq!(watch.error_lines().len(), steps);
        }
        watch.skip_to_end();
        while watch.wake_after().is_some() {
            watch.advance(Duration::ZERO);
        }
        assert_eq!(watch.outcome(), run.outcome());
        watch.apply(Command::Restart).unwrap();
    }
}
