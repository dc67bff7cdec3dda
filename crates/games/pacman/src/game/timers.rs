use super::GhostName;

/// Something that happens after a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timer {
    /// Scatter turns to chase, or chase to scatter.
    Wave,
    Fright,
    Fruit,
    Popup,
    /// The next ghost leaves its house, since no pellet has been eaten for a while.
    Release,
    Revival(GhostName),
}

impl Timer {
    pub const ALL: [Self; 9] = [
        Self::Wave,
        Self::Fright,
        Self::Fruit,
        Self::Popup,
        Self::Release,
        Self::Revival(GhostName::Blinky),
        Self::Revival(GhostName::Pinky),
        Self::Revival(GhostName::Inky),
        Self::Revival(GhostName::Clyde),
    ];

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Wave => 0,
            Self::Fright => 1,
            Self::Fruit => 2,
            Self::Popup => 3,
            Self::Release => 4,
            Self::Revival(ghost) => 5 + ghost.index(),
        }
    }
}

pub(super) const NEVER: u64 = u64::MAX;

/// Each timer is stored as the tick at which it ends. Nothing has to count down, so most ticks need
/// only one comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Timers {
    now: u64,
    deadlines: [u64; Timer::ALL.len()],
    /// No timer ends before this tick. It may be earlier than every deadline, if a timer has since
    /// been postponed or restarted.
    earliest: u64,
}

impl Timers {
    pub fn new() -> Self {
        Self {
            now: 0,
            deadlines: [NEVER; Timer::ALL.len()],
            earliest: NEVER,
        }
    }

    /// Starts `timer`, or starts it again.
    #[inline]
    pub fn start(&mut self, timer: Timer, ticks: u32) {
        let deadline = self.now + u64::from(ticks);
        self.deadlines[timer.index()] = deadline;
        self.earliest = self.earliest.min(deadline);
    }

    /// Makes `timer`, if it is running, end later.
    pub fn postpone(&mut self, timer: Timer, ticks: u32) {
        let deadline = &mut self.deadlines[timer.index()];
        *deadline = deadline.saturating_add(ticks.into());
    }

    /// The ticks until `timer` ends: 0 if it is not running.
    #[inline]
    pub fn remaining(&self, timer: Timer) -> u32 {
        match self.deadlines[timer.index()] {
            NEVER => 0,
            deadline => (deadline - self.now) as u32,
        }
    }

    /// How many ticks can pass before a timer may end.
    #[inline]
    pub fn quiet_ticks(&self) -> u64 {
        self.earliest.saturating_sub(self.now + 1)
    }

    /// Lets no more than the [quiet ticks](Self::quiet_ticks) pass.
    #[inline]
    pub fn skip(&mut self, ticks: u32) {
        self.now += u64::from(ticks);
    }

    /// Lets a tick pass, and says whether a timer may have ended.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.now += 1;
        self.now >= self.earliest
    }

    /// Stops and returns a timer that has ended.
    pub fn take_ended(&mut self) -> Option<Timer> {
        let deadlines = self.deadlines.iter().enumerate();
        let (index, &earliest) = deadlines.min_by_key(|&(_, deadline)| deadline)?;
        self.earliest = earliest;
        if earliest > self.now {
            return None;
        }

        self.deadlines[index] = NEVER;
        Some(Timer::ALL[index])
    }
}
