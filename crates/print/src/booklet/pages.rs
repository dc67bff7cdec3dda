//! Drawing a page of mazes or of solutions.

use std::ops::Range;

use kurbo::{Circle, Point, Rect, Shape};
use parlour_maze::Difficulty;

use super::{Booklet, Contents, SOLUTIONS_PER_PAGE, cover};
use crate::draw::{self, Placement};
use crate::font::{CAPITAL_HEIGHT, Lettering};
use crate::page::{BLACK, Page, TOLERANCE};
use crate::paper::{Binding, Frame, MM};

const PAGE_NUMBER_SIZE: f64 = 8.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Maze,
    Solution,
}

impl Booklet {
    pub(super) fn draw_page(&self, index: usize, contents: &Contents) -> Page {
        // The first page is a right-hand one.
        let binding = match (self.page_count(), index % 2) {
            (1, _) => Binding::None,
            (_, 0) => Binding::Left,
            _ => Binding::Right,
        };
        let (kind, mazes, per_page) = match contents {
            Contents::Cover => return cover::draw(self),
            Contents::Mazes(mazes) => (Kind::Maze, mazes, self.options.per_page),
            Contents::Solutions(mazes) => (Kind::Solution, mazes, SOLUTIONS_PER_PAGE),
        };

        let paper = self.options.paper;
        let mut page = Page::new(paper.size(), name_of(kind, mazes));
        for (maze, frame) in mazes.clone().zip(paper.frames(per_page, binding)) {
            self.draw_in_frame(&mut page, kind, maze, frame);
        }

        if binding != Binding::None {
            let content = paper.content(binding);
            let foot = Point::new(content.center().x, content.y1);
            page.text(&(index + 1).to_string(), PAGE_NUMBER_SIZE, foot, 0.5);
        }
        page
    }

    /// The only maze, as a picture. That has no cover and no back pages, so the title goes at the
    /// foot, and the solution is drawn on the maze.
    pub(super) fn draw_alone(&self) -> Page {
        let kind = match self.options.solutions {
            true => Kind::Solution,
            false => Kind::Maze,
        };
        let paper = self.options.paper;
        let mut page = Page::new(paper.size(), name_of(kind, &(0..1)));
        self.draw_in_frame(&mut page, kind, 0, paper.frames(1, Binding::None)[0]);

        if let Some(title) = &self.options.title {
            let content = paper.content(Binding::None);
            let size = (content.width() / Lettering::new(title).width()).min(5.0 * MM);
            page.text(title, size, Point::new(content.center().x, content.y1), 0.5);
        }
        page
    }

    fn draw_in_frame(&self, page: &mut Page, kind: Kind, index: usize, frame: Frame) {
        let puzzle = self.puzzle(index);
        let placement = Placement::new(puzzle, frame.maze);
        let name = name_of(kind, &(index..index + 1));

        match kind {
            Kind::Maze => {
                draw_heading(
                    page,
                    frame.heading,
                    &name,
                    Some(puzzle.difficulty().level()),
                );
                draw::maze(page, puzzle, placement);
            }
            Kind::Solution => {
                draw_heading(page, frame.heading, &name, None);
                draw::solution(page, puzzle, placement);
            }
        }
    }
}

fn name_of(kind: Kind, mazes: &Range<usize>) -> String {
    let (first, last) = (mazes.start + 1, mazes.end);
    match (kind, first == last) {
        (Kind::Maze, true) => format!("Maze {first}"),
        (Kind::Maze, false) => format!("Mazes {first} to {last}"),
        (Kind::Solution, true) => format!("Solution to Maze {first}"),
        (Kind::Solution, false) => format!("Solutions to Mazes {first} to {last}"),
    }
}

/// Writes `name` at the left, and shows any `level` as a row of dots at the right.
fn draw_heading(page: &mut Page, band: Rect, name: &str, level: Option<usize>) {
    let room = band.width() * if level.is_some() { 0.5 } else { 1.0 };
    let size = (0.56 * band.height()).min(room / Lettering::new(name).width());
    let baseline = band.y0 + CAPITAL_HEIGHT * size;
    page.text(name, size, Point::new(band.x0, baseline), 0.0);

    let Some(level) = level else {
        return;
    };
    let spacing = (0.52 * size).min(0.045 * band.width());
    let radius = 0.32 * spacing;
    for dot in 1..=Difficulty::MAX_LEVEL {
        let x = band.x1 - spacing / 2.0 - spacing * (Difficulty::MAX_LEVEL - dot) as f64;
        let circle = Circle::new((x, (band.y0 + baseline) / 2.0), radius).to_path(TOLERANCE);
        if dot <= level {
            page.area(circle.clone());
        }
        page.line(circle, 0.25 * radius, BLACK);
    }
}
