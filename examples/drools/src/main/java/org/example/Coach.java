package org.example;

import java.io.File;
import java.net.URISyntaxException;
import java.util.List;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.io.KieResources;
import org.kie.api.runtime.KieContainer;
import org.kie.api.runtime.KieSession;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.facts.Deduction;

/** A plain Drools application, whose rule base includes Pencilmark's: {@code mvn compile exec:java -Dexec.args=PUZZLE}. */
public final class Coach {
    private Coach() {}

    public static void main(String[] args) throws URISyntaxException {
        KieSession session = container().newKieSession("coach");
        consult(session, args[0], Advice.class).forEach(advice -> System.out.println(advice.reason()));
    }

    /** Compiles the application's rules against the KJAR. A build with kie-maven-plugin does this ahead of time. */
    static KieContainer container() throws URISyntaxException {
        KieServices kie = KieServices.get();
        KieResources resources = kie.getResources();
        KieFileSystem files = kie.newKieFileSystem()
                .write("src/main/resources/META-INF/kmodule.xml", resources.newClassPathResource("coach/kmodule.xml"))
                .write("src/main/resources/coach/coach.drl", resources.newClassPathResource("coach/coach.drl"));
        File kjar = new File(Deduction.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        KieBuilder builder = kie.newKieBuilder(files)
                .setDependencies(resources.newFileSystemResource(kjar))
                .buildAll(ExecutableModelProject.class);
        if (builder.getResults().hasMessages(Message.Level.ERROR)) {
            throw new IllegalStateException(builder.getResults().toString());
        }
        return kie.newKieContainer(builder.getKieModule().getReleaseId());
    }

    /** Inserts a grid's facts, fires the rules, and reads one type of fact back. That uses the session up. */
    static <T> List<T> consult(KieSession session, String grid, Class<T> type) {
        try {
            Pencilmark.builder().build().facts(new PuzzleReader().parse(grid)).forEach(session::insert);
            session.fireAllRules();
            return session.getObjects(type::isInstance).stream().map(type::cast).toList();
        } finally {
            session.dispose();
        }
    }
}
