//! The terminal itself: taking it, hearing from it, and giving it back however the game ends.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{env, thread};

use ratatui::DefaultTerminal;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::{cursor, execute};
use ratatui::style::Color;

pub(crate) enum Input {
    Press(KeyCode),
    Resize,
    Suspend,
    Quit,
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

pub(crate) struct Console {
    /// `None` while it is given back.
    terminal: Option<DefaultTerminal>,
    inputs: Receiver<Input>,
    has_colour: bool,
}

impl Console {
    /// This also sets a panic hook, which gives the terminal back before the message is written.
    pub(crate) fn take() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        signals::forward(sender.clone())?;
        let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut console = Self { terminal: None, inputs, has_colour };
        console.terminal = Some(ratatui::try_init()?);
        thread::spawn(move || forward_events(&sender));
        Ok(console)
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return Ok(()) };
        terminal.draw(|frame| {
            paint(frame.buffer_mut());
            for cell in frame.buffer_mut().content.iter_mut().filter(|_| !self.has_colour) {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        })?;
        Ok(())
    }

    /// Waits for an input, and gives it with all that have come since.
    pub(crate) fn inputs(&self) -> Vec<Input> {
        let first = self.inputs.recv().unwrap_or(Input::Quit);
        [first].into_iter().chain(self.inputs.try_iter()).collect()
    }

    /// Goes to the shell, and returns after its `fg`.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        signals::stop()?;
        self.terminal = Some(ratatui::try_init()?);
        Ok(())
    }

    /// Ends the process as the signal would have, so that its parent can tell.
    pub(crate) fn die_of(mut self, signal: i32) -> io::Result<()> {
        self.give_back();
        signals::obey(signal)
    }

    fn give_back(&mut self) {
        let terminal = self.terminal.take();
        // After a panic the hook has done this, and doing it again would move the cursor back
        // over the message.
        if !thread::panicking() {
            ratatui::try_restore().ok();
        }
        if execute!(io::stdout(), cursor::Show).is_err() {
            // The window was closed. Dropping this would panic as it complained of that.
            std::mem::forget(terminal);
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if self.terminal.is_some() {
            self.give_back();
        } else {
            // Taking it may have failed halfway.
            ratatui::crossterm::terminal::disable_raw_mode().ok();
        }
    }
}

fn forward_events(sender: &Sender<Input>) -> Option<()> {
    loop {
        let inputs = match event::read() {
            Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => inputs_of(key),
            Ok(Event::Resize(..)) => vec![Input::Resize],
            Ok(_) => Vec::new(),
            Err(_) => return sender.send(Input::Quit).ok(),
        };
        inputs.into_iter().try_for_each(|input| sender.send(input)).ok()?;
    }
}

fn inputs_of(KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Input> {
    let held = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|key| modifiers.contains(key));
    match (held, code) {
        ([true, _], KeyCode::Char('c')) => vec![Input::Quit],
        ([true, false], KeyCode::Char('z')) => vec![Input::Suspend],
        // What some terminals send for Backspace, and some programs for Enter.
        ([true, false], KeyCode::Char('h')) => vec![Input::Press(KeyCode::Backspace)],
        ([true, false], KeyCode::Char('j')) => vec![Input::Press(KeyCode::Enter)],
        ([true, false], KeyCode::Char(_)) => Vec::new(),
        // Esc and then a letter can arrive together, and are then the bytes of Alt with it.
        ([false, true], KeyCode::Char(_)) if cfg!(unix) => {
            vec![Input::Press(KeyCode::Esc), Input::Press(code)]
        }
        _ => vec![Input::Press(code)],
    }
}

#[cfg(unix)]
mod signals {
    use super::{Input, Sender, io, thread};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
    use signal_hook::{iterator::Signals, low_level};

    pub(super) fn forward(sender: Sender<Input>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let input = |signal| if signal == SIGTSTP { Input::Suspend } else { Input::Signal(signal) };
        thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(input(signal))));
        Ok(())
    }

    pub(super) fn stop() -> io::Result<()> {
        low_level::raise(SIGSTOP)
    }

    pub(super) fn obey(signal: i32) -> io::Result<()> {
        low_level::emulate_default_handler(signal)
    }
}

/// Windows has no such signals. There, Ctrl-C is only ever a key.
#[cfg(not(unix))]
mod signals {
    use super::{Input, Sender, io};

    pub(super) fn forward(_: Sender<Input>) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn stop() -> io::Result<()> {
        Ok(())
    }

    pub(super) fn obey(_: i32) -> io::Result<()> {
        Ok(())
    }
}
