//! A challenge's code, as chats deliver it and as they damage it.

use dimsum_engine::{Action, ErrorKind, File, Game};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::assert_has;
use crate::challenges::{solve, won_by_ann};
use crate::codes::{between_characters, full_width};
use crate::random_play::for_all;
use crate::testing::Player;

/// Someone with a result in each kind of round.
fn finishers() -> Vec<Player> {
    let finish = |(game, setup): (Game, Value)| {
        let mut player = Player::playing(game, setup);
        match player.look()["type"].as_str().unwrap() {
            "puzzle" => drop(player.plod(1000, 1234.5)),
            "speed" => drop(solve(&mut player, 321.0)),
            _ => {
                while player.act(Action::Tick { ms: 100.0, target: Some([500.0, 600.0]) })["status"]
                    == "playing"
                {}
            }
        }
        player
    };
    let rounds = [
        (Game::Link, json!({"level": 12})),
        (Game::Link, json!({"code": "link:4x2:split-rows:aa.#bb.."})),
        (Game::Link, json!({"rush": {}})),
        (Game::Slide, json!({"code": "slide:4x3:1,2,3,4,5,6,7,8,9,10,0,11"})),
        (Game::Slide, json!({"speed": {"side": 3}})),
        (Game::Flip, json!({"daily": "2027-01-04"})),
        (Game::Flip, json!({"level": 137, "pack": "endless", "portion": "small"})),
        (Game::Guard, json!({"level": 1, "pack": "feast"})),
    ];
    rounds.map(finish).into()
}

/// The round and the rival that `text` opens.
fn opened(text: &str) -> Result<Value, dimsum_engine::Error> {
    let view = Player::new(Game::Flip).paste(text)?;
    Ok(json!([view["type"], view["shareCode"], view["cells"], view["rival"]]))
}

#[test]
fn a_challenge_survives_chats_and_keyboards() {
    for player in finishers() {
        let code = player.send("陈小明");
        let sound = opened(&code).unwrap();
        assert_eq!(sound[3]["name"], "陈小明");
        let dressed = [
            code.to_uppercase(),
            full_width(&code.to_uppercase()),
            code.replace(',', "、").replace('.', "。").replace('x', "*").replace('-', "–"),
            format!("https://example.org/?q={}&x=1", code.replace(':', "%3A").replace('=', "%3D")),
            format!("Dim Sum: Da =vs= you! flip:1x1:0 slide:\n{code}\n2 of us did it, link:level:1"),
            format!("我用了12步：{code}。你试试！=v="),
            format!("**`{code}`**, then dimsum:daily:2027-01-04"),
            format!("{}…\nSorry, again: {code}", &code[..code.len() - 9]),
        ];
        let wrapped =
            [" ", "\r\n", "\n> > ", "\u{200b}", "\\"].map(|filler| between_characters(&code, filler));
        for text in dressed.into_iter().chain(wrapped) {
            assert_eq!(opened(&text).as_ref(), Ok(&sound), "{text:?}");
            assert!(player.engine.read_card(&text, "2027-01-04").unwrap().is_none());
        }
    }
}

#[test]
fn words_that_resemble_a_challenge_leave_a_plain_code_as_it_was() {
    for text in [
        "me vs you: flip:level:2",
        "flip:level:2=",
        "flip:level:2 =v=",
        "flip:level:2 x=v",
        "?c=flip:level:2&v=1",
    ] {
        assert_has!(Player::new(Game::Flip).paste(text).unwrap(), {"level": 2, "rival": null});
    }
}

#[test]
fn no_changed_dropped_or_swapped_character_gives_another_result() {
    for player in finishers() {
        let code = player.send("Ann");
        let (sound, chars) = (opened(&code).unwrap(), code.chars().collect::<Vec<_>>());
        let (mut reader, mut refused) = (Player::new(player.game), 0);
        for at in 0..chars.len() {
            let with = |length: usize, new: &[char]| [&chars[..at], new, &chars[at + length..]].concat();
            let changed = ('!'..='~').chain([' ', '字']).map(|other| with(1, &[other]));
            let swapped = (at + 1..chars.len()).map(|other| {
                let mut chars = chars.clone();
                chars.swap(at, other);
                chars
            });
            for text in changed.chain(swapped).chain([with(1, &[]), with(0, &['7'])]).map(String::from_iter) {
                match reader.paste(&text) {
                    Err(error) if error.kind() == ErrorKind::ChallengeDamaged => refused += 1,
                    Ok(_) => assert_eq!(opened(&text).as_ref(), Ok(&sound), "{text:?}"),
                    Err(error) => panic!("{text:?} gives {error:?}"),
                }
            }
        }
        assert!(refused > 90 * chars.len(), "{refused} of {code}");
    }
}

