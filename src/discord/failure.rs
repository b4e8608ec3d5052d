//! Why a call to Discord failed, and what follows from that.

use std::error::Error;
use std::time::Duration;

use anyhow::anyhow;
use reqwest::Response;
use reqwest::header::RETRY_AFTER;
use serde_json::Value;

use super::codes::{
    ALREADY_ACKNOWLEDGED, BLOCKED_AS_HARMFUL, BLOCKED_BY_AUTOMOD, INVALID_FORM_BODY,
    INVALID_WEBHOOK_TOKEN, THREAD_IS_ARCHIVED, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK,
    UPLOADS_ARE_LIMITED,
};

pub const BAD_TOKEN: &str = "Discord does not accept DISCORD_TOKEN. Press Reset Token on the \
                             application's Bot page, and copy the new one";
const USUAL_BAN: Duration = Duration::from_mins(1);
const MAX_CAUSE_CHARS: usize = 300;

/// Says why a call failed. A failure never holds a URL, because URLs can contain tokens.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered with status {status} and code {code}{cause}")]
    Refused { status: u16, code: i64, cause: String, wait: Option<Duration>, is_global: bool },
    /// The call was sent, and no answer came.
    #[error("Discord did not answer: {0}")]
    Silent(String),
    #[error("Discord cannot be reached: {0}; check the network, any proxy, and DISCORD_API_URL")]
    Unreachable(String),
    #[error("the bot must wait {} s for Discord's rate limit", .0.as_secs())]
    OverBudget(Duration),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(error.source(), |&cause| cause.source());
        let cause = one_line(&causes.map(ToString::to_string).collect::<Vec<String>>().join(": "));
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Silent(cause) }
    }
}

impl Failure {
    pub async fn of_response(response: Response) -> Self {
        let status = response.status().as_u16();
        let header = response.headers().get(RETRY_AFTER);
        let header: Option<f64> = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let bytes = response.bytes().await.unwrap_or_default();
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();

        let seconds = body["retry_after"].as_f64().or(header);
        let wait = seconds.map(|told| Duration::try_from_secs_f64(told).unwrap_or(Duration::MAX));

        let message = body["message"].as_str().map(|message| format!(": {message}"));
        let field = first_field(&body["errors"]).map(|field| format!(", at {field}"));
        let cause = one_line(&[message, field].into_iter().flatten().collect::<String>());

        // A 429 without Discord's own body is a ban by Cloudflare.
        let is_global = status == 429 && (body["global"] == true || !body.is_object());
        Self::Refused { status, code: body["code"].as_i64().unwrap_or(0), cause, wait, is_global }
    }

    pub fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = self { Some(*status) } else { None }
    }

    pub fn code(&self) -> Option<i64> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    pub fn told_to_wait(&self) -> Option<Duration> {
        match *self {
            Self::Refused { wait, .. } => wait,
            Self::OverBudget(wait) => Some(wait),
            _ => None,
        }
    }

    /// Returns how long all calls must pause after a global rate limit. Any other 429 concerns only
    /// one channel or route.
    pub fn pause_for_all_calls(&self) -> Option<Duration> {
        match self {
            Self::Refused { is_global: true, wait, .. } => Some(wait.unwrap_or(USUAL_BAN)),
            _ => None,
        }
    }

    pub fn may_pass_in_a_plainer_form(&self) -> bool {
        self.status() == Some(413)
            || self.code() == Some(UPLOADS_ARE_LIMITED)
            || (self.status() == Some(400) && self.code() != Some(THREAD_IS_ARCHIVED))
    }

    /// Returns whether the same call may succeed later.
    pub fn is_passing(&self) -> bool {
        self.status().is_none_or(|status| status == 429 || status >= 500)
    }

    /// Returns whether Discord may have acted on the call. Its gateways can fail after it has, and only
    /// 503 says that it took no work on.
    pub fn may_have_got_through(&self) -> bool {
        matches!(self, Self::Silent(_))
            || self.status().is_some_and(|status| status >= 500 && status != 503)
    }

    pub fn is_acknowledged(&self) -> bool {
        self.code() == Some(ALREADY_ACKNOWLEDGED)
    }

    /// Returns whether the interaction can take no further call of any kind.
    pub fn is_final(&self) -> bool {
        let is_gone = matches!(
            self.code(),
            Some(UNKNOWN_INTERACTION | UNKNOWN_WEBHOOK | INVALID_WEBHOOK_TOKEN)
        );
        is_gone || self.is_acknowledged()
    }

    /// Returns whether Discord objects to the message itself, either because it is malformed or
    /// because AutoMod has blocked a player's words.
    pub fn is_about_the_content(&self) -> bool {
        matches!(self.code(), Some(INVALID_FORM_BODY | BLOCKED_BY_AUTOMOD | BLOCKED_AS_HARMFUL))
    }

    /// Turns the failure into an error that tells the host what to do about it.
    pub fn explained(self) -> anyhow::Error {
        if self.status() == Some(401) { anyhow!(BAD_TOKEN) } else { self.into() }
    }
}

/// Returns the path to the first field that Discord objects to, followed by the objection.
fn first_field(errors: &Value) -> Option<String> {
    errors.as_object()?.iter().find_map(|(key, inner)| match inner[0]["message"].as_str() {
        Some(objection) => Some(format!(" ({objection})")),
        None => Some(format!("/{key}{}", first_field(inner)?)),
    })
}

pub fn one_line(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(MAX_CAUSE_CHARS).collect()
}
