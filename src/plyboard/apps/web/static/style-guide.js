// The look of "How to play".

export const GUIDE = `
dialog.has-guide[open] {
  display: flex;
  flex-direction: column;
  width: min(620px, 94vw);
  max-width: none;
  max-height: min(760px, 90dvh);
  padding: 16px 0 0;
  overflow: hidden;
}
dialog.has-guide > header {
  margin: 0;
  padding: 0 12px 12px 20px;
  border-bottom: 1px solid var(--rule);
}
dialog.has-guide > .guide {
  padding: 16px 20px 20px;
  overflow-y: auto;
  overscroll-behavior: contain;
  outline-offset: -3px;
}
.guide {
  font-size: 15px;
  line-height: 1.55;
  overflow-wrap: anywhere;
}
.guide h3 {
  margin: 20px 0 4px;
  font-size: 16px;
  font-weight: 700;
}
.guide p, .guide ul, .guide ol {
  margin: 0 0 8px;
}
.guide ul, .guide ol {
  padding-left: 22px;
}
.guide li {
  margin-bottom: 3px;
}
.guide li::marker {
  color: var(--soft);
}
.guide > :first-child {
  margin-top: 0;
}
.guide > :last-child {
  margin-bottom: 0;
}
`;
