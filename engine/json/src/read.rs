//! Reading. The syntax is checked first, so that the code repeated for each type can trust it.

use crate::error::{Error, Problem};
use crate::scan::Scanner;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Expected, MapAccess, SeqAccess, Visitor,
};

/// Reads a document into structs, lists, tuples, maps, options, strings, booleans and integers.
pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut scanner = Scanner { text, position: 0, mark: 0 };
    let value = scanner.check().and_then(|()| T::deserialize(&mut scanner));
    value.map_err(|problem| problem.after(&text.as_bytes()[..scanner.mark]))
}

impl Scanner<'_> {
    /// Passes over a value of the wrong type, so that a caller who does not mind can read on.
    fn mismatch(&mut self, expected: &dyn Expected) -> Problem {
        let found = match self.peek() {
            b'"' => "text",
            b'[' => "a list",
            b'{' => "an object",
            b't' | b'f' => "true or false",
            b'n' => "null",
            _ => "a number",
        };
        let mark = self.mark;
        let skipped = self.skip(0);
        self.mark = mark;
        skipped.err().unwrap_or_else(|| {
            Problem::new(&format_args!("expected {expected}, but found {found}"))
        })
    }

    fn expect(&mut self, firsts: &[u8], expected: &dyn Expected) -> Result<(), Problem> {
        if firsts.contains(&self.peek()) { Ok(()) } else { Err(self.mismatch(expected)) }
    }

    fn open(&mut self, bracket: u8, expected: &dyn Expected) -> Result<(), Problem> {
        self.expect(&[bracket], expected).map(|()| self.position += 1)
    }

    fn has_entry(&mut self) -> bool {
        self.eat(b',');
        !matches!(self.peek(), b']' | b'}')
    }

    fn close(&mut self) -> Result<(), Problem> {
        if self.has_entry() {
            return Err(Problem::new(&"the list has too many entries"));
        }
        self.position += 1;
        Ok(())
    }

    fn text(&mut self, expected: &dyn Expected) -> Result<String, Problem> {
        self.expect(b"\"", expected).and_then(|()| self.string())
    }

    fn integer<T: std::str::FromStr>(&mut self, expected: &dyn Expected) -> Result<T, Problem> {
        self.expect(b"-0123456789", expected)?;
        let number = self.number()?;
        number
            .parse()
            .map_err(|_| Problem::new(&format_args!("expected {expected}, but found {number:.24}")))
    }
}

/// Each type is offered only the one kind of value that it asks for, so no code is made for others.
macro_rules! read_as {
    ($($($name:ident($($unused:ty),*)),+ => $target:ident;)*) => {$($(
        fn $name<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Problem> {
            self.$target(visitor)
        }
    )+)*};
}

impl<'de> Deserializer<'de> for &mut Scanner<'_> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.peek() {
            b'"' => self.deserialize_str(visitor),
            b'[' => self.deserialize_seq(visitor),
            b'{' => self.deserialize_map(visitor),
            b't' | b'f' => self.deserialize_bool(visitor),
            b'n' => self.deserialize_ignored_any(visitor),
            b'-' => self.deserialize_i64(visitor),
            _ => self.deserialize_u64(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.expect(b"tf", &visitor)?;
        let value = self.peek() == b't';
        self.skip(0).and_then(|()| visitor.visit_bool(value))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.integer(&visitor).and_then(|number| visitor.visit_i64(number))
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.integer(&visitor).and_then(|number| visitor.visit_u64(number))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.text(&visitor).and_then(|text| visitor.visit_string(text))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.peek() {
            b'n' => self.skip(0).and_then(|()| visitor.visit_none()),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.open(b'[', &visitor)?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close().map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.open(b'{', &visitor)?;
        let value = visitor.visit_map(&mut *self);
        // A map is always read to its end, which is the one byte that is left.
        self.position += usize::from(value.is_ok());
        value
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.skip(0).and_then(|()| visitor.visit_unit())
    }

    read_as! {
        deserialize_i8(), deserialize_i16(), deserialize_i32() => deserialize_i64;
        deserialize_u8(), deserialize_u16(), deserialize_u32() => deserialize_u64;
        deserialize_char(), deserialize_string(), deserialize_identifier() => deserialize_str;
        deserialize_tuple(usize), deserialize_tuple_struct(&str, usize) => deserialize_seq;
        deserialize_struct(&str, &[&str]) => deserialize_map;
    }

    serde::forward_to_deserialize_any!(f32 f64 bytes byte_buf unit unit_struct enum);
}

impl<'de> SeqAccess<'de> for Scanner<'_> {
    type Error = Problem;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Problem> {
        if self.has_entry() { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}

impl<'de> MapAccess<'de> for Scanner<'_> {
    type Error = Problem;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Problem> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Problem> {
        self.eat(b':');
        seed.deserialize(self)
    }
}
