//! Pac-Man's turns and observations.

use parlour_core::{Direction, Point};
use parlour_episode::Ending;
use parlour_episode::pacman::{Episode, Observation};
use parlour_pacman::{Difficulty, Events, Game, Playlist};
use proptest::prelude::*;
use proptest::sample::select;

/// A small level with many power pellets, so that ghosts are eaten and lives lost within a few turns.
const CROWDED: &str = "%%%%%%%%%\n%Po.o.oG%\n%o%%%%%o%\n%.o.o.oG%\n%%%%%%%%%";

fn episode_on(layout: &str, difficulty: Difficulty, seed: u64) -> Episode {
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    Episode::new(Game::new(&playlist, difficulty, seed))
}

fn tick_until_turn(episode: &mut Episode) -> Events {
    let mut events = Events::default();
    while episode.ending().is_none() && !episode.is_turn_due() {
        events += episode.tick(None);
    }
    events
}

proptest! {
    #[test]
    fn stepping_and_ticking_play_the_same_game(
        difficulty in select(&Difficulty::ALL[..]),
        seed: u64,
        ways in prop::collection::vec(prop::option::of(select(&Direction::ALL[..])), 0..150),
    ) {
        let mut stepped = episode_on(CROWDED, difficulty, seed);
        let mut ticked = stepped.clone();
        prop_assert_eq!(stepped.play_until_turn(), tick_until_turn(&mut ticked));

        for way in ways {
            prop_assert_eq!(stepped.observe(), ticked.observe());

            let mut events = ticked.tick(way);
            events += tick_until_turn(&mut ticked);
            prop_assert_eq!(stepped.step(way), events);
            prop_assert_eq!(stepped.game(), ticked.game());
        }
    }
}

#[test]
fn a_pellet_is_observed_once_and_the_last_one_ends_the_episode() {
    let mut episode = episode_on("%P. .%", Difficulty::Normal, 1);
    let eaten = [(); 3].map(|()| {
        assert_eq!(episode.ending(), None);
        episode.step(Some(Direction::Right));
        episode.observe().eaten
    });
    assert_eq!(
        eaten,
        [Some(Point::new(2, 0)), None, Some(Point::new(4, 0))]
    );
    assert_eq!(episode.ending(), Some(Ending::Solved));

    assert_eq!(episode.step(Some(Direction::Left)), Events::default());
    episode.reset(2);
    assert_eq!(
        episode.game(),
        episode_on("%P. .%", Difficulty::Normal, 2).game()
    );
}

#[test]
fn a_standing_pacman_has_a_turn_every_eight_ticks_until_the_time_is_up() {
    let mut episode = episode_on("%P .%", Difficulty::Normal, 1);
    let mut turns = 0;
    while episode.ending().is_none() {
        episode.step(None);
        turns += 1;
    }
    assert_eq!(episode.ending(), Some(Ending::OutOfTime));
    assert_eq!(episode.game().ticks(), Episode::MAX_TICKS);
    // The opening pause takes 100 ticks.
    assert_eq!(turns, (Episode::MAX_TICKS - 100).div_ceil(8));
}

#[test]
fn playing_allocates_nothing() {
    let mut episode = Episode::new(Game::new(&Playlist::built_in(), Difficulty::Hard, 1));
    let allocations = allocation_counter::measure(|| {
        while episode.ending().is_none() {
            episode.step(episode.observe().legal.first());
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn an_observation_is_serialized_as_the_judge_sends_it() {
    let mut episode = episode_on("%P.     G.%", Difficulty::Normal, 1);
    episode.step(Some(Direction::Right));

    let text = serde_json::to_string(&episode.observe()).unwrap();
    let start = r#"{"score":10,"lives":3,"pacman":{"at":[2,0],"heading":"right"},"ghosts":["#;
    let ghost = r#"{"name":"clyde","at":[8,0],"heading":"up","state":"house"}"#;
    let end =
        r#"],"eaten":[[2,0]],"fruit":null,"legal":["left","right"],"tick":108,"fright_ticks":0}"#;
    assert!(text.starts_with(start), "{text}");
    assert!(
        text.contains(r#"{"name":"clyde","at":["#) && text.ends_with(end),
        "{text}"
    );

    let read = |text: &str| serde_json::from_str::<Observation>(text).ok();
    let without_new_fields = text.replace(r#","tick":108,"fright_ticks":0"#, "");
    assert_eq!(read(&without_new_fields).map(|seen| seen.score), Some(10));
    assert_eq!(read(&text), Some(episode.observe()));
    assert_eq!(read(&text.replace(end, &format!(",{ghost}{end}"))), None);
}
