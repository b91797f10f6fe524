//! Serves the site's files, and a relay for live play.

use std::{
    fs,
    net::{IpAddr, Ipv4Addr, TcpListener},
    path::Path,
    thread,
};

use anyhow::{Context, Result, anyhow};
use qrcodegen::{QrCode, QrCodeEcc};
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::relay::{self, Relay};

/// Trunk's 8080 is avoided, or this build's service worker would answer for `trunk serve`.
const FIRST_PORT: u16 = 8000;

pub fn serve(site: &Path, port: Option<u16>, lan: bool) -> Result<()> {
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listen = |port| TcpListener::bind((host, port));
    let listener = match port {
        Some(port) => listen(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => (FIRST_PORT..FIRST_PORT + 50)
            .find_map(|port| listen(port).ok())
            .context("found no free port: choose one with --port")?,
    };
    let port = listener.local_addr()?.port();
    println!("\nKalaha is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    if lan {
        announce_on_lan(port)?;
    }
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    let relay = Relay::default();
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A subscription lasts, and a phone can be slow, so each request has a thread.
            scope.spawn(|| match request.url().starts_with(relay::PATH) {
                true => relay.answer(request),
                false => {
                    let response = response_to(site, request.url());
                    // A browser that has left the page no longer wants the answer.
                    request.respond(response).ok();
                }
            });
        }
    });
    Ok(())
}

fn announce_on_lan(port: u16) -> Result<()> {
    let addresses = if_addrs::get_if_addrs()?.into_iter().filter_map(|it| match it.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    // Most homes have 192.168.x.x, and the other private ranges are often a container's or a VPN's.
    let Some(address) = addresses.min_by_key(|it| (it.octets()[0] != 192, !it.is_private())) else {
        println!("This machine is on no network.");
        return Ok(());
    };
    let url = format!("http://{address}:{port}/");
    println!("{}On the home network it is at {url}", qr_code(&url)?);
    println!("Use that address here too, so that invitations open on the other device.");
    Ok(())
}

/// Black on white in any terminal, with two rows of squares to a line.
fn qr_code(text: &str) -> Result<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low)?;
    let span = -2..code.size() + 2;
    let line = |y| {
        let block = |x| {
            [' ', '▀', '▄', '█']
                [usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1))]
        };
        format!("\x1b[30;107m{}\x1b[0m\n", String::from_iter(span.clone().map(block)))
    };
    Ok(span.clone().step_by(2).map(line).collect())
}

fn response_to(site: &Path, url: &str) -> ResponseBox {
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    // Only plain names count, so that no address leads out of the site.
    let is_name = |segment: &&str| !segment.starts_with('.') && !segment.contains(['\\', ':']);
    let mut file = site.to_owned();
    file.extend(path.split('/').filter(is_name));
    if file.is_dir() {
        if !path.ends_with('/') {
            return with_header(
                Response::empty(302).boxed(),
                "Location",
                &format!("{path}/{query}"),
            );
        }
        file.push("index.html");
    }
    file_response(&file).unwrap_or_else(|| {
        let page = file_response(&site.join("404.html"));
        page.unwrap_or_else(|| Response::empty(404).boxed()).with_status_code(404)
    })
}

fn file_response(file: &Path) -> Option<ResponseBox> {
    let kind = mime_guess::from_path(file).first_or_octet_stream();
    Some(with_header(
        Response::from_data(fs::read(file).ok()?).boxed(),
        "Content-Type",
        kind.as_ref(),
    ))
}

fn with_header(response: ResponseBox, name: &str, value: &str) -> ResponseBox {
    match Header::from_bytes(name, value) {
        Ok(header) => response.with_header(header),
        Err(()) => response,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get(url: &str) -> (u16, String) {
        let response = response_to(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../public"), url);
        let header = response.headers().first().map(Header::to_string);
        (response.status_code().0, header.unwrap_or_default())
    }

    #[test]
    fn a_file_has_its_type_whatever_the_query() {
        assert_eq!(get("/icons/icon.svg?a=b"), (200, "Content-Type: image/svg+xml".to_owned()));
        assert_eq!(get("/fonts/figtree.woff2").1, "Content-Type: font/woff2");
    }

    #[test]
    fn a_folder_gets_its_slash_and_keeps_its_query() {
        assert_eq!(get("/icons?a=b"), (302, "Location: /icons/?a=b".to_owned()));
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        assert_eq!(get("/../index.html").0, 404);
    }
}
