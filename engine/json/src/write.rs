//! Writing. It cannot fail, so the code that is repeated for each type has no errors to pass on.

use serde::ser::{self, Impossible, Serialize, Serializer};
use std::fmt::{self, Display};

/// Writes a value with no white space.
///
/// # Panics
///
/// If it holds a float, raw bytes, or an enum's data with no `tag`.
pub fn to_string(value: &(impl Serialize + ?Sized)) -> String {
    let mut writer = Writer(Vec::with_capacity(256));
    let Ok(()) = value.serialize(&mut writer);
    writer.0.pop();
    String::from_utf8(writer.0).unwrap_or_else(|_| unsupported())
}

/// Every value is followed by a comma, and whatever closes a list takes the last one back.
struct Writer(Vec<u8>);

impl Writer {
    /// The pieces are a few bytes long, and wasm takes longer to start a bulk copy than to do this.
    #[inline(never)]
    fn put(&mut self, text: &str) -> Written {
        text.bytes().for_each(|byte| self.0.push(byte));
        Ok(())
    }

    fn word(&mut self, word: &str) -> Written {
        self.put(word).map(|()| self.0.push(b','))
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Never> {
        self.put(bracket).map(|()| self)
    }

    #[inline(never)]
    fn replace_comma(&mut self, with: &str) -> Written {
        if self.0.last() == Some(&b',') {
            self.0.pop();
        }
        self.put(with)
    }

    /// The name of a struct's field, which needs no escapes.
    #[inline(never)]
    fn name(&mut self, name: &str) -> Written {
        self.0.push(b'"');
        self.put(name).and_then(|()| self.put("\":"))
    }
}

#[derive(Debug)]
enum Never {}

type Written = Result<(), Never>;

fn unsupported() -> ! {
    panic!("this value cannot be written as JSON")
}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unsupported()
    }
}

/// The trait's many one-line methods.
macro_rules! methods {
    ($self:ident; $($name:ident($($argument:tt: $type:ty),*) -> $ok:ty = $body:expr;)*) => {$(
        fn $name($self, $($argument: $type),*) -> Result<$ok, Never> {
            $body
        }
    )*};
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;

    methods! { self;
        serialize_bool(value: bool) -> () = self.word(if value { "true" } else { "false" });
        serialize_i8(value: i8) -> () = self.serialize_i64(value.into());
        serialize_i16(value: i16) -> () = self.serialize_i64(value.into());
        serialize_i32(value: i32) -> () = self.serialize_i64(value.into());
        serialize_i64(value: i64) -> () = self.word(itoa::Buffer::new().format(value));
        serialize_u8(value: u8) -> () = self.serialize_i64(value.into());
        serialize_u16(value: u16) -> () = self.serialize_i64(value.into());
        serialize_u32(value: u32) -> () = self.serialize_i64(value.into());
        serialize_u64(value: u64) -> () = self.word(itoa::Buffer::new().format(value));
        serialize_char(value: char) -> () = self.serialize_str(value.encode_utf8(&mut [0; 4]));
        serialize_none() -> () = self.word("null");
        serialize_unit() -> () = self.word("null");
        serialize_unit_struct(_: &str) -> () = self.word("null");
        serialize_unit_variant(_: &str, _: u32, name: &str) -> () = self.serialize_str(name);
        serialize_seq(_: Option<usize>) -> Self = self.open("[");
        serialize_tuple(_: usize) -> Self = self.open("[");
        serialize_tuple_struct(_: &str, _: usize) -> Self = self.open("[");
        serialize_map(_: Option<usize>) -> Self = self.open("{");
        serialize_struct(_: &str, _: usize) -> Self = self.open("{");
        serialize_f32(_: f32) -> () = unsupported();
        serialize_f64(_: f64) -> () = unsupported();
        serialize_bytes(_: &[u8]) -> () = unsupported();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Impossible<(), Never> = unsupported();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Impossible<(), Never> = unsupported();
    }

    fn serialize_str(self, text: &str) -> Written {
        self.0.push(b'"');
        let mut rest = text;
        while let Some(at) =
            rest.bytes().position(|byte| byte < b' ' || byte == b'"' || byte == b'\\')
        {
            self.put(&rest[..at])?;
            let byte = rest.as_bytes()[at];
            match b"\"\\\x08\x0C\n\r\t"
                .iter()
                .zip(br#""\bfnrt"#)
                .find(|&(&meaning, _)| meaning == byte)
            {
                Some((_, &letter)) => self.0.extend([b'\\', letter]),
                None => self.put(&format!("\\u{byte:04x}"))?,
            }
            rest = &rest[at + 1..];
        }
        self.put(rest).and_then(|()| self.word("\""))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Written {
        unsupported()
    }
}

macro_rules! lists {
    ($($kind:ident::$method:ident),*) => {$(
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.replace_comma("],")
            }
        }
    )*};
}

lists!(
    SerializeSeq::serialize_element,
    SerializeTuple::serialize_element,
    SerializeTupleStruct::serialize_field
);

impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    /// A key must write itself as a string.
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        key.serialize(&mut **self).and_then(|()| self.replace_comma(":"))
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.replace_comma("},")
    }
}

impl ser::SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Written {
        self.name(name).and_then(|()| value.serialize(&mut **self))
    }

    fn end(self) -> Written {
        self.replace_comma("},")
    }
}
