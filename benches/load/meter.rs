//! Reads what the bot's process has used, as the kernel counts it.

use std::time::Duration;

use crate::support::Bot;

/// The kernel counts CPU time in ticks, and Linux fixes `USER_HZ` at 100 ticks a second.
const TICK: Duration = Duration::from_millis(10);

fn read(bot: &Bot, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", bot.pid())).unwrap()
}

/// Returns the user and system time of all the bot's threads.
pub fn cpu(bot: &Bot) -> Duration {
    let stat = read(bot, "stat");
    let after_name = stat.rsplit_once(") ").unwrap().1.split(' ');
    after_name.skip(11).take(2).map(|ticks| TICK * ticks.parse::<u32>().unwrap()).sum()
}

pub fn descriptors(bot: &Bot) -> usize {
    std::fs::read_dir(format!("/proc/{}/fd", bot.pid())).unwrap().count()
}
