//! Watching a recorded game.

use std::time::Duration;

use parlour_core::Direction;
use parlour_pacman::{Recording, Replay, TICKS_PER_SECOND};

use super::TICK_RATES;
use super::game_view::GameView;
use crate::screens::{Flow, Screen};
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Playback, Surface, chrome, palette,
    text,
};

const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
/// The ticks wound through in a frame, times the level's cells, all of which a ghost may search.
const WINDING_WORK: u64 = 20_000_000;

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Skip(i64),
    Step(i64),
    Faster,
    Slower,
    Targets,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char(' '), Action::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Action::Skip(-SKIP_TICKS)), (Key::Arrow(Direction::Right), Action::Skip(SKIP_TICKS))], ["←→", "seek", "Five seconds back or on, or click the bar"]),
    Binding::new(&[(Key::Char('.'), Action::Step(1)), (Key::Char(','), Action::Step(-1))], [", .", "step", "One tick back or on"]),
    Binding::new(&[(Key::Home, Action::Skip(i64::MIN)), (Key::End, Action::Skip(i64::MAX))], ["Home End", "", "To the start or the end"]),
    Binding::new(&[(Key::Char('+'), Action::Faster), (Key::Char('='), Action::Faster), (Key::Char('-'), Action::Slower)], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Char('t'), Action::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct ReplayScreen {
    replay: Replay,
    playback: Playback,
    view: GameView,
    /// The latest tick that has been shown. Any before it is reached at once.
    furthest: u64,
    /// The tick being wound to, when it is too far off to reach in one frame.
    winding_to: Option<u64>,
    bar: Area,
}

impl ReplayScreen {
    pub fn new(recording: &Recording) -> Self {
        Self {
            replay: Replay::new(recording),
            playback: Playback::new(TICK_RATES, TICKS_PER_SECOND),
            view: GameView::default(),
            furthest: 0,
            winding_to: None,
            bar: Area::default(),
        }
    }

    fn is_at_end(&self) -> bool {
        self.replay.game().ticks() == self.replay.length()
    }

    fn seek(&mut self, tick: u64) {
        let cells = self.replay.game().level().size().area() as u64;
        let wanted = tick.min(self.replay.length());
        let reached = wanted.min(self.furthest + WINDING_WORK / cells);

        self.replay.seek(reached);
        self.furthest = self.furthest.max(reached);
        self.winding_to = (reached < wanted).then_some(wanted);
    }

    fn skip(&mut self, ticks: i64) {
        self.seek(self.replay.game().ticks().saturating_add_signed(ticks));
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Pause if self.is_at_end() => {
                self.seek(0);
                self.playback.is_paused = false;
            }
            Action::Pause if self.winding_to.is_some() => {
                self.winding_to = None;
                self.playback.is_paused = true;
            }
            Action::Pause => self.playback.toggle_pause(),
            Action::Skip(ticks) => self.skip(ticks),
            Action::Step(ticks) => {
                self.playback.is_paused = true;
                self.skip(ticks);
            }
            Action::Faster => self.playback.change_speed(1),
            Action::Slower => self.playback.change_speed(-1),
            Action::Targets => self.view.shows_targets = !self.view.shows_targets,
            Action::Quit => return Flow::Leave,
        }
        Flow::Stay
    }

    fn draw_timeline(&mut self, surface: &mut Surface, mut row: Area) {
        let (now, length) = (self.replay.game().ticks(), self.replay.length());
        let clock =
            |ticks: u64| text::clock(Duration::from_secs(ticks / u64::from(TICKS_PER_SECOND)));

        let state = if self.is_at_end() {
            "The end".to_owned()
        } else if self.winding_to.is_some() {
            "Winding".to_owned()
        } else if self.playback.is_paused {
            "Paused".to_owned()
        } else {
            let speed = f64::from(self.playback.rate()) / f64::from(TICKS_PER_SECOND);
            format!("▶ {speed}×")
        };
        surface.left(row.take_left(8), &state, Ink::bold(palette::GOLD));

        let times = format!("{} / {}", clock(now), clock(length));
        surface.right(
            row.take_right(2 * text::width(&clock(length)) + 4),
            &times,
            palette::MUTED,
        );
        self.bar = row;
        chrome::progress(surface, row, now, length, palette::GOLD);
    }
}

impl Screen for ReplayScreen {
    fn title(&self) -> String {
        "Replay".to_owned()
    }

    fn status(&self) -> String {
        self.view.status(self.replay.game())
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut body = surface.area();
        self.draw_timeline(surface, body.take_bottom(1).inset(1, 0));
        self.view
            .draw_with_panel(surface, body, self.replay.game(), None);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) => {
                return KEYS
                    .action(key)
                    .map_or(Flow::Stay, |action| self.act(action));
            }
            Input::Click(place, Button::Left) | Input::Drag(place, Button::Left)
                if self.bar.contains(place) =>
            {
                self.seek(chrome::progress_at(self.bar, place, self.replay.length()));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        if self.winding_to.is_some() {
            return Some(Duration::from_millis(1));
        }
        self.playback.wake_after().filter(|_| !self.is_at_end())
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(tick) = self.winding_to {
            self.seek(tick);
        } else if !self.is_at_end() {
            let ticks = self.playback.steps(elapsed);
            self.skip(ticks.into());
        }
    }
}
