//! The tables that are made without asking anybody, because they are quickly made.

use std::time::Duration;

use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Side};

use crate::plan::{self, SMALL};
use crate::table::Key;
use crate::{Material, Probe, TableError, Tables, Wdl, tables};

/// Of one core. It covers a cannon, two elephants and five soldiers on the last rank.
const AGAINST_A_BARE_GENERAL: Duration = Duration::from_secs(20);
/// Several tables lie one capture away, so each gets only this part of the effort.
const NEIGHBOURS: u32 = 4;
/// With more attackers than this, no ending within reach has a table.
const MOST_ATTACKERS: usize = 7;

fn cost(family: &[Key]) -> Duration {
    Duration::from_nanos(family.iter().map(|&key| plan::cost(key)).sum())
}

/// The most that [`Tables::is_draw`] spends on whole tables.
fn effort_for_draw(material: Material) -> Duration {
    let is_bare = |side| material.pieces().filter(|piece| piece.side() == side).count() == 1;
    if Side::ALL.into_iter().any(is_bare) { AGAINST_A_BARE_GENERAL } else { SMALL }
}

impl Tables {
    /// The tables for a position, if they are there already or are small. `goes_on` can stop it.
    pub fn make_if_small(
        &self,
        position: &impl Position,
        threads: usize,
        mut goes_on: impl FnMut() -> bool,
    ) -> Option<Probe> {
        let material = Material::of(position.board());
        self.within(SMALL, material, position.rule_set(), threads, &mut goes_on)
    }

    /// The tables that a search can use: the position's own, or else those one capture away. They
    /// are there already, or are small and would take less than `effort` of one core.
    pub fn for_search(
        &self,
        position: &impl Position,
        effort: Duration,
        threads: usize,
        mut goes_on: impl FnMut() -> bool,
    ) -> Option<Probe> {
        let (material, effort) = (Material::of(position.board()), effort.min(SMALL));
        if Side::ALL.map(|side| material.attackers(side)).iter().sum::<usize>() > MOST_ATTACKERS {
            return None;
        }
        let mut get = |material, effort| {
            self.within(effort, material, position.rule_set(), threads, &mut goes_on)
        };
        get(material, effort).or_else(|| {
            material
                .successors()
                .filter_map(|next| get(next, effort / NEIGHBOURS))
                .reduce(Probe::join)
        })
    }

    /// Whether the position's tables are within the limit, or it might be proved a fortress.
    pub fn covers(position: &impl Position) -> bool {
        let (material, _) = Material::of(position.board()).upright();
        tables::book(position.rule_set()).is_ok()
            && (material.is_siege() || plan::family(material).is_ok())
    }

    /// Whether the game as it stands is proved to be drawn with best play. It uses the tables that
    /// are there or small, larger ones against a bare general, and a proof of a fortress where one
    /// attacker faces only guards. That may take seconds, and `goes_on` can stop it.
    pub fn is_draw(&self, game: &Game, threads: usize, mut goes_on: impl FnMut() -> bool) -> bool {
        let (position, material) = (game.position(), Material::of(game.position().board()));
        let probe = self.within(
            effort_for_draw(material),
            material,
            game.rule_set(),
            threads,
            &mut goes_on,
        );
        match probe.and_then(|probe| probe.ending(game)) {
            Some(ending) => ending.verdict.result == Wdl::Draw,
            None => self.is_fortress(position, threads, goes_on),
        }
    }

    /// What has been made before has no bearing on what is made now, so that a search can be
    /// repeated.
    fn within(
        &self,
        effort: Duration,
        material: Material,
        rules: RuleSet,
        threads: usize,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Option<Probe> {
        let family = self.family(material, rules).ok()?;
        let may_make = cost(&family) <= effort;
        if !may_make && !family.iter().all(|&key| self.has(key)) {
            return None;
        }
        let mut make = |tables: &Tables| {
            tables.make_family(&family, tables::book(rules)?, threads, &mut |progress| {
                (may_make || !progress.replaces_damaged_file) && goes_on()
            })
        };
        match make(self) {
            // A full disk is no reason to go without.
            Err(TableError::Storage(..) | TableError::Newer(_)) if may_make => {
                make(&self.unkept()).ok()
            }
            made => made.ok(),
        }
    }
}
