//! The built app's files.

use std::path::Path;

use anyhow::ensure;
use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, StatusCode, Uri, header, uri::Authority},
    response::{IntoResponse, Response},
};
use tower_http::services::ServeDir;

const INDEX: &str = "/index.html";
const HASH_DIGITS: usize = 16;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; \
    base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self' blob:";

#[derive(Clone)]
pub struct Site(ServeDir);

impl Site {
    pub fn open(dist: &Path) -> anyhow::Result<Self> {
        ensure!(
            dist.join("index.html").is_file(),
            "{} has no index.html: build the app with ./dev build",
            dist.display(),
        );
        let files = ServeDir::new(dist)
            .append_index_html_on_directories(false)
            .precompressed_br()
            .precompressed_gzip();
        Ok(Self(files))
    }

    /// Serves a file. A path that names none and has no extension is one of the app's routes.
    pub async fn serve(mut self, request: Request) -> Response {
        let (mut head, _) = request.into_parts();
        let name = head.uri.path().rsplit('/').next().unwrap_or_default();
        let is_route = !name.contains('.');
        let hashed = !is_route && has_content_hash(head.uri.path());
        let policy = policy(head.headers.get(header::HOST));

        let mut response = self.file(Request::from_parts(head.clone(), ())).await;
        if is_route && response.status() == StatusCode::NOT_FOUND {
            head.uri = Uri::from_static(INDEX);
            response = self.file(Request::from_parts(head, ())).await;
        }
        let status = response.status();
        let caching = if hashed && (status.is_success() || status == StatusCode::NOT_MODIFIED) {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        let headers = [
            (header::CACHE_CONTROL, caching),
            (header::CONTENT_SECURITY_POLICY, &policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        (headers, response).into_response()
    }

    async fn file(&mut self, request: Request<()>) -> Response {
        match self.0.try_call(request).await {
            Ok(response) => response.map(Body::new),
            // A missing file is not an error here: this is a name that the system cannot open.
            Err(error) => {
                tracing::debug!(%error, "cannot open a file");
                StatusCode::NOT_FOUND.into_response()
            }
        }
    }
}

/// Safari before 15.4 does not count WebSockets as `'self'`, so they are named.
fn policy(host: Option<&HeaderValue>) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte);
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    match host.filter(|host| host.as_str().bytes().all(plain)) {
        Some(host) => format!("{POLICY} ws://{host} wss://{host}"),
        None => POLICY.to_owned(),
    }
}

/// Whether the path is under `/app/HASH/`, a folder that the build names for its contents.
fn has_content_hash(path: &str) -> bool {
    let folder = path.strip_prefix("/app/").and_then(|it| it.split_once('/'));
    folder.is_some_and(|(hash, _)| {
        hash.len() == HASH_DIGITS && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}
