package org.example.hints;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URL;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.pencilmark.Pencilmark;

class HintServiceTest {
    private static HttpServer server;

    @BeforeAll
    static void start() throws IOException {
        server = HintService.start(0);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    private static String post(String path, String body) throws IOException {
        InetSocketAddress address = server.getAddress();
        HttpURLConnection call = (HttpURLConnection)
                new URL("http", address.getHostString(), address.getPort(), "/" + path).openConnection();
        call.setDoOutput(true);
        call.getOutputStream().write(body.getBytes(UTF_8));
        try (InputStream answer = call.getResponseCode() == 200 ? call.getInputStream() : call.getErrorStream()) {
            return new String(answer.readAllBytes(), UTF_8).strip();
        }
    }

    @Test
    void theLibraryIsAModule() {
        assertThat(Pencilmark.class.getModule().getName()).isEqualTo("org.pencilmark");
    }

    @Test
    void aGameHasMistakesUndoAndGermanHints() throws IOException {
        String game = post("new/de", "1.....2..3.....4");

        assertThat(post(game + "/enter/1/1/2", "")).contains("r1c1 is given");
        assertThat(post(game + "/enter/1/2/4", "")).endsWith("[WRONG_DIGIT [r1c2]]");
        assertThat(post(game + "/undo", "")).isEqualTo("1.....2..3.....4 []");
        assertThat(post(game + "/hint/3", ""))
                .containsPattern("Block|Zeile|Spalte")
                .contains("\nplace [r");
        for (int step = 1; step < 12; step++) {
            post(game + "/take", "");
        }
        assertThat(post(game + "/take", "")).isEqualTo("won");
    }

    @Test
    void aSavedPathWithTheServicesOwnRuleIsCheckedStepByStep() throws IOException {
        String game =
                post("new/en", "2..8..9..........8....97.6...7..3.861...2.5..54.......461....9....43.........2.5.");
        String path = post(game + "/path", "");

        assertThat(path).contains("\"twins\"");
        assertThat(post("verify", path)).isEqualTo("accepted");
        assertThat(post("verify", path.replace("\"candidates\"", "\"hidden\""))).isNotEqualTo("accepted");
    }
}
