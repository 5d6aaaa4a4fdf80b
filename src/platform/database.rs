//! Text under text keys in IndexedDB, which may be blocked, full, or never answer.
//!
//! It uses web-sys directly, not the idb crate: two stores of text need four operations, and the
//! substance of each is its time limit.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const NAME: &str = "inarow";
const VERSION: u32 = 1;
/// On iOS, opening can hang for ever after the page comes back from the background.
const OPEN_MS: u32 = 4_000;
/// Long enough for a slow phone to restore a large backup.
const TRANSACTION_MS: u32 = 120_000;

/// The database did not do it. A failed write changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// One short entry for each game, all read at once for the list.
    Games,
    /// Whole records as SGF, under their entries' keys, read one at a time.
    Records,
}

impl Store {
    const ALL: [Self; 2] = [Self::Games, Self::Records];

    fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Records => "records",
        }
    }
}

/// Puts `value` under `key`, or with no value removes the key.
pub struct Change {
    pub store: Store,
    pub key: String,
    pub value: Option<String>,
}

/// Makes all of the changes, or none.
pub async fn write(changes: &[Change]) -> Result<(), Unavailable> {
    let transaction = begin(IdbTransactionMode::Readwrite).await?;
    for Change { store, key, value } in changes {
        let (store, key) = (transaction.object_store(store.name())?, key.into());
        let queued = match value {
            Some(value) => store.put_with_key(&value.into(), &key),
            None => store.delete(&key),
        };
        if queued.is_err() {
            transaction.abort()?;
            return Err(Unavailable);
        }
    }
    finish(&transaction).await
}

pub async fn read(store: Store, key: &str) -> Result<Option<String>, Unavailable> {
    let [found] = ask(store, |store| Ok([store.get(&key.into())?])).await?;
    Ok(found.as_string())
}

/// Every value in a store.
pub async fn read_values(store: Store) -> Result<Vec<String>, Unavailable> {
    let [values] = ask(store, |store| Ok([store.get_all()?])).await?;
    Ok(texts(values).collect())
}

/// Every key in a store, with its value.
pub async fn read_pairs(store: Store) -> Result<Vec<(String, String)>, Unavailable> {
    let [keys, values] = ask(store, |store| Ok([store.get_all_keys()?, store.get_all()?])).await?;
    Ok(texts(keys).zip(texts(values)).collect())
}

/// Asks the browser not to clear this site's storage when it runs short. It may refuse.
pub fn ask_to_persist() {
    if super::navigator_has("storage") {
        _ = window().navigator().storage().persist();
    }
}

async fn ask<const N: usize>(
    store: Store,
    questions: impl FnOnce(IdbObjectStore) -> Result<[IdbRequest; N], JsValue>,
) -> Result<[JsValue; N], Unavailable> {
    let transaction = begin(IdbTransactionMode::Readonly).await?;
    let requests = questions(transaction.object_store(store.name())?)?;
    finish(&transaction).await?;
    Ok(requests.map(|request| request.result().unwrap_or_default()))
}

fn texts(array: JsValue) -> impl Iterator<Item = String> {
    let items = array.unchecked_into::<Array>().into_iter();
    items.map(|item| item.as_string().unwrap_or_default())
}

/// Each transaction has a connection of its own, so none can go stale or block an upgrade.
async fn begin(mode: IdbTransactionMode) -> Result<IdbTransaction, Unavailable> {
    let opening = window()
        .indexed_db()?
        .ok_or(Unavailable)?
        .open_with_u32(NAME, VERSION)?;
    let upgrading = opening.clone();
    let create_stores = Closure::once_into_js(move || {
        let database: IdbDatabase = upgrading.result().unwrap_or_default().unchecked_into();
        for store in Store::ALL {
            _ = database.create_object_store(store.name());
        }
    });
    opening.set_onupgradeneeded(Some(create_stores.unchecked_ref()));
    wait(OPEN_MS, &|done, failed| {
        opening.set_onsuccess(Some(done));
        opening.set_onerror(Some(failed));
    })
    .await?;

    let database: IdbDatabase = opening.result()?.unchecked_into();
    let names: Array = Store::ALL
        .iter()
        .map(|store| JsValue::from(store.name()))
        .collect();
    let transaction = database.transaction_with_str_sequence_and_mode(&names, mode);
    // This takes effect when the transaction ends.
    database.close();
    Ok(transaction?)
}

async fn finish(transaction: &IdbTransaction) -> Result<(), Unavailable> {
    wait(TRANSACTION_MS, &|done, failed| {
        transaction.set_oncomplete(Some(done));
        transaction.set_onabort(Some(failed));
    })
    .await
    .inspect_err(|_| _ = transaction.abort())
}

/// Waits until one of the two functions that `listen` is given is called, or time runs out.
async fn wait(limit_ms: u32, listen: &dyn Fn(&Function, &Function)) -> Result<(), Unavailable> {
    let mut timer = None;
    let ending = Promise::new(&mut |done, failed| {
        listen(&done, &failed);
        timer = Some(Timeout::new(limit_ms, move || {
            _ = failed.call0(&JsValue::NULL)
        }));
    });
    JsFuture::from(ending).await?;
    drop(timer);
    Ok(())
}
