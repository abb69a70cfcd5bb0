//! A table under a clock, a store and an engine that the test controls.

use std::time::Duration;

use chuhe_rules::RuleSet;
use chuhe_rules::referee::Game;
use chuhe_store::error::Error;
use chuhe_store::played::{GameRecord, Player, Players, TimeSetting};
use serde_json::{Value, json};
use web_time::Instant;

use super::Table;
use crate::host::Visitor;
use crate::job::Report;
use crate::room::{Effect, Effects, Event, JobId, Room};

const COMPUTER: Player = Player::Computer { level: 1 };

struct Bench {
    table: Table,
    record: GameRecord,
    now: Instant,
    is_disk_full: bool,
    saves: usize,
    jobs: Vec<JobId>,
    messages: Vec<Value>,
}

impl Bench {
    fn new(red: Player, black: Player) -> Self {
        let time = TimeSetting { main: 60, ..TimeSetting::default() };
        let game = Game::new(RuleSet::default());
        let record = GameRecord::new(game, Players { red, black }, Some(time)).unwrap();
        Self {
            table: Table::new(record.id.clone()),
            record,
            now: Instant::now(),
            is_disk_full: false,
            saves: 0,
            jobs: Vec::new(),
            messages: Vec::new(),
        }
    }

    fn seated(red: Player, black: Player) -> Self {
        let mut bench = Self::new(red, black);
        bench.tell(Event::Joined { page: 0, visitor: Visitor::Owner, key: None });
        bench
    }

    fn tell(&mut self, event: Event) {
        let mut effects = Effects::default();
        self.table.handle(event, self.now, &mut effects);
        for effect in effects.0 {
            match effect {
                Effect::Send(_, text) => self.messages.push(serde_json::from_str(&text).unwrap()),
                Effect::Start(job, _) => self.jobs.push(job),
                Effect::Stop(job) => self.jobs.retain(|&running| running != job),
                Effect::Load(_) => self.tell(Event::Loaded(Box::new(Ok(self.record.clone())))),
                Effect::Save(_) if self.is_disk_full => {
                    self.tell(Event::Saved(Err(Error::DiskFull.into())))
                }
                Effect::Save(_) => {
                    self.saves += 1;
                    self.tell(Event::Saved(Ok(())));
                }
                Effect::Dismiss(_) => {}
            }
        }
    }

    fn send(&mut self, request: Value) {
        self.tell(Event::Heard(0, request.to_string()));
    }

    fn play(&mut self, ply: usize, mv: &str) {
        self.send(json!({ "type": "move", "ply": ply, "move": mv, "id": ply }));
    }

    fn engine_finds(&mut self, mv: &str) {
        let job = self.jobs.pop().expect("a search is running");
        self.tell(Event::Reported(job, Report::Chosen { mv: mv.parse().unwrap(), prospects: 0.5 }));
    }

    /// Lets time pass until the table wants to be woken, and says how much.
    fn sleep(&mut self) -> Duration {
        let slept = self.table.wake_at().expect("something is due") - self.now;
        self.now += slept;
        self.tell(Event::Woken);
        slept
    }

    fn last(&self) -> &Value {
        self.messages.last().unwrap()
    }
}

#[test]
fn a_move_is_shown_only_once_it_is_stored() {
    let mut bench = Bench::seated(Player::Human, Player::Human);
    let mut effects = Effects::default();
    let request = json!({ "type": "move", "ply": 0, "move": "h2e2", "id": 7 }).to_string();
    bench.table.handle(Event::Heard(0, request), bench.now, &mut effects);
    assert!(matches!(effects.0[..], [Effect::Save(_)]));
    bench.tell(Event::Saved(Ok(())));
    assert_eq!(
        (&bench.last()["done"], &bench.last()["added"][0]["move"]),
        (&json!(7), &json!("h2e2"))
    );
}

