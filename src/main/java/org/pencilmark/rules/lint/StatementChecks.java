package org.pencilmark.rules.lint;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.Comparator;
import java.util.Optional;
import org.pencilmark.rules.syntax.Findings;

/** Checks the statements of a consequence, and declares their local variables. */
record StatementChecks(ExpressionChecks expressions, Snippet snippet, Scope scope, Findings findings) {
    void check(Node node) {
        if (node instanceof Expression expression) {
            expressions.typeOf(expression);
        } else if (node instanceof VariableDeclarator variable) {
            declare(variable);
        } else if (node instanceof Parameter parameter) {
            scope.declare(parameter.getNameAsString(), expressions.named(parameter.getType()));
        } else if (node instanceof IfStmt choice) {
            expressions.checkTest(choice.getCondition());
            check(choice.getThenStmt());
            choice.getElseStmt().ifPresent(this::check);
        } else if (node instanceof ForEachStmt loop) {
            loop(loop);
        } else if (node instanceof LabeledStmt labelled
                && labelled.getStatement().isExpressionStmt()) {
            undeclared(labelled.getLabel().asString(), snippet.start(labelled));
        } else if (node instanceof SwitchEntry entry) {
            entry.getStatements().forEach(this::check);
        } else if (node instanceof BodyDeclaration<?>) {
            scope.markIncomplete();
        } else {
            checkParts(node);
        }
    }

    void checkParts(Node node) {
        node.getChildNodes().stream()
                .filter(part -> part.getBegin().isPresent())
                .sorted(Comparator.comparingInt(snippet::start))
                .forEach(this::check);
    }

    private void loop(ForEachStmt loop) {
        ValueType source = expressions.typeOf(loop.getIterable());
        if (source.isKnown() && !source.isList()) {
            String advice = source.isSet() ? "; add .each()" : "; give it one";
            findings.meaning(
                    snippet.start(loop.getIterable()), "a loop needs a list, and this gives " + source + advice);
        }
        check(loop.getVariable());
        check(loop.getBody());
    }

    private void declare(VariableDeclarator variable) {
        ValueType type = expressions.named(variable.getType());
        Optional<Expression> initializer = variable.getInitializer();
        ValueType value = initializer
                .map(node -> store(variable.getNameAsString(), type, node))
                .orElse(ValueType.UNKNOWN);
        scope.declare(variable.getNameAsString(), variable.getType().asString().equals("var") ? value : type);
    }

    void assign(AssignExpr assignment) {
        Expression target = assignment.getTarget();
        if (target instanceof NameExpr name && assignment.getOperator() == AssignExpr.Operator.ASSIGN) {
            Optional<ValueType> type = scope.find(name.getNameAsString());
            store(name.getNameAsString(), type.orElse(ValueType.UNKNOWN), assignment.getValue());
            if (scope.isUnbound(name.getNameAsString())) {
                undeclared(name.getNameAsString(), snippet.start(name));
            }
        } else if (target instanceof FieldAccessExpr field
                && expressions.typeOf(field.getScope()).isFact()) {
            findings.meaning(
                    snippet.start(field.getName()),
                    "a rule cannot change the grid; insert a new Deduction(kcontext) that places or removes");
        } else {
            checkParts(assignment);
        }
    }

    private void undeclared(String name, int offset) {
        findings.meaning(offset, "after `then`, a new variable is declared as in Java; write var " + name + " = ...");
        scope.declare(name, ValueType.UNKNOWN);
    }

    private ValueType store(String name, ValueType type, Expression node) {
        ValueType value = expressions.typeOf(node);
        if (type.isKnown() && !value.fits(type)) {
            findings.meaning(
                    snippet.start(node),
                    "this gives " + value + ", but " + name + " is " + type + "; declare it as " + value.name()
                            + ", or give it another value");
        }
        return value;
    }
}
