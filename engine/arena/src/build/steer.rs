//! `dryfork-arena steer`: what the researcher says to a build. The loop alone writes the records, so
//! an order waits in a file of its own until the next iteration is about to begin.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::records::{self, Event, Order, RECORDS};
use super::workspace::{plain_name, write_whole};
use crate::failure::{Failure, print};
use crate::files;

pub(super) const MAX_WORDS: usize = 300;
const MAX_BYTES: usize = 8_000;

const INBOX: &str = "inbox";
const STOP: &str = "stop";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The build's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(subcommand)]
    wish: Wish,
}

#[derive(clap::Subcommand)]
enum Wish {
    /// Stop after the turn that is under way, with the tests run and the work committed
    Stop,
    /// Put up to 300 words before the next iteration
    Reply { text: String },
    /// Add a dated addendum to a frozen file. A test that is amended no longer counts
    Amend {
        /// Such as spec/rules.md
        file: String,
        text: String,
    },
}

pub(crate) fn steer(Options { folder, wish }: Options) -> Result<(), Failure> {
    let (path, mut frozen) = (folder.join(RECORDS), Vec::new());
    records::read(&path, open_records(&folder)?, |entry| {
        if let Event::Planned(plan) = entry.event {
            frozen = plan.frozen.into_keys().collect();
        }
    })?;
    let now = SystemTime::now();
    let order = match wish {
        Wish::Stop => {
            write_whole(&folder.join(STOP), "")?;
            return print("A build that is running there will stop after this turn.");
        }
        Wish::Reply { text } => Order::Reply { text: within_limit(&text)? },
        Wish::Amend { file, text } => {
            let path =
                plain_name(&file).ok().filter(|path| frozen.contains(path)).ok_or_else(|| {
                    Failure::arguments(format!(
                        "{file} is not a frozen file, such as spec/rules.md"
                    ))
                })?;
            // From the middle of "Sun, 06 Nov 1994 08:49:37 GMT".
            let date = httpdate::fmt_http_date(now)[5..16].to_owned();
            Order::Amend { path, date, text: within_limit(&text)? }
        }
    };
    let id = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos();
    write_whole(&order_path(&folder, &id.to_string()), &serde_json::json!(order).to_string())?;
    print("It goes into the next iteration.")
}

pub(super) fn open_records(folder: &Path) -> Result<File, Failure> {
    File::open(folder.join(RECORDS)).map_err(|why| {
        Failure::in_file(
            folder,
            format!("give the folder of a build, which holds {RECORDS}: {why}"),
        )
    })
}

fn within_limit(text: &str) -> Result<String, Failure> {
    match text.split_whitespace().count() {
        1..=MAX_WORDS if text.len() <= MAX_BYTES => Ok(text.trim().into()),
        words => Err(Failure::arguments(format!(
            "that is {words} words. It can have from 1 to {MAX_WORDS}, in {MAX_BYTES} bytes"
        ))),
    }
}

fn order_path(folder: &Path, id: &str) -> PathBuf {
    folder.join(INBOX).join(format!("{id}.json"))
}

/// The orders that are waiting, oldest first, each with its id.
pub(super) fn waiting(folder: &Path) -> Result<Vec<(String, Order)>, Failure> {
    let entries = fs::read_dir(folder.join(INBOX)).into_iter().flatten().flatten();
    let id = |entry: fs::DirEntry| entry.file_name().to_str()?.strip_suffix(".json")?.parse().ok();
    let mut ids: Vec<u128> = entries.filter_map(id).collect();
    ids.sort_unstable();
    let read = |id: String| {
        let path = order_path(folder, &id);
        let order = serde_json::from_slice(&files::read(&path, 1 << 20)?);
        Ok((id, order.map_err(|why| Failure::in_file(&path, why))?))
    };
    ids.iter().map(u128::to_string).map(read).collect()
}

pub(super) fn clear(folder: &Path, id: &str) -> Result<(), Failure> {
    let path = order_path(folder, id);
    dryfork_disk::remove_file(&path).map_err(|why| Failure::unwritable(&path, why))
}

pub(super) fn asks_to_stop(folder: &Path) -> bool {
    folder.join(STOP).exists()
}

pub(super) fn forget_stop(folder: &Path) {
    // Mostly there is none.
    let _ = dryfork_disk::remove_file(&folder.join(STOP));
}
