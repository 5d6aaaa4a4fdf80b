//! Two servers on one PostgreSQL.

use inarow_game::Player;
use inarow_protocol::room::Refusal;

use crate::{
    play::race_two_tabs,
    support::{Client, Postgres, Server, new_room},
};

fn server_on(postgres: &Postgres) -> Server {
    Server::start(&["--database", &postgres.url])
}

#[tokio::test]
async fn no_acknowledged_move_is_lost_with_a_server_or_the_database() {
    let Some(mut postgres) = Postgres::start_for("the two-server failure test") else {
        return;
    };
    let (first, second) = (server_on(&postgres), server_on(&postgres));
    let [mut host, mut guest] = Client::pair([&first, &second], new_room("size=9")).await;
    host.play_to(&mut guest, "a1").await;
    guest.play_to(&mut host, "b1").await;

    host.play("a2").await.unwrap();
    drop(first);
    let third = server_on(&postgres);
    let mut host = host.rejoin(&third).await.unwrap();
    assert_eq!(host.moves(), "a1b1a2");
    guest.until(|state| state.game == host.state().game).await;
    guest.play_to(&mut host, "b2").await;

    host.play_to(&mut guest, "a3").await;
    postgres.crash();
    assert_eq!(guest.play("b3").await, Err(Refusal::Unavailable));
    postgres.start();
    let mut guest = guest.rejoin(&second).await.unwrap();
    assert_eq!(guest.moves(), "a1b1a2b2a3");

    // The host stayed connected throughout, so its server must be listening again.
    guest.play_to(&mut host, "b3").await;
    host.play_to(&mut guest, "a4").await;
    guest.play_to(&mut host, "b4").await;
    host.play_to(&mut guest, "a5").await;
    assert_eq!(guest.state().game.winner(), Some(Player::First));
}

#[tokio::test]
async fn servers_agree_on_races_seats_and_presence() {
    let Some(postgres) = Postgres::start_for("the two-server race test") else {
        return;
    };
    let (first, second) = (server_on(&postgres), server_on(&postgres));
    race_two_tabs([&first, &second]).await;

    let [mut host, mut chat_app] = Client::pair([&first, &second], new_room("size=9")).await;
    let browser = Client::join(&first, &host.room).await.unwrap();
    chat_app.until(|state| state.you.is_none()).await;
    drop(browser);
    host.until(|state| !state.players.guest.online && state.watchers == 1)
        .await;
}

#[tokio::test]
#[ignore = "slow: waits for presence to lapse"]
async fn a_killed_servers_players_go_offline() {
    let Some(mut postgres) = Postgres::start_for("the lapsed presence test") else {
        return;
    };
    let (first, second) = (server_on(&postgres), server_on(&postgres));
    let [mut host, _guest] = Client::pair([&first, &second], new_room("size=9")).await;
    drop(second);
    host.until(|state| !state.players.guest.online).await;
    postgres.crash();
    assert!(first.get("/health", "").starts_with("HTTP/1.1 503"));
    postgres.start();
    assert!(first.get("/health", "").starts_with("HTTP/1.1 200"));
}
