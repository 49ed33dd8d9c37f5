package org.pencilmark.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.pencilmark.testing.Http;

/** Gives each test a fresh window on one server, and fails it if the page logs an error or asks for anything elsewhere. */
abstract class InBrowser {
    private static final double PATIENCE_MILLIS = 60_000;

    static final Server SERVER = Http.serve();
    private static final Playwright PLAYWRIGHT =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private static final Browser BROWSER = PLAYWRIGHT
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(chromium())
                    .setArgs(List.of("--disable-gpu", "--disable-quic", "--disable-background-networking")));

    private final List<String> complaints = new ArrayList<>();
    private final List<BrowserContext> windows = new ArrayList<>();
    Page page;

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        Runtime.getRuntime().addShutdownHook(new Thread(SERVER::close));
    }

    private static Path chromium() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the profile \"browser\" needs chromium on the PATH"));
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
        windows.add(BROWSER.newContext());
        page = windows.get(windows.size() - 1).newPage();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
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
        page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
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
