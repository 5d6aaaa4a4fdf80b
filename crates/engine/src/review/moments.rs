//! Picks the other moves that mattered, and proves what can be proved about each.

use inarow_game::{Player, puzzle::Objective, threat::Win};
use inarow_protocol::review::{CLOSE_LOOK_NODES, Chance, Judgement, Mistake, Moment};

use super::{Reviewer, judge::STILL_WINNING};
use crate::{Attack, Goal, Host, Limits};

/// A move that gives away this many thousandths is a slip.
const SLIP: u16 = 180;
/// For each player, beside the losing move.
const MOST_MOMENTS: usize = 2;
/// For each player, how many suspects get a close look.
const MOST_SUSPECTS: usize = 3;
/// A win in one move adds this to a mistake's weight, a win in two half as much, and so on:
/// the plainer the lesson, the more it is worth showing.
const PLAIN_LESSON: usize = 1200;
/// A lesser mistake gets a shorter look than the losing move.
const SUSPECT_NODES: u64 = CLOSE_LOOK_NODES as u64 / 4;
pub(super) const PROOF: Limits = Limits::nodes(CLOSE_LOOK_NODES as u64);

impl<H: Host> Reviewer<'_, H> {
    /// Adds `player`'s weightiest missed wins and slips.
    pub(super) async fn find_other_moments(&mut self, player: Player) {
        let losing = self
            .moments
            .iter()
            .find(|moment| moment.kind == Mistake::Losing);
        // After the losing move, there was no chance left to give away.
        let end = losing.map_or(self.game.moves().len(), |moment| moment.ply);
        let mut suspects: Vec<_> = (0..end)
            .filter(|&ply| self.can_blame(player, ply))
            .collect();
        let mut found = 0;
        for _ in 0..MOST_SUSPECTS {
            let chances = self.chances();
            let weighed = suspects
                .iter()
                .filter_map(|&ply| Some((self.weight(&chances, ply)?, ply)));
            let Some((_, ply)) = weighed.max() else {
                return;
            };
            suspects.retain(|&other| other != ply);
            for position in [ply, ply + 1] {
                self.look_closely(position, SUSPECT_NODES).await;
            }
            if self.host.is_stopped() {
                return;
            }
            if self.weight(&self.chances(), ply).is_none() {
                continue;
            }
            let mut moment = self.moment(ply, Mistake::Slip).await;
            if moment.missed.is_some() {
                moment.kind = Mistake::MissedWin;
            } else if moment.before.above(moment.after) < SLIP {
                continue;
            }
            // The move that settled for a draw is worth showing, even as a repeat.
            let is_drawn = self.game.outcome().is_some() && self.game.winner().is_none();
            let drew = is_drawn && ply + 1 == self.game.moves().len();
            if drew || !self.moments.iter().any(|other| repeats(&moment, other)) {
                let place = self.moments.partition_point(|other| other.ply < ply);
                self.moments.insert(place, moment);
                found += 1;
            }
            if found == MOST_MOMENTS {
                return;
            }
        }
    }

    /// How much the move after `ply` others deserves to be shown, if at all.
    fn weight(&self, chances: &[Chance], ply: usize) -> Option<usize> {
        let (before, after) = (chances[ply], chances[ply + 1].reversed());
        let missed_win = before == Chance::CERTAIN && after < STILL_WINNING;
        let wins = self.readings[ply..=ply + 1].iter().flatten();
        let lesson = wins
            .filter(|reading| reading.chance == Chance::CERTAIN)
            .map(|reading| PLAIN_LESSON / reading.line.len().div_ceil(2).max(1));
        (missed_win || before.above(after) >= SLIP)
            .then(|| usize::from(before.above(after)) + lesson.max().unwrap_or(0))
    }

    pub(super) async fn moment(&mut self, ply: usize, kind: Mistake) -> Moment {
        let mut wins = [None, None];
        for (position, win) in (ply..).zip(&mut wins) {
            *win = self.proved_win(position).await;
        }
        let ([missed, allowed], chances) = (wins, self.chances());
        let better = match (&missed, &self.readings[ply]) {
            (Some(Win { line, .. }), _) => line.clone(),
            (_, reading) => reading
                .iter()
                .flat_map(|reading| reading.line.clone())
                .collect(),
        };
        // Whoever overlooked a four needs to hear of that, not of a long win that they also had.
        let outshone = |missed: &Win| {
            let plainer = |allowed: &Win| allowed.moves() < missed.moves();
            !missed.is_plain() && allowed.as_ref().is_some_and(plainer)
        };
        let missed = missed.filter(|missed| !outshone(missed));
        Moment {
            kind,
            ply,
            player: self.mover(ply),
            play: self.game.moves()[ply],
            before: chances[ply],
            after: chances[ply + 1].reversed(),
            better,
            missed,
            allowed,
        }
    }

    /// The shortest win that can be proved for the side to move, if it seems to have one.
    async fn proved_win(&mut self, ply: usize) -> Option<Win> {
        let chances = self.chances();
        if chances[ply] < STILL_WINNING {
            return None;
        }
        let (game, goal) = (self.game.stage(ply), Goal::shortest(Attack::Threats));
        let mut win = self.engine.forced_win(&game, goal, PROOF, self.host).await;
        if win.is_none() {
            // The solver may yet manage with the first move given: the game's, or the search's.
            let kept = chances.get(ply + 1) == Some(&Chance::NONE);
            let line = if kept {
                &self.game.moves()[ply..]
            } else {
                &self.readings[ply].as_ref()?.line
            };
            let judged = self
                .engine
                .judge(&game, *line.first()?, Objective::Win, PROOF, self.host);
            if let Ok(Judgement::Wins(proved)) = judged.await {
                win = Some(proved);
            }
        }
        if let (Some(win), Some(reading)) = (&win, &mut self.readings[ply]) {
            (reading.chance, reading.line) = (Chance::CERTAIN, win.line.clone());
        }
        win
    }
}

/// Whether two moments teach the same thing, as when one open three is overlooked for several turns.
fn repeats(moment: &Moment, other: &Moment) -> bool {
    let same = |one: &Option<Win>, other: &Option<Win>| match (one, other) {
        (Some(one), Some(other)) => one.stones == other.stones,
        _ => false,
    };
    same(&moment.missed, &other.missed) || same(&moment.allowed, &other.allowed)
}
