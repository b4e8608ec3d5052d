//! The floor is a bare serenity bot to compare with. It stores nothing and answers with fixed text
//! and a button.

use std::path::Path;
use std::process::Command;

use serenity::all::{
    ClientBuilder, Context, CreateButton, CreateCommand, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready,
};

/// With this variable set, the benchmark's own executable runs as the bare bot.
pub const SWITCH: &str = "DUELHALL_BENCH_FLOOR";

struct Pong;

#[serenity::async_trait]
impl EventHandler for Pong {
    async fn ready(&self, context: Context, _: Ready) {
        let commands = ["catch", "battle"].map(|name| CreateCommand::new(name).description("Pong"));
        context.http.create_global_commands(&commands).await.unwrap();
    }
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let button = CreateButton::new("again").label("Again");
        let pong = CreateInteractionResponseMessage::new().content("Pong").button(button);
        let response = CreateInteractionResponse::Message(pong);
        let id = interaction.id();
        let token = interaction.token();
        context.http.create_interaction_response(id, token, &response, Vec::new()).await.unwrap();
    }
}

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.current_dir(folder).env_clear().env(SWITCH, "1");
    command
}

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let variable = |name: &str| std::env::var(name).unwrap();
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .proxy(variable("DISCORD_API_URL"))
        .ratelimiter_disabled(true);
    let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty());
    let mut client = builder.event_handler(Pong).await.unwrap();
    client.start().await.unwrap();
}
