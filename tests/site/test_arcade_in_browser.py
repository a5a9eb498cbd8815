"""The real-time games in their pages of the built site. The tests decide when time passes."""

from playwright.sync_api import expect

from examples.bomberman import Bomberman
from examples.invaders import Invaders
from tests.browser import watched_page

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
# `pass(ms)` plays animation frames of 100 ms at most, and waits for the worker after each.
HAND_CRANKED_FRAMES = """() => {
    const due = new Map(), post = Worker.prototype.postMessage;
    let count = 0, now = 0, answered;
    window.requestAnimationFrame = (callback) => (due.set(++count, callback), count);
    window.cancelAnimationFrame = (id) => due.delete(id);
    Worker.prototype.postMessage = function (message) {
        answered = new Promise((done) => this.addEventListener("message", done, { once: true }));
        post.call(this, message);
    };
    const frame = async (ms) => {
        now += ms;
        const callbacks = [...due.values()];
        due.clear();
        for (const callback of callbacks) callback(now);
        await null;
        await answered;
    };
    window.pass = async (ms) => {
        await frame(0);
        for (; ms > 0; ms -= 100) await frame(Math.min(ms, 100));
    };
}"""
COLOR_AT = """(canvas, [x, y]) => {
    const pixel = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
    return "#" + [...pixel.data.slice(0, 3)].map((n) => n.toString(16).padStart(2, 0)).join("");
}"""
PLAYER, CRATE = "#3f7fd0", "#cf9650"


def open_game(page, url):
    page.goto(url)
    expect_state(page, "ready")
    page.evaluate(HAND_CRANKED_FRAMES)


def expect_state(page, state):
    expect(page.locator(".arcade")).to_have_attribute("data-state", state)


def wait(page, ms):
    page.evaluate("ms => pass(ms)", ms)


def color_of(page, row, col):
    """The colour a little below the centre of a square of Bomberman's arena."""
    return page.locator("canvas").evaluate(COLOR_AT, [(col + 0.5) / 15, (row + 0.7) / 11])


def crates(page):
    script = f"(canvas, points) => points.map((point) => ({COLOR_AT})(canvas, point))"
    squares = [(row, col) for row in range(11) for col in range(15)]
    points = [[(col + 0.5) / 15, (row + 0.7) / 11] for row, col in squares]
    colors = zip(squares, page.locator("canvas").evaluate(script, points), strict=True)
    return [f"{row}|{col}" for (row, col), color in colors if color == CRATE]


def test_bomberman_by_keyboard(browser, site_url):
    with watched_page(browser) as (page, errors):
        url = f"{site_url}/docs/examples/bomberman.html?seed=12"
        open_game(page, url)
        on_desktop = Bomberman(12).board.find_coords(lambda item, _: item.name == "crate")
        assert crates(page) == on_desktop
        expect(page.get_by_role("link", name="Seed 12")).to_have_attribute("href", url)

        page.locator(".arcade-field").focus()
        page.keyboard.press("Enter")
        scrolled = page.evaluate("scrollY")
        for key in (
            "s",
            "ArrowDown",
        ):  # The theme would open its search, and the page would scroll.
            page.keyboard.press(key)
            wait(page, 200)
        assert color_of(page, 3, 1) == PLAYER

        page.keyboard.press("Space")
        wait(page, 1000)
        assert page.evaluate("scrollY") == scrolled
        page.keyboard.down("ArrowUp")
        page.keyboard.press("Tab")  # The focus leaves, so the game never sees the arrow go up.
        page.keyboard.up("ArrowUp")
        expect(page.get_by_role("button", name="Resume")).to_be_focused()
        wait(page, 3000)
        expect_state(page, "paused")
        page.keyboard.press("Enter")
        wait(page, 600)
        assert color_of(page, 2, 1) == PLAYER  # The press counts as one tap.
        wait(page, 1000)
        expect(page.locator(".arcade-notice")).to_have_text("You lost: a blast hit you.")

        page.get_by_role("button", name="Play again").click()
        expect_state(page, "playing")
        assert crates(page) == on_desktop
        page.get_by_role("button", name="Pause").click()
        expect_state(page, "paused")
        page.get_by_role("button", name="New game").click()
        expect_state(page, "playing")
        assert "seed" not in page.url
        assert errors == []


def test_invaders_by_touch_with_a_bad_seed(browser, site_url):
    with watched_page(browser, **PHONE) as (page, errors):
        open_game(page, f"{site_url}/docs/examples/invaders.html?seed=<img src=x>")
        expect(page.locator(".arcade-warning")).to_contain_text("not '<img src=x>'")
        page.get_by_role("button", name="Start").tap()
        screen = page.context.new_cdp_session(page)

        def touch(kind, *keys):
            boxes = (page.locator(f"[data-key={key}]").bounding_box() for key in keys)
            points = [{"x": b["x"] + 20, "y": b["y"] + 20, "id": n} for n, b in enumerate(boxes)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        def color_on_the_ground(col):
            return page.locator("canvas").evaluate(COLOR_AT, [(col + 0.5) / 33, 19.6 / 20])

        # The first bomb is dropped after 900 ms, so until then the seed makes no difference.
        touch("touchStart", "left", "fire")
        expect(page.locator(".held")).to_have_count(2)
        wait(page, 160)
        touch("touchEnd")
        expect(page.locator(".held")).to_have_count(0)
        wait(page, 700)
        game = Invaders()
        for change, ms in ((game.press, 160), (game.release, 700)):
            change("left")
            change("fire")
            game.tick(ms)
        assert (game.cannon, game.score > 0) == ("19|14", True)
        assert color_on_the_ground(14) != color_on_the_ground(16) == "#07080f"
        expect(page.locator(".arcade-counters")).to_contain_text(f"Score {game.score} ")

        page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
        expect_state(page, "paused")
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        assert errors == []


def test_the_first_frame_shows_while_loading_and_a_failure_is_told(browser, site_url):
    with watched_page(browser) as (page, _):
        held = []
        page.route("**/sources.json", lambda route: held.append(route))
        with page.expect_request("**/sources.json"):
            page.goto(f"{site_url}/docs/examples/invaders.html")
        expect(page.locator(".arcade-notice")).to_have_text("Loading Python…")
        assert page.locator(".arcade img").evaluate("image => image.naturalWidth") > 0
        held[0].fulfill(status=404)
        expect_state(page, "failed")
        expect(page.locator(".arcade-warning")).to_contain_text("404")
