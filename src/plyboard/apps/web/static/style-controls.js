// The colours and the look of controls, for the board and the page. Styles are modules so that the
// board needs nothing but its script, in a notebook or in anyone's page.

export const CONTROLS = `
:host, :root {
  --paper: light-dark(#faf7f1, #15191f);
  --panel: light-dark(#fff, #20262e);
  --tint: light-dark(#f3eee3, #29313b);
  --ink: light-dark(#2b2622, #e7ecf2);
  --soft: light-dark(#6f6455, #9aa7b6);
  --rule: light-dark(#e2d9c8, #343d49);
  --accent: light-dark(#2c7a48, #58c088);
  --on-accent: light-dark(#fff, #10151a);
  --alert: light-dark(#b3261e, #ff9088);
  color: var(--ink);
  font: 15px/1.4 system-ui, "Segoe UI", sans-serif;
}
* {
  box-sizing: border-box;
  scrollbar-width: thin;
}
[hidden] {
  display: none !important;
}
button, select, input, textarea {
  min-height: 36px;
  max-width: 100%;
  padding: 6px 12px;
  font: inherit;
  color: inherit;
  background: var(--panel);
  border: 1px solid var(--rule);
  border-radius: 8px;
}
input[type=checkbox] {
  width: 18px;
  min-height: 18px;
  accent-color: var(--accent);
}
button, summary {
  cursor: pointer;
  touch-action: manipulation;
}
button:has(> .icon) {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
}
button:disabled {
  opacity: .4;
  cursor: default;
}
button.main {
  font-weight: 600;
  color: var(--on-accent);
  background: var(--accent);
  border-color: var(--accent);
}
button.danger {
  --accent: var(--alert);
}
@media (hover: hover) {
  button:hover:enabled {
    border-color: var(--accent);
  }
}
.icon {
  flex: none;
  width: 18px;
  height: 18px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
summary {
  color: var(--soft);
}
label {
  display: flex;
  justify-content: space-between;
  align-items: center;
  gap: 12px;
  margin-top: 8px;
}
.error {
  color: var(--alert);
  overflow-wrap: anywhere;
}
dialog {
  width: min(440px, 92vw);
  padding: 20px;
  color: var(--ink);
  background: var(--paper);
  border: 1px solid var(--rule);
  border-radius: 14px;
}
dialog::backdrop {
  background: #0008;
}
dialog > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  margin-bottom: 12px;
}
dialog > header h2 {
  margin: 0;
  font-size: 20px;
}
dialog > header button {
  padding: 6px 8px;
  background: none;
  border-color: transparent;
}
.answers {
  display: flex;
  justify-content: end;
  gap: 8px;
  margin-top: 16px;
}
`;
