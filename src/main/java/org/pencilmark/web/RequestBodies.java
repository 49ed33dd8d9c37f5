package org.pencilmark.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.pencilmark.puzzle.PencilmarkException;

/** Reads the body of a request, within a size and a time. */
final class RequestBodies {
    static final int MOST_BYTES = 1 << 20;

    /** A client that is cut off while it sends may never see the error, so a body is read up to this length first. */
    private static final long MOST_READ = 16L * MOST_BYTES;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private RequestBodies() {}

    static String read(Context request) {
        if (request.req().getContentLengthLong() > MOST_READ) {
            throw tooLong(request);
        }
        EndPoint socket = ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        long idle = socket.getIdleTimeout();
        try {
            socket.setIdleTimeout(TIME_LIMIT.toMillis());
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes(request)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new PencilmarkException("the body is not UTF-8", e);
        } catch (IOException e) {
            throw tooSlow(request);
        } finally {
            socket.setIdleTimeout(idle);
        }
    }

    private static byte[] bytes(Context request) throws IOException {
        long start = System.nanoTime();
        InputStream in = request.req().getInputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        long received = 0;
        for (int count = in.read(buffer); count >= 0 && received <= MOST_READ; count = in.read(buffer)) {
            received += count;
            if (received <= MOST_BYTES) {
                body.write(buffer, 0, count);
            }
            if (System.nanoTime() - start > TIME_LIMIT.toNanos()) {
                throw received > MOST_BYTES ? tooLong(request) : tooSlow(request);
            }
        }
        if (received > MOST_BYTES) {
            throw tooLong(request);
        }
        return body.toByteArray();
    }

    private static Refusal tooLong(Context request) {
        request.header("Connection", "close");
        return new Refusal(
                HttpStatus.CONTENT_TOO_LARGE,
                "the body is longer than the limit of " + MOST_BYTES + " bytes; send one puzzle in each request");
    }

    private static Refusal tooSlow(Context request) {
        request.header("Connection", "close");
        return new Refusal(
                HttpStatus.REQUEST_TIMEOUT, "the body did not arrive whole within " + Refusal.seconds(TIME_LIMIT));
    }
}
