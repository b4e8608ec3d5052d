//! A host chooses our own world, or makes one from a folder.

use image::{Rgb, RgbImage};

use super::*;

const SECRET: &[u8] = b"GPS 52.5200 N 13.4050 E";

fn write_png(file: &Path, color: [u8; 3]) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    RgbImage::from_pixel(60, 50, Rgb(color))
        .save_with_format(file, image::ImageFormat::Png)
        .unwrap();
}

/// The photo is stored on its side, as a phone does it. Upright, its top is red and its bottom is blue.
fn sideways_jpeg() -> Vec<u8> {
    let mut exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec();
    exif.extend(SECRET);
    let row = [[255, 0, 0].repeat(2000), [0, 0, 255].repeat(2000)].concat();
    let mut jpeg = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 50);
    encoder.add_app_segment(1, [b"Exif\0\0", &exif[..]].concat()).unwrap();
    encoder.encode(&row.repeat(3000), 4000, 3000, jpeg_encoder::ColorType::Rgb).unwrap();
    jpeg
}

fn three_pets(folder: &Path) {
    for name in ["Ada", "Bo", "Cy"] {
        write_png(&folder.join(format!("pets/{name}.png")), [0, 200, 0]);
    }
}

/// Returns the average row of the pixels that are about this color, if there are many.
fn height_of(png: &[u8], color: [u8; 3]) -> Option<u32> {
    let picture = image::load_from_memory(png).unwrap().into_rgb8();
    let is_alike =
        |pixel: &Rgb<u8>| pixel.0.iter().zip(color).all(|(one, other)| one.abs_diff(other) < 30);
    let rows: Vec<u32> = picture
        .enumerate_pixels()
        .filter(|(_, _, pixel)| is_alike(pixel))
        .map(|(_, y, _)| y)
        .collect();
    (rows.len() > 2000).then(|| rows.iter().sum::<u32>() / rows.len() as u32)
}

#[tokio::test]
async fn a_folder_as_people_make_it_plays_upright_and_sends_no_metadata() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let pets = folder.path().join("our pets");
    write_png(&pets.join("cats/Chloe\u{301} Belle.PNG"), [0, 200, 0]);
    write_png(&pets.join("dogs/old/sir_barks.png"), [0, 200, 0]);
    std::fs::write(pets.join("Biscuit.JPG"), sideways_jpeg()).unwrap();
    for clutter in [".DS_Store", "._Biscuit.JPG", "Thumbs.db", "cats/desktop.ini", "cats/clip.MOV"]
    {
        std::fs::write(pets.join(clutter), "clutter").unwrap();
    }
    let bot = Bot::start(&discord, duelhall(folder.path()).env("WORLD", "our pets/")).await;
    let mut picture = Vec::new();
    eventually("the photo", async || {
        let starters = play(&discord, ANN, "catch", &[]).await;
        for name in ["Biscuit", "Chloé Belle", "Sir Barks"] {
            starters.press(ANN, name);
        }
        picture = starters.files[0].to_vec();
        height_of(&picture, [255, 0, 0]).is_some()
    })
    .await;
    assert!(
        height_of(&picture, [255, 0, 0]).unwrap() + 40 < height_of(&picture, [0, 0, 255]).unwrap()
    );
    assert!(
        !picture.windows(3).any(|bytes| bytes == b"GPS") && !bot.log().contains("WARN"),
        "{}",
        bot.log()
    );
    bot.stop().await;

    // A picture that comes first in the alphabet changes no deal.
    write_png(&pets.join("Aaron.png"), [0, 200, 0]);
    let terminal =
        finish(duelhall(folder.path()).env("WORLD", &pets).arg("play"), b"/catch\n").await;
    terminal.ends(0, "[1] Biscuit  [2] Sir Barks  [3] Chloé Belle");
}

