use std::collections::HashSet;

use inarow_protocol::engine::{Analysis, Outlook};

use super::*;

const QUIET: &str = "moves=g6j9e8h7f9f7";

fn analyse(engine: &mut Engine, game: &Game, lines: usize, nodes: u64) -> Analysis {
    finish(engine.analyse(game, lines, Limits::nodes(nodes), &Native, |_| {}))
}

/// As [`analyse`], under a host that yields at every pause.
fn analyse_with_pauses(engine: &mut Engine, game: &Game, lines: usize, nodes: u64) -> Analysis {
    let host = Restless {
        pauses_left: u32::MAX.into(),
    };
    finish(engine.analyse(game, lines, Limits::nodes(nodes), &host, |_| {}))
}

#[test]
fn a_node_limit_gives_one_result_whatever_came_before_and_however_the_host_pauses() {
    for mut engine in [Engine::default(), Engine::strongest()] {
        let expected = analyse(&mut engine, &game(QUIET), 3, 30_000);
        analyse(&mut engine, &game("rule=renju&moves=h8"), 1, 50_000);
        assert_eq!(
            analyse_with_pauses(&mut engine, &game(QUIET), 3, 30_000),
            expected
        );
        assert!((30_000..30_200).contains(&expected.nodes));
    }
}

#[test]
fn sharp_positions_keep_to_the_node_limit_and_do_not_depend_on_pauses() {
    let mut engine = Engine::strongest();
    let rules = [Rule::Freestyle, Rule::Renju];
    for game in rules.into_iter().flat_map(|rule| sharp_games(rule, 1)) {
        let expected = analyse(&mut engine, &game, 2, 30_000);
        let paused = analyse_with_pauses(&mut engine, &game, 2, 30_000);
        assert_eq!(paused, expected, "{game}");
        assert!(expected.nodes < 31_000, "{game}: {}", expected.nodes);
    }
}

#[test]
fn a_win_by_threats_is_found_though_the_network_favours_the_defender_all_along_it() {
    let mut engine = Engine::strongest();
    for query in [
        "moves=g9g10l13k13f13h11i12j11h10i11k11j9f11j10j8k9l8i9l9i8i7h7g6k8l7",
        "rule=standard&moves=n12m11l13k10j10j11l9i11k11l12k13i12i13h13g14h11g11h12h14j12k12j13k14k15h9g12f12j9i10",
        "rule=renju&moves=c10e8d8f10d7d6e6f7f5g4d11b9e10d10f9g8c12b13c11c9e11f11",
    ] {
        let outlook = analyse(&mut engine, &game(query), 1, 1_000_000).lines[0].outlook;
        assert!(
            matches!(outlook, Outlook::WinsIn(_)),
            "{query}: {outlook:?}"
        );
    }
}

#[test]
fn a_stopped_search_ends_at_its_next_pause_with_what_it_has() {
    let host = Restless {
        pauses_left: 20.into(),
    };
    let mut depths = Vec::new();
    let analysis =
        finish(
            Engine::default().analyse(&game(QUIET), 2, Limits::default(), &host, |so_far| {
                depths.push(so_far.depth)
            }),
        );
    assert!(analysis.nodes < 25_000 && analysis.lines.len() == 2 && analysis.depth > 3);
    assert!(depths.into_iter().eq(1..=analysis.depth));
}

