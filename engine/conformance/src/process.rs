//! Running a program that may hang, flood its output, or leave others running behind it.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How often a program that is silent is looked at.
const POLL: Duration = Duration::from_millis(5);

/// How long the pipes are read after the program has ended, if something else still holds them.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finished {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub timed_out: bool,
    /// Whether it wrote more than the limit, and was stopped for that.
    pub cut: bool,
}

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

impl Finished {
    fn keep(&mut self, chunk: Chunk, most: usize) {
        let (kept, bytes) = match chunk {
            Chunk::Out(bytes) => (&mut self.stdout, bytes),
            Chunk::Err(bytes) => (&mut self.stderr, bytes),
        };
        kept.extend(bytes);
        self.cut |= kept.len() > most;
        kept.truncate(most);
    }
}

/// Runs `command` on `stdin`. It is stopped after `time`, or when either of its streams passes
/// `most_output` bytes. On Unix, whatever it started in its process group ends with it.
pub fn run_limited(
    mut command: Command,
    stdin: &[u8],
    time: Duration,
    most_output: usize,
) -> io::Result<Finished> {
    let started = Instant::now();
    let group = Group::for_command(&mut command)?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let (sender, chunks) = mpsc::sync_channel(16);
    connect(&mut child, stdin.to_vec(), sender);

    let mut finished = Finished::default();
    while child.try_wait()?.is_none() {
        finished.timed_out = started.elapsed() >= time;
        if finished.timed_out || finished.cut {
            child.kill()?;
            break;
        }
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => finished.keep(chunk, most_output),
            Err(RecvTimeoutError::Timeout) => {}
            // With both pipes closed, the exit is nearly always a moment away.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 25),
        }
    }
    drop(group);
    finished.status = child.wait()?.code();

    let ended = Instant::now();
    while let Some(left) = GRACE.checked_sub(ended.elapsed())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        finished.keep(chunk, most_output);
    }
    Ok(finished)
}

/// Gives each pipe a thread, so that none can block another. Each ends when its pipe closes.
fn connect(child: &mut Child, input: Vec<u8>, sender: SyncSender<Chunk>) {
    if let Some(mut pipe) = child.stdin.take() {
        // A program may end without reading all of its input.
        thread::spawn(move || pipe.write_all(&input).ok());
    }
    if let Some(pipe) = child.stdout.take() {
        forward(pipe, Chunk::Out, sender.clone());
    }
    if let Some(pipe) = child.stderr.take() {
        forward(pipe, Chunk::Err, sender);
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(len @ 1..) if to.send(wrap(buffer[..len].to_vec())).is_ok() => {}
                Err(why) if why.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
}

/// A process group, which is killed when this is dropped.
///
/// Ctrl-C does not reach another group. So its leader is a shell that waits on a pipe from us, and
/// kills the group if we die first.
#[cfg(unix)]
struct Group(Child);

#[cfg(unix)]
impl Group {
    fn for_command(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
        let leader =
            leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(leader.id().cast_signed());
        Ok(Self(leader))
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        // The leader has not been waited for, so the number cannot be another group's by now.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Elsewhere, only the program itself is stopped.
#[cfg(not(unix))]
struct Group;

#[cfg(not(unix))]
impl Group {
    fn for_command(_: &mut Command) -> io::Result<Self> {
        Ok(Self)
    }
}

#[cfg(not(unix))]
impl Drop for Group {
    fn drop(&mut self) {}
}
