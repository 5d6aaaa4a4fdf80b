use inarow_engine::{
    Engine, Network,
    training::{
        PER_NAT, Weights,
        network::{Indexes, Parameters},
    },
};
use inarow_game::Game;
use rand::{SeedableRng, rngs::SmallRng};

use super::{
    learner::{Learner, Opinion},
    rows::RowIndex,
    samples::Sample,
};
use crate::train::record::Example;

/// Each game's last move is the lesson, so the position is the one before it.
const GAMES: [(&str, f32); 6] = [
    // White must answer an open three, which takes another head.
    ("moves=h8a1i8c2j8g8", 0.3),
    ("moves=h8i9j6g7e3", 0.9),
    ("rule=standard&size=11&moves=a1c2d4b3", 0.2),
    ("rule=renju&moves=h8i9g8f4", 0.1),
    ("rule=renju&moves=h8h9k7", 0.7),
    ("rule=caro&moves=h8g9j7f6", 0.95),
];

fn samples() -> Vec<Sample> {
    let (mut engine, indexes) = (Engine::default(), Indexes::default());
    let rows = RowIndex::new(&indexes);
    let sample = |(query, chance): (&str, f32)| {
        let game: Game = query.parse().unwrap();
        let inputs = engine.inputs(&game, 1, &indexes).remove(0).unwrap();
        let best = inputs.moves[1].0.into();
        let score = ((chance / (1.0 - chance)).ln() * PER_NAT as f32) as i32;
        let lesson = Example {
            best,
            score,
            chance,
        };
        Sample::new(game.rules().rule(), inputs, &lesson, &rows)
    };
    GAMES.map(sample).into()
}

/// Otherwise the lab would fit one model, and the engine play with another.
#[test]
fn the_learner_learns_and_the_engine_s_integers_say_the_same() {
    let samples = samples();
    let mut learner = Learner::blank(&mut SmallRng::seed_from_u64(0));
    let before = learner.measure(samples.iter());
    (0..60).for_each(|_| learner.learn(&samples, 0.002));
    let after = learner.measure(samples.iter());
    assert!(
        after.worth < before.worth - 0.1 && after.appeal < before.appeal / 2.0,
        "{}",
        before.change_to(after)
    );

    let mut engine = Engine::default();
    engine.set_network(Some(
        Network::from_bytes(&learner.parameters().to_bytes())
            .unwrap()
            .into(),
    ));
    let mut opinion = Opinion::default();
    for ((query, _), sample) in GAMES.into_iter().zip(&samples) {
        let mut game: Game = query.parse().unwrap();
        game.undo();
        learner.look(sample, &mut opinion);
        let (estimate, appeals) = engine.network_opinion(&game).unwrap();
        // The heads are rounded only when they are stored. Wrong wiring would be out by nats.
        let is_near = |exact: f32, integer: i32, per_nat: i32| {
            (exact - integer as f32 / per_nat as f32).abs() < 0.15 + 0.02 * exact.abs()
        };
        assert!(is_near(opinion.score, estimate.score, PER_NAT), "{query}");
        let swing = [estimate.swing.fall, estimate.swing.rise];
        for (exact, integer) in opinion.swing.into_iter().zip(swing) {
            let exact = exact.clamp(0.0, 255.0 / PER_NAT as f32);
            assert!(is_near(exact, integer.into(), PER_NAT), "{query}");
        }
        assert_eq!(appeals.len(), sample.appeals.len());
        assert!(
            appeals
                .iter()
                .any(|appeal| appeal.abs() > Weights::APPEAL_PER_NAT)
        );
        for (at, appeal) in appeals.into_iter().enumerate() {
            let exact = opinion.appeals[at] - sample.appeals[at];
            assert!(
                is_near(exact, appeal, Weights::APPEAL_PER_NAT),
                "{query}: {exact} {appeal}"
            );
        }
    }
}

#[test]
fn a_fit_goes_on_from_exactly_the_network_that_it_is_given() {
    let start = Parameters::from_bytes(include_bytes!("../../../../engine/weights/network.bin"));
    let (start, samples) = (start.unwrap(), samples());
    let mut learner = Learner::starting_from(&start);
    learner.learn(&samples, 0.0);
    assert!(learner.parameters() == start);

    let before = learner.measure(samples.iter());
    (0..20).for_each(|_| learner.learn(&samples, 0.001));
    let after = learner.measure(samples.iter());
    assert!(after.appeal < before.appeal, "{}", before.change_to(after));
}

#[test]
fn the_swing_learns_how_far_searches_disagree_with_the_score() {
    // Searches of one position find it a nat better three times, and a nat worse once.
    let searches = [1.0, 1.0, 1.0, -1.0];
    let sample = |searched| Sample {
        searched,
        chance: 0.5,
        ..samples().remove(1)
    };
    let samples = searches.map(sample);
    let mut learner = Learner::blank(&mut SmallRng::seed_from_u64(0));
    (0..200).for_each(|_| learner.learn(&samples, 0.001));
    let mut opinion = Opinion::default();
    learner.look(&samples[0], &mut opinion);
    let [fall, rise] = opinion.swing;
    assert!(
        (fall - 0.25).abs() < 0.1 && (rise - 0.75).abs() < 0.1,
        "{fall} {rise}"
    );
}