#[tokio::test]
async fn check_names_each_problem_with_its_file_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    three_pets(folder.path());
    let pets = folder.path().join("pets");
    write_png(&pets.join("more/ADA.png"), [0; 3]);
    write_png(&folder.path().join("private.png"), [0; 3]);
    std::os::unix::fs::symlink("../private.png", pets.join("Link.png")).unwrap();
    std::fs::write(pets.join("Cut.png"), &std::fs::read(pets.join("Bo.png")).unwrap()[..60])
        .unwrap();
    std::fs::write(pets.join("Phone.jpg"), b"\0\0\0\x18ftypheic\0\0\0\0").unwrap();
    std::fs::File::create(pets.join("Heavy.png")).unwrap().set_len(26 << 20).unwrap();
    let mut huge =
        png::Encoder::new(std::fs::File::create(pets.join("Huge.png")).unwrap(), 4000, 4000);
    huge.set_depth(png::BitDepth::One);
    huge.write_header().unwrap().write_image_data(&vec![0; 2_000_000]).unwrap();
    std::fs::write(
        pets.join("list.CSV"),
        "Name;Rarity;Evolves from\r\nada.png;epic\r\n../private\r\nBo;;Zed\r\n",
    )
    .unwrap();
    std::fs::write(pets.join("words.txt"), "\u{feff}book = Duel\ncreature = pet\n[xx]\n").unwrap();

    let checked = call(folder.path(), &["world", "check", "pets"]).await;
    for problem in [
        "more/ADA.png: Ada.png has the name ADA already",
        "Link.png: it is a link that leads out of the world's folder",
        "Cut.png: it is damaged",
        "Phone.jpg: it is in the HEIC format",
        "Heavy.png: it is larger than the limit of 25 MiB",
        "Huge.png: it has 4000 × 4000 pixels",
        "list.CSV, line 2: \"epic\" is not common, uncommon or rare",
        "list.CSV, line 3: there is no usable picture called ../private",
        "list.CSV, line 4: it cannot evolve from Zed",
        "words.txt, line 1: a command or an option is called duel already",
        "words.txt, line 2: this line needs one and many",
        "words.txt, line 3: the languages are",
        "12 problems",
    ] {
        checked.ends(1, problem);
    }
    assert!(image::open(folder.path().join("duelhall-cards.png")).unwrap().width() > 1000);

    for number in 0..2000 {
        std::fs::write(pets.join(format!("{number}.jpg")), "").unwrap();
    }
    call(folder.path(), &["world", "check", "pets"]).await.ends(1, "and the limit is 2000");
    std::fs::create_dir(folder.path().join("empty")).unwrap();
    call(folder.path(), &["world", "check", "empty"]).await.ends(1, "at least 3");
    call(folder.path(), &["world", "check", "duelhal"])
        .await
        .ends(1, "not classic, duelhall or a folder");
}

#[tokio::test]
async fn check_names_what_a_host_expects_to_be_read_although_it_is_not() {
    let folder = tempfile::tempdir().unwrap();
    three_pets(folder.path());
    let pets = folder.path().join("pets");
    for second in ["07", "08"] {
        write_png(&pets.join(format!("A WhatsApp Image 2026-03-01 at 10.15.{second}.png")), [0; 3]);
    }
    std::os::unix::fs::symlink(folder.path(), pets.join("more")).unwrap();
    for file in ["creatures.xlsx", "words.rtf"] {
        std::fs::write(pets.join(file), "").unwrap();
    }
    let checked = call(folder.path(), &["world", "check", "pets"]).await;
    for line in [
        "xlsx: a spreadsheet",
        "rtf: it is not read",
        "more: it is a link",
        "3 problems",
        "A WhatsApp Image 20… at 10.15.07",
    ] {
        checked.ends(1, line);
    }

    std::fs::write(pets.join("budget.csv"), "food,20").unwrap();
    let table = "name,rariety,notes,description\nAda,rare,,Naps, a lot\nBo,,,\"Barks\nCy";
    std::fs::write(pets.join("creatures.csv"), table).unwrap();
    let checked = call(folder.path(), &["world", "check", "pets"]).await;
    for line in [
        "budget.csv: it is ignored",
        "line 1: the column \"rariety\" is ignored. Did you mean rarity?",
        "line 2: it has more cells",
        "line 3: a quote is not closed",
        "6 problems",
    ] {
        checked.ends(1, line);
    }
}

#[tokio::test]
async fn the_example_is_a_sound_world_with_all_its_words_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    call(folder.path(), &["world", "new", "mine"]).await.ends(0, "Woolwick.png");
    let words = folder.path().join("mine/words.txt");
    let text = std::fs::read_to_string(&words).unwrap();
    let in_use = text
        .lines()
        .map(|line| if line.starts_with("# ") { line } else { line.trim_start_matches('#') });
    std::fs::write(&words, in_use.collect::<Vec<_>>().join("\n")).unwrap();
    call(folder.path(), &["world", "new", "mine"]).await.ends(0, "Left mine/words.txt as it is");
    call(folder.path(), &["world", "check", "mine"]).await.ends(0, "6 creatures");
    let played = finish(
        duelhall(folder.path()).env("WORLD", "mine").arg("play"),
        b"/album\n/catch\n/duel\n",
    )
    .await;
    played.ends(0, "Album · Backyard").ends(0, "Our pets got out").ends(0, "Couch Crew wizards");

    three_pets(folder.path());
    call(folder.path(), &["world", "new", "pets"]).await.ends(0, "creatures.csv");
    call(folder.path(), &["world", "check", "pets"]).await.ends(0, "3 creatures");
}

