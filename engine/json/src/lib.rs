//! JSON for serde, for data that holds no floats.
//!
//! `serde_json` would do, but it brings two float printers into every bundle, a fifth of all that
//! the classic page may download. The tests hold this crate to `serde_json`'s results.
//!
//! ```
//! let cell: (u8, String) = dryfork_json::from_str(r#"[3, "well"]"#)?;
//! assert_eq!(dryfork_json::to_string(&cell), r#"[3,"well"]"#);
//!
//! let error = dryfork_json::from_str::<Vec<u8>>("[1,\n 300]").unwrap_err();
//! assert_eq!(error.to_string(), "expected u8, but found 300 at line 2 column 2");
//! # Ok::<(), dryfork_json::Error>(())
//! ```

mod error;
mod read;
mod scan;
mod write;

pub use error::Error;
pub use read::from_str;
pub use write::to_string;
