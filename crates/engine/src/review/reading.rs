//! How one position stands for the side to move: at a glance, or after a close look.

use inarow_game::{Game, GameKind, Move, puzzle::Objective};
use inarow_protocol::{
    engine::{Outlook, Proof},
    review::{Chance, Judgement},
};

use crate::{Attack, Engine, Goal, Host, Limits};

const GLANCE_PROOF: Limits = Limits::nodes(6_000);
const GLANCE_SEARCH: Limits = Limits::nodes(12_000);
/// Reads 3x3 to the end.
const GLANCE_TIC_TAC_TOE: Limits = Limits::nodes(40_000);
/// If so many of the search's best moves lose, the position is taken for lost.
const MOST_CANDIDATES: usize = 4;

/// The best that the side to move was found to have.
#[derive(Clone, Debug)]
pub(super) struct Prospect {
    pub chance: Chance,
    pub is_drawn: bool,
    /// The move that has that chance, and what should follow.
    pub line: Vec<Move>,
    /// After a close look, the move is never the one that was played, or a twin of it.
    pub close: bool,
}

impl Prospect {
    /// What one search says.
    pub fn at_a_glance(outlook: Outlook, line: Vec<Move>) -> Self {
        Self {
            chance: outlook.into(),
            is_drawn: outlook == Outlook::Draw,
            line,
            close: false,
        }
    }
}

impl Engine {
    pub(super) async fn glance(&mut self, game: &Game, host: &impl Host) -> Prospect {
        if let Some(winner) = game.winner() {
            let outlook = match winner == game.position().to_move() {
                true => Outlook::WinsIn(0),
                false => Outlook::LosesIn(0),
            };
            return Prospect::at_a_glance(outlook, Vec::new());
        }
        let limits = match game.rules().kind() {
            GameKind::TicTacToe => GLANCE_TIC_TAC_TOE,
            GameKind::Gomoku => {
                let goal = Goal::shortest(Attack::Threats);
                let proof = self.solve(game.position(), goal, GLANCE_PROOF, host);
                if let Proof::Win(line) = proof.await {
                    return Prospect::at_a_glance(Outlook::WinsIn(line.len() as u16), line);
                }
                GLANCE_SEARCH
            }
        };
        let best = self.best_lines(game, 1, limits, host).await.pop();
        let (outlook, line) = best.unwrap_or((Outlook::Chance(Chance::EVEN.0), Vec::new()));
        Prospect::at_a_glance(outlook, line)
    }

    /// Looks for a move other than `played` and its twins that stands up to the judge.
    pub(super) async fn look_closely(
        &mut self,
        game: &Game,
        played: Option<Move>,
        glance: &Prospect,
        nodes: u64,
        host: &impl Host,
    ) -> Prospect {
        let reading = |chance, line| Prospect {
            chance,
            is_drawn: glance.is_drawn,
            line,
            close: true,
        };
        let glanced = glance.line.first().copied();
        let mut tried = played.map_or(Vec::new(), |play| game.position().twins(play));
        let was_played = glanced.is_some_and(|play| tried.contains(&play));
        if glanced.is_none() || glance.chance == Chance::CERTAIN && !was_played {
            return reading(glance.chance, glance.line.clone());
        }
        let (waiter, goal) = (
            game.position().to_move().opponent(),
            Goal::any(Attack::Threats),
        );
        let loss = self.prove_for(waiter, game, goal, Limits::nodes(nodes), host);
        if let Proof::Win(_) = loss.await {
            return reading(Chance::NONE, Vec::new());
        }
        let lines_per_move = tried.len().max(1);
        let mut best = Chance::NONE;
        for count in 1 + usize::from(was_played)..=MOST_CANDIDATES {
            let lines = self
                .best_lines(game, count * lines_per_move, Limits::nodes(nodes / 2), host)
                .await;
            let fresh = lines
                .into_iter()
                .find(|(_, line)| !tried.contains(&line[0]));
            let Some((outlook, line)) = fresh else {
                continue;
            };
            let (chance, play) = (Chance::from(outlook), line[0]);
            if chance == Chance::CERTAIN {
                return reading(chance, line);
            }
            if chance <= Chance::HOPELESS {
                best = best.max(chance);
                break;
            }
            let judged = self.judge(
                game,
                play,
                Objective::Defend,
                Limits::nodes(2 * nodes),
                host,
            );
            match judged.await {
                Ok(Judgement::Holds(forecast)) => {
                    return reading(forecast.chance, [&[play], &forecast.line[..]].concat());
                }
                Ok(Judgement::Undecided(forecast)) => best = best.max(forecast.chance),
                _ => {}
            }
            if chance <= Chance::FADING {
                break;
            }
            tried.extend(game.position().twins(play));
        }
        reading(best, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Native, finish};

    #[test]
    fn the_better_move_is_never_a_twin_of_the_one_played() {
        let (mut engine, game) = (Engine::default(), "moves=h8".parse::<Game>().unwrap());
        let glance = finish(engine.glance(&game, &Native));
        let twins = game.position().twins(glance.line[0]);
        assert_eq!(twins.len(), 4);
        for &played in &twins {
            let look = finish(engine.look_closely(&game, Some(played), &glance, 10_000, &Native));
            assert!(!twins.contains(&look.line[0]), "{played}: {look:?}");
        }
    }
}
