// The words that the games share, in English.

export default {
  // The BCP 47 tag of this language, for `<html lang>`.
  "language.tag": "en",
  "app.name": "Dim Sum",
  "app.tagline": "Four small games",
  ok: "OK",
  cancel: "Cancel",
  close: "Close",
  back: "Back",
  home: "Home",
  play: "Play",
  share: "Share",
  stars: "{n} {n|star|stars}",
  "stars.of3": "{n} of 3 stars",
  "stepper.less": "{name}: less",
  "stepper.more": "{name}: more",

  "home.continue": "Continue",
  "home.begin": "Start playing",
  "home.newRun": "New run",
  "home.dailies": "Dailies",
  "home.streak": "{n}-day streak",
  "daily.done": "Done",
  "daily.underWay": "Resume",
  "daily.play": "Play",
  "daily.best": "Your best",
  "daily.resumeReplay": "Resume replay",

  "round.level": "Level {n}",
  "round.daily": "{date} daily",
  "round.custom": "Custom",
  "round.locked": "{name}, shared",
  "round.code": "Shared deal",

  "replace.title": "Replace your round?",
  "replace.text": "Starting another discards “{name}”. Your stars and records stay.",
  "replace.firstTry": "“{name}” will go, and so will your first try ✨.",
  "replace.yes": "Start the new one",

  "menu.underWay": "Under way",
  "menu.pack": "Set of levels",
  "menu.locked": "locked",
  "menu.opensAfter": "Win level {n} of {pack} to open these.",
  "menu.lockedText": "Win a level to open the next three.",
  "menu.onPar": "matched par",

  "custom.title": "Custom board",
  "custom.cols": "Columns",
  "custom.rows": "Rows",
  "custom.limit": "{name}: choose from {least} to {most}.",

  "code.short": "Code",
  "code.title": "Play a code",
  "code.text": "Paste a code or a day’s card from a friend. The whole message will do.",
  "paste.neither": "That is not a photo or a code.",
  "paste.notHere": "That is not a photo. If it is a code, paste it on the home screen.",
  "share.copied": "Copied. Paste it to a friend.",

  "calendar.title": "Calendar",
  "calendar.earlier": "Previous month",
  "calendar.later": "Next month",
  "calendar.today": "Today",
  "calendar.forgiven": "missed, and forgiven",
  "calendar.forgivenKey": "Missed, and forgiven",
  "calendar.won": "{n} of {all} done",
  "calendar.rule":
    "Any one daily keeps your streak, and one missed day in any seven days is forgiven. Mondays are easy, Sundays hard.",

  "records.title": "Records",
  "records.table": "Your tea table",
  "records.nextDish": "{n} more {n|star|stars} for {name}",
  "records.full": "The table is full. Enjoy!",
  "records.dishAt": "{name}, at {n} {n|star|stars}",
  "records.streak": "Streak",
  "records.bestStreak": "Best streak",
  "records.dailies": "Dailies won",
  "records.won": "{n} of {all} won",
  "records.onPar": "{n} at par",
  "records.score": "Best {n}",
  "records.dailiesWon": "{n} won",
  "records.none": "No record yet",
  "runs.place": "No.",
  "runs.date": "Date",
  "records.level": "Level",
  "records.stars": "Stars",

  "settings.title": "Settings",
  "settings.language": "Language",
  "settings.theme": "Theme",
  "settings.system": "System",
  "settings.light": "Light",
  "settings.dark": "Dark",
  "settings.music": "Music",
  "settings.sound": "Sound effects",
  "settings.haptics": "Haptics",
  "settings.hapticsDetail": "On phones",
  "settings.largePrint": "Large print",
  "settings.largePrintDetail": "Bigger words, clearer tiles",
  "largePrint.offer": "Turn on large print",
  "largePrint.decline": "No, thanks",
  "largePrint.on": "Large print is on. Its switch is in Settings.",
  "settings.reducedMotion": "Reduce motion",
  "settings.games": "Games",

  "about.title": "About",
  "about.version": "Dim Sum {version}",
  "about.privacy": "Privacy policy",
  "about.licences": "Licences",
  "about.licencesText":
    "Dim Sum’s code and art are under the MIT licence. Each licence below lists the libraries that come under it, on any system. The source of the Rust libraries is on crates.io.",

  // The day's basket and its card, stamps, plates and the album.
  "basket.today": "Today’s basket",
  "basket.of": "{date} basket",
  "basket.short": "Basket",
  "basket.next": "Next: {name}",
  "basket.empty": "One daily from each game, the same for everyone. All four give the day a stamp.",
  "basket.part": "{n} of {all} in the basket. All four give the day a stamp.",
  "basket.full": "A full basket! The day has its stamp.",
  "basket.stamped": "A full basket!",
  "basket.early": "This day counts once it has come.",
  "daily.firstTry": "First try, no help",

  "card.title": "The day’s card",
  "card.share": "Share the day",
  "card.early": "That card is for {date}, which has not begun here yet. Paste it again then.",

  "plate.blue": "Blue plate",
  "plate.gold": "Gold plate",
  "plate.earned": "For {n} days",
  "plate.waiting": "{won} of {n} days",
  "plate.new": "{name}: {n} days!",
  "month.stamps": "{n} {n|stamp|stamps}",
  "month.stampsFor": "For all four",
  "calendar.stamped": "stamped",
  "calendar.plateRule":
    "All four give the day a stamp. Any one counts the day towards its month’s plates, whenever it is played.",

  "records.bests": "Your bests",
  "records.firstTries": "{n} at the first try",
  "records.allMonths": "In all months: {stamps} {stamps|stamp|stamps} and {plates} {plates|plate|plates}",
  "album.title": "Album",
  "album.count": "{n} of {all} pictures",
  "album.rule": "Each picture that you solve in {name} is kept here.",

  // The How to play sheet and its lessons.
  "help.title": "How to play",
  "help.short": "Rules",
  "help.game": "Game",
  "help.keys":
    "Z undoes and Y redoes. H gives a hint, M shows its taps and X puts it away. Esc pauses. On a large board, + and − zoom, and Shift with an arrow pans.",

  "lesson.try": "Try it: {name}",
  "lesson.again": "Once more",
  "lesson.done": "Got it",

  // What is said while a puzzle is played.
  "tool.pause": "Pause",
  "tool.undo": "Undo",
  "tool.redo": "Redo",
  "tool.hint": "Hint",
  "tool.showMe": "Show me",
  "tool.shortest": "Shortest",
  "tool.lesson": "Lesson",
  "tool.putAway": "Put the hint away",

  "figure.moves": "Moves",
  "figure.par": "Par",
  "figure.bestKnown": "Best known",
  "figure.score": "Score",
  "figure.time": "Time",
  "goal.moves": "in {n} {n|move|moves}",
  "goal.mark": "before the mark",
  "goal.bar": "before time’s up",
  "goal.noShuffle": "with no shuffle",
  "lost.time": "past the mark",
  "lost.overtime": "out of time",
  "lost.shuffle": "shuffled",
  "lost.help": "with help",
  "play.zoom": "Pinch or scroll to zoom.",
  "rules.new": "New here",

  "pause.title": "Paused",
  "pause.resume": "Resume",
  "pause.restart": "Restart",
  "pause.levels": "Levels",
  "restart.title": "Start again?",
  "restart.capped": "Your moves go, and you can earn 3 stars again.",

  "capped.text":
    "Help has capped this attempt at two stars. Starting afresh discards its moves, and can earn three.",
  "capped.fresh": "Start afresh",

  "cost.star": "{name} costs a star.",
  "cost.firstTry": "{name} ends your first try ✨.",
  "cost.both": "{name} costs a star, and your first try ✨.",
  "cost.showMe": "Show the taps?",
  "advice.winnable": "You can still win this.",
  "hint.offer": "Stuck? Hints are free.",
  "hint.thinking": "Thinking…",
  "hint.lost": "No way to win from here",
  "hint.notFound": "No way found from here",
  "hint.exactly": "{n} {n|move|moves} to go.",
  "hint.atMost": "{n} {n|move|moves} to go, at most.",

  "win.onBestKnown": "As good as the best known!",
  "win.beatBestKnown": "Better than the best known!",
  "win.parMark": "A crown!",
  "win.toast": "{name} done",
  "win.replay": "Replay",
  "win.next": "Next",
  "win.another": "Another",
  "result.newBest": "A new best!",
  "result.best": "Your best:",
  "result.moves": "{n} {n|move|moves}",
  "result.points": "{n} {n|point|points}",
  "result.locked": "Still locked, so no stars are kept.",
  "solved.title": "Already solved",
  "solved.note": "So there are no stars to earn.",
  "loss.title": "Round over",
  "loss.again": "Try again",

  "best.see": "See the best way",
  "best.title": "The best way",
  "best.titleKnown": "The best known way",
  "best.count": "Move {n} of {all}",
  "best.close": "Close",
  "best.back": "Back",
  "best.step": "Step",
  "best.play": "Play",

  "board.name": "Board, {cols} columns by {rows} rows",
  "board.unread": "Read on from row {row}",
  "board.place": "row {row}, column {col}",
  "board.empty": "Empty",
  "board.selected": "selected",
  "board.marked": "suggested",
  "board.advised": "marked",
  "say.marked": "Marked: {places}.",
  "say.taps": "Tap: {places}.",
  "say.undone": "Undone.",
  "say.restarted": "Restarted.",
  "say.hint": "Hint: {places}.",
  "say.hurry": "Ten seconds left.",

  // A heading is chosen from those of one list, which a bar divides.
  "praise.1": "Finished!|Got there!|Seen through!",
  "praise.2": "Nicely done!|Tasty work!|Well played!|A good helping!",
  "praise.3":
    "Delicious!|Piping hot!|Done to a turn!|Not a crumb left!|Chef’s special!|Fresh and fine!|Second helpings?",
  "praise.par": "Right on par!|Not a move wasted!|The shortest way!",
  "next.moves": "{stars} stars: win in {n} {n|move|moves}.",
  "next.time": "3 stars: win in {time}.",
  "next.bar": "2 stars: win before time’s up.",
  "next.shuffle": "3 stars: win with no shuffle.",
  "unaided.moves": "{stars} stars: win in {n} {n|move|moves}, with only free hints.",
  "unaided.time": "3 stars: win in {time}, with only free hints.",
  "unaided.shuffle": "3 stars: win with only free hints.",

  "result.seconds": "{n} s",
  "gain.score": "Up {n} {n|point|points}",
  "gain.moves": "{n} {n|move|moves} fewer",
  "gain.time": "{time} faster",
  "gain.stars": "{n} more {n|star|stars}",
  "result.picture": "New in your album",
  "result.starsOf": "{n} of {all} stars",
  "result.allLevels": "All {n} levels",
  "result.last": "Last result",
  "result.served": "Now serving: {name}",
  "result.nextDish": "{n} more {n|star|stars} for {name}",

  "dishLine.tea": "Tap two fingers on the table to thank whoever pours.",
  "dishLine.har-gow": "A skin so thin that the prawn blushes through.",
  "dishLine.siu-mai": "It wears its collar open, to show off the roe.",
  "dishLine.char-siu-bao": "Steamed until it bursts out laughing.",
  "dishLine.egg-tart": "Small suns, which leave crumbs as evidence.",
  "dishLine.spring-roll": "The whole table hears who took the first.",
  "dishLine.rice-roll": "Smooth as silk, and a test for any chopsticks.",
  "dishLine.turnip-cake": "Crisp outside, soft within, and lucky all year.",
  "dishLine.sesame-ball": "Mostly air, and nobody has ever complained.",
  "dishLine.lotus-rice": "Unwrap it slowly. It smells of summer ponds.",
  "dishLine.soup-dumpling": "There is soup inside. The hasty learn that once.",
  "dishLine.mango-pudding": "The last dish, still wobbling. Your table is full!",

  "pack.classic": "Classic",

  "dish.tea": "Jasmine tea",
  "dish.har-gow": "Har gow",
  "dish.siu-mai": "Siu mai",
  "dish.char-siu-bao": "Char siu bao",
  "dish.egg-tart": "Egg tarts",
  "dish.spring-roll": "Spring rolls",
  "dish.rice-roll": "Rice rolls",
  "dish.turnip-cake": "Turnip cake",
  "dish.sesame-ball": "Sesame balls",
  "dish.lotus-rice": "Lotus rice",
  "dish.soup-dumpling": "Soup dumplings",
  "dish.mango-pudding": "Mango pudding",

  // Backups, restores, and notices about saves: what happened, and what to do about it.
  "backup.title": "Your progress",
  "backup.text": "Everything stays on this device. To change phones, keep it all in one file, photos too.",
  "backup.save": "Back up",
  "backup.saved": "Backed up.",
  "backup.failed": "No backup was made",
  "backup.noFolder": "That folder is not there any more. Plug its drive back in, or choose another folder.",
  "backup.notAllowed": "Dim Sum may not write there. Choose another folder.",
  "backup.full": "There is no room there. Free some space, or choose another place.",
  "backup.saveNewer":
    "The save for {name} comes from a newer Dim Sum, so a backup would lack it. Update the app, then back up. Your earlier backup is untouched.",
  "backup.saveUnreadable":
    "The save for {name} could not be read, so a backup would lack it. Close Dim Sum, open it again, then back up. Your earlier backup is untouched.",

  "backup.restore": "Restore",
  "backup.restored": "Restored. The better record of each level was kept.",
  "backup.restoredInPart": "Restored, but not all of it",
  "backup.restoredUnsaved": "Restored, but not saved",
  "backup.clashTitle": "{name}: keep which round?",
  "backup.clashText":
    "There is room for only one of these. Stars and records are merged either way. Closing this keeps this device’s rounds, and restores the rest.",
  "backup.ours": "Keep this device’s",
  "backup.theirs": "Take the backup’s",
  "found.clashText":
    "Another round turned up in your saves, and there is room for only one. Your stars are safe either way.",
  "found.ours": "Keep the latest",
  "found.theirs": "Take the one found",
  "backup.moves": "{n} {n|move|moves} made",

  "leftOut.missing": "The backup has nothing for {name}, which stays as it was.",
  "leftOut.damaged": "{name} is damaged in the backup, and stays as it was. Try another backup.",
  "leftOut.damagedRecords":
    "{n} {n|record|records} of {name} {n|is|are} damaged in the backup. Try another backup.",
  "leftOut.damagedRounds":
    "{n} unfinished {n|round|rounds} of {name} {n|is|are} damaged in the backup. Start {n|it|them} again.",
  "leftOut.damagedSettings": "{n} {n|setting|settings} in the backup could not be used. Check your settings.",
  "leftOut.damagedPhotos":
    "{n} {n|photo is|photos are} damaged in the backup. Add {n|it|them} again from the {n|original|originals}.",
  "leftOut.photosNoRoom":
    "{n} {n|photo|photos} did not fit. Delete {n} of yours in {name}, then restore again.",
  "leftOut.photosNotSaved":
    "{n} {n|photo|photos} could not be saved. Check that there is free space, then restore again.",
  "leftOut.newer":
    "{name} will not be kept, because its save here comes from a newer Dim Sum. Update the app, then restore again.",
  "leftOut.notSaved":
    "{name} could not be saved. Free some space while Dim Sum is open, or restore again later.",

  "notice.title": "About your progress",
  "notice.recovered":
    "The save for {name} was damaged or could not be read, so its second copy was used. Your last move there may be missing.",
  "notice.reset":
    "The save for {name} was damaged and had no good copy, so it starts afresh. Nothing else is affected. If you have a backup, restore it.",
  "notice.roundLost":
    "Your place in a round of {name} was damaged and could not be kept. Your stars and records are safe.",
  "notice.recordsLost":
    "Records of {name} were damaged and had no good copy. If you have a backup, restoring it brings them back.",
  "notice.settingLost":
    "A saved setting could not be used, and is back at its default. The others were kept.",
  "notice.unreadable":
    "The save for {name} could not be read, and was left as it is. Play on. Once Dim Sum can read it at a launch, it joins what you have played since.",
  "notice.newer":
    "The save for {name} comes from a newer Dim Sum and was left as it is. Update the app to use it. Until then, changes there are not saved.",
  "notice.restoreInterrupted":
    "Dim Sum closed in the middle of a restore, so part of the backup may be missing. Nothing of yours was lost. Restore it again, in the settings.",
  "notice.photosNotBackedUp":
    "Your progress is backed up, but without some photos, which could not be read. Check your photos in {name}, then back up again.",
  "notice.saveFailed":
    "Progress cannot be saved: storage is full, read-only or not answering. Play on. Saving resumes by itself.",
  "notice.savingAgain": "Progress is being saved again.",

  // Each kind of refusal: what went wrong, and what to do about it. A game words the kinds that only it gives.
  "error.badArgument": "That didn’t work, and nothing was changed.",
  "error.unsupported": "This game cannot do that.",
  "error.noRound": "Open a game first.",
  "error.wouldReplace": "Another round is under way.",
  "error.badCell": "That cell is not on the board.",
  "error.badTime": "The clock gave a time that cannot be right.",
  "error.badLevel": "There is no such level.",
  "error.badDate": "That date has no daily. Check the code, or your device’s clock.",
  "error.badSize": "Change the size. A side is 1 to 30 cells in Link, 2 to 8 in Slide and 1 to 60 in Flip.",

  "error.codeTooLong": "That is too much text. Paste just the code.",
  "error.codeMissing":
    "There is no code in that text. It is the last line of a shared result or card, so copy all of it.",
  "error.codeWrongGame": "That code is for another game.",
  "error.codeShort": "The code is cut short. Copy all of it.",
  "error.codeExtra":
    "The code has more cells than its board. Copy it again, with a space before any words after it.",
  "error.codeBadCell": "The code has a cell that cannot be on its board. Copy it again.",
  "error.codeUnsolvable": "That position cannot be solved. Check the code for a slip.",

  "error.saveDamaged": "That save is damaged.",
  "error.saveNewer": "That save comes from a newer Dim Sum. Update the app.",
  "error.saveUnreadable": "A save could not be read. Close Dim Sum and open it again.",
  "error.backupWrongFile": "That file is not a Dim Sum backup. Nothing was changed.",
  "error.backupDamaged": "That backup is damaged or incomplete. Nothing was changed. Try copying it again.",
  "error.backupNewer": "That backup comes from a newer Dim Sum. Update the app, then restore it.",
  "error.backupTooLarge": "That file is too large to be a backup. Nothing was changed.",

  "error.disk":
    "That could not be read or written. Check that the file is still there and that there is free space.",
  "error.internal": "Something went wrong on our side. Your progress is safe.",

  // The privacy policy. docs/privacy.md has the same text for the stores, and a test keeps the two alike.
  "privacy.collected":
    "Dim Sum collects nothing about you. It has no account, ads, analytics or tracking, and it never connects to the internet.",
  "privacy.kept":
    "Your progress and settings are kept on your device. So is a square of each photo that you pick or take for Slide, without its location or other metadata. If your frame is oblong, that square also holds some of what lies beside it. Dim Sum sees no other photo.",
  "privacy.shared":
    "A backup holds your progress, settings and photos. It is not encrypted, and goes only where you save it. A result that you share goes only to the clipboard, or to the app that you choose. Dim Sum reads the clipboard only when you paste.",
  "privacy.system":
    "Your system may include Dim Sum’s data in its own backups, or move it to your next device, as you have set it to. The makers of Dim Sum receive none of it.",
  "privacy.deleting":
    "You can delete a photo where you choose Slide’s picture. On a phone, uninstalling Dim Sum deletes all that it keeps there. On a computer, delete its data folder too, which is named games.dimsum.play.",
  "privacy.contact":
    "Dim Sum is published by {name}. For help, or with a question about privacy, write to {email}.",
};
