//! Builds interactions with the fields that Discord sends.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::Mishap;

const DISCORD_EPOCH_MILLIS: u64 = 1_420_070_400_000;

#[derive(Clone)]
pub struct Event {
    pub body: Value,
    pub shard: u64,
    /// These mishaps happen to the bot's first calls about this event, in order.
    pub mishaps: Vec<Mishap>,
}

/// Returns the value of an option that names a member.
pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0" })
}

/// Returns the value of an option that attaches a file.
pub fn file(url: &str, size: usize) -> Value {
    json!({ "id": "77", "filename": "script.txt", "size": size, "url": url, "proxy_url": url })
}

pub fn message(flags: u64) -> Value {
    json!({
        "id": "5", "channel_id": "4", "author": user(1), "content": "",
        "timestamp": "2026-01-01T00:00:00Z", "tts": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
        "attachments": [], "embeds": [], "pinned": false, "type": 0, "flags": flags,
    })
}

impl Event {
    fn new(who: u64, kind: u8, data: Value) -> Self {
        let member = json!({
            "user": user(who), "roles": [], "deaf": false, "mute": false, "flags": 0,
            "permissions": "32",
        });
        let body = json!({
            "application_id": "1", "type": kind, "data": data, "channel_id": "4", "guild_id": "2",
            "member": member, "version": 1, "locale": "en-US", "entitlements": [],
            "attachment_size_limit": 10 << 20,
        });
        Self { body, shard: 0, mishaps: Vec::new() }.stamped(0)
    }

    /// Gives the event a new id, from a clock that is this many minutes ahead.
    pub fn stamped(mut self, minutes: i64) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        let millis = (now - DISCORD_EPOCH_MILLIS).saturating_add_signed(minutes * 60_000);
        let id = (millis << 22) | (COUNT.fetch_add(1, Ordering::Relaxed) % (1 << 22));
        self.body["id"] = id.to_string().into();
        self.body["token"] = format!("interaction-secret-{id}").into();
        self
    }

    pub fn command(who: u64, path: &str) -> Self {
        Self::with_options(who, path, json!({}))
    }

    pub fn with_options(who: u64, path: &str, values: Value) -> Self {
        let mut options = Vec::new();
        let mut resolved = json!({});
        for (name, value) in values.as_object().unwrap() {
            let (kind, value) = match value {
                Value::String(_) => (3, value),
                Value::Number(_) => (4, value),
                Value::Bool(_) => (5, value),
                object => {
                    let (kind, group) =
                        if object["url"].is_string() { (11, "attachments") } else { (6, "users") };
                    resolved[group][object["id"].as_str().unwrap()] = object.clone();
                    (kind, &object["id"])
                }
            };
            options.push(json!({ "name": name, "type": kind, "value": value }));
        }
        let (name, options) = match path.split_once(' ') {
            Some((group, name)) => {
                (group, json!([{ "name": name, "type": 1, "options": options }]))
            }
            None => (path, options.into()),
        };
        let data =
            json!({ "id": "3", "name": name, "type": 1, "options": options, "resolved": resolved });
        Self::new(who, 2, data)
    }

    pub fn right_click(who: u64, name: &str, member: u64) -> Self {
        let resolved = json!({ "users": { member.to_string(): user(member) } });
        Self::new(
            who,
            2,
            json!({ "id": "3", "name": name, "type": 2, "target_id": member.to_string(), "resolved": resolved }),
        )
    }

    pub fn typing(who: u64, command: &str, option: &str, typed: &str) -> Self {
        let options = json!([{ "name": option, "type": 3, "value": typed, "focused": true }]);
        Self::new(who, 4, json!({ "id": "3", "name": command, "type": 1, "options": options }))
    }

    pub fn press(who: u64, custom_id: &str, picked: Option<&str>, flags: u64) -> Self {
        let data = match picked {
            Some(value) => {
                json!({ "custom_id": custom_id, "component_type": 3, "values": [value] })
            }
            None => json!({ "custom_id": custom_id, "component_type": 2 }),
        };
        let mut event = Self::new(who, 3, data);
        event.body["message"] = message(flags);
        event
    }

    pub fn in_a_direct_message(mut self) -> Self {
        let body = self.body.as_object_mut().unwrap();
        let member = body.remove("member").unwrap();
        body.remove("guild_id");
        body.insert("user".to_owned(), member["user"].clone());
        body.insert("context".to_owned(), 1.into());
        self
    }

    /// Moves the event to a server that belongs to this shard.
    pub fn on_shard(self, shard: u64) -> Self {
        Self { shard, ..self.in_server((shard << 22) + 2) }
    }

    pub fn in_server(mut self, id: u64) -> Self {
        self.body["guild_id"] = id.to_string().into();
        self
    }

    /// Moves the event to a server whose one channel has the server's id, and takes the bot's
    /// posts.
    pub fn at_home_in(self, id: u64) -> Self {
        let mut event = self.in_server(id).where_the_bot_may_post();
        event.body["channel_id"] = id.to_string().into();
        event
    }

    /// Picks the role 77 from a menu of roles, as a member who has Manage Server and Manage Roles.
    pub fn picking_a_role(who: u64, custom_id: &str, permissions: u64) -> Self {
        let role = json!({
            "id": "77", "name": "Champion", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "position": 1,
            "permissions": permissions.to_string(), "managed": false, "mentionable": false,
        });
        let mut event = Self::press(who, custom_id, Some("77"), 64);
        event.body["data"]["component_type"] = 6.into();
        event.body["data"]["resolved"] = json!({ "roles": { "77": role } });
        event.body["member"]["permissions"] = (32 | 1_u64 << 28).to_string().into();
        event
    }

    pub fn speaking(mut self, locale: &str) -> Self {
        self.body["locale"] = locale.into();
        self
    }

    pub fn where_the_bot_may_post(mut self) -> Self {
        self.body["app_permissions"] = "274877959168".into();
        self
    }

    pub fn meeting(self, mishaps: &[Mishap]) -> Self {
        Self { mishaps: mishaps.to_vec(), ..self }
    }

    pub fn token(&self) -> String {
        self.body["token"].as_str().unwrap().to_owned()
    }
}