#[test]
fn lines_are_legal_distinct_and_in_order() {
    let worth = |outlook| match outlook {
        Outlook::Draw => 500,
        Outlook::WinsIn(plies) => 2000 - i32::from(plies),
        Outlook::Chance(chance) => chance.into(),
        Outlook::LosesIn(plies) => i32::from(plies) - 1000,
    };
    let mut engine = Engine::default();
    for game in Rule::ALL.into_iter().flat_map(|rule| sharp_games(rule, 3)) {
        let lines = analyse(&mut engine, &game, 3, 2000).lines;
        assert!(
            lines.is_sorted_by_key(|line| -worth(line.outlook)),
            "{game}: {lines:?}"
        );
        assert_eq!(
            lines
                .iter()
                .map(|line| line.moves[0])
                .collect::<HashSet<_>>()
                .len(),
            lines.len()
        );
        assert!(
            lines.len() == 3 || game.moves().is_empty() || lines[0].outlook == Outlook::WinsIn(1),
            "{game}"
        );
        for line in lines {
            let end = after_line(&game, &line.moves);
            match end
                .winner()
                .map(|winner| winner == game.position().to_move())
            {
                Some(true) => assert!(
                    matches!(line.outlook, Outlook::WinsIn(_)),
                    "{game}: {line:?}"
                ),
                Some(false) => assert!(
                    matches!(line.outlook, Outlook::LosesIn(_)),
                    "{game}: {line:?}"
                ),
                None => {}
            }
        }
    }
}

#[test]
fn an_announced_win_is_delivered() {
    let (mut engine, mut announced) = (Engine::default(), 0);
    for start in Rule::ALL.into_iter().flat_map(|rule| sharp_games(rule, 2)) {
        let Outlook::WinsIn(plies @ 5..=13) =
            analyse(&mut engine, &start, 1, 3000).lines[0].outlook
        else {
            continue;
        };
        let mut game = start.clone();
        while game.outcome().is_none() {
            game = after(
                &game,
                analyse(&mut engine, &game, 1, 10_000).lines[0].moves[0],
            );
        }
        assert_eq!(game.winner(), Some(start.position().to_move()), "{start}");
        assert!(
            game.moves().len() <= start.moves().len() + usize::from(plies) + 2,
            "{start}"
        );
        announced += 1;
    }
    assert!(announced > 20, "{announced}");
}

#[test]
fn a_search_cut_short_announces_no_loss_that_a_longer_one_takes_back() {
    let (mut engine, mut announced) = (Engine::default(), 0);
    for game in sharp_games(Rule::Freestyle, 6) {
        let mut is_lost = |nodes| {
            let best = &analyse(&mut engine, &game, 1, nodes).lines[0];
            matches!(best.outlook, Outlook::LosesIn(_))
        };
        if (1..12).any(|hundreds| is_lost(100 * hundreds)) {
            assert!(is_lost(50_000), "{game}");
            announced += 1;
        }
    }
    assert!(announced > 10, "{announced}");
}

#[test]
fn a_search_cut_short_does_not_lower_the_chance_before_it_has_tried_every_move() {
    let (mut engine, mut compared) = (Engine::default(), 0);
    for game in sharp_games(Rule::Freestyle, 4) {
        for nodes in [700, 2000, 5000] {
            let mut finished = None;
            let keep = |so_far: &Analysis| finished = Some(so_far.lines[0].outlook);
            let analysis = finish(engine.analyse(&game, 1, Limits::nodes(nodes), &Native, keep));
            if let (Some(Outlook::Chance(before)), Outlook::Chance(now)) =
                (finished, analysis.lines[0].outlook)
            {
                assert!(
                    now >= before,
                    "{game}, {nodes} nodes: {before} fell to {now}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn the_side_to_move_is_not_rated_above_what_the_next_search_leaves_it() {
    let (mut engine, empty) = (Engine::strongest(), game(""));
    let mut excesses = Vec::new();
    for seed in 0..30 {
        let start = engine.balanced_start(empty.rules(), Limits::nodes(30_000), seed, &Native);
        let mut game = after_line(&empty, &finish(start));
        let mut opponents = None;
        while game.moves().len() < 30 {
            let best = analyse(&mut engine, &game, 1, 12_000).lines.remove(0);
            let Outlook::Chance(chance) = best.outlook else {
                break;
            };
            let before = opponents.replace(chance);
            excesses.extend(before.map(|before| i32::from(before + chance) - 1000));
            game.play(best.moves[0]).unwrap();
        }
    }
    let mean = excesses.iter().sum::<i32>() / i32::try_from(excesses.len()).unwrap();
    assert!(mean.abs() < 15, "{mean} thousandths in {}", excesses.len());
}
