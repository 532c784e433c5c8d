//! Taking values out of a request or an answer.

use anyhow::{Context, Result};
use dryfork_formats::FileSet;
use serde::Deserialize;
use serde_json::Value;

pub(crate) trait Fields {
    fn field<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<T>;

    /// A field of hexadecimal digits.
    fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        hex::decode(self.field::<&str>(name)?).with_context(|| format!("`{name}` is not hex"))
    }

    /// A field that gives bytes by file name.
    fn files(&self, name: &str) -> Result<FileSet> {
        let listed: serde_json::Map<String, Value> = self.field(name)?;
        let mut files = FileSet::default();
        for (name, content) in &listed {
            let bytes = content.as_str().and_then(|digits| hex::decode(digits).ok());
            files.insert(name, bytes.with_context(|| format!("`{name}` is not hex"))?);
        }
        Ok(files)
    }
}

impl Fields for Value {
    fn field<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<T> {
        let value = self.get(name).with_context(|| format!("there is no `{name}`"))?;
        T::deserialize(value).with_context(|| format!("in `{name}`"))
    }
}
