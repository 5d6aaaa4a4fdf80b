//! Gets the network's weights when a job first wants them. public/engine.js does the fetching.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use inarow_engine::{Engine, Host, Network};
use inarow_protocol::engine::FromWorker;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// How long after the start of a download jobs still wait for it. The page takes a worker that
/// is silent for twice as long for dead.
const PATIENCE: Duration = Duration::from_secs(6);
/// How long after the start of a failed download the next may start.
const RETRY_AFTER: Duration = Duration::from_secs(30);
/// How often a waiting job looks whether it has been cancelled.
const GLANCE_MS: u32 = 25;

#[wasm_bindgen]
extern "C" {
    /// Offers the stored copy and then the host's, until `accept` takes one. Never rejects.
    #[wasm_bindgen(js_name = loadNetwork)]
    fn load_network(accept: &Closure<dyn Fn(Vec<u8>) -> bool>) -> Promise;

    fn sleep(milliseconds: u32) -> Promise;
}

#[derive(Default)]
struct Download {
    running: Cell<bool>,
    network: RefCell<Option<Network>>,
}

impl Download {
    fn start() -> Rc<Self> {
        let download = Rc::new(Self {
            running: true.into(),
            ..Self::default()
        });
        let (checking, ending) = (download.clone(), download.clone());
        spawn_local(async move {
            let accept = Closure::new(move |bytes: Vec<u8>| {
                checking.network.replace(Network::from_bytes(&bytes).ok());
                checking.network.borrow().is_some()
            });
            _ = JsFuture::from(load_network(&accept)).await;
            ending.running.set(false);
        });
        download
    }
}

#[derive(Default)]
pub struct Weights {
    /// The latest download, and when it started.
    download: Option<(Rc<Download>, Duration)>,
    loaded: bool,
    /// Whether the page has been told that they are missing.
    missed: bool,
}

impl Weights {
    /// Gives `engine` the network if it can be had in time, and returns any news for the page.
    pub async fn supply(&mut self, engine: &mut Engine, host: &impl Host) -> Option<FromWorker> {
        if self.loaded {
            return None;
        }
        self.download.take_if(|(download, started)| {
            let failed = !download.running.get() && download.network.borrow().is_none();
            failed && host.now() >= *started + RETRY_AFTER
        });
        let (download, started) = self
            .download
            .get_or_insert_with(|| (Download::start(), host.now()));
        while download.running.get() && !host.is_stopped() && host.now() < *started + PATIENCE {
            _ = JsFuture::from(sleep(GLANCE_MS)).await;
        }
        if let Some(network) = download.network.take() {
            engine.set_network(Some(network.into()));
            self.loaded = true;
            return self.missed.then_some(FromWorker::NetworkArrived);
        }
        let is_news = !host.is_stopped() && !std::mem::replace(&mut self.missed, true);
        is_news.then_some(FromWorker::NoNetwork)
    }
}
