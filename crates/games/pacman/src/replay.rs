use crate::recording::Input;
use crate::{Events, Game, Phase, Recording};

/// To make seeking quick, a replay keeps copies of the game, called keyframes. There are about a
/// thousand at most, and they are at least ten seconds apart.
const MAX_KEYFRAMES: u64 = 1000;
const MIN_KEYFRAME_TICKS: u64 = 600;

/// Plays back a [`Recording`], and can jump forwards or back to any tick.
#[derive(Clone, Debug)]
pub struct Replay {
    inputs: Vec<Input>,
    length: u64,
    /// A copy of the game from every `interval` ticks, as far as the replay has been played.
    keyframes: Vec<Game>,
    interval: u64,
    game: Game,
}

impl Replay {
    /// A replay at the start of `recording`.
    pub fn new(recording: &Recording) -> Self {
        let end = recording.game();
        let inputs = recording.inputs().to_vec();

        let mut game = end.again(end.seed());
        for &(_, action) in inputs.iter().take_while(|(tick, _)| *tick == 0) {
            game.apply(action);
        }

        Self {
            inputs,
            length: end.ticks(),
            keyframes: vec![game.clone()],
            interval: MIN_KEYFRAME_TICKS.max(end.ticks() / MAX_KEYFRAMES),
            game,
        }
    }

    /// The game at the present tick, after the actions of that tick.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of ticks in the recording.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Goes on by one tick, and tells what happened in it. At the end it does nothing.
    pub fn tick(&mut self) -> Events {
        if self.game.ticks() >= self.length {
            return Events::default();
        }
        let events = self.game.tick();

        let now = self.game.ticks();
        for &(_, action) in &self.inputs[self.inputs_by(now - 1)..self.inputs_by(now)] {
            self.game.apply(action);
        }
        if now == self.keyframes.len() as u64 * self.interval {
            self.keyframes.push(self.game.clone());
        }
        events
    }

    /// Goes to `tick`, forwards or back, or to the end if that comes first.
    ///
    /// Going further than ever before means playing every tick on the way. Any other jump is quick,
    /// because it starts from a saved copy of the game.
    pub fn seek(&mut self, tick: u64) {
        let tick = tick.min(self.length);

        let latest = (self.keyframes.len() - 1).min((tick / self.interval) as usize);
        let keyframe = &self.keyframes[latest];
        if !(keyframe.ticks()..=tick).contains(&self.game.ticks()) {
            self.game.clone_from(keyframe);
        }

        for keyframe in self.keyframes.len() as u64..=tick / self.interval {
            self.play_to(keyframe * self.interval);
            self.keyframes.push(self.game.clone());
        }
        self.play_to(tick);
    }

    /// How many of the inputs were made at or before the tick `time`.
    fn inputs_by(&self, time: u64) -> usize {
        self.inputs.partition_point(|&(tick, _)| tick <= time)
    }

    fn play_to(&mut self, end: u64) {
        let due = self.inputs_by(self.game.ticks())..self.inputs_by(end);

        for &(tick, action) in &self.inputs[due] {
            run_to(&mut self.game, tick);
            self.game.apply(action);
        }
        run_to(&mut self.game, end);
    }
}

/// Plays until the game's tick count reaches `tick`, or the game is over.
fn run_to(game: &mut Game, tick: u64) {
    while game.ticks() < tick && game.phase() != Phase::GameOver {
        game.tick();
    }
}
