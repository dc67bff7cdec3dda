//! A platform for tests, here and in the front ends. It touches nothing outside the process.

mod memory;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use parlour_slide::Solver;

pub use self::memory::MemoryStorage;
use crate::pacman::loader::LoadJob;
use crate::platform::{Calendar, Location, Platform, Seeds, Worker};
use crate::slide::AdviceJob;
use crate::stored::{DataFolder, LevelFolder};

/// The parts of a [`Platform`], kept where a test can reach them.
#[derive(Default)]
pub struct TestPlatform {
    pub storage: Arc<MemoryStorage>,
    pub worker: Rc<ManualWorker>,
    pub calendar: Rc<TickingCalendar>,
}

impl TestPlatform {
    /// A platform with these parts. Its seeds are 1, 2, 3 and so on.
    pub fn platform(&self) -> Platform {
        Platform {
            data: DataFolder::new(self.file("")),
            worker: self.worker.clone(),
            seeds: Rc::new(CountingSeeds::default()),
            calendar: self.calendar.clone(),
        }
    }

    pub fn file(&self, key: &str) -> Location {
        Location::top_of(self.storage.clone()).join(key)
    }

    /// A levels folder at the key `levels`.
    pub fn levels(&self) -> LevelFolder {
        LevelFolder::new(self.file("levels"), self.file(""))
    }
}

/// A worker that does its jobs on the test's own thread, at the moment that the test chooses.
#[derive(Default)]
pub struct ManualWorker {
    /// While this is set, loading a recording takes longer than any game will wait for.
    pub loads_slowly: Cell<bool>,
    jobs: RefCell<Vec<Box<dyn FnOnce()>>>,
}

impl ManualWorker {
    /// Does all the jobs that are waiting.
    pub fn finish(&self) {
        for job in self.jobs.take() {
            job();
        }
    }
}

impl Worker for ManualWorker {
    fn advise(&self, job: AdviceJob) {
        let run = || job.run(|kind| Solver::new(kind.size()).ok());
        self.jobs.borrow_mut().push(Box::new(run));
    }

    fn load(&self, job: LoadJob, _patience: Duration) {
        if self.loads_slowly.get() {
            self.jobs.borrow_mut().push(Box::new(|| job.run(|| {})));
        } else {
            job.run(|| {});
        }
    }
}

#[derive(Default)]
struct CountingSeeds {
    last: Cell<u64>,
}

impl Seeds for CountingSeeds {
    fn entropy(&self) -> u64 {
        self.last.update(|last| last + 1);
        self.last.get()
    }
}

/// A calendar that starts in 1970, and is a second later each time that it is asked.
#[derive(Default)]
pub struct TickingCalendar {
    last: Cell<u64>,
}

impl Calendar for TickingCalendar {
    fn now(&self) -> u64 {
        self.last.update(|last| last + 1);
        self.last.get()
    }

    fn local(&self, seconds: u64) -> String {
        format!("second {seconds}")
    }
}
