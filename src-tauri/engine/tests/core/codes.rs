//! Codes, as chats and keyboards deliver them.

use dimsum_engine::{ErrorKind, Game};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{Error, PUZZLES, assert_has};

const CODES: [&str; 3] =
    ["link:4x2:split-rows:ab.#ab.#", "slide:4x3:1,2,3,4,5,6,7,8,9,10,0,11", "flip:3x2:010111"];

impl Player {
    /// Starts whichever game the text names.
    pub fn paste(&mut self, text: &str) -> Result<Value, Error> {
        let answer = self.engine.start(None, &serde_json::from_value(json!({"code": text})).unwrap())?;
        Ok(json!(self.engine.finish(answer)?))
    }
}

pub fn full_width(code: &str) -> String {
    code.chars().map(|char| char::from_u32(char as u32 + 0xfee0).unwrap()).collect()
}

pub fn between_characters(code: &str, filler: &str) -> String {
    code.chars().flat_map(|char| [char].into_iter().chain(filler.chars())).collect()
}

#[test]
fn a_code_survives_chats_and_keyboards() {
    for code in CODES {
        let fillers =
            [" ", "\r\n", "\u{3000}", "\u{a0}", "\u{200b}", "\u{200e}", "\u{ad}", "\u{feff}", "\u{2060}"];
        let dressed = [
            code.to_uppercase(),
            full_width(code),
            full_width(&code.to_uppercase()),
            code.replace(':', "：").replace(',', "，").replace('x', "×"),
            code.replace(',', "、").replace('.', "。").replace('x', "*").replace('-', "–"),
            code.replace('x', "✖\u{fe0f}"),
            code.replace(':', ": ").replace(',', ", "),
            format!("Dim Sum ★★★ 12 moves in 1:05\n{code}\nbeat that"),
            format!("我用了12步：{code}。你试试！"),
            format!("[10:42] link: see \"{code}\" or flip: a coin"),
            format!("`{code}`"),
            format!("{code} 10 points if you win"),
            format!("{code}\n2 of us did it"),
            format!("{code}, then tea"),
            format!("not flip:2x2:0 but {code}"),
        ];
        for text in dressed.into_iter().chain(fillers.map(|filler| between_characters(code, filler))) {
            let view =
                Player::new(Game::Flip).paste(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(view["code"], code, "{text:?}");
        }
    }
}

#[test]
fn a_game_id_of_fifteen_opens_in_slide() {
    for text in ["3x3:1,2,3,4,5,6,7,0,8", "at 10:42, game 7 3x3:1,2,3,4,5,6,7,0,8"] {
        assert_has!(Player::new(Game::Flip).paste(text).unwrap(), {"code": "slide:3x3:1,2,3,4,5,6,7,0,8"});
    }
}

#[test]
fn a_bad_code_is_refused_by_its_cause_and_the_round_in_play_is_kept() {
    use ErrorKind::*;

    let mut player = Player::new(Game::Flip);
    for code in CODES {
        player.paste(code).unwrap();
    }
    let too_long = format!("{:16385}", CODES[2]);
    let causes: [(ErrorKind, &[&str]); 10] = [
        (CodeTooLong, &[&too_long]),
        (CodeMissing, &["", "good morning", "flip", "flip:3:010"]),
        (BadSize, &["flip:0x1:", "flip:61x1:0", "slide:1x2:1,0", "slide:9x9:1", "link:31x2:none:aa"]),
        (BadSize, &["flip:999999999x999999999:0", "slide:65536x65536:0", "link:0x0:none:"]),
        (CodeShort, &["flip:3x2:01011", "flip:3x2:0101 try it", "slide:2x2:1,2,3", "link:4x1:none:aab"]),
        (CodeExtra, &["flip:3x2:0101110", "slide:2x2:1,2,0,3,4", "link:2x1:none:aab"]),
        (CodeBadCell, &["flip:3x2:012111", "slide:2x2:1,2,9,0", "slide:2x2:1,1,2,0", "link:2x1:none:a9"]),
        (CodeBadDrift, &["link:2x1:up:aa", "link:2x1:aa"]),
        (CodeOddKind, &["link:4x1:none:aaab"]),
        (CodeUnsolvable, &["flip:2x1:01", "slide:2x2:2,1,3,0", "3x3:1,2,3,4,5,6,8,7,0"]),
    ];
    for (kind, texts) in causes {
        for text in texts {
            assert_eq!(player.refusal(|player| player.paste(text)), kind, "{text:.40}");
        }
    }
    assert!(player.paste(&too_long[..16384]).is_ok());
}

#[test]
fn a_code_for_another_game_is_refused() {
    for (game, code) in [(Game::Flip, CODES[0]), (Game::Link, "2x2:1,2,0,3"), (Game::Guard, CODES[2])] {
        let refusal = Player::new(game).refusal(|player| player.try_start(json!({"code": code})));
        assert_eq!(refusal, ErrorKind::CodeWrongGame);
    }
}

#[test]
fn any_view_s_code_opens_the_same_deal_again() {
    for game in PUZZLES {
        let mut player = Player::new(game);
        let summary = player.summary();
        let levels = summary["packs"].as_array().unwrap().iter().flat_map(|pack| {
            (1..=pack["levels"].as_u64().unwrap()).map(|level| json!({"level": level, "pack": pack["pack"]}))
        });
        let dailies = (1..=7).map(|day| json!({"daily": format!("2027-02-0{day}")}));
        let customs = [(2, 2), (2, 7), (8, 3), (8, 8)]
            .map(|(cols, rows)| json!({"custom": {"cols": cols, "rows": rows}}));
        for setup in levels.chain(dailies).chain(customs) {
            let deal = player.start(setup);
            let again = player.paste(deal["code"].as_str().unwrap()).unwrap();
            for name in ["game", "cols", "rows", "cells", "covers", "tileSet", "drift", "code"] {
                assert_eq!(again[name], deal[name], "{name} of {}", deal["code"]);
            }
        }
        let code = player.start(json!({"level": 2}))["code"].take();
        assert_has!(player.follow_hint(), {"code": code});
    }
}

fn pasted(text: &str) -> Result<Value, ErrorKind> {
    Player::new(Game::Flip).paste(text).map_err(|error| error.kind())
}

#[test]
fn a_code_survives_quoting_markdown_and_a_web_address() {
    for code in CODES {
        let (head, tail) = code.split_at(code.len() - 3);
        let escaped = code.replace(':', "%3A").replace(',', "%2c").replace('#', "%23");
        for text in [
            format!("Try {code}."),
            format!("Try {head}\n{tail}. It is 10:32."),
            format!("试试 {head}\n{tail}。很难！"),
            format!("> Look:\r\n> {head}\r\n>> {tail}\r\n"),
            code.replace('#', "\\#").replace('.', "\\.").replace('-', "\\-"),
            format!("https://example.com/?code={escaped}&from=chat"),
        ] {
            assert_eq!(pasted(&text).map(|mut view| view["code"].take()), Ok(json!(code)), "{text:?}");
        }
    }
    assert_eq!(pasted("flip:3x3:1010101\n10:32 PM"), Err(ErrorKind::CodeShort));
    assert_eq!(pasted("link:2x1:none:aa.."), Err(ErrorKind::CodeExtra));
}

#[test]
fn slide_reads_a_board_as_its_players_write_it() {
    let near = "slide:3x3:1,2,3,4,5,6,7,0,8";
    for (text, code) in [
        ("1 2 3/4 5 6/7 0 8", near),
        ("1 2 3\n4 5 6\n7 0 8\n", near),
        ("\u{feff}1\t2\t3\r\n4\t5\t6\r\n7\t0\t8", near),
        ("[1, 2, 3, 4, 5, 6, 7, 0, 8]", near),
        ("[[1,2,3],\n [4,5,6],\n [7,0,8]]", near),
        ("10:32 Try board:1 2 3 / 4 5 6 / 7 0 8 in 1 move", near),
        ("试试：１ ２ ３／４ ５ ６／７ ０ ８。", near),
        ("8 6 7 2 5 4 3 0 1", "slide:3x3:8,6,7,2,5,4,3,0,1"),
        ("1 2 3 4/5 6 0 7", "slide:4x2:1,2,3,4,5,6,0,7"),
        ("1 2 3/4 5 6/7 0 8 or flip:2x1:00", "flip:2x1:00"),
    ] {
        assert_eq!(pasted(text).map(|mut view| view["code"].take()), Ok(json!(code)), "{text:?}");
    }
    assert_eq!(pasted("1 2 3/4 5 6/8 7 0"), Err(ErrorKind::CodeUnsolvable));
    assert_eq!(pasted("1 2 3/4 5 6/7 7 0"), Err(ErrorKind::CodeBadCell));
    for text in ["call 020 7946 0 958", "1 2 3 4", "1 2 0", "1/2/0/3/27", "3x3:d074191345d1644c17058,938"] {
        assert_eq!(pasted(text), Err(ErrorKind::CodeMissing), "{text}");
    }
}

#[test]
fn a_daily_s_short_code_opens_it_as_the_daily() {
    for game in crate::GAMES {
        let shared = Player::playing(game, json!({"daily": "2027-01-31"})).look();
        assert_has!(shared, {"shareCode": format!("{}:daily:2027-01-31", shared["game"].as_str().unwrap())});
        let text = format!("Dim Sum ⭐⭐ {}\n10:32", shared["shareCode"].as_str().unwrap().to_uppercase());
        assert_has!(pasted(&text).unwrap(), {"game": game, "daily": "2027-01-31"});
    }
    let mut player = Player::new(Game::Flip);
    player.win_unaided(json!({"code": "flip:daily:2027-01-\n04"}));
    assert_has!(player.summary()["dailies"], {"won": 1});
    for text in ["flip:daily:2027-02-30", "flip:daily:2027-01-3", "flip:daily:2027-01-311"] {
        assert_eq!(pasted(text), Err(ErrorKind::BadDate), "{text}");
    }
}

#[test]
fn a_locked_level_s_short_code_opens_a_round_that_earns_no_record() {
    let mut player = Player::new(Game::Flip);
    let level = Player::playing(Game::Flip, json!({"level": 12, "pack": "puzzles"})).look();
    assert_has!(level, {"shareCode": "flip:puzzles:12", "locked": false});
    let won = player.win_unaided(json!({"code": "flip:puzzles:12 3 stars"}));
    assert_has!(won, {"code": level["code"], "level": 12, "locked": true, "next": null, "best": null});
    assert_has!(won["earned"], {"recorded": false});
    assert_has!(player.relaunched().summary(), {"stars": 0, "pack": "classic", "level": 1});

    assert_has!(player.win_unaided(json!({"code": "flip:level:3"})), {"locked": false, "next": 4});
    assert_has!(player.summary(), {"stars": 3});
    assert_eq!(pasted("link:level:101"), Err(ErrorKind::BadLevel));
    assert_eq!(pasted("link:puzzles:1"), Err(ErrorKind::BadLevel));
}

#[test]
fn a_date_that_is_cut_short_is_not_completed_by_a_time() {
    assert_eq!(pasted("flip:daily:2027-01-\n10:32 PM"), Err(ErrorKind::BadDate));
    assert_eq!(pasted("flip:daily:2027-01-1 1:05"), Err(ErrorKind::BadDate));
    assert_eq!(pasted("flip:level:\n10:32"), Err(ErrorKind::CodeMissing));
}
