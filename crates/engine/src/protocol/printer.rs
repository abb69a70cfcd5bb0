//! What the engine says, in the words of each protocol.

use std::fmt::Display;
use std::io::{self, Write};

use chuhe_rules::{AnyPosition, File, Move, Point, Position, Rank};

use super::options::{self, Settings};
use super::{Protocol, Ranks};
use crate::{Odds, Remembered, Report, Score};

const HELP: &str = "\
uci, ucci                        choose the protocol and list the options
setoption name NAME value VALUE  set an option
position startpos|fen FEN [moves MOVE...]
banmoves MOVE...                 forbid moves until the next position
go [depth N] [nodes N] [movetime MS] [mate N] [infinite] [ponder] [searchmoves MOVE...]
   [wtime MS btime MS winc MS binc MS movestogo N] [time MS increment MS]
go perft N                       count move sequences
stop, ponderhit, isready, ucinewgame, quit
d, eval, flip, bench             show, score or turn the position; measure the speed";

pub struct Printer<W> {
    output: W,
    pub protocol: Protocol,
}

impl<W: Write> Printer<W> {
    pub fn new(output: W) -> Self {
        Self { output, protocol: Protocol::default() }
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.output.write_all(format!("{text}\n").as_bytes())?;
        self.output.flush()
    }

    /// Free text, kept to one line so that no part of it can pass for a reply.
    pub fn message(&mut self, text: impl Display) -> io::Result<()> {
        let keyword = if self.protocol == Protocol::Uci { "string" } else { "message" };
        let text = text.to_string().replace(char::is_control, " ");
        self.line(format_args!("info {keyword} {text}"))
    }

    pub fn error(&mut self, text: impl Display) -> io::Result<()> {
        self.message(format_args!("error: {text}"))
    }

    pub fn help(&mut self) -> io::Result<()> {
        self.line(HELP)
    }

    pub fn hello(&mut self, protocol: Protocol) -> io::Result<()> {
        self.protocol = protocol;
        self.line(concat!("id name Chuhe ", env!("CARGO_PKG_VERSION")))?;
        self.line("id author the Chuhe project")?;
        options::declarations(protocol).try_for_each(|option| self.line(option))?;
        self.line(format_args!("{protocol}ok"))
    }

    pub fn report(
        &mut self,
        report: &Report,
        position: &AnyPosition,
        settings: &Settings,
    ) -> io::Result<()> {
        let Report { depth, selective_depth, nodes, hash_full, .. } = report;
        let time = report.elapsed.as_millis();
        let nps = report.nodes_per_second();
        if self.protocol == Protocol::Ucci && !report.lines.is_empty() {
            self.line(format_args!("info time {time} nodes {nodes}"))?;
        }
        for (number, line) in (1..).zip(&report.lines) {
            let (score, pv) =
                (self.score(line.score), settings.ranks.write_in(position, &line.moves));
            if self.protocol == Protocol::Ucci {
                let rank =
                    if settings.lines > 1 { format!(" multipv {number}") } else { String::new() };
                self.line(format_args!("info depth {depth}{rank} score {score} pv {pv}"))?;
                continue;
            }
            let [wins, draws, losses] = Odds::of(position).wdl(line.score);
            let wdl = settings.shows_wdl.then(|| format!(" wdl {wins} {draws} {losses}"));
            self.line(format_args!(
                "info depth {depth} seldepth {selective_depth} multipv {number} score {score}{} \
                 nodes {nodes} nps {nps} hashfull {hash_full} time {time} pv {pv}",
                wdl.unwrap_or_default()
            ))?;
        }
        Ok(())
    }

    /// A score that took no search.
    pub fn static_score(&mut self, score: Score) -> io::Result<()> {
        self.line(format_args!("info depth 0 score {}", self.score(score)))
    }

    fn score(&self, score: Score) -> String {
        if self.protocol == Protocol::Uci { score.to_string() } else { score.to_ucci().to_string() }
    }

    /// UCCI's answer to `probe`.
    pub fn remembered(
        &mut self,
        entry: Option<(Remembered, AnyPosition)>,
        ranks: Ranks,
    ) -> io::Result<()> {
        let mut text = "pophash".to_owned();
        if let Some((Remembered { best_move, at_least, at_most, depth }, position)) = entry {
            text.extend(
                best_move.map(|mv| format!(" bestmove {}", ranks.write_in(&position, &[mv]))),
            );
            for (name, bound) in [("lowerbound", at_least), ("upperbound", at_most)] {
                text.extend(
                    bound.map(|score| format!(" {name} {} depth {depth}", score.to_ucci())),
                );
            }
        }
        self.line(text)
    }

    /// Ends a search with the first moves of its best line. Only UCCI has a word for `draw`.
    pub fn best_move(
        &mut self,
        position: &AnyPosition,
        line: &[Move],
        draw: bool,
        ranks: Ranks,
    ) -> io::Result<()> {
        let is_uci = self.protocol == Protocol::Uci;
        if line.is_empty() {
            return self.line(if is_uci { "bestmove (none)" } else { "nobestmove" });
        }
        let moves = ranks.write_in(position, &line[..line.len().min(2)]).replace(' ', " ponder ");
        let draw = if draw && !is_uci { " draw" } else { "" };
        self.line(format_args!("bestmove {moves}{draw}"))
    }

    pub fn board(&mut self, position: &AnyPosition, ranks: Ranks) -> io::Result<()> {
        match position {
            #[cfg(feature = "definitions")]
            AnyPosition::Defined(position) => self.line(position)?,
            _ => self.points(position, ranks)?,
        }
        self.line(format_args!("Rules: {}", position.rule_set()))?;
        self.line(format_args!("Fen: {}", position.fen()))?;
        self.line(format_args!("Key: {:016X}", position.hash()))
    }

    fn points(&mut self, position: &AnyPosition, ranks: Ranks) -> io::Result<()> {
        for rank in Rank::all().rev() {
            let pieces = File::all().map(|file| position.board().piece_at(Point::new(file, rank)));
            let row: String = pieces.flat_map(|p| [' ', p.map_or('.', |p| p.letter())]).collect();
            let number = rank.index() + usize::from(ranks == Ranks::FromOne);
            self.line(format_args!("{number:2} {row}"))?;
        }
        self.line("    a b c d e f g h i\n")
    }
}
