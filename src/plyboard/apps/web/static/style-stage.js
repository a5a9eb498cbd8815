// The look of the picture and of what lies on it.

export const STAGE = `
.stage { border-radius: 10px; overflow: auto; user-select: none; -webkit-user-select: none; }
.stage > svg { display: block; width: 100%; height: auto; touch-action: none; }
.stage.zoomed { aspect-ratio: var(--ratio); }
.stage.zoomed > svg { width: calc(100% * var(--zoom)); touch-action: pan-x pan-y; }
.stage.movable [data-coord], .stage.movable [data-prefix] { cursor: pointer; }
.stage:focus-visible .cursor[data-prefix] { outline: 6px solid #1a73e8; }
.stage:focus-visible .cursor[data-coord] { stroke: #1a73e8; stroke-width: 4px; stroke-opacity: 1; vector-effect: non-scaling-stroke; }
`;
