//! A booklet: its mazes, and which of them go on each page.

mod cover;
mod pages;
mod warnings;

use std::cell::OnceCell;
use std::iter;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use kurbo::{Rect, Size};
use parlour_core::Rng;

use crate::draw::scale_to_fit;
use crate::grading::Grader;
use crate::mould::Mould;
use crate::paper::Binding;
use crate::stencil::Stencil;
use crate::{Format, Options, Page, Paper, PrintError, Puzzle, font};

/// A limit on all the cells of a booklet, and so on its time and memory.
pub const MAX_CELLS_IN_ALL: usize = 12_000_000;
const MAX_TITLE_LENGTH: usize = 120;
const SOLUTIONS_PER_PAGE: usize = 4;

/// A booklet of mazes. Each is made when it is first needed, so one page of a thousand is quick.
pub struct Booklet {
    options: Options,
    /// One for each grid that is used.
    graders: Vec<Grader>,
    seeds: Vec<u64>,
    puzzles: Vec<OnceCell<Puzzle>>,
}

/// What a page shows. Mazes are numbered from 0.
enum Contents {
    Cover,
    Mazes(Range<usize>),
    Solutions(Range<usize>),
}

impl Booklet {
    /// Checks all the options, so that nothing but a file's format can be refused later.
    pub fn new(mut options: Options) -> Result<Self, PrintError> {
        options.check()?;
        if let Some(title) = &mut options.title {
            *title = font::checked(title, "title", MAX_TITLE_LENGTH)?;
        }
        let stencil = options.outline.as_ref().map(Stencil::of);
        let stencil = stencil.transpose()?.map(Arc::new);

        if let Some(stencil) = stencil.as_ref().filter(|stencil| stencil.is_wide()) {
            options.paper = paper_for(stencil, &options);
        }

        let count = options.count();
        let room = options.paper.frames(options.per_page, Binding::None)[0].maze;
        let mut graders: Vec<Grader> = Vec::new();
        for &grid in &options.grids {
            if graders.iter().all(|grader| grader.grid() != grid) {
                let (stencil, aspect) = (stencil.clone(), aspect_for(room));
                let mould = Mould {
                    grid,
                    stencil,
                    aspect,
                };
                graders.push(Grader::new(mould, &options, room)?);
            }
        }

        let booklet = Self {
            seeds: seeds_from(options.seed).take(count).collect(),
            options,
            graders,
            puzzles: vec![OnceCell::new(); count],
        };
        let cells = |index| {
            booklet
                .grader(index)
                .likely_cells(booklet.options.level_at(index))
        };
        match (0..count).map(cells).sum::<f64>() > MAX_CELLS_IN_ALL as f64 {
            true => Err(PrintError::TooManyCells),
            false => Ok(booklet),
        }
    }

    /// The number of mazes.
    pub fn maze_count(&self) -> usize {
        self.puzzles.len()
    }

    /// The maze at `index`, counting from 0.
    ///
    /// # Panics
    ///
    /// If there is no such maze.
    pub fn puzzle(&self, index: usize) -> &Puzzle {
        self.puzzles[index].get_or_init(|| {
            self.grader(index)
                .make(self.options.level_at(index), self.seeds[index])
        })
    }

    /// The number of pages, with the cover and the solutions.
    pub fn page_count(&self) -> usize {
        self.contents().count()
    }

    /// The page at `index`, counting from 0, if there is one.
    pub fn page(&self, index: usize) -> Option<Page> {
        let contents = self.contents().nth(index)?;
        Some(self.draw_page(index, &contents))
    }

    /// The indexes of the mazes that are on the page at `index`, as puzzles or as solutions.
    pub fn mazes_on(&self, index: usize) -> Range<usize> {
        match self.contents().nth(index) {
            Some(Contents::Mazes(mazes) | Contents::Solutions(mazes)) => mazes,
            _ => 0..0,
        }
    }

    /// The booklet as a file. `observer` hears of each page before it is drawn, and can cancel.
    pub fn write(
        &self,
        format: Format,
        mut observer: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, PrintError> {
        let mut report = |page| match observer(page) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(PrintError::from(parlour_maze::MazeError::Cancelled)),
        };
        let mut only_page = |name| match self.maze_count() {
            1 => report(0).map(|()| self.draw_alone()),
            _ => Err(PrintError::OneMazeOnly(name)),
        };

        match format {
            Format::Svg => Ok(only_page("an SVG")?.to_svg().into_bytes()),
            Format::Png => only_page("a PNG")?.to_png(),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                let pages = self.contents().enumerate();
                crate::format::pdf::write(
                    self.options.title.as_deref().unwrap_or("Mazes"),
                    pages.map(|(index, contents)| {
                        report(index).map(|()| self.draw_page(index, &contents))
                    }),
                )
            }
        }
    }

    fn grader(&self, index: usize) -> &Grader {
        let grid = self.options.grids[index % self.options.grids.len()];
        let grader = self.graders.iter().find(|grader| grader.grid() == grid);
        grader.expect("every grid in the list has a grader")
    }

    fn contents(&self) -> impl Iterator<Item = Contents> {
        let count = self.maze_count();
        let in_groups = move |size: usize| {
            (0..count)
                .step_by(size)
                .map(move |first| first..count.min(first + size))
        };

        let cover = self.options.title.as_ref().map(|_| Contents::Cover);
        let mazes = in_groups(self.options.per_page).map(Contents::Mazes);
        let solutions = in_groups(SOLUTIONS_PER_PAGE).filter(|_| self.options.solutions);
        cover
            .into_iter()
            .chain(mazes)
            .chain(solutions.map(Contents::Solutions))
    }
}

/// The seed of each maze. The first is the booklet's own, and the others are drawn from it, so that
/// booklets with neighbouring seeds share no maze. They are short enough to be exact in any JSON.
fn seeds_from(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = Rng::new(seed);
    iter::once(seed).chain(iter::repeat_with(move || rng.next_u64() >> 20))
}

/// The paper, turned on its side if it may be and if that makes a wide shape clearly larger.
fn paper_for(stencil: &Stencil, options: &Options) -> Paper {
    let scale = |paper: Paper| {
        let room = paper.frames(options.per_page, Binding::None)[0].maze;
        scale_to_fit(
            Size::new(stencil.aspect(), 1.0),
            stencil.is_sideways(),
            room,
        )
    };
    let turned = options.paper.turned();
    turned
        .filter(|&turned| scale(turned) > 1.15 * scale(options.paper))
        .unwrap_or(options.paper)
}

/// The proportions of a plain maze in `room`. There are only a few, so that a seed gives the same
/// mazes on papers that are much alike, such as A4 and letter.
fn aspect_for(room: Rect) -> f64 {
    match room.width() / room.height() {
        ..0.92 => 0.78,
        ..1.3 => 1.15,
        _ => 1.7,
    }
}
