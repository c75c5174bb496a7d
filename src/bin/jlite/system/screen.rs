//! The whole terminal, lent to an animation. Every way out of the process calls [`release`].

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};
use crossterm::{cursor, execute, style, terminal};

use super::{output, platform};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Puts the keyboard back as it was found.
static UNDO: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Rows and columns. A terminal that does not know its size is taken to have the classic one.
pub fn size() -> Option<(usize, usize)> {
    output::is_terminal().then(|| match platform::terminal_size() {
        Ok((rows @ 1.., columns @ 1..)) => (rows.into(), columns.into()),
        _ => (24, 80),
    })
}

pub fn take() -> io::Result<()> {
    if !output::is_terminal() || output::is_dumb() || IS_TAKEN.swap(true, Relaxed) {
        return Ok(());
    }
    insure();
    take_keyboard()?;
    let clear = terminal::Clear(terminal::ClearType::All);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        clear,
        cursor::MoveTo(0, 0),
        cursor::Hide
    )
}

pub fn release() {
    if leave_screen() {
        output::take_unfinished_line();
        restore_keyboard();
    }
}

/// Says whether the screen had been taken.
fn leave_screen() -> bool {
    let was_taken = IS_TAKEN.swap(false, Relaxed);
    if was_taken {
        // A terminal that fails now has gone, and needs no restoring.
        let mut terminal = io::stdout();
        let _ = execute!(terminal, style::ResetColor, cursor::Show, terminal::LeaveAlternateScreen);
    }
    was_taken
}

/// Prepares for a sudden end. It must be called before anything changes the terminal.
pub fn insure() {
    UNDO.get_or_init(|| {
        platform::before_termination(rescue);
        platform::remember_terminal()
    });
}

/// Restores the terminal from another thread, whatever an animation or the line editor is doing.
/// The process must end next.
pub fn rescue() {
    let Some(undo) = UNDO.get() else { return };
    // Whatever changes the terminal needs this lock, so nothing can spoil it again.
    std::mem::forget(io::stdout().lock());
    leave_screen();
    undo();
    if output::is_terminal() && !output::is_dumb() {
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    }
}

/// Makes keys arrive at once, and unseen.
fn take_keyboard() -> io::Result<()> {
    if io::stdin().is_terminal() {
        insure();
        let _turn = io::stdout().lock();
        terminal::enable_raw_mode()?;
        platform::soften_raw_mode();
    }
    Ok(())
}

fn restore_keyboard() {
    let _ = terminal::disable_raw_mode();
}

/// Takes the keyboard for some work, unless it is taken already.
pub fn with_keyboard<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if IS_TAKEN.load(Relaxed) {
        return work();
    }
    let result = take_keyboard().and_then(|()| work());
    restore_keyboard();
    result
}

/// A key's character, or its name in lower case. With no keyboard, this only waits.
pub fn read_key(patience: Duration) -> io::Result<Option<String>> {
    if !io::stdin().is_terminal() {
        std::thread::sleep(patience);
        return Ok(None);
    }
    if !event::poll(patience)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(key) if key.is_press() => Some(match key.code {
            KeyCode::Char(character) => character.to_string(),
            KeyCode::F(number) => format!("f{number}"),
            KeyCode::Esc => "escape".to_owned(),
            named => format!("{named:?}").to_lowercase(),
        }),
        _ => None,
    })
}

/// Lets whole lines be typed during some work, even if the screen is taken.
pub fn lend_keyboard<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if !IS_TAKEN.load(Relaxed) {
        return work();
    }
    restore_keyboard();
    let result = work();
    if IS_TAKEN.load(Relaxed) {
        take_keyboard()?;
    }
    result
}
