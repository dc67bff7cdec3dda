//! The worker behind the page `#/print`, which makes a booklet and lets its mazes be walked.

mod view;

use std::ops::ControlFlow;

use anyhow::Context;
use js_sys::Function;
use parlour_core::{BitGrid, Size};
use parlour_print::{Booklet, Format, Outline, Page, Walk};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::view::{PrintBoard, PrintChoices, PrintPage, PrintTrail};
use crate::address::Options;
use crate::shared::{Result, from_js, to_js};

/// A place is in the points of the board's drawing.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PrintMove {
    Step([f64; 2]),
    Drag([f64; 2]),
    Touch([f64; 2]),
    Back,
    Restore(Vec<usize>),
}

#[wasm_bindgen(js_name = printChoices)]
pub fn print_choices() -> Result<Ts<PrintChoices>> {
    to_js(PrintChoices::all())
}

/// The shape in a picture. The solver's module has the decoders, so its `silhouette` finds that.
#[wasm_bindgen]
pub struct PrintMask(BitGrid);

#[wasm_bindgen]
impl PrintMask {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize, words: Vec<u32>) -> Self {
        Self(BitGrid::from_words(Size::new(width, height), words))
    }

    pub fn booklet(&self, options: &Ts<Options>) -> Result<PrintBooklet> {
        PrintBooklet::of(&from_js(options)?, Some(&self.0))
    }
}

#[wasm_bindgen]
pub struct PrintBooklet(Booklet);

#[wasm_bindgen]
impl PrintBooklet {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        Self::of(&from_js(options)?, None)
    }

    /// The page with this `number`, counting from 1, or else the nearest that there is.
    pub fn page(&self, number: f64) -> Result<Ts<PrintPage>> {
        let (index, page) = self.nearest_page(number)?;
        to_js(PrintPage::of(&self.0, index, &page))
    }

    pub fn png(&self, number: f64) -> Result<Vec<u8>> {
        Ok(self.nearest_page(number)?.1.to_png()?)
    }

    /// The whole booklet. `progress` gets the share of its pages that are done.
    pub fn pdf(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &Function,
    ) -> Result<Vec<u8>> {
        let pages = self.0.page_count() as f64;
        Ok(self.0.write(Format::Pdf, |done| {
            // The file is still good if the progress cannot be shown.
            let _ = progress.call1(&JsValue::NULL, &(done as f64 / pages).into());
            ControlFlow::Continue(())
        })?)
    }

    /// What could not be made as it was asked for, in the whole booklet.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings(0..self.0.maze_count())
    }

    /// Starts to walk the maze with this `number`, counting from 1, or else the nearest.
    pub fn walk(&self, number: f64) -> PrintWalk {
        let count = self.0.maze_count();
        let index = nearest_index(number, count);
        let walk = Walk::new(self.0.puzzle(index).clone());
        PrintWalk { walk, index, count }
    }
}

impl PrintBooklet {
    fn of(options: &Options, mask: Option<&BitGrid>) -> Result<Self> {
        Ok(Self(Booklet::new(print_options(options, mask)?)?))
    }

    fn nearest_page(&self, number: f64) -> anyhow::Result<(usize, Page)> {
        let index = nearest_index(number, self.0.page_count());
        Ok((index, self.0.page(index).context("there is no such page")?))
    }
}

#[wasm_bindgen]
pub struct PrintWalk {
    walk: Walk,
    index: usize,
    count: usize,
}

#[wasm_bindgen]
impl PrintWalk {
    pub fn board(&self) -> Result<Ts<PrintBoard>> {
        to_js(PrintBoard::of(&self.walk, self.index, self.count))
    }

    pub fn apply(&mut self, command: &Ts<PrintMove>) -> Result<Ts<PrintTrail>> {
        match from_js(command)? {
            PrintMove::Step(direction) => self.walk.step(direction),
            PrintMove::Drag(place) => self.walk.drag_to(place),
            PrintMove::Touch(place) => self.walk.touch(place),
            PrintMove::Back => self.walk.back(),
            PrintMove::Restore(cells) => self.walk.restore(&cells),
        }
        to_js(PrintTrail::of(&self.walk))
    }
}

fn nearest_index(number: f64, count: usize) -> usize {
    (number as usize).clamp(1, count) - 1
}

fn print_options(
    options: &Options,
    mask: Option<&BitGrid>,
) -> anyhow::Result<parlour_print::Options> {
    let usual = parlour_print::Options::default();
    let grids = options
        .text("grid")
        .map(|list| list.split(',').map(str::parse).collect());
    let text = options
        .text("text")
        .map(|text| Outline::Text(text.to_owned()));
    let shape = options.get("shape")?.map(Outline::Shape);

    Ok(parlour_print::Options {
        grids: grids.unwrap_or(Ok(usual.grids)).context("grid")?,
        difficulty: options.get("difficulty")?,
        size: options.get("size")?,
        outline: mask.cloned().map(Outline::Mask).or(text).or(shape),
        algorithm: options.get("algorithm")?,
        braid: options.number("braid")?.unwrap_or(usual.braid),
        seed: options.seed()?.unwrap_or(usual.seed),
        count: options.number("count")?,
        per_page: options.number("per-page")?.unwrap_or(usual.per_page),
        paper: options.get("paper")?.unwrap_or(usual.paper),
        title: options.text("title").map(str::to_owned),
        solutions: options.flag("solutions")?,
    })
}
