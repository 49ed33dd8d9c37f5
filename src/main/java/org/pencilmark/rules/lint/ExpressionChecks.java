package org.pencilmark.rules.lint;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;

/**
 * Works out the type of each expression of one snippet, and reports the names and types that do not fit.
 *
 * @param java whether the snippet is a consequence, and not part of a condition
 * @param fact that of the pattern, if the snippet is one of its tests
 */
record ExpressionChecks(
        Snippet snippet,
        Scope scope,
        Vocabulary vocabulary,
        Findings findings,
        boolean java,
        Optional<ValueType> fact) {
    private static final List<String> ACTIONS = List.of("insert", "insertLogical", "update", "delete", "retract");
    private static final Set<String> UNCHECKED = Set.of("kcontext", "drools", "java", "javax", "org", "com");
    private static final Set<String> ONE_PARAMETER_FUNCTIONS =
            Set.of("Predicate", "Consumer", "Function", "ToIntFunction");

    StatementChecks statements() {
        return new StatementChecks(this, snippet, scope, findings);
    }

    private MemberLookup lookup() {
        return new MemberLookup(findings, java);
    }

    /** Checks an expression that must be true or false. */
    void checkTest(Expression test) {
        new OperatorChecks(findings, java).requireTest(typeOf(test), snippet.start(test));
    }

    ValueType typeOf(Expression node) {
        if (node instanceof NameExpr name) {
            return name(name.getNameAsString(), snippet.start(name));
        } else if (node instanceof FieldAccessExpr field) {
            return lookup().field(typeOf(field.getScope()), field.getNameAsString(), snippet.start(field.getName()));
        } else if (node instanceof MethodCallExpr call) {
            return call(call);
        } else if (node instanceof ObjectCreationExpr creation) {
            return creation(creation);
        } else if (node instanceof BinaryExpr binary) {
            return binary(binary);
        } else if (node instanceof UnaryExpr not && not.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
            checkTest(not.getExpression());
            return ValueType.BOOLEAN;
        } else if (node instanceof UnaryExpr unary) {
            return typeOf(unary.getExpression());
        } else if (node instanceof EnclosedExpr enclosed) {
            return typeOf(enclosed.getInner());
        }
        return typeOfOther(node);
    }

    private ValueType binary(BinaryExpr binary) {
        ValueType left = typeOf(binary.getLeft());
        if (left.raw() == String.class
                && binary.getOperator() != BinaryExpr.Operator.PLUS
                && binary.getRight() instanceof NameExpr word
                && isBareWord(word.getNameAsString(), snippet.start(word))) {
            findings.meaning(snippet.start(word), "a text goes in quotes; write \"" + word + "\"");
            return ValueType.BOOLEAN;
        }
        String operator = binary.getOperator().asString();
        return new OperatorChecks(findings, java)
                .apply(operator, left, typeOf(binary.getRight()), snippet.after(binary.getLeft()));
    }

    private boolean isBareWord(String name, int offset) {
        return scope.isUnbound(name)
                && scope.whyUnbound(name, offset).isEmpty()
                && !vocabulary.mayDefine(name)
                && fact.map(type -> type.hasKnownMembers() && type.field(name).isEmpty())
                        .orElse(true);
    }

    private ValueType typeOfOther(Expression node) {
        if (node instanceof LambdaExpr lambda) {
            lambda(lambda, ValueType.UNKNOWN);
        } else if (node instanceof TypePatternExpr pattern) {
            scope.declare(pattern.getNameAsString(), named(pattern.getType()));
        } else if (node instanceof AssignExpr assignment && !java) {
            findings.syntax(snippet.after(assignment.getTarget()), "a single = does not compare; write ==");
        } else if (node instanceof AssignExpr assignment) {
            statements().assign(assignment);
        } else if (!node.isMethodReferenceExpr()) {
            statements().checkParts(node);
        }
        if (node instanceof CastExpr cast) {
            return named(cast.getType());
        }
        return node.isThisExpr() ? fact.orElse(ValueType.UNKNOWN) : literal(node);
    }

    private static ValueType literal(Expression node) {
        if (node.isStringLiteralExpr()) {
            return ValueType.of(String.class);
        } else if (node.isIntegerLiteralExpr()) {
            return ValueType.of(int.class);
        } else if (node.isDoubleLiteralExpr()) {
            return ValueType.of(node.toString().toLowerCase(Locale.ROOT).endsWith("f") ? float.class : double.class);
        }
        return node.isBooleanLiteralExpr() ? ValueType.BOOLEAN : ValueType.UNKNOWN;
    }

    private ValueType name(String name, int offset) {
        Optional<ValueType> variable = scope.find(name);
        Optional<ValueType> field = fact.flatMap(type -> type.field(name));
        if (variable.isPresent() && field.isPresent()) {
            return ValueType.UNKNOWN;
        }
        return variable.or(() -> field).orElseGet(() -> unbound(name, offset));
    }

    private ValueType unbound(String name, int offset) {
        boolean mayBeField = fact.isPresent() && !fact.get().hasKnownMembers() && !name.startsWith("$");
        if (mayBeField || UNCHECKED.contains(name) || vocabulary.mayDefine(name) || !scope.isComplete()) {
            return ValueType.UNKNOWN;
        }
        Optional<String> why = scope.whyUnbound(name, offset);
        if (why.isPresent()) {
            findings.meaning(offset, why.get());
            scope.declare(name, ValueType.UNKNOWN);
        } else if (Character.isUpperCase(name.charAt(0)) && (fact.isEmpty() || !looksLikeField(name))) {
            return vocabulary.require(name, "type", offset);
        } else if (fact.isPresent()) {
            return lookup().field(fact.get(), name, offset);
        } else {
            String advice = scope.suggest(name)
                    .or(() -> Words.suggestion(name, List.of("kcontext")))
                    .orElse("use a variable that `when` binds, or put a text in quotes");
            findings.meaning(offset, "unknown name " + Words.quote(name) + "; " + advice);
        }
        return ValueType.UNKNOWN;
    }

    private boolean looksLikeField(String name) {
        return vocabulary.find(name).isEmpty()
                && fact.flatMap(type -> Words.suggestion(name, type.fieldNames()))
                        .isPresent();
    }

    private ValueType call(MethodCallExpr call) {
        String name = call.getNameAsString();
        int offset = snippet.start(call.getName());
        Optional<ValueType> owner = call.getScope().map(this::typeOf).or(() -> fact);
        List<ValueType> arguments = arguments(call.getArguments(), owner.orElse(ValueType.UNKNOWN), name);
        if (call.getScope().isEmpty() && vocabulary.mayDefine(name)) {
            return ValueType.UNKNOWN;
        }
        if (owner.isEmpty()) {
            function(call, offset);
            return ValueType.UNKNOWN;
        }
        if (call.getScope().isEmpty() && name.equals("eval")) {
            return ValueType.BOOLEAN;
        }
        ValueType result = lookup().call(owner.get(), name, arguments, offset);
        if (result.isKnown()) {
            new DeductionChecks(snippet, findings).checkCall(owner.get(), call, arguments);
        }
        return result;
    }

    private void function(MethodCallExpr call, int offset) {
        String name = call.getNameAsString();
        if (ACTIONS.contains(name)) {
            new DeductionChecks(snippet, findings).checkInsert(call);
        } else if (vocabulary.find(name).isPresent()) {
            findings.meaning(offset, name + " is a type; to make one, write new " + name + "(...)");
        } else if (scope.isComplete()) {
            List<String> known = new ArrayList<>(ACTIONS);
            known.addAll(vocabulary.functions());
            String advice = Words.suggestion(name, known)
                    .orElse("a method needs its owner and a dot before it, as in $cell.has(1)"
                            + " or new Deduction(kcontext).remove(...)");
            findings.meaning(offset, "unknown function " + Words.quote(name) + "; " + advice);
        }
    }

    private List<ValueType> arguments(List<Expression> nodes, ValueType owner, String method) {
        List<ValueType> types = new ArrayList<>();
        for (Expression node : nodes) {
            if (node instanceof LambdaExpr lambda) {
                lambda(lambda, parameterOf(owner, method, types.size(), nodes.size()));
                types.add(ValueType.UNKNOWN);
            } else {
                types.add(typeOf(node));
            }
        }
        return types;
    }

    /** What a method passes to the lambda that is one of its arguments. */
    private static ValueType parameterOf(ValueType owner, String method, int index, int count) {
        List<Method> forms = owner.methods(method);
        if (forms.size() != 1 || forms.get(0).getParameterCount() != count) {
            return ValueType.UNKNOWN;
        }
        ValueType function = owner.resolve(forms.get(0).getGenericParameterTypes()[index]);
        return ONE_PARAMETER_FUNCTIONS.contains(function.name()) ? function.element() : ValueType.UNKNOWN;
    }

    private void lambda(LambdaExpr lambda, ValueType parameter) {
        if (!java) {
            findings.syntax(
                    snippet.start(lambda),
                    "a condition cannot have a lambda; move it into a function, or test each member with from and .each");
            return;
        }
        scope.inside("->", () -> {
            lambda.getParameters().forEach(each -> scope.declare(each.getNameAsString(), parameter));
            statements().check(lambda.getBody());
        });
    }

    private ValueType creation(ObjectCreationExpr creation) {
        ValueType type = named(creation.getType());
        List<ValueType> arguments = arguments(creation.getArguments(), ValueType.UNKNOWN, "");
        int offset = snippet.start(creation.getType());
        if (creation.getAnonymousClassBody().isPresent()) {
            return ValueType.UNKNOWN;
        }
        if (type.isKnown()) {
            List<Constructor<?>> forms = List.of(type.raw().getConstructors());
            if (forms.isEmpty()) {
                findings.meaning(
                        offset, "a rule cannot make a new " + type + "; match one, or get it from another fact");
            } else if (!lookup().choose("new " + type.name(), forms, arguments, offset)
                    .isEmpty()) {
                new DeductionChecks(snippet, findings).checkCreation(type, creation, arguments);
            }
        } else if (!type.fields().isEmpty()) {
            lookup().construct(type, arguments, offset);
        }
        return type;
    }

    ValueType named(Type type) {
        if (type instanceof ClassOrInterfaceType named && !named.asString().equals("var")) {
            String name = named.getNameWithScope();
            ValueType found = scope.isComplete()
                    ? vocabulary.require(name, "type", snippet.start(named))
                    : vocabulary.find(name).orElse(ValueType.UNKNOWN);
            return named.getTypeArguments()
                    .filter(arguments -> !arguments.isEmpty())
                    .map(arguments -> found.holding(named(arguments.get(0))))
                    .orElse(found);
        }
        return type.isPrimitiveType() ? vocabulary.find(type.asString()).orElse(ValueType.UNKNOWN) : ValueType.UNKNOWN;
    }
}
