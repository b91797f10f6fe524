/// Where the site will be served.
pub struct Address {
    /// Such as `https://example.org`, or empty if it is not known.
    pub origin: String,
    /// The path of the site's root, with `/` at both ends.
    pub base: String,
}

impl Address {
    /// The address of `path`, which starts at the site's root.
    pub fn url(&self, path: impl AsRef<str>) -> String {
        format!("{}{}{}", self.origin, self.base, path.as_ref())
    }
}
