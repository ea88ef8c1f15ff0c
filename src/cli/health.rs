//! `pasapas health`, for a container image that has no other program.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, ensure};

const PATIENCE: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub struct Arguments {
    /// The address and port that the service listens on
    #[arg(long, env = "PASAPAS_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDRESS")]
    listen: SocketAddr,
}

pub fn run(Arguments { listen }: &Arguments) -> anyhow::Result<()> {
    let mut stream = TcpStream::connect_timeout(listen, PATIENCE)
        .with_context(|| format!("nothing answers on {listen}"))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    ensure!(answer.starts_with("HTTP/1.1 200"), "{}", answer.lines().next().unwrap_or("no answer"));
    Ok(())
}
