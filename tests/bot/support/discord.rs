//! This stand-in for Discord serves a real REST API, and holds the state that tests inspect.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::Message;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post, put};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::call::{Call, Route, read_call};
use super::event::{Event, message};
use super::gateway::{open_a_socket_to_resume, open_socket};

pub const TOKEN: &str = "MTIz.bot-secret.xyz";

#[derive(Clone)]
pub struct Discord {
    pub origin: String,
    state: Arc<Mutex<Shared>>,
}

#[derive(Default)]
pub struct Shared {
    /// Each shard has a sender here. Sending `None` cuts the connection without a word.
    pub(super) sockets: HashMap<u64, UnboundedSender<Option<Message>>>,
    exchanges: HashMap<String, (UnboundedSender<Call>, VecDeque<Mishap>)>,
    pub(super) sequence: u64,
    pub sessions: u32,
    pub identifies: Vec<Value>,
    /// This holds the path and body of each registration.
    pub registrations: Vec<(String, Value)>,
    pub file: Vec<u8>,
    /// The gateway closes with this code instead of sending READY.
    pub rejects_with: Option<u16>,
    /// The gateway follows each READY with "invalid session".
    pub invalidates: bool,
    pub ignores_resumes: bool,
    /// This counts the connections to the address that READY gives for resuming.
    pub resumes: u32,
    /// This many of the next WebSocket upgrades are never answered.
    pub hanging_upgrades: u32,
    pub refuses_upgrades: bool,
    /// While this is set, the application's page answers with 503.
    pub is_down: bool,
    /// The registered commands are kept by the end of their path.
    pub commands: HashMap<String, Value>,
    /// When this is set, every registration is refused with this status and body.
    pub refuses_commands: Option<(u16, Value)>,
    pub command_lookups: u32,
    /// These fields are added to the application's page.
    pub portal: Vec<(&'static str, Value)>,
    /// Every attempt to post is recorded here, with the id of its channel.
    pub posts: Vec<(u64, Call)>,
    pub edits: Vec<(u64, Call)>,
    /// Each holds the method and the path of a call about a member's role.
    pub role_calls: Vec<String>,
    /// Every channel's latest messages are these.
    pub history: Vec<Value>,
    pub role_mishaps: VecDeque<Mishap>,
    /// These are the permissions of the server's one role, whose id is 77.
    pub role_permissions: u64,
    /// While this is set, posts are stored without their embeds, and without an error.
    pub drops_embeds: bool,
    /// While this is set, an edit loses a picture that it does not upload again.
    pub drops_kept_pictures: bool,
    /// While this is set, the bot is a member of no server.
    pub is_kicked: bool,
    pub server_lists: u32,
    /// This is what happens to the next posts in each channel, in order.
    pub channel_mishaps: HashMap<u64, VecDeque<Mishap>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    None,
    /// The call fails with this HTTP status and this error code of Discord's.
    Error(u16, u32),
    RateLimited(f64),
    Hang,
}

pub struct Exchange {
    calls: UnboundedReceiver<Call>,
    token: String,
    discord: Discord,
}

fn reply(body: Value) -> Response {
    ([("content-type", "application/json")], body.to_string()).into_response()
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let discord = Self { origin: format!("http://{address}"), state: Arc::default() };
        let gateway =
            get(async move || reply(json!({ "url": format!("ws://{address}"), "shards": 1 })));
        let routes = axum::Router::new()
            .route("/", get(open_socket))
            .route("/resume", get(open_a_socket_to_resume))
            .route("/api/v10/gateway", gateway.clone())
            .route("/api/v10/gateway/bot", gateway)
            .route("/api/v10/applications/@me", get(application))
            .route("/api/v10/applications/1/{*scope}", put(register).get(commands))
            .route("/api/v10/users/@me/guilds", get(servers))
            .route("/api/v10/interactions/{id}/{token}/callback", post(answer))
            .route("/api/v10/webhooks/{id}/{token}", post(answer))
            .route("/api/v10/channels/{id}/messages", post(post_in_channel).get(history))
            .route("/api/v10/channels/{id}/messages/{message}", any(edit_in_channel))
            .route("/api/v10/guilds/{id}", get(server))
            .route("/api/v10/guilds/{id}/members/{member}/roles/{role}", any(change_role))
            .route(
                "/api/v10/webhooks/{id}/{token}/messages/@original",
                get(async || reply(message(0))).fallback(answer),
            )
            .route(
                "/attachments/file",
                get(async |State(discord): State<Self>| discord.state().file.clone()),
            )
            .route("/attachments/never", get(std::future::pending::<()>))
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, Shared> {
        self.state.lock().unwrap()
    }

    pub fn send(&self, event: Event) -> Exchange {
        let (sender, calls) = unbounded_channel();
        let mut state = self.state();
        state.exchanges.insert(event.token(), (sender, event.mishaps.iter().copied().collect()));
        state.dispatch(event.shard, "INTERACTION_CREATE", &event.body);
        Exchange { calls, token: event.token(), discord: self.clone() }
    }

    pub fn send_again(&self, event: &Event) {
        self.state().dispatch(event.shard, "INTERACTION_CREATE", &event.body);
    }

    fn stored(&self, call: &Call) -> Value {
        let mut stored = call.as_stored();
        if self.state().drops_embeds {
            stored["embeds"] = json!([]);
        } else if self.state().drops_kept_pictures && call.files.is_empty() {
            stored["embeds"] = json!([{}]);
        }
        stored
    }

    /// Sends the event, and returns the bot's first call that is more than a deferral.
    pub async fn ask(&self, event: Event) -> Call {
        self.send(event).answer().await
    }
}

fn refuse(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).unwrap(), reply(body)).into_response()
}

