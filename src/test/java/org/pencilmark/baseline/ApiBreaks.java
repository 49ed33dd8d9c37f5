package org.pencilmark.baseline;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.revapi.API;
import org.revapi.AnalysisContext;
import org.revapi.AnalysisResult;
import org.revapi.CompatibilityType;
import org.revapi.Difference;
import org.revapi.DifferenceSeverity;
import org.revapi.Report;
import org.revapi.Revapi;
import org.revapi.base.CollectingReporter;
import org.revapi.base.FileArchive;
import org.revapi.java.JavaApiAnalyzer;

/** Asks Revapi what would break a program that was written or compiled against an earlier API. */
final class ApiBreaks {
    private ApiBreaks() {}

    /** Each API is in the text of {@link Stubs}. */
    static List<String> between(List<String> before, List<String> after, Path folder) throws Exception {
        Revapi revapi = Revapi.builder()
                .withAnalyzers(JavaApiAnalyzer.class)
                .withReporters(CollectingReporter.class)
                .build();
        AnalysisContext context = AnalysisContext.builder(revapi)
                .withOldAPI(api(before, folder.resolve("before.jar")))
                .withNewAPI(api(after, folder.resolve("after.jar")))
                .build();
        try (AnalysisResult result = revapi.analyze(context)) {
            result.throwIfFailed();
            List<Report> reports = result.getExtensions()
                    .getFirstExtension(CollectingReporter.class, null)
                    .getReports();
            return reports.stream()
                    .flatMap(report -> report.getDifferences().stream()
                            .filter(ApiBreaks::breaks)
                            .map(difference -> difference.code + ": "
                                    + Objects.requireNonNullElse(report.getOldElement(), report.getNewElement())
                                            .getFullHumanReadableString()))
                    .toList();
        }
    }

    private static boolean breaks(Difference difference) {
        return Stream.of(CompatibilityType.SOURCE, CompatibilityType.BINARY)
                .anyMatch(type -> difference.classification.get(type) == DifferenceSeverity.BREAKING);
    }

    /** With the libraries whose types the API names. */
    private static API api(List<String> lines, Path jar) throws IOException {
        return API.of(new FileArchive(Stubs.jar(lines, jar).toFile()))
                .supportedBy(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(File::new)
                        .filter(library ->
                                library.getName().matches("(kie-api|junit-jupiter-api|junit-platform-commons)-.*"))
                        .map(FileArchive::new)
                        .toList())
                .build();
    }
}
