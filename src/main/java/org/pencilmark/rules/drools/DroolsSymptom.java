package org.pencilmark.rules.drools;

/** The text in Drools' errors that identifies a form of DRL which it cannot compile. */
public enum DroolsSymptom {

    /** {@code Cell($shared : digits.common($a.digits))} */
    VARIABLE_IN_BINDING("Variable [{}]"),
    /** {@code Cell(digits.common($a.digits).size == 1)} */
    VARIABLE_AFTER_FIELD("{} cannot be resolved"),
    /** {@code Digits() from Digits.of($digit)} */
    STATIC_SOURCE("The method from(");

    private final String template;

    DroolsSymptom(String template) {
        this.template = template;
    }

    /** What the error contains, given the variable that is to blame. */
    public String words(Object variable) {
        return template.replace("{}", variable.toString());
    }
}
