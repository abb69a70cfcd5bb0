//! Where converted games go: standard output, one file, or a folder.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use chuhe_records::{AtomicFile, Format, Severity, Writer};

use super::Args;
use super::inputs::Input;
use super::report::Report;
use crate::output::{Protected, cannot_write, is_same_file};
use crate::terminal;

pub enum Sink {
    Stdout(BufWriter<terminal::Stdout>),
    File(AtomicFile, PathBuf),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(out) => out.write(bytes),
            Self::File(file, _) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(out) => out.flush(),
            Self::File(file, _) => file.flush(),
        }
    }
}

pub struct Output<'a> {
    args: &'a Args,
    path: Option<&'a Path>,
    folder: Option<&'a Path>,
    protected: Protected,
    /// The names given so far in the folder, in lower case since some disks ignore it.
    names: HashSet<String>,
    writer: Option<Writer<Sink>>,
    /// How many the open file holds. One without any is not put in place.
    games: usize,
    /// Whether the open file lacks something of its inputs, so that it must replace none of them.
    is_incomplete: bool,
}

impl<'a> Output<'a> {
    pub fn new(args: &'a Args, inputs: &[Input]) -> anyhow::Result<Self> {
        let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let is_folder = |path: &&Path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        let mut output = Self {
            args,
            path,
            folder: path.filter(is_folder),
            protected: Protected::new(inputs.iter().map(|input| &*input.path), args.force),
            names: HashSet::new(),
            writer: None,
            games: 0,
            is_incomplete: false,
        };
        if output.is_terminal() && args.to == Format::Xqf {
            bail!("XQF is a binary format; name a file with -o");
        }
        match (output.folder, path) {
            (Some(folder), _) => {
                inputs.iter().try_for_each(|input| {
                    output.protected.check(&folder.join(output.name(input, "")))
                })?;
            }
            (None, Some(path)) => output.open_file(path)?,
            (None, None) => {
                // Reading what is being appended would never end.
                if output.protected.is_input(Path::new("/dev/stdout")) {
                    bail!(
                        "standard output goes to an input; write elsewhere, or use -o and --force"
                    );
                }
                output.open(Sink::Stdout(BufWriter::with_capacity(1 << 16, terminal::stdout())));
            }
        }
        Ok(output)
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// The writer for one game of `input`.
    pub fn writer(
        &mut self,
        input: &Input,
        game: usize,
        report: &mut Report,
    ) -> anyhow::Result<&mut Writer<Sink>> {
        let holds_many = self.args.to.holds_many();
        if let Some(folder) = self.folder.filter(|_| self.writer.is_none() || !holds_many) {
            self.close(report)?;
            let number = if holds_many || game == 1 { String::new() } else { format!("-{game}") };
            let path = self.unused_path(folder, input, &number);
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent)
                .with_context(|| format!("cannot create {}", parent.display()))?;
            self.open_file(&path)?;
        }
        self.writer.as_mut().context("the output is closed")
    }

    pub fn note_game(&mut self) {
        self.games += 1;
    }

    pub fn end_input(&mut self, had_errors: bool, report: &mut Report) -> anyhow::Result<()> {
        self.is_incomplete |= had_errors;
        if self.folder.is_some() { self.close(report) } else { Ok(()) }
    }

    /// Returns the file or folder that was written to.
    pub fn finish(mut self, report: &mut Report) -> anyhow::Result<Option<&'a Path>> {
        self.close(report).map(|()| self.path)
    }

    fn name(&self, input: &Input, suffix: &str) -> PathBuf {
        let mut name = input.name.with_extension("").into_os_string();
        name.push(format!("{suffix}.{}", self.args.to.extension()));
        name.into()
    }

    /// `a.xqf` and `a.cbr` become `a.pgn` and `a (2).pgn`. No input's place is given to another.
    fn unused_path(&mut self, folder: &Path, input: &Input, number: &str) -> PathBuf {
        let mut path = folder.join(self.name(input, number));
        for copy in 2.. {
            let is_anothers = self.protected.is_input(&path) && !is_same_file(&path, &input.path);
            if !is_anothers && self.names.insert(path.to_string_lossy().to_lowercase()) {
                break;
            }
            path = folder.join(self.name(input, &format!("{number} ({copy})")));
        }
        path
    }

    fn open_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let file = self.protected.create(path)?;
        self.open(Sink::File(file, path.to_owned()));
        Ok(())
    }

    fn open(&mut self, sink: Sink) {
        let Args { to, notation, encoding, program, .. } = *self.args;
        self.writer =
            Some(Writer::new(sink, to).notation(notation).encoding(encoding).for_program(program));
    }

    fn close(&mut self, report: &mut Report) -> anyhow::Result<()> {
        let is_incomplete = std::mem::take(&mut self.is_incomplete);
        let games = std::mem::take(&mut self.games);
        match (self.writer.take().map(Writer::into_inner), games > 0) {
            (Some(Sink::Stdout(mut out)), _) => out.flush().context("cannot write the output"),
            (Some(Sink::File(_, path)), true)
                if is_incomplete && self.protected.is_input(&path) =>
            {
                let message = "not replaced, since what could not be converted would be lost";
                report.say(Severity::Error, path.display(), message);
                report.games -= games;
                Ok(())
            }
            (Some(Sink::File(file, path)), true) => {
                file.commit().with_context(|| cannot_write(&path))
            }
            _ => Ok(()),
        }
    }
}
