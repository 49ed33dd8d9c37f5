package org.pencilmark.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import org.pencilmark.PuzzleReader;
import org.pencilmark.app.Report;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.JsonReader;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.PencilmarkException;

/** Which request goes where, and how each failure is worded. */
final class Routes {
    private static final String OK = new JsonObject().put("status", "ok").line();
    private static final int DRAWING_THREADS = 2;
    private static final int DRAWING_QUEUE = 32;
    private static final int CODE_QUEUE = 2;
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(3);

    private final AccessControl access;
    private final ServerRules rules;
    private final SolverCache solvers;
    private final EngineViewRoutes engineViews;
    private final CodeProcess codeProcess;
    private final MemoryBudget memory = new MemoryBudget(Heap.SIZE / 2);

    /** Drawing a move must not wait for the solvers, and neither waits for the user's code. */
    private final WorkerPool drawing;

    private final WorkerPool solving;
    private final WorkerPool code;

    Routes(ServerSettings settings, AccessControl access) {
        this.access = access;
        rules = new ServerRules(settings.rules());
        solvers = new SolverCache(settings);
        engineViews = new EngineViewRoutes(solvers, rules, settings.timeout());
        codeProcess = new CodeProcess(settings);
        drawing = new WorkerPool("page", DRAWING_THREADS, DRAWING_QUEUE, settings.timeout());
        solving = new WorkerPool("solver", settings.threads(), settings.queue(), settings.timeout());
        code = new WorkerPool("code", 1, CODE_QUEUE, settings.codeTimeout());
    }

    void addTo(RoutesConfig routes) {
        routes.before(access::admit);
        routes.get("/health", request -> send(request, OK));
        new ApiRoutes(solvers).all().forEach((name, route) -> {
            routes.post("/api/" + name, request -> send(request, run(request, solving, limited(route::answer))));
            routes.get("/api/" + name, request -> {
                request.header("Allow", "POST");
                throw new Refusal(
                        HttpStatus.METHOD_NOT_ALLOWED, "/api/" + name + " takes POST, with a JSON object as the body");
            });
        });
        addPage(routes);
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
                        refuse(new Refusal(HttpStatus.INTERNAL_SERVER_ERROR, Report.explain(thrown)), request));
    }

    private void addPage(RoutesConfig routes) {
        PlayRoutes play = new PlayRoutes(solvers, rules);
        routes.post("/page/load", page(drawing, play::load));
        routes.post("/page/open", page(drawing, play::open));
        routes.post("/page/fix", page(drawing, play::fix));
        routes.post("/page/board", page(drawing, play::board));
        routes.post("/page/won", page(drawing, play::won));
        routes.post("/page/hint", page(solving, play::hint));
        routes.post("/page/steps", page(solving, play::steps));
        routes.post("/page/path", page(solving, play::path));
        routes.post("/page/export", page(solving, play::export));
        routes.post("/page/dance", page(solving, engineViews::dance));
        routes.post("/page/flow", page(solving, engineViews::flow));
        routes.post("/page/net", page(drawing, engineViews::net));
        SetRoutes set = new SetRoutes(solvers, rules);
        routes.post("/page/edit", page(drawing, set::edit));
        routes.post("/page/clues", page(drawing, set::clues));
        routes.post("/page/audit", page(solving, set::audit));
        routes.post(
                "/page/generate",
                request -> answerPage(request, solving, limited(new ApiRoutes(solvers).generate()::answer)));
        routes.post("/page/catalogue", request -> {
            Optional<String> locked = access.whyCodeIsRefused(request);
            page(drawing, fields -> rules.summary().put("locked", locked)).handle(request);
        });
        routes.post("/page/source", request -> {
            boolean trusted = access.whyCodeIsRefused(request).isEmpty();
            page(drawing, fields -> rules.source(fields, trusted)).handle(request);
        });
        for (String task : CodeTasks.TASKS) {
            routes.post("/page/code/" + task, request -> {
                access.admitCode(request);
                answerPage(request, code, fields -> codeProcess.ask(task, fields));
            });
        }
        routes.post("/page/code/stop", request -> {
            access.admitCode(request);
            codeProcess.stop();
            send(request, OK);
        });
    }

    private Handler page(WorkerPool pool, Function<RequestFields, JsonObject> task) {
        return request ->
                answerPage(request, pool, limited(fields -> task.apply(fields).line()));
    }

    /** Puts all of a task under one deadline: its wait for memory, its solving and its drawing. */
    private IOFunction<RequestFields, String> limited(Function<RequestFields, String> task) {
        return fields -> {
            Deadline deadline = new Deadline(solvers.timeout(fields).plus(Deadline.GRACE));
            try (MemoryBudget.Share share = memory.newShare()) {
                return deadline.run(() -> task.apply(new RequestFields(fields.values(), share::reserve)));
            }
        };
    }

    List<String> notes() {
        return rules.notes();
    }

    /** Loads the rules that most puzzles need, so that the first request does not wait for them. */
    void warmUp() {
        solvers.of(new RequestFields(Map.of())).solve(new PuzzleReader().parse("1.....2..3.....4"));
    }

    void close() throws InterruptedException {
        List<WorkerPool> pools = List.of(solving, drawing, code);
        pools.forEach(WorkerPool::close);
        codeProcess.close();
        for (WorkerPool pool : pools) {
            pool.drain(SHUTDOWN_WAIT);
        }
    }

    private static String run(Context request, WorkerPool pool, IOFunction<RequestFields, String> task)
            throws InterruptedException {
        String body = RequestBodies.read(request);
        // A body may parse into many times its size, so only a worker parses it.
        return pool.run(() -> task.apply(new RequestFields(JsonReader.read(body))));
    }

    /** The page gets its user's mistakes with the code 200, since the browser would log any other as a failure. */
    private static void answerPage(Context request, WorkerPool pool, IOFunction<RequestFields, String> task)
            throws InterruptedException {
        try {
            send(request, run(request, pool, task));
        } catch (PencilmarkException wrong) {
            send(request, ResultJson.invalid(wrong).line());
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
