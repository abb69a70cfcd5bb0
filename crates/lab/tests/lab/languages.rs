//! Reports in each language.

use chuhe_engine::Control;
use chuhe_lab::report::{self, Report, Sample, Wording};
use chuhe_lab::selfplay::{Plan, Run, Settings};
use chuhe_records::Language;
use chuhe_rules::{RuleSet, Variant};

fn report(variant: Variant) -> Report {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings::new(RuleSet::new(variant).start(), 30, 1);
    let run = Run::open(folder.path(), settings, Plan::new(4)).unwrap();
    run.play(&Control::new(), |_| {}).unwrap();
    Sample::load(&[folder.path()], |_, _| {}).unwrap().report()
}

/// What a page says and what its labels say, without its styles, art and scripts.
fn prose(page: &str) -> String {
    let body = &page[page.find("<body").unwrap()..page.find("<svg class=\"art\"").unwrap()];
    let texts = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    let values = |name| body.split(name).skip(1).filter_map(|rest| rest.split('"').next());
    texts.chain(values(" title=\"")).chain(values(" aria-label=\"")).collect::<Vec<_>>().join(" ")
}

#[test]
fn no_english_is_left_in_another_language() {
    let reports: Vec<_> = Variant::ALL.iter().map(|&variant| report(variant)).collect();
    let all_in = |language| {
        let texts: String = reports.iter().map(|report| report::text(report, language)).collect();
        texts + &prose(&report::html_in(&reports, language))
    };
    let english = all_in(Language::English);
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3);
        words.filter(|word| word.is_ascii() && *word != "Chuhe").map(str::to_owned).collect()
    };
    for &language in &Language::ALL[1..] {
        let text = all_in(language);
        assert!(!text.contains('{'), "{text}");
        let mut left = words(&text);
        if language == Language::Vietnamese {
            left.retain(|word| words(&english).contains(word));
        }
        assert_eq!(left, [""; 0], "{language}");
    }
}

#[test]
fn the_titles_in_the_json_are_those_of_the_english_page() {
    let words = Wording::new(Language::English, Variant::Asakura);
    for measure in report(Variant::Asakura).measures {
        assert_eq!(words.measure(&measure), measure.title);
    }
}

#[test]
fn every_name_has_every_language() {
    for row in include_str!("../../src/report/names.tsv").lines().skip(1) {
        assert_eq!(row.split('\t').filter(|name| !name.is_empty()).count(), 7, "{row}");
    }
}
