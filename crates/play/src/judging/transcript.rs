//! All that a bot did in one game.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_judge::{Bot, BotEvent, Relay};

pub(super) const BOT_NAME: &str = "Your bot";
/// A match is handed about this much at a time, so that a talkative bot cannot hold up a frame.
const FEED_BYTES: usize = 1 << 15;
/// A host never sends so much at once.
const MAX_NEWS_BYTES: usize = 1 << 18;

/// Packs events as news, which is compact and can be sent out of a sandbox.
pub(super) fn news_of(events: &[BotEvent]) -> Vec<u8> {
    postcard::to_allocvec(events).expect("events are plain data")
}

/// The bot could have written any of the news, so news that makes no sense counts as a crash.
fn events_of(news: &[u8]) -> Vec<BotEvent> {
    let events = (news.len() <= MAX_NEWS_BYTES).then(|| postcard::from_bytes(news).ok());
    events.flatten().unwrap_or_else(|| {
        let complaint = "\nError: the bot has tampered with its link to the judge\n";
        vec![BotEvent::Errors(complaint.into()), BotEvent::Exited(1)]
    })
}

/// The news of a game so far. Clones share it, so a game can be watched while it is being played.
#[derive(Clone, Default)]
pub struct Transcript(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    news: Vec<Box<[u8]>>,
    bytes: usize,
}

impl Transcript {
    pub(super) fn add(&self, news: &[u8]) {
        let mut contents = self.0.borrow_mut();
        contents.bytes += news.len() + size_of::<Box<[u8]>>();
        contents.news.push(news.into());
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        self.0.borrow().bytes
    }
}

/// Plays a transcript into one match.
pub(super) struct Feeder {
    pub transcript: Transcript,
    relay: Relay,
    fed: usize,
}

impl Feeder {
    pub fn new(transcript: Transcript) -> Self {
        Self {
            transcript,
            relay: Relay::new(),
            fed: 0,
        }
    }

    /// The bot to start the match with.
    pub fn bot(&self) -> Bot {
        Bot::relayed(BOT_NAME, &self.relay)
    }

    /// Hands the match some more, if it has used up what it had.
    pub fn feed(&mut self) {
        // The bot has already read its input, from its host.
        self.relay.take_input();
        if self.relay.backlog() > 0 {
            return;
        }

        let mut bytes = 0;
        for news in &self.transcript.0.borrow().news[self.fed..] {
            if bytes >= FEED_BYTES {
                break;
            }
            bytes += news.len();
            self.fed += 1;
            for event in events_of(news) {
                self.relay.report(event);
            }
        }
    }

    pub fn has_more(&self) -> bool {
        self.relay.backlog() > 0 || self.fed < self.transcript.0.borrow().news.len()
    }
}
