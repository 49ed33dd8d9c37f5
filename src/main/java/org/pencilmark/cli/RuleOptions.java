package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pencilmark.Pencilmark;
import picocli.CommandLine.Option;

/** Which rules are in force. */
final class RuleOptions {
    @Option(
            names = "--rules",
            paramLabel = "PATH",
            order = 20,
            description = "Add your own rule file, or a folder of them. Repeatable.")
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
            description = "Turn on these constraints from your rule files.")
    List<String> variants = new ArrayList<>();

    Pencilmark.Builder builder() {
        Pencilmark.Builder builder = Pencilmark.builder();
        paths.forEach(builder::rules);
        only.forEach(builder::only);
        without.forEach(builder::without);
        variants.forEach(builder::variants);
        return builder;
    }
}
