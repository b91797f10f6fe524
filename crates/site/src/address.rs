/// Where the site will be served.
pub struct Address {
    /// Such as `https://example.org`, or empty if it is not known.
    pub origin: String,
    /// The path of the site's root, with `/` at both ends.
    pub base: String,
    /// The relay for live play, as a URL or a path that ends in `/`. Empty if there is none.
    pub relay: String,
}

impl Address {
    /// The relay's scheme and host, unless it is on the site's own.
    pub fn relay_origin(&self) -> Option<&str> {
        let host = self.relay.find("://")? + "://".len();
        self.relay.get(..host + self.relay[host..].find('/')?)
    }

    /// The address of `path`, which starts at the site's root.
    pub fn url(&self, path: impl AsRef<str>) -> String {
        format!("{}{}{}", self.origin, self.base, path.as_ref())
    }
}
