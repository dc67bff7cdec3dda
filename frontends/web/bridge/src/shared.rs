//! The types that every page uses.

use std::time::Duration;

use parlour_play::{Next, words};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

// These come from `parlour_core`, which knows nothing of TypeScript.
#[wasm_bindgen(typescript_custom_section)]
const CORE_TYPES: &str = r#"
export type Direction = "up" | "left" | "down" | "right";
export interface Point { x: number; y: number }
export interface Size { width: number; height: number }
"#;

/// An error, which JavaScript gets as an `Error` whose message is for the player.
pub struct Failure(anyhow::Error);

pub type Result<T> = std::result::Result<T, Failure>;

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        JsError::new(&format!("{error:#}")).into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ok(value
        .into_ts()
        .map_err(|error| anyhow::anyhow!("{error}"))?)
}

pub fn from_js<T>(value: &Ts<T>) -> Result<T>
where
    T: Tsify<JsType: Clone> + DeserializeOwned,
{
    Ok(value
        .to_rust()
        .map_err(|error| anyhow::anyhow!("{error}"))?)
}

/// JavaScript counts time in milliseconds.
pub fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// What the page should do after a key or a command.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Flow {
    /// The key means nothing to the game, so the browser may have it.
    Ignored = "ignored",
    Stay = "stay",
    Leave = "leave",
    Help = "help",
}

/// A page that can open another activity must look for that before it converts the rest.
impl From<Next> for Flow {
    fn from(next: Next) -> Self {
        match next {
            Next::Leave => Self::Leave,
            Next::Help => Self::Help,
            Next::Stay | Next::Open(_) | Next::Replace(_) => Self::Stay,
        }
    }
}

/// A line for the player to read.
#[derive(Serialize, Tsify)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Quiet,
    Plain,
    Notice,
    Paused,
    Good,
    Won,
    Bad,
    Lost,
}

impl From<words::Message> for Message {
    fn from(words::Message { text, tone }: words::Message) -> Self {
        let tone = match tone {
            words::Tone::Quiet => Tone::Quiet,
            words::Tone::Plain => Tone::Plain,
            words::Tone::Notice => Tone::Notice,
            words::Tone::Paused => Tone::Paused,
            words::Tone::Good => Tone::Good,
            words::Tone::Won => Tone::Won,
            words::Tone::Bad => Tone::Bad,
            words::Tone::Lost => Tone::Lost,
        };
        Self { text, tone }
    }
}
