//! The copy of the site that the feature `site` builds into the program.

use rust_embed::Embed;

/// The folder may be missing, so that lints and docs can run before the site has been built.
#[derive(Embed)]
#[folder = "../../target/web"]
#[allow_missing = true]
pub struct BuiltIn;

// A package is a release build, which fails here if there is no site to put in it.
#[cfg(not(debug_assertions))]
const _: &[u8] = include_bytes!("../../../../../target/web/index.html"); // Run `cargo xtask web`.
