/**
 * Runs compiled rules on a position. {@code RuleSet} is the rules in force, and {@code Reasoner} asks them for steps;
 * behind those are the Drools sessions, the order in which techniques take turns, and the referee of users' steps.
 */
@Internal
@NullMarked
package org.pencilmark.rules.run;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;
