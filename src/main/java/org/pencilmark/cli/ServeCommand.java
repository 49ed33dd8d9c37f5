package org.pencilmark.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.pencilmark.web.Server;
import org.pencilmark.web.ServerSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pencilmark serve}. */
@Command(
        description = "Serve the web page, to play, step through and write rules in, and the HTTP API.",
        footer = {
            "",
            "Examples:",
            "  pencilmark serve",
            "  curl localhost:8081/api/solve -d '{\"puzzle\": \"1.....2..3.....4\"}'"
        })
final class ServeCommand extends Subcommand {
    private static final int LAST_PORT = 65_535;
    private static final int LONGEST_QUEUE = 1000;
    private static final int LONGEST_SECONDS = 86_400;

    @Option(names = "--port", paramLabel = "N", order = 1, description = "Default: 8081. 0 takes any that is free.")
    int port = 8081;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            order = 2,
            description = "Default: 127.0.0.1. Anywhere but on loopback, the page runs no rules or Prolog of its own.")
    String host = "127.0.0.1";

    @Option(
            names = "--rules",
            paramLabel = "PATH",
            order = 20,
            description = "Add your own rule file, or a folder of them. Repeatable.")
    List<Path> rules = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The most that a puzzle is worked on, or kept waiting. Default: 10.")
    double timeout = 10;

    @Option(
            names = "--code-timeout",
            paramLabel = "SECONDS",
            order = 31,
            description = "When the process that runs the page's rules or Prolog is killed. Default: 60.")
    double codeTimeout = 60;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 32,
            description = "How many puzzles are worked on at once. Default: all cores.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--queue", paramLabel = "N", order = 33, description = "How many more may wait. Default: 64.")
    int queue = 64;

    ServeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Usage.require(port >= 0 && port <= LAST_PORT, "--port takes 0 to " + LAST_PORT + ", not " + port);
        Usage.require(queue >= 0 && queue <= LONGEST_QUEUE, "--queue takes 0 to " + LONGEST_QUEUE + ", not " + queue);
        Usage.require(!host.isBlank(), "--host takes an address such as 127.0.0.1");
        ServerSettings setup = new ServerSettings(
                host,
                port,
                rules,
                Usage.threads(threads),
                queue,
                limit("--timeout", timeout),
                limit("--code-timeout", codeTimeout));
        try (Server server = new Server(setup, Report::explain)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            terminal.print(server.address()
                    + server.token().map(token -> "#token=" + token).orElse("") + "\n");
            terminal.warn(
                    server.token().isPresent()
                            ? "Open this address; Ctrl+C stops the server. The token lets the page run code, so keep it to yourself."
                            : "Anyone who can reach this port can use it, so the page runs no code; Ctrl+C stops the server.");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Exit.ANSWERED.code();
    }

    private static Duration limit(String option, double seconds) {
        Usage.require(
                seconds > 0 && seconds <= LONGEST_SECONDS,
                option + " takes more than 0 seconds, and at most " + LONGEST_SECONDS + ", not " + seconds);
        return Usage.duration(seconds);
    }
}
