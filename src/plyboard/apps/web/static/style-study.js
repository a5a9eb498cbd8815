// The look of the move list, its steps and a record's tags.

import { ADVICE } from "./study-style-advice.js";

const LIST = `
.good {
  --tone: light-dark(#1f7a3d, #6fd39a);
}
.interesting {
  --tone: light-dark(#a03aa8, #e39be9);
}
.inaccuracy {
  --tone: light-dark(#1c6fb3, #6cbcf2);
}
.mistake {
  --tone: light-dark(#a86400, #f0b04c);
}
.blunder {
  --tone: light-dark(#c62b25, #ff8a82);
}

.list-frame {
  position: relative;
  flex: 1;
  min-height: 0;
}
.list {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
  overflow-anchor: none;
  font-size: 14px;
}
/* The last moves can be scrolled clear of the note that may lie over them. */
.list-frame:has(> .line-note:not([hidden])) .list {
  padding-bottom: 64px;
}
:is(.list, .findings .line) button {
  min-height: 0;
  padding: 3px 6px;
  color: var(--tone, inherit);
  text-align: start;
  background: none;
  border: 0;
  border-radius: 5px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}
@media (hover: hover) {
  :is(.list, .findings .line) button:hover {
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
}
:is(.list, .findings .line) button[aria-current] {
  color: var(--on-accent);
  background: var(--tone, var(--accent));
}
.list .number {
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  color: var(--soft);
}
.list .roll {
  --tone: var(--soft);
  font-weight: 650;
}
.list .unplayable {
  --tone: var(--soft);
  font-style: italic;
}

.turns {
  display: grid;
  grid-template-columns: 36px repeat(var(--players), minmax(0, 1fr));
}
.turns > .number {
  padding-top: 5px;
  text-align: center;
  background: var(--tint);
}
.turns .turn {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  align-items: baseline;
  padding: 1px 2px;
}
.turns .turn > button:last-child {
  flex: 1 1 auto;
}
.turns .turn > .roll + button {
  flex: 1 1 60%;
}
.turns + .turns:has(button + button) {
  box-shadow: inset 0 1px var(--tint);
}
.turns .skipped {
  padding: 4px 8px;
  color: var(--soft);
  opacity: .6;
}
.counts-each-move .skipped {
  padding-left: 38px;
}
.list[data-players="4"] .turn > button {
  padding-inline: 3px;
  font-size: 13px;
}
.counts-each-move .turns {
  grid-template-columns: repeat(var(--players), minmax(0, 1fr));
}
.counts-each-move[data-players="1"] .turns {
  display: flex;
  flex-wrap: wrap;
}
.counts-each-move[data-players="1"] .turn {
  /* Long moves get half a row each, so that they stay in columns. */
  min-width: 50%;
}
.counts-each-move .turn {
  flex-wrap: nowrap;
}
.counts-each-move .turn > .number {
  flex: 0 0 30px;
  padding-right: 4px;
  text-align: end;
}

.list > :is(.comment, .fault, .verdict, .variation) {
  background: color-mix(in srgb, var(--tint) 60%, transparent);
}
.list > :is(.comment, .fault) {
  padding: 5px 10px;
}
.list :is(.comment, .fault) {
  font-size: 13.5px;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.list .aside {
  padding: 1px 4px;
  color: var(--soft);
}
.list :is(.round, .ending) {
  padding: 5px 10px;
  font-weight: 650;
  text-align: center;
  background: var(--tint);
  border-block: 1px solid var(--rule);
}
.list .ending {
  font-weight: 400;
  font-style: italic;
  background: none;
  border-bottom: 0;
}
.list .verdict {
  padding: 1px 10px;
  font-size: 13px;
  color: var(--tone);
}
.verdict button {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

/* A variation has a rail for each level that it lies deep, and a tick where it begins. */
.list > .variation {
  --depth: 1;
  --indent: calc(var(--depth) * 12px);
  position: relative;
  padding: 1px 6px 1px calc(var(--indent) + 8px);
  font-size: 13.5px;
}
.variation::before {
  content: "";
  position: absolute;
  inset: 0 auto 0 10px;
  width: var(--indent);
  background: repeating-linear-gradient(90deg, var(--rule) 0 2px, transparent 0 12px);
}
.variation.opens::after {
  content: "";
  position: absolute;
  top: 12px;
  left: calc(var(--indent) - 2px);
  width: 9px;
  height: 2px;
  background: var(--soft);
  opacity: .6;
}
.list > [data-depth="2"] {
  --depth: 2;
}
.list > [data-depth="3"] {
  --depth: 3;
}
.list > [data-depth="4"] {
  --depth: 4;
}
.list > [data-depth="5"] {
  --depth: 5;
}
.list > [data-depth="6"] {
  --depth: 6;
}
.variation .move {
  display: inline-flex;
  align-items: baseline;
  max-width: 100%;
}
.variation .move > .number {
  padding-left: 3px;
}
.variation .move > button {
  padding: 2px 3px;
  font-weight: 550;
}
.variation :is(.comment, .fault) {
  margin-inline: 3px;
}
.variation .long {
  display: block;
}
.variation .comment {
  color: var(--soft);
}

.line-note {
  position: absolute;
  inset: auto 6px 6px;
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 4px 4px 4px 10px;
  font-size: 13px;
  line-height: 1.25;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: 8px;
  box-shadow: 0 2px 10px #0003;
}
.line-note span {
  flex: 1;
}
.line-note button {
  min-height: 32px;
  padding: 2px 8px;
}

.row.stepper {
  flex: none;
  gap: 0;
  height: 40px;
  border-top: 1px solid var(--rule);
}
.stepper > button {
  flex: 3 1 0;
  background: none;
  border: 0;
  border-radius: 0;
  outline-offset: -2px;
}
.stepper > :nth-child(n + 5) {
  flex-grow: 2;
  padding: 0;
}
.stepper > :nth-child(5) {
  border-left: 1px solid var(--rule);
}
.stepper > button:disabled {
  opacity: 1;
}
.stepper > :is(:disabled, [aria-disabled]) {
  color: color-mix(in srgb, var(--ink) 30%, transparent);
  cursor: default;
}
@media (hover: hover) {
  .stepper > :hover:not(:disabled, [aria-disabled]) {
    background: var(--tint);
  }
}

.tags {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 2px 16px;
  margin: 12px 0 0;
  font-size: 14px;
}
.tags dt {
  color: var(--soft);
}
.tags dd {
  margin: 0;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.warnings {
  margin-top: 12px;
  font-size: 14px;
  overflow-wrap: anywhere;
}
.warnings ul {
  margin: 4px 0 0;
  padding-left: 20px;
}
@media (pointer: coarse) {
  .list .turn > button, .variation .move > button {
    padding-block: 6px;
  }
  .turns > .number {
    padding-top: 8px;
  }
}
`;

export const STUDY = LIST + ADVICE;