#[tokio::test]
async fn a_hosts_names_and_words_stay_text() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    for name in ["@everyone **A**", "`B`; DROP", "{ $name } <@1>"] {
        write_png(&folder.path().join(format!("pets/{name}.png")), [0; 3]);
    }
    let words = "ball = **{ -x }, `[a](b)\"\\ @here\nsetting = # { $name } https://example.org";
    std::fs::write(folder.path().join("pets/words.txt"), words).unwrap();
    let bot = Bot::start(&discord, duelhall(folder.path()).env("WORLD", "pets")).await;
    let starters = play(&discord, ANN, "catch", &[]).await;
    let embed = starters.message["embeds"][0]["description"].as_str().unwrap();
    assert!(
        embed.starts_with("\\# { $name }")
            && embed.contains("\\`\\[a\\]")
            && !embed.contains("https://"),
        "{embed}"
    );
    let fight = discord.ask(starters.press(ANN, "@everyone")).await;
    assert!(fight.message.to_string().contains("\\\\*\\\\*A"), "{}", fight.message);
    assert_eq!(fight.message["allowed_mentions"]["parse"], json!([]));
    bot.stop().await;
}

#[tokio::test]
async fn our_own_world_answers_under_its_own_names_and_downloads_nothing() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let sprites = format!("http://{}/{{number}}.png", listener.local_addr().unwrap());
    let (discord, bot, folder) = scene(&[("WORLD", "Duelhall"), ("SPRITE_URL", &sprites)]).await;
    let registered = discord.state().registrations[0].1.to_string();
    assert!(registered.contains("\"oddbook\"") && !registered.contains("poke"));
    play(&discord, ANN, "party", &["Woolwick"]).await;
    play(&discord, ANN, "oddbook", &[]).await.shows("Oddbook · Buttercombe");
    let ask =
        async |command, options| discord.ask(Event::with_options(ANN, command, options)).await;
    ask("nickname", json!({ "name": "snapmire", "oddling": "Woolwick" }))
        .await
        .shows("called **snapmire**");
    ask("wizard create", json!({ "name": "W", "house": "snapmire" }))
        .await
        .shows("at the Duelhall");
    ask("help", json!({ "topic": "oddling" })).await.shows("The oddling adventure");
    assert!(bot.log().contains("SPRITE_URL is ignored"));
    bot.stop().await;
    assert!(
        listener.into_std().unwrap().accept().is_err()
            && !folder.path().join("duelhall.db.pictures").exists()
    );
}

#[tokio::test]
async fn the_schema_20_game_asks_first_goes_through_two_worlds_and_comes_back_whole() {
    let folder = released::unpack(20).await;
    three_pets(folder.path());
    let run = async |world: &str, args: &[&str], input: &str| {
        finish(duelhall(folder.path()).env("WORLD", world).args(args), input.as_bytes()).await
    };
    run("duelhall", &["play"], "/catch\n").await.ends(1, "run `duelhall world switch`");
    run("duelhall", &["check"], "").await.ends(1, "FAIL  World: This game is in the world classic");
    let database = Database::in_folder(folder.path());
    let creatures = "SELECT (SELECT COUNT(*) FROM pokemon) + (SELECT COUNT(*) FROM ranch)";
    let before = database.number(creatures).await;
    for world in ["duelhall", "pets"] {
        run(world, &["world", "switch"], "").await.ends(0, "Changed the world");
        assert_eq!(database.number(creatures).await, 0);
        run(world, &["play"], "/catch\n1\n1\n").await.ends(0, "wild");
        run(world, &["audit"], "").await.ends(0, "all is in order");
    }
    run("classic", &["world", "switch"], "").await.ends(0, "from pets/ to classic");
    assert!(before == 7 && database.number(creatures).await == before);

    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    run("duelhall", &["world", "switch"], "").await.ends(1, "Stop it before");
    for (by, id, words) in [
        (10, "1:poke.choose:10:0:1587785855496355870:attack.Water Gun", "Turn 2"),
        (31, "1:match.choose:31:5957837704846564917:0:strike", "Turn 1"),
        (36, "1:trade.confirm:0:5957837704846564924:2:", "confirmed and is offering"),
        (37, "1:trade.confirm:0:5957837704846564924:2:", "Traded!"),
    ] {
        discord.ask(Event::press(by, id, None, 64)).await.shows(words);
    }
    bot.stop().await;
    run("classic", &["audit"], "").await.ends(0, "all is in order");
}
