//! How long a connection waits for a client that has stopped reading.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio_io_timeout::TimeoutStream;

use crate::limits::LISTENER_PATIENCE;

/// Marks an answer that is read at the speed of playing.
#[derive(Clone, Copy)]
pub struct ForAListener;

/// A connection whose writes time out, and much later while it is sending a sound.
pub struct PatientStream {
    stream: Pin<Box<TimeoutStream<TcpStream>>>,
    usual_timeout: Duration,
    has_listener: Arc<AtomicBool>,
}

impl PatientStream {
    pub fn new(stream: TcpStream, usual_timeout: Duration, has_listener: Arc<AtomicBool>) -> Self {
        Self { stream: Box::pin(TimeoutStream::new(stream)), usual_timeout, has_listener }
    }

    fn for_writing(&mut self) -> Pin<&mut TimeoutStream<TcpStream>> {
        let mut timeout = self.usual_timeout;
        if self.has_listener.load(Ordering::Relaxed) {
            timeout = timeout.max(LISTENER_PATIENCE);
        }
        // Setting it starts the wait again, so that is done only when it changes.
        if self.stream.write_timeout() != Some(timeout) {
            self.stream.as_mut().set_write_timeout_pinned(Some(timeout));
        }
        self.stream.as_mut()
    }
}

impl AsyncRead for PatientStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.stream.as_mut().poll_read(context, buffer)
    }
}

impl AsyncWrite for PatientStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.for_writing().poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[io::IoSlice],
    ) -> Poll<io::Result<usize>> {
        self.for_writing().poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.for_writing().poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.for_writing().poll_shutdown(context)
    }
}
