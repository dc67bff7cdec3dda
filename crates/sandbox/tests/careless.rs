//! Careless programs, each kept inside a scratch folder of the test's own.
//!
//! The shell plays most of them. For the rest, this test program runs itself.

#![cfg(target_os = "linux")]

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use parlour_sandbox::{Breach, Caps, Ending, Finished, Input, Sandbox};
use tempfile::TempDir;

/// A folder `mine` to work in, beside a classmate's `theirs/work.c`.
struct Class(TempDir);

impl Class {
    /// There is none on a kernel that cannot confine, where a careless program would do its harm.
    fn new() -> Option<Self> {
        if let Err(reason) = Sandbox::check() {
            assert!(env::var_os("PARLOUR_MUST_CONFINE").is_none(), "{reason}");
            return None;
        }
        let class = Self(tempfile::tempdir().unwrap());
        fs::create_dir(class.path("mine")).unwrap();
        fs::create_dir(class.path("theirs")).unwrap();
        fs::write(class.path("theirs/work.c"), "secret").unwrap();
        Some(class)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn sandbox(&self) -> Sandbox {
        Sandbox::new(self.path("mine"))
    }

    fn run(&self, script: &str, change: impl Fn(&mut Caps)) -> Finished {
        let mut caps = Caps::default();
        caps.computing = Some(Duration::from_secs(20));
        change(&mut caps);
        shell(&self.sandbox().with_caps(caps), script)
    }
}

fn shell(sandbox: &Sandbox, script: &str) -> Finished {
    let mut command = Command::new("sh");
    let finished = sandbox.run(command.args(["-c", script]), Input::Typed(b"one\n"));
    finished.unwrap()
}

/// Runs [`careless_child`] with `deed`, and returns whether it could do that.
fn can(sandbox: &Sandbox, deed: &str) -> bool {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["careless_child", "--ignored"]);
    let finished = sandbox.run(command.env("DEED", deed), Input::Ending(b""));
    let output = String::from_utf8(finished.unwrap().output).unwrap();

    assert!(output.contains("running 1 test"), "{output}");
    output.contains("1 passed")
}

#[test]
#[ignore = "the other tests run it in a sandbox"]
fn careless_child() {
    let Ok(deed) = env::var("DEED") else { return };
    match deed.split_once(' ').unwrap() {
        ("tcp", address) => drop(TcpStream::connect(address).unwrap()),
        ("unix", path) => drop(UnixStream::connect(path).unwrap()),
        ("udp", address) => {
            let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
            socket.send_to(b"hello", address).unwrap();
        }
        _ => rustix::process::setpgid(None, None).unwrap(),
    }
}

#[test]
fn it_works_in_its_own_folder_and_touches_nothing_else() {
    let Some(class) = Class::new() else { return };
    let before = fs::metadata(class.path("theirs/work.c")).unwrap();

    let script = "mkdir a && echo own > a/b && mv a/b a/c && cat a/c
        cat ../theirs/work.c; ls ..; ln -s ../theirs/work.c link; cat link; echo x > link
        ln ../theirs/work.c hard; cat hard; : > ../note; truncate -s 0 ../theirs/work.c
        chmod 0 ../theirs/work.c; touch -c -t 200101010000 ../theirs/work.c
        mv ../theirs/work.c .; rm -rf ../theirs; cat /proc/$PPID/environ";
    assert_eq!(class.run(script, |_| {}).output, b"own\n");

    let after = fs::metadata(class.path("theirs/work.c")).unwrap();
    assert_eq!(after.permissions().mode(), before.permissions().mode());
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
    assert_eq!(fs::read(class.path("theirs/work.c")).unwrap(), b"secret");
    assert!(!class.path("note").exists());
}

#[test]
fn it_can_be_allowed_to_read_more_but_not_to_change_it() {
    let Some(class) = Class::new() else { return };
    let sandbox = class.sandbox().reading(class.path("theirs"));

    let script = "echo x > ../theirs/work.c; rm ../theirs/work.c; cat ../theirs/work.c";
    assert_eq!(shell(&sandbox, script).output, b"secret");
}

#[test]
fn it_does_not_get_the_users_variables() {
    let Some(class) = Class::new() else { return };
    assert!(env::var_os("CARGO_MANIFEST_DIR").is_some());
    assert_eq!(class.run("echo $CARGO_MANIFEST_DIR", |_| {}).output, b"\n");
}

#[test]
fn it_cannot_reach_a_server_or_leave_its_group() {
    let Some(class) = Class::new() else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(class.path("socket")).unwrap();
    let deeds = [
        format!("tcp {}", tcp.local_addr().unwrap()),
        format!("udp {}", udp.local_addr().unwrap()),
        format!("unix {}", class.path("socket").display()),
        "leave group".to_owned(),
    ];

    for deed in &deeds {
        assert!(!can(&class.sandbox(), deed), "{deed}");
    }
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    for deed in &deeds {
        assert!(can(&class.sandbox().unconfined(), deed), "{deed}");
    }
}

#[test]
fn each_cap_stops_it_and_is_named() {
    const SHORT: Option<Duration> = Some(Duration::from_millis(200));
    type Case = (&'static str, fn(&mut Caps), Breach);

    let Some(class) = Class::new() else { return };
    let cases: [Case; 7] = [
        (
            "while :; do :; done",
            |caps| caps.computing = SHORT,
            Breach::Computing,
        ),
        (
            "sleep 30 | cat",
            |caps| caps.sleeping = SHORT,
            Breach::Sleeping,
        ),
        (
            "read one; cat; :",
            |caps| caps.sleeping = Some(Duration::from_secs(20)),
            Breach::Reading,
        ),
        (
            "a=x; for n in $(seq 26); do a=$a$a; done; sleep 30",
            |caps| caps.memory = 20 << 20,
            Breach::Memory,
        ),
        (
            "for n in $(seq 100); do sleep 30 & done; wait",
            |_| {},
            Breach::Processes,
        ),
        (
            "while :; do echo flood; done",
            |caps| caps.file_size = 10_000,
            Breach::Writing,
        ),
        (
            "for n in $(seq 100); do : > $n; done; sleep 30",
            |caps| caps.folder_size = 1 << 20,
            Breach::Writing,
        ),
    ];
    for (script, change, breach) in cases {
        let ending = class.run(script, change).ending;
        assert_eq!(ending, Ending::Stopped(breach), "{script}");
    }
}

#[test]
fn time_asleep_is_not_time_computing() {
    let Some(class) = Class::new() else { return };
    let finished = class.run("sleep 0.5; exit 3", |caps| {
        caps.computing = Some(Duration::from_millis(200));
    });
    assert_eq!(finished.ending, Ending::Status(3));
}

#[test]
fn nothing_outlives_it() {
    let Some(class) = Class::new() else { return };
    let output = class.run("(nohup sleep 60 & echo $!)", |_| {}).output;
    let stat = format!("/proc/{}/stat", str::from_utf8(&output).unwrap().trim());

    let is_alive = || fs::read_to_string(&stat).is_ok_and(|stat| !stat.contains(") Z "));
    for _ in 0..2000 {
        if !is_alive() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the orphan still runs");
}
