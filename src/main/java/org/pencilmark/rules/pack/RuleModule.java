package org.pencilmark.rules.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Model;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.rules.RuleInfo;

/**
 * Rules that were compiled together, and the fence around the Drools internals that load them. A {@code KieContainer}
 * would load every package at once and take twice as long to start.
 *
 * @param trusted whether these are the built-in rules, whose steps need no check
 */
public record RuleModule(RuleIndex index, ClassLoader loader, boolean trusted) {
    public static RuleModule builtIn() {
        ClassLoader loader = RuleModule.class.getClassLoader();
        try (InputStream in = loader.getResourceAsStream(RuleIndex.PATH)) {
            if (in == null) {
                throw new PencilmarkException("the built-in rules are missing from the class path; run: mvn compile");
            }
            return new RuleModule(RuleIndex.fromBytes(in.readAllBytes()), loader, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** By identity, which spares the start-up a comparison of whole indexes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    /** A user's rules, from the files that the compiler made of them. */
    public static RuleModule of(Map<String, byte[]> files) {
        RuleIndex index = RuleIndex.fromBytes(Objects.requireNonNull(files.get(RuleIndex.PATH)));
        return new RuleModule(index, new MemoryLoader(files), false);
    }

    /** A rule base of some rules of some modules, each rule in the given agenda group. */
    public static KieBase load(Map<RuleModule, List<RuleInfo>> chosen, Function<RuleInfo, String> agendaGroup) {
        return OwnLoader.call(() -> {
            KieBase base = build(chosen, agendaGroup);
            // The first session looks up services of its own.
            base.newKieSession().dispose();
            return base;
        });
    }

    private static KieBase build(Map<RuleModule, List<RuleInfo>> chosen, Function<RuleInfo, String> agendaGroup) {
        // A user's loader sees the built-in classes too.
        ClassLoader loader = chosen.keySet().stream()
                .min(Comparator.comparing(RuleModule::trusted))
                .orElseThrow()
                .loader();
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        KiePackagesBuilder builder = new KiePackagesBuilder(configuration);
        Map<String, RuleInfo> byName = new HashMap<>();
        chosen.forEach((module, rules) -> {
            rules.forEach(rule -> byName.put(rule.packageName() + "." + rule.name(), rule));
            module.models(rules).forEach(builder::addModel);
        });
        CanonicalKiePackages packages = builder.build();
        for (KiePackage loaded : packages.getKiePackages()) {
            for (var rule : loaded.getRules()) {
                RuleInfo info = byName.get(rule.getPackageName() + "." + rule.getName());
                if (info != null) {
                    ((RuleImpl) rule).setAgendaGroup(agendaGroup.apply(info));
                }
            }
        }
        return new KieBaseBuilder(configuration).createKieBase(packages);
    }

    private List<Model> models(List<RuleInfo> rules) {
        List<Model> models = new ArrayList<>();
        for (String className : index.models()) {
            String packageName = className.substring(0, className.lastIndexOf('.'));
            Set<String> names = new HashSet<>();
            for (RuleInfo rule : rules) {
                if (rule.packageName().equals(packageName)) {
                    names.add(rule.name());
                }
            }
            if (!names.isEmpty()) {
                models.add(part(instantiate(className), names));
            }
        }
        return models;
    }

    private Model instantiate(String className) {
        try {
            return loader.loadClass(className)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load the compiled rules " + className, e);
        }
    }

    /** A package with only some of its rules. */
    private static Model part(Model whole, Set<String> names) {
        ModelImpl part =
                new ModelImpl(whole.getName()).withGlobals(whole.getGlobals()).withQueries(whole.getQueries());
        whole.getTypeMetaDatas().forEach(part::addTypeMetaData);
        whole.getRules().stream().filter(rule -> names.contains(rule.getName())).forEach(part::addRule);
        return part;
    }

    /** Prefers its own classes, since a user's rule may sit in the package of the built-in one it was copied from. */
    private static final class MemoryLoader extends ClassLoader {
        private final Map<String, byte[]> files;

        MemoryLoader(Map<String, byte[]> files) {
            super(RuleModule.class.getClassLoader());
            this.files = files;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = files.get(name.replace('.', '/') + ".class");
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }
}
