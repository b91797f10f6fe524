//! A static file server for this machine alone.

use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

/// Trunk's 8080 is avoided, or this build's service worker would answer for `trunk serve`.
const FIRST_PORT: u16 = 8000;

pub fn serve(site: &Path, port: Option<u16>) -> Result<()> {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => listen(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => (FIRST_PORT..FIRST_PORT + 50)
            .find_map(|port| listen(port).ok())
            .context("found no free port: choose one with --port")?,
    };
    println!("\nKalaha is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        let response = response_to(site, request.url());
        // A browser that has left the page no longer wants the answer.
        request.respond(response).ok();
    }
    Ok(())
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
