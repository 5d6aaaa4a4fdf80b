//! Judges one move, and the proofs and forecasts that serve for both games.

use inarow_game::{Game, GameKind, Move, MoveError, Player, puzzle::Objective, threat::Win};
use inarow_protocol::{
    engine::{Outlook, Proof},
    review::{Chance, Forecast, Judgement},
};

use crate::{Attack, Engine, Goal, Host, Limits, tic_tac_toe};

/// An attack that keeps this chance may well still win, by quieter moves than the solver tries.
pub(super) const STILL_WINNING: Chance = Chance(800);

impl Engine {
    /// Whether `play` does what `task` asks of the side to move. `limits` bound the whole job.
    pub async fn judge(
        &mut self,
        game: &Game,
        play: Move,
        task: Objective,
        limits: Limits,
        host: &impl Host,
    ) -> Result<Judgement, MoveError> {
        let mover = game.position().to_move();
        let mut after = game.clone();
        after.play(play)?;
        let steps = match task {
            Objective::Win => 3,
            Objective::Defend => 2,
        };
        let each = Limits {
            nodes: limits.nodes.map(|nodes| nodes / u64::from(steps)),
            time: limits.time.map(|time| time / steps),
        };
        let goal = Goal::shortest(Attack::Threats);

        let attack = match (after.winner(), task) {
            (Some(_), _) => Proof::Win(Vec::new()),
            (None, Objective::Win) => self.prove_for(mover, &after, goal, each, host).await,
            (None, Objective::Defend) => Proof::Unknown,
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
            Objective::Defend if forecast.chance > Chance::FADING => Judgement::Holds(forecast),
            Objective::Win if attack == Proof::NoWin && forecast.chance < STILL_WINNING => {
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
    pub async fn prove_for(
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
            (GameKind::TicTacToe, _) => {
                let findings = tic_tac_toe::analyse(game, 1, limits, host, &mut |_| {}).await;
                self.nodes += findings.analysis.nodes;
                findings.proof(winner, game, goal.max_plies)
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
    pub(crate) async fn best_lines(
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