#[test]
fn a_damaged_challenge_says_so_and_offers_the_plain_board_where_it_can() {
    let (code, mut bo) = (won_by_ann(Game::Link, json!({"level": 12})), Player::new(Game::Link));
    let mut plain = |text: &str| {
        assert_eq!(bo.refusal(|bo| bo.paste(text)), ErrorKind::ChallengeDamaged, "{text}");
        json!(bo.paste(text).unwrap_err())["plain"].take()
    };
    for end in "link:level:12=v".len()..code.len() - 1 {
        assert_eq!(plain(&format!("flip:1x1:0 dares you: {} good luck", &code[..end])), "link:level:12");
    }
    assert_eq!(plain(&code.replace("=vs=", "=ws=")), "link:level:12");
    assert_eq!(plain(&code.replace(":12", ":13")), "link:level:13");
    for text in
        [code.replace(":12", ":999"), code.replace("link", "lank"), code["link:level:12=v".len()..].into()]
    {
        assert_eq!(plain(&text), Value::Null);
    }
    assert_eq!(
        Player::new(Game::Flip).refusal(|bo| bo.try_start(json!({"code": code}))),
        ErrorKind::CodeWrongGame
    );
}

#[test]
fn any_result_and_any_name_arrive_as_they_were_sent() {
    let odd = select(
        "\n\u{2028}\u{202e}\u{2067}\u{200d}\u{fe0f}\u{301}\u{e47} %=:<字👩".chars().collect::<Vec<_>>(),
    );
    let name = prop::collection::vec(prop_oneof![any::<char>(), odd], 0..30).prop_map(String::from_iter);
    let size = |most: u32| (0..=most, 0..32_u32).prop_map(|(number, shift)| number >> shift);
    let rush = finishers().swap_remove(2).save();
    for_all(600, (name, size(u32::MAX), size(u32::MAX), size(u32::MAX), any::<u32>()), |sent| {
        let (name, ms, moves, score, seed) = sent;
        let (mut ann, mut save) = (Player::new(Game::Link), rush.clone());
        save["rounds"][0].as_object_mut().unwrap().remove("pace");
        let changes = json!({"grantedMs": ms, "elapsedMs": ms, "moves": moves, "score": score, "seed": seed});
        let run = save["rounds"][0]["round"]["run"].as_object_mut().unwrap();
        run.extend(changes.as_object().unwrap().clone());
        ann.load(File::Game(Game::Link), save).unwrap();

        let kept = ann.set(json!({"name": name})).unwrap()["name"].as_str().unwrap().to_owned();
        let breaks_a_line = |char: char| char.is_control() || "\u{2028}\u{202e}\u{2067}".contains(char);
        assert!(kept.chars().count() <= 16 && !kept.contains(breaks_a_line), "{kept:?}");
        let mut bo = Player::accepting(Game::Link, &format!("{name} dares you: {}{name}", ann.send(&name)));
        let name = Some(kept).filter(|name| !name.is_empty());
        assert_has!(bo.look()["rival"], {"name": name, "ms": ms, "moves": moves, "score": score});
        assert_eq!(bo.save()["rounds"][0]["round"]["run"]["seed"], seed);
        assert!(ann.send("Isabella").len() <= "link:rush".len() + 100);
    });
}

#[test]
fn a_challenge_adds_at_most_100_characters_with_a_name_of_eight_letters_in_any_usual_script() {
    for player in finishers() {
        let code = player.send("欧阳小明和司马光");
        assert!(code.len() - code.find('=').unwrap() <= 100, "{code}");
    }
}

/// Friends have different releases, so these must open in every later one.
#[test]
fn challenges_that_have_been_sent_stay_readable() {
    for (code, kind, [ms, moves, score]) in [
        ("link:level:12=vs=0d0msrkvms0h790d046iedied1qov8dmq7i000005c8p3sg=", "puzzle", [23_455, 19, 1700]),
        ("link:rush=vs=0d0msrn0qg1g00000000000000000000000g0081064upqlj0am02rtv=", "rush", [60_000, 0, 0]),
        (
            "slide:3x3:5,6,4,0,3,8,1,2,7=vs=0d0msrkk6sbg0000000006105sg4asds040g6000ncv2tbg=",
            "speed",
            [7060, 23, 0],
        ),
        ("guard:feast:1=vs=0d0msrkm9403o000000000000000001c000g20c9tjlb64h4b82gk=", "guard", [9366, 0, 60]),
    ] {
        let view = Player::new(Game::Flip).paste(code).unwrap();
        assert_eq!(view["type"], kind);
        assert_has!(view["rival"], {"name": "Ann", "ms": ms, "moves": moves, "score": score});
    }
}
