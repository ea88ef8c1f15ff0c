//! A proxy that delays every answer, and can lose one.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use crate::harness::Server;

const GATEWAY_TIMEOUT: &[u8] = b"HTTP/1.1 504 Gateway Timeout\r\nContent-Type: text/html\r\n\
    Content-Length: 16\r\nConnection: close\r\n\r\nAnswer was lost.";

pub struct SlowLink {
    pub url: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    latency: Duration,
    forms_sent: AtomicUsize,
    loses_next_answer: AtomicBool,
}

impl SlowLink {
    /// Only what is posted is slow, so that tests do not wait for style sheets.
    pub fn to(server: &Server, latency: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(State { latency, ..State::default() });
        let (address, shared) = (server.url.replace("http://", ""), state.clone());
        std::thread::spawn(move || {
            for browser in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&address) else { return };
                relay(browser, server, shared.clone());
            }
        });
        Self { url, state }
    }

    pub fn forms_sent(&self) -> usize {
        self.state.forms_sent.load(SeqCst)
    }

    /// The next form reaches the server, and the browser gets an error in place of its answer.
    pub fn lose_next_answer(&self) {
        self.state.loses_next_answer.store(true, SeqCst);
    }
}

fn relay(mut browser: TcpStream, mut server: TcpStream, state: Arc<State>) {
    let (from_browser, from_server) = (browser.try_clone().unwrap(), server.try_clone().unwrap());
    let (announce, posted) = std::sync::mpsc::channel::<bool>();
    let counts = state.clone();
    std::thread::spawn(move || {
        for chunk in chunks(from_browser) {
            if chunk.starts_with(b"POST ") {
                let is_form = !chunk.starts_with(b"POST /app/editor/preview")
                    && !chunk.starts_with(b"POST /app/workshop/");
                counts.forms_sent.fetch_add(usize::from(is_form), SeqCst);
                announce.send(is_form).ok();
            }
            server.write_all(&chunk).ok();
        }
    });
    std::thread::spawn(move || {
        for chunk in chunks(from_server) {
            if let Ok(is_form) = posted.try_recv() {
                std::thread::sleep(state.latency);
                if is_form && state.loses_next_answer.swap(false, SeqCst) {
                    browser.write_all(GATEWAY_TIMEOUT).ok();
                    break;
                }
            }
            browser.write_all(&chunk).ok();
        }
        browser.shutdown(Shutdown::Both).ok();
    });
}

fn chunks(mut stream: TcpStream) -> impl Iterator<Item = Vec<u8>> {
    std::iter::from_fn(move || {
        let mut chunk = vec![0; 64 << 10];
        let length = stream.read(&mut chunk).ok().filter(|&length| length > 0)?;
        chunk.truncate(length);
        Some(chunk)
    })
}
