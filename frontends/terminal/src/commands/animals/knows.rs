//! `parlour animals knows`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlour_animals::Table;
use parlour_core::text::printable;
use parlour_play::animals::guesser::say_if_known;
use serde_json::json;

use crate::commands::{Status, streams};
use crate::disk::Folders;

#[derive(Args)]
pub struct Knows {
    /// The animals. Plurals and other names are understood
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// The CSV to look in [default: your own, in the data folder]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Print one JSON object for each name
    #[arg(long)]
    json: bool,
}

impl Knows {
    pub fn run(self) -> Result<Status> {
        let table = match &self.table {
            Some(path) => streams::read(path, |reader| Table::read(reader))?,
            None => Folders::locate()?.data().animal_table().read()?,
        };

        let mut knows_all = true;
        for name in &self.names {
            let animal = table.find_animal(name).map(|row| &table.animals()[row]);
            knows_all &= animal.is_some();

            if self.json {
                streams::print_json(&json!({ "asked": name, "animal": animal }))?;
            } else {
                let line = format!("{name}: {}", say_if_known(&table, name));
                streams::print_line(printable(&line))?;
            }
        }
        Ok(Status::success_if(knows_all))
    }
}
