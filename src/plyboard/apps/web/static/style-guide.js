// The look of "How to play".

export const GUIDE = ``;
