//! `chuhe render`

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use chuhe_diagram::{Animation, Brush, Coordinates, Diagram, Ink, Pieces, Style};
use chuhe_records::{Entry, NodeId, Reader, Record};
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Side};
use clap::ValueEnum;
use clap::error::ErrorKind;

use crate::args::{ANY_GAME, Assumed, PositionArgs};
use crate::output::{Protected, cannot_write};
use crate::{input, progress, terminal};

/// Draws a position as SVG or PNG, or a game as an animated GIF
#[derive(clap::Args)]
pub struct Args {
    /// A record in any format, or - for standard input
    file: Option<PathBuf>,

    /// Which game of the file
    #[arg(long, value_name = "N", default_value = "1", requires = "file")]
    game: NonZeroUsize,

    /// Moves to play, in any notation, instead of a file
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,

    /// Stops after this many plies; 0 is the start [default: the end]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// Draws a FEN as it stands, even if no game could reach it
    #[arg(long, value_name = "FEN", conflicts_with_all = ["file", "moves", "ply", "fen"])]
    setup: Option<String>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Lets the output replace the input
    #[arg(long)]
    force: bool,

    /// The format [default: the output's extension, or svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,

    /// Draws an arrow, such as h2e2, h2e2:blue or B@e5; may be repeated
    #[arg(long = "arrow", value_name = "MOVE[:COLOUR]", value_delimiter = ',', value_parser = brushed)]
    arrows: Vec<(String, Brush)>,

    /// Draws a ring round a point, such as e4 or e4:red; may be repeated
    #[arg(long = "mark", value_name = "POINT[:COLOUR]", value_delimiter = ',', value_parser = brushed)]
    marks: Vec<(String, Brush)>,

    /// Leaves out the arrows and rings that the record's comments keep
    #[arg(long)]
    no_drawings: bool,

    /// Highlights a move as the one that led to the position
    #[arg(long, value_name = "MOVE")]
    last_move: Option<String>,

    /// Puts Black at the bottom
    #[arg(long)]
    flip: bool,

    /// What the pieces show: characters or pictures
    #[arg(long, default_value_t)]
    pieces: Pieces,

    /// The colour of Black, or of Cho: usual, green or blue
    #[arg(long, default_value_t)]
    ink: Ink,

    /// In Asakura xiangqi, gives both sides the same pieces, pointing away from their owner
    #[arg(long, alias = "one-color")]
    one_colour: bool,

    /// In janggi, writes Cho's characters in cursive script
    #[arg(long)]
    cursive: bool,

    /// The labels on the edge: iccs, wxf, chinese, japanese, korean or none
    #[arg(long, default_value_t)]
    coordinates: Coordinates,

    /// The width in pixels
    #[arg(long, default_value_t = Style::DEFAULT_WIDTH)]
    width: u32,

    /// How long a GIF shows each move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    delay: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

/// What there is to show.
struct Line {
    start: AnyPosition,
    moves: Vec<Move>,
    /// On the start, and then on each move.
    comments: Vec<String>,
}

fn brushed(text: &str) -> anyhow::Result<(String, Brush)> {
    Ok(match text.split_once(':') {
        Some((shape, brush)) => (shape.trim().to_owned(), brush.parse()?),
        None => (text.trim().to_owned(), Brush::default()),
    })
}

/// What these arguments mean depends on the game, so they are read late, and refused as clap would.
fn argument<T>(flag: &str, read: Result<T, impl Display>) -> T {
    read.unwrap_or_else(|why| {
        let message = format!("invalid value for '{flag}': {}\n", terminal::safe(why));
        clap::Error::raw(ErrorKind::ValueValidation, message).exit()
    })
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let file = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let format = args.to.map_or_else(|| file.map_or(Ok(Format::Svg), format_of), Ok)?;
    ensure!(
        file.is_some() || format == Format::Svg || !io::stdout().is_terminal(),
        "a terminal cannot show this picture: name a file with -o"
    );
    let Some(path) = file else { return Ok(io::stdout().write_all(&args.draw(format)?)?) };
    let protected = Protected::new(args.file.as_deref(), args.force);
    protected.check(path)?;
    let picture = args.draw(format)?;
    let mut file = protected.create(path)?;
    file.write_all(&picture).and_then(|()| file.commit()).with_context(|| cannot_write(path))
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let Ok(format) = Format::from_str(&extension, true) else {
        bail!("{} does not end in .svg, .png or .gif: choose a format with --to", path.display());
    };
    Ok(format)
}

impl Args {
    fn draw(&self, format: Format) -> anyhow::Result<Vec<u8>> {
        let style = Style::default()
            .orientation(if self.flip { Side::Black } else { Side::Red })
            .pieces(self.pieces)
            .ink(self.ink)
            .one_colour(self.one_colour)
            .cursive(self.cursive)
            .coordinates(self.coordinates)
            .width(self.width)?;
        Ok(match format {
            Format::Svg => self.still()?.svg(&style).into_bytes(),
            Format::Png => self.still()?.png(&style),
            Format::Gif => self.animation(&style)?,
        })
    }

