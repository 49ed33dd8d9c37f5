package org.pencilmark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Words;
import org.pencilmark.verify.Verifier;

class ArchitectureTest {
    private static final String ROOT = "org.pencilmark";

    /** Each may use only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    ".puzzle",
                    ".limit",
                    ".cover",
                    ".filter",
                    ".constraint",
                    ".verify",
                    ".net",
                    ".board",
                    ".infer",
                    ".wording",
                    ".facts",
                    ".search",
                    ".search.dlx",
                    ".search.flow",
                    ".search.sat",
                    ".search.probing",
                    ".search.propagation",
                    ".search.plain",
                    ".search.portfolio",
                    ".replay",
                    ".format",
                    ".language",
                    ".fd",
                    ".prolog.term",
                    ".prolog.syntax",
                    ".prolog.stream",
                    ".prolog.engine",
                    ".prolog.clp",
                    ".prolog.builtin",
                    ".prolog",
                    ".picture",
                    ".setter",
                    ".kinds",
                    ".kinds.sudoku",
                    ".kinds.nonogram",
                    ".kinds.slitherlink",
                    ".kinds.queens",
                    ".kinds.colouring",
                    ".output",
                    ".rules",
                    ".rules.drools",
                    ".rules.syntax",
                    ".rules.lint",
                    ".rules.compile",
                    ".rules.pack",
                    ".rules.run",
                    ".rules.inspect",
                    ".solve",
                    ".generate",
                    ".author",
                    ".app.json",
                    "",
                    ".junit",
                    ".app",
                    ".bench",
                    ".web",
                    ".cli")
            .map(name -> ROOT + name)
            .toList();

    private static final Set<String> PUBLIC = Set.of(ROOT, ROOT + ".puzzle", ROOT + ".facts", ROOT + ".junit");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith(ROOT)
                && (type.isAnnotatedWith(Internal.class)
                        || !PUBLIC.contains(type.getPackageName())
                        || type.getEnclosingClass()
                                .filter(ArchitectureTest::isInternal)
                                .isPresent());
    }

    private static void onlyUsedBy(String user, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(PRODUCT);
    }

    @Test
    void packagesDependOneWay() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        for (int i = 0; i + 1 < LAYERS.size(); i++) {
            String[] later = LAYERS.subList(i + 1, LAYERS.size()).toArray(new String[0]);
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(PRODUCT);
        }
    }

    /** A switch on an enum reads its constants too, in a class that the compiler makes. */
    @Test
    void nothingOutsideAKindsFolderTestsForIt() {
        for (Kind kind : Kind.values()) {
            String folder = ROOT + ".kinds." + Words.spelling(kind);
            assertThat(PuzzleKind.of(kind).getClass().getPackageName()).isEqualTo(folder);
            noClasses()
                    .that()
                    .resideOutsideOfPackages(folder, ROOT + ".puzzle")
                    .should()
                    .accessField(Kind.class, kind.name())
                    .orShould()
                    .dependOnClassesThat()
                    .resideInAPackage(folder)
                    .check(PRODUCT);
        }
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + ".kinds..", ROOT + ".puzzle")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Nonogram.class, Slitherlink.class)
                .check(PRODUCT);
    }

    @Test
    void thePageNamesAKindOnlyToLoadItsModule() throws IOException {
        String kinds = Stream.of(Kind.values()).map(Words::spelling).collect(Collectors.joining("|"));
        Path page = Path.of("src/main/resources/org/pencilmark/web/page");
        try (Stream<Path> files = Files.list(page)) {
            for (Path file : files.filter(any -> !any.endsWith("openapi.json")).toList()) {
                assertThat(Files.readString(file))
                        .as("%s", file)
                        .doesNotContainPattern("[\"'`](" + kinds + ")[\"'`]|\\b(" + kinds + "):");
            }
        }
        for (Kind kind : Kind.values()) {
            assertThat(page.resolve("kinds.js")).content().contains("./kinds/" + Words.spelling(kind) + "/page.js");
            assertThat(PuzzleKind.of(kind).getClass().getResource("page.js")).isNotNull();
        }
    }

    @Test
    void theVerifierReadsConstraintsAndRunsNoneOfTheirCode() {
        JavaClass verifier = PRODUCT.get(Verifier.class);
        assertThat(verifier.getMethodCallsFromSelf())
                .filteredOn(call -> call.getTargetOwner().getPackageName().startsWith(ROOT)
                        && !call.getTargetOwner().getPackageName().matches(".*\\.(puzzle|verify)"))
                .isNotEmpty()
                .allMatch(call -> call.getName().equals("name")
                        || call.getTargetOwner().tryGetField(call.getName()).isPresent());
    }

    @Test
    void onlyTheVerifierTellsTheSortsOfConstraintApart() {
        assertThat(PRODUCT.stream().filter(type -> !type.isEquivalentTo(Verifier.class)))
                .allMatch(type -> type.getInstanceofChecks().stream()
                                .map(InstanceofCheck::getRawType)
                                .filter(tested -> tested.isAssignableTo(Constraint.class))
                                .distinct()
                                .count()
                        <= 1);
    }

    @Test
    void noTwoClassesHaveOneName() {
        assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void librariesStayInTheirPackages() {
        onlyUsedBy(".rules.compile", "org.objectweb..");
        onlyUsedBy(".junit", "org.junit..");
        onlyUsedBy(".rules.lint", "com.github.javaparser..");
        onlyUsedBy(".prolog..", "alice..");
        onlyUsedBy(".language", "com.ibm.icu..");
        onlyUsedBy(".net", "org.apache.commons.math3..");
        onlyUsedBy(".search.sat", "org.sat4j..");
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + ".format", ROOT + ".language", ROOT + ".app.json")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(PRODUCT);
        onlyUsedBy(".web", "io.javalin..", "org.eclipse.jetty..", "jakarta..");
        onlyUsedBy(".cli", "picocli..", "me.tongfei..", "org.jline..");
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + ".rules..", ROOT + ".facts")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.kie..")
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageUsesDroolsBeyondItsApi() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".rules.drools")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage("org.drools..", "org.kie..")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("org.kie.api..")))
                .check(PRODUCT);
    }

    @Test
    void theTextOfRulesIsReadThroughItsTreeAndNeverByARegularExpression() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        ROOT + ".rules.syntax", ROOT + ".rules.lint", ROOT + ".rules.compile", ROOT + ".rules.inspect")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.util.regex")
                .orShould()
                .callMethod(String.class, "matches", String.class)
                .orShould()
                .callMethod(String.class, "replaceAll", String.class, String.class)
                .orShould()
                .callMethod(String.class, "replaceFirst", String.class, String.class)
                .check(PRODUCT);
    }

    @Test
    void theCommandsSolveThroughThePublicApiAndOnlyTheWorkbenchLooksInsideTheRules() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + ".app..", ROOT + ".cli", ROOT + ".bench")
                .and()
                .haveNameNotMatching(".*\\.(Precompile|RuleWatcher|Rules[A-Z]\\w+)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        ROOT + ".rules..",
                        ROOT + ".solve",
                        ROOT + ".search..",
                        ROOT + ".facts",
                        ROOT + ".generate",
                        ROOT + ".prolog..",
                        ROOT + ".net")
                .check(PRODUCT);
    }

    @Test
    void theCommandsKnowNoFrontEndsLibrary() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + ".app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "io.javalin..", "org.eclipse.jetty..", "org.apache.spark..")
                .check(PRODUCT);
    }

    /** Spark is built apart, and so can reach just what is public. */
    @Test
    void theCommandLineShowsOtherCodeOnlyItsParser() {
        assertThat(PRODUCT.getPackage(ROOT + ".cli").getClasses())
                .filteredOn(
                        type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .filteredOn(type -> type.tryGetMethod("main", String[].class).isEmpty())
                .map(JavaClass::getSimpleName)
                .containsExactly("ArgumentParser");
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }

    /** Picocli's class files are of an old version. The JVM leaves those out of its archive once a reference links them. */
    @Test
    void noMethodReferenceToPicocliSlowsTheStart() {
        assertThat(PRODUCT.stream().flatMap(type -> type.getMethodReferencesFromSelf().stream()))
                .isNotEmpty()
                .noneMatch(
                        reference -> reference.getTargetOwner().getPackageName().equals("picocli"));
    }

    @Test
    void everyOtherPackageIsMarkedInternalAndNoneShowsInThePublicApi() {
        assertThat(LAYERS)
                .allMatch(name ->
                        PUBLIC.contains(name) != PRODUCT.getPackage(name).isAnnotatedWith(Internal.class));
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !isInternal(type))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)))
                .isNotEmpty()
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal));
    }
}
