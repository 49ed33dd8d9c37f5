package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Option;

/** Which rules are in force. */
final class RuleOptions {
    @Option(
            names = "--rules",
            paramLabel = "PATH",
            order = 20,
            description = "Add your own rule file, a folder of them, or a jar from `rules package`. Repeatable.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--only",
            paramLabel = "NAME",
            split = ",",
            order = 21,
            description = "Use only these techniques or families; see `rules list`.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--without",
            paramLabel = "NAME",
            split = ",",
            order = 22,
            description = "Leave out these techniques or families.")
    List<String> without = new ArrayList<>();

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            split = ",",
            order = 23,
            description =
                    "Turn on diagonal, windoku, disjoint-groups, anti-knight, anti-king, non-consecutive, or your own.")
    List<String> variants = new ArrayList<>();

    @Option(
            names = "--bound",
            paramLabel = "NAME=N",
            split = ",",
            order = 24,
            description = "How far the dear techniques look: chain=12, depth=40, fish=6, set=8 and side=9 by default.")
    List<String> bounds = new ArrayList<>();

    Map<String, Integer> bounds() {
        Map<String, Integer> named = new LinkedHashMap<>();
        for (String bound : bounds) {
            Usage.require(
                    bound.matches("\\w+=\\d{1,9}"),
                    "--bound takes a name and a number, such as chain=20, not " + Words.quote(bound));
            named.put(
                    bound.substring(0, bound.indexOf('=')), Integer.parseInt(bound.substring(bound.indexOf('=') + 1)));
        }
        return named;
    }

    Pencilmark.Builder builder() {
        Pencilmark.Builder builder = Pencilmark.builder();
        paths.forEach(builder::rules);
        only.forEach(builder::only);
        without.forEach(builder::without);
        variants.forEach(builder::variants);
        bounds().forEach(builder::bound);
        return builder;
    }
}
