//! Holds back Ctrl-C, or a scheduler's request to stop, until the program has tidied up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

pub struct Interrupt {
    /// Zero until a signal comes.
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        Self::catching(&[SIGINT, SIGTERM])
    }

    /// Each signal that asks a program to end.
    pub fn catch_all() -> io::Result<Self> {
        #[cfg(unix)]
        return Self::catching(&[
            SIGINT,
            SIGTERM,
            signal_hook::consts::SIGHUP,
            signal_hook::consts::SIGQUIT,
        ]);
        #[cfg(not(unix))]
        return Self::catch();
    }

    fn catching(signals: &[i32]) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        let is_repeat = Arc::new(AtomicBool::new(false));
        for &number in signals {
            // A second signal acts at once, in case the output is blocked.
            flag::register_conditional_default(number, is_repeat.clone())?;
            flag::register(number, is_repeat.clone())?;
            flag::register_usize(number, signal.clone(), number as usize)?;
        }
        Ok(Self { signal })
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Dies of the signal if one has come, so that a calling script stops too.
    pub fn obey(self) {
        if self.has_come() {
            _ = low_level::emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32);
        }
    }
}
