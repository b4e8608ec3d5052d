//! These tests cover `duelhall play` and `duelhall warriors`.

use super::*;

const SAMPLE: &str = include_str!("../fixtures/sample.txt");

#[tokio::test]
async fn the_rulebooks_sample_prints_byte_for_byte_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let expected: String =
        SAMPLE.split_inclusive('\n').filter_map(|line| line.strip_prefix("#> ")).collect();
    let retyped = SAMPLE.replace('\n', "\r\n").replace(' ', "\t").replace("Battle", "BATTLE");
    let windows = format!("\u{feff}{retyped}");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();

    for bytes in [SAMPLE.as_bytes().to_vec(), utf16] {
        std::fs::write(folder.path().join("script.txt"), &bytes).unwrap();
        let from_a_file = call(folder.path(), &["warriors", "script.txt"]).await;
        assert_eq!(from_a_file.ends(0, "").out, expected);
        let from_a_pipe = finish(duelhall(folder.path()).args(["warriors", "-"]), &bytes).await;
        assert_eq!(from_a_pipe.out, expected);
    }
}

#[tokio::test]
async fn skipped_lines_go_to_standard_error_and_make_the_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let run = finish(duelhall(folder.path()).args(["warriors", "-"]), b"Battle A B\nStatus").await;
    assert_eq!(run.code, Some(1));
    assert_eq!(run.out, "There are: 0 warriors\n");
    assert_eq!(run.err, "line 1: there is no warrior called \"A\"\n");
    call(folder.path(), &["warriors", "missing.txt"]).await.ends(1, "cannot run missing.txt");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn input_and_output_past_their_limits_are_refused_under_a_memory_cap() {
    let folder = tempfile::tempdir().unwrap();
    let capped = |args| limited(folder.path(), "ulimit -d 65536", args);
    finish(&mut capped("warriors /dev/zero"), b"").await.ends(1, "limit of 1 MiB");
    finish(capped("play").env("SPECIES_FILE", "/dev/zero"), b"").await.ends(1, "limit of 1 MiB");
    finish(&mut capped("play </dev/zero"), b"").await.ends(1, "limit of 8192 bytes");
    let flood: String =
        (0..20_000).map(|number| format!("Warrior W{number} Axe 1\nStatus\n")).collect();
    let run = finish(&mut capped("warriors -"), flood.as_bytes()).await;
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains("limit of 8 MiB"));
    assert!(run.out.len() <= 8 << 20);
}

#[tokio::test]
async fn two_players_share_a_terminal_and_the_game_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let lines = "2\nslyth\n/duel opponent:Bob\naccept\nas Bob\naccept\nsave\nsave\n/nonsense\n";
    let args = ["play", "--seed", "1", "--player", "Ann"];
    let game = finish(duelhall(folder.path()).args(args), lines.as_bytes()).await;
    game.ends(0, "Ann challenges Bob")
        .ends(0, "That button is for Bob")
        .ends(0, "Rematch")
        .ends(0, "no button or command");
    assert!(!game.out.contains('\x1b'), "a pipe gets no color");
    assert!(std::fs::read(folder.path().join("duelhall-2.gif")).unwrap().starts_with(b"GIF89a"));
    finish(duelhall(folder.path()).args(["play", "--player", "ann"]), b"/wizard list")
        .await
        .ends(0, "green house");
}

#[tokio::test]
async fn the_same_seed_plays_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let game = async |seed| {
        let mut command = duelhall(folder.path());
        command.env("DATABASE_URL", "sqlite::memory:").args(["play", "--seed", seed]);
        finish(&mut command, b"/duel\n1\n/catch\n1\nauto\n").await.out
    };
    assert_eq!(game("1").await, game("1").await);
    assert_ne!(game("1").await, game("2").await);
}

#[tokio::test]
async fn the_terminal_speaks_the_language_of_its_flag_or_of_the_system() {
    let folder = tempfile::tempdir().unwrap();
    let play = async |variables: &[(&str, &str)], flags: &[&str], input: &str| {
        let mut command = duelhall(folder.path());
        command.envs(variables.iter().copied()).args(["play", "--seed", "1"]).args(flags);
        finish(&mut command, input.as_bytes()).await
    };
    let german = [("LANG", "de_DE.UTF-8")];
    play(&german, &[], "/zauberer erstellen name:Kay haus:slytherin\nnix")
        .await
        .ends(0, "Kay will in Hogwarts")
        .ends(0, "Versuch /hilfe");
    play(&german, &["--language", "fr"], "/capturer\nsalameche").await.ends(0, "sauvage apparaît");
    play(&[("LC_ALL", "C"), german[0]], &[], "").await.ends(0, "Welcome to Duelhall");
    play(&[], &["--language", "tlh"], "")
        .await
        .ends(2, "the languages are de, en, es, es-419, fr, pt-BR");
}
