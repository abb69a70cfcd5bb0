//! Reviews written, found again and replaced. The findings are made up, so no search runs.

use chuhe_annotation::{Finding, Findings, SavedReview};
use chuhe_engine::review::{Standing, Verdict};
use chuhe_records::{Format, Language, Nag, NodeId, Notation, Reader, Record, Writer};
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};

const BETTER: &str = "h9g7 h0g2 i9h9 i0h0 b9c7";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn standing(text: &str) -> Standing {
    Standing::from_text(text).unwrap()
}

/// A review of the main line that faults only its second move, if `verdict` does.
fn findings(record: &Record, verdict: Option<Verdict>, better: &str) -> Findings {
    let finding = |(ply, played)| Finding {
        played,
        standing: standing("+1.50"),
        verdict: verdict.filter(|_| ply == 1),
        better: if ply == 1 { moves(better) } else { Vec::new() },
    };
    let moves = record.main_moves().enumerate().map(finding).collect();
    Findings { start: standing("+0.20"), moves, accuracy: [Some(97.4), None] }
}

fn reviewed(record: &Record, verdict: Option<Verdict>, better: &str) -> Record {
    let mut reviewed = record.clone();
    findings(record, verdict, better)
        .write(&mut reviewed, Notation::Iccs, Language::English)
        .unwrap();
    reviewed
}

fn flawless(record: &Record) -> Record {
    reviewed(record, None, "")
}

fn follow(record: &mut Record, line: &str) -> NodeId {
    record.add_line(NodeId::ROOT, moves(line)).unwrap()
}

fn through(format: Format, record: &Record) -> Record {
    let mut writer = Writer::new(Vec::new(), format);
    writer.write(record).unwrap();
    Reader::from_bytes(&writer.into_inner()).next().unwrap().into_record().unwrap()
}

fn random_line(rng: &mut fastrand::Rng, mut position: AnyPosition, plies: usize) -> Vec<Move> {
    let step = |_| {
        let mv = *rng.choice(position.legal_moves().iter())?;
        position.make(mv);
        Some(mv)
    };
    (0..plies).map_while(step).collect()
}

fn random_record(rng: &mut fastrand::Rng, variant: Variant) -> Record {
    let mut record = Record::new(RuleSet::new(variant).start());
    for _ in 0..6 {
        let from = rng.choice(Vec::from_iter(record.nodes())).unwrap_or(NodeId::ROOT);
        let end = record.add_line(from, random_line(rng, record.position(from), 6)).unwrap();
        let texts = ["", "Mine.", "Mistake. I thought\n\nso.", "[%clk 0:01:00] 漏着"];
        record.notes_mut(end).comment = rng.choice(texts).unwrap().to_owned();
        let signed = record.parent(end).filter(|&node| node != NodeId::ROOT).unwrap_or(end);
        record.notes_mut(signed).nags = vec![Nag(rng.u8(1..=6))];
    }
    record
}

/// Its better lines often run along the annotator's own variations.
fn random_findings(rng: &mut fastrand::Rng, record: &Record) -> Findings {
    let finding = |node: NodeId| {
        let (played, mut fork) = (record.move_at(node).unwrap(), record.parent(node).unwrap());
        let mut better = Vec::new();
        while let Some(own) =
            record.children(fork).last().filter(|&own| own != node && rng.u8(..4) > 0)
        {
            better.extend(record.move_at(own));
            fork = own;
        }
        let plies = rng.usize(usize::from(better.is_empty())..4);
        better.extend(random_line(rng, record.position(fork), plies));
        let verdict =
            rng.choice(Verdict::ALL).copied().filter(|_| better[0] != played && rng.bool());
        Finding { played, standing: standing(&format!("{}", rng.i8(..))), verdict, better }
    };
    let moves = record.main_line().map(finding).collect();
    Findings { start: standing("#3"), moves, accuracy: [rng.bool().then_some(80.0), Some(5.0)] }
}

