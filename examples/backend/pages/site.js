// The form at /, and the game at /play/ID. With ?seat=white the page plays that seat, by the token
// that this browser got for it. Without one it watches.

import { showForm } from "./form.js";
import { GamePage } from "./game.js";
import { complain } from "./shared.js";

const id = location.pathname.match(/^\/play\/([\w-]+)$/)?.[1];
const seat = new URLSearchParams(location.search).get("seat");
if (id) new GamePage(id, seat).show().catch(complain);
else showForm().catch(complain);
