//! Makes Discord's lists of commands match ours, changing only those that differ.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroU64;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Map, Value, json};

use super::api::id_of;
use super::api::{Api, Call};
use super::application::Application;
use super::backoff::Backoff;
use super::definitions::definitions;
use super::failure::Failure;

const PAUSES: Backoff = Backoff::new(Duration::from_secs(5), Duration::from_hours(1));
const BETWEEN_SERVERS: Duration = Duration::from_millis(200);
/// This is the type of the command that launches an app's Activity. Discord refuses a list that
/// leaves that command out.
const ENTRY_POINT: u8 = 4;
/// These are the fields of a command or option that we set. Discord adds more.
const OUR_FIELDS: &str = "name description type required options choices value autocomplete \
                          min_value max_value max_length channel_types default_member_permissions \
                          name_localizations description_localizations";

pub struct Registration<'a> {
    pub api: &'a Api,
    pub application: &'a Application,
    pub only_server: Option<NonZeroU64>,
    /// This is filled with the id of each command, under the command's name.
    pub ids: &'a RefCell<HashMap<String, String>>,
}

impl Registration<'_> {
    /// Tries to register the commands until it succeeds. Meanwhile, the commands that Discord
    /// already has go on working.
    pub async fn persist(&self) {
        let mut pauses = PAUSES;
        while let Err(failure) = self.register().await {
            let pause = pauses.pause(failure.told_to_wait());
            let seconds = pause.as_secs();
            tracing::warn!(
                "cannot register the commands, and will again in {seconds} s: {failure}"
            );
            tokio::time::sleep(pause).await;
        }
    }

    async fn register(&self) -> Result<(), Failure> {
        let installs = self.only_server.is_none().then_some(&self.application.installs[..]);
        self.replace(self.only_server, definitions(installs)).await?;
        // Discord shows global and server commands side by side, so no other list may stay.
        if self.only_server.is_some() {
            self.replace(None, Vec::new()).await?;
        }
        for server in self.other_servers().await? {
            tokio::time::sleep(BETWEEN_SERVERS).await;
            if let Err(failure) = self.replace(Some(server), Vec::new()).await
                && failure.is_passing()
            {
                return Err(failure);
            }
        }
        Ok(())
    }

    /// Looks only at the bot's first 200 servers. Leftover commands come from an earlier
    /// `DISCORD_GUILD_ID`, and a bot that used that setting is in few servers.
    async fn other_servers(&self) -> Result<Vec<NonZeroU64>, Failure> {
        let servers = self.api.get("/users/@me/guilds").await?;
        let ids = list(&servers).iter().filter_map(id_of);
        Ok(ids.filter(|&id| Some(id) != self.only_server).collect())
    }

    async fn replace(&self, server: Option<NonZeroU64>, ours: Vec<Value>) -> Result<(), Failure> {
        let path = self.application.commands_path(server);
        let mut listed = self.api.get(format!("{path}?with_localizations=true")).await?;
        let (kept, theirs): (Vec<Value>, Vec<Value>) =
            list(&listed).iter().cloned().partition(|command| command["type"] == ENTRY_POINT);

        let is_listed = |ours: &Value| theirs.iter().any(|theirs| is_the_same(ours, theirs));
        let is_current = ours.len() == theirs.len() && ours.iter().all(is_listed);
        if !is_current {
            let count = ours.len();
            let commands = [ours, kept].concat();
            listed = self.api.as_bot(&Call::new(Method::PUT, path).json(&commands)).await?;
            let scope = server.map_or("everywhere".to_owned(), |id| format!("in server {id}"));
            tracing::info!("registered {count} commands {scope}");
        }

        let id_of = |command: &Value| {
            Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.to_owned()))
        };
        self.ids.borrow_mut().extend(list(&listed).iter().filter_map(id_of));
        Ok(())
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_the_same(ours: &Value, theirs: &Value) -> bool {
    let is_as_asked = |field: &&str| ours[field].is_null() || ours[field] == theirs[field];
    essence(ours) == essence(theirs) && ["contexts", "integration_types"].iter().all(is_as_asked)
}

/// Reduces a command to the fields that we set. Default values are dropped, because Discord may
/// either leave them out or fill them in.
fn essence(command: &Value) -> Value {
    let field = |name: &str| {
        let value = match &command[name] {
            Value::Array(items) if items.iter().all(Value::is_object) => {
                items.iter().map(essence).collect()
            }
            other => other.clone(),
        };
        let is_default = [Value::Null, json!(false), json!(""), json!([]), json!({})]
            .contains(&value)
            || (name == "type" && value == 1);
        (!is_default).then(|| (name.to_owned(), value))
    };
    OUR_FIELDS.split(' ').filter_map(field).collect::<Map<String, Value>>().into()
}
