//! What a process has used, as the kernel counts it.

use std::time::Duration;

use crate::support::Bot;

/// `USER_HZ`, which Linux fixes at 100.
const TICK: Duration = Duration::from_millis(10);

fn read(bot: &Bot, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", bot.pid())).unwrap()
}

/// User and system time of all its threads.
pub fn cpu(bot: &Bot) -> Duration {
    let stat = read(bot, "stat");
    let after_name = stat.rsplit_once(") ").unwrap().1.split(' ');
    after_name.skip(11).take(2).map(|ticks| TICK * ticks.parse::<u32>().unwrap()).sum()
}

pub fn descriptors(bot: &Bot) -> usize {
    std::fs::read_dir(format!("/proc/{}/fd", bot.pid())).unwrap().count()
}
