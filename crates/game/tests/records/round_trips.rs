use inarow_game::{
    Move, Player, Point, Rule, Rules, Setup, Symmetry,
    record::{Info, NodeId, Output, Record, Tree},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{read, try_read, written};

const AWKWARD_TEXT: &str = r"[\]\[\\();:\r\n a黑，😀<&]{0,8}";

fn any_rules() -> impl Strategy<Value = Rules> {
    let gomoku = (0..Rule::ALL.len(), 9..=20_u8).prop_map(|(rule, size)| {
        Rules::gomoku(Rule::ALL[rule], size).or(Rules::gomoku(Rule::Renju, 15))
    });
    let small =
        (3..=7_u8, 3..=5_u8).prop_map(|(size, run)| Rules::tic_tac_toe(size, run.min(size)));
    prop_oneof![gomoku, small].prop_map(Result::unwrap)
}

fn point_on(rules: Rules, index: Index) -> Point {
    let size = usize::from(rules.size());
    let index = index.index(size * size);
    Point::new((index % size) as u8, (index / size) as u8)
}

prop_compose! {
    fn any_record()(
        rules in any_rules(),
        stones in vec(any::<(Index, bool)>(), 0..3),
        second_moves_first: bool,
        growth in vec((any::<(Index, Option<Index>)>(), AWKWARD_TEXT), 0..60),
        name in AWKWARD_TEXT,
    ) -> Record {
        let colour = |second| Player::ALL[usize::from(second)];
        let mut stones: Vec<_> = stones.into_iter().map(|(at, it)| (point_on(rules, at), colour(it))).collect();
        stones.dedup_by_key(|(point, _)| *point);
        let setup = Setup { stones, to_move: colour(second_moves_first) };
        let mut tree = Tree::new(setup.position(rules).unwrap());
        let mut nodes = vec![Tree::ROOT];
        for ((parent, place), comment) in growth {
            let play = place.map_or(Move::Pass, |at| point_on(rules, at).into());
            nodes.extend(tree.play(*parent.get(&nodes), play));
            tree.set_comment(nodes[nodes.len() - 1], &comment);
        }
        let mut info = Info::default();
        info.first = name.replace('\r', "").trim().to_owned();
        Record { tree, info }
    }
}

prop_compose! {
    fn any_line()(rules in any_rules(), places in vec(any::<Index>(), 1..120)) -> Record {
        let mut game = inarow_game::Game::new(rules);
        for at in places {
            let _ = game.play(point_on(rules, at).into());
        }
        Record::from(&game)
    }
}

/// Every node in depth-first order, without relying on a writer.
fn outline(tree: &Tree, node: NodeId) -> Vec<(usize, Option<Move>, String)> {
    let own = (
        tree.depth(node),
        tree.move_at(node),
        tree.comment(node).to_owned(),
    );
    let below = tree.children(node).flat_map(|child| outline(tree, child));
    std::iter::once(own).chain(below).collect()
}

proptest! {
    #[test]
    fn sgf_keeps_the_whole_record(record in any_record()) {
        let again = read(written(&record, Output::Sgf));
        prop_assert_eq!(again.notes, []);
        prop_assert_eq!(again.record.tree.start(), record.tree.start());
        prop_assert_eq!(outline(&again.record.tree, Tree::ROOT), outline(&record.tree, Tree::ROOT));
        prop_assert_eq!(again.record.info, record.info);
    }

    #[test]
    fn every_format_keeps_the_main_line(record in any_line()) {
        for output in [Output::Moves, Output::Sgf, Output::Psq] {
            prop_assert_eq!(read(written(&record, output)).record.main_line(), record.main_line());
        }
        prop_assert_eq!(read(record.game().to_string()).record.game(), record.game());
    }

    #[test]
    fn a_turn_moves_every_stone_and_turning_back_restores_the_tree(record in any_record()) {
        let (before, mut tree) = (&record.tree, record.tree.clone());
        let end = before.end_of_line(Tree::ROOT);
        tree.transform(Symmetry::Clockwise);
        for (point, player) in before.board(end).stones() {
            let turned = Symmetry::Clockwise.apply(point, before.rules().size());
            prop_assert_eq!(tree.board(end).stone(turned), Some(player));
        }
        tree.transform(Symmetry::Anticlockwise);
        prop_assert_eq!(outline(&tree, Tree::ROOT), outline(before, Tree::ROOT));
    }

    #[test]
    fn a_cut_sgf_is_refused_rather_than_shortened(record in any_record(), cut: Index) {
        let sgf = written(&record, Output::Sgf);
        let length = cut.index(sgf.trim_end().len());
        prop_assert!(try_read(&sgf.as_bytes()[..length]).is_err());
    }
}
