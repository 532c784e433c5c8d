//! A real pseudo-terminal, and a model of the screen that a person would see in it.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pts, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Window {
    pty: Arc<Pty>,
    /// Held open, so that its settings can be read after the program has ended.
    pts: Pts,
    child: Child,
    parser: Arc<Mutex<vt100::Parser>>,
}

/// `dryfork play`, in `home` and with its saves there. The arguments are split at spaces.
pub(crate) fn play(home: &Path, arguments: &str) -> Command {
    let program = command(env!("CARGO_BIN_EXE_dryfork")).arg("play");
    program.args(arguments.split_whitespace()).current_dir(home).env("DRYFORK_HOME", home)
}

pub(crate) fn command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program).env("TERM", "xterm-256color").env_remove("NO_COLOR")
}

#[track_caller]
pub(crate) fn eventually<T>(mut look: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(instead) => assert!(start.elapsed() < PATIENCE, "{instead}"),
        }
        thread::sleep(Duration::from_millis(5));
    }
}

impl Window {
    /// At 80 by 24, as most terminals open.
    pub(crate) fn open(mut command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let child = command.spawn_borrowed(&pts).unwrap();
        let (pty, parser) = (Arc::new(pty), Arc::new(Mutex::new(vt100::Parser::default())));
        let (output, screen) = (pty.clone(), parser.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*output).read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { pty, pts, child, parser }
    }

    pub(crate) fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub(crate) fn send(&self, bytes: &str) -> &Self {
        (&*self.pty).write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&self, columns: u16, rows: u16) -> &Self {
        let [width, height] = [columns, rows].map(|count| count.try_into().unwrap());
        self.parser.lock().unwrap().screen_mut().set_size(height, width);
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits until the screen shows `words`.
    #[track_caller]
    pub(crate) fn expect(&self, words: &str) -> &Self {
        eventually(|| {
            let screen = self.screen();
            let shown = screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n");
            shown.contains(words).then_some(self).ok_or(format!("no {words:?} in:\n{shown}"))
        })
    }

    /// Waits until the terminal is as a shell needs it.
    #[track_caller]
    pub(crate) fn expect_given_back(&self) {
        eventually(|| {
            let (screen, modes) = (self.screen(), tcgetattr(&self.pts).unwrap().local_modes);
            let is_cooked = modes.contains(LocalModes::ECHO | LocalModes::ICANON);
            let is_back = is_cooked && !screen.alternate_screen() && !screen.hide_cursor();
            is_back.then_some(()).ok_or("the terminal was not given back".into())
        });
    }

    /// Waits for the program to end, and to give the terminal back.
    #[track_caller]
    pub(crate) fn end(&mut self) -> ExitStatus {
        let status = eventually(|| self.child.try_wait().unwrap().ok_or("it runs on".into()));
        self.expect_given_back();
        status
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
