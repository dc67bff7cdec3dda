//! The replay of a solve, with a chart of how far from the goal each move left it.

use std::time::Duration;

use parlour_play::slide::replay::{Command, KEYS, SlideReplay, View};

use super::board::BoardView;
use super::{chart, numbers};
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Button, Hint, Input, KeyTable, Surface, palette, text, widgets};

pub struct SlideReplayScreen {
    replay: SlideReplay,
    /// Where the chart was last drawn. A click on it goes to that move.
    chart: Area,
}

impl SlideReplayScreen {
    pub fn new(replay: SlideReplay) -> Self {
        Self {
            replay,
            chart: Area::default(),
        }
    }
}

/// Each column stands for one or more moves, and is red if any of them lost ground.
fn draw_chart(surface: &mut Surface, mut area: Area, view: &View) {
    let (review, moves) = (view.review, view.solve.moves().len());
    let ruler = area.take_bottom(1);
    let highest = (0..=moves).filter_map(|made| review.distance(made)).max();
    let columns = area.width.max(1) as usize;

    for column in 0..columns {
        let first = column * moves / columns;
        let mut span = first..((column + 1) * moves / columns).max(first + 1);
        if let Some((distance, highest)) = review.distance(span.end).zip(highest) {
            let colour = match span.any(|index| review.lost_ground(index)) {
                true => palette::RED,
                false => palette::LINE,
            };
            let share = distance as f64 / highest.max(1) as f64;
            chart::bar(surface, area, (column as i32, 1), share, colour);
        }
    }
    widgets::progress(
        surface,
        ruler,
        view.made as u64,
        moves as u64,
        palette::GOLD,
    );
}

impl Screen for SlideReplayScreen {
    fn title(&self) -> String {
        "Slide replay".to_owned()
    }

    fn status(&self) -> String {
        self.replay.view().review.summary()
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.replay.view();
        let mut body = surface.area().inset(2, 0);
        let board_rows = view.board.size().height as i32;
        let mut below = body.take_bottom((body.height / 3).min(body.height - board_rows).max(6));

        let marks = [
            (view.mistake(), palette::RED),
            (view.better(), palette::GREEN),
        ];
        let marks = marks.map(|(mark, colour)| mark.map(|(cell, way)| (cell, way, colour)));
        let marks = Vec::from_iter(marks.into_iter().flatten());
        body.take_top(i32::from(body.height > board_rows));
        let board_view = BoardView::fit_numbers(body, view.board);
        numbers::draw(surface, board_view, view.board, view.colours, &marks);

        let comment = view.comment();
        surface.centre(below.take_top(1), &comment.text, comment.tone);
        let distance = view.review.distance(view.made);
        let stats = [
            (
                "Move",
                format!("{} of {}", view.made, view.solve.moves().len()),
            ),
            ("Fewest to go", text::or_dash(distance)),
            ("Time", text::time_or_dash(view.time())),
            ("Speed", format!("{}%", view.speed)),
        ];
        widgets::stats(surface, below.take_top(1), &stats);

        self.chart = below;
        draw_chart(surface, below, &view);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) => KEYS.command(key),
            Input::Click(place, Button::Left) | Input::Drag(place, Button::Left)
                if self.chart.contains(place) =>
            {
                let moves = self.replay.view().solve.moves().len() as u64;
                Some(Command::Seek(
                    widgets::progress_at(self.chart, place, moves) as usize,
                ))
            }
            _ => None,
        };
        command.map_or(Flow::Stay, |command| Ok(self.replay.apply(command)).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.replay.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.replay.advance(elapsed);
    }
}
