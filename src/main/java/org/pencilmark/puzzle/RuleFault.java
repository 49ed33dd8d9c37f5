package org.pencilmark.puzzle;

import java.util.Optional;

/**
 * A user's rule went wrong, and was left out for the rest of the puzzle.
 *
 * @param rule the technique's name
 * @param message a sentence that starts with the rule's file and line
 * @param unsoundStep the step that contradicts a solution, if that is what went wrong; it was not applied
 */
public record RuleFault(String rule, String message, Optional<Step> unsoundStep) {}
