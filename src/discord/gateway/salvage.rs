//! Reads an interaction that serenity could not. serenity drops a whole event if a single field is
//! unexpected, such as a null in someone's nameplate.

use serde_json::{Value, json};
use serenity::all::Interaction;

/// Keeps only what we use, and makes up the rest of what serenity insists on.
pub fn interaction(event: &Value) -> Option<Interaction> {
    let mut bare = only(
        event,
        "id application_id type token guild_id channel_id locale context app_permissions \
         authorizing_integration_owners",
        json!({ "version": 1, "locale": "en-US", "entitlements": [], "attachment_size_limit": 0 }),
    );
    bare["data"] =
        only(&event["data"], "id name type options custom_id component_type values", json!({}));
    let resolved = &event["data"]["resolved"];
    bare["data"]["resolved"] = json!({
        "users": each(&resolved["users"], user),
        "roles": each(&resolved["roles"], role),
        "attachments": each(&resolved["attachments"], attachment),
    });
    if event["member"].is_object() {
        let rest = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
        bare["member"] = only(&event["member"], "permissions", rest);
        bare["member"]["user"] = user(&event["member"]["user"]);
    } else {
        bare["user"] = user(&event["user"]);
    }
    if event["channel"].is_object() {
        bare["channel"] = only(&event["channel"], "id type", json!({}));
    }
    if event["message"].is_object() {
        bare["message"] = message(&event["message"]);
    }
    serde_json::from_value(bare).ok()
}

/// Copies the named fields of `object` into `rest`, skipping any that are missing or null.
fn only(object: &Value, fields: &str, mut rest: Value) -> Value {
    for field in fields.split(' ').filter(|field| !object[field].is_null()) {
        rest[field] = object[field].clone();
    }
    rest
}

fn each(by_id: &Value, reduce: fn(&Value) -> Value) -> Value {
    let entries = by_id.as_object().into_iter().flatten();
    Value::Object(entries.map(|(id, entry)| (id.clone(), reduce(entry))).collect())
}

fn user(user: &Value) -> Value {
    only(user, "id username global_name bot", json!({ "username": "" }))
}

fn role(role: &Value) -> Value {
    let rest = json!({
        "name": "", "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "position": 0,
        "managed": false, "mentionable": false,
    });
    only(role, "id permissions managed", rest)
}

fn attachment(file: &Value) -> Value {
    only(file, "id size url", json!({ "filename": "", "proxy_url": "" }))
}

fn message(message: &Value) -> Value {
    let rest = json!({
        "author": { "id": "1", "username": "" }, "content": "", "timestamp": "2015-01-01T00:00:00Z",
        "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        "attachments": [], "embeds": [], "pinned": false, "type": 0,
    });
    only(message, "id channel_id flags", rest)
}
