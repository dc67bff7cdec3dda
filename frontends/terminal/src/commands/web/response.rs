//! What the server answers to each request.

use std::borrow::Cow;
use std::io::{self, Write};

use httparse::{EMPTY_HEADER, Request, Status};
use percent_encoding::percent_decode_str;

use super::site::{FRONT_PAGE, Site};

const MAX_HEADERS: usize = 100;

pub struct Response {
    status: &'static str,
    media_type: &'static str,
    body: Cow<'static, [u8]>,
    /// A `HEAD` request gets the headers alone.
    sends_body: bool,
}

impl Response {
    /// The answer to the request whose first line and headers are `head`.
    pub fn to(head: &[u8], site: &Site) -> Self {
        let mut headers = [EMPTY_HEADER; MAX_HEADERS];
        let mut request = Request::new(&mut headers);
        if !matches!(request.parse(head), Ok(Status::Complete(_))) {
            return Self::refusal("400 Bad Request", "The request is not understood.");
        }

        let response = if !is_for_this_computer(&request) {
            Self::refusal("403 Forbidden", "Use the address that Parlour printed.")
        } else if !matches!(request.method, Some("GET" | "HEAD")) {
            Self::refusal("405 Method Not Allowed", "The site can only be read.")
        } else {
            Self::file(request.path.unwrap_or_default(), site)
        };
        Self {
            sends_body: request.method != Some("HEAD"),
            ..response
        }
    }

    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let head = format!(
            "HTTP/1.1 {}\r\n\
             Content-Type: {}\r\n\
             Content-Length: {}\r\n\
             Allow: GET, HEAD\r\n\
             Cache-Control: no-cache\r\n\
             X-Content-Type-Options: nosniff\r\n\
             Connection: close\r\n\r\n",
            self.status,
            self.media_type,
            self.body.len()
        );
        out.write_all(head.as_bytes())?;
        if self.sends_body {
            out.write_all(&self.body)?;
        }
        Ok(())
    }

    fn file(target: &str, site: &Site) -> Self {
        let missing = || Self::refusal("404 Not Found", "The site has no such file.");
        let Some(name) = file_name_of(target) else {
            return missing();
        };

        match site.read(&name) {
            Ok(Some(body)) => Self {
                status: "200 OK",
                media_type: mime_guess::from_path(&name)
                    .first_raw()
                    .unwrap_or("application/octet-stream"),
                body,
                sends_body: true,
            },
            Ok(None) => missing(),
            Err(_) => Self::refusal("500 Internal Server Error", "The file cannot be read."),
        }
    }

    fn refusal(status: &'static str, explanation: &'static str) -> Self {
        Self {
            status,
            media_type: "text/plain",
            body: explanation.as_bytes().into(),
            sends_body: true,
        }
    }
}

/// Whether the browser asked for this computer by name. Without this check, any web site could
/// point its own name at 127.0.0.1 and read what is served.
fn is_for_this_computer(request: &Request) -> bool {
    let is_local = |host: &str| {
        let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
        name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
    };
    request
        .headers
        .iter()
        .filter(|header| header.name.eq_ignore_ascii_case("Host"))
        .all(|header| str::from_utf8(header.value).is_ok_and(is_local))
}

/// The name in the site for an address such as `/assets/main.js?v=2`. There is none for a hidden
/// file, or for a path that could lead out of the site on any system.
fn file_name_of(target: &str) -> Option<String> {
    let path = target.split('?').next()?.strip_prefix('/')?;
    let mut name = percent_decode_str(path).decode_utf8().ok()?.into_owned();
    if name.is_empty() || name.ends_with('/') {
        name += FRONT_PAGE;
    }

    let is_plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    name.split('/').all(is_plain).then_some(name)
}
