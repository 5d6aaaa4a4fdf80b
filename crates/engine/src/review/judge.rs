//! Judges one move, and the proofs and forecasts that serve for both games.

use inarow_game::{Game, GameKind, Move, MoveError, Player};
use inarow_protocol::{
    engine::{Attack, Outlook, Proof},
    review::{Chance, Forecast, Judgement, Task},
    threat::Win,
};

use crate::{Engine, Goal, Host, Limits};

/// An attack that keeps this chance may well still win, by quieter moves than the solver tries.
pub(super) const STILL_WINNING: Chance = Chance(900);

impl Engine {
    /// Whether `play` does what `task` asks of the side to move. `limits` bound the whole job.
    pub async fn judge(
        &mut self,
        game: &Game,
        play: Move,
        task: Task,
        limits: Limits,
        host: &impl Host,
    ) -> Result<Judgement, MoveError> {
        let mover = game.position().to_move();
        let mut after = game.clone();
        after.play(play)?;
        let steps = match task {
            Task::Win => 3,
            Task::Defend => 2,
        };
        let each = Limits {
            nodes: limits.nodes.map(|nodes| nodes / u64::from(steps)),
            time: limits.time.map(|time| time / steps),
        };
        let goal = Goal::shortest(Attack::Threats);

        let attack = match (after.winner(), task) {
            (Some(_), _) => Proof::Win(Vec::new()),
            (None, Task::Win) => self.prove_for(mover, &after, goal, each, host).await,
            (None, Task::Defend) => Proof::Unknown,
        };
        if let Proof::Win(rest) = &attack
            && let Some(win) = Win::along(game.position(), &[&[play], &rest[..]].concat())
        {
            return Ok(Judgement::Wins(win));
        }
        if let Some(win) = self.forced_win(&after, goal, each, host).await {
            return Ok(Judgement::Refuted(win));
        }
        let forecast = self.forecast(&after, each, host).await;
        Ok(match task {
            Task::Defend if forecast.chance > Chance::HOPELESS => Judgement::Holds(forecast),
            Task::Win if attack == Proof::NoWin && forecast.chance < STILL_WINNING => {
                Judgement::Escapes(forecast)
            }
            _ => Judgement::Undecided(forecast),
        })
    }

    /// A proved win for the side to move, explained.
    pub(super) async fn forced_win(
        &mut self,
        game: &Game,
        goal: Goal,
        limits: Limits,
        host: &impl Host,
    ) -> Option<Win> {
        let mover = game.position().to_move();
        match self.prove_for(mover, game, goal, limits, host).await {
            Proof::Win(line) => Win::along(game.position(), &line),
            Proof::NoWin | Proof::Unknown => None,
        }
    }

    /// Tries to prove that `winner` wins, in either game and whoever is to move.
    pub(super) async fn prove_for(
        &mut self,
        winner: Player,
        game: &Game,
        goal: Goal,
        limits: Limits,
        host: &impl Host,
    ) -> Proof {
        let position = game.position();
        match (game.rules().kind(), position.to_move() == winner) {
            (GameKind::Gomoku, true) => self.solve(position, goal, limits, host).await,
            (GameKind::Gomoku, false) => self.solve_loss(position, goal, limits, host).await,
            // Tic-tac-toe's search prunes nothing by guesswork, so what it finds is a proof.
            (GameKind::TicTacToe, to_move) => {
                let mut lines = self.best_lines(game, 1, limits, host).await;
                match (lines.pop(), to_move) {
                    (Some((Outlook::WinsIn(_), line)), true)
                    | (Some((Outlook::LosesIn(_), line)), false) => Proof::Win(line),
                    _ => Proof::NoWin,
                }
            }
        }
    }

    /// What the search expects for the side that has just moved.
    pub(super) async fn forecast(
        &mut self,
        after: &Game,
        limits: Limits,
        host: &impl Host,
    ) -> Forecast {
        let (chance, line) = match self.best_lines(after, 1, limits, host).await.pop() {
            Some((outlook, line)) => (Chance::from(outlook).reversed(), line),
            None => (Chance::EVEN, Vec::new()),
        };
        Forecast { chance, line }
    }

    /// Every search of a review goes through here, so that the worker holds its code once.
    pub(super) async fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        limits: Limits,
        host: &impl Host,
    ) -> Vec<(Outlook, Vec<Move>)> {
        let analysis = self.analyse(game, count, limits, host, |_| {}).await;
        let lines = analysis.lines.into_iter();
        lines.map(|line| (line.outlook, line.moves)).collect()
    }
}
