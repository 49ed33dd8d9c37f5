package org.pencilmark.app.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The text must be what Jackson writes for the same values. */
class JsonObjectTest {
    private static String jacksons(Object value) throws IOException {
        return new ObjectMapper().writeValueAsString(value) + "\n";
    }

    @Test
    void writesEverySortOfValueAndEscapesNamesAndStrings() throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (char next = 0; next < 300; next++) {
            fields.put("name" + next, next + "text");
        }
        fields.put("numbers", List.of(-1, Long.MAX_VALUE, 1.0, 7.3, 1e-7, Double.NaN, BigInteger.TEN.pow(30)));
        fields.put("nested", Arrays.asList(List.of(), new int[] {1, 2}, Map.of("yes", true), Map.of(), null));

        assertThat(JsonObject.of(fields).line()).isEqualTo(jacksons(fields));
    }

    @Test
    void objectsThatAreWrittenInPlaceNestAndMayBeEmpty() throws IOException {
        JsonObject json = new JsonObject()
                .putObjects(
                        "a",
                        List.of(0, 1),
                        (item, count) -> item.put("b", Optional.of(count).filter(n -> n > 0)))
                .putObject("c", 2, (inner, number) -> inner.putObject("d", number, (none, unused) -> {}));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("a", List.of(Map.of(), Map.of("b", 1)));
        fields.put("c", Map.of("d", Map.of()));
        assertThat(json.line()).isEqualTo(jacksons(fields));

        fields.put("e", "later");
        assertThat(json.put("e", "later").line()).isEqualTo(jacksons(fields));
    }
}
