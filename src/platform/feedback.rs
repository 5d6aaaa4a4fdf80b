//! Quiet sounds, synthesised so that there is nothing to download, and vibration.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::navigator_has;

/// Opening the audio device can take longer than a frame, so the stone is painted first.
const AFTER_PAINT_MS: u32 = 50;
const VOLUME: f32 = 0.12;
const SILENCE: f32 = 0.0001;

/// Something worth hearing or feeling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Stone,
    Refusal,
    Win,
    Loss,
}

impl Cue {
    /// Pitches in hertz, and the length of each in seconds.
    fn notes(self) -> (&'static [f32], f64) {
        match self {
            Self::Stone => (&[620.0], 0.07),
            Self::Refusal => (&[170.0], 0.12),
            Self::Win => (&[523.0, 659.0, 784.0], 0.2),
            Self::Loss => (&[440.0, 349.0], 0.22),
        }
    }

    fn vibration_ms(self) -> u32 {
        match self {
            Self::Stone => 8,
            Self::Refusal => 25,
            Self::Win | Self::Loss => 40,
        }
    }
}

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

pub fn sound(cue: Cue) {
    if page_was_touched() {
        Timeout::new(AFTER_PAINT_MS, move || _ = play_notes(cue)).forget();
    }
}

pub fn can_vibrate() -> bool {
    navigator_has("vibrate")
}

pub fn vibrate(cue: Cue) {
    if can_vibrate() && page_was_touched() {
        window()
            .navigator()
            .vibrate_with_duration(cue.vibration_ms());
    }
}

/// Browsers refuse sound and vibration, and log a complaint, until the visitor has acted.
fn page_was_touched() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| js_sys::Reflect::get(&activation, &"hasBeenActive".into()))
        .map_or(true, |active| active.is_truthy())
}

fn play_notes(cue: Cue) -> Result<(), JsValue> {
    let audio = AUDIO.take().map_or_else(AudioContext::new, Ok)?;
    AUDIO.set(Some(audio.clone()));
    // A phone call or a spell in the background suspends it.
    if audio.state() != AudioContextState::Running {
        let resuming = wasm_bindgen_futures::JsFuture::from(audio.resume()?);
        leptos::task::spawn_local(async move { _ = resuming.await });
    }
    let (pitches, length) = cue.notes();
    let mut start = audio.current_time();
    for &pitch in pitches {
        let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        let gain = envelope.gain();
        gain.set_value_at_time(VOLUME, start)?;
        gain.exponential_ramp_to_value_at_time(SILENCE, start + length)?;
        tone.connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
        start += length / 2.0;
    }
    Ok(())
}
