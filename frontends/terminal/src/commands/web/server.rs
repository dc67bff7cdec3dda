//! Listens for browsers on this computer.
//!
//! Each connection gets a thread of its own and one answer. A browser opens several connections at
//! once and leaves some of them idle, which would hold up a fixed pool of threads.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::response::Response;
use super::site::Site;

/// The most that is read of a request's first line and headers.
const MAX_HEAD_BYTES: u64 = 1 << 20;

/// A connection that does nothing for this long is closed.
const PATIENCE: Duration = Duration::from_secs(60);

/// How long to wait after the system has run short of something, such as open files.
const RETRY_DELAY: Duration = Duration::from_millis(50);

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    pub fn listen(port: u16) -> Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
                "another program is using port {port}; stop it, or choose another port with --port"
            ),
            other => other.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let address = listener.local_addr()?;
        Ok(Self { listener, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers requests until a signal ends the program.
    pub fn serve(&self, site: &Site) -> ! {
        thread::scope(|scope| {
            loop {
                let started = self.listener.accept().and_then(|(stream, _)| {
                    // An error here means that the browser has gone, so there is nobody to tell.
                    thread::Builder::new().spawn_scoped(scope, move || _ = answer(&stream, site))
                });
                if started.is_err() {
                    thread::sleep(RETRY_DELAY);
                }
            }
        })
    }
}

fn answer(stream: &TcpStream, site: &Site) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;

    let head = read_head(stream)?;
    Response::to(&head, site).write(stream)
}

/// Reads up to the empty line that ends the headers.
fn read_head(stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut reader = BufReader::new(stream.take(MAX_HEAD_BYTES));
    let mut head = Vec::new();

    while reader.read_until(b'\n', &mut head)? > 0 {
        if head.ends_with(b"\n\r\n") || head.ends_with(b"\n\n") {
            break;
        }
    }
    Ok(head)
}
