// The words of a club night's standings, scorecards and podium.

export default {};
