//! Reads JSON into serde types with the browser's own parser.
//!
//! serde_json's parser and serde-wasm-bindgen both word their errors, which takes more code than
//! the reading does. Callers here only need to know that the text is not what they expect.

use js_sys::{Array, JSON, Object};
use serde::{
    de::{
        self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

/// Nothing if `text` is not JSON, or not a `T`. Whole numbers are exact up to 2^53.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    if cfg!(target_arch = "wasm32") {
        T::deserialize(Json(JSON::parse(text).ok()?)).ok()
    } else {
        // Unit tests have no browser. tests/components/json.rs holds the two to the same answers.
        serde_json::from_str(text).ok()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not the JSON expected")]
struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Mismatch>;

struct Json(JsValue);

impl Json {
    fn text(&self) -> Read<String> {
        self.0.as_string().ok_or(Mismatch)
    }

    fn count(&self) -> Read<u64> {
        let number = self.0.as_f64().ok_or(Mismatch)?;
        let count = number as u64;
        (count as f64 == number).then_some(count).ok_or(Mismatch)
    }

    fn items(&self) -> Read<impl Iterator<Item = Self> + use<>> {
        let array = self.0.dyn_ref::<Array>().ok_or(Mismatch)?.clone();
        Ok((0..array.length()).map(move |index| Self(array.get(index))))
    }

    fn fields<'de>(
        &self,
    ) -> Read<MapDeserializer<'de, impl Iterator<Item = (Self, Self)> + use<>, Mismatch>> {
        if !self.0.is_object() || self.0.is_instance_of::<Array>() {
            return Err(Mismatch);
        }
        let entries = Self(Object::entries(self.0.unchecked_ref()).into()).items()?;
        Ok(MapDeserializer::new(entries.map(|Self(entry)| {
            let entry: Array = entry.unchecked_into();
            (Self(entry.get(0)), Self(entry.get(1)))
        })))
    }
}

impl IntoDeserializer<'_, Mismatch> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines `deserialize_` methods that ignore their hints and share one body.
macro_rules! read {
    ($($method:ident($($hint:ty),*))+ => |$json:pat_param, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $hint,)* $visitor: V) -> Read<V::Value> {
            let $json = self;
            $body
        }
    )+};
}

/// Each common type has a method of its own, so that its visitor's other methods are not linked.
impl<'de> Deserializer<'de> for Json {
    type Error = Mismatch;

    read!(deserialize_bool() => |json, visitor| visitor.visit_bool(json.0.as_bool().ok_or(Mismatch)?));
    read!(deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        => |json, visitor| visitor.visit_u64(json.count()?));
    read!(deserialize_str() deserialize_string() deserialize_identifier()
        => |json, visitor| visitor.visit_string(json.text()?));
    read!(deserialize_seq() deserialize_tuple(usize)
        => |json, visitor| SeqDeserializer::new(json.items()?).deserialize_any(visitor));
    read!(deserialize_map() deserialize_struct(&str, &[&str])
        => |json, visitor| visitor.visit_map(json.fields()?));
    read!(deserialize_newtype_struct(&str) => |json, visitor| visitor.visit_newtype_struct(json));
    read!(deserialize_ignored_any() => |_, visitor| visitor.visit_unit());
    read!(deserialize_option() => |json, visitor| match json.0.is_null() {
        true => visitor.visit_none(),
        false => visitor.visit_some(json),
    });
    read!(deserialize_enum(&str, &[&str]) => |json, visitor| match json.text() {
        Ok(name) => visitor.visit_enum(name.into_deserializer()),
        Err(_) => visitor.visit_enum(MapAccessDeserializer::new(json.fields()?)),
    });

    read!(deserialize_unit() => |json, visitor| match json.0.is_null() {
        true => visitor.visit_unit(),
        false => Err(Mismatch),
    });

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0.as_f64() {
            Some(_) if self.count().is_ok() => self.deserialize_u64(visitor),
            Some(number) if number.fract() == 0.0 => visitor.visit_i64(number as i64),
            Some(number) => visitor.visit_f64(number),
            None if self.0.is_null() => visitor.visit_unit(),
            None if self.0.is_string() => self.deserialize_string(visitor),
            None if self.0.is_instance_of::<Array>() => self.deserialize_seq(visitor),
            None if self.0.is_object() => self.deserialize_map(visitor),
            None => self.deserialize_bool(visitor),
        }
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char bytes byte_buf unit_struct tuple_struct
    }
}
