//! Reads JSON into serde types with the browser's own parser.
//!
//! serde_json's parser and serde-wasm-bindgen both word their errors, floats and all, which takes
//! more code than the reading does. Here each caller says how much of an error it wants.

use std::{fmt::Display, marker::PhantomData};

use js_sys::{Array, JSON, Object};
use serde::{
    de::{
        self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

/// Nothing if `text` is not JSON, or not a `T`.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    read::<T, Mismatch>(text).ok()
}

/// As [`parse`], with the reason for a refusal.
pub fn parse_or_explain<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    read(text).map_err(|Reason(reason)| reason)
}

/// Whole numbers are exact up to 2^53.
fn read<T: DeserializeOwned, E: de::Error>(text: &str) -> Result<T, E> {
    if cfg!(target_arch = "wasm32") {
        let value = JSON::parse(text).map_err(|_| E::custom("it is not JSON"))?;
        T::deserialize(Json::new(value))
    } else {
        // Unit tests have no browser. tests/components/json.rs holds the two to the same answers.
        serde_json::from_str(text).map_err(E::custom)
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

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Reason(String);

impl de::Error for Reason {
    fn custom<T: Display>(reason: T) -> Self {
        Self(reason.to_string())
    }

    fn invalid_type(_: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self(format!("expected {expected}"))
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

struct Json<E>(JsValue, PhantomData<E>);

impl<E: de::Error> Json<E> {
    fn new(value: JsValue) -> Self {
        Self(value, PhantomData)
    }

    fn text(&self) -> Result<String, E> {
        self.0.as_string().ok_or_else(|| E::custom("expected text"))
    }

    fn count(&self) -> Result<u64, E> {
        let number = self
            .0
            .as_f64()
            .ok_or_else(|| E::custom("expected a number"))?;
        let count = number as u64;
        (count as f64 == number)
            .then_some(count)
            .ok_or_else(|| E::custom("expected a whole number"))
    }

    fn items(&self) -> Result<impl Iterator<Item = Self> + use<E>, E> {
        let array = self
            .0
            .dyn_ref::<Array>()
            .ok_or_else(|| E::custom("expected a list"))?
            .clone();
        Ok((0..array.length()).map(move |index| Self::new(array.get(index))))
    }

    fn fields<'de>(
        &self,
    ) -> Result<MapDeserializer<'de, impl Iterator<Item = (Self, Self)> + use<E>, E>, E> {
        if !self.0.is_object() || self.0.is_instance_of::<Array>() {
            return Err(E::custom("expected an object"));
        }
        let entries = Self::new(Object::entries(self.0.unchecked_ref()).into()).items()?;
        Ok(MapDeserializer::new(entries.map(|Self(entry, _)| {
            let entry: Array = entry.unchecked_into();
            (Self::new(entry.get(0)), Self::new(entry.get(1)))
        })))
    }
}

impl<E: de::Error> IntoDeserializer<'_, E> for Json<E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines `deserialize_` methods that ignore their hints and share one body.
macro_rules! read {
    ($($method:ident($($hint:ty),*))+ => |$json:pat_param, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $hint,)* $visitor: V) -> Result<V::Value, E> {
            let $json = self;
            $body
        }
    )+};
}

/// Each common type has a method of its own, so that its visitor's other methods are not linked.
impl<'de, E: de::Error> Deserializer<'de> for Json<E> {
    type Error = E;

    read!(deserialize_bool() => |json, visitor| visitor.visit_bool(json.0.as_bool().ok_or_else(|| E::custom("expected true or false"))?));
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
        false => Err(E::custom("expected null")),
    });

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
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
