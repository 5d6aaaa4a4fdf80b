//! The patterns never change, so these positions go on fooling them when the network is retrained.

use inarow_engine::{Attack, Goal, training::Tuning};
use inarow_protocol::engine::{Outlook, Proof, Variation};

use super::*;

const NODES: Limits = Limits::nodes(30_000);

fn best_line(tuning: Tuning, game: &Game) -> Variation {
    let mut engine = Engine::default();
    engine.set_tuning(tuning);
    let mut analysis = finish(engine.analyse(game, 1, NODES, &Native, |_| {}));
    analysis.lines.remove(0)
}

#[test]
fn an_audit_finds_a_win_that_the_search_overlooks_and_gives_its_whole_line() {
    let audited = Tuning {
        audit_root: 100,
        ..Tuning::PATTERNS
    };
    for query in [
        "rule=standard&size=12&moves=c6e9f11e12a10a9d9f8g7d7e10c8d8h8g8g9",
        "rule=renju&moves=j11n12k9m10o8k8j6l9n11l8l7",
    ] {
        let game = game(query);
        let plain = best_line(Tuning::PATTERNS, &game);
        assert!(matches!(plain.outlook, Outlook::Chance(_)), "{query}");
        let Variation { outlook, moves } = best_line(audited, &game);
        assert_eq!(outlook, Outlook::WinsIn(moves.len() as u16), "{query}");
        assert_eq!(
            after_line(&game, &moves).winner(),
            Some(game.position().to_move())
        );
    }
}

#[test]
fn an_audit_turns_down_a_move_that_the_solver_refutes() {
    let game = game("rule=standard&moves=n7m5o7n5n6o3l5m6k7m4m3l7k8m8m7k9j6k5i6h6i5l8i7i4");
    let is_refuted = |tuning| {
        let next = after(&game, best_line(tuning, &game).moves[0]);
        let goal = Goal::any(Attack::Threats);
        let proof = finish(Engine::default().solve(next.position(), goal, NODES, &Native));
        matches!(proof, Proof::Win(_))
    };
    assert!(is_refuted(Tuning::PATTERNS));
    assert!(!is_refuted(Tuning {
        audit_reply: 100,
        ..Tuning::PATTERNS
    }));
}

#[test]
fn audits_keep_to_the_node_limit_and_do_not_depend_on_pauses() {
    let mut engine = Engine::strongest();
    for game in [Rule::Freestyle, Rule::Renju]
        .into_iter()
        .flat_map(|rule| sharp_games(rule, 1))
    {
        let expected = finish(engine.analyse(&game, 2, NODES, &Native, |_| {}));
        let host = Restless {
            pauses_left: u32::MAX.into(),
        };
        assert_eq!(
            finish(engine.analyse(&game, 2, NODES, &host, |_| {})),
            expected
        );
        assert!(expected.nodes < 31_000, "{game}: {}", expected.nodes);
    }
}
