//! The zip that Gradescope builds an autograder from.

use std::io::{Cursor, Write};

use anyhow::Result;
use parlour_judge::Language;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::lab::Kind;
use crate::{Lab, Rubric, bots, tools};

/// A copy of Parlour for Linux on x86-64. It goes in the zip, so that the autograder runs exactly
/// the teacher's tests, and downloads only its system's own packages.
pub enum Program {
    Executable(Vec<u8>),
    /// The paths and contents of the files in the Python package's folder.
    Package(Vec<(String, Vec<u8>)>),
    Wheel(Vec<u8>),
}

pub fn gradescope_autograder(lab: &Lab, rubric: &Rubric, program: Program) -> Result<Vec<u8>> {
    const FROM_PYTHON: &str = "env PYTHONPATH=\"$source/python\" python3 -m parlour";

    let mut packages = packages_for(lab);
    let (files, install, parlour) = match program {
        Program::Executable(bytes) => (
            vec![("parlour".to_owned(), bytes)],
            "chmod +x \"$source/parlour\"\n",
            "\"$source/parlour\"",
        ),
        Program::Package(files) => {
            let placed = files
                .into_iter()
                .map(|(path, bytes)| (format!("python/parlour/{path}"), bytes));
            (placed.collect(), "", FROM_PYTHON)
        }
        Program::Wheel(bytes) => {
            let unpack = "python3 -m zipfile -e \"$source/parlour.whl\" \"$source/python\"\n";
            (vec![("parlour.whl".to_owned(), bytes)], unpack, FROM_PYTHON)
        }
    };
    if parlour == FROM_PYTHON && !packages.contains(&tools::PYTHON.package) {
        packages.push(tools::PYTHON.package);
    }

    let script = |template: &str| {
        (template.replace("{lab}", lab.name))
            .replace("{packages}", &packages.join(" "))
            .replace("{install}\n", install)
            .replace("{parlour}", parlour)
            .into_bytes()
    };
    let own = [
        ("setup.sh", script(include_str!("../templates/setup.sh"))),
        (
            "run_autograder",
            script(include_str!("../templates/run_autograder")),
        ),
        ("rubric.toml", rubric.to_toml().into_bytes()),
    ];

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in own
        .map(|(name, bytes)| (name.to_owned(), bytes))
        .into_iter()
        .chain(files)
    {
        let mode = if name.contains('.') && name != "setup.sh" {
            0o644
        } else {
            0o755
        };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn packages_for(lab: &Lab) -> Vec<&'static str> {
    let tools = match lab.language {
        Kind::C => vec![tools::CC],
        Kind::Cpp => vec![tools::CXX],
        Kind::CortexM4 => vec![tools::ARM_AS, tools::QEMU],
        Kind::Any => Language::ALL.iter().copied().map(bots::tool_for).collect(),
    };
    tools.iter().map(|tool| tool.package).collect()
}
