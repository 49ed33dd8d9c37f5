package org.pencilmark.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.PuzzleReader;
import org.pencilmark.json.JsonTree;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.PencilmarkException;

/** Which request goes where, and how each failure is worded. */
final class Routes {
    private static final int QUICK_THREADS = 2;
    private static final int QUICK_QUEUE = 32;
    private static final int CODE_QUEUE = 2;
    private static final Duration PARTING = Duration.ofSeconds(3);

    private final Guard guard;
    private final Catalogue catalogue;
    private final Solvers solvers;
    private final Watch watch;
    private final Child child;
    private final Function<Throwable, String> explain;

    /** Drawing a move must not wait for the solvers, and neither waits for the user's code. */
    private final Lane quick;

    private final Lane solving;
    private final Lane code;

    /** The work that a request asks for. */
    private interface Task {
        String answer(Fields fields) throws IOException;
    }

    Routes(Setup setup, Guard guard, Function<Throwable, String> explain) {
        this.guard = guard;
        this.explain = explain;
        catalogue = new Catalogue(setup.rules());
        solvers = new Solvers(setup);
        watch = new Watch(solvers, catalogue, setup.timeout());
        child = new Child(setup);
        quick = new Lane("page", QUICK_THREADS, QUICK_QUEUE, setup.timeout());
        solving = new Lane("solver", setup.threads(), setup.queue(), setup.timeout());
        code = new Lane("code", 1, CODE_QUEUE, setup.codeTimeout());
    }

    void addTo(RoutesConfig routes) {
        routes.before(guard::admit);
        routes.get("/health", request -> send(request, JsonTree.write(Map.of("status", "ok"))));
        Map<String, Api.Command> commands = new Api(solvers).commands();
        commands.forEach((name, command) -> {
            routes.post("/api/" + name, request -> send(request, run(request, solving, command::answer)));
            routes.get("/api/" + name, request -> {
                request.header("Allow", "POST");
                throw new Refusal(
                        HttpStatus.METHOD_NOT_ALLOWED, "/api/" + name + " takes POST, with a JSON object as the body");
            });
        });
        addPage(routes, Objects.requireNonNull(commands.get("generate")));
        routes.get("/", Assets::serve);
        routes.get("/<file>", Assets::serve);

        routes.exception(Refusal.class, Routes::refuse);
        routes.exception(
                PencilmarkException.class,
                (wrong, request) ->
                        refuse(new Refusal(HttpStatus.BAD_REQUEST, String.valueOf(wrong.getMessage())), request));
        routes.exception(HttpResponseException.class, (unknown, request) -> refuse(Assets.missing(request), request));
        routes.exception(
                Exception.class,
                (thrown, request) ->
                        refuse(new Refusal(HttpStatus.INTERNAL_SERVER_ERROR, explain.apply(thrown)), request));
    }

    private void addPage(RoutesConfig routes, Api.Command generate) {
        Play play = new Play(solvers, catalogue);
        Map<String, Task> drawing =
                Map.of("load", play::load, "open", play::open, "fix", play::fix, "board", play::board);
        drawing.forEach((name, task) -> routes.post("/page/" + name, request -> page(request, quick, task)));
        Map<String, Task> thinking = Map.of(
                "hint", play::hint,
                "steps", play::steps,
                "path", play::path,
                "export", play::export,
                "generate", generate::answer,
                "dance", watch::dance,
                "flow", watch::flow);
        thinking.forEach((name, task) -> routes.post("/page/" + name, request -> page(request, solving, task)));
        routes.post("/page/catalogue", request -> {
            Optional<String> locked = guard.objectionToCode(request);
            page(request, quick, fields -> {
                Map<String, Object> summary = catalogue.summary();
                summary.put("locked", locked);
                return JsonTree.write(summary);
            });
        });
        routes.post("/page/source", request -> {
            boolean trusted = guard.objectionToCode(request).isEmpty();
            page(request, quick, fields -> catalogue.source(fields, trusted));
        });
        for (String task : Desk.TASKS) {
            routes.post("/page/code/" + task, request -> {
                guard.admitCode(request);
                page(request, code, fields -> child.ask(task, fields));
            });
        }
        routes.post("/page/code/stop", request -> {
            guard.admitCode(request);
            child.stop();
            send(request, JsonTree.write(Map.of("status", "ok")));
        });
    }

    /** Loads the rules that most puzzles need, so that the first request does not wait for them. */
    void warmUp() {
        solvers.plain().solve(new PuzzleReader().parse("1.....2..3.....4"));
    }

    void close() throws InterruptedException {
        List<Lane> lanes = List.of(solving, quick, code);
        lanes.forEach(Lane::close);
        child.close();
        for (Lane lane : lanes) {
            lane.drain(PARTING);
        }
    }

    private static String run(Context request, Lane lane, Task task) throws InterruptedException {
        String body = Bodies.read(request);
        // A body may parse into many times its size, so only a worker parses it.
        return lane.run(() -> task.answer(new Fields(JsonTree.read(body))));
    }

    /** To the page a slip of its user's is an answer like any other, which the browser is not to log as a failure. */
    private static void page(Context request, Lane lane, Task task) throws InterruptedException {
        try {
            send(request, run(request, lane, task));
        } catch (PencilmarkException wrong) {
            send(request, RulesJson.invalid(wrong));
        } catch (Refusal refusal) {
            if (refusal.code() != HttpStatus.BAD_REQUEST && refusal.code() != HttpStatus.UNPROCESSABLE_CONTENT) {
                throw refusal;
            }
            send(request, refusal.json());
        }
    }

    private static void refuse(Refusal refusal, Context request) {
        if (refusal.code() == HttpStatus.SERVICE_UNAVAILABLE) {
            request.header("Retry-After", "1");
        }
        send(request.status(refusal.code()), refusal.json());
    }

    private static void send(Context request, String json) {
        request.contentType("application/json").result(json.getBytes(StandardCharsets.UTF_8));
    }
}
