//! Playing one game between two engines.

use chuhe_rules::Side;
use chuhe_rules::referee::{Clock, Game, GameResult};
use chuhe_uci::{Client, Fault, Launcher, Reply, Request};

use super::{Ending, Forfeit, Match, PlayedGame, Thinking};

/// A player's place at one board. Its engine lives on from game to game until it fails.
pub struct Seat<'a> {
    launcher: &'a Launcher,
    thinking: Thinking,
    client: Option<Client>,
    clock: Option<Clock>,
}

/// A forfeit, and the rest of a sentence that begins with the engine's name.
type Failure = (Forfeit, String);

fn failure(fault: Fault) -> Failure {
    let forfeit = if matches!(fault, Fault::Silent { .. } | Fault::Flood) {
        Forfeit::Hang
    } else {
        Forfeit::Crash
    };
    (forfeit, fault.to_string())
}

impl<'a> Seat<'a> {
    pub fn new(launcher: &'a Launcher, thinking: Thinking) -> Self {
        Self { launcher, thinking, client: None, clock: None }
    }

    fn new_game(&mut self) -> Result<(), Failure> {
        self.clock = self.thinking.clock.map(Clock::new);
        // An engine that died after its last game gets a fresh start rather than a loss.
        if self.client.as_mut().is_none_or(|client| client.new_game().is_err()) {
            let client = self.launcher.launch().map_err(failure)?;
            self.client.insert(client).new_game().map_err(failure)?;
        }
        Ok(())
    }

    fn think(
        &mut self,
        terms: &Match,
        game: &Game,
        other_clock: Option<Clock>,
        draw_offered: bool,
    ) -> Result<Reply, Failure> {
        let Thinking { move_time, nodes, depth, .. } = self.thinking;
        let timeout = match self.clock {
            Some(clock) => clock.allowance().saturating_add(terms.margin),
            None => move_time.unwrap_or_default().saturating_add(terms.timeout),
        };
        let clocks = self.clock.map(|own| [own, other_clock.unwrap_or(own)]);
        let request = Request { depth, nodes, move_time, clocks, draw_offered, timeout };
        let client = self.client.as_mut().expect("the game began by starting the engine");
        let reply = client.search(game, &request).map_err(|fault| match fault {
            Fault::Silent { .. } | Fault::Flood if clocks.is_some() => {
                (Forfeit::Time, fault.to_string())
            }
            fault => failure(fault),
        })?;
        // A move within the margin leaves only the increment.
        self.clock = self.clock.map(|clock| {
            let control = clock.control();
            clock.after_move(reply.elapsed).unwrap_or(Clock::restore(
                control,
                control.increment(),
                0,
            ))
        });
        Ok(reply)
    }
}

/// Plays game `number` from its opening. `seats` has the first player's, then the second's.
pub fn play(terms: &Match, number: u64, mut game: Game, seats: &mut [Seat; 2]) -> PlayedGame {
    let first_player = if number % 2 == 1 { Side::Red } else { Side::Black };
    let [first, second] = seats;
    let mut seats = if first_player == Side::Red { [first, second] } else { [second, first] };
    let names = seats.each_ref().map(|seat| seat.launcher.name.clone());
    let (opening_plies, mut replies) = (game.moves().len(), Vec::new());
    let (result, ending) = play_out(terms, &mut game, &mut seats, &mut replies).unwrap_or_else(
        |(loser, (forfeit, what))| {
            seats[loser.index()].client = None;
            let details = format!("{} {what}", names[loser.index()]);
            (GameResult::from_winner(Some(!loser)), Ending::Forfeit(forfeit, details))
        },
    );
    PlayedGame { number, first_player, names, game, result, ending, opening_plies, replies }
}

fn play_out(
    terms: &Match,
    game: &mut Game,
    seats: &mut [&mut Seat; 2],
    replies: &mut Vec<Reply>,
) -> Result<(GameResult, Ending), (Side, Failure)> {
    for side in Side::ALL {
        seats[side.index()].new_game().map_err(|failure| (side, failure))?;
    }
    let mut scores = Vec::new();
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok((outcome.result(), Ending::Rules(outcome.reason())));
        }
        if let Some(ruling) = terms.adjudication.rule(&scores) {
            return Ok(ruling);
        }
        let mover = game.turn();
        let draw_offered = replies.last().is_some_and(|reply| reply.wants_draw);
        let other_clock = seats[(!mover).index()].clock;
        let reply = seats[mover.index()].think(terms, game, other_clock, draw_offered);
        let reply = reply.map_err(|failure| (mover, failure))?;
        let played = match reply.best_move {
            _ if reply.resigns => game.resign(mover).map(|_| false),
            _ if reply.wants_draw && draw_offered => game.agree_draw().map(|_| false),
            Some(mv) => game.play(mv).map(|()| true),
            None => {
                let what = format!("answered {:?}, which is no move", reply.text);
                return Err((mover, (Forfeit::IllegalMove, what)));
            }
        };
        let illegal =
            |why| (mover, (Forfeit::IllegalMove, format!("played {}, but {why}", reply.text)));
        if played.map_err(illegal)? {
            scores.push((mover, reply.score));
            replies.push(reply);
        }
    }
}
