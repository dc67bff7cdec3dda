//! The commands that build a lab's programs, and the parts that are the same for every student.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::check::Run;
use crate::lab::{Kind, shared_file};
use crate::tools::{self, ARM_ADDR2LINE, ARM_AS, ARM_LD, CC, CXX, QEMU};
use crate::{Confinement, Lab, Scratch};

/// The checks for undefined behaviour only add clues to feedback. `1 << 31` is left out of them,
/// since right programs say it.
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize=shift-base,vptr",
    "-fsanitize-recover=address",
];

/// Newer compilers refuse these things, which older ones only warn of. A mark must not depend on
/// which the teacher has.
const AS_OLDER_COMPILERS: [&str; 6] = [
    "-fcommon",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-type",
];

const FOR_CORTEX_M4: [&str; 4] = [
    "-mcpu=cortex-m4",
    "-mthumb",
    "-mfpu=fpv4-sp-d16",
    "-mimplicit-it=always",
];

pub(in crate::check) struct Toolchain {
    pub kind: Kind,
    /// It holds the harness and the spares, compiled.
    scratch: Scratch,
}

impl Toolchain {
    pub fn prepare(lab: &Lab, confinement: &Confinement) -> Result<Self> {
        let (tools, harness): (&[_], _) = match lab.language {
            Kind::CortexM4 => (&[ARM_AS, ARM_LD, ARM_ADDR2LINE, QEMU], "harness.s"),
            Kind::Cpp => (&[CXX], "harness.cpp"),
            _ => (&[CC], "harness.c"),
        };
        tools::require(tools)?;

        let toolchain = Self {
            kind: lab.language,
            scratch: Scratch::new()?,
        };
        let folder = toolchain.folder();
        let write = |name: &str, text: &str| fs::write(folder.join(name), text);
        write("lab.h", shared_file("lab.h"))?;
        for (name, text) in lab.fixed_files(lab.usual_language()) {
            write(name, &text)?;
        }
        for (name, text) in lab.starter_files() {
            write(name, text)?;
        }
        if lab.language == Kind::CortexM4 {
            write("harness.ld", lab.file("harness.ld"))?;
        }

        let sandbox = confinement.for_tools(folder).building();
        let compile = |name: &str, text: &str, object: PathBuf, flags: &[&str]| {
            write(name, text)?;
            let mut command = toolchain.compile(name.as_ref(), &object);
            Run::require_success(&sandbox, command.args(flags))
                .context("cannot build the lab's own tests")
        };
        compile(harness, lab.file(harness), folder.join("harness.o"), &[])?;
        for name in BTreeSet::from_iter(lab.tests.iter().flat_map(|test| &test.spares)) {
            // Under its own name, its lines would be taken for the student's in a stack of calls.
            let (source, text) = (
                format!("spare-{name}"),
                lab.file(&format!("solution/{name}")),
            );
            compile(
                &source,
                text,
                toolchain.spare(name),
                &["-Dmain=unused_main"],
            )?;
        }
        Ok(toolchain)
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn spare(&self, name: &str) -> PathBuf {
        self.folder().join(format!("{name}.o"))
    }

    /// What to call the tool that reads a student's source.
    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::CortexM4 => "assembler",
            _ => "compiler",
        }
    }

    pub fn compile(&self, source: &Path, object: &Path) -> Command {
        let mut command = match self.kind {
            Kind::CortexM4 => ARM_AS.command(),
            _ => self.compiler(),
        };
        match self.kind {
            Kind::CortexM4 => command.args(FOR_CORTEX_M4),
            Kind::Cpp => command.args(["-c", "-Wall", "-std=gnu++17", "-DMAZE2_NO_MAIN", "-xc++"]),
            _ => command
                .args(["-c", "-Wall", "-std=gnu11", "-xc"])
                .args(AS_OLDER_COMPILERS),
        };
        command.arg("-g").arg(source).arg("-o").arg(object);
        command
    }

    /// The compiler of C or C++, with its sanitizers.
    pub fn compiler(&self) -> Command {
        let mut command = if self.kind == Kind::Cpp {
            CXX.command()
        } else {
            CC.command()
        };
        command.args(SANITIZERS);
        command
    }

    /// If `may_overlap`, a name that is defined twice gets its first definition.
    pub fn link(&self, objects: &[PathBuf], program: &Path, may_overlap: bool) -> Command {
        let mut command;
        if self.kind == Kind::CortexM4 {
            command = ARM_LD.command();
            command.arg("-T").arg(self.folder().join("harness.ld"));
            command.args(may_overlap.then_some("--allow-multiple-definition"));
        } else {
            command = self.compiler();
            // Apple's linker has no such flag.
            let may_overlap = may_overlap && !cfg!(target_os = "macos");
            command.args(may_overlap.then_some("-Wl,--allow-multiple-definition"));
        }

        command.args(objects).arg(self.folder().join("harness.o"));
        command.args((self.kind == Kind::C).then_some("-lm"));
        command.arg("-o").arg(program);
        command
    }

    /// The name and the text of a source file in which each of `names` reports that it is missing.
    pub fn stubs(&self, names: &BTreeSet<String>) -> (&'static str, String) {
        let each = |stub: fn(&String) -> String| names.iter().map(stub).collect::<String>();
        if self.kind == Kind::CortexM4 {
            let stubs = each(|name| {
                format!(
                    ".global {name}\n.thumb_func\n{name}: adr r1, 1f\nb.w lab_missing\n.balign \
                     4\n1: .asciz \"{name}\"\n.balign 4\n"
                )
            });
            return ("stubs.s", format!(".syntax unified\n.text\n{stubs}"));
        }

        let stubs = each(|name| format!("int {name}() {{ lab_missing(\"{name}\"); return 0; }}\n"));
        let code = format!("void lab_missing(const char *);\n{stubs}");
        match self.kind {
            Kind::Cpp => ("stubs.cpp", format!("extern \"C\" {{\n{code}}}\n")),
            _ => ("stubs.c", code),
        }
    }
}