#[test]
fn a_review_is_found_again_and_the_next_leaves_no_trace_of_it() {
    let mut rng = fastrand::Rng::with_seed(15);
    for round in 0..120 {
        let own = random_record(&mut rng, Variant::ALL[round % Variant::ALL.len()]);
        let [first, second] = [(); 2].map(|()| random_findings(&mut rng, &own));
        let language = *rng.choice(Language::ALL).unwrap();
        let mut twice = own.clone();
        first.write(&mut twice, *rng.choice(Notation::ALL).unwrap(), language).unwrap();
        let mut twice = through(Format::Pgn, &twice);

        let saved = SavedReview::find(&twice).unwrap();
        assert_eq!(
            (saved.accuracy, saved.positions.len()),
            (first.accuracy, first.moves.len() + 1)
        );
        for ((found, given), node) in
            saved.positions[1..].iter().zip(&first.moves).zip(own.main_line())
        {
            assert_eq!(found.fault, given.verdict.map(|verdict| (verdict, given.better[0])));
            assert_eq!((found.standing, &found.own), (given.standing, &own.notes(node).comment));
        }

        let mut once = own.clone();
        for record in [&mut once, &mut twice] {
            second.write(record, Notation::Iccs, Language::English).unwrap();
        }
        assert_eq!(twice.to_pgn(Notation::Iccs), once.to_pgn(Notation::Iccs), "round {round}");
    }
}

#[test]
fn a_review_survives_the_formats_that_have_only_comments() {
    let own = record("1. h2e2 a9a8 {Slow.} 2. h0g2");
    for format in [Format::Xqf, Format::DhtmlXq] {
        let copy = through(format, &reviewed(&own, Some(Verdict::Mistake), BETTER));
        let saved = SavedReview::find(&copy).unwrap();
        assert_eq!(saved.positions[2].fault, Some((Verdict::Mistake, moves(BETTER)[0])));
        assert_eq!(flawless(&copy), flawless(&through(format, &own)), "{format}");
    }
}

#[test]
fn the_first_releases_reviews_are_found_and_replaced_in_every_language() {
    let own =
        record(&format!("{{Before}} 1. h2e2 a9a8 {{Slow.}} (1... h7e7) (1... {BETTER}) 2. h0g2"));
    let sentences = [
        "Blunder. Hg7 was best.",
        "漏着，应走 马８进７。",
        "漏著，應走 馬８進７。",
        "大悪手。最善は 馬８進７。",
        "대악수. 최선은 h9g7.",
        "Sai lầm nghiêm trọng. Tốt nhất là H8+7.",
    ];
    let piled_up = format!("Mistake. h9g7 was best.\n{}", sentences.join("\n"));
    for sentence in sentences.into_iter().chain([piled_up.as_str()]) {
        let old = record(&format!(
            "[RedAccuracy \"90\"]\n[BlackAccuracy \"41\"]\n\n{{[%eval +0.20]\nBefore}} \
             1. h2e2 {{[%eval +0.25]}} a9a8 $4 {{[%eval +3.10] {sentence}\nSlow.}} (1... h7e7) \
             (1... {BETTER}) 2. h0g2 {{[%eval +3.00]}}"
        ));
        let saved = SavedReview::find(&old).unwrap();
        assert_eq!(saved.accuracy, [Some(90.0), Some(41.0)]);
        assert_eq!(saved.positions[2].fault.unwrap().1, moves(BETTER)[0]);
        assert_eq!(saved.positions[2].own, "Slow.");
        assert_eq!(flawless(&old), flawless(&own), "{sentence}");
    }
}

#[test]
fn a_variation_in_the_first_releases_review_may_be_the_annotators_and_stays() {
    for line in ["h9g7", "h9g7 g3g4", BETTER] {
        let old = record(&format!(
            "{{[%eval +0.20]}} 1. h2e2 {{[%eval +0.25]}} a9a8 $4 \
             {{[%eval +3.10] Blunder. h9g7 was best.}} (1... {line})"
        ));
        let own = record(&format!("1. h2e2 a9a8 (1... {line})"));
        assert_eq!(flawless(&reviewed(&old, Some(Verdict::Blunder), BETTER)), flawless(&own));
    }
}

#[test]
fn a_better_line_that_the_annotator_has_worked_on_stays() {
    let own = record("1. h2e2 a9a8 2. h0g2");
    let line = format!("h2e2 {BETTER}");
    let edits: [&dyn Fn(&mut Record) -> NodeId; 4] = [
        &|record| follow(record, &format!("{line} g3g4")),
        &|record| follow(record, "h2e2 h9g7 g3g4"),
        &|record| {
            let node = follow(record, "h2e2 h9g7");
            record.notes_mut(node).add_comment("Of course.");
            node
        },
        &|record| {
            let node = follow(record, "h2e2 h9g7");
            record.promote(node);
            node
        },
    ];
    for edit in edits {
        let mut expected = own.clone();
        follow(&mut expected, &line);
        let mut worked_on = reviewed(&own, Some(Verdict::Blunder), BETTER);
        edit(&mut expected);
        edit(&mut worked_on);
        assert_eq!(flawless(&worked_on), flawless(&expected));
    }
}