    fn line(&self) -> anyhow::Result<Line> {
        let assumed = self.position.assumed()?;
        let text = self.moves.as_deref().unwrap_or_default();
        let record = match &self.file {
            Some(path) => self.read(path, &assumed).with_context(|| input::name(path))?,
            None if text.trim().is_empty() => Record::new(assumed.start),
            None => self.record(Reader::from_text(text).start(assumed.start)).context("--moves")?,
        };
        let mut moves: Vec<_> = record.main_moves().collect();
        if let Some(ply) = self.ply {
            ensure!(ply <= moves.len(), "there is no ply {ply}: the game ends at {}", moves.len());
            moves.truncate(ply);
        }
        let nodes = [NodeId::ROOT].into_iter().chain(record.main_line()).take(moves.len() + 1);
        let comments =
            nodes.filter(|_| !self.no_drawings).map(|it| record.notes(it).comment.clone());
        Ok(Line { start: record.start().clone(), comments: comments.collect(), moves })
    }

    fn read(&self, path: &Path, assumed: &Assumed) -> anyhow::Result<Record> {
        self.record(assumed.reader(input::open(path)?))
    }

    fn record(&self, reader: Reader) -> anyhow::Result<Record> {
        let game = self.game.get();
        let entry = reader.take(game).last().context("there is no game")?;
        ensure!(entry.number == game, "there is no game {game}: the last is {}", entry.number);
        // Damage beyond the ply that was asked for does not spoil the picture.
        Ok(match (entry, self.ply) {
            (Entry { record: Some(record), .. }, Some(ply))
                if ply <= record.main_moves().count() =>
            {
                record
            }
            (entry, _) => entry.into_record()?,
        })
    }

    fn still(&self) -> anyhow::Result<Diagram> {
        if let Some(fen) = &self.setup {
            let rules = self.position.rules.rule_set()?;
            let setup = match rules {
                RuleSet::Defined(game) => game.parse_setup(fen),
                _ => fen.parse(),
            };
            return Ok(self.annotate(Diagram::from_setup(rules, &argument("--setup", setup))));
        }
        let Line { start: mut position, moves, comments } = self.line()?;
        for &mv in &moves {
            position.play(mv)?;
        }
        let diagram =
            Diagram::new(&position).drawings_in(comments.last().map_or("", String::as_str));
        Ok(self.annotate(moves.last().copied().into_iter().fold(diagram, Diagram::last_move)))
    }

    fn animation(&self, style: &Style) -> anyhow::Result<Vec<u8>> {
        ensure!(self.setup.is_none(), "--setup draws a still picture: choose svg or png");
        let Line { start, moves, comments } = self.line()?;
        let animation = Animation::new(&start, &moves)?
            .delay(Duration::from_millis(self.delay))?
            .drawings_in(comments)
            .ending(|diagram| self.annotate(diagram));
        let bar = progress::bar(moves.len() as u64 + 1, "frames");
        let mut gif = Vec::new();
        animation.write_gif(style, &mut gif, |done| bar.set_position(done as u64))?;
        bar.finish_and_clear();
        Ok(gif)
    }

    fn annotate(&self, mut diagram: Diagram) -> Diagram {
        if let Some(text) = &self.last_move {
            let mv = argument("--last-move", diagram.move_named(text));
            diagram = diagram.last_move(mv);
        }
        for (text, brush) in &self.arrows {
            let mv = argument("--arrow", diagram.move_named(text));
            diagram = diagram.arrow(mv, *brush);
        }
        for (text, brush) in &self.marks {
            let point = argument("--mark", diagram.point_named(text));
            diagram = diagram.mark(point, *brush);
        }
        diagram
    }
}
