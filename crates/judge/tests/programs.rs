//! Bots that are programs, well and badly behaved. They are shell scripts, so that nothing else is needed.

#![cfg(all(unix, feature = "processes"))]

use std::convert::identity;
use std::fs;
use std::process::Command;
use std::time::Duration;

use parlour_core::Size;
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{
    Bot, BotError, Game, Language, Limits, Match, Outcome, Progress, Referee, Verdict, build,
    starter,
};
use parlour_maze::mouse::{Finish, Mouse};
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Playlist};
use tempfile::TempDir;

/// A folder with a bot in it.
struct Script(TempDir);

impl Script {
    fn new(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("bot.sh"), source).unwrap();
        Self(folder)
    }

    fn start<R: Referee>(&self, referee: R, turn_ms: u64) -> Match<R> {
        let bot = "sh bot.sh".parse::<Bot>().unwrap().in_folder(self.0.path());
        Match::start(
            referee,
            &bot,
            1,
            Limits::turn(Duration::from_millis(turn_ms)),
        )
        .unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// Plays with a limit that no script here comes near unless it hangs.
fn play(referee: impl Referee, source: &str) -> Outcome {
    Script::new(source).start(referee, 20_000).finish()
}

#[track_caller]
fn assert_ends(outcome: &Outcome, verdict: Verdict, words: &str) {
    assert!(
        outcome.verdict == verdict && outcome.detail.contains(words),
        "{outcome:?}"
    );
}

fn navigate() -> NavigateReferee {
    NavigateReferee::new(Course::new(1, Size::new(7, 7)).unwrap())
}

fn maze() -> MazeReferee {
    MazeReferee::new("@@@@@\n@S@G@\n@   @\n@@@@@".parse().unwrap()).unwrap()
}

fn slide() -> SlideReferee {
    SlideReferee::new("1 2 3/0 4 5".parse().unwrap()).unwrap()
}

fn pacman(level: &str) -> PacmanReferee {
    let playlist = Playlist::new([level.parse().unwrap()]).unwrap();
    PacmanReferee::new(parlour_pacman::Game::new(&playlist, Difficulty::Normal, 1))
}

fn mouse() -> MouseReferee {
    let maze = "o---o---o---o\n|           |\no   o   o   o\n|           |\no   o   o   o\n|           |\no---o---o---o\n";
    MouseReferee::new(Mouse::new(maze.parse().unwrap(), Finish::Centre).unwrap())
}

/// The messages that a bot gets when it always gives `answer`.
fn messages(referee: impl Referee, answer: &str) -> Vec<String> {
    let script = Script::new(&format!(
        "while read -r line; do printf '%s\\n' \"$line\" >> log; case $line in *'\"turn\"'*) echo '{answer}';; esac; done"
    ));
    script.start(referee, 20_000).finish();
    script.read("log").lines().map(String::from).collect()
}

#[test]
fn version_1_of_the_protocol_is_unchanged() {
    let all = [
        messages(navigate(), " STOP "),
        messages(maze(), "drRU"),
        messages(slide(), "LL\r"),
        messages(pacman("%%%%%\n%P.o%\n%%%%%\n%G%%%\n%%%%%"), "Right"),
    ];
    let frozen = include_str!("frozen/protocol-1.txt");
    assert_eq!(all.concat().len(), frozen.lines().count());

    // A message may have gained fields, but each old one must be there with its old value.
    for (line, old) in all.concat().iter().zip(frozen.lines()) {
        let old_fields: serde_json::Map<_, _> = serde_json::from_str(old).unwrap();
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        assert!(
            old_fields
                .iter()
                .all(|(name, value)| fields[name] == *value),
            "{line}"
        );
        assert!(
            line.starts_with("{\"type\":") && !line.contains(": "),
            "{line}"
        );
    }
}

#[test]
fn wrong_answers_fail_and_say_where() {
    let answer = |letters: &str| format!("read start; read turn; echo {letters}; read end");
    assert_ends(
        &play(maze(), &answer("DL")),
        Verdict::Failed,
        "move 2, L from 1,2",
    );
    assert_ends(
        &play(maze(), &answer("DRRUD")),
        Verdict::Failed,
        "it is at 3,2",
    );
    assert_ends(&play(maze(), &answer("")), Verdict::Failed, "after 0 moves");
    assert_ends(&play(maze(), &answer("down")), Verdict::Protocol, "`down`");
    assert_ends(
        &play(slide(), &answer("R")),
        Verdict::Failed,
        "the way that the tile goes",
    );
    assert_ends(
        &play(slide(), &answer("LLR")),
        Verdict::Failed,
        "1 2 3/4 0 5",
    );
    assert_ends(
        &play(navigate(), &answer("left")),
        Verdict::Protocol,
        "one of right, up",
    );
}

#[test]
fn a_standing_pacman_is_asked_every_eight_ticks_until_the_limit() {
    let script = Script::new(
        "read start; n=0; while read line; do n=$((n + 1)); echo none; done; echo $n > lines",
    );
    let outcome = script.start(pacman("%%%%\n%P.%\n%%%%"), 20_000).finish();
    assert_ends(&outcome, Verdict::Failed, "1 pellet left after 36000 ticks");

    let (ready_ticks, end_messages) = (100, 1);
    assert_eq!(
        script.read("lines").trim().parse(),
        Ok((36_000_u32 - ready_ticks).div_ceil(8) + end_messages)
    );
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let crashed = play(navigate(), "printf 'one\\n\\033two\\n' >&2; exit 3");
    assert_ends(&crashed, Verdict::Crashed, "status 3");
    assert_eq!(crashed.error_lines, ["one", "^[two"]);

    assert_ends(&play(navigate(), "true"), Verdict::Crashed, "Keep reading");
    assert_ends(
        &play(navigate(), "kill -SEGV $$"),
        Verdict::Crashed,
        "segmentation fault",
    );
    assert_ends(
        &play(navigate(), "cat /dev/zero"),
        Verdict::Protocol,
        "newline",
    );
    assert_ends(
        &play(navigate(), "printf '\\377\\n'; cat"),
        Verdict::Protocol,
        "standard error",
    );
    assert_ends(
        &play(navigate(), "yes none"),
        Verdict::Failed,
        "limit of 980 turns",
    );

    let large = NavigateReferee::new(Course::new(1, Size::new(201, 201)).unwrap());
    assert_ends(
        &play(large, "yes none"),
        Verdict::Protocol,
        "without reading",
    );
}

#[test]
fn silence_times_out_whatever_else_goes_on() {
    for rest in [
        "sleep 600",
        "yes >&2",
        "printf up; sleep 600",
        "exec >&-; sleep 600",
    ] {
        let outcome = Script::new(&format!("echo none; {rest}"))
            .start(navigate(), 50)
            .finish();
        assert_ends(&outcome, Verdict::Timeout, "Flush");
    }
}

#[test]
fn a_step_returns_while_the_bot_is_silent_and_dropping_the_match_ends_its_children() {
    let script = Script::new("sleep 600 & echo $! >&2; wait");
    let mut game = script.start(navigate(), 600_000);
    while game.error_lines(1).is_empty() {
        assert_eq!(game.step(Duration::from_millis(5)), Progress::Waiting);
    }

    let child = game.error_lines(1).remove(0);
    let is_running = || {
        let status = fs::read_to_string(format!("/proc/{child}/stat")).unwrap_or_default();
        let is_there = Command::new("sh")
            .args(["-c", &format!("kill -0 {child}")])
            .output()
            .unwrap();
        is_there.status.success() && !status.contains(") Z")
    };
    assert!(is_running());
    drop(game);
    assert!((0..2000).any(|_| !is_running()));
}

#[test]
fn a_mouse_is_judged_however_it_ends() {
    let finish = "for c in moveForward turnRight moveForward; do echo $c; read reply; done";
    let ending = |source: &str| Script::new(source).start(mouse(), 300).finish();

    for rest in [
        "exit 1",
        "yes 'setText 0 0 x'",
        "while echo wasReset; do read reply; done",
        "yes wallFront",
    ] {
        let outcome = ending(&format!("{finish}; {rest}"));
        assert_eq!(
            (outcome.verdict, outcome.score),
            (Verdict::Solved, Some(5.5)),
            "{rest}"
        );
    }
    assert_ends(
        &play(mouse(), "yes turnLeft"),
        Verdict::Failed,
        "10000 moves",
    );
    assert_ends(&play(mouse(), "echo turnLeft"), Verdict::Failed, "exited");
    assert_ends(&play(mouse(), "exit 1"), Verdict::Crashed, "status 1");
    assert_ends(
        &ending("echo turnLeft; read reply; echo jump; read reply"),
        Verdict::Failed,
        "`jump` is not a command",
    );
}

#[test]
fn a_bot_that_cannot_start_says_why() {
    let start = |bot: &str| Match::start(navigate(), &bot.parse()?, 1, Limits::default()).map(drop);
    assert!(matches!(
        start("./no-such-bot"),
        Err(BotError::CannotStart { .. })
    ));
    assert!(matches!(start("sh 'bot"), Err(BotError::BadCommandLine(_))));
    assert!(
        start("bot.py")
            .unwrap_err()
            .to_string()
            .ends_with("'python3 bot.py'")
    );
    for name in ["\x1b[2J", "./\x1b[2J"] {
        assert!(!start(name).unwrap_err().to_string().contains('\x1b'));
    }
}

#[test]
fn a_build_reports_its_errors_and_cannot_hang() {
    let folder = tempfile::tempdir().unwrap();
    let attempt = |command, limit| build(command, folder.path(), limit);
    assert_eq!(attempt("cat; seq 100000; touch bot", Duration::MAX), Ok(()));
    assert_eq!(
        attempt("ls b* >&2; false", Duration::MAX)
            .unwrap_err()
            .error_lines,
        ["bot"]
    );
    assert_ends(
        &attempt("yes", Duration::from_millis(50)).unwrap_err(),
        Verdict::Crashed,
        "stopped",
    );
}

/// Builds a starter by the command in its handout, after a `change` to each file, and plays a game.
fn play_changed_starter(game: Game, language: Language, change: fn(String) -> String) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    for file in starter(game, language) {
        fs::write(folder.path().join(file.name), change(file.text)).unwrap();
    }
    if let Some(command) = language.build_command() {
        assert_eq!(build(command, folder.path(), Duration::MAX), Ok(()));
    }

    fn finish(referee: impl Referee, bot: &Bot) -> Outcome {
        Match::start(referee, bot, 1, Limits::turn(Duration::from_secs(20)))
            .unwrap()
            .finish()
    }
    let bot = &language
        .run_command()
        .parse::<Bot>()
        .unwrap()
        .in_folder(folder.path());
    let easy = parlour_pacman::Game::new(&Playlist::built_in(), Difficulty::Easy, 1);
    let easy = PacmanReferee::new(easy);
    match game {
        Game::Navigate => finish(navigate(), bot),
        Game::Maze => finish(maze(), bot),
        Game::Slide => finish(slide(), bot),
        Game::Mouse => finish(mouse(), bot),
        Game::Ghosts => finish(easy.with_ghosts(bot.clone()), &Bot::built_in("best")),
        _ => finish(easy, bot),
    }
}

