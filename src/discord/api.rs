//! Calls to Discord's REST API, with bounded retries.
//!
//! serenity's own sender shares one rate-limit bucket between all players, retries a 429 for ever,
//! never retries a 5xx and has no timeout.

use std::time::Duration;

use anyhow::Result;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response};
use serde_json::Value;
use tokio::time::Instant;

use super::settings::{Origin, Settings};

const USER_AGENT: &str = concat!("DiscordBot (duelhall, ", env!("CARGO_PKG_VERSION"), ")");
const MAX_ATTEMPTS: u32 = 4;
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(15);
const FIRST_BACKOFF: Duration = Duration::from_millis(200);
const ALREADY_ACKNOWLEDGED: i64 = 40060;

pub struct Api {
    pub client: Client,
    pub origin: Origin,
    token: String,
}

#[derive(Default)]
pub struct Body<'a> {
    pub json: Option<String>,
    pub files: &'a [Upload],
}

#[derive(Clone)]
pub struct Upload {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// It never holds a URL, since those hold tokens.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered with status {status} and code {code}")]
    Refused { status: u16, code: i64 },
    #[error("Discord did not answer in time")]
    Silent,
    #[error("Discord cannot be reached")]
    Unreachable,
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self> {
        let builder =
            Client::builder().user_agent(USER_AGENT).redirect(reqwest::redirect::Policy::none());
        let builder = if settings.origin.is_loopback() { builder.no_proxy() } else { builder };
        let client = builder.timeout(ATTEMPT_TIMEOUT).build()?;
        Ok(Self { client, origin: settings.origin.clone(), token: settings.token.clone() })
    }

    /// A call in the bot's own name.
    pub async fn as_bot(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
    ) -> Result<Value, Failure> {
        let body = Body { json, files: &[] };
        let authorized = || {
            self.request(method.clone(), path, &body)
                .header(AUTHORIZATION, format!("Bot {}", self.token))
        };
        Ok(serde_json::from_slice(&persist(authorized).await?).unwrap_or_default())
    }

    /// A call whose path holds an interaction's token.
    pub async fn send(&self, method: Method, path: &str, body: &Body<'_>) -> Result<(), Failure> {
        persist(|| self.request(method.clone(), path, body)).await.map(drop)
    }

    fn request(&self, method: Method, path: &str, body: &Body<'_>) -> RequestBuilder {
        let request =
            self.client.request(method, format!("{}/api/v10{path}", self.origin.as_str()));
        match (body.json.clone(), body.files) {
            (None, _) => request,
            (Some(json), []) => request.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), files) => {
                let attach = |form: Form, (index, file): (usize, &Upload)| {
                    form.part(
                        format!("files[{index}]"),
                        Part::bytes(file.bytes.clone()).file_name(file.name),
                    )
                };
                request.multipart(
                    files
                        .iter()
                        .enumerate()
                        .fold(Form::new().percent_encode_noop().text("payload_json", json), attach),
                )
            }
        }
    }
}

async fn persist(request: impl Fn() -> RequestBuilder) -> Result<Vec<u8>, Failure> {
    let (deadline, mut attempt) = (Instant::now() + PATIENCE, 1);
    loop {
        let (failure, told_to_wait) = match request().send().await {
            Ok(response) if response.status().is_success() => {
                return Ok(response.bytes().await.unwrap_or_default().into());
            }
            Ok(response) => read_refusal(response).await,
            Err(error) if error.is_timeout() => (Failure::Silent, None),
            Err(_) => (Failure::Unreachable, None),
        };
        let wait = told_to_wait.unwrap_or(FIRST_BACKOFF * 2_u32.pow(attempt - 1));
        match failure {
            // An earlier attempt got through after all.
            Failure::Refused { code: ALREADY_ACKNOWLEDGED, .. } if attempt > 1 => {
                return Ok(Vec::new());
            }
            Failure::Refused { status: status @ ..500, .. } if status != 429 => {
                return Err(failure);
            }
            _ if attempt == MAX_ATTEMPTS || wait > deadline.duration_since(Instant::now()) => {
                return Err(failure);
            }
            _ => tokio::time::sleep(wait).await,
        }
        attempt += 1;
    }
}

async fn read_refusal(response: Response) -> (Failure, Option<Duration>) {
    let status = response.status().as_u16();
    let header =
        response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    let body: Value =
        serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
    let seconds = body["retry_after"].as_f64().or(header);
    let wait = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    (Failure::Refused { status, code: body["code"].as_i64().unwrap_or(0) }, wait)
}

impl Failure {
    /// Whether the interaction can take no further call of any kind.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Refused { code: 10062 | 10015 | 50027 | ALREADY_ACKNOWLEDGED, .. })
    }

    /// Whether Discord objects to what the message holds: its form, or AutoMod to a player's words.
    pub fn is_about_the_content(self) -> bool {
        matches!(self, Self::Refused { code: 50035 | 200_000 | 240_000, .. })
    }
}
