//! "Blunder. h2e2 was best.", written and recognised in every language.

use chuhe_engine::review::Verdict;
use chuhe_records::{Language, Notation};
use chuhe_rules::{AnyPosition, Move, Position};

/// No notation takes more characters for a move.
const LONGEST_MOVE: usize = 24;

/// A sentence is a verdict, `before`, the better move, and `after`.
struct Wording {
    /// In the order of [`Verdict::ALL`].
    verdicts: [&'static str; Verdict::ALL.len()],
    before: &'static str,
    after: &'static str,
    pass: &'static str,
}

/// In the order of [`Language::ALL`]. Saved records hold these words, so they must stay recognised.
const WORDINGS: [Wording; 6] = [
    Wording {
        verdicts: ["Inaccuracy", "Mistake", "Blunder"],
        before: ". ",
        after: " was best.",
        pass: "Pass",
    },
    Wording {
        verdicts: ["软着", "错着", "漏着"], before: "，应走 ", after: "。", pass: "停一着"
    },
    Wording {
        verdicts: ["軟著", "錯著", "漏著"], before: "，應走 ", after: "。", pass: "停一著"
    },
    Wording {
        verdicts: ["疑問手", "悪手", "大悪手"],
        before: "。最善は ",
        after: "。",
        pass: "パス",
    },
    Wording {
        verdicts: ["의문수", "실수", "대악수"],
        before: ". 최선은 ",
        after: ".",
        pass: "한 수 쉼",
    },
    Wording {
        verdicts: ["Không chính xác", "Sai lầm", "Sai lầm nghiêm trọng"],
        before: ". Tốt nhất là ",
        after: ".",
        pass: "Bỏ lượt",
    },
];

/// `better` is a move in `position`.
pub fn write(
    verdict: Verdict,
    better: Move,
    position: &AnyPosition,
    notation: Notation,
    language: Language,
) -> String {
    let Wording { verdicts, before, after, pass } = language.pick(&WORDINGS);
    let needs_word = better.is_pass() && !matches!(notation, Notation::Korean | Notation::Iccs);
    let better = if needs_word { (*pass).to_owned() } else { notation.write(position, better) };
    format!("{}{before}{better}{after}", verdicts[verdict as usize])
}

/// The sentence that `text` starts with and its length, if it names a legal move in `position`.
pub fn read(text: &str, position: &AnyPosition) -> Option<(Verdict, Move, usize)> {
    WORDINGS.iter().find_map(|Wording { verdicts, before, after, pass }| {
        let (&verdict, rest) = Verdict::ALL.iter().zip(verdicts).find_map(|(verdict, word)| {
            Some((verdict, text.strip_prefix(word)?.strip_prefix(before)?))
        })?;
        // A move may itself contain the full stop that ends the sentence.
        rest.char_indices().take(LONGEST_MOVE).find_map(|(end, _)| {
            let sequel = rest[end..].strip_prefix(after)?;
            let better = match &rest[..end] {
                word if word == *pass => position.pass()?,
                text => Notation::read(position, text).ok()?,
            };
            Some((verdict, better, text.len() - sequel.len()))
        })
    })
}
