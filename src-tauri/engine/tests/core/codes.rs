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
        let answer = self.engine.start(None, serde_json::from_value(json!({"code": text})).unwrap())?;
        Ok(json!(self.engine.finish(answer)?))
    }
}

fn full_width(code: &str) -> String {
    code.chars().map(|char| char::from_u32(char as u32 + 0xfee0).unwrap()).collect()
}

fn between_characters(code: &str, filler: &str) -> String {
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
            for name in ["game", "cols", "rows", "cells", "drift", "code"] {
                assert_eq!(again[name], deal[name], "{name} of {}", deal["code"]);
            }
        }
        let code = player.start(json!({"level": 2}))["code"].take();
        assert_has!(player.follow_hint(), {"code": code});
    }
}
