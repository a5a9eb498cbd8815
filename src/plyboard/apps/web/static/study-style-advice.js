// The look of the analysis and the review.

export const ADVICE = `
.table:has(> .play > .chance-bar:not([hidden])) {
  --bar-width: 20px;
}
.chance-bar {
  position: relative;
  display: flex;
  align-items: end;
  width: 14px;
  margin-right: 6px;
  overflow: hidden;
  background: var(--tint);
  border: 1px solid var(--soft);
  border-radius: 5px;
}
.chance-bar > div {
  width: 100%;
  height: 50%;
}
.chance-bar::after {
  content: "";
  position: absolute;
  inset: calc(50% - 1px) 0;
  background: #d6803a;
}
.chance-bar.is-unknown {
  opacity: .3;
}
.chance-bar.is-off {
  visibility: hidden;
}
@media (prefers-reduced-motion: no-preference) {
  .chance-bar {
    transition: opacity .3s;
  }
  .chance-bar > div {
    transition: height .4s;
  }
  [role=switch] i::after {
    transition: translate .15s;
  }
}

/* A low board would leave the list no room under the lines. */
.table > .side:has(.findings) {
  min-height: 620px;
}
.analysis {
  flex: none;
  border-bottom: 1px solid var(--rule);
}
.analysis-head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 4px;
  height: 38px;
  padding-inline: 4px;
  font-size: 14px;
  white-space: nowrap;
}
.analysis-head > :is(button, select) {
  min-height: 30px;
  padding: 2px 6px;
}
.analysis-head select {
  flex: 0 1 auto;
  min-width: 0;
  margin-left: auto;
  text-overflow: ellipsis;
}
.analysis-head [data-id=review] {
  flex: 0 0 96px;
  font-variant-numeric: tabular-nums;
}
.analysis-head [aria-disabled] {
  opacity: .4;
  cursor: default;
}
.analysis-head [role=switch] {
  flex: none;
  display: flex;
  align-items: center;
  gap: 8px;
  border: 0;
}
[role=switch] i {
  width: 34px;
  padding: 2px;
  background: color-mix(in srgb, var(--soft) 55%, transparent);
  border-radius: 10px;
}
[role=switch] i::after {
  content: "";
  display: block;
  width: 16px;
  height: 16px;
  background: var(--panel);
  border-radius: 50%;
}
[role=switch][aria-checked=true] i {
  background: var(--accent);
}
[role=switch][aria-checked=true] i::after {
  translate: 14px;
}
.findings {
  height: 100px;
  padding-inline: 10px;
  overflow: hidden auto;
  font-size: 13px;
}
.findings .summary {
  height: 22px;
  overflow: hidden;
  color: var(--soft);
  white-space: nowrap;
  text-overflow: ellipsis;
}
.findings .line {
  display: flex;
  align-items: center;
  gap: 4px;
  height: 25px;
  white-space: nowrap;
}
.findings .rank {
  flex: 0 0 16px;
  font-size: 11px;
  line-height: 16px;
  text-align: center;
  background: var(--tint);
  border-radius: 50%;
}
.findings .line > b {
  flex: 0 0 48px;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.line-moves {
  flex: 1;
  overflow: auto hidden;
  scrollbar-width: none;
  mask: linear-gradient(to left, transparent, #000 10px);
}
.findings .line-moves > button {
  max-width: none;
  padding-inline: 4px;
}

.review {
  margin-top: 12px;
}
.graph {
  position: relative;
  height: 110px;
  background: var(--tint);
  border-radius: 6px;
  box-shadow: 0 0 0 1px var(--rule);
  cursor: pointer;
}
.graph :is(.plot, svg) {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: inherit;
}
.graph path {
  vector-effect: non-scaling-stroke;
}
.graph .curve {
  fill: none;
  stroke-width: 2;
  stroke-linejoin: round;
}
.graph .curve:not([stroke]) {
  stroke: #8a8378;
}
.graph .even {
  stroke: #8a8378;
  stroke-dasharray: 3 4;
}
.graph i {
  position: absolute;
  width: 10px;
  height: 10px;
  margin: -5px;
  background: var(--tone);
  border: 1.5px solid var(--panel);
  border-radius: 50%;
}
.graph .cursor {
  position: absolute;
  inset-block: -3px;
  width: 3px;
  margin-left: -1.5px;
  background: var(--accent);
  border-radius: 2px;
}
.totals {
  width: 100%;
  margin-top: 8px;
  font-size: 14px;
  text-align: center;
  border-collapse: collapse;
}
.totals [scope=col] {
  font-size: 12px;
  font-weight: 400;
  color: var(--tone, var(--soft));
}
.totals [scope=row] {
  text-align: start;
}
.totals tr + tr {
  border-top: 1px solid var(--rule);
}
.totals td {
  font-weight: 650;
}
.totals button {
  width: 100%;
  min-height: 32px;
  padding: 2px;
  color: var(--tone);
  background: none;
  border-color: transparent;
}
.review-note {
  font-size: 13px;
}
.review-note:not(.error) {
  color: var(--soft);
}

:host([controls=off]) .chance-bar {
  display: none;
}
:host([controls=off]) .table:has(> .play > .chance-bar) {
  --bar-width: 0px;
}
@container (min-width: 701px) {
  .table > .below {
    margin-left: calc(var(--bar-width) - var(--outset));
  }
}
/* On a phone the bar lies in the margin, and takes nothing from the board. */
@container (max-width: 700px) {
  .chance-bar {
    width: 9px;
    margin-inline: -11px 2px;
  }
  .side > .reading:has(.findings) {
    height: 380px;
  }
  .is-record .stepper {
    order: -1;
    border-top: 0;
    border-bottom: 1px solid var(--rule);
  }
}
`;
