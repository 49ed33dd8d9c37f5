package org.pencilmark.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a fresh window on one server, and fails it if the page logs an error or asks for anything elsewhere. */
abstract class InBrowser {
    private static final double PATIENCE_MILLIS = Integer.getInteger("patience", 60_000);

    static final Server SERVER = serve();
    private static final Playwright PLAYWRIGHT =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private static final Browser BROWSER = PLAYWRIGHT
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(
                            Programs.find("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
                    .setArgs(List.of("--disable-gpu", "--disable-quic", "--disable-background-networking")));

    private final List<String> complaints = new ArrayList<>();
    private final List<BrowserContext> windows = new ArrayList<>();
    private boolean requestsMayFail;
    Page page;

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        Runtime.getRuntime().addShutdownHook(new Thread(SERVER::close));
    }

    /** It has a clue of its operator's. */
    private static Server serve() {
        Duration limit = Duration.ofMinutes(1);
        return new Server(
                new ServerSettings("127.0.0.1", 0, List.of(Path.of("src/browser/rules")), 2, 64, limit, limit));
    }

    @BeforeEach
    void open() {
        visit(SERVER.address() + "#token=" + SERVER.token().orElseThrow());
        drawn();
    }

    @AfterEach
    void close() {
        windows.forEach(BrowserContext::close);
        Assertions.assertThat(complaints).isEmpty();
    }

    /** Goes on in a window that shares nothing with the last. */
    void visit(String address) {
        windows.add(BROWSER.newContext(new Browser.NewContextOptions().setReducedMotion(ReducedMotion.REDUCE)));
        openTab(address);
    }

    /** Goes on in a further tab of the same window. */
    void openTab(String address) {
        page = windows.get(windows.size() - 1).newPage();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")
                    && !(requestsMayFail && message.text().startsWith("Failed to load"))) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(SERVER.address())) {
                complaints.add("asked for " + request.url());
            }
        });
        page.navigate(address);
    }

    /** Until {@link #serverReturns}, the page's requests get this in place of the server's answer. */
    void serverFails(Consumer<Route> failure) {
        requestsMayFail = true;
        page.route(Pattern.compile("^[^#]*/(page|api)/\\w[\\w/]*$"), failure);
    }

    void serverReturns() {
        page.unrouteAll();
    }

    void reload() {
        page.reload();
        drawn();
    }

    /** Presses the pointer in the middle of the first cell, and moves it to each of the others in one jump. */
    void drag(String... cells) {
        for (String name : cells) {
            BoundingBox box = cell(name).locator(".target").boundingBox();
            page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
            if (name.equals(cells[0])) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    void assertMarks(String cell, String digits) {
        PlaywrightAssertions.assertThat(cell(cell).locator(".mark:visible"))
                .hasText(digits.isEmpty() ? new String[0] : digits.split(""));
    }

    void drawn() {
        page.waitForSelector("#board[aria-busy=false]");
    }

    Locator at(String selector) {
        return page.locator(selector);
    }

    Locator cell(String name) {
        return at("[data-name=" + name + "]");
    }

    void pick(String name) {
        cell(name).locator(".target").click();
    }

    void press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }

    void tab(String name) {
        page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    void keys(String... keys) {
        Stream.of(keys).forEach(page.keyboard()::press);
    }

    void paste(String puzzle) {
        press("New");
        tab("Paste or open");
        at("#way-paste textarea").fill(puzzle);
        press("Open");
        opened();
    }

    void opened() {
        PlaywrightAssertions.assertThat(at("#new")).isHidden();
        drawn();
    }

    static String sample(String file) throws IOException {
        return Files.readString(Path.of("puzzles", file));
    }
}
