//! Many live rooms on loopback: how long a move takes to reach the opponent, and the server's
//! peak memory. `cargo bench -p inarow-server -- --help` lists the options.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::{fs, time::Duration};

use clap::{Parser, ValueEnum};
use inarow_game::Point;
use inarow_protocol::room::{Action, ToServer};
use tempfile::TempDir;
use tokio::time::{Instant, sleep_until};

use crate::support::{Client, Postgres, Server, new_room, sqlite_in};

const MOVE_EVERY: Duration = Duration::from_secs(5);
const BOARD_SIZE: u8 = 15;
/// Games start this far in, so that messages and rows have a middle game's size.
const OPENING_MOVES: u8 = 30;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Database {
    /// One server
    Sqlite,
    /// Two servers, with one player of each room on each
    Postgres,
}

#[derive(Parser)]
struct Options {
    #[arg(long, value_delimiter = ',', default_value = "sqlite,postgres")]
    database: Vec<Database>,
    #[arg(long, value_delimiter = ',', default_value = "200,2000")]
    rooms: Vec<u32>,
    /// Moves in each room, 5 s apart
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=120))]
    moves: u8,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    if !options.bench {
        return;
    }
    println!("| Database | Rooms | Moves | Median | 99th percentile | Worst | Peak memory |");
    println!("|---|---|---|---|---|---|---|");
    for &database in &options.database {
        for &rooms in &options.rooms {
            measure(database, rooms, options.moves).await;
        }
    }
}

async fn measure(database: Database, rooms: u32, moves: u8) {
    let folder = TempDir::new().unwrap();
    let (url, servers, _postgres) = match database {
        Database::Sqlite => (sqlite_in(folder.path()), 1, None),
        Database::Postgres => match Postgres::start_for("the PostgreSQL benchmark") {
            Some(postgres) => (postgres.url.clone(), 2, Some(postgres)),
            None => return,
        },
    };
    let flags = [
        &format!("--database={url}"),
        "--connections-per-client=1000000",
        "--rooms-per-hour=1000000",
    ];
    let servers: Vec<_> = (0..servers).map(|_| Server::start(&flags)).collect();
    let opening: String = (0..OPENING_MOVES).map(|n| point(n).to_string()).collect();
    let room = new_room(&format!("rule=renju&moves={opening}"));

    // Each room starts to play as soon as it is seated, at its own phase of the period, and is
    // timed only once every room is playing.
    let epoch = Instant::now();
    let (all_seated, timed_from) = tokio::sync::watch::channel(None);
    let mut games = Vec::new();
    for index in 0..rooms {
        let sides = [&servers[0], &servers[servers.len() - 1]];
        let players = Client::pair(sides, room.clone()).await;
        let phase = epoch + MOVE_EVERY * index / rooms;
        games.push(tokio::spawn(play(
            players,
            phase,
            timed_from.clone(),
            moves,
        )));
    }
    all_seated.send_replace(Some(Instant::now()));
    let (mut delays, mut connected) = (Vec::new(), Vec::new());
    for game in games {
        let (times, players) = game.await.unwrap();
        delays.extend(times);
        connected.push(players);
    }

    delays.sort();
    let count = delays.len();
    let [median, p99, worst] = [50, 99, 100].map(|percent| delays[(count - 1) * percent / 100]);
    let memory: Vec<_> = servers.iter().map(peak_memory).collect();
    let memory = memory.join(" + ");
    println!(
        "| {database:?} | {rooms} | {count} | {median:.1?} | {p99:.1?} | {worst:.1?} | {memory} |"
    );
}

/// Plays one room. A delay runs from when the move was due, so a late sender hides nothing.
async fn play(
    mut players: [Client; 2],
    mut due: Instant,
    timed_from: tokio::sync::watch::Receiver<Option<Instant>>,
    moves: u8,
) -> (Vec<Duration>, [Client; 2]) {
    while due < Instant::now() {
        due += MOVE_EVERY;
    }
    let mut delays = Vec::new();
    let mut number = OPENING_MOVES;
    while delays.len() < moves.into() {
        let [mover, opponent] = &mut players;
        tokio::select! {
            () = sleep_until(due) => {}
            _ = async { loop { mover.next().await.expect("closed"); } } => {}
            _ = async { loop { opponent.next().await.expect("closed"); } } => {}
        }
        mover.begin(Action::Move(point(number).into())).await;
        number += 1;
        opponent
            .until(|state| state.game.moves().len() == usize::from(number))
            .await;
        if timed_from.borrow().is_some_and(|from| from <= due) {
            delays.push(due.elapsed());
        }
        mover.answer().await.unwrap();
        // The page's heartbeat is part of the load.
        mover.send(&ToServer::Ping).await;
        opponent.send(&ToServer::Ping).await;
        players.reverse();
        due += MOVE_EVERY;
    }
    (delays, players)
}

/// Fills the board row by row in a pattern with no three of a colour in line.
fn point(number: u8) -> Point {
    let all = (0..BOARD_SIZE).flat_map(|row| (0..BOARD_SIZE).map(move |x| Point::new(x, row)));
    let mut own = all.filter(|point| (point.column() / 2 + point.row()) % 2 == number % 2);
    own.nth((number / 2).into()).unwrap()
}

/// The most that the process has had resident. Only Linux tells.
fn peak_memory(server: &Server) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    let kib = status.ok().and_then(|status| {
        let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
        line.split_whitespace().nth(1)?.parse::<u64>().ok()
    });
    kib.map_or("unknown".into(), |kib| {
        format!("{} MB", kib * 1024 / 1_000_000)
    })
}
