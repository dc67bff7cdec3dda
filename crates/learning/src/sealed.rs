//! The stored form of states and environments: a line of JSON, and then its checksum.

use anyhow::{Context, Result, bail, ensure};
use parlour_core::envelope::{Envelope, Fit};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Sealed<T> {
    #[serde(flatten)]
    envelope: Envelope,
    contents: T,
}

pub fn seal(format: &str, contents: impl Serialize) -> String {
    let envelope = Envelope::new(format, VERSION);
    let json = serde_json::to_string(&Sealed { envelope, contents }).expect("it is plain data");
    format!("{json}\n{}", checksum(&json))
}

/// Reads what [`seal`] wrote, and gives it to `build`, whose errors also count as damage.
pub fn open<S: DeserializeOwned, T>(
    format: &str,
    text: &str,
    build: impl FnOnce(S) -> Result<T>,
) -> Result<T> {
    const DAMAGED: &str = "the pickle is damaged";

    let (json, sum) = text.rsplit_once('\n').context(DAMAGED)?;
    ensure!(
        sum == checksum(json),
        "{DAMAGED}: it does not match its checksum"
    );

    let envelope: Envelope = serde_json::from_str(json).context(DAMAGED)?;
    match envelope.fit(format, VERSION) {
        Fit::Foreign => bail!("{DAMAGED}: it holds something else"),
        Fit::TooNew => bail!("the pickle needs a newer Parlour"),
        _ => {}
    }
    let sealed: Sealed<S> = serde_json::from_str(json).context(DAMAGED)?;
    build(sealed.contents).context(DAMAGED)
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}
