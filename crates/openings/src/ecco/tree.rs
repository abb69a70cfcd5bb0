//! The decision tree in `tree.txt`, which explains its own syntax.

use super::Ecco;
use super::wxf::Wxf;

/// The branches that leave each code, by its number.
pub(super) struct Tree(Vec<Vec<Branch>>);

struct Branch {
    code: Ecco,
    /// One test of each group must pass.
    conditions: Vec<Vec<Test>>,
}

/// That a move was, or was not, played at one of some plies.
struct Test {
    mv: Wxf,
    plies: std::ops::RangeInclusive<usize>,
    wanted: bool,
}

impl Tree {
    /// Panics on a mistake in the text, which is part of the program.
    pub(super) fn read(text: &str) -> Self {
        let mut branches: Vec<Vec<Branch>> = std::iter::repeat_with(Vec::new).take(500).collect();
        let mut path = vec![Ecco::IRREGULAR];
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut words = line.split_whitespace();
            let code = words.next().and_then(|word| word.parse().ok()).expect(line);
            let group =
                |word: &str| word.split('|').map(|it| Test::read(it).expect(line)).collect();
            let depth = (line.len() - line.trim_start().len()) / 2;
            branches[usize::from(path[depth].0)]
                .push(Branch { code, conditions: words.map(group).collect() });
            path.truncate(depth + 1);
            path.push(code);
        }
        Self(branches)
    }

    pub(super) fn classify(&self, line: &[Wxf]) -> Ecco {
        let holds = |group: &Vec<Test>| group.iter().any(|test| test.passes(line));
        let fits = |branch: &&Branch| branch.conditions.iter().all(holds);
        let mut code = Ecco::IRREGULAR;
        while let Some(branch) = self.0[usize::from(code.0)].iter().find(fits) {
            code = branch.code;
        }
        code
    }
}

impl Test {
    fn read(word: &str) -> Option<Self> {
        let (wanted, word) = word.strip_prefix('!').map_or((true, word), |rest| (false, rest));
        let (mv, number) = word.split_once(['@', ':'])?;
        let mv: Wxf = mv.as_bytes().try_into().ok()?;
        let last = 2 * number.parse::<usize>().ok()? - 2 + usize::from(mv[0].is_ascii_lowercase());
        let first = if word.contains('@') { last } else { 0 };
        (last < Ecco::PLIES).then_some(Self { mv, plies: first..=last, wanted })
    }

    fn passes(&self, line: &[Wxf]) -> bool {
        let mut played = line.iter().take(self.plies.end() + 1).skip(*self.plies.start());
        played.any(|&mv| mv == self.mv) == self.wanted
    }
}
