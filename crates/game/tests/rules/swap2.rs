//! The swap2 opening.

use inarow_game::{
    Choice::{self, AddTwo, TakeBlack, TakeWhite},
    Move, MoveError, Player,
    Seat::{Opener, Responder},
    Step,
};

use crate::game;

#[test]
fn each_stage_has_its_actor_and_its_offer() {
    let stages: [(_, _, &[Choice]); 10] = [
        ("on", Opener, &[]),
        ("on&moves=h8", Opener, &[]),
        (
            "on&moves=h8i9j6",
            Responder,
            &[TakeBlack, TakeWhite, AddTwo],
        ),
        ("black&moves=h8i9j6", Opener, &[]),
        ("white&moves=h8i9j6", Responder, &[]),
        ("add&moves=h8i9j6", Responder, &[]),
        ("add&moves=h8i9j6a1", Responder, &[]),
        ("add&moves=h8i9j6a1a3", Opener, &[TakeBlack, TakeWhite]),
        ("add-black&moves=h8i9j6a1a3", Responder, &[]),
        ("add-white&moves=h8i9j6a1a3", Opener, &[]),
    ];
    for (stage, actor, offer) in stages {
        let game = game(&format!("swap2={stage}"));
        assert_eq!((game.actor(), game.offer()), (actor, offer), "{stage}");
        if game.colours_settled() {
            assert_eq!(
                game.player_of(actor),
                Player::Second,
                "White always moves next"
            );
        }
    }
}

#[test]
fn steps_out_of_order_are_refused() {
    assert_eq!(
        game("swap2=on&moves=h8i9j6").play("a1".parse().unwrap()),
        Err(MoveError::ChoiceDue)
    );
    assert_eq!(
        game("swap2=on").play(Move::Pass),
        Err(MoveError::PassNotAllowed)
    );
    for query in [
        "moves=h8i9j6",
        "swap2=on&moves=h8",
        "swap2=add&moves=h8i9j6a1a3",
    ] {
        assert_eq!(
            game(query).apply(Step::Choice(AddTwo)),
            Err(MoveError::ChoiceNotOffered),
            "{query}"
        );
    }
}

#[test]
fn undone_steps_replay_to_the_same_game() {
    let whole = game("swap2=add-white&moves=h8i9j6a1a3c5&end=first-resigned");
    let mut game = whole.clone();
    let steps: Vec<_> = std::iter::from_fn(|| game.undo()).collect();
    assert_eq!(steps.len(), 9);
    for step in steps.into_iter().rev() {
        game.apply(step).unwrap();
    }
    assert_eq!(game, whole);
}
