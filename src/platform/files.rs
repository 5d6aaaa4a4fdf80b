//! Files in and out: picked, dropped, pasted, decoded and downloaded.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, FileList,
    HtmlAnchorElement, HtmlInputElement, TextDecoder, Url,
};

use super::page;

/// A download's address stays good this long, since Safari asks the user before it fetches it.
const DOWNLOAD_MS: u32 = 60_000;

/// Something that the player has handed to the page.
pub enum Handed {
    Text(String),
    Files(Vec<LocalFile>),
}

/// A file on the player's device, not yet read.
pub struct LocalFile(File);

impl LocalFile {
    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn length(&self) -> usize {
        self.0.size() as usize
    }

    /// At most the first `limit` bytes. Nothing if it cannot be read, as a folder cannot.
    pub async fn read(&self, limit: usize) -> Option<Vec<u8>> {
        let part = self.0.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
        let buffer = JsFuture::from(part.array_buffer()).await.ok()?;
        Some(Uint8Array::new(&buffer).to_vec())
    }
}

/// Takes the files out of the input that fired `change`, so that the same can be picked again.
pub fn picked(change: &Event) -> Option<Handed> {
    let input: HtmlInputElement = change.target()?.dyn_into().ok()?;
    let files = listed(input.files());
    input.set_value("");
    files
}

/// Takes whatever is dropped or pasted on the page, while the current component lives. Text that
/// is dropped or pasted into a field is left to the field.
pub fn listen(take: impl Fn(Handed) + Copy + 'static) {
    let receive = move |event: &Event, data: Option<DataTransfer>| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let in_field = target.is_some_and(|it| it.matches("textarea, input") == Ok(true));
        let text = data
            .as_ref()
            .and_then(|data| data.get_data("text/plain").ok());
        let text = text
            .filter(|text| !text.is_empty() && !in_field)
            .map(Handed::Text);
        if let Some(handed) = listed(data.and_then(|data| data.files())).or(text) {
            event.prevent_default();
            take(handed);
        }
    };
    page::listen("dragover", |event| event.prevent_default());
    page::listen("drop", move |event| {
        receive(&event, event.unchecked_ref::<DragEvent>().data_transfer())
    });
    page::listen("paste", move |event| {
        receive(
            &event,
            event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
        );
    });
}

/// The record readers' [`Decoder`](inarow_game::record::Decoder).
pub fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(label)
        .ok()?
        .decode_with_u8_array(bytes)
        .ok()
}

/// Saves `text` as a file called `name`. False if the browser would not.
pub fn download_text(name: &str, text: &str) -> bool {
    // With a text type, phones add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return false;
    };
    let started = download(name, &address);
    Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address)).forget();
    started
}

/// Saves what is at a `data:` or `blob:` address as a file called `name`.
pub fn download(name: &str, address: &str) -> bool {
    let Ok(link) = document().create_element("a") else {
        return false;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
    true
}

fn listed(files: Option<FileList>) -> Option<Handed> {
    let files = files.filter(|files| files.length() > 0)?;
    let each = (0..files.length()).filter_map(|index| files.get(index));
    Some(Handed::Files(each.map(LocalFile).collect()))
}
