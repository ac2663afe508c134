use super::{board, small_board};
use crate::basics::error::ErrorKind;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::link::board::Board;
use crate::games::link::drift::Drift;
use strum::VariantArray;

#[test]
fn a_code_spells_kinds_gaps_and_stones() {
    assert_eq!(board("5x2:down:az03. az03#").grid(), [1, 26, 27, 30, 0, 1, 26, 27, 30, -1]);
}

#[test]
fn a_code_holds_the_whole_position() {
    let mut rng = seeded(1);
    for _ in 0..100 {
        let board = small_board(Size::new(30, 30), 30, &mut rng);
        assert_eq!(Board::try_from(board.code()), Ok(board));
    }
}

#[test]
fn a_drift_has_one_name_in_codes_setups_and_the_page_s_types() {
    let declared = <Drift as ts_rs::TS>::inline(&ts_rs::Config::new());
    for &drift in Drift::VARIANTS {
        assert_eq!(drift.name().parse(), Ok(drift));
        assert!(declared.contains(&format!("{:?}", drift.name())), "{declared}");
    }
}

#[test]
fn a_code_survives_a_chat() {
    for text in [
        "Try this link: LINK:4X2:Split-Rows:AB.#AB.# and tell me",
        "试试 ｌｉｎｋ：４×２：split‑rows：ａｂ。＃\nab\u{200b}.#。",
        "link : 4 x 2 : split - rows : a b . # a b . #",
    ] {
        assert_eq!(
            Board::try_from(text.to_owned()).unwrap().code(),
            "link:4x2:split-rows:ab.#ab.#",
            "{text}"
        );
    }
}

#[test]
fn a_bad_code_is_refused_by_its_cause() {
    for (code, kind) in [
        ("link:1x1:none:.", ErrorKind::BadSize),
        ("link:0x4:none:", ErrorKind::BadSize),
        ("link:31x2:none:aa", ErrorKind::BadSize),
        ("link:999999999x999999999:none:aa", ErrorKind::BadSize),
        ("link:2x1:aa", ErrorKind::CodeBadDrift),
        ("link:2x1:downward:aa", ErrorKind::CodeBadDrift),
        ("link:2x2:none:aab", ErrorKind::CodeShort),
        ("link:2x1:none:aab", ErrorKind::CodeExtra),
        ("link:2x1:none:44", ErrorKind::CodeBadCell),
        ("link:2x2:none:aaab", ErrorKind::CodeOddKind),
    ] {
        assert_eq!(Board::try_from(code.to_owned()).unwrap_err().kind(), kind, "{code}");
    }
}
