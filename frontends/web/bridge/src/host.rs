//! What the page gives the games: storage, a worker, seeds and the date.

mod advice;
mod storage;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use js_sys::Date;
use parlour_play::Platform;
use parlour_play::pacman::loader::LoadJob;
use parlour_play::platform::{Calendar, Location, Seeds, Worker};
use parlour_play::slide::AdviceJob;
use parlour_play::stored::DataFolder;
use wasm_bindgen::prelude::*;

use self::advice::AdviceRequest;
pub use self::advice::SlidePlan;
use self::storage::{BrowserStorage, Files};

#[wasm_bindgen(typescript_custom_section)]
const HOST_TYPE: &str = r#"
export interface Host {
    files: Files;
    /** 32 random bits. */
    random(): number;
    advise(request: AdviceRequest): void;
    /** Hears of a panic, after which the engine cannot be used. */
    crashed(message: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn files(host: &Host) -> Files;
    #[wasm_bindgen(method)]
    fn random(host: &Host) -> u32;
    #[wasm_bindgen(method)]
    fn advise(host: &Host, request: AdviceRequest);
    #[wasm_bindgen(method)]
    fn crashed(host: &Host, message: &str);
}

thread_local! {
    static HOST: OnceCell<Host> = const { OnceCell::new() };
    static TOP: Location = Location::top_of(Arc::new(BrowserStorage));
}

/// A page calls this before it starts any game. A worker that only searches need not.
#[wasm_bindgen]
pub fn connect(page: Host) {
    HOST.with(|host| _ = host.set(page));
    std::panic::set_hook(Box::new(|panic| host().crashed(&panic.to_string())));
}

fn host() -> Host {
    let host = HOST.with(|host| host.get().cloned());
    host.expect_throw("the engine is not connected to a page")
}

/// The top of the player's data folder.
pub fn top() -> Location {
    TOP.with(Location::clone)
}

pub fn platform() -> Platform {
    Platform {
        data: DataFolder::new(top()),
        worker: Rc::new(Browser),
        seeds: Rc::new(Browser),
        calendar: Rc::new(Browser),
    }
}

struct Browser;

impl Worker for Browser {
    fn advise(&self, job: AdviceJob) {
        host().advise(AdviceRequest::new(job));
    }

    fn load(&self, job: LoadJob, _patience: Duration) {
        // Only Pac-Man loads anything, and its engine must stay out of the other games' modules.
        #[cfg(feature = "pacman")]
        crate::pacman::load_in_slices(job);
        #[cfg(not(feature = "pacman"))]
        drop(job);
    }
}

impl Seeds for Browser {
    fn entropy(&self) -> u64 {
        u64::from(host().random()) << 32 | u64::from(host().random())
    }
}

impl Calendar for Browser {
    fn now(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    fn local(&self, seconds: u64) -> String {
        let date = Date::new(&JsValue::from_f64(seconds as f64 * 1000.0));
        let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
        let (hours, minutes) = (date.get_hours(), date.get_minutes());
        format!("{year}-{month:02}-{day:02} {hours:02}:{minutes:02}")
    }
}
