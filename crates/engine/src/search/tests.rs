use inarow_game::Game;

use super::{node::Kind, *};
use crate::{Engine, Limits, Native, finish};

#[test]
fn a_recalled_score_is_the_one_that_making_the_move_gives() {
    check_recall(Engine::default(), &Tuning::PATTERNS);
    check_recall(Engine::strongest(), &Tuning::NETWORK);
}

fn check_recall(mut engine: Engine, tuning: &Tuning) {
    let mut recalled = [0; 2];
    for query in include_str!("../../../../bench/positions.txt").lines() {
        let game: Game = query.parse().unwrap();
        finish(engine.assess(&game, Limits::nodes(20_000), &Native));
        let board = Board::of_game(&game, engine.model(game.rules()));
        let evaluator = |network| Evaluator::new(network, &board, game.rules().rule());
        let network = engine.network.clone().map(evaluator);
        let mut searcher = Searcher::new(board, network, &mut engine.table, tuning, Effort::QUICK);
        for (cell, _) in searcher.candidates() {
            for (beta, plies) in (-1500..1500)
                .step_by(50)
                .zip([0, 1, 3, 9, 30].iter().cycle())
            {
                let node = Node {
                    alpha: beta - 1,
                    beta,
                    depth: plies * PLY,
                    kind: Kind::Cut,
                };
                if let Some(score) = searcher.recall(cell, &node) {
                    searcher.play(cell);
                    assert_eq!(searcher.open(node).err(), Some(score), "{query} {cell:?}");
                    searcher.take_back();
                    recalled[usize::from(score >= beta)] += 1;
                }
            }
        }
    }
    assert!(recalled.iter().all(|&count| count > 100), "{recalled:?}");
}

#[test]
fn a_lead_that_prunes_a_calm_node_does_not_prune_one_under_attack() {
    const LEAD: Score = 400;
    let prune = |moves: &str| {
        let game: Game = format!("moves={moves}").parse().unwrap();
        let mut engine = Engine::default();
        let board = Board::of_game(&game, engine.model(game.rules()));
        let estimate = Estimate {
            score: LEAD,
            swing: Swing::USUAL,
        };
        let (own, other) = (board.threats(board.mover()), board.threats(board.waiter()));
        let node = Node {
            alpha: -1,
            beta: 0,
            depth: 6 * PLY,
            kind: Kind::Cut,
        };
        let tuning = &Tuning::NETWORK;
        let mut searcher = Searcher::new(board, None, &mut engine.table, tuning, Effort::QUICK);
        searcher.prune(&node, Impression::new(estimate, own, other), None)
    };
    assert_eq!(prune("h8g8i8a1j8"), Some(LEAD), "a blocked three");
    assert_eq!(prune("h8a1i8a15j8"), None, "an open three");
    assert_eq!(prune("h8g8i8a1j8a15k9o1k10"), None, "a four-three on k8");
}
