//! Where `parlour pacman convert` and `generate` write their level.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use parlour_pacman::{Format, Level};
use parlour_play::pacman::level_link;
use parlour_play::stored::LevelFolder;

use crate::commands::{one_of, streams, text_output, web};
use crate::disk::given_path;

/// What a level can be written as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    File(Format),
    Png,
    Link,
}

impl Target {
    const ALL: &[Self] = &[
        Self::File(Format::Pac),
        Self::File(Format::Lay),
        Self::Png,
        Self::Link,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::File(format) => format.name(),
            Self::Png => "png",
            Self::Link => "link",
        }
    }
}

#[derive(Args)]
pub struct OutputOptions {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or pac]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Target::ALL, Target::name))]
    to: Option<Target>,
    /// Where the web site is, for --to link [default: the address of `parlour web`]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl OutputOptions {
    pub fn target(&self) -> Target {
        let extension = self.output.as_deref().and_then(Path::extension);
        let is_named =
            |target: &Target| extension.is_some_and(|it| it.eq_ignore_ascii_case(target.name()));
        let by_extension = Target::ALL.iter().copied().find(is_named);
        self.to
            .or(by_extension)
            .unwrap_or(Target::File(Format::Pac))
    }

    /// Refuses an output that cannot be written, or that is the file to `keep`.
    pub fn check(&self, keep: Option<&Path>) -> Result<()> {
        ensure!(
            self.site.is_none() || self.target() == Target::Link,
            "--site is only for --to link"
        );
        streams::check_output(self.output.as_deref(), keep.as_slice())
    }

    pub fn write(&self, level: &Level) -> Result<()> {
        let path = self.output.as_deref();
        match self.target() {
            Target::File(format) => write_file(path, level, format),
            Target::Png => write_picture(path, level),
            Target::Link => self.write_link(level),
        }
    }

    fn write_link(&self, level: &Level) -> Result<()> {
        let site = self.site.clone().unwrap_or_else(web::usual_address);
        let site = site.split('#').next().unwrap_or_default();
        let slash = if site.ends_with('/') || site.ends_with(".html") {
            ""
        } else {
            "/"
        };
        let link = format!("{site}{slash}#/editor?level={}", level_link::encode(level)?);

        if link.len() > level_link::MAX_SAFE_LENGTH {
            streams::note("warning: the link is so long that some apps will cut it");
        }
        text_output::write(self.output.as_deref(), |out| writeln!(out, "{link}"))
    }
}

fn write_file(path: Option<&Path>, level: &Level, format: Format) -> Result<()> {
    let original =
        streams::named_file(path).map(|path| LevelFolder::keep_original(&given_path(path)));
    let original = original.transpose()?.flatten();

    text_output::write(path, |writer| level.write(writer, format))?;
    text_output::warn_about_extension(path, format.name());
    text_output::report_kept_original(original);
    Ok(())
}

fn write_picture(path: Option<&Path>, level: &Level) -> Result<()> {
    ensure!(
        !text_output::is_terminal(path),
        "a PNG cannot be shown in a terminal; name a file with -o"
    );
    let png = parlour_learning::pacman::picture_of(level).to_png()?;
    streams::write(path, |out| out.write_all(&png))?;
    text_output::warn_about_extension(path, Target::Png.name());
    Ok(())
}
