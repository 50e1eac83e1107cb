export const DAILY_ENGLISH = {
  /** The first words of the shared text. It can use `{target}`. */
  name: 'Tile Merge',
  /** A label on the result. */
  largestTile: 'Largest tile',
  /** A label on the result. */
  moves: 'Moves',
  /** The badge on a result that beats every other day. */
  newBest: 'New best!',
  /** On the game's title screen, in the bar, and as the calendar's heading. */
  dailyTitle: 'Daily game',
  /** On the game's title screen, and in the shared text before the attempt begins. */
  dailyPitch: 'One deal a day, the same for everyone.',
  /** In the bar, until the attempt is over. */
  dailyRules: 'Your first attempt counts. No undo, no hints.',
  /** In the bar, for a past day. */
  dailyLate: 'Adds nothing to your streak.',
  /** In the bar, for a link from a time zone where tomorrow has begun. */
  dailyAhead: 'Tomorrow’s game. It counts.',
  dailyBadDate: 'There is no daily game for that date. This is today’s.',
  dailyEarly: 'That day has not begun yet. This is today’s game.',
  dailyNotSaved: 'Your streak is not being saved.',
  /** The button on the result, and the badge in the bar during practice. */
  dailyPractice: 'Practice',
  /** The result's heading, and the button that returns to it from practice. */
  dailyResult: 'Your result',
  /** In the bar, during practice. */
  dailyResultIs: 'Your result: {score}',
  /** The button that returns from another day. */
  dailyToday: 'Today’s game',
  /** The countdown after today's attempt. */
  dailyNextDeal: 'Next deal in {time}',
  /** The tooltip of the streak button. */
  dailyOpenCalendar: 'Streak: {streak}. Open the calendar',
  dailyStreak: 'Streak',
  dailyLongestStreak: 'Longest streak',
  dailyDaysPlayed: 'Days played',
  dailyWins: 'Wins',
  /** The caption of the chart in the statistics. */
  dailyLargestTiles: 'Days by largest tile',
  /** A tooltip. */
  dailyPreviousMonth: 'Previous month',
  /** A tooltip. */
  dailyNextMonth: 'Next month',
  /** This and the next two describe the days of the calendar. */
  dailyOnTime: 'Played on the day',
  /** It is also added to the shared text of a late attempt. */
  dailyPlayedLater: 'Played later',
  dailyUnfinished: 'Unfinished',
  /** The tooltip of the dialog's close button. */
  dailyClose: 'Close',
  dailyShare: 'Share',
  /** Describes a day of the calendar. A shared result uses it too, if no last board was stored. */
  dailyScore: 'Score {score}',
  /** In the shared text of a finished attempt. */
  dailyFinal: 'Score {score} · Tile {tile}',
  /** In the shared text of an unfinished attempt. */
  dailySoFar: 'Score {score} so far · Tile {tile}',
  /** Replaces Share once the text has been copied. */
  dailyCopied: 'Copied',
  /** The dialog's heading when the browser refuses to copy. */
  dailyCopyByHand: 'Copy this text to share it:',
};

export type DailyKey = keyof typeof DAILY_ENGLISH;

/** Every text of `<tm-daily>`, shown or spoken. Keys that do not begin with `daily` are the game's. */
export type DailyMessages = { readonly [Key in DailyKey]: string };
