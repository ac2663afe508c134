//! Baskets, months and seasons, the streak that they show, and the usual result.

use std::collections::BTreeSet;

use dimsum_engine::{Engine, ErrorKind, File, Game};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{GAMES, assert_has};

/// A player from the first release, who has won these dailies.
fn having_won(wins: &[(Game, String)]) -> Engine {
    having_records(
        &wins.iter().map(|(game, day)| (*game, day.clone(), json!({"stars": 2}))).collect::<Vec<_>>(),
    )
}

fn having_records(wins: &[(Game, String, Value)]) -> Engine {
    let mut engine = Engine::new(1);
    for game in GAMES {
        let days = wins.iter().filter(|win| win.0 == game).map(|(_, day, best)| (day.clone(), best.clone()));
        let progress = json!({"pack": "classic", "packs": {}, "dailies": days.collect::<Value>()});
        let save = json!({"version": 1, "game": game, "progress": progress, "rounds": []});
        engine.load_whole(File::Game(game), save).unwrap();
    }
    engine
}

fn basket(engine: &Engine, day: &str, today: &str) -> Value {
    json!(engine.basket(day, today).unwrap())
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

const DAY: &str = "2027-03-10";

#[test]
fn each_daily_leads_to_the_next_that_is_waiting() {
    let after = |games: &[Game]| {
        let wins: Vec<_> = games.iter().map(|&game| (game, DAY.to_owned())).collect();
        let basket = basket(&having_won(&wins), DAY, DAY);
        json!([column(&basket["dailies"], "next"), basket["streak"]])
    };
    assert_eq!(after(&[]), json!([["slide", "flip", "guard", "link"], 0]));
    assert_eq!(after(&[Game::Slide, Game::Guard]), json!([["flip", "flip", "link", "link"], 1]));
    assert_eq!(after(&GAMES[..3]), json!([["guard", "guard", "guard", null], 1]));
    assert_eq!(after(&GAMES), json!([[null, null, null, null], 1]));
}

#[test]
fn a_day_after_today_counts_only_when_it_comes() {
    let engine = having_won(&GAMES.map(|game| (game, DAY.to_owned())));
    let early = basket(&engine, DAY, "2027-03-09");
    assert_has!(early, {"future": true, "streak": 0});
    assert_has!(early["season"], {"daysWon": 0});
    assert_eq!(column(&early["dailies"], "next"), json!([null, null, null, null]));
    assert_has!(json!(engine.month(DAY, "2027-03-09").unwrap()), {"daysWon": 0});
    assert_has!(basket(&engine, DAY, DAY), {"future": false, "streak": 1});
}

#[test]
fn a_daily_is_under_way_once_it_has_a_move_and_only_on_its_own_day() {
    let mut player = Player::playing(Game::Flip, json!({"daily": DAY}));
    let under_way = |player: &Player, day| column(&basket(&player.engine, day, DAY)["dailies"], "underWay");
    assert_eq!(under_way(&player, DAY), json!([false, false, false, false]));
    player.tap(0);
    assert_eq!(under_way(&player, DAY), json!([false, false, true, false]));
    assert_eq!(under_way(&player, "2027-03-09"), json!([false, false, false, false]));
}

#[test]
fn wrong_dates_are_refused_and_the_last_month_is_whole() {
    let engine = Engine::new(1);
    for (day, today) in [("2027-02-30", DAY), (DAY, ""), ("1969-12-31", DAY)] {
        assert_eq!(engine.basket(day, today).unwrap_err().kind(), ErrorKind::BadDate);
        assert_eq!(engine.month(day, today).unwrap_err().kind(), ErrorKind::BadDate);
        assert_eq!(engine.season(day, today).unwrap_err().kind(), ErrorKind::BadDate);
        assert_eq!(engine.year(day, today).unwrap_err().kind(), ErrorKind::BadDate);
    }
    assert_eq!(json!(engine.month("9999-12-31", DAY).unwrap())["days"].as_array().unwrap().len(), 31);
}

/// The longest stretch of days before `today` in which no two misses are within a week, counted in days won.
fn streak_by_trying(won: &[bool], today: usize) -> usize {
    let holds = |first: usize| {
        let missed: Vec<usize> = (first..today).filter(|&day| !won[day]).collect();
        won[first] && missed.windows(2).all(|pair| pair[1] - pair[0] >= 7)
    };
    (0..=today).find(|&first| holds(first)).map_or(0, |first| (first..=today).filter(|&day| won[day]).count())
}

/// The twin knows dates only as text, from a list that crosses a new year and a leap day.
#[test]
fn months_seasons_and_streaks_equal_those_counted_from_the_list_of_wins() {
    let months = [("2027-12", 31), ("2028-01", 31), ("2028-02", 29), ("2028-03", 31)];
    let dates: Vec<String> = months
        .iter()
        .flat_map(|&(month, days)| (1..=days).map(move |day| format!("{month}-{day:02}")))
        .collect();
    let term_starts = [
        "2027-12-07",
        "2027-12-22",
        "2028-01-06",
        "2028-01-20",
        "2028-02-04",
        "2028-02-19",
        "2028-03-05",
        "2028-03-20",
    ];
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(16);
    let mut seen = BTreeSet::new();
    for case in 0..60 {
        let mut wins = Vec::new();
        for date in &dates {
            let plays = rng.random_ratio([3, 6, 9][case % 3], 10);
            wins.extend(
                GAMES
                    .into_iter()
                    .filter(|_| plays && rng.random_ratio(2, 3))
                    .map(|game| (game, date.clone())),
            );
        }
        let (engine, at) = (having_won(&wins), rng.random_range(0..dates.len()));
        let today = &dates[at];
        let won_on = |day: &String| -> Vec<Game> {
            wins.iter().filter(|win| win.1 == *day && day <= today).map(|win| win.0).collect()
        };
        let streak =
            streak_by_trying(&dates.iter().map(|day| !won_on(day).is_empty()).collect::<Vec<_>>(), at);

        for (name, _) in months {
            let days: Vec<&String> = dates.iter().filter(|day| day.starts_with(name)).collect();
            let month = json!(engine.month(days[0], today).unwrap());
            assert_eq!(month["daysWon"], days.iter().filter(|day| !won_on(day).is_empty()).count());
            assert_eq!(column(&month["days"], "day"), json!(days));
            assert_eq!(
                column(&month["days"], "won"),
                json!(days.iter().map(|day| won_on(day)).collect::<Vec<_>>())
            );
        }
        for (at, pair) in term_starts.windows(2).enumerate() {
            let days: Vec<&String> =
                dates.iter().filter(|day| (pair[0]..pair[1]).contains(&day.as_str())).collect();
            let (won, missed): (Vec<&String>, Vec<_>) = days.iter().partition(|day| !won_on(day).is_empty());
            let (day, days_won) = (days[rng.random_range(0..days.len())], won.len());
            let (season, term) = (json!(engine.season(day, today).unwrap()), (20 + at) % 24);
            assert_has!(season, {
                "term": term, "from": (days[0]), "to": (days.last()), "daysWon": days_won,
                "served": (days_won >= 5), "gilded": (days_won >= 12),
                "firstMissed": (missed.first().filter(|&&day| day <= today))
            });
            assert_eq!(json!(engine.year(day, today).unwrap())["seasons"][term], season);
            let brings_dish = [5, 12].contains(&days_won) && won_on(day).len() == 1;
            let expected = json!([season, brings_dish, streak, day > today]);
            let basket = basket(&engine, day, today);
            assert_eq!(
                json!([basket["season"], basket["bringsDish"], basket["streak"], basket["future"]]),
                expected
            );
            seen.insert((usize::from(days_won >= 5) + usize::from(days_won >= 12), brings_dish));
        }
    }
    assert_eq!(
        seen.len(),
        5,
        "dishes were waiting, served and gilded, and a win brought each of the last two"
    );
}

#[test]
fn a_year_leads_to_the_nearest_years_with_a_win_and_to_this_one() {
    let engine =
        having_won(&["2020-02-04", "2024-02-03", "2031-05-05"].map(|day| (Game::Flip, day.to_owned())));
    for (day, year, earlier, later) in [
        (DAY, 2027, json!("2024-02-03"), json!(null)),
        ("2024-02-03", 2023, json!("2020-02-04"), json!(DAY)),
        ("2020-02-04", 2020, json!(null), json!("2024-02-03")),
    ] {
        assert_has!(json!(engine.year(day, DAY).unwrap()), {"year": year, "earlier": earlier, "later": later});
    }
}

#[test]
fn the_ends_of_time_break_nothing() {
    let engine = having_won(&[(Game::Flip, "2101-06-01".to_owned())]);
    let first = json!(engine.season("1970-01-01", DAY).unwrap());
    assert_has!(first, {"term": 21, "from": "1969-12-22", "firstMissed": "1970-01-01"});
    assert_has!(json!(engine.year("2100-12-31", "2101-06-01").unwrap()), {"later": null});
    for day in ["2101-06-01", "9999-12-31"] {
        assert_eq!(json!([engine.season(day, day).unwrap()]), json!([engine.year(day, day).unwrap()]));
        assert_has!(basket(&engine, day, day), {"season": null, "bringsDish": false});
    }
}

#[test]
fn the_week_grows_harder() {
    let engine = Engine::new(1);
    let week = (1..=7).map(|day| basket(&engine, &format!("2027-03-0{day}"), DAY)["hardness"].clone());
    assert_eq!(week.collect::<Value>(), json!([1, 1, 2, 2, 2, 3, 3]));
}

#[test]
fn a_month_marks_the_days_that_the_streak_forgave() {
    let wins = [1, 2, 4, 5].map(|day| (Game::Flip, format!("2027-03-0{day}")));
    let month = json!(having_won(&wins).month(DAY, "2027-03-05").unwrap());
    let forgiven: Vec<_> =
        month["days"].as_array().unwrap().iter().filter(|day| day["forgiven"] == true).collect();
    assert_eq!(column(&json!(forgiven), "day"), json!(["2027-03-03"]));
}

#[test]
fn a_dish_is_told_by_the_win_that_brings_it_and_not_by_a_replay() {
    let wins: Vec<_> = (6..=9).map(|day| (Game::Flip, format!("2027-03-0{day}"))).collect();
    let mut player = Player { engine: having_won(&wins), game: Game::Flip };
    player.win_unaided(json!({"daily": DAY}));
    assert_has!(basket(&player.engine, DAY, DAY), {"bringsDish": true});
    for day in [DAY, "2027-03-07"] {
        player.win_unaided(json!({"daily": day}));
        assert_has!(basket(&player.engine, day, DAY), {"bringsDish": false});
    }
}

/// Flip's dailies on the days that are some days before `DAY`, each with its moves.
fn flips(wins: impl IntoIterator<Item = (u64, u32)>) -> Vec<(Game, String, Value)> {
    let date = |ago| (DAY.parse::<chrono::NaiveDate>().unwrap() - chrono::Days::new(ago)).to_string();
    wins.into_iter()
        .map(|(ago, moves)| (Game::Flip, date(ago), json!({"stars": 1, "moves": moves})))
        .collect()
}

#[test]
fn the_usual_is_the_median_of_the_weekday_s_last_eight_wins_once_there_are_three() {
    let usual_after = |wins: &[(u64, u32)]| {
        let mut player = Player { engine: having_records(&flips(wins.iter().copied())), game: Game::Flip };
        player.win_unaided(json!({"daily": DAY}))["earned"]["usual"].clone()
    };
    assert_eq!(usual_after(&[(0, 50), (1, 50), (7, 50), (14, 50)]), Value::Null);
    assert_eq!(
        usual_after(&[(7, 900), (21, 40), (700, 1)]),
        json!({"measure": "moves", "figure": 40, "beaten": true})
    );
    let improving: Vec<_> = (1..=30).map(|week| (7 * week, if week <= 5 { 1 } else { 90 })).collect();
    assert_has!(usual_after(&improving), {"figure": 1, "beaten": false});
}

#[test]
fn a_trend_has_the_last_hundred_wins_and_evens_out_the_week() {
    let trend_of = |days: u64, today| {
        let mut engine = having_records(&flips((0..days).map(|ago| (ago, 10 + ago as u32 % 7))));
        engine.set_today(today).unwrap();
        json!(engine.trophies())["trends"]["flip"].clone()
    };
    assert_eq!(trend_of(7, "2027-03-09"), Value::Null);
    assert_has!(trend_of(7, DAY), {"from": "2027-03-04", "to": DAY, "figures": [16, 15, 14, 13, 12, 11, 10]});
    assert_has!(trend_of(3650, DAY), {"from": "2026-12-01", "to": DAY, "usual": (vec![13; 100])});
}

#[test]
fn tomorrow_s_daily_gives_no_star_or_dish_until_its_day() {
    let mut player = Player::new(Game::Flip);
    let view = player.win_unaided(json!({"code": format!("flip:daily:{DAY}"), "today": "2027-03-09"}));
    assert_has!(view["earned"], {"dishes": [], "toServe": null});
    for (today, won, stars) in [("2027-03-09", 0, 0), (DAY, 1, 3)] {
        player.engine.set_today(today).unwrap();
        let home = json!(player.engine.overview(Some(today)).unwrap());
        assert_has!(home["games"]["flip"]["dailies"], {"won": won, "stars": stars, "firstTry": won});
        assert_has!(json!(player.engine.trophies()), {"stars": stars});
    }
}
