//! The names of the ECCO codes.
//!
//! The standard names are Chinese, and are strung together from some 130 terms. The table has those
//! terms in every language, and then each code's list of them.

use std::collections::BTreeMap;

use chuhe_openings::Ecco;
use chuhe_records::Language;

use crate::bundled::{Bundled, bundled};
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Id, Json};

static NAMES: Bundled<Names> = bundled!("opening-names.tsv", read);

/// Each code's name in every language.
type Names = BTreeMap<Ecco, Vec<String>>;

/// Comes between an opening and its variation.
const COLON: &str = "：";
/// The terms that join others: against, into, and the two sides.
const LINKS: [&str; 4] = ["对", "转", "红", "黑"];

const BETWEEN_TERMS: [&str; 6] = [", ", "", "", "・", " ", ", "];
const BESIDE_LINKS: [&str; 6] = [" ", "", "", " ", " ", " "];
const BEFORE_VARIATION: [&str; 6] = [": ", " ", " ", "：", ": ", ": "];

fn read(bytes: &'static [u8]) -> Names {
    let lines = str::from_utf8(bytes).unwrap_or_default().lines();
    let rows = lines.map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row.len() > 1);
    let (terms, codes): (Vec<_>, Vec<_>) = rows.partition(|row| row.len() > 2);
    let terms =
        terms.into_iter().map(|row| (*Language::SimplifiedChinese.pick(&row), row)).collect();
    let named = |row: Vec<&str>| {
        let in_each = Language::ALL.iter().map(|&language| compose(row[1], &terms, language));
        Some((row[0].parse().ok()?, in_each.collect::<Option<_>>()?))
    };
    codes.into_iter().filter_map(named).collect()
}

fn compose(list: &str, terms: &BTreeMap<&str, Vec<&str>>, language: Language) -> Option<String> {
    let (mut name, mut last) = (String::new(), None);
    for term in list.split(' ') {
        let gaps = match last.replace(term) {
            None => &[""; 6],
            Some(_) if term == COLON => continue,
            Some(COLON) => &BEFORE_VARIATION,
            Some(last) if LINKS.contains(&last) || LINKS.contains(&term) => &BESIDE_LINKS,
            Some(_) => &BETWEEN_TERMS,
        };
        name.extend([*language.pick(gaps), *language.pick(terms.get(term)?)]);
    }
    let mut letters = name.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

/// None for a code that is not in use, or if the table is out of reach.
pub fn name(ecco: Ecco, language: Language) -> Option<&'static str> {
    Some(language.pick(NAMES.get().ok()?.get(&ecco)?).as_str())
}

pub(super) fn all(
    _: &dyn Host,
    Id(language): Id<Language>,
) -> Result<Json<BTreeMap<String, String>>, ApiError> {
    let names = NAMES.get()?.iter();
    Ok(Json(names.map(|(ecco, row)| (ecco.to_string(), language.pick(row).clone())).collect()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn names_are_strung_together_as_each_language_does() {
        let name = |language: &Language| name("C41".parse().unwrap(), *language).unwrap();
        assert_eq!(
            Vec::from_iter(Language::ALL[..3].iter().map(name)),
            [
                "Central cannon, cross-river chariot, both 7th soldiers vs screen horses, \
                 chariot exchange offer: Black's edge cannon back",
                "中炮过河车互进七兵对屏风马平炮兑车 黑退边炮",
                "中炮過河車互進七兵對屏風馬平炮兌車 黑退邊炮",
            ]
        );
    }

    #[test]
    fn all_260_codes_have_a_name_of_their_own_in_every_language() {
        for language in Language::ALL {
            let names = NAMES.get().unwrap().values().map(|row| language.pick(row));
            assert_eq!(BTreeSet::from_iter(names).len(), 260, "{language}");
        }
    }
}
