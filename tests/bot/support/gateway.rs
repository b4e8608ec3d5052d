//! This is the stand-in's WebSocket gateway, through which events reach the bot.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::discord::{Discord, Shared};
use super::event::user;

pub async fn open_socket(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    let hanging = discord.state().hanging_upgrades;
    discord.state().hanging_upgrades = hanging.saturating_sub(1);
    if hanging > 0 {
        std::future::pending::<()>().await;
    }
    if discord.state().refuses_upgrades {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(move |socket| discord.serve(socket))
}

pub async fn open_a_socket_to_resume(
    discord: State<Discord>,
    upgrade: WebSocketUpgrade,
) -> Response {
    discord.state().resumes += 1;
    open_socket(discord, upgrade).await
}

impl Discord {
    async fn serve(self, mut socket: WebSocket) {
        let (sender, mut outbox) = unbounded_channel();
        sender.send(text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).unwrap();
        loop {
            tokio::select! {
                outgoing = outbox.recv() => match outgoing.flatten() {
                    Some(frame) => {
                        socket.send(frame).await.ok();
                    }
                    None => return,
                },
                incoming = socket.recv() => match incoming {
                    Some(Ok(Message::Text(frame))) => {
                        self.hear(&serde_json::from_str(&frame).unwrap(), &sender);
                    }
                    _ => return,
                },
            }
        }
    }

    fn hear(&self, frame: &Value, sender: &UnboundedSender<Option<Message>>) {
        let mut state = self.state();
        let (shard, name) = match frame["op"].as_u64().unwrap() {
            2 => (frame["d"]["shard"][0].as_u64().unwrap_or(0), "READY"),
            6 => (frame["d"]["session_id"].as_str().unwrap().parse().unwrap(), "RESUMED"),
            _ => {
                sender.send(text(json!({ "op": 11 }))).ok();
                return;
            }
        };
        if name == "READY" {
            state.identifies.push(frame["d"].clone());
        }
        if let Some(code) = state.rejects_with {
            let close = Message::Close(Some(CloseFrame { code, reason: "no".into() }));
            sender.send(Some(close)).ok();
            return;
        }
        if state.ignores_resumes && name == "RESUMED" {
            return;
        }
        state.sockets.insert(shard, sender.clone());
        state.sessions += 1;
        let session = json!({
            "v": 10, "user": user(1), "guilds": [], "session_id": shard.to_string(),
            "resume_gateway_url": self.origin.replace("http", "ws") + "/resume",
            "application": { "id": "1", "flags": 0 },
        });
        state.dispatch(shard, name, &session);
        if state.invalidates {
            sender.send(text(json!({ "op": 9, "d": false }))).ok();
        }
    }

    pub fn cut_the_gateway(&self) {
        let mut state = self.state();
        for (_, socket) in state.sockets.drain() {
            socket.send(None).ok();
        }
    }
}

impl Shared {
    pub(super) fn dispatch(&mut self, shard: u64, name: &str, data: &Value) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence);
        self.sockets[&shard].send(Some(Message::Text(frame.into()))).ok();
    }
}

fn text(frame: Value) -> Option<Message> {
    Some(Message::Text(frame.to_string().into()))
}
