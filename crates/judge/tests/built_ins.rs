//! The built-in bots, and what is made of their results.

use std::time::Duration;

use parlour_core::Size;
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{Bot, Game, Junit, Limits, Match, Outcome, Referee, Standings, Verdict};
use parlour_maze::mouse::{Finish, Mouse, contest_maze};
use parlour_maze::{Generator, Maze};
use parlour_navigate::{Course, Run, Sweep};
use parlour_pacman::{Difficulty, Playlist};
use parlour_slide::Shuffle;

fn play<R: Referee>(referee: R, bot: &str, seed: u64) -> (Outcome, Match<R>) {
    let mut game = Match::start(referee, &Bot::built_in(bot), seed, Limits::default()).unwrap();
    (game.finish(), game)
}

fn mouse_in(maze: Maze, finish: Finish) -> MouseReferee {
    MouseReferee::new(Mouse::new(maze, finish).unwrap())
}

fn pacman(difficulty: Difficulty, seed: u64) -> PacmanReferee {
    PacmanReferee::new(parlour_pacman::Game::at_pace(
        &Playlist::built_in(),
        difficulty,
        Difficulty::Normal,
        seed,
    ))
}

#[test]
fn a_navigator_plays_the_same_through_messages() {
    for number in 1..=10 {
        let course = Course::new(number, Course::DEFAULT_SIZE).unwrap();
        let mut direct = Run::new(course.clone());
        direct.finish(&mut Sweep::default());

        let (outcome, game) = play(NavigateReferee::new(course), "best", number);
        assert_eq!(outcome.verdict, Verdict::Solved);
        assert_eq!(game.referee().run().moves(), direct.moves());
    }
}

#[test]
fn best_is_optimal_in_maze_and_slide_and_random_is_legal() {
    fn check<R: Referee + Clone>(referee: R, seed: u64) {
        let (best, game) = play(referee.clone(), "best", seed);
        assert_eq!(best.verdict, Verdict::Solved);
        assert_eq!(
            best.score,
            game.referee().optimal().map(|moves| moves as f64)
        );

        let (random, _) = play(referee, "random", seed);
        assert!(
            random.verdict == Verdict::Solved || random.score == Some(10_000.0),
            "{random:?}"
        );
        assert!(random.score >= best.score);
    }

    for seed in 1..=5 {
        let maze = Generator::new(Size::new(9, 7), seed)
            .braid(0.5)
            .generate()
            .unwrap();
        check(MazeReferee::new(maze).unwrap(), seed);
        check(
            SlideReferee::new(Shuffle::Uniform.board(Size::new(4, 2), seed).unwrap()).unwrap(),
            seed,
        );
    }
}

#[test]
fn the_best_mouse_races_without_a_crash_and_beats_a_cell_by_cell_run() {
    for seed in 1..=6 {
        let maze = contest_maze(Size::new(12, 10), seed).unwrap();
        let half_steps = MazeReferee::new(maze.clone()).unwrap().optimal().unwrap();

        let (outcome, game) = play(mouse_in(maze, Finish::Centre), "best", seed);
        let tally = game.referee().mouse().tally();
        assert_eq!(
            (outcome.verdict, game.referee().crashes()),
            (Verdict::Solved, 0)
        );
        assert_eq!(
            tally.best_run,
            Some(tally.current_run),
            "its last run is its best"
        );
        assert!(tally.current_run.effective_distance < half_steps as f64);
    }
}

#[test]
fn the_best_mouse_finds_marked_goals_and_gives_up_on_a_sealed_centre() {
    let sealed: Maze = "o---o---o---o\n|         G |\no   o---o   o\n|   |   |   |\no   o---o   o\n|   |       |\no---o---o---o\n".parse().unwrap();
    let (outcome, _) = play(mouse_in(sealed.clone(), Finish::Centre), "best", 1);
    assert_eq!(
        (outcome.verdict, outcome.score),
        (Verdict::Failed, Some(2000.0))
    );
    assert!(outcome.detail.contains("exited") && outcome.detail.contains("--finish marked"));
    assert!(outcome.detail.contains("walled off"));

    for bot in ["best", "random"] {
        assert_eq!(
            play(mouse_in(sealed.clone(), Finish::Marked), bot, 1)
                .0
                .verdict,
            Verdict::Solved
        );
    }
    let (outcome, _) = play(
        mouse_in(sealed, Finish::Centre).with_max_moves(50),
        "random",
        1,
    );
    assert!(outcome.detail.contains("stopped after 50 moves"));
}

