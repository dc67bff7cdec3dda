//! `parlour web`, which serves the web site or writes it out.

#[cfg(feature = "site")]
mod built_in;
mod export;
mod response;
mod server;
mod site;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlour_core::text::counted;

use self::server::Server;
use self::site::Site;
use super::{Status, streams};

/// A browser keeps separate data for each port, so a player's saves depend on this number.
const USUAL_PORT: u16 = 8015;

/// Play in a browser: serve the web site on this computer, or write it out to host elsewhere
#[derive(Args)]
#[command(after_help = "\
Only this computer can reach the server. A browser keeps separate saves and scores for each port.

Examples:
  parlour web
  parlour web --port 9000
  parlour web --dir target/web
  parlour web --export public_html/parlour")]
pub struct Web {
    /// The port to listen on, or 0 for any free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT, conflicts_with = "export")]
    port: u16,
    /// The folder that holds the site [default: the built-in site, or else target/web]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Write the site into this folder, and do not serve it
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

impl Web {
    pub fn run(self) -> Result<Status> {
        let site = match &self.dir {
            Some(folder) => Site::in_folder(folder)?,
            None => Site::find()?,
        };

        if let Some(folder) = &self.export {
            let count = export::export(&site, folder)?;
            streams::print_line(format_args!(
                "The site is in {}, as {}. Any static host can serve it.",
                folder.display(),
                counted(count, "file")
            ))?;
            return Ok(Status::Success);
        }

        let server = Server::listen(self.port)?;
        streams::print_line(format_args!(
            "Parlour is at http://{}/ until you press Ctrl-C.",
            server.address()
        ))?;
        server.serve(&site)
    }
}

/// Where `parlour web` serves the site, unless it is given a port.
pub fn usual_address() -> String {
    format!("http://127.0.0.1:{USUAL_PORT}/")
}
