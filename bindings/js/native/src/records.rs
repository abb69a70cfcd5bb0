//! Records in and out. JavaScript holds them in Chuhe's JSON format.

use chuhe_records::{Cause, Format, Loss, Reader, Record, WriteError, Writer};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::failure::{Thrown, failure, from_json, named, rule_set, to_json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reading {
    variant: Option<String>,
    rules: Option<String>,
    #[cfg(feature = "files")]
    encoding: Option<String>,
}

#[derive(Serialize)]
struct Problem {
    severity: String,
    game: usize,
    ply: Option<usize>,
    line: Option<u64>,
    message: String,
}

impl Reading {
    /// The JSON of each entry.
    fn entries(&self, mut reader: Reader) -> Thrown<Vec<String>> {
        if self.variant.is_some() || self.rules.is_some() {
            let variant = self.variant.as_deref().unwrap_or("xiangqi");
            reader = reader.rules(rule_set(variant, self.rules.as_deref().unwrap_or_default())?);
        }
        #[cfg(feature = "definitions")]
        let reader = reader.with_defined_games();
        let writer = Writer::new(std::io::sink(), Format::Json);
        let games = reader
            .filter(|entry| entry.problems.iter().all(|problem| problem.cause != Cause::Heading));
        games
            .map(|entry| {
                let record = entry.record.map(|record| writer.text_of(&record)).transpose();
                let record = record.map_err(|cause| unwritten(entry.number, cause))?;
                let problems = entry.problems.iter().map(|problem| Problem {
                    severity: problem.severity.to_string(),
                    game: problem.game,
                    ply: problem.ply,
                    line: problem.line,
                    message: problem.to_string(),
                });
                let record = record.as_ref().map_or("null", |(json, _)| json);
                Ok(format!(
                    r#"{{"record":{record},"problems":{}}}"#,
                    to_json(&Vec::from_iter(problems))
                ))
            })
            .collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Writing {
    format: Option<String>,
    notation: Option<String>,
    program: Option<String>,
    #[cfg(feature = "files")]
    encoding: Option<String>,
}

impl Writing {
    fn writer(&self) -> Thrown<Writer<Vec<u8>>> {
        Ok(Writer::new(Vec::new(), named(self.format.as_deref().unwrap_or("pgn"))?)
            .notation(named(self.notation.as_deref().unwrap_or("iccs"))?)
            .for_program(self.program.as_deref().map(named).transpose()?))
    }
}

fn unwritten(game: usize, cause: impl std::fmt::Display) -> JsValue {
    failure("bad-record", format!("game {game}: {cause}"))
}

/// Gives each record to `write`, and tells of each kind of loss once.
fn write_all(
    records: Vec<String>,
    mut write: impl FnMut(&Record) -> Result<Vec<Loss>, WriteError>,
) -> Thrown<Vec<String>> {
    let (mut kinds, mut losses) = (Vec::new(), Vec::new());
    for (number, json) in (1..).zip(records) {
        let reader = Reader::from_text(&json);
        #[cfg(feature = "definitions")]
        let reader = reader.with_defined_games();
        let entry = { reader }.next().ok_or_else(|| unwritten(number, Cause::NoGame))?;
        // Even a warning would mean that a part of what the caller made is dropped.
        let record = match (entry.problems.first(), entry.record) {
            (None, Some(record)) => record,
            (problem, _) => {
                return Err(unwritten(
                    number,
                    problem.map_or(&Cause::NoGame, |problem| &problem.cause),
                ));
            }
        };
        for loss in write(&record).map_err(|cause| unwritten(number, cause))? {
            if !kinds.iter().any(|known| loss.is_like(known)) {
                losses.push(format!("game {number}: {loss}"));
                kinds.push(loss);
            }
        }
    }
    Ok(losses)
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, options: &str) -> Thrown<Vec<String>> {
    from_json::<Reading>(options)?.entries(Reader::from_text(text))
}

/// The losses, and last the text.
#[wasm_bindgen(js_name = writeText)]
pub fn write_text(records: Vec<String>, options: &str) -> Thrown<Vec<String>> {
    let (writer, mut text) = (from_json::<Writing>(options)?.writer()?, String::new());
    let mut losses = write_all(records, |record| {
        let (game, losses) = writer.text_of(record)?;
        text += &game;
        Ok(losses)
    })?;
    losses.push(text);
    Ok(losses)
}

#[cfg(feature = "files")]
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &str) -> Thrown<Vec<String>> {
    let (options, reader) = (from_json::<Reading>(options)?, Reader::from_bytes(bytes));
    let charset = options.encoding.as_deref().map(named).transpose()?;
    options.entries(charset.into_iter().fold(reader, Reader::charset))
}

#[cfg(feature = "files")]
#[wasm_bindgen(getter_with_clone)]
pub struct File {
    pub bytes: Vec<u8>,
    pub losses: Vec<String>,
}

#[cfg(feature = "files")]
#[wasm_bindgen]
pub fn write(records: Vec<String>, options: &str) -> Thrown<File> {
    let options = from_json::<Writing>(options)?;
    let mut writer =
        options.writer()?.encoding(named(options.encoding.as_deref().unwrap_or("utf-8"))?);
    let losses = write_all(records, |record| writer.write(record))?;
    Ok(File { bytes: writer.into_inner(), losses })
}
