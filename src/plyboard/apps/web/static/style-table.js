// Where the parts of the board stand. Every row of the side column but the move list has a fixed
// height, so that nothing moves under the pointer.

export const TABLE = `
:host {
  display: block;
  box-sizing: border-box;
  min-width: 0;
  max-width: 100%;
  padding: 12px;
  background: var(--paper);
  border-radius: 14px;
  container-type: inline-size;
  /* A container has no width of its own, which a centring flex or grid parent would ask for. */
  contain-intrinsic-inline-size: 1000px;
}
.table {
  --bar-width: 0px;
  /* A page with a margin may have the bar of chances stand in it, so that the picture lines up. */
  --outset: calc(var(--bar-width) * var(--bar-outset, 0));
  --play-width: calc(var(--board-height, 82vh) * var(--ratio, 1) + var(--bar-width) - var(--outset));
  display: grid;
  grid-template: "play side" auto "below side" 1fr / minmax(0, var(--play-width)) var(--side-width, 340px);
  justify-content: center;
  column-gap: 20px;
  outline: none;
}
.table.is-empty {
  display: block;
}
.table.is-empty .side {
  height: auto;
}
.table.is-empty .side > :not(.news) {
  display: none;
}
.play {
  grid-area: play;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  margin-left: calc(-1 * var(--outset));
}
.framed {
  grid-column: 2;
  position: relative;
}
.stage-tools {
  grid-column: 2;
}
.below {
  grid-area: below;
  min-width: 0;
}
.is-record .below {
  padding-bottom: 12px;
}
.side {
  grid-area: side;
  display: flex;
  flex-direction: column;
  gap: 8px;
  /* It is as tall as the picture, unless that is so low that the move list would have no room. */
  --picture-height: calc((100cqw - 360px) / var(--ratio, 1));
  height: max(500px, min(var(--board-height, 82vh), max(600px, var(--picture-height))));
  min-width: 0;
}
.side > * {
  flex: none;
}
.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

.seats {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px;
}
.seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: 6px;
  padding: 4px 10px;
  background: var(--tint);
  border-bottom: 3px solid transparent;
  border-radius: 8px;
}
.seat.turn {
  background: var(--panel);
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--rule);
}
.name, .occupant {
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}
.occupant {
  grid-column: 1 / -1;
  height: 1.4em;
  font-size: 13px;
  color: var(--soft);
}
.clock {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: end;
  grid-column: 1 / -1;
  font-size: 24px;
  font-weight: 650;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
  white-space: nowrap;
}
.clock small {
  margin-right: 8px;
  font-size: 13px;
  font-weight: 400;
  color: var(--soft);
}
.clock.low {
  color: var(--alert);
}

.news {
  height: 64px;
  overflow: auto;
}
.status {
  font-size: 18px;
  font-weight: 650;
}
.notice {
  font-size: 14px;
  line-height: 1.3;
}
.notice:not(.error) {
  color: var(--soft);
}

.choices, .choices .buttons {
  display: flex;
  gap: 6px;
  height: 36px;
}
.choices form {
  flex: 1;
  min-width: 90px;
}
.choices input {
  width: 100%;
}
.choices .buttons {
  flex: 1 1 auto;
  overflow: auto hidden;
}
.choices .buttons:empty {
  display: none;
}
.choices button, ::slotted(button) {
  flex: 1 0 auto;
  white-space: nowrap;
}
.choices .picture {
  display: none;
}
.chooser {
  position: absolute;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
  width: max-content;
  max-width: 100%;
  max-height: 100%;
  padding: 8px;
  overflow: auto;
  background: var(--panel);
  border-radius: 12px;
  box-shadow: 0 6px 28px #0008;
}
.chooser .pictured {
  display: grid;
  justify-items: center;
  padding: 4px 6px;
  font-size: 13px;
  background: var(--tint);
}
.chooser .picture > svg {
  display: block;
  width: 52px;
  height: 52px;
}
.chooser [data-id=let-go] {
  padding: 6px;
  border-color: transparent;
}

.side > .reading {
  flex: 1;
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
  background: var(--panel);
  border: 1px solid var(--rule);
  border-radius: 8px;
}
.offer {
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 6px;
  height: 56px;
  margin-bottom: -64px;
  padding: 4px 10px;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: 8px;
}
.offer:empty {
  visibility: hidden;
}
.offer span {
  flex: 1;
  font-size: 14px;
  overflow-wrap: anywhere;
}
.offer button {
  padding-inline: 8px;
}

.tools {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.row {
  display: flex;
  gap: 6px;
  height: 36px;
}
.row > * {
  flex: 1 1 auto;
  min-width: 0;
  padding-inline: 8px;
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}
/* Where there are many actions, as backgammon's ways to give up, each label takes two lines. */
.actions:has(> :nth-child(3)) > * {
  flex-basis: min-content;
  padding: 0 4px;
  font-size: 12px;
  line-height: 1.15;
  white-space: normal;
  word-break: keep-all;
}
.help > [aria-label] {
  flex: 0 0 48px;
}

@container (max-width: 700px) {
  .table {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .play {
    align-self: center;
    width: min(100%, var(--play-width));
  }
  .side {
    display: contents;
  }
  .side > .reading {
    flex: none;
    height: 280px;
  }
  .seats {
    order: 2;
  }
  .has-clocks .seats {
    order: -1;
  }
  .below {
    order: 3;
  }
  /* What is used most comes first: in a game its buttons, and in a record the steps. */
  .table:not(.is-record) :is(.offer, .reading), .is-record :is(.choices, .tools) {
    order: 1;
  }
  /* An offer that awaits this player's answer stays in view, however tall the board is. */
  .offer:has(button) {
    position: sticky;
    bottom: 8px;
    height: 56px;
  }
}

:host([controls=off]) {
  padding: 0;
}
:host([controls=off]) .table {
  display: block;
  max-width: var(--play-width);
  margin-inline: auto;
}
:host([controls=off]) .side {
  display: contents;
}
:host([controls=off]) :is(.side > :not(.is-needed, .has-failure), .below, .stage-tools) {
  display: none;
}
:host([controls=off]) :is(.is-needed, .has-failure) {
  margin-top: 8px;
}
`;
