//! The page `#/solve`, and the worker that reads any maze file for the other pages.

mod view;

use anyhow::{Context, anyhow};
use js_sys::{Function, Uint8Array};
use parlour_core::text::quote;
use parlour_pictures::Picture;
use parlour_play::bots::size_limit::{MAX_DRAWN_CELLS, check_size};
use parlour_play::maze::file::{GivenEnds, ReadChoices};
use parlour_play::maze::solve::{Choices, Download, MazeSolver};
use parlour_play::maze::{FileFormat, Place};
use parlour_play::mouse;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::view::SolveView;
use crate::address::Options;
use crate::shared::{Result, from_js, to_js};

/// The longest side of a picture as it is shown. A larger one holds up the page while the browser
/// copies it to the screen.
const MAX_PREVIEW_SIDE: usize = 2400;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SolveDownload {
    Overlay,
    Png,
    Svg,
    Text,
}

#[wasm_bindgen(getter_with_clone)]
pub struct SolvedFile {
    pub name: String,
    pub contents: Uint8Array,
}

#[wasm_bindgen]
pub struct FileSolver {
    solver: MazeSolver,
}

#[wasm_bindgen]
impl FileSolver {
    /// Refuses a file of this many bytes, if it is too large to load.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(bytes: f64) -> Result<()> {
        Ok(MazeSolver::check_length(bytes as u64)?)
    }

    #[wasm_bindgen(constructor)]
    pub fn new(name: String, contents: Vec<u8>) -> Self {
        Self {
            solver: MazeSolver::new(name, contents),
        }
    }

    /// Solves the maze. As soon as a picture is decoded, `show` gets the pixels of its preview, the
    /// preview's width, and the picture's own width and height.
    pub fn solve(
        &mut self,
        options: &Ts<Options>,
        #[wasm_bindgen(
            unchecked_param_type = "(pixels: Uint8Array<ArrayBuffer>, across: number, width: number, height: number) => void"
        )]
        show: &Function,
    ) -> Result<Ts<SolveView>> {
        let preview = |picture: &Picture| {
            let (shown, pixels) = picture.preview(MAX_PREVIEW_SIDE);
            let pixels = Uint8Array::from(pixels.as_flattened());
            let [across, width, height] =
                [shown.width, picture.size().width, picture.size().height].map(JsValue::from);

            // Without a preview, the route can still be told and downloaded.
            let _ = show.call4(&JsValue::NULL, &pixels, &across, &width, &height);
        };
        self.solver.solve(choices_of(&from_js(options)?)?, preview);
        to_js(SolveView::of(self.solver.view()))
    }

    /// The open tile that a touch at this place means, written as `X,Y`.
    #[wasm_bindgen(js_name = tileNear)]
    pub fn tile_near(&self, x: f32, y: f32) -> Option<String> {
        let tile = self.solver.open_tile_near(Place { x, y });
        tile.map(|tile| tile.to_string())
    }

    pub fn download(&self, kind: &Ts<SolveDownload>) -> Result<SolvedFile> {
        let (name, contents) = self.solver.download(match from_js(kind)? {
            SolveDownload::Overlay => Download::Overlay,
            SolveDownload::Png => Download::Png,
            SolveDownload::Svg => Download::Svg,
            SolveDownload::Text => Download::Text,
        })?;
        let contents = contents.as_slice().into();
        Ok(SolvedFile { name, contents })
    }

    /// The maze in the format `text`, with its ends marked.
    #[wasm_bindgen(js_name = mazeToWalk)]
    pub fn maze_to_walk(&self) -> Result<String> {
        Ok(self.solver.maze_to_walk()?.to_string())
    }
}

/// Reads a maze of cells for Micromouse, and returns it in the format `text`.
#[wasm_bindgen(js_name = mazeForMouse)]
pub fn maze_for_mouse(name: &str, contents: &[u8]) -> Result<String> {
    let maze = mouse::read_maze(name, contents)?;
    check_size(maze.cells()?, MAX_DRAWN_CELLS)?;
    Ok(maze.to_string())
}

/// A grid of bits, as another module can take it.
#[wasm_bindgen(getter_with_clone)]
pub struct Silhouette {
    pub width: usize,
    pub height: usize,
    pub words: Vec<u32>,
}

/// The shape in a picture, for a printed maze to fill.
#[wasm_bindgen]
pub fn silhouette(name: &str, contents: &[u8]) -> Result<Silhouette> {
    let pixels = Picture::read(contents)
        .context(name.to_owned())?
        .silhouette();
    Ok(Silhouette {
        width: pixels.size().width,
        height: pixels.size().height,
        words: pixels.words().to_vec(),
    })
}

fn choices_of(options: &Options) -> anyhow::Result<Choices> {
    let format = |name: &str| {
        let named = FileFormat::all()
            .iter()
            .find(|format| format.name() == name);
        named
            .copied()
            .ok_or_else(|| anyhow!("there is no format {}", quote(name)))
    };
    Ok(Choices {
        reading: ReadChoices {
            from: options
                .text("from")
                .map(format)
                .transpose()
                .context("from")?,
            width: options.number("width")?,
            wall: options.text("wall").map(str::to_owned),
            invert: options.flag("invert")?,
        },
        ends: GivenEnds {
            start: options.get("start")?,
            goal: options.get("goal")?,
        },
        diagonal: options.flag("diagonal")?,
    })
}