#[test]
fn a_failed_build_gives_its_first_error() {
    let noisy = "echo note >&2; echo error: first >&2; yes error: more | head -n 20 >&2; exit 1";
    let outcome = build(noisy, &std::env::temp_dir(), Duration::MAX).unwrap_err();
    assert!(
        outcome.detail.ends_with("status 1: error: first"),
        "{outcome:?}"
    );
    assert_eq!(outcome.error_lines[..2], ["error: first", "error: more"]);
}

#[test]
#[ignore = "needs python3 and g++; .ci/run runs it"]
fn a_starter_forgives_printf_and_names_a_missing_return() {
    let printing = play_changed_starter(Game::Navigate, Language::Cpp, |text| {
        text.replace(
            "bool DoMove(MazeMove& move) {",
            "bool DoMove(MazeMove& move) { printf(\"hello\\n\");",
        )
    });
    assert!(printing.verdict == Verdict::Failed && printing.error_lines.contains(&"hello".into()));

    let silent = play_changed_starter(Game::Navigate, Language::Python, |text| {
        text.replace("return \"right\"", "return")
    });
    assert!(
        silent.error_lines.concat().contains("returned None"),
        "{silent:?}"
    );
}

#[test]
#[ignore = "needs gcc and a JDK; .ci/run runs it"]
fn c_and_java_forgive_printing_before_the_game_and_name_a_null_answer() {
    let c = play_changed_starter(Game::Navigate, Language::C, |text| {
        let printing = "int main(void) { puts(\"hello\"); fflush(stdout);";
        text.replace("int main(void) {", printing)
            .replace("return \"stop\"", "return NULL")
    });
    let java = play_changed_starter(Game::Navigate, Language::Java, |text| {
        let printing = "extends Parlour { static { System.out.println(\"hello\"); }";
        text.replace("extends Parlour {", printing)
            .replace("return \"stop\"", "return null")
    });

    for (outcome, words) in [(c, "returned NULL"), (java, "returned null")] {
        assert_ends(&outcome, Verdict::Crashed, words);
        assert_eq!(outcome.error_lines[0], "hello");
    }
}

