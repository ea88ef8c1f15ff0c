//! Writes the log to standard error. One system call for each request's line would cost a tenth of
//! the server's speed, so those lines wait for a moment and go together.

use std::io::{self, BufWriter, Stderr, Write};
use std::sync::LazyLock;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tracing::{Level, Metadata};
use tracing_subscriber::fmt::MakeWriter;

/// A process that is killed loses the requests of so long.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

static OUTPUT: LazyLock<Mutex<BufWriter<Stderr>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(64 << 10, io::stderr())));

pub fn start(level: Level) {
    tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(Lines).init();
    if level >= Level::INFO {
        std::thread::spawn(|| {
            loop {
                std::thread::sleep(LONGEST_WAIT);
                flush();
            }
        });
    }
}

pub fn flush() {
    // There is nowhere left to say that the log cannot be written.
    OUTPUT.lock().flush().ok();
}

struct Lines;

struct Line {
    output: MutexGuard<'static, BufWriter<Stderr>>,
    can_wait: bool,
}

impl MakeWriter<'_> for Lines {
    type Writer = Line;

    fn make_writer(&self) -> Line {
        Line { output: OUTPUT.lock(), can_wait: false }
    }

    /// A warning or an error is written at once.
    fn make_writer_for(&self, event: &Metadata) -> Line {
        Line { output: OUTPUT.lock(), can_wait: *event.level() >= Level::INFO }
    }
}

impl Write for Line {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write_all(bytes)?;
        if !self.can_wait {
            self.output.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
