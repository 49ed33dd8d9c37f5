package org.pencilmark.rules.drools;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Model;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.definition.KiePackage;

/** Builds a rule base of chosen rules. A {@code KieContainer} would load every package, and take twice as long to start. */
public final class RuleBases {
    private RuleBases() {}

    /**
     * Builds one rule base.
     *
     * @param loader one that sees all the models
     * @param models for the generated class of each package, the rules to take from it, with the agenda group of each
     * @param keepsFacts whether a session must keep a fact that a rule inserts even if no condition matches it
     * @param batched the types of fact that no rule inserts or changes, and that come by {@link FactFeed#insertBatch}
     */
    public static KieBase build(
            ClassLoader loader,
            Map<Class<?>, Map<String, String>> models,
            boolean keepsFacts,
            Collection<Class<?>> batched) {
        return DroolsLibraries.underOwnLoader(() -> {
            KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
            // The other option has a simpler store of facts, and drops from it those that nothing matches.
            configuration.setOption(keepsFacts ? KieBaseMutabilityOption.ALLOWED : KieBaseMutabilityOption.DISABLED);
            KiePackagesBuilder builder = new KiePackagesBuilder(configuration);
            Map<String, String> groups = new HashMap<>();
            models.forEach((model, rules) -> {
                builder.addModel(part(model, rules.keySet()));
                rules.forEach((rule, group) -> groups.put(model.getPackageName() + "." + rule, group));
            });
            CanonicalKiePackages packages = builder.build();
            for (KiePackage loaded : packages.getKiePackages()) {
                for (var rule : loaded.getRules()) {
                    String group = groups.get(rule.getPackageName() + "." + rule.getName());
                    EarlyTests.addTo(((RuleImpl) rule).getLhs());
                    BatchAccumulator.addTo(((RuleImpl) rule).getLhs(), batched);
                    if (group != null) {
                        ((RuleImpl) rule).setAgendaGroup(group);
                    }
                }
            }
            KieBase base = new KieBaseBuilder(configuration).createKieBase(packages);
            SourceRun.findIn(base);
            // The first session looks up services of its own.
            base.newKieSession().dispose();
            return base;
        });
    }

    /** A package with only some of its rules. */
    private static Model part(Class<?> model, Set<String> names) {
        Model whole;
        try {
            whole = model.asSubclass(Model.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load the compiled rules " + model.getName(), e);
        }
        ModelImpl part =
                new ModelImpl(whole.getName()).withGlobals(whole.getGlobals()).withQueries(whole.getQueries());
        whole.getTypeMetaDatas().forEach(part::addTypeMetaData);
        whole.getRules().stream().filter(rule -> names.contains(rule.getName())).forEach(part::addRule);
        return part;
    }
}
