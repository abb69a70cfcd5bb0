//! PGN for other programs. The texts here are ones that vschess and ffish read.

use chuhe_records::{Format, Loss, Program, Record, WriteError, Writer};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{clean, entries, random};

const GAME: &str = "[Red \"the \\\"A\\\" team\"]\n1. h2e2! {Not (yet) 1-0} h9g7 (h7e7) 2. e2e6 1-0";

fn write(record: &Record, program: Program) -> Result<(String, Vec<Loss>), WriteError> {
    let mut writer = Writer::new(Vec::new(), Format::Pgn).for_program(program);
    let losses = writer.write(record)?;
    Ok((String::from_utf8(writer.into_inner()).unwrap(), losses))
}

#[test]
fn xqwizard_gets_capitals_and_plain_comments() {
    let (text, losses) = write(&clean(GAME), Program::XqWizard).unwrap();
    let tags =
        "[Game \"Chinese Chess\"]\n[Red \"the ＂A＂ team\"]\n[Result \"1-0\"]\n[Format \"ICCS\"]";
    assert_eq!(text, format!("{tags}\n\n1. H2-E2 {{Not （yet） 1－0}} H9-G7 2. E2-E6 1-0\n\n"));
    assert_eq!(
        losses,
        [Loss::TagValue("Red".into()), Loss::Variations, Loss::Annotations, Loss::CommentSigns]
    );
}

#[test]
fn pychess_gets_white_and_ranks_from_one() {
    let tags = "[White \"the ＂A＂ team\"]\n[Result \"1-0\"]\n[Variant \"Xiangqi\"]";
    let expected = format!("{tags}\n\n1. Che3 {{Not (yet) 1-0}} Hg8 2. Cxe7 1-0\n\n");
    assert_eq!(write(&clean(GAME), Program::Pychess).unwrap().0, expected);
    let janggi = clean("[Variant \"janggi\"] a3b3 e8e8");
    let (text, _) = write(&janggi, Program::Pychess).unwrap();
    assert!(text.contains("[Variant \"Janggi\"]") && text.contains("1. Pab4 Ke9 *"), "{text}");
    assert!(matches!(write(&janggi, Program::XqWizard), Err(WriteError::Program { .. })));
}

proptest! {
    #![proptest_config(random::config(100))]

    #[test]
    fn the_main_line_reads_back(seed: u64) {
        let record = random::record(&mut Rng::with_seed(seed));
        for &program in Program::ALL {
            let Ok((text, losses)) = write(&record, program) else { continue };
            let entry = entries(&text).remove(0);
            // A few moves in the middle of the board can be legal under either count of ranks.
            if entry.problems.is_empty() && !losses.contains(&Loss::RuleSwitches) {
                prop_assert!(entry.record.unwrap().main_moves().eq(record.main_moves()), "{text}");
            } else {
                prop_assert!(entry.error().is_none() || losses.contains(&Loss::RuleSwitches), "{text}");
            }
        }
    }
}