#[test]
fn the_annotators_words_and_sign_stay_even_if_a_review_would_say_the_same() {
    let own = record("1. h2e2 a9a8?? {Blunder. h9g7 was best.} (1... h9g7) 2. h0g2");
    assert_eq!(SavedReview::find(&own), None);
    let again = flawless(&flawless(&reviewed(&own, Some(Verdict::Blunder), BETTER)));
    assert_eq!(again, flawless(&own));
    assert!(again.to_pgn(Notation::Iccs).contains("Blunder. h9g7 was best."));
}

#[test]
fn a_move_that_ends_the_game_has_its_result_and_its_verdict() {
    let own = record("[FEN \"3k5/R8/9/9/9/9/9/9/9/4K4 b\"]\n\n*");
    assert_eq!(SavedReview::find(&flawless(&own)), None);

    let own = record("1. h0g2 h9g7 2. g2h0 g7h9 3. h0g2 h9g7 4. g2h0 g7h9");
    let mut review = findings(&own, None, "");
    let (standing, verdict) = (standing("1/2-1/2"), Some(Verdict::Mistake));
    review.moves[7] = Finding { standing, verdict, better: moves("a9a8"), ..review.moves[7] };
    let mut drawn = own.clone();
    review.write(&mut drawn, Notation::Wxf, Language::Korean).unwrap();
    let last = &SavedReview::find(&drawn).unwrap().positions[8];
    assert_eq!((last.standing, last.fault.map(|fault| fault.0)), (standing, verdict));
    assert_eq!(flawless(&drawn), flawless(&own));
}

#[test]
fn a_better_move_that_is_a_pass_is_called_so() {
    let own = record("[Variant \"janggi\"]\n\n1. a0a1 a9a8");
    for &language in Language::ALL {
        let mut copy = own.clone();
        let review = findings(&own, Some(Verdict::Mistake), "e8e8");
        review.write(&mut copy, Notation::Algebraic, language).unwrap();
        let found = &SavedReview::find(&copy).unwrap().positions[2];
        assert!(found.fault.unwrap().1.is_pass() && !found.written.contains('K'), "{found:?}");
    }
}

#[test]
fn other_programs_evaluations_are_no_review_and_stay_in_variations() {
    let own = record("{[%eval 0.1]} 1. h2e2 {[%eval 0.2,30] Good} (1. c3c4 {[%eval 0.3]}) a9a8");
    assert_eq!(SavedReview::find(&own), None);
    let text = flawless(&flawless(&own)).to_pgn(Notation::Iccs);
    assert!(text.contains("[%eval 0.3]") && !text.contains("0.2,30"), "{text}");
}

#[test]
fn an_illegal_line_changes_nothing() {
    let before = reviewed(&record("1. h2e2 a9a8"), Some(Verdict::Mistake), BETTER);
    let mut after = before.clone();
    let review = findings(&before, Some(Verdict::Blunder), "h9g7 a0a9");
    assert!(review.write(&mut after, Notation::Iccs, Language::English).is_err());
    assert_eq!(after, before);
}

#[test]
fn damaged_comments_lose_no_move_of_the_game() {
    let pieces = [
        "[%eval ",
        "[%review ",
        "line 255",
        "line 0",
        "version 1",
        "]",
        "〔%",
        "〕",
        "-1e99",
        "\n",
        "Blunder. ",
        "h9g7",
        " was best.",
        "漏着，应走 ",
        "。",
        "[%review line 2]",
        "[%eval #0]",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    let own = record("1. h2e2 a9a8 (1... h9g7 2. h0g2) 2. h0g2");
    for _ in 0..500 {
        let mut damaged = own.clone();
        for node in own.nodes().chain([NodeId::ROOT]) {
            damaged.notes_mut(node).comment = (0..6).filter_map(|_| rng.choice(pieces)).collect();
        }
        let again = flawless(&damaged);
        assert!(again.main_moves().eq(own.main_moves()));
        assert_eq!(SavedReview::find(&again).unwrap().positions.len(), 4);
    }
}
