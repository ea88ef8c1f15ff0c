//! Writes the log to standard error. A system call and `tracing`'s formatting for each request would
//! cost a tenth of the server's speed, so those lines are written here, and wait to go together.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tracing::Level;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};

/// A process that is killed loses the requests of so long.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
const MOST_WAITING_BYTES: usize = 64 << 10;

static WAITING: Mutex<Waiting> =
    Mutex::new(Waiting { lines: String::new(), time: String::new(), time_read_at: None });

struct Waiting {
    lines: String,
    /// The time of day, which serves every request of one millisecond.
    time: String,
    time_read_at: Option<Instant>,
}

pub fn start(level: Level) {
    // Any other event is written at once, after the requests that came before it.
    let output = || {
        flush();
        io::stderr()
    };
    tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(output).init();
    if level >= Level::INFO {
        std::thread::spawn(|| {
            loop {
                std::thread::sleep(LONGEST_WAIT);
                flush();
            }
        });
    }
}

pub fn request(method: &str, path: &str, status: &str, start: Instant) {
    let now = Instant::now();
    let waiting = &mut *WAITING.lock();
    if waiting.time_read_at.is_none_or(|read_at| now - read_at >= Duration::from_millis(1)) {
        waiting.time.clear();
        SystemTime.format_time(&mut Writer::new(&mut waiting.time)).ok();
        waiting.time_read_at = Some(now);
    }
    // An address may hold any character, and some would be commands to a terminal.
    let escaped = (!path.is_ascii()).then(|| path.escape_default().to_string());
    let (path, microseconds) =
        (escaped.as_deref().unwrap_or(path), (now - start).as_micros() as u64);
    let Waiting { lines, time, .. } = waiting;
    lines.extend([
        time,
        "  INFO ",
        method,
        " ",
        path,
        " ",
        status,
        " ",
        &microseconds.to_string(),
        "µs\n",
    ]);
    if lines.len() > MOST_WAITING_BYTES {
        waiting.flush();
    }
}

pub fn flush() {
    WAITING.lock().flush();
}

impl Waiting {
    fn flush(&mut self) {
        // There is nowhere left to say that the log cannot be written.
        io::stderr().write_all(self.lines.as_bytes()).ok();
        self.lines.clear();
    }
}