#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn two_c_files_can_share_a_header() {
    for (game, header) in [(Game::Mouse, "mms.h"), (Game::Pacman, "parlour.h")] {
        let folder = tempfile::tempdir().unwrap();
        for file in starter(game, Language::C) {
            fs::write(folder.path().join(file.name), file.text).unwrap();
        }
        let more = format!("#include <stdio.h>\n#include \"{header}\"\n");
        fs::write(folder.path().join("more.c"), more).unwrap();

        let command = "gcc -std=c11 -Wall -Wextra -Werror -o bot bot.c more.c";
        assert_eq!(build(command, folder.path(), Duration::MAX), Ok(()));

        // The second file must not take the side pane for the real output.
        let program = folder.path().join("bot");
        let output = Command::new(program).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, node and a JDK; .ci/run runs it"]
fn all_starters_run_and_play_alike() {
    for &game in Game::WITH_GHOSTS {
        let outcomes: Vec<Outcome> = Language::ALL
            .iter()
            .map(|&language| play_changed_starter(game, language, identity))
            .collect();
        assert!(
            matches!(outcomes[0].verdict, Verdict::Solved | Verdict::Failed),
            "{outcomes:?}"
        );
        assert!(outcomes[0].score > Some(0.0), "{outcomes:?}");
        assert!(
            outcomes.iter().all(|outcome| *outcome == outcomes[0]),
            "{outcomes:?}"
        );
    }
}

#[test]
fn a_slow_program_shares_one_patience_among_all_the_steps() {
    // Each answer comes well within the patience, but twenty of them do not.
    let script = Script::new("while read message; do sleep 0.05; echo none; done");
    let mut game = script.start(navigate(), 20_000);

    assert!(game.take_steps(20, Duration::from_millis(300)) < 20);
    assert_eq!(game.outcome(), None);
    assert_eq!(game.take_steps(2, Duration::MAX), 2);
}
