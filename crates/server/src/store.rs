//! Rooms at rest: one row each, in SQLite or PostgreSQL.

use std::time::Duration;

use anyhow::{Context, bail};
use inarow_protocol::room::{Revision, RoomId};
use serde::{Deserialize, Serialize};
use sqlx::{
    AnyPool, Executor, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::{room::Room, time::Timestamp};

/// Applied in order, and never edited once released. Both databases read the same SQL.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("../migrations/0001_rooms.sql"))];
/// The PostgreSQL channel on which each change is announced, as `ID REVISION`.
pub const CHANGES_CHANNEL: &str = "inarow_changes";
const POSTGRES_CONNECTIONS: u32 = 8;
/// A database that takes longer than this counts as down.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer within {PATIENCE:?}")]
    Timeout,
    #[error("a stored room is damaged, or from a newer server: {0}")]
    Format(#[from] serde_json::Error),
}

/// The `state` column, tagged with its format's version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stored<R> {
    V1(R),
}

pub struct Store {
    pool: AnyPool,
    shared: bool,
    idle_limit: Duration,
}

impl Store {
    /// Connects, and brings the tables up to date. Errors leave out the URL and its password.
    pub async fn open(url: &str, idle_limit: Duration) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let shared = match url.split_once(':') {
            Some(("sqlite", _)) => false,
            Some(("postgres" | "postgresql", _)) => true,
            _ => bail!("the database URL must start with sqlite:// or postgres://"),
        };
        let options = AnyPoolOptions::new()
            .acquire_timeout(PATIENCE)
            .test_before_acquire(shared);
        let pool = if shared {
            let options = options.max_connections(POSTGRES_CONNECTIONS);
            let pool = options.connect(url).await;
            pool.context("cannot connect to PostgreSQL")?
        } else {
            let pool = open_sqlite(options, url).await;
            pool.with_context(|| format!("cannot open {url}"))?
        };
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            let (kind, sql) = (MigrationType::Simple, sql.into_sql_str());
            Migration::new(version, name.into(), kind, sql, false)
        });
        Migrator::with_migrations(migrations.collect())
            .run(&pool)
            .await
            .context("cannot bring the database's tables up to date")?;
        Ok(Self {
            pool,
            shared,
            idle_limit,
        })
    }

    /// Whether other servers may be using the same rooms.
    pub const fn is_shared(&self) -> bool {
        self.shared
    }

    pub fn expiry(&self, room: &Room) -> Timestamp {
        room.touched_at() + self.idle_limit
    }

    pub async fn insert(&self, id: &RoomId, room: &Room) -> Result<(), StoreError> {
        let query = sqlx::query(
            "INSERT INTO rooms (id, revision, touched_at, state) VALUES ($1, $2, $3, $4)",
        );
        patiently(bind_row(query, id, room)?.execute(&self.pool)).await?;
        Ok(())
    }

    /// The room, unless it has expired.
    pub async fn load(&self, id: &RoomId) -> Result<Option<Room>, StoreError> {
        let query = sqlx::query_scalar("SELECT state FROM rooms WHERE id = $1").bind(&id.0);
        let state: Option<String> = patiently(query.fetch_optional(&self.pool)).await?;
        let room = state.as_deref().map(decode).transpose()?;
        Ok(room.filter(|room| Timestamp::now() < self.expiry(room)))
    }

    /// Stores `room` if the stored revision is still `expected`, and says whether it was.
    pub async fn swap(
        &self,
        id: &RoomId,
        expected: Revision,
        room: &Room,
    ) -> Result<bool, StoreError> {
        // One statement, so that the other servers hear of exactly the changes that commit.
        let query = sqlx::query(if self.shared {
            "WITH changed AS (
                UPDATE rooms SET revision = $2, touched_at = $3, state = $4
                WHERE id = $1 AND revision = $5 RETURNING id, revision
            ) SELECT pg_notify($6, id || ' ' || revision)::text FROM changed"
        } else {
            "UPDATE rooms SET revision = $2, touched_at = $3, state = $4
            WHERE id = $1 AND revision = $5"
        });
        let mut query = bind_row(query, id, room)?.bind(i64::from(expected.0));
        if self.shared {
            query = query.bind(CHANGES_CHANNEL);
        }
        Ok(patiently(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// Sends each line of `lines` to the servers that listen on a PostgreSQL `channel`.
    pub async fn notify(&self, channel: &str, lines: &str) -> Result<(), StoreError> {
        let sql = "SELECT pg_notify($1, line)::text FROM unnest(string_to_array($2, chr(10))) line";
        let query = sqlx::query(sql).bind(channel).bind(lines);
        patiently(query.execute(&self.pool)).await?;
        Ok(())
    }

    /// Returns how many rooms it deleted.
    pub async fn delete_expired(&self) -> Result<u64, StoreError> {
        let cutoff = Timestamp::now().0 - (Timestamp(0) + self.idle_limit).0;
        let query = sqlx::query("DELETE FROM rooms WHERE touched_at < $1").bind(cutoff);
        Ok(patiently(query.execute(&self.pool)).await?.rows_affected())
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        patiently(self.pool.execute("SELECT 1")).await.map(drop)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn open_sqlite(options: AnyPoolOptions, url: &str) -> sqlx::Result<AnyPool> {
    let create = match url.split_once('?') {
        None => "?mode=rwc",
        Some((_, query)) if query.contains("mode=") => "",
        Some(_) => "&mode=rwc",
    };
    // SQLite has one writer at a time, and the pool's queue is fairer than its busy-waiting.
    options
        .max_connections(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(|connection, _| {
            // FULL flushes each commit, so an acknowledged move survives a power cut too.
            let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
            Box::pin(async move { connection.execute(pragmas).await.map(drop) })
        })
        .connect(&format!("{url}{create}"))
        .await
}

type Query<'q> = sqlx::query::Query<'q, sqlx::Any, sqlx::any::AnyArguments>;

fn bind_row<'q>(query: Query<'q>, id: &RoomId, room: &Room) -> Result<Query<'q>, StoreError> {
    Ok(query
        .bind(id.0.clone())
        .bind(i64::from(room.revision().0))
        .bind(room.touched_at().0)
        .bind(serde_json::to_string(&Stored::V1(room))?))
}

fn decode(state: &str) -> serde_json::Result<Room> {
    serde_json::from_str(state).map(|Stored::V1(room)| room)
}

async fn patiently<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    let answer = tokio::time::timeout(PATIENCE, query).await;
    Ok(answer.map_err(|_| StoreError::Timeout)??)
}

#[cfg(test)]
mod tests {
    use inarow_protocol::room::{Role, Token};

    use super::*;
    use crate::room::Presence;

    const V1: &str = include_str!("../tests/fixtures/room-v1.json");

    #[test]
    fn version_1_is_still_read() {
        let room = decode(V1).unwrap();
        let token = (&Token("abc".into())).into();
        assert_eq!(room.role_of(Some(&token)), Some(Role::Host));
        let state = room.state(None, Presence::default(), Timestamp(12_000));
        assert_eq!(state.game.to_string(), "rule=renju&moves=h8i9");
        assert_eq!(state.players.guest.name, "小明");
        assert_eq!(state.players.guest.millis, 58_000);
        assert_eq!(state.players.host.wins, 1);
    }

    #[test]
    fn a_newer_version_is_an_error() {
        assert!(decode(&V1.replace("v1", "v2")).is_err());
    }
}