#[test]
fn cleverer_ghosts_take_more_lives_at_the_same_speed() {
    let results = Difficulty::ALL.map(|difficulty| {
        let games = (1..=40).map(|seed| play(pacman(difficulty, seed), "best", seed));
        games.fold((0, 0), |(cleared, lives), (outcome, game)| {
            (
                cleared + u32::from(outcome.verdict == Verdict::Solved),
                lives + game.referee().pacman().lives(),
            )
        })
    });
    assert!(results[1].0 >= 36, "{results:?}");
    assert!(
        results.is_sorted_by(|easier, harder| easier.1 > harder.1),
        "{results:?}"
    );
    assert_eq!(
        play(pacman(Difficulty::Normal, 1), "random", 1).0.verdict,
        Verdict::Failed
    );
}

fn outcome(verdict: Verdict, score: f64) -> Outcome {
    let mut outcome = Outcome::not_started("a <b>, \"c\"\u{1b}");
    (outcome.verdict, outcome.score) = (verdict, Some(score));
    outcome
}

#[test]
fn the_ranking_goes_by_runs_solved_and_then_by_score() {
    let ranking = |game| {
        let mut standings = Standings::new(
            game,
            ["=quit", "slow", "fast", "also fast"].map(String::from),
        );
        standings.add(0, &outcome(Verdict::Failed, 0.0));
        for (bot, score) in [(1, 9.0), (2, 5.0), (3, 5.0)] {
            standings.add(bot, &outcome(Verdict::Solved, score));
        }
        let mut csv = Vec::new();
        standings.write_csv(&mut csv).unwrap();
        String::from_utf8(csv).unwrap()
    };

    assert_eq!(
        ranking(Game::Maze),
        "name,rank,runs,solved,failed,timeout,crashed,protocol,mean_score,first_failure\n\
         fast,1,1,1,0,0,0,0,5.00,\n\
         also fast,1,1,1,0,0,0,0,5.00,\n\
         slow,3,1,1,0,0,0,0,9.00,\n\
         '=quit,4,1,0,1,0,0,0,,\"a <b>, \"\"c\"\"^[\"\n"
    );
    assert!(
        ranking(Game::Pacman)
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("slow,1,")
    );
}

#[test]
fn junit_escapes_what_a_bot_says() {
    let mut junit = Junit::default();
    junit.add("a&b", "seed 1", &outcome(Verdict::Solved, 1.0), "");
    junit.add("other", "seed 1", &outcome(Verdict::Solved, 1.0), "");
    junit.add("a&b", "seed 2", &outcome(Verdict::Protocol, 1.0), "x && y");
    let xml = junit.to_string();

    assert!(
        xml.contains("<testsuite name=\"a&amp;b\" tests=\"2\" failures=\"1\""),
        "{xml}"
    );
    assert!(
        xml.contains("type=\"protocol\" message=\"a &lt;b&gt;, &quot;c&quot;^[\">x &amp;&amp; y<"),
        "{xml}"
    );
}

#[test]
fn steps_are_taken_up_to_the_count_or_the_end() {
    let referee = MazeReferee::new("@@@@@\n@S@G@\n@   @\n@@@@@".parse().unwrap()).unwrap();
    let mut game = Match::start(referee, &Bot::built_in("best"), 1, Limits::default()).unwrap();

    assert_eq!(game.take_steps(3, Duration::MAX), 3);
    assert_eq!((game.referee().moves().len(), game.outcome()), (3, None));
    assert_eq!(game.take_steps(3, Duration::MAX), 1);
    assert_eq!(game.outcome().unwrap().verdict, Verdict::Solved);
}
