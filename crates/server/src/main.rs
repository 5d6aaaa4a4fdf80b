//! `inarow-server`: serves the app, and referees games between friends.
//!
//! A [`connection`] visits a room in the [`hub`], which applies the [`room`]'s rules, writes the
//! result to the [`store`], and only then shows it to the visitors. [`peers`] keeps servers that
//! share a database in step.

mod config;
mod connection;
mod gate;
mod http;
mod hub;
mod peers;
mod refusal;
mod room;
mod secret;
mod site;
mod store;
mod time;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::{net::TcpListener, sync::watch};

use crate::{config::Config, gate::Gate, http::App, hub::Hub, site::Site, store::Store};

/// How long open connections get to finish when the server is stopped.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const SWEEP_EVERY: Duration = Duration::from_secs(600);

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let config = Config::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_max_level(config.log_level)
        .init();

    let site = config.dist.as_deref().map(Site::open).transpose()?;
    let idle_limit = Duration::from_secs(config.expire_after.get().into());
    let store = Store::open(&config.database, idle_limit).await?;
    let hub = if store.is_shared() {
        peers::start(store, &config.database)
    } else {
        Arc::new(Hub::new(store, None))
    };
    let app = Arc::new(App {
        hub,
        gate: Gate::new(config.limits),
        stopping: watch::Sender::new(false),
    });
    tokio::spawn(sweep(app.clone(), SWEEP_EVERY.min(idle_limit)));

    let stop = stop_signal().context("cannot listen for signals")?;
    let listener = TcpListener::bind(&config.listen)
        .await
        .with_context(|| format!("cannot listen on {}", config.listen))?;
    tracing::info!(address = %listener.local_addr()?, "listening");
    let listener = listener.tap_io(|stream| {
        // A move is a few bytes, and must not wait for more. Failing costs only latency.
        let _ = stream.set_nodelay(true);
    });
    let routes = http::routes(app.clone(), site);
    let mut stopping = app.stopping.subscribe();
    let serving = axum::serve(
        listener,
        routes.into_make_service_with_connect_info::<SocketAddr>(),
    )
    .with_graceful_shutdown(async move { drop(stopping.changed().await) });
    let serving = tokio::spawn(serving.into_future());

    stop.await;
    tracing::info!("stopping");
    app.stopping.send_replace(true);
    let finish = async {
        drop(serving.await);
        app.stopping.closed().await;
        app.hub.store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("some connections did not finish in time");
    }
    Ok(())
}

/// Frees what expired rooms and departed clients leave behind.
async fn sweep(app: Arc<App>, period: Duration) {
    loop {
        app.gate.forget_idle_clients();
        match app.hub.store.delete_expired().await {
            Ok(0) => {}
            Ok(rooms) => tracing::info!(rooms, "deleted expired rooms"),
            Err(error) => tracing::warn!(%error, "cannot delete expired rooms"),
        }
        tokio::time::sleep(period).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