#[test]
fn the_flag_falls_at_the_time_asked_for_even_with_no_page() {
    let mut bench = Bench::seated(Player::Human, Player::Human);
    bench.play(0, "h2e2");
    assert_eq!(bench.table.wake_at(), None);
    bench.play(1, "h9g7");
    bench.tell(Event::Left(0));
    assert!(!bench.table.is_idle());
    assert_eq!(bench.sleep().as_secs(), 60);
    assert_eq!(bench.saves, 3);
    assert!(bench.table.is_idle());
}

#[test]
fn the_computer_pauses_and_tries_again_while_the_disk_is_full() {
    let mut bench = Bench::seated(COMPUTER, Player::Human);
    bench.is_disk_full = true;
    bench.engine_finds("h2e2");
    assert_eq!(bench.last()["game"]["trouble"], Value::Null);
    assert_eq!(bench.sleep().as_millis(), 400);
    assert_eq!(bench.last()["game"]["trouble"]["code"], "disk-full");
    assert!(bench.jobs.is_empty());

    bench.is_disk_full = false;
    assert_eq!(bench.sleep().as_secs(), 3);
    bench.engine_finds("b2e2");
    bench.sleep();
    assert_eq!(bench.last()["added"][0]["move"], "b2e2");
    assert_eq!(bench.last()["game"]["trouble"], Value::Null);
}

#[test]
fn a_search_for_a_position_that_has_gone_is_stopped_and_not_heeded() {
    let mut bench = Bench::seated(Player::Human, COMPUTER);
    bench.play(0, "h2e2");
    let thinking = bench.jobs[0];
    bench.send(json!({ "type": "offer", "offer": "take-back" }));
    assert!(bench.jobs.is_empty());
    bench.tell(Event::Reported(
        thinking,
        Report::Chosen { mv: "h9g7".parse().unwrap(), prospects: 0.5 },
    ));
    assert_eq!((bench.saves, bench.table.wake_at()), (2, None));

    bench.send(json!({ "type": "hint" }));
    assert_eq!(bench.jobs.len(), 1);
    bench.tell(Event::Left(0));
    assert!(bench.jobs.is_empty() && bench.table.is_idle());
}

#[test]
fn a_wrong_key_starts_nothing() {
    let mut bench = Bench::new(COMPUTER, Player::Friend);
    bench.tell(Event::Joined { page: 0, visitor: Visitor::Guest, key: Some("guess".into()) });
    assert_eq!(bench.last()["error"]["code"], "forbidden");
    assert!(bench.jobs.is_empty() && bench.table.is_idle());
}

#[test]
fn a_game_whose_engine_the_host_cannot_run_waits_for_chuhe_to_take_over() {
    let mut bench = Bench::seated(Player::Engine { millis: 100 }, Player::Human);
    let job = bench.jobs.pop().unwrap();
    bench.tell(Event::Reported(job, crate::own_engine::needs_program().into()));
    assert_eq!(bench.last()["game"]["trouble"]["code"], "needs-program");
    bench.sleep();
    assert!(bench.jobs.is_empty() && bench.table.wake_at().is_none());

    bench.send(json!({ "type": "replace-engine", "side": "red" }));
    bench.engine_finds("h2e2");
    bench.sleep();
    assert_eq!(bench.last()["added"][0]["move"], "h2e2");
}

#[test]
fn a_new_name_leaves_the_clock_and_the_computer_running() {
    let mut bench = Bench::seated(COMPUTER, Player::Human);
    bench.engine_finds("h2e2");
    bench.sleep();
    bench.play(1, "h9g7");
    let thinking = bench.jobs.clone();
    bench.now += Duration::from_secs(20);
    bench.send(json!({ "type": "name", "side": "black", "name": "Lan" }));
    let game = &bench.last()["game"];
    assert_eq!((&game["names"]["black"], &bench.jobs), (&json!("Lan"), &thinking));
    assert_eq!(game["clocks"]["red"]["leftMs"], 40_000);
}
