// The values of an analysis, as the players of each game quote them.

/** @import { Translator } from "./strings.js" */
/** @import { Analysis, Line } from "./study-types.js" */

const DECIMALS = { centipawns: 2, points: 1, equity: 3 };

/**
 * Whose values are shown. Between two it is the first player, so that no sign flips with each move.
 * Equity is always quoted for the player who decides.
 * @param {Analysis} analysis
 * @param {string[]} players
 */
export function viewpoint({ unit, player }, players) {
  return players.length === 2 && unit !== "equity" ? players[0] : player;
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * Such as "+0.35" or "#3". Without a score it is the chance, and without that it is empty.
 * @param {Line} line
 * @param {Analysis} analysis
 * @param {string[]} players
 */
export function scoreText({ score, wins_in, chance }, analysis, players) {
  const { unit, player } = analysis;
  const sign = viewpoint(analysis, players) === player ? 1 : -1;
  if (wins_in) return `#${sign * wins_in < 0 ? "−" : ""}${Math.abs(wins_in)}`;
  if (score === null || unit === null) {
    return chance === null ? "" : percent(sign > 0 ? chance : 1 - chance);
  }
  const value = sign * (unit === "centipawns" ? score / 100 : score);
  const digits = Math.abs(value).toFixed(DECIMALS[unit]);
  if (Number(digits) === 0) return digits;
  return (value < 0 ? "−" : "+") + digits;
}

/**
 * The chance of a player, if the analysis tells it.
 * @param {Analysis | undefined} analysis
 * @param {string} player
 */
export function chanceOf(analysis, player) {
  const chance = analysis?.lines[0]?.chance ?? null;
  return chance === null || analysis?.player === player ? chance : 1 - chance;
}

/**
 * One line on how the game stands.
 * @param {Analysis} analysis
 * @param {string[]} players
 * @param {Translator} t
 */
export function summaryText(analysis, players, t) {
  const { lines, details, depth } = analysis;
  if (lines.length === 0) return t("study-nothing");
  const { score, wins_in } = lines[0];
  const seat = viewpoint(analysis, players);
  const chance = chanceOf(analysis, seat);
  if (chance === null && score === null && !wins_in) return t("study-no-values");
  if ("gammon" in details) return gammonText(analysis, t);
  const parts = [
    chance !== null && `${t.player(seat)} ${percent(chance)}`,
    wins_in && forcedText(analysis.player, wins_in, t),
    "lead" in details && leadText(details.lead, analysis, players, t),
    depth && t("study-depth", { depth }),
  ];
  return parts.filter(Boolean).join(" · ") || t("study-best-moves");
}

/**
 * @param {string} seat
 * @param {number} winsIn
 * @param {Translator} t
 */
function forcedText(seat, winsIn, t) {
  const slots = { player: t.player(seat), count: Math.abs(winsIn) };
  return t(winsIn > 0 ? "study-wins-in" : "study-loses-in", slots);
}

/**
 * @param {number} lead That of the player who is to move.
 * @param {Analysis} analysis
 * @param {string[]} players
 * @param {Translator} t
 */
function leadText(lead, { player }, players, t) {
  const leader = lead >= 0 ? player : (players.find((each) => each !== player) ?? player);
  return t("study-lead", { player: t.player(leader), points: Math.abs(lead).toFixed(1) });
}

/**
 * The chances in this game, and that in the match if it is another.
 * @param {Analysis} analysis
 * @param {Translator} t
 */
function gammonText({ player, details, lines: [{ chance }] }, t) {
  const [win, inMatch] = [percent(details.win), percent(chance ?? details.win)];
  const gammons = { won: percent(details.gammon), lost: percent(details.gammon_loss) };
  const parts = [`${t.player(player)} ${win}`, t("study-gammons", gammons)];
  if (inMatch !== win) parts.push(t("study-in-match", { chance: inMatch }));
  return parts.join(" · ");
}
