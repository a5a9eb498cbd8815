// The look of the picture and of what lies on it. Marks are put on the squares' own click areas.

export const STAGE = `
.stage {
  overflow: hidden;
  border-radius: 10px;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: manipulation;
}
.stage.is-clicked {
  outline: none;
}
.stage > svg {
  display: block;
  width: 100%;
  height: auto;
}
.stage.zoomed {
  overflow: auto;
  aspect-ratio: var(--ratio);
}
.stage.zoomed > svg {
  width: calc(100% * var(--zoom));
}
.stage.movable :is([data-coord], [data-prefix]) {
  cursor: pointer;
}
.stage.movable :is([data-grip], [data-prefix]) {
  cursor: grab;
}
.stage.is-carrying, .stage.is-carrying :is([data-coord], [data-prefix]) {
  cursor: grabbing;
}

.stage :is(.ghost, .carried), .stage :is(.ghost, .carried) * {
  pointer-events: none;
}
.stage .ghost {
  opacity: .5;
}
.stage .ghost.is-chosen {
  opacity: .7;
}
.stage .cross-hairs {
  stroke: #0b57d0;
  stroke-width: 3px;
  vector-effect: non-scaling-stroke;
}
.stage .carried {
  filter: drop-shadow(0 6px 6px #0007);
}
.stage .is-lifted {
  opacity: .3;
}

.stage :is([data-role], [data-found], [data-under]) {
  fill: var(--mark);
  fill-opacity: .22;
  stroke: var(--mark);
  stroke-width: 2.5px;
  vector-effect: non-scaling-stroke;
  rx: 12px;
}
.stage [data-under] {
  --mark: #fff;
}
.stage [data-found] {
  --mark: #1a73e8;
  fill-opacity: .35;
}
.stage [data-found=current] {
  --mark: #d81b9a;
  fill-opacity: .15;
  stroke-width: 4px;
}
.stage [data-role] {
  --mark: #e0312b;
}
.stage :is([data-role=piece], [data-role=target]) {
  fill-opacity: 0;
}
.stage [data-role=target] {
  stroke-dasharray: 6 5;
}
.stage :is([data-role=blocker], [data-role=king]) {
  --mark: #f08000;
  fill-opacity: .3;
}
.stage [data-role=attacker] {
  fill-opacity: .35;
}
.stage [data-role=required] {
  --mark: #1a73e8;
  stroke-width: 3.5px;
}

.stage:focus:not(.is-clicked) .cursor[data-prefix] {
  outline: 6px solid #1a73e8;
}
.stage:focus:not(.is-clicked) .cursor[data-coord] {
  stroke: #1a73e8;
  stroke-width: 4px;
  stroke-opacity: 1;
  vector-effect: non-scaling-stroke;
}

.stage-tools {
  display: flex;
  justify-content: end;
  gap: 6px;
  margin-top: 8px;
}
.stage-tools button {
  flex: none;
  width: 40px;
  padding: 0;
}
.stage-tools .is-spent {
  opacity: .4;
}
.stage-tools .search {
  flex: 1;
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  margin-right: 10px;
}
.stage-tools input {
  flex: 1;
  width: 0;
}
.search-count:empty {
  display: none;
}
.search-count {
  flex: none;
  font-size: 13px;
  text-align: center;
  white-space: nowrap;
  color: var(--soft);
}
`;
