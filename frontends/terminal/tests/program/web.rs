//! `parlour web`, with a small stand-in for the site.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::{PROGRAM, ScratchFolder};

/// A scratch folder with a site in `site`, and a secret beside it.
fn with_site() -> ScratchFolder {
    let scratch = ScratchFolder::new();
    fs::create_dir_all(scratch.path("site/assets")).unwrap();
    scratch
        .write("secret.txt", "secret")
        .write("site/index.html", "front")
        .write("site/app.webmanifest", "{}")
        .write("site/assets/main game.wasm", "game")
        .write("site/assets/python.mjs", "python");
    scratch
}

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(scratch: &ScratchFolder) -> Self {
        let mut child = Command::new(PROGRAM)
            .args(["web", "--port", "0", "--dir"])
            .arg(scratch.path("site"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();

        let mut line = String::new();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{line}");
        Self { child, address }
    }

    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request}\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}", self.address))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn files_are_served_with_their_types_while_other_connections_are_idle() {
    let scratch = with_site();
    let server = Server::start(&scratch);
    let _idle = [(); 20].map(|()| TcpStream::connect(&server.address).unwrap());

    for (path, media_type, body) in [
        ("/", "text/html", "front"),
        ("/index.html?v=2", "text/html", "front"),
        ("/app.webmanifest", "application/manifest+json", "{}"),
        ("/assets/main%20game.wasm", "application/wasm", "game"),
        ("/assets/python.mjs", "/javascript", "python"),
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        assert!(
            response.contains(&format!("{media_type}\r\n")),
            "{response}"
        );
        assert!(response.ends_with(&format!("\r\n\r\n{body}")), "{response}");
    }

    let head = server.send("HEAD / HTTP/1.1\r\nHost: localhost:80");
    assert!(head.contains("Content-Length: 5\r\n") && head.ends_with("\r\n\r\n"));
}

#[test]
fn nothing_outside_the_site_is_served() {
    let scratch = with_site();
    scratch.write("site/.hidden", "secret");
    #[cfg(unix)]
    for (target, link) in [("../secret.txt", "site/link"), ("..", "site/up")] {
        std::os::unix::fs::symlink(target, scratch.path(link)).unwrap();
    }
    let server = Server::start(&scratch);

    for path in [
        "/../secret.txt",
        "/assets/../../secret.txt",
        "/%2e%2e/secret.txt",
        "/assets%2F..%2F..%2Fsecret.txt",
        "/assets\\..\\..\\secret.txt",
        "/link",
        "/up/secret.txt",
        "/.hidden",
        "/assets",
        "/%00",
        "/%ff",
        &format!("/{}", scratch.path("secret.txt").display()),
    ] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }

    for (request, status) in [
        ("GET / HTTP/1.1\r\nHost: games.invalid", 403),
        ("GET / HTTP/1.1\r\nhost: localhost.invalid:80", 403),
        ("DELETE /index.html HTTP/1.1\r\nHost: localhost", 405),
        ("hello", 400),
    ] {
        let response = server.send(request);
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}")),
            "{request}"
        );
    }
}

#[test]
fn a_taken_port_and_a_missing_site_are_explained() {
    let scratch = with_site();
    let server = Server::start(&scratch);
    let (_, port) = server.address.split_once(':').unwrap();

    let (_, error) = scratch.run(&format!("web --dir site --port {port}"), "", 2);
    assert!(error.contains(&format!("another program is using port {port}")));

    let (_, error) = scratch.run("web --dir site/assets --port 0", "", 2);
    assert!(error.contains("`cargo xtask web`"));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_server() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let scratch = with_site();
    let mut server = Server::start(&scratch);
    let _idle = TcpStream::connect(&server.address).unwrap();

    // Ctrl-C takes the same path, but is ignored if the tests were started in the background.
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    assert_eq!(server.child.wait().unwrap().signal(), Some(libc::SIGTERM));
}

#[test]
fn an_export_replaces_nothing() {
    let scratch = with_site();
    scratch.write("site/.hidden", "no part of the site");
    for _ in 0..2 {
        let output = scratch.output("web --dir site --export out/games");
        assert!(output.contains("4 files"));
        assert_eq!(scratch.read("out/games/assets/main game.wasm"), "game");
    }

    scratch.write("out/index.html", "the teacher's own page");
    let (_, error) = scratch.run("web --dir site --export out", "", 2);
    assert!(error.contains("index.html exists already"));
    assert_eq!(scratch.read("out/index.html"), "the teacher's own page");
    assert!(!scratch.path("out/assets").exists());

    let (_, error) = scratch.run("web --dir site --export secret.txt", "", 2);
    assert!(error.contains("secret.txt is a file"));
}
