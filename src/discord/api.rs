//! Calls to Discord's REST API, with bounded retries.
//!
//! serenity's own sender shares one rate-limit bucket between all players, retries a 429 for ever,
//! never retries a 5xx and has no timeout.

use std::cell::Cell;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, DATE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response};
use serde_json::Value;
use tokio::time::Instant;

use super::budget::CallBudget;
use super::failure::Failure;
use super::settings::{Origin, Settings};
use crate::calendar::Time;

const MAX_ATTEMPTS: u32 = 4;
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(5);
/// An attempt gets one more second for every so many bytes that it uploads.
const UPLOAD_BYTES_A_SECOND: usize = 100_000;
const USUAL_JSON_BYTES: usize = 4096;
const PATIENCE: Duration = Duration::from_secs(15);
const FIRST_BACKOFF: Duration = Duration::from_millis(200);

pub struct Api {
    pub client: Client,
    pub origin: Origin,
    pub budget: CallBudget,
    /// This is the time in the latest answer from Discord, and when that came.
    latest_date: Cell<Option<(Time, Instant)>>,
    token: String,
}

/// Describes one API call, so that its HTTP request can be built again for each attempt.
pub struct Call<'a> {
    method: Method,
    path: String,
    json: Option<Bytes>,
    files: &'a [Upload],
    is_repeatable: bool,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: impl Into<String>) -> Self {
        Self { method, path: path.into(), json: None, files: &[], is_repeatable: true }
    }

    pub fn json(self, body: &impl serde::Serialize) -> Self {
        let mut json = Vec::with_capacity(USUAL_JSON_BYTES);
        let written = serde_json::to_writer(&mut json, body);
        Self { json: written.ok().map(|()| json.into()), ..self }
    }

    pub fn query(self, query: &str) -> Self {
        Self { path: format!("{}?{query}", self.path), ..self }
    }

    pub fn files(self, files: &'a [Upload]) -> Self {
        Self { files, ..self }
    }

    /// Marks a call that would act twice if it were repeated. Such a call is not tried again when
    /// it may have got through.
    pub fn at_most_once(self) -> Self {
        Self { is_repeatable: false, ..self }
    }
}

/// Reads the id of a message, a server or anything else that Discord has sent.
pub fn id_of<T: FromStr>(thing: &Value) -> Option<T> {
    thing["id"].as_str()?.parse().ok()
}

pub fn size_of_all(files: &[Upload]) -> usize {
    files.iter().map(|file| file.bytes.len()).sum()
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self> {
        let redirects = reqwest::redirect::Policy::none();
        let mut builder = Client::builder().user_agent(user_agent()).redirect(redirects);
        if settings.origin.is_loopback() {
            builder = builder.no_proxy();
        }
        let origin = settings.origin.clone();
        let token = settings.token.clone();
        Ok(Self {
            client: builder.build()?,
            origin,
            budget: CallBudget::new(),
            latest_date: None.into(),
            token,
        })
    }

    pub fn discords_time(&self) -> Option<Time> {
        self.latest_date.get().map(|(date, heard_at)| date.plus(heard_at.elapsed()))
    }

    pub async fn get(&self, path: impl Into<String>) -> Result<Value, Failure> {
        self.as_bot(&Call::new(Method::GET, path)).await
    }

    /// Makes a call with the bot's token, and retries it if necessary.
    pub async fn as_bot(&self, call: &Call<'_>) -> Result<Value, Failure> {
        let body = persist(call, async || self.authorized(call).await).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    /// Makes a call with the bot's token only once, for a caller that retries by itself.
    pub async fn once_as_bot(&self, call: &Call<'_>) -> Result<Value, Failure> {
        let body = self.authorized(call).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    /// Makes a call whose path holds an interaction's token, so the bot's token is not needed.
    pub async fn send(&self, call: &Call<'_>) -> Result<Value, Failure> {
        let body = persist(call, async || read(self.request(call).send().await?).await).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    async fn authorized(&self, call: &Call<'_>) -> Result<Bytes, Failure> {
        self.budget.wait_for_a_place().await?;
        let request = self.request(call).header(AUTHORIZATION, format!("Bot {}", self.token));
        let response = request.send().await?;
        let date = response.headers().get(DATE).and_then(|date| date.to_str().ok());
        if let Some(date) = date.and_then(|date| jiff::fmt::rfc2822::parse(date).ok()) {
            self.latest_date.set(Some((Time(date.timestamp().as_second()), Instant::now())));
        }
        read(response).await.inspect_err(|failure| self.budget.note(failure))
    }

    fn request(&self, call: &Call<'_>) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.origin.as_str(), call.path);
        let upload = Duration::from_secs((size_of_all(call.files) / UPLOAD_BYTES_A_SECOND) as u64);
        let request =
            self.client.request(call.method.clone(), url).timeout(ATTEMPT_TIMEOUT + upload);
        match (call.json.clone(), call.files) {
            (None, _) => request,
            (Some(json), []) => request.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), files) => request.multipart(form(json, files)),
        }
    }
}

/// Discord asks that the user agent begin with the URL and version of the client library.
fn user_agent() -> String {
    format!("{} duelhall/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"))
}

fn form(json: Bytes, files: &[Upload]) -> Form {
    let part = |bytes: &Bytes| Part::stream_with_length(bytes.clone(), bytes.len() as u64);
    let mut form = Form::new().percent_encode_noop().part("payload_json", part(&json));
    for (index, Upload { name, bytes }) in files.iter().enumerate() {
        form = form.part(format!("files[{index}]"), part(bytes).file_name(name.clone()));
    }
    form
}

async fn read(response: Response) -> Result<Bytes, Failure> {
    if !response.status().is_success() {
        return Err(Failure::of_response(response).await);
    }
    Ok(response.bytes().await.unwrap_or_default())
}

async fn persist(
    call: &Call<'_>,
    attempt: impl AsyncFn() -> Result<Bytes, Failure>,
) -> Result<Bytes, Failure> {
    let deadline = Instant::now() + PATIENCE;
    let mut attempts = 1;
    loop {
        let failure = match attempt().await {
            // An earlier attempt got through after all.
            Err(failure) if failure.is_acknowledged() && attempts > 1 => return Ok(Bytes::new()),
            Err(failure) => failure,
            done => return done,
        };

        let wait = failure.told_to_wait().unwrap_or(FIRST_BACKOFF * 2_u32.pow(attempts - 1));
        let is_safe = call.is_repeatable || !failure.may_have_got_through();
        let has_time = attempts < MAX_ATTEMPTS && wait <= deadline.duration_since(Instant::now());
        if !(failure.is_passing() && is_safe && has_time) {
            return Err(failure);
        }
        tokio::time::sleep(wait).await;
        attempts += 1;
    }
}