async fn application(State(discord): State<Discord>, headers: HeaderMap) -> Response {
    if discord.state().is_down {
        return refuse(503, json!({}));
    }
    if headers["authorization"] != format!("Bot {TOKEN}") {
        return refuse(401, json!({ "code": 0 }));
    }
    let mut application = json!({ "id": "1", "name": "Duelhall" });
    for (field, value) in &discord.state().portal {
        application[field] = value.clone();
    }
    reply(application)
}

async fn commands(State(discord): State<Discord>, Path(scope): Path<String>) -> Response {
    if !["commands", "guilds/2/commands"].contains(&scope.as_str()) {
        return refuse(403, json!({ "code": 50001 }));
    }
    let mut state = discord.state();
    state.command_lookups += 1;
    reply(state.commands.get(&scope).cloned().unwrap_or(json!([])))
}

async fn register(
    State(discord): State<Discord>,
    Path(scope): Path<String>,
    body: Bytes,
) -> Response {
    let mut state = discord.state();
    let mut list = serde_json::from_slice::<Value>(&body).unwrap();
    if let Some((status, body)) = state.refuses_commands.clone() {
        return refuse(status, body);
    }
    state.registrations.push((scope.clone(), list.clone()));
    for (command, id) in list.as_array_mut().unwrap().iter_mut().zip(500..) {
        command["id"] = id.to_string().into();
        command["version"] = "1".into();
    }
    state.commands.insert(scope, list.clone());
    reply(list)
}

async fn post_in_channel(
    State(discord): State<Discord>,
    Path(channel): Path<u64>,
    request: Request,
) -> Response {
    let call = read_call(request).await;
    let stored = discord.stored(&call);
    discord.state().posts.push((channel, call));
    let mishap = discord.state().channel_mishaps.get_mut(&channel).and_then(VecDeque::pop_front);
    suffer(mishap, reply(stored)).await
}

async fn history(State(discord): State<Discord>) -> Response {
    reply(discord.state().history.clone().into())
}

async fn edit_in_channel(
    State(discord): State<Discord>,
    Path((channel, _)): Path<(u64, u64)>,
    request: Request,
) -> Response {
    let call = read_call(request).await;
    let stored = discord.stored(&call);
    discord.state().edits.push((channel, call));
    let mishap = discord.state().channel_mishaps.get_mut(&channel).and_then(VecDeque::pop_front);
    suffer(mishap, reply(stored)).await
}

async fn servers(State(discord): State<Discord>) -> Response {
    let mut state = discord.state();
    state.server_lists += 1;
    reply(if state.is_kicked { json!([]) } else { json!([{ "id": "2" }]) })
}

async fn server(State(discord): State<Discord>) -> Response {
    if discord.state().is_kicked {
        return refuse(404, json!({ "code": 10004 }));
    }
    let permissions = discord.state().role_permissions.to_string();
    reply(json!({ "roles": [{ "id": "77", "permissions": permissions }] }))
}

async fn change_role(State(discord): State<Discord>, request: Request) -> Response {
    let call = format!("{} {}", request.method(), request.uri().path());
    discord.state().role_calls.push(call);
    let mishap = discord.state().role_mishaps.pop_front();
    suffer(mishap, StatusCode::NO_CONTENT.into_response()).await
}

async fn suffer(mishap: Option<Mishap>, otherwise: Response) -> Response {
    match mishap.unwrap_or(Mishap::None) {
        Mishap::None => otherwise,
        Mishap::Error(status, code) => refuse(status, json!({ "code": code })),
        Mishap::RateLimited(seconds) => refuse(429, json!({ "retry_after": seconds })),
        Mishap::Hang => std::future::pending().await,
    }
}

async fn answer(
    State(discord): State<Discord>,
    Path((_, token)): Path<(String, String)>,
    request: Request,
) -> Response {
    let wants_the_message = request.uri().query() == Some("with_response=true");
    let call = read_call(request).await;
    let (route, stored) = (call.route, discord.stored(&call));
    let mishap = discord.state().exchanges.get_mut(&token).and_then(|(calls, mishaps)| {
        calls.send(call).ok();
        mishaps.pop_front()
    });
    if matches!(route, Route::Edit | Route::FollowUp) {
        suffer(mishap, reply(stored)).await
    } else if wants_the_message {
        suffer(mishap, reply(json!({ "resource": { "message": stored } }))).await
    } else {
        suffer(mishap, StatusCode::NO_CONTENT.into_response()).await
    }
}

impl Exchange {
    pub async fn next(&mut self) -> Call {
        let call = tokio::time::timeout(Duration::from_secs(30), self.calls.recv()).await;
        call.expect("the bot did not call").unwrap()
    }

    pub async fn answer(&mut self) -> Call {
        loop {
            let call = self.next().await;
            if !matches!(call.route, Route::Callback(5 | 6) | Route::Delete) {
                return call;
            }
        }
    }

    /// Returns the calls that have arrived and that the test has not looked at yet.
    pub fn so_far(&mut self) -> Vec<Call> {
        std::iter::from_fn(|| self.calls.try_recv().ok()).collect()
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        if let Ok(mut state) = self.discord.state.lock() {
            state.exchanges.remove(&self.token);
        }
    }
}
