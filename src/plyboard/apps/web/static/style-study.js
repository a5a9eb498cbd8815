// The look of the move list, the analysis and the review.

export const STUDY = `
.list { flex: 1; min-height: 0; overflow: auto; padding: 8px; }
.list button { border: 0; min-height: 0; padding: 2px 7px; }
.list button[aria-current] { background: var(--accent); color: var(--on-accent); }
`;
