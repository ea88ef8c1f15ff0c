//! A running server, and a client that adds as little time as it can.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// It gets SIGTERM when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

pub fn on_cores(cores: &str, program: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["-c", cores, program]);
    command
}

pub struct Server {
    pub process: Process,
    pub address: String,
}

impl Server {
    pub fn start(cores: &str, data: &Path, flags: &[&str]) -> Result<Self> {
        let mut command = on_cores(cores, env!("CARGO_BIN_EXE_pasapas"));
        command
            .args(["--listen", "127.0.0.1:0", "--uploads-per-minute", "0", "--data"])
            .arg(data)
            .args(flags)
            .stderr(std::fs::File::create(data.join("requests.log"))?);
        let mut process = Process(command.stdout(Stdio::piped()).spawn()?);
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        Ok(Self {
            address: line
                .trim()
                .split_once("http://")
                .context("the server did not start")?
                .1
                .to_owned(),
            process,
        })
    }

    pub fn connect(&self) -> Result<Connection> {
        let stream = TcpStream::connect(&self.address)?;
        stream.set_nodelay(true)?;
        Ok(Connection(BufReader::with_capacity(64 << 10, stream)))
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn get(&mut self, path: &str) -> Result<Vec<u8>> {
        self.exchange(&format!("GET {path} HTTP/1.1\r\nHost: bench\r\n\r\n"))
    }

    /// Returns the new document's id.
    pub fn upload(&mut self, name: &str, text: &str) -> Result<String> {
        Ok(self.upload_for_json(name, text)?["id"].as_str().context("no id")?.to_owned())
    }

    pub fn upload_for_json(&mut self, name: &str, text: &str) -> Result<Value> {
        let request = format!(
            "POST /api/v1/documents?name={name} HTTP/1.1\r\nHost: bench\r\nContent-Length: {}\r\n\r\n{text}",
            text.len()
        );
        Ok(serde_json::from_slice(&self.exchange(&request)?)?)
    }

    fn exchange(&mut self, request: &str) -> Result<Vec<u8>> {
        self.0.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while self.0.read_line(&mut head)? > "\r\n".len() {}
        ensure!(head.starts_with("HTTP/1.1 20"), "{head}");
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "))
            .context("no length")?;
        let mut body = vec![0; length.parse()?];
        self.0.read_exact(&mut body)?;
        Ok(body)
    }
}
